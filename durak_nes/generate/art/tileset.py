"""The tiles of the table and of the sprites, in the places where the cartridge expects them.

Bands of the screen change pages in mid-line, so the font, the frames and the cards have the same numbers in each.
"""

from collections.abc import Mapping, Sequence

from durak_nes.generate.art.artwork import CARD_COLUMNS, CARD_ROWS, CELLS, Artwork
from durak_nes.generate.art.colours import CLEAR
from durak_nes.generate.art.font import FONT_TILES, SLOT, Font
from durak_nes.generate.art.pages import BLANK, Page, recoloured
from durak_nes.generate.art.sheets import BLOCK, Tile, fit_palettes

UI_START, CARDS_START, SLOT_START = FONT_TILES, FONT_TILES + 16, SLOT.start
UI_TILES = {"felt": 0, "panel": 1, "edge": 9, "plate": 11, "tail": 13, "emblem": 14}
BALLOON_START = SLOT_START + 24
INK, FELT, PAPER, RED = range(4)


class Tileset:
    def __init__(self, art: Artwork, languages: Sequence[str]) -> None:
        self._art = art
        ui = art.ui.tiles(art.palette)
        self.ui = dict(enumerate(ui[:16], UI_START))
        backs = [tile for back in art.backs.cells(BLOCK, BLOCK) for tile in back.tiles(art.palette)]
        self._seat_tiles = dict(enumerate(backs + ui[16:24], SLOT_START))
        self._number_cards(languages)
        self._number_sprites()

    def table_pages(self, language: str, font: Font, portraits: Sequence[Page]) -> list[Mapping[int, Tile]]:
        """The menus' page, the seats', the balloon's with its dark letters, and one for each character's hand."""
        common, letters = self.ui | self._card_tiles[language], font.table_page.tiles
        dark_font = {number: recoloured(tile, PAPER, FELT, INK, RED) for number, tile in letters.items()}
        return [
            font.page.tiles | common,
            letters | common | self._seat_tiles,
            dark_font | common | self._seat_tiles,
            *[letters | common | portrait.tiles for portrait in portraits],
        ]

    def sprite_page(self, language: str) -> Mapping[int, Tile]:
        """A flying card is clear where a lying one shows the felt."""
        cards = self._card_tiles[language]
        return self._cell_page.tiles | {number: recoloured(cards[number], FELT, INK, PAPER, RED) for number in cards}

    def _number_cards(self, languages: Sequence[str]) -> None:
        """Tiles are equal only if they are so in every language."""
        art, size = self._art, CARD_COLUMNS * CARD_ROWS
        decks = [[tile for card in art.cards(language) for tile in card.tiles(art.palette)] for language in languages]
        page = Page({}, range(CARDS_START, SLOT_START))
        numbers = page.add([b"".join(tiles) for tiles in zip(*decks, strict=True)], art.cards(languages[0])[0].path)
        self.cards = [numbers[start : start + size] for start in range(0, len(numbers), size)]
        self._card_tiles = {
            language: dict(zip(numbers, deck, strict=True)) for language, deck in zip(languages, decks, strict=True)
        }

    def _number_sprites(self) -> None:
        art = self._art
        ink, _, paper, red = art.palette
        palettes, self.cell_palettes = fit_palettes(art.sprites, (CLEAR, ink, paper, red))
        self.sprite_colours = bytes(ink if code == CLEAR else code for palette in palettes for code in palette)
        self._cell_page = Page({0: BLANK}, range(CARDS_START))
        self.cell_tiles = b""
        for name, cell, palette in zip(CELLS, art.sprites, self.cell_palettes, strict=True):
            numbers = self._cell_page.add(cell.tiles(palettes[palette]), cell.path)
            # These shapes keep a line within eight sprites, and the NMI moves the turn's two by their numbers.
            if name == "turn" and not (all(numbers[:2]) and not any(numbers[2:])):
                cell.refuse("must be drawn in both of its upper tiles, and in no other.")
            if name in ("arrow", "snow", "confetti") and any(numbers[1:]):
                cell.refuse("must lie within its top left tile.")
            if name == "divider" and any(numbers[1::2]):
                cell.refuse("must lie within its two left tiles.")
            self.cell_tiles += numbers
