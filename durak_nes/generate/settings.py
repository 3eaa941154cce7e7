"""mod.txt: a mod's format, title, languages and table, and the choices that the build would otherwise guess."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple

from durak_nes.errors import DurakError, brief
from durak_nes.generate.house_table import TABLE_KEYS, first_profile
from durak_nes.sections import Entry, read_sections

SETTINGS_NAME: Final = "mod.txt"
# The generated file that holds what the web page needs to know about a build
ABOUT_NAME: Final = "about.json"
# The stock languages. Their order matters, because a save holds its language as an index.
LANGUAGES: Final = ("en", "ru", "uk", "pl")
MOST_LANGUAGES: Final = 5
MOST_TITLE: Final = 60
# A mod that names no format is from before they were numbered: format 1 or 2.
MOD_FORMAT: Final = 3


class ModSettings(NamedTuple):
    format: int
    # Empty for the game's own name
    title: str
    languages: tuple[str, ...]
    # Languages in which the lines that the mod leaves out are printed in capitals, which need half as many glyphs
    capitals: tuple[str, ...]
    # Languages in which the lines that the mod leaves out come from English, and not from the stock translation
    from_english: tuple[str, ...]
    # Sheets that are not recoloured to match colours.png
    keep_colours: tuple[str, ...]
    # The save's profile at a first boot, which has the [table]
    first_profile: bytes

    @classmethod
    def read(cls, path: Path, available: Sequence[str], sheets: Sequence[str]) -> "ModSettings":
        """`available` are the languages that have a file, in their usual order."""
        keys = {"mod": cls._fields[:-1], "table": TABLE_KEYS}
        sections: dict[str, dict[str, Entry]] = {section: {} for section in keys}
        for section, entry in read_sections(path):
            if entry.key not in keys.get(section, ()):
                known = " ".join(f"Under [{name}], use: {', '.join(keys[name])}." for name in keys)
                raise DurakError(f"unknown key {brief(entry.key)}. {known}", entry.place)
            if entry.text:
                sections[section][entry.key] = entry._replace(text=" ".join(entry.text.split()))
        entries = sections["mod"]
        settings = cls(
            _format(entries.get("format")),
            _title(entries.get("title")),
            _names(entries.get("languages"), available, "text/{}.txt") or tuple(available),
            _names(entries.get("capitals"), available, "text/{}.txt"),
            _names(entries.get("from_english"), available, "text/{}.txt"),
            _names(entries.get("keep_colours"), sheets, "chr/{}.png in the mod"),
            first_profile(sections["table"]),
        )
        if len(languages := settings.languages) > MOST_LANGUAGES:
            raise DurakError(
                f"the mod makes {len(languages)} languages, and the limit is {MOST_LANGUAGES}. "
                f"Choose among them in its {SETTINGS_NAME}: under [mod], languages = {' '.join(languages[-2:])}"
            )
        return settings


def _format(entry: Entry | None) -> int:
    if entry and entry.text not in map(str, range(1, MOD_FORMAT + 1)):
        raise DurakError(
            f"format can't be {brief(entry.text)}. This version of Durak reads formats 1 to {MOD_FORMAT}; "
            "a later format needs a newer version.",
            entry.place,
        )
    return int(entry.text) if entry else MOD_FORMAT - 1


def _title(entry: Entry | None) -> str:
    if entry and len(entry.text) > MOST_TITLE:
        raise DurakError(f"the title has {len(entry.text)} characters. The limit is {MOST_TITLE}.", entry.place)
    return entry.text if entry else ""


def _names(entry: Entry | None, known: Sequence[str], file_name: str) -> tuple[str, ...]:
    if not entry:
        return ()
    names = tuple(dict.fromkeys(word.removesuffix(".png") for word in entry.text.lower().replace(",", " ").split()))
    names = tuple(name if name in known else name.replace("_", "-") for name in names)
    for name in names:
        if name not in known:
            choices = f" Use some of: {' '.join(known)}." if known else ""
            raise DurakError(f"there is no {file_name.format(name)}.{choices}", entry.place)
    return names
