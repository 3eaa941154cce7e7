"""The sprites' tiles: the sheets' cells in one half of the page, and the card that is in the air in the other."""

from collections.abc import Mapping, Sequence

from durak_nes.errors import DurakError, Place
from durak_nes.generate.art.artwork import CELLS, MARKS, Artwork
from durak_nes.generate.art.colours import CLEAR
from durak_nes.generate.art.pages import BLANK, PAGE_TILES, Page, recoloured
from durak_nes.generate.art.sheets import Tile, fit_palettes
from durak_nes.generate.art.tileset import FELT, INK, PAPER, RED

HALF = PAGE_TILES // 2


class Sprites:
    def __init__(self, art: Artwork, decks: Mapping[str, Sequence[Sequence[Tile]]]) -> None:
        self._number_cells(art)
        self._number_cards(decks)

    def _number_cells(self, art: Artwork) -> None:
        ink, _, paper, red = art.palette
        first, cells = (CLEAR, ink, paper, red), [*art.sprites, *art.marks]
        try:
            palettes, self.cell_palettes = fit_palettes(cells, first)
        except DurakError:
            if not art.is_ours(art.marks[0]):
                raise
            # A mod's sprites may use up every palette. The stock marks are then recoloured to fit those palettes.
            theirs, _ = fit_palettes(art.sprites, first)
            cells = [*art.sprites, *[mark.in_likest_palette(theirs) for mark in art.marks]]
            palettes, self.cell_palettes = fit_palettes(cells, first)
        self.colours = bytes(ink if code == CLEAR else code for palette in palettes for code in palette)
        self.cell_page = Page({0: BLANK}, range(HALF))
        self.cell_tiles = b""
        for name, cell, palette in zip((*CELLS, *MARKS), cells, self.cell_palettes, strict=True):
            numbers = self.cell_page.add(cell.tiles(palettes[palette]), cell.path)
            # The console shows only eight sprites on a scanline, so these cells may fill only some of their tiles.
            if name == "turn" and not (all(numbers[:2]) and not any(numbers[2:])):
                cell.refuse("must be drawn in both of its upper tiles, and in no other.")
            if name in ("arrow", "snow", "confetti") and any(numbers[1:]):
                cell.refuse("must lie within its top left tile.")
            if name == "divider" and any(numbers[1::2]):
                cell.refuse("must lie within its two left tiles.")
            self.cell_tiles += numbers
        # The icons take the nearest of the palettes that the other cells have settled.
        self.icon_page = Page({0: BLANK}, range(HALF, PAGE_TILES))
        for icon in (icon.in_likest_palette(palettes) for icon in art.icons):
            self.cell_palettes.append(next(at for at, palette in enumerate(palettes) if icon.colours <= set(palette)))
            self.cell_tiles += self.icon_page.add(icon.tiles(palettes[self.cell_palettes[-1]]), icon.path)

    def _number_cards(self, decks: Mapping[str, Sequence[Sequence[Tile]]]) -> None:
        """Spreads the cards over several half-pages. Only one card flies at a time, so only one is needed at once."""
        halves: list[Page] = []
        self.card_halves: list[int] = []
        self.cards: list[bytes] = []
        for faces in zip(*decks.values(), strict=True):
            tiles = [*map(b"".join, zip(*faces, strict=True))]
            if not halves or not halves[-1].has_room(tiles):
                halves.append(Page({}, range(HALF, PAGE_TILES)))
            self.card_halves.append(len(halves) - 1)
            self.cards.append(halves[-1].add(tiles, Place("the cards")))
        size = len(BLANK)
        # A flying card is transparent where a card on the table shows the felt.
        self.card_pages = {
            code: [
                {at: recoloured(tile[index * size :][:size], FELT, INK, PAPER, RED) for at, tile in half.tiles.items()}
                for half in halves
            ]
            for index, code in enumerate(decks)
        }
