"""The table's pages of tiles, with each tile where the cartridge expects it.

The cartridge switches pages between the bands of the screen, partway along a scanline, so the tiles of that row must be
the same in both pages. The digits, the felt and the cards' top rows therefore have the same numbers in every page. In
the pages for the bout and the hand, the rest of each card takes the font's place.
"""

from collections.abc import Sequence
from itertools import chain

from durak_nes.errors import Place
from durak_nes.game.notation import move_name
from durak_nes.generate.art.artwork import CARD_BACK, JACK, Artwork
from durak_nes.generate.art.colours import Palette
from durak_nes.generate.art.font import BUTTONS_AT, COUNTING_GLYPHS, FONT_TILES, RARE, SLOT, Font
from durak_nes.generate.art.graph import graph_tiles
from durak_nes.generate.art.pages import BANK_TILES, BLANK, Page, recoloured
from durak_nes.generate.art.sheet_list import CARD_COLUMNS, CARD_ROWS, PRIZE_BACKS
from durak_nes.generate.art.sheets import BLOCK, TILE, Area, Tile
from durak_nes.generate.text.catalogue import SHORT_NAME

INK, FELT, PAPER, RED = range(4)
Tiles = dict[int, Tile]

UI_START = FONT_TILES
# The first tile of each thing. Two things may share a number if no page needs both.
TILES = {
    "felt": UI_START,
    "panel": UI_START + 1,
    "edge": UI_START + 9,
    "plate": UI_START + 11,
    "tail": UI_START + 13,
    "runner": UI_START + 14,
    "tray": UI_START + 1,
    "own_balloon": UI_START + 1,
    "bar": UI_START + 9,
    "crown": UI_START + 13,
    "own_tail": UI_START + 14,
    "graph": len(COUNTING_GLYPHS),
    # The graph's three colours, for its legend, and the card memory's dot. These numbers are text's control codes.
    "swatches": RARE.stop,
    "slivers": RARE.start,
    # The font's RARE tiles, and where the page for the name plates holds them instead
    "rare": RARE.start,
    "rare_on_plates": UI_START + 16,
    "backs": SLOT.start,
    "balloon": SLOT.start + 24,
    "face": 240,
    "discards": 240,
}
# The tiles for the cards' top rows. They start in a bank that has no letters, so that languages which write the ranks
# alike can share that bank. The last are those that the buttons have in a page of text.
_BESIDE_UI = range(UI_START + 16, 2 * BANK_TILES)
CARD_TOPS = [*range(2 * BANK_TILES, BUTTONS_AT.start), *_BESIDE_UI, *BUTTONS_AT]
# The player's own name has the last few tiles of the font's place, and any others that the cards leave.
_CARDS_AND_NAME = [*CARD_TOPS, *range(RARE.start, TILES["face"]), *range(len(COUNTING_GLYPHS), FONT_TILES)]
CARD_TILES = _CARDS_AND_NAME[:-SHORT_NAME]
# The own plate lies between the screen's edge and the hand.
OWN_PLATE_COLUMNS = 8
# The pages that show the cards' backs. There is one copy of each for every design of back.
BACK_PAGES = ("seats", "speech", "bout")
_PRIZE_PAGES = [f"{name}_{prize}" for prize in range(PRIZE_BACKS) for name in BACK_PAGES]
# Each language has these pages, and then one for the hand with each face.
PAGES = (
    "menu",
    "heading",
    "plates",
    "bar",
    "own_speech",
    "graph",
    "graph_in_panel",
    *BACK_PAGES,
    *_PRIZE_PAGES,
    "hand",
)


