"""What each sheet in chr/ holds. docs/modding.md says the same for artists."""

import unicodedata
from contextlib import suppress
from pathlib import Path

from PIL import Image

from durak_nes.ai.weights import CHARACTERS
from durak_nes.errors import DurakError
from durak_nes.files import read_text
from durak_nes.game.cards import CARDS, RANKS, RED_JOKER
from durak_nes.generate.art.colours import BLACK, CLEAR, Palette, colour_names
from durak_nes.generate.art.pages import BLANK
from durak_nes.generate.art.sheets import BLOCK, TILE, Area, Tile, fit_palettes
from durak_nes.generate.inputs import Inputs
from durak_nes.journey.legs import CAST, HOURS
from durak_nes.journey.prizes import PRIZES

MOODS = ("calm", "glad", "sour", "thinking")
# The sprite sheet's 16x16 cells, from the left
CELLS = (
    *("hand", "sword", "shield", "turn", "arrow", "take", "pass", "bulb", "pointer", "divider"),
    *("clubs", "diamonds", "hearts", "spades", "snow", "confetti"),
)
# Those of marks.png, which has room for more
MARKS = ("pass_bout", "medal", "crown", "flag", "epaulette", "train", "star")
# The swatches of the first release, in which a mod's sheets may have been drawn
FIRST_PALETTE = (0x0F, 0x0A, 0x30, 0x16)
CARD_COLUMNS, CARD_ROWS = 3, 5
CARD_BACK = CARDS
JACK = 9
FONT_COLUMNS, FONT_ROWS = 16, 10
BANNERS = ("map", "arrival", "trophies")
PRIZE_BACKS = len(PRIZES["back"]) - 1


