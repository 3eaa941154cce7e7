"""A language's file: sections of `key = text` lines, checked against the catalogue."""

import re
import textwrap
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from pathlib import Path

from durak_nes.dealer.mailbox import NAME_WIDTH
from durak_nes.errors import DurakError, Place, brief
from durak_nes.files import DATA
from durak_nes.generate.art.font import BUTTON_GLYPHS, BUTTON_TILES
from durak_nes.generate.text.catalogue import (
    BLANKS,
    FAULTS,
    MESSAGES,
    MOST_PHRASES,
    OCCASIONS,
    RULES_PAGES,
    SHORT_NAME,
    WEB_SECTIONS,
    Key,
    TextBox,
)
from durak_nes.generate.text.key_lines import with_buttons
from durak_nes.journey.legs import CAST, JOURNEY_TEXTS, LEG_TEXTS, Journey
from durak_nes.sections import Entry, read_sections

PAGE_KEYS = ("title", "text", "row", "cards")
# While text is wrapped, each blank is replaced by a run of one private-use character, as wide as the blank can get.
MARKS = {name: chr(0xE000 + index) for index, name in enumerate(BLANKS)}
# Blanks that the build fills in, so that no text need spell out a count that a later version may change
_COUNTS = {"topics": str(len(RULES_PAGES))}
_KEYS = {
    *MESSAGES,
    *[("journey", key) for key in JOURNEY_TEXTS],
    *[("fault", name) for name in FAULTS],
    *[(name, occasion) for name in CAST for occasion in OCCASIONS],
    *[(f"page.{page}", key) for page in RULES_PAGES for key in PAGE_KEYS],
}

# By section and key, the entries of one message, of an occasion's phrases, or of a topic's body
Lines = dict[Key, list[Entry]]


def name_room(entry: Entry, box: TextBox) -> int:
    """How many letters of a name the text has room for."""
    if "name" in box.blanks and not box.shares_its_row:
        for width in range(NAME_WIDTH, SHORT_NAME, -1):
            with suppress(DurakError):
                wrapped(entry, box, width)
                return width
    return SHORT_NAME


def wrapped(entry: Entry, box: TextBox, name_width: int = SHORT_NAME) -> list[str]:
    """The text in rows that fit, with marks for its blanks."""

    def mark(blank: re.Match[str]) -> str:
        if (name := blank[1].lower()) in _COUNTS:
            return _COUNTS[name]
        if name.upper() in BUTTON_GLYPHS and (box.has_buttons or box.rows > 1):
            return BUTTON_GLYPHS[name.upper()]
        if name not in box.blanks:
            allowed = " and ".join(f"{{{name}}}" for name in box.blanks) or "none"
            raise DurakError(f"{brief(blank[0])} means nothing here. This text's blanks: {allowed}.", entry.place)
        return MARKS[name] * (name_width if name == "name" else BLANKS[name])

    if any(kept in entry.text for kept in (*MARKS.values(), *BUTTON_TILES)):
        raise DurakError("the text has a private-use character, or a letter in a ring. Remove it.", entry.place)
    text = re.sub(r"\{([^{}]*)\}", mark, with_buttons(entry.text) if box.has_keys else entry.text)
    rows = [text]
    if box.rows > 1:
        rows = textwrap.wrap(text, box.width, break_long_words=False, break_on_hyphens=False) or [""]
    if len(rows) > box.rows or max(map(len, rows)) > box.width:
        limit = f"{box.rows} rows of {box.width}" if box.rows > 1 else box.width
        raise DurakError(f"{len(text)} characters don't fit. The limit is {limit}: shorten the text.", entry.place)
    return rows


@cache
def web_keys() -> tuple[Key, ...]:
    """The keys of the web page's own words, which are those that our English has."""
    entries = read_sections(DATA / "text/en.txt")
    return tuple((section, entry.key) for section, entry in entries if section in WEB_SECTIONS)


def check_key(section: str, entry: Entry) -> None:
    is_legs = section.startswith("leg.") and entry.key in LEG_TEXTS
    is_webs = section in WEB_SECTIONS and (section, entry.key) in web_keys()
    if (section, entry.key) not in _KEYS and section != "language" and not is_legs and not is_webs:
        raise DurakError(
            f"{brief(f'[{section}]')} has no key {brief(entry.key)}. Check the spelling of both.", entry.place
        )


def read_lines(path: Path) -> Lines:
    lines: Lines = {}
    for section, entry in read_sections(path):
        check_key(section, entry)
        lines.setdefault(group_of(section, entry.key), []).append(entry)
    return lines


def group_of(section: str, key: str) -> Key:
    """The lines of a Rules topic's body are one group, whatever their keys, since their order matters."""
    return section, "text" if section.startswith("page.") and key != "title" else key


class Language:
    def __init__(self, code: str, path: Path, lines: Lines, borrowed: Collection[Key] = ()) -> None:
        """`path` is the language's own file: the mod's, if it has one. text/layering.py gathers the lines."""
        self.code, self.path, self.lines = code, path, lines
        # The keys of the lines of a mod's new characters that are untranslated, and so are taken from its English
        self.borrowed = borrowed

    @property
    def has_stand_ins(self) -> bool:
        """Whether some of its lines come from another file than its own."""
        return any(self.path not in entries[0].place.files for entries in self.lines.values())

    def message(self, section: str, key: str) -> Entry:
        return self._entries(section, key, 1)[0]

    @property
    def name(self) -> Entry:
        """The language's name for itself, from its [language] section. If that is missing, its code in capitals."""
        code = self.code
        return self.lines.get(("language", code), [Entry(code, code.upper(), Place.among(self.path))])[0]

    def phrases(self, character: str, occasion: str) -> list[Entry]:
        return self._entries(character, occasion, MOST_PHRASES)

    def page(self, name: str) -> list[Entry]:
        """A topic of the Rules: its title, and then its lines."""
        return [self.message(f"page.{name}", "title"), *self.lines.get((f"page.{name}", "text"), [])]

    def story(self, journey: Journey, section: str, key: str) -> list[Entry]:
        """This language's lines for a part of the journey, or else the lines in the journey's own file."""
        return self.lines.get((section, key)) or journey.entries.get((section, key), [])

    def strays(self, journey: Journey) -> list[str]:
        """Notices of a mod's lines for legs that the journey lacks."""
        sections = {leg.section for leg in journey.legs}
        return [
            f"{entries[0].place}: the journey has no [{section}], so this is not used."
            for (section, _), entries in self.lines.items()
            if section.startswith("leg.") and section not in sections and DATA not in entries[0].place.files[0].parents
        ]

    def _entries(self, section: str, key: str, most: int) -> list[Entry]:
        entries = self.lines.get((section, key))
        if not entries:
            raise DurakError(f"[{section}] lacks `{key}`. Add the line: {key} = ...", self.path)
        if len(entries) > most:
            raise DurakError(f"one `{key}` too many in [{section}]. The limit is {most}.", entries[most].place)
        for entry in entries:
            if not entry.text:
                raise DurakError(f"`{key}` has no text. Write it after the = sign.", entry.place)
        return entries
