"""The sheets, cut into the cards, faces and pictures that the cartridge draws."""

from dataclasses import replace

import numpy as np
from PIL import Image

from durak_nes.ai.weights import CHARACTERS
from durak_nes.game.cards import CARDS, RANKS, RED_JOKER
from durak_nes.generate.art.colours import CLEAR
from durak_nes.generate.art.glyphs import read_glyphs
from durak_nes.generate.art.logo import with_title
from durak_nes.generate.art.reading import SheetReader
from durak_nes.generate.art.sepia import in_sepia, needs_sepia
from durak_nes.generate.art.sheet_list import BANNERS, MOODS
from durak_nes.generate.art.sheets import BLOCK, TILE, Area
from durak_nes.generate.inputs import Inputs
from durak_nes.journey.legs import CAST

# The sprite sheet's 16x16 cells, from the left
CELLS = (
    *("hand", "sword", "shield", "turn", "arrow", "take", "pass", "bulb", "pointer", "divider"),
    *("clubs", "diamonds", "hearts", "spades", "snow", "confetti"),
)
# The cells of two more sheets. A new cell goes in signs.png, which has room, and which no released mod has replaced.
_MORE_CELLS = {
    "marks": ("pass_bout", "medal", "crown", "flag", "epaulette", "train", "star"),
    "signs": ("finger", "cross", "life", "aim"),
}
MARKS = tuple(name for names in _MORE_CELLS.values() for name in names)
ICONS = ("play", "ladder", "learn", "more", "lessons", "puzzles", "options", "record", "trophies", "jukebox")
ALL_CELLS = (*CELLS, *MARKS, *ICONS)
CARD_BACK = CARDS
JACK = 9
# A mod's ending is still set in the cabin if this much of its wall is ours.
_STILL_THE_CABIN = 0.9


class Artwork:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs, self._reader = inputs, SheetReader(inputs)
        self.palette, self.sheets, self.notices = self._reader.palette, self._reader.sheets, self._reader.notices
        read = self._reader.read
        self.ui, self.table, self.backs, self.room = map(read, ("ui", "table", "backs", "room"))
        self.portraits = self._portraits()
        self.endings = [read(f"ending-{name}") for name in (*CAST, "draw")]
        self.conductor, self.compartment, self.land = map(read, ("conductor", "compartment", "land"))
        self.banners = {name: read(name) for name in BANNERS}
        self.prize_backs = list(read("prize-backs").cells(120, 40))
        self.felts = [_felt(swatch) for swatch in read("felts").cells(TILE, TILE)]
        self.sprites = self._reader.sprites("sprites")
        self.marks = [cell for name, cells in _MORE_CELLS.items() for cell in self._reader.sprites(name)[: len(cells)]]
        self.icons = self._reader.sprites("icons")[: len(ICONS)]
        self.train_wall = read("train-wall")
        self._has_photos = needs_sepia(self.portraits, self.room, self.palette)
        self.room, self.train_wall = map(self._to_match_photos, (self.room, self.train_wall))
        self.portraits = [*map(self._to_match_photos, self.portraits)]
        self.endings = [self._to_match_photos(sheet) if self.is_ours(sheet) else sheet for sheet in self.endings]
        self.glyphs = read_glyphs(self._reader)
        self._cards = _deck(read("cards"))
        self._big_cards = _deck(read("big-cards"))[:CARDS]

    def is_ours(self, sheet: Area) -> bool:
        return sheet.path not in self._inputs.changed.values()

    def title(self, language: str) -> Area:
        """A mod's `title` is lettered over our scene, unless the mod has a picture of its own for this language."""
        sheet = self._reader.read(f"title-{language if f'chr/title-{language}.png' in self._inputs else 'en'}")
        if not (words := self._inputs.settings.title) or not self.is_ours(sheet):
            return sheet
        if lacking := sorted({*words.upper()} - self.glyphs.keys()):
            self.notices.append(f"the title screen keeps our logo, because the font lacks {' '.join(lacking)}.")
            return sheet
        self.sheets[sheet.path.stem] = lettered = with_title(sheet, words, self.glyphs, self.palette)
        return lettered

    def station(self, leg: str) -> Area | None:
        return self._reader.read(f"station-{leg}") if f"chr/station-{leg}.png" in self._inputs else None

    def on_the_train(self, ending: Area) -> Area:
        """The ending with the train's wall laid over the cabin's. One with a setting of its own is left as it is."""
        wall = self.train_wall.pixels
        stock = Area.load(self._inputs.own[f"chr/{ending.path.name.lower()}"], *wall.size, self.palette[0])
        cabin = self._to_match_photos(stock).pixels
        covered = np.asarray(wall) != CLEAR
        if (np.asarray(cabin) == np.asarray(ending.pixels))[covered].sum() < _STILL_THE_CABIN * covered.sum():
            return ending
        return replace(ending, pixels=Image.composite(ending.pixels, wall, wall.point(lambda at: 255 * (at == CLEAR))))

    def unchanged_cards(self) -> list[int]:
        own = _deck(
            Area.load(self._inputs.own["chr/cards.png"], *self.sheets["cards"].pixels.size, self._reader.own_palette[0])
        )
        return [
            card
            for card in range(CARDS)
            if own[card].tiles(self._reader.own_palette) == self._cards[card].tiles(self.palette)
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

    def _to_match_photos(self, sheet: Area) -> Area:
        _, felt, _, red = self.palette
        return in_sepia(sheet, red, felt) if self._has_photos else sheet

    def _portraits(self) -> list[Area]:
        """Each character's row of faces. A portrait-NAME.png replaces that character's row of portraits.png."""
        size = 32 * len(MOODS), 32
        rows = list(self._reader.read("portraits").cells(*size))
        for row, name in enumerate(CHARACTERS):
            if f"chr/portrait-{name}.png" in self._inputs:
                rows[row] = self._reader.read(f"portrait-{name}")
                self.sheets["portraits"] = self.sheets["portraits"].with_patch(rows[row].pixels, 0, size[1] * row)
        return [replace(row, what=f"{name.capitalize()}'s row") for name, row in zip(CHARACTERS, rows, strict=True)]

    def _ranks(self, kind: str, language: str, size: int) -> list[tuple[int, Area]]:
        """Pairs each court card and ace with this language's picture of its rank. Empty if the language has none."""
        name = f"{kind}-{language}"
        if f"chr/{name}.png" not in self._inputs:
            return self._ranks(kind, "ru", size) if language == "uk" else []  # both write В, Д, К and Т
        sheet = self._reader.read(name)
        corners = list(sheet.cells(size, size))
        return [(card, corners[card // 4 - JACK + 4 * (card % 4 in (1, 2))]) for card in range(JACK * 4, RED_JOKER)]


def _felt(swatch: Area) -> int:
    if len(swatch.colours) > 1:
        swatch.refuse(f"has {swatch.names(swatch.colours)}. Fill each swatch with 1 colour.")
    return min(swatch.colours)


def _deck(sheet: Area) -> list[Area]:
    """Cuts a sheet into cards. Each row is a suit and each column a rank; the last column has the jokers and back."""
    cells = list(sheet.cells(sheet.pixels.width // RANKS, sheet.pixels.height // 4))
    return [cells[card % 4 * RANKS + card // 4] for card in range(CARD_BACK + 1)]
