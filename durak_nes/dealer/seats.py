"""The kinds of seat at the cartridge's own tables, and what each may do."""

from typing import Final, NamedTuple

from durak_nes.ai.levels import LEVELS
from durak_nes.ai.rungs import RUNG_NAMES

# The optional requests that a dealer may allow the table to make
RIGHTS: Final = ("hint", "log", "skip", "again", "review", "memory", "break_off")


class Kind(NamedTuple):
    # A bit for each pad that controls the seat. A computer's seat has none.
    pads: int = 0
    # One of the cartridge's PLAYERS. "normal" plays in the style of the seat's character.
    player: str | None = None
    # A game against the computer is counted under this level in the player's record.
    level: str | None = None
    rights: tuple[str, ...] = ()


_NEAREST_LEVELS: Final = ["easy"] * 2 + ["normal"] * 4 + ["hard"] * 4
# A save holds a kind as its index here.
KINDS: Final = {
    "pad_1": Kind(pads=0b01, rights=("hint", "log", "memory")),
    "pad_2": Kind(pads=0b10, rights=("hint", "log", "memory")),
    **{level: Kind(player=level, level=level) for level in LEVELS},
    **{rung: Kind(player=rung, level=level) for rung, level in zip(RUNG_NAMES, _NEAREST_LEVELS, strict=True)},
}
# The kinds that the menus offer for a seat
OFFERED_KINDS: Final = tuple(name for name in KINDS if name not in RUNG_NAMES)


def kind_code(name: str) -> int:
    return list(KINDS).index(name)


def rights_bits(rights: tuple[str, ...]) -> int:
    return sum(1 << RIGHTS.index(right) for right in set(rights))
