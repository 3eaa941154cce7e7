"""A language's messages and phrases as the bytes that the cartridge prints."""

from itertools import groupby

from durak_nes.ai.weights import CHARACTERS
from durak_nes.generate.art.font import Font
from durak_nes.generate.text.catalogue import BLANKS, OCCASIONS, PHRASE_WIDTH, Room, Rooms
from durak_nes.generate.text.language import MARKS, Entry, Language

CODES = {"new_row": 0xFC, "number": 0xFD, "word": 0xFE, "end_text": 0xFF}
_BLANKS = {mark: name for name, mark in MARKS.items()}


def messages(language: Language, font: Font, rooms: Rooms) -> list[bytes]:
    return [_encoded(language.message(*key), room, font) for key, room in rooms.items()]


def phrases(language: Language, font: Font) -> list[bytes]:
    """For each character and occasion: how many phrases there are, then the phrases."""
    choices = [language.phrases(name, occasion) for name in CHARACTERS for occasion in OCCASIONS]
    return [
        bytes([len(entries)]) + b"".join(_encoded(entry, Room(PHRASE_WIDTH), font) for entry in entries)
        for entries in choices
    ]


def _encoded(entry: Entry, room: Room, font: Font) -> bytes:
    rows = []
    for row in entry.rows(room):
        encoded = b""
        for blank, run in groupby(row, _BLANKS.get):
            text = "".join(run)
            if blank is None:
                encoded += font.encode(text, entry.place)
            else:
                code = CODES["word" if blank in ("name", "rank") else "number"]
                encoded += bytes([code]) * (len(text) // BLANKS[blank])
        rows.append(encoded)
    return bytes([CODES["new_row"]]).join(rows) + bytes([CODES["end_text"]])
