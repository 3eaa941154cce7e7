"""A language's file for a translator: every key, with its English and its limit."""

from collections.abc import Iterator
from itertools import groupby, zip_longest
from typing import Final

from durak_nes.generate.inputs import Inputs
from durak_nes.generate.text.book import RULES_COLUMNS
from durak_nes.generate.text.catalogue import (
    BLANKS,
    LANGUAGE_NAME,
    MESSAGES,
    MOST_PHRASES,
    OCCASIONS,
    PHRASE_WIDTH,
    STATION,
    STORY_PAGE,
    WEB_SECTIONS,
    Key,
    TextBox,
)
from durak_nes.generate.text.forms import plural_forms
from durak_nes.generate.text.language import Lines
from durak_nes.generate.text.layering import language_of, needs_translating
from durak_nes.journey.legs import JOURNEY_NAME, Journey
from durak_nes.sections import Entry

_BOXES: Final = {
    **dict.fromkeys(OCCASIONS, TextBox(PHRASE_WIDTH)),
    **dict.fromkeys(("story", "after", "finale"), STORY_PAGE),
    "to": STATION,
    "about": TextBox(),
    "title": TextBox(RULES_COLUMNS),
}


def template(inputs: Inputs, code: str) -> str:
    """Whatever is translated already, by us or in the mod, is filled in."""
    messages = language_of(inputs, "en").lines
    # The story comes last in the file, and a line of it that the mod's English rewrites is shown as rewritten.
    english = messages | Journey(inputs[JOURNEY_NAME]).texts | messages
    given = _translated(inputs, code)
    name = given.get(("language", code), [None])[0]
    lines = [*_advice(code), "", "[language]", f"# Its own name for itself ({_limit_of(LANGUAGE_NAME)})"]
    lines.append(f"{code} = {name.text if name else ''}".rstrip())
    order = [*dict.fromkeys(section for section, _ in english)]
    keys = sorted(filter(needs_translating, english), key=lambda key: order.index(key[0]))
    for section, group in groupby(keys, lambda key: key[0]):
        lines += [
            "",
            f"[{section}]",
            *[line for key in group for line in _lines(key, english[key], given.get(key, []))],
        ]
        lines += [f"gender = {entry.text}" for entry in given.get((section, "gender"), [])]
    return "\n".join([*lines, ""])


def _translated(inputs: Inputs, code: str) -> Lines:
    if f"text/{code}.txt" not in inputs:
        return {}
    lines = language_of(inputs, code).lines
    paths = set(inputs.layers(f"text/{code}.txt"))
    return {
        key: [entry if paths & {*entry.place.files} else entry._replace(text="") for entry in entries]
        for key, entries in lines.items()
        if any(paths & {*entry.place.files} for entry in entries)
    }


def _advice(code: str) -> list[str]:
    forms = plural_forms(code)
    examples = "|".join(f"as for {forms.index(form, 1)}" for form in sorted({*forms[1:]}))
    widths = ", ".join(f"{{{blank}}} as {width}" for blank, width in BLANKS.items())
    return [
        "# Write your text after each = sign. Above it are its English and its limit. An empty value means English.",
        f"# Keep the blanks. Against a limit they count: {widths}.",
        "# A word that changes with a person's gender is written {name: his|her}.",
        f"# One that changes with a number is written {{number: {examples}}}.",
        f"# An occasion may have from 1 to {MOST_PHRASES} phrases, which need not follow the English.",
        "# Keep the names of buttons, such as A and START, and a speaker's name before a story's colon.",
    ]


def _lines(key: Key, english: list[Entry], given: list[Entry]) -> Iterator[str]:
    if not given or [entry.key for entry in given] == [entry.key for entry in english]:
        pairs = zip_longest(english, given)
    else:
        yield from (f"# {entry.text} ({_limit(key[0], entry.key)})" for entry in english if entry.text)
        pairs = zip_longest([], given)
    for original, own in pairs:
        if original and original.text:
            yield f"# {original.text} ({_limit(key[0], original.key)})"
        yield f"{(own or original).key} = {own.text if own else ''}".rstrip()


def _limit(section: str, key: str) -> str:
    if section in WEB_SECTIONS or (section.startswith("page.") and key == "text"):
        return "any length"
    if section.startswith("page.") and key != "title":
        return "a button, a |, and 16 characters" if key == "row" else f"{RULES_COLUMNS} columns, and a card takes 3"
    return _limit_of(MESSAGES.get((section, key)) or _BOXES.get(key, TextBox(rows=5)))


def _limit_of(box: TextBox) -> str:
    return f"{box.rows} rows of {box.width}" if box.rows > 1 else f"{box.width} characters"
