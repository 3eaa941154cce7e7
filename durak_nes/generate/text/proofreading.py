"""Checks each line of a language's or a journey's file on its own, so that one fault doesn't hide the next."""

from collections.abc import Mapping
from pathlib import Path

from durak_nes.errors import DurakError, Faults
from durak_nes.generate.art.font import DRAW_THEM, Font
from durak_nes.generate.art.sheets import Tile
from durak_nes.generate.text.catalogue import (
    ANY_OCCASION,
    LANGUAGE_NAME,
    MESSAGES,
    OCCASIONS,
    PHRASE_WIDTH,
    STATION,
    WEB_SECTIONS,
    TextBox,
)
from durak_nes.generate.text.language import check_key
from durak_nes.generate.text.typesetting import encoded, spoken
from durak_nes.sections import read_sections

_BOXES = {
    "to": STATION,
    "about": TextBox(),
    **dict.fromkeys((*OCCASIONS, ANY_OCCASION), TextBox(PHRASE_WIDTH)),
    "text": TextBox(26, 99),
}
_LISTED_BY_LINE = 3


def proofread(path: Path, glyphs: Mapping[str, Tile], faults: Faults, checks_keys: bool) -> None:
    entries = list(read_sections(path, faults))
    lacking = {glyph for section, entry in entries if section not in WEB_SECTIONS for glyph in entry.text}
    lacking -= glyphs.keys()
    if len(letters := sorted(filter(str.isalpha, lacking))) > _LISTED_BY_LINE:
        faults.note(DurakError(f"the font lacks {' '.join(letters)}. {DRAW_THEM}", path))
        glyphs = {**glyphs, **dict.fromkeys(letters, glyphs["?"])}
    for section, entry in entries:
        font = Font(glyphs, entry.place)
        box = LANGUAGE_NAME if section == "language" else MESSAGES.get((section, entry.key), _BOXES.get(entry.key))
        with faults.noting():
            if checks_keys:
                check_key(section, entry)
            if section in WEB_SECTIONS:
                continue
            if box:
                encoded(entry, box, font)
            elif entry.key in ("story", "after", "finale"):
                spoken(entry, font)
