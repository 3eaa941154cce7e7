"""The Rules, as pages of tiles. A topic runs over as many pages as it needs, with a blank row between lines."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from durak_nes.errors import DurakError, NotationError
from durak_nes.game.cards import NONE
from durak_nes.game.notation import parse_card
from durak_nes.generate.art.font import Font
from durak_nes.generate.art.pages import BLANK
from durak_nes.generate.art.sheet_list import CARD_COLUMNS, CARD_ROWS
from durak_nes.generate.art.sheets import Tile
from durak_nes.generate.text.catalogue import RULES_PAGES, TextBox
from durak_nes.generate.text.key_lines import with_buttons
from durak_nes.generate.text.language import Language, wrapped
from durak_nes.generate.text.packing import CONTROL_CODES, PAIRS, Item, Words
from durak_nes.sections import Entry

RULES_COLUMNS, RULES_ROWS = 26, 17
MOST_PAGES = 98
_BODY_ROWS = RULES_ROWS - 2
_KEY_WIDTH = 10
_FIRST_ROW, _FIRST_COLUMN = 8, 3

Row = list[Tile]
Deck = Sequence[Sequence[Tile]]


def book(language: Language, font: Font, deck: Deck) -> Iterator[tuple[int, list[Tile]]]:
    """Each page's topic, counted from 1, and its tiles row by row."""
    pages_left = MOST_PAGES
    for topic, name in enumerate(RULES_PAGES, 1):
        title, *entries = language.page(name)
        heading = _glyph_tiles(wrapped(title, TextBox(RULES_COLUMNS))[0], title, font)
        bodies = _paged(entries, font, deck, pages_left - (len(RULES_PAGES) - topic))
        pages_left -= len(bodies)
        for number, body in enumerate(bodies, 1):
            mark = _glyph_tiles(f" ({number}/{len(bodies)})", title, font) if bodies[1:] else []
            top = heading + mark if len(heading + mark) <= RULES_COLUMNS else heading
            rows = [top, [], *[[]] * ((_BODY_ROWS - len(body)) // 3), *body, *[[]] * RULES_ROWS]
            yield topic, [tile for row in rows[:RULES_ROWS] for tile in _centred(row)]


def runs(numbers: bytes) -> Item:
    """Encodes a page as the cartridge reads it.

    Each row that has tiles starts with its row and column on the screen. Then comes either a length and that many
    tiles, or 0 and a text. NONE ends the page.
    """
    parts = []
    for row, start in enumerate(range(0, len(numbers), RULES_COLUMNS), _FIRST_ROW):
        tiles = numbers[start : start + RULES_COLUMNS].rstrip(b"\0")
        if shown := tiles.lstrip(b"\0"):
            place = bytes([row, _FIRST_COLUMN + len(tiles) - len(shown)])
            is_text = all(number not in PAIRS and number not in CONTROL_CODES for number in shown)
            parts += [place + b"\0", Words(shown + b"\xff")] if is_text else [place + bytes([len(shown)]) + shown]
    return [*parts, bytes([NONE])]


def _paged(entries: Sequence[Entry], font: Font, deck: Deck, most_pages: int) -> list[list[Row]]:
    """Splits a topic into pages.

    Where it can, it keeps a paragraph on one page, along with the cards that follow it.
    """
    pages: list[list[Row]] = [[]]
    gap = 1
    paragraph: list[Row] = []
    for entry in entries:
        if entry.key == "text" and not entry.text:
            gap = 2
            continue
        gap = 1 if entry.key == "cards" else gap
        for block in _blocks(entry, font, deck):
            if pages[-1] and len(pages[-1]) + gap + len(block) > _BODY_ROWS:
                carried = len(paragraph) < min(len(pages[-1]), _BODY_ROWS - len(block)) and entry.key == "cards"
                pages[-1:] = [pages[-1][: -len(paragraph) - 1], paragraph] if carried and paragraph else [pages[-1], []]
            pages[-1] += [[]] * gap * bool(pages[-1]) + block
            gap, paragraph = 1, block if entry.key == "text" else []
        if len(pages) > most_pages:
            raise DurakError(f"the Rules run past their limit of {MOST_PAGES} pages. Shorten them.", entry.place)
    return pages


def _blocks(entry: Entry, font: Font, deck: Deck) -> list[list[Row]]:
    if entry.key == "cards":
        return [_card_rows(entry, font, deck)]
    if entry.key == "row":
        keys, _, meaning = entry.text.partition("|")
        keys = with_buttons(keys)
        keys = f"{keys.strip():>{_KEY_WIDTH - 2}}  "
        text = entry._replace(text=meaning.strip().ljust(RULES_COLUMNS - _KEY_WIDTH))
        return [[_glyph_tiles(keys + wrapped(text, TextBox(RULES_COLUMNS - len(keys)))[0], entry, font)]]
    rows = [row for line in wrapped(entry, TextBox(RULES_COLUMNS, 99)) for row in (_glyph_tiles(line, entry, font), [])]
    return [rows[start : start + _BODY_ROWS + 1][:-1] for start in range(0, len(rows), _BODY_ROWS + 1)]


def _card_rows(entry: Entry, font: Font, deck: Deck) -> list[Row]:
    """The rows of a `cards` line. Each card's name becomes its picture, and any other text goes on the middle row."""
    rows: list[Row] = [[]] * CARD_ROWS
    for word in re.findall(r"\s+|\S+", entry.text):
        pieces = None
        with suppress(NotationError):
            tiles = list(deck[parse_card(word)])
            pieces = [tiles[start : start + CARD_COLUMNS] for start in range(0, len(tiles), CARD_COLUMNS)]
        if pieces is None:
            pieces = [[BLANK] * len(word)] * CARD_ROWS
            pieces[CARD_ROWS // 2] = _glyph_tiles(word, entry, font)
        rows = [row + piece for row, piece in zip(rows, pieces, strict=True)]
        if len(rows[0]) > RULES_COLUMNS:
            raise DurakError(f"too wide. The limit is {RULES_COLUMNS} columns, and a card takes 3.", entry.place)
    return rows


def _glyph_tiles(text: str, entry: Entry, font: Font) -> Row:
    return [font.tile(glyph, entry.place) for glyph in text]


def _centred(row: Row) -> Row:
    margin = RULES_COLUMNS - len(row)
    return [BLANK] * (margin // 2) + row + [BLANK] * (margin - margin // 2)
