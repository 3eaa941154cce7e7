"""A language's messages, phrases and Rules pages as the bytes that the cartridge prints."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from durak_nes.ai.weights import CHARACTERS
from durak_nes.errors import DurakError, NotationError
from durak_nes.game.notation import parse_card
from durak_nes.generate.art.artwork import CARD_COLUMNS, CARD_ROWS
from durak_nes.generate.art.font import Font
from durak_nes.generate.text.catalogue import BLANKS, OCCASIONS, PHRASE_WIDTH, RULES_PAGES, Room, Rooms
from durak_nes.generate.text.language import MARKS, Entry, Language

CODES = {"new_row": 0xFC, "number": 0xFD, "word": 0xFE, "end_text": 0xFF}
RULES_COLUMNS, RULES_ROWS = 26, 21
_KEY_WIDTH = 10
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


def rules_pages(language: Language, font: Font, card_tiles: Sequence[bytes]) -> list[bytes]:
    pages = []
    for name in RULES_PAGES:
        title, *entries = language.page(name)
        body: list[bytes] = []
        for entry in entries:
            body += _page_rows(entry, font, card_tiles)
            if len(body) > RULES_ROWS - 2:
                raise DurakError(f"{entry.place}: the page runs past its limit of {RULES_ROWS - 2} rows. Shorten it.")
        gap = [b""] * (1 + (RULES_ROWS - 2 - len(body)) // 3)
        rows = [font.encode(title.rows(Room(RULES_COLUMNS))[0], title.place), *gap, *body]
        pages.append(b"".join(map(_centred, rows)).ljust(RULES_COLUMNS * RULES_ROWS, b"\0"))
    return pages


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


def _page_rows(entry: Entry, font: Font, card_tiles: Sequence[bytes]) -> list[bytes]:
    if entry.key == "cards":
        return _card_rows(entry, font, card_tiles)
    if entry.key == "row":
        keys, _, meaning = entry.text.partition("|")
        text = f"{keys.strip():>{_KEY_WIDTH - 2}}  {meaning.strip():<{RULES_COLUMNS - _KEY_WIDTH}}"
        return [font.encode(entry._replace(text=text).rows(Room(RULES_COLUMNS))[0], entry.place)]
    return [font.encode(row, entry.place) for row in entry.rows(Room(RULES_COLUMNS, RULES_ROWS))]


def _card_rows(entry: Entry, font: Font, card_tiles: Sequence[bytes]) -> list[bytes]:
    """Cards are drawn whole, and whatever else stands between them goes on their middle row."""
    rows = [b""] * CARD_ROWS
    for word in re.findall(r" +|[^ ]+", entry.text):
        pieces = None
        with suppress(NotationError):
            tiles = card_tiles[parse_card(word)]
            pieces = [tiles[start : start + CARD_COLUMNS] for start in range(0, len(tiles), CARD_COLUMNS)]
        if pieces is None:
            pieces = [bytes(len(word))] * CARD_ROWS
            pieces[CARD_ROWS // 2] = font.encode(word, entry.place)
        rows = [row + piece for row, piece in zip(rows, pieces, strict=True)]
        if len(rows[0]) > RULES_COLUMNS:
            raise DurakError(f"{entry.place}: too wide. The limit is {RULES_COLUMNS} columns, and a card takes 3.")
    return rows


def _centred(row: bytes) -> bytes:
    return (bytes((RULES_COLUMNS - len(row)) // 2) + row).ljust(RULES_COLUMNS, b"\0")
