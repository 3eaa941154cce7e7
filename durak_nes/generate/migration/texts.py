"""An older mod's text files. A line that no longer serves becomes a comment, so every other line keeps its number."""

import re
import unicodedata
import zlib
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Final

from durak_nes.errors import DurakError, Faults
from durak_nes.files import read_text
from durak_nes.generate.art.glyphs import read_glyphs
from durak_nes.generate.art.reading import SheetReader
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.migration.draft import Draft
from durak_nes.generate.text.catalogue import Key
from durak_nes.generate.text.language import Lines, group_of, read_lines
from durak_nes.generate.text.layering import fits_the_table, fitted_language, texts_of
from durak_nes.sections import Entry, read_sections

# What the cartridge no longer prints: whole sections, and single keys by their section
DROPPED_SECTIONS: Final = ("reason", "coach", "grade", "heading", "prize")
DROPPED_KEYS: Final = {
    "log": "cover review",
    "menu": "language perevodnoy custom",
    "over": "winners deal",
    "keys": "review reviewing custom seats",
    "help": "record jukebox",
    "puzzle": "number task solved peeked failed",
    "lesson.throwing": "queen triangle",
    "lesson.taking": "lead king humour other no_rank go_on",
}
# The checksums of every group of lines that releases 1.0.0 and 2.0.0 shipped
RELEASED: Final = Path(__file__).with_name("released_lines.txt")
# With more letters than this, a file is a whole translation.
_WHOLE_TRANSLATION: Final = 3000


def line_checksum(name: str, key: Key, entries: list[Entry]) -> str:
    return f"{zlib.crc32(repr((name, key, texts_of(entries))).encode()):08x}"


def with_present_texts(inputs: Inputs) -> Inputs:
    """Migrates only the mod's text files, for a command that needs no art and so can skip the slow part."""
    draft = Draft(inputs)
    if inputs.is_older:
        migrate_lines(draft)
    return draft.inputs


def migrate_lines(draft: Draft) -> None:
    """Migrates each text file that the mod changed.

    An unreadable one is left as it is, so that the build reports it.
    """
    for name in draft.original.changed:
        if name.startswith("text/"):
            with suppress(DurakError):
                _migrate_file(draft, name)


def _migrate_file(draft: Draft, name: str) -> None:
    """Comments out dropped keys, and outdated stock lines that `mod init` copied and the modder never changed."""
    path, released = draft.original[name], set(read_text(RELEASED).split())
    ours = read_lines(draft.original.own[name]) if name in draft.original.own else {}
    groups: Lines = {}
    for section, entry in read_sections(path, Faults()):
        groups.setdefault(group_of(section, entry.key), []).append(entry)
    before = read_text(path).splitlines()
    lines = before.copy()
    for key, entries in groups.items():
        is_stale = line_checksum(name, key, entries) in released and texts_of(entries) != texts_of(ours.get(key, []))
        is_dropped = key[0] in DROPPED_SECTIONS or key[1] in DROPPED_KEYS.get(key[0], "").split()
        if is_dropped and not is_stale:
            draft.notices.append(f"{entries[0].place}: the cartridge no longer prints `{key[1]}` of [{key[0]}].")
        for at in (entry.place.line - 1 for entry in entries):
            if is_stale or is_dropped:
                lines[at] = f"# {lines[at]}"
            elif key == ("keys", "rules"):  # older releases wrote the number of topics into this line
                lines[at] = re.sub(r"(?<=\}/)\d+", "{topics}", lines[at])
    if lines != before:
        draft.rewrite(name, "\n".join([*lines, ""]).encode())


def fit_glyphs(draft: Draft) -> None:
    """Rescues a language that needs more glyphs than the game screen has room for, as mod format 2 did.

    A mod's language falls back on English lines, or on capitals. A stock language other than English is dropped.
    """
    if not any(name.startswith("text/") for name in draft.original.changed):
        return
    with suppress(DurakError):
        glyphs = read_glyphs(SheetReader(draft.inputs))

        def fits(code: str) -> bool:
            return fits_the_table(fitted_language(draft.inputs, code, glyphs)[0], glyphs)

        for code in draft.inputs.settings.languages:
            is_mods = f"text/{code}.txt" in draft.original.changed
            if not fits(code) and is_mods and _is_written_over_ours(draft, code):
                draft.state("from_english", *draft.inputs.settings.from_english, code)
            if fits(code):
                continue
            if is_mods:
                draft.state("capitals", *draft.inputs.settings.capitals, code)
                draft.notices.append(f"the lines that text/{code}.txt leaves out are in capitals, to save glyphs.")
            elif code != "en":
                draft.state("languages", *[other for other in draft.inputs.settings.languages if other != code])
                draft.notices.append(f"{code} is left out: its table has too few glyphs for the mod's English names.")


def _is_written_over_ours(draft: Draft, code: str) -> bool:
    """Whether the mod's file for a stock language is really another language, judging by its alphabet.

    In format 1, the only way to add a language was to overwrite the Russian file.
    """
    name, inputs = f"text/{code}.txt", draft.inputs
    return code != "en" and name in inputs.own and _alphabet(inputs[name]) not in (None, _alphabet(inputs.own[name]))


def _alphabet(path: Path) -> str | None:
    """The file's main alphabet, such as LATIN. None if the file is too short to be a whole translation."""
    text = "".join(entry.text for _, entry in read_sections(path))
    names = Counter(unicodedata.name(letter, "?").split()[0] for letter in text if letter.isalpha())
    return names.most_common(1)[0][0] if names.total() > _WHOLE_TRANSLATION else None
