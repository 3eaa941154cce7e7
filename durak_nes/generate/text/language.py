"""A language's file: sections of `key = text` lines, checked against the catalogue."""

import re
import textwrap
from collections.abc import Collection
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from durak_nes.dealer.mailbox import NAME_WIDTH
from durak_nes.errors import DurakError, Place, brief
from durak_nes.files import DATA, held_in_memory, read_bytes
from durak_nes.generate.art.font import BUTTON_GLYPHS, BUTTON_TILES
from durak_nes.generate.text.catalogue import (
    ANY_OCCASION,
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
from durak_nes.generate.text.forms import GENDERS, MOST_PLURALS
from durak_nes.generate.text.key_lines import with_buttons
from durak_nes.journey.legs import CAST, JOURNEY_TEXTS, LEG_TEXTS, Journey
from durak_nes.sections import Entry, read_sections

PAGE_KEYS = ("title", "text", "row", "cards")
# While text is wrapped, each blank is replaced by a run of one private-use character, as wide as the blank can get.
MARKS = {name: chr(0xE000 + index) for index, name in enumerate(BLANKS)}
# A choice of forms is replaced in the same way, by the mark for its place among the text's choices.
CHOICE_MARKS = "".join(map(chr, range(0xE100, 0xE108)))
_CHOICE = re.compile(r"\{(\w+): ?([^{}]*)\}")
# Blanks that the build fills in, so that no text need spell out a count that a later version may change
_COUNTS = {"topics": str(len(RULES_PAGES))}
_KEYS = {
    *MESSAGES,
    *[("journey", key) for key in JOURNEY_TEXTS],
    *[(name, "gender") for name in CAST],
    *[("fault", name) for name in FAULTS],
    *[(name, occasion) for name in CAST for occasion in (*OCCASIONS, ANY_OCCASION)],
    *[(f"page.{page}", key) for page in RULES_PAGES for key in PAGE_KEYS],
}

# By section and key, the entries of one message, of an occasion's phrases, or of a topic's body
Lines = dict[Key, list[Entry]]


def choices_in(entry: Entry) -> list[tuple[str, list[str]]]:
    """For each choice of forms in the text, the blank that it depends on, and its forms."""
    return [(blank.lower(), forms.split("|")) for blank, forms in _CHOICE.findall(entry.text)]


def plain_text(entry: Entry) -> str:
    """A text of the Rules, to be shown outside the cartridge."""
    return re.sub(r"\{(\w+)\}", lambda blank: _COUNTS.get(blank[1].lower(), blank[1].upper()), entry.text)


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

    choice_marks = iter(CHOICE_MARKS)

    def mark(blank: re.Match[str]) -> str:
        if choice := _CHOICE.fullmatch(blank[0]):
            return _choice_mark(choice, next(choice_marks, ""), box, entry.place)
        if (name := blank[1].lower()) in _COUNTS:
            return _COUNTS[name]
        if name.upper() in BUTTON_GLYPHS and (box.has_buttons or box.rows > 1):
            return BUTTON_GLYPHS[name.upper()]
        if name not in box.blanks:
            allowed = " and ".join(f"{{{name}}}" for name in box.blanks) or "none"
            raise DurakError(f"{brief(blank[0])} means nothing here. This text's blanks: {allowed}.", entry.place)
        return MARKS[name] * (name_width if name == "name" else BLANKS[name])

    if any(kept in entry.text for kept in (*MARKS.values(), *CHOICE_MARKS, *BUTTON_TILES)):
        raise DurakError("the text has a private-use character, or a letter in a ring. Remove it.", entry.place)
    text = re.sub(r"\{([^{}]*)\}", mark, with_buttons(entry.text.replace("\xa0", " ")) if box.has_keys else entry.text)
    rows = [text]
    # In text pasted from a web page, every space may be a no-break one. If it doesn't fit, it is broken at those too.
    for spaced in (text, text.replace("\xa0", " ")):
        if box.rows > 1:
            rows = textwrap.wrap(spaced, box.width, break_long_words=False, break_on_hyphens=False) or [""]
        if len(rows) <= box.rows and max(map(len, rows)) <= box.width:
            return rows
    limit = f"{box.rows} rows of {box.width}" if box.rows > 1 else box.width
    raise DurakError(f"{len(text)} characters don't fit. The limit is {limit}: shorten the text.", entry.place)


def _choice_mark(choice: re.Match[str], mark: str, box: TextBox, place: Place) -> str:
    blank, forms = choice[1].lower(), choice[2].split("|")
    if blank not in {"name", "number", "figure"} & {*box.blanks}:
        raise DurakError(f"{brief(choice[0])} means nothing here, since this text has no such name or number.", place)
    if blank == "name" and len(forms) != len(GENDERS):
        raise DurakError(f"{brief(choice[0])} needs two forms, as in {{name: his|her}}.", place)
    if not mark or len(forms) > MOST_PLURALS:
        raise DurakError(f"a text may have {len(CHOICE_MARKS)} choices, of up to {MOST_PLURALS} forms.", place)
    return mark * max(1, *map(len, forms))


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
    return dict(_lines_in(path, read_bytes(path)))


@lru_cache(16)
def _lines_in(path: Path, data: bytes) -> Lines:
    """It is cached because a build reads the English file again for every language."""
    lines: Lines = {}
    for section, entry in read_sections(held_in_memory(path, data)):
        check_key(section, entry)
        key = entry.key.replace("_", "-") if section == "language" else entry.key
        lines.setdefault(group_of(section, key), []).append(entry)
    return lines


def group_of(section: str, key: str) -> Key:
    """The lines of a Rules topic's body are one group, whatever their keys, since their order matters."""
    return section, "text" if section.startswith("page.") and key != "title" else key


class Language:
    def __init__(
        self, code: str, path: Path, lines: Lines, borrowed: Collection[Key] = (), in_english: Collection[Key] = ()
    ) -> None:
        """`path` is the language's own file: the mod's, if it has one. text/layering.py gathers the lines."""
        self.code, self.path, self.lines = code, path, lines
        # The keys of the lines of a mod's new characters that are untranslated, and so are taken from its English
        self.borrowed = borrowed
        # The keys of all the lines that are untranslated
        self.in_english = in_english

    @property
    def has_stand_ins(self) -> bool:
        """Whether some of its lines come from another file than its own."""
        return any(self.path not in entries[0].place.files for entries in self.lines.values())

    @property
    def has_plurals(self) -> bool:
        return any(blank != "name" for key in MESSAGES for blank, _ in choices_in(self.lines[key][0]))

    def message(self, section: str, key: str) -> Entry:
        return self._entries(section, key, 1)[0]

    @property
    def name(self) -> Entry:
        """The language's name for itself, from its [language] section. If that is missing, its code in capitals."""
        code = self.code
        return self.lines.get(("language", code), [Entry(code, code.upper(), Place.among(self.path))])[0]

    def gender(self, character: str) -> int:
        entry = self.message(character, "gender")
        if entry.text.lower() not in GENDERS:
            raise DurakError(f"gender can't be {brief(entry.text)}. Use he or she.", entry.place)
        return GENDERS.index(entry.text.lower())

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
        return entries
