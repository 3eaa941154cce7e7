"""The kinds of seat at the cartridge's own tables, and what each may do."""

from typing import Final, NamedTuple

from durak_nes.ai.levels import LEVELS

# The optional requests that a dealer may allow the table to make
RIGHTS: Final = ("hint", "log", "skip", "again", "review", "memory")


class Kind(NamedTuple):
    # A bit for each pad that controls the seat. A computer's seat has none.
    pads: int = 0
    # A computer's level. A game against it is counted under this level in the player's record.
    level: str | None = None
    rights: tuple[str, ...] = ()
    open_in_training: bool = False


# A save holds a kind as its index here.
KINDS: Final = {
    "pad_1": Kind(pads=0b01, rights=("hint", "log", "memory")),
    "pad_2": Kind(pads=0b10, rights=("hint", "log", "memory")),
    **{level: Kind(level=level, open_in_training=True) for level in LEVELS},
}


def kind_code(name: str) -> int:
    return list(KINDS).index(name)


def rights_bits(rights: tuple[str, ...]) -> int:
    return sum(1 << RIGHTS.index(right) for right in set(rights))
