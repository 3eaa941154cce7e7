"""Every sheet in chr/: its size, and how its colours are read. docs/modding.md says the same for artists."""

from typing import Final, Literal, NamedTuple

from durak_nes.ai.weights import CHARACTERS
from durak_nes.game.cards import RANKS
from durak_nes.journey.legs import HOURS
from durak_nes.journey.prizes import PRIZES

MOODS: Final = ("calm", "glad", "sour", "thinking")
CARD_COLUMNS, CARD_ROWS = 3, 5
BANNERS: Final = ("map", "arrival", "trophies", "ladder", "jukebox")
# The different tiles that a 256x112 picture may have, and that an ending may have if it is to show the other players
BANNER_TILES, TILES_WITH_GUESTS = 244, 140
PRIZE_BACKS: Final = len(PRIZES["back"]) - 1


class SheetForm(NamedTuple):
    # A "table" sheet may use only the table's four colours. A "picture" may use any, and so may a "cut_out", which also
    # keeps its transparency. "swatches" are never recoloured.
    kind: Literal["table", "picture", "cut_out", "swatches"]
    width: int
    height: int
    # The size of each picture, if the sheet holds several that have palettes of their own
    part: tuple[int, int] | None = None


_BANNER: Final = SheetForm("picture", 256, 112)
_FACES: Final = SheetForm("picture", 32 * len(MOODS), 32)
# A name that ends in a dash is followed by a language, a character or a leg.
_FORMS: Final = {
    "colours": SheetForm("swatches", 32, 8),
    "felts": SheetForm("swatches", 24, 8),
    "ui": SheetForm("table", 128, 16),
    "table": SheetForm("table", 128, 16),
    "backs": SheetForm("table", 96, 16),
    "prize-backs": SheetForm("table", 120, 40 * PRIZE_BACKS),
    "font": SheetForm("table", 128, 80),
    "letters": SheetForm("table", 128, 128),
    "more-letters": SheetForm("table", 128, 96),
    "buttons": SheetForm("table", 80, 8),
    "cards": SheetForm("table", RANKS * CARD_COLUMNS * 8, 4 * CARD_ROWS * 8),
    "ranks-": SheetForm("table", 32, 16),
    "big-ranks-": SheetForm("table", 64, 32),
    "big-cards": SheetForm("picture", RANKS * 64, 4 * 96, (64, 96)),
    "room": SheetForm("picture", 256, 48),
    "land": SheetForm("picture", 32 * len(HOURS), 32),
    "portraits": _FACES._replace(height=32 * len(CHARACTERS)),
    **dict.fromkeys(("portrait-", "conductor"), _FACES),
    **dict.fromkeys(("title-", "ending-", "station-", *BANNERS), _BANNER),
    "compartment": SheetForm("cut_out", 256, 48),
    "train-wall": SheetForm("cut_out", 256, 112),
    **dict.fromkeys(("sprites", "icons"), SheetForm("cut_out", 256, 16)),
    **dict.fromkeys(("marks", "signs"), SheetForm("cut_out", 128, 16)),
}


def form_of(name: str) -> SheetForm:
    """The form of the sheet with this name, which is given without its folder or its .png."""
    return next(
        form for known, form in _FORMS.items() if known == name or (known[-1] == "-" and name.startswith(known))
    )
