"""Every fault that a line of a language's file, or of a journey, has by itself."""

from collections.abc import Mapping
from pathlib import Path

from durak_nes.errors import Faults
from durak_nes.generate.art.font import Font
from durak_nes.generate.art.sheets import Tile
from durak_nes.generate.text.catalogue import DROPPED, LANGUAGE_NAME, MESSAGES, OCCASIONS, PHRASE_WIDTH, STATION, Room
from durak_nes.generate.text.language import check_key
from durak_nes.generate.text.typesetting import encoded, spoken
from durak_nes.sections import read_sections

_ROOMS = {"to": STATION, "about": Room(), **dict.fromkeys(OCCASIONS, Room(PHRASE_WIDTH)), "text": Room(26, 99)}


def proofread(path: Path, glyphs: Mapping[str, Tile], faults: Faults, checks_keys: bool) -> None:
    for section, entry in read_sections(path, faults):
        if (section, entry.key) in DROPPED:
            continue
        font = Font(glyphs, entry.place)
        room = LANGUAGE_NAME if section == "language" else MESSAGES.get((section, entry.key), _ROOMS.get(entry.key))
        with faults.noting():
            if checks_keys:
                check_key(section, entry)
            if room:
                encoded(entry, room, font)
            elif entry.key in ("story", "after", "finale"):
                spoken(entry, font)
