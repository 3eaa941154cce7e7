"""What each sheet in chr/ holds. docs/modding.md says the same for artists."""

import unicodedata
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PIL import Image

from durak_nes.ai.weights import CHARACTERS
from durak_nes.errors import DurakError
from durak_nes.files import read_text
from durak_nes.game.cards import CARDS, RANKS, RED_JOKER
from durak_nes.generate.art.colours import BLACK, CLEAR, Palette, likest, unlikeness
from durak_nes.generate.art.font import NEAREST_SIGNS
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
FONT_COLUMNS = 16
# Each sheet of glyphs, and its rows
FONTS = {"font": 10, "letters": 16}
# A colour this like one of the table's four is taken for it.
NEAR = 0.2
BANNERS = ("map", "arrival", "trophies")
PRIZE_BACKS = len(PRIZES["back"]) - 1


class Artwork:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self.notices: list[str] = []
        # By name, as the cartridge has them
        self.sheets: dict[str, Area] = {}
        self.palette = _table_palette(self._load("colours", 4 * TILE, TILE, BLACK))
        self._own_palette = _table_palette(Area.load(inputs.own["chr/colours.png"], 4 * TILE, TILE, BLACK))
        self.ui = self._sheet("ui", 128, 16)
        self.table = self._sheet("table", 128, 16)
        self.backs = self._sheet("backs", 96, 16)
        self.room = self._picture("room", 256, 48)
        self.portraits = self._portraits()
        self.endings = [self._picture(f"ending-{name}", 256, 112) for name in (*CAST, "draw")]
        self.conductor = self._picture("conductor", 32 * len(MOODS), 32)
        self.compartment = self._load("compartment", 256, 48, CLEAR)
        self.land = self._picture("land", 32 * len(HOURS), 32)
        self.banners = {name: self._picture(name, 256, 112) for name in BANNERS}
        self.prize_backs = list(self._sheet("prize-backs", 120, 40 * PRIZE_BACKS).cells(120, 40))
        self.felts = [_felt(swatch) for swatch in self._load("felts", 24, TILE, BLACK).cells(TILE, TILE)]
        self.sprites = self._sprites("sprites", len(CELLS))
        self.marks = self._sprites("marks", 8)[: len(MARKS)]
        self.glyphs = self._glyphs()
        self._cards = _deck(self._sheet("cards", RANKS * CARD_COLUMNS * TILE, 4 * CARD_ROWS * TILE))
        self._big_cards = _deck(self._picture("big-cards", RANKS * 64, 4 * 96, (64, 96)))[:CARDS]

    def is_ours(self, sheet: Area) -> bool:
        return sheet.path not in self._inputs.modded.values()

    def title(self, language: str) -> Area:
        return self._picture(f"title-{language if f'chr/title-{language}.png' in self._inputs else 'en'}", 256, 112)

    def unchanged_cards(self) -> list[int]:
        own = _deck(
            Area.load(self._inputs.own["chr/cards.png"], *self.sheets["cards"].pixels.size, self._own_palette[0])
        )
        return [
            card for card in range(CARDS) if own[card].tiles(self._own_palette) == self._cards[card].tiles(self.palette)
        ]

    def cards(self, language: str) -> list[Area]:
        """Every card, then the talon's back."""
        cards = list(self._cards)
        for card, rank in self._ranks("ranks", language, TILE):
            cards[card] = cards[card].with_patch(rank.pixels, 0, 0)
        return cards

    def big_cards(self, language: str) -> list[Area]:
        cards = list(self._big_cards)
        for card, rank in self._ranks("big-ranks", language, BLOCK):
            upturned = rank.pixels.transpose(Image.Transpose.ROTATE_180)
            cards[card] = cards[card].with_patch(rank.pixels, 0, 0).with_patch(upturned, 64 - BLOCK, 96 - BLOCK)
        return cards

    def _portraits(self) -> list[Area]:
        """A character's own sheet takes the place of its row."""
        size = 32 * len(MOODS), 32
        rows = list(self._picture("portraits", size[0], size[1] * len(CHARACTERS)).cells(*size))
        for row, name in enumerate(CHARACTERS):
            if f"chr/portrait-{name}.png" in self._inputs:
                rows[row] = self._picture(f"portrait-{name}", *size)
                self.sheets["portraits"] = self.sheets["portraits"].with_patch(rows[row].pixels, 0, size[1] * row)
        return [replace(row, what=f"{name.capitalize()}'s row") for name, row in zip(CHARACTERS, rows, strict=True)]

    def _sheet(self, name: str, width: int, height: int) -> Area:
        """A sheet in the table's four colours. One drawn in an earlier or our own four follows the swatches."""
        sheet = self._load(name, width, height, CLEAR)

        def misfit(palette: Palette) -> float:
            return sum(unlikeness(code, likest(code, palette)) for code in sheet.colours - {CLEAR})

        palette = min(dict.fromkeys((self.palette, self._own_palette, FIRST_PALETTE)), key=misfit)
        sheet = self._within(sheet.recoloured([CLEAR], palette[:1]), palette)
        if sheet.colours - set(palette):
            sheet.tiles(palette)  # refuses it, in the colours that it has
        self.sheets[name] = sheet.recoloured(palette, self.palette)
        return self.sheets[name]

    def _within(self, sheet: Area, palette: Palette) -> Area:
        """A near miss becomes the colour that it is like, unless a shape would vanish in that."""
        for stray in sorted(sheet.colours - set(palette)):
            like = min(palette, key=lambda code: unlikeness(sheet.drawn[stray], code))
            if unlikeness(sheet.drawn[stray], like) <= NEAR and not sheet.touches(stray, like):
                if like in sheet.colours:
                    self.notices.append(f"{sheet.path}: {sheet.names([stray])} is drawn as {sheet.names([like])} is.")
                sheet = replace(sheet.recoloured([stray], [like]), drawn={like: sheet.drawn[stray], **sheet.drawn})
        return sheet

    def _picture(self, name: str, width: int, height: int, part: tuple[int, int] | None = None) -> Area:
        self.sheets[name] = self._following_swatches(name, width, height, part)
        return self.sheets[name]

    def _following_swatches(self, name: str, width: int, height: int, part: tuple[int, int] | None) -> Area:
        """Ours follow the swatches, and so does a mod's that is drawn over ours or that fits only if it does."""
        if f"chr/{name}.png" not in self._inputs.modded:
            return self._load(name, width, height, self._own_palette[0]).recoloured(self._own_palette, self.palette)
        likeliest = self._own_palette if self._is_drawn_over_ours(name, width, height) else self.palette
        for palette in dict.fromkeys((likeliest, self.palette, self._own_palette, FIRST_PALETTE)):
            picture = self._load(name, width, height, palette[0]).recoloured(palette, self.palette)
            with suppress(DurakError):
                for area in picture.cells(*(part or (width, height))):
                    fit_palettes(list(area.cells(BLOCK, BLOCK)), self.palette)
                return picture
        return self._load(name, width, height, self.palette[0])

    def _is_drawn_over_ours(self, name: str, width: int, height: int) -> bool:
        """Whether most of its pixels in the colours that the swatches gave up lie where ours has them."""
        path, old = self._inputs.own.get(f"chr/{name}.png"), set(self._own_palette) - set(self.palette)
        if not path or not old:
            return False
        ours, theirs = Area.load(path, width, height), self._load(name, width, height, CLEAR)
        pairs = zip(ours.pixels.tobytes(), theirs.pixels.tobytes(), strict=True)
        kept = [our == their for our, their in pairs if their in old]
        return 2 * sum(kept) > len(kept)

    def _load(self, name: str, width: int, height: int, clear: int) -> Area:
        self.sheets[name] = Area.load(self._inputs[f"chr/{name}.png"], width, height, clear, self._inputs.is_coarse)
        return self.sheets[name]

    def _sprites(self, name: str, cells: int) -> list[Area]:
        sheet = self._load(name, BLOCK * cells, BLOCK, CLEAR)
        if CLEAR not in sheet.colours:
            ground = max(sheet.colours, key=sheet.pixels.tobytes().count)
            if ground in self.palette:
                raise DurakError(
                    f"{sheet.path}: has no transparent pixel, and {sheet.names([ground])} could be ground or drawing. "
                    "Save it with its transparency, or on a ground of a colour that nothing else has, such as #ff00ff."
                )
            self.notices.append(
                f"{sheet.path}: has no transparent pixel, so {sheet.names([ground])} is taken for that."
            )
            sheet = self.sheets[name] = sheet.recoloured([ground], [CLEAR])
        return list(sheet.cells(BLOCK, BLOCK))

    def _ranks(self, kind: str, language: str, size: int) -> list[tuple[int, Area]]:
        """The court cards and aces, each with the corner that a language draws in its own letters."""
        name = f"{kind}-{language}"
        if f"chr/{name}.png" not in self._inputs:
            return self._ranks(kind, "ru", size) if language == "uk" else []  # both write В, Д, К and Т
        sheet = self._sheet(name, 4 * size, 2 * size)
        corners = list(sheet.cells(size, size))
        return [(card, corners[card // 4 - JACK + 4 * (card % 4 in (1, 2))]) for card in range(JACK * 4, RED_JOKER)]

    def _glyphs(self) -> dict[str, Tile]:
        """A glyph that a mod has drawn over is still there, in case a line that the mod leaves out needs it."""
        own, palette = self._inputs.own, self._own_palette
        glyphs: dict[str, Tile] = {}
        modded: dict[str, Tile] = {}
        for name, rows in FONTS.items():
            size, names = (FONT_COLUMNS * TILE, rows * TILE), f"chr/{name}.txt"
            glyphs |= _named(Area.load(own[f"chr/{name}.png"], *size, palette[0]).tiles(palette), own[names])
            drawn = _named(self._sheet(name, *size).tiles(self.palette), self._inputs[names])
            if {names, f"chr/{name}.png"} & self._inputs.modded.keys():
                # What a mod draws in font.png wins, even over its copy of our letters.
                modded = drawn | modded
        glyphs |= modded | {" ": BLANK}
        return glyphs | {sign: glyphs[like] for sign, like in NEAREST_SIGNS.items() if sign not in glyphs}


def _named(tiles: list[Tile], path: Path) -> dict[str, Tile]:
    glyphs: dict[str, Tile] = {}
    rows = len(tiles) // FONT_COLUMNS
    for row, line in enumerate(unicodedata.normalize("NFC", read_text(path)).rstrip().splitlines()):
        if len(line.rstrip()) > FONT_COLUMNS or row >= rows:
            raise DurakError(f"{path}, line {row + 1}: its sheet has {rows} rows of {FONT_COLUMNS} glyphs.")
        glyphs |= dict(zip(line.rstrip(), tiles[row * FONT_COLUMNS :], strict=False))
    return glyphs


def _table_palette(swatches: Area) -> Palette:
    palette: list[int] = []
    for swatch in swatches.cells(TILE, TILE):
        if len(swatch.colours) > 1 or swatch.colours <= set(palette):
            swatch.refuse(f"has {swatch.names(swatch.colours)}. Fill each swatch with 1 colour of its own.")
        palette += swatch.colours
    return tuple(palette)


def _felt(swatch: Area) -> int:
    if len(swatch.colours) > 1:
        swatch.refuse(f"has {swatch.names(swatch.colours)}. Fill each swatch with 1 colour.")
    return min(swatch.colours)


def _deck(sheet: Area) -> list[Area]:
    """A row a suit and a column a rank; the last column has the jokers and the back."""
    cells = list(sheet.cells(sheet.pixels.width // RANKS, sheet.pixels.height // 4))
    return [cells[card % 4 * RANKS + card // 4] for card in range(CARD_BACK + 1)]