class Artwork:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self.palette = _table_palette(inputs["chr/colours.png"])
        self._own_palette = _table_palette(inputs.own["chr/colours.png"])
        self.ui = self._sheet("ui", 128, 16)
        self.table = self._sheet("table", 128, 16)
        self.backs = self._sheet("backs", 96, 16)
        self.room = self._picture("room", 256, 48)
        self.portraits = list(self._picture("portraits", 32 * len(MOODS), 32 * len(CHARACTERS)).cells(128, 32))
        self.endings = [self._picture(f"ending-{name}", 256, 112) for name in (*CAST, "draw")]
        self.conductor = self._picture("conductor", 32 * len(MOODS), 32)
        self.compartment = Area.load(inputs["chr/compartment.png"], 256, 48, CLEAR)
        self.land = self._picture("land", 32 * len(HOURS), 32)
        self.banners = {name: self._picture(name, 256, 112) for name in BANNERS}
        self.prize_backs = list(self._sheet("prize-backs", 120, 40 * PRIZE_BACKS).cells(120, 40))
        self.felts = [_felt(swatch) for swatch in Area.load(inputs["chr/felts.png"], 24, TILE, BLACK).cells(TILE, TILE)]
        self.sprites = self._sprites("sprites", len(CELLS))
        self.marks = self._sprites("marks", 8)[: len(MARKS)]
        self.glyphs = self._glyphs()
        self._cards = _deck(self._sheet("cards", RANKS * CARD_COLUMNS * TILE, 4 * CARD_ROWS * TILE))
        self._big_cards = _deck(self._picture("big-cards", RANKS * 64, 4 * 96, (64, 96)))[:CARDS]

    def is_ours(self, sheet: Area) -> bool:
        return sheet.path not in self._inputs.modded.values()

    def title(self, language: str) -> Area:
        return self._picture(f"title-{language}", 256, 112)

    def cards(self, language: str) -> list[Area]:
        """Every card, then the talon's back."""
        cards = list(self._cards)
        for card, rank in self._ranks(f"ranks-{language}", TILE):
            cards[card] = cards[card].with_patch(rank.pixels, 0, 0)
        return cards

    def big_cards(self, language: str) -> list[Area]:
        cards = list(self._big_cards)
        for card, rank in self._ranks(f"big-ranks-{language}", BLOCK):
            upturned = rank.pixels.transpose(Image.Transpose.ROTATE_180)
            cards[card] = cards[card].with_patch(rank.pixels, 0, 0).with_patch(upturned, 64 - BLOCK, 96 - BLOCK)
        return cards

    def _sheet(self, name: str, width: int, height: int) -> Area:
        """A sheet in the table's four colours. One drawn in an earlier or our own four follows the swatches."""
        palettes = dict.fromkeys((self.palette, self._own_palette, FIRST_PALETTE))
        sheets = {palette: self._load(name, width, height, palette) for palette in palettes}
        palette = min(sheets, key=lambda palette: len(sheets[palette].colours - set(palette)))
        if sheets[palette].colours - set(palette):
            sheets[palette].tiles(palette)  # refuses it, in the colours that it has
        return sheets[palette].recoloured(palette, self.palette)

    def _picture(self, name: str, width: int, height: int, part: tuple[int, int] | None = None) -> Area:
        """Ours follow the swatches. A mod's stays as it is drawn, unless only following them makes it fit."""
        if f"chr/{name}.png" not in self._inputs.modded:
            return self._load(name, width, height, self._own_palette).recoloured(self._own_palette, self.palette)
        for palette in dict.fromkeys((self.palette, self._own_palette, FIRST_PALETTE)):
            picture = self._load(name, width, height, palette).recoloured(palette, self.palette)
            with suppress(DurakError):
                for area in picture.cells(*(part or (width, height))):
                    fit_palettes(list(area.cells(BLOCK, BLOCK)), self.palette)
                return picture
        return self._load(name, width, height, self.palette)

    def _load(self, name: str, width: int, height: int, palette: Palette) -> Area:
        return Area.load(self._inputs[f"chr/{name}.png"], width, height, palette[0])

    def _sprites(self, name: str, cells: int) -> list[Area]:
        return list(Area.load(self._inputs[f"chr/{name}.png"], BLOCK * cells, BLOCK, CLEAR).cells(BLOCK, BLOCK))

    def _ranks(self, name: str, size: int) -> list[tuple[int, Area]]:
        """The court cards and aces, each with the corner that a language draws in its own letters."""
        if f"chr/{name}.png" not in self._inputs:
            return []
        sheet = self._sheet(name, 4 * size, 2 * size)
        corners = list(sheet.cells(size, size))
        return [(card, corners[card // 4 - JACK + 4 * (card % 4 in (1, 2))]) for card in range(JACK * 4, RED_JOKER)]

    def _glyphs(self) -> dict[str, Tile]:
        """A glyph that a mod has drawn over is still there, in case a line that the mod leaves out needs it."""
        own, size = self._inputs.own, (FONT_COLUMNS * TILE, FONT_ROWS * TILE)
        glyphs = self._named(self._sheet("font", *size).tiles(self.palette), self._inputs["chr/font.txt"])
        if "chr/font.txt" not in self._inputs.modded:
            return glyphs
        palette = self._own_palette
        return (
            self._named(Area.load(own["chr/font.png"], *size, palette[0]).tiles(palette), own["chr/font.txt"]) | glyphs
        )

    @staticmethod
    def _named(tiles: list[Tile], path: Path) -> dict[str, Tile]:
        glyphs: dict[str, Tile] = {}
        for row, line in enumerate(unicodedata.normalize("NFC", read_text(path)).rstrip().splitlines()):
            if len(line.rstrip()) > FONT_COLUMNS or row >= FONT_ROWS:
                raise DurakError(f"{path}, line {row + 1}: the font has {FONT_ROWS} rows of {FONT_COLUMNS} glyphs.")
            glyphs |= dict(zip(line.rstrip(), tiles[row * FONT_COLUMNS :], strict=False))
        return glyphs | {" ": BLANK}


def _table_palette(path: Path) -> Palette:
    palette: list[int] = []
    for swatch in Area.load(path, 4 * TILE, TILE, BLACK).cells(TILE, TILE):
        if len(swatch.colours) > 1 or swatch.colours <= set(palette):
            swatch.refuse(f"has {colour_names(swatch.colours)}. Fill each swatch with 1 colour of its own.")
        palette += swatch.colours
    return tuple(palette)


def _felt(swatch: Area) -> int:
    if len(swatch.colours) > 1:
        swatch.refuse(f"has {colour_names(swatch.colours)}. Fill each swatch with 1 colour.")
    return min(swatch.colours)


def _deck(sheet: Area) -> list[Area]:
    """A row a suit and a column a rank; the last column has the jokers and the back."""
    cells = list(sheet.cells(sheet.pixels.width // RANKS, sheet.pixels.height // 4))
    return [cells[card % 4 * RANKS + card // 4] for card in range(CARD_BACK + 1)]