class Tileset:
    def __init__(self, art: Artwork, languages: Sequence[str]) -> None:
        self._ui, self._table = art.ui.tiles(art.palette), art.table.tiles(art.palette)
        self.ui = _at("felt", self._ui[:16])
        width, height = CARD_COLUMNS * TILE, CARD_ROWS * TILE
        prizes = [row.part(width, 0, *art.backs.pixels.size) for row in art.prize_backs]
        self._backs = [_seats_backs(sheet, art.palette) for sheet in (art.backs, *prizes)]
        self.prize_backs = [row.part(0, 0, width, height).tiles(art.palette) for row in art.prize_backs]
        self.decks = {code: [card.tiles(art.palette) for card in art.cards(code)] for code in languages}
        self.notices: list[str] = []
        self._make_room(art)
        self._number_cards(art)

    def own_names(self, names: Sequence[Sequence[Tile]]) -> list[tuple[Tiles, bytes]]:
        """For each name, the letters that the hand's page needs, and the row of tiles that is its plate.

        Names share their letters as far as there is room, because each different set of letters costs a bank.
        A name is shortened if a mod's cards leave too few tiles for it.
        """
        spare, sets, spelt = sorted({*_CARDS_AND_NAME} - {*chain(*self.cards)}), [Page({}, ())], []
        for name in names:
            if not sets[-1].has_room(name):
                sets.append(Page({}, spare))
            fitting = next(name[:end] for end in range(len(name), 0, -1) if sets[-1].has_room(name[:end]))
            spelt.append((sets[-1].tiles, _own_plate(sets[-1].add(fitting, Place("the names")))))
        return spelt

    def pages(self, language: str, font: Font, names: Sequence[Tiles], faces: Sequence[Sequence[Tile]]) -> list[Tiles]:
        """One language's pages, in the order of PAGES. `faces` has every mood of each character in `names`."""
        cards = self._cards[language]
        letters = {number: tile for number, tile in font.page.tiles.items() if number < FONT_TILES}
        rare = [font.page.tiles.get(number, BLANK) for number in RARE]
        # Every page with the cards' tops has the buttons too, so that they share a bank.
        tops = {number: font.page.tiles[number] for number in BUTTONS_AT} | {at: cards[at] for at in self._tops}
        indexes = [card[at] for card in self.cards[:CARD_BACK] for at in (0, CARD_COLUMNS)]
        on_black = {number: recoloured(cards[number], PAPER, INK, INK, RED) for number in indexes}
        dark = {number: recoloured(tile, PAPER, FELT, INK, RED) for number, tile in letters.items()}
        balloon, tail = self._ui[16:24], self._ui[13:14]
        tray, bar, discards, crown = (self._table[span] for span in _TABLE_SHEET)
        seats, talons = self.ui | tops, [{}, *map(self._talon, self.prize_backs)]
        felt = {number: letters[number] for number in range(len(COUNTING_GLYPHS))} | self.ui | _at("crown", crown)
        bottom = _at("bar", bar) | _at("own_balloon", balloon) | _at("own_tail", tail)
        graph = felt | seats | _at("graph", graph_tiles(PAPER, RED, FELT, INK))
        swatches = [*map(_swatch, (PAPER, RED, FELT)), _swatch(FELT, 4)]
        text = self.ui | tops | font.page.tiles | _at("swatches", swatches)
        moods = len(faces) // len(names)
        return [
            text | on_black,
            text,
            letters | self.ui | self._backs[0] | _at("rare_on_plates", rare),
            text | bottom,
            dark | self.ui | bottom,
            graph | _at("tray", tray),
            graph,
            *[
                page
                for backs, talon in zip(self._backs, talons, strict=True)
                for page in (
                    letters | seats | backs | _at("balloon", balloon),
                    dark | seats | backs | _at("tray", tray) | _at("balloon", balloon),
                    felt | cards | talon | _at("tray", tray) | _at("discards", discards),
                )
            ],
            *[felt | cards | bottom | names[number // moods] | _at("face", face) for number, face in enumerate(faces)],
        ]

    def _talon(self, back: Sequence[Tile]) -> dict[int, Tile]:
        """Puts a prize back into the stock back's tiles, except for tiles that a card's face uses too."""
        faces = {*chain(*self.cards[:CARD_BACK])}
        pairs = zip(reversed(self.cards[CARD_BACK]), reversed(back), strict=True)
        return {number: tile for number, tile in pairs if number not in faces}

    def _make_room(self, art: Artwork) -> None:
        """Frees tiles for a mod's cards: a stock court card reuses the figure of the other suit of its colour."""
        twins = [(card, card ^ 3) for card in range(JACK * 4, (JACK + 3) * 4) if card % 4 >= 2]
        while twins and len({*chain(*self._joined_decks())}) > len(CARD_TILES):
            card, twin = twins.pop(0)
            if {card, twin} <= set(art.unchanged_cards()):
                for deck in self.decks.values():
                    deck[card] = [deck[card if at in (0, CARD_COLUMNS) else twin][at] for at in range(len(deck[card]))]
                borrowing = f"{move_name(card)} takes the figure of {move_name(twin)}"
                self.notices.append(f"{art.sheets['cards'].path}: {borrowing}, to leave tiles for the new cards.")

    def _joined_decks(self) -> list[list[bytes]]:
        """Each card's tiles, with all languages' versions joined, so that tiles are merged only if equal in all."""
        return [[*map(b"".join, zip(*faces, strict=True))] for faces in zip(*self.decks.values(), strict=True)]

    def _number_cards(self, art: Artwork) -> None:
        cards, path = self._joined_decks(), art.sheets["cards"].path
        # The ranks' tiles come first, so that only one bank of a page differs between languages.
        tops = [tiles[at] for at in (0, CARD_COLUMNS, *range(1, CARD_COLUMNS)) for tiles in cards]
        # These two only check the limits.
        Page({}, CARD_TILES).add([*chain(*cards)], path)
        Page({}, CARD_TOPS).add(tops, Place.within(path, "in the cards' top rows and suit corners"))
        # If there is room, the back's tiles lie together, so that each prize back costs only one bank.
        back = [*dict.fromkeys(cards[CARD_BACK])] if len({*tops, *cards[CARD_BACK]}) <= len(CARD_TOPS) else []
        page = Page(dict(zip(_BESIDE_UI, back, strict=False)), CARD_TILES)
        page.add([*tops, *chain(*cards)], path)
        self._tops = page.add(tops, path)
        self.cards = [page.add(tiles, path) for tiles in cards]
        self._cards = {
            code: dict(zip(chain(*self.cards), chain(*deck), strict=True)) for code, deck in self.decks.items()
        }


# In table.png: the tray, the bar's edge, the discard pile and the trumps' crown
_TABLE_SHEET = slice(2, 10), slice(0, 2), slice(10, 22), slice(22, 23)


def _at(name: str, tiles: Sequence[Tile]) -> dict[int, Tile]:
    return dict(enumerate(tiles, TILES[name]))


def _own_plate(letters: bytes) -> bytes:
    """A long name moves left, and then loses the plate's rounded ends."""
    felt, plate = bytes([TILES["felt"]]), bytes([TILES["plate"], *letters, TILES["plate"] + 1])
    start = max(0, len(letters) - OWN_PLATE_COLUMNS + 1)
    return (felt * (len(plate) < OWN_PLATE_COLUMNS) + plate + felt * OWN_PLATE_COLUMNS)[start:][:OWN_PLATE_COLUMNS]


def _swatch(colour: int, size: int = 6) -> Tile:
    inside = range((TILE - size) // 2, (TILE + size) // 2)
    return bytes(colour if x in inside and y in inside else INK for y in range(TILE) for x in range(TILE))


def _seats_backs(sheet: Area, palette: Palette) -> dict[int, Tile]:
    backs = [back.tiles(palette) for back in sheet.cells(BLOCK, BLOCK)]
    slivers = [_sliver(back[row], pair) for back in backs for row in (0, 2) for pair in (True, False)]
    return _at("backs", [*chain(*backs)]) | _at("slivers", slivers)


def _sliver(left: Tile, is_pair: bool) -> Tile:
    """One tile of a fan of backs: the left edges of two overlapping backs, or some felt and then one edge."""
    edges = [left[at : at + TILE // 2] for at in range(0, len(left), TILE)]
    return b"".join((edge if is_pair else bytes([FELT]) * len(edge)) + edge for edge in edges)
