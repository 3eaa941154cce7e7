"""A language's file: sections of `key = text` lines, checked against the catalogue."""

import re
import textwrap
import unicodedata
from collections import Counter
from pathlib import Path

from durak_nes.errors import DurakError, brief
from durak_nes.files import DATA
from durak_nes.generate.text.catalogue import (
    BLANKS,
    DROPPED,
    FAULTS,
    MESSAGES,
    MOST_PHRASES,
    OCCASIONS,
    RULES_PAGES,
    Room,
)
from durak_nes.journey.legs import CAST, JOURNEY_TEXTS, LEG_TEXTS, Journey
from durak_nes.sections import Entry, read_sections

PAGE_KEYS = ("title", "text", "row", "cards")
# While text is wrapped, a blank is a run of one of these, as wide as it may turn out.
MARKS = {name: chr(0xE000 + index) for index, name in enumerate(BLANKS)}
# In letters
_WHOLE_TRANSLATION = 3000
_KEYS = {
    *MESSAGES,
    *[("journey", key) for key in JOURNEY_TEXTS],
    *[("fault", name) for name in FAULTS],
    *[(name, occasion) for name in CAST for occasion in OCCASIONS],
    *[(f"page.{page}", key) for page in RULES_PAGES for key in PAGE_KEYS],
}


def wrapped(entry: Entry, room: Room) -> list[str]:
    """The text in rows that fit, with marks for its blanks."""

    def mark(blank: re.Match[str]) -> str:
        if (name := blank[1].lower()) not in room.blanks:
            allowed = " and ".join(f"{{{name}}}" for name in room.blanks) or "none"
            raise DurakError(f"{entry.place}: {brief(blank[0])} means nothing here. This text's blanks: {allowed}.")
        return MARKS[name] * BLANKS[name]

    if any(private in entry.text for private in MARKS.values()):
        raise DurakError(f"{entry.place}: the text has a private-use character. Remove it.")
    text = re.sub(r"\{([^{}]*)\}", mark, entry.text)
    rows = [text]
    if room.rows > 1:
        rows = textwrap.wrap(text, room.width, break_long_words=False, break_on_hyphens=False) or [""]
    if len(rows) > room.rows or max(map(len, rows)) > room.width:
        limit = f"{room.rows} rows of {room.width}" if room.rows > 1 else room.width
        raise DurakError(f"{entry.place}: {len(text)} characters don't fit. The limit is {limit}: shorten the text.")
    return rows


def check_key(section: str, entry: Entry) -> None:
    is_legs = section.startswith("leg.") and entry.key in LEG_TEXTS
    if (section, entry.key) not in _KEYS and section != "language" and not is_legs:
        raise DurakError(
            f"{entry.place}: {brief(f'[{section}]')} has no key {brief(entry.key)}. Check the spelling of both."
        )


class Language:
    def __init__(self, *layers: Path) -> None:
        """Each file's lines are laid over those before: a message, an occasion's phrases or a page's body at a time."""
        self.path = layers[-1]
        self.notices: list[str] = []
        self._groups: dict[tuple[str, str], list[Entry]] = {}
        for path in layers:
            self._own = self._read(path)
            self._groups |= self._own

    @property
    def alphabet(self) -> str | None:
        """That of the last file's own lines, such as LATIN, if they are a whole translation."""
        text = "".join(entry.text for entries in self._own.values() for entry in entries)
        names = Counter(unicodedata.name(letter, "?").split()[0] for letter in text if letter.isalpha())
        return names.most_common(1)[0][0] if names.total() > _WHOLE_TRANSLATION else None

    def capitalise_stand_ins(self) -> None:
        """The lines that the last file leaves out then need half the glyphs."""
        for key in self._groups.keys() - self._own.keys():
            self._groups[key] = [entry._replace(text=entry.text.upper()) for entry in self._groups[key]]

    def message(self, section: str, key: str) -> Entry:
        return self._entries(section, key, 1)[0]

    @property
    def name(self) -> Entry:
        """What it calls itself, under its own code."""
        code = self.path.stem.lower()
        return self._groups.get(("language", code), [Entry(code, code.upper(), str(self.path))])[0]

    def phrases(self, character: str, occasion: str) -> list[Entry]:
        return self._entries(character, occasion, MOST_PHRASES)

    def page(self, name: str) -> list[Entry]:
        """Its title, then its lines."""
        return [self.message(f"page.{name}", "title"), *self._groups.get((f"page.{name}", "text"), [])]

    def story(self, journey: Journey, section: str, key: str) -> list[Entry]:
        """The journey's own lines, unless this language has others."""
        return self._groups.get((section, key)) or journey.entries.get((section, key), [])

    def strays(self, journey: Journey) -> list[str]:
        """Notices of a mod's lines for legs that the journey lacks."""
        sections = {leg.section for leg in journey.legs}
        return [
            f"{entries[0].place}: the journey has no [{section}], so this is not used."
            for (section, _), entries in self._groups.items()
            if section.startswith("leg.")
            and section not in sections
            and entries[0].place.startswith(f"{self.path}, ")
            and DATA not in self.path.parents
        ]

    def _read(self, path: Path) -> dict[tuple[str, str], list[Entry]]:
        groups: dict[tuple[str, str], list[Entry]] = {}
        for section, entry in read_sections(path):
            key = entry.key
            if (section, key) in DROPPED:
                self.notices.append(f"{entry.place}: the cartridge no longer prints `{key}` of [{section}].")
                continue
            check_key(section, entry)
            if (section, key) == ("keys", "rules"):  # a mod's line may count the topics of another release
                entry = entry._replace(text=re.sub(r"(?<=\}/)\d+", str(len(RULES_PAGES)), entry.text))
            group = "text" if section.startswith("page.") and key != "title" else key
            groups.setdefault((section, group), []).append(entry)
        return groups

    def _entries(self, section: str, key: str, most: int) -> list[Entry]:
        entries = self._groups.get((section, key))
        if not entries:
            raise DurakError(f"{self.path}: [{section}] lacks `{key}`. Add the line: {key} = ...")
        if len(entries) > most:
            raise DurakError(f"{entries[most].place}: one `{key}` too many in [{section}]. The limit is {most}.")
        for entry in entries:
            if not entry.text:
                raise DurakError(f"{entry.place}: `{key}` has no text. Write it after the = sign.")
        return entries
