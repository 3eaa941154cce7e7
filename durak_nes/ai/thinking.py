"""How long a decision may take on the 6502, from facts that every seat knows.

The cartridge always lets that long go by, so the wait tells nothing of the hand. Only the exact ending has no bound.
"""

from typing import Final, NamedTuple

from durak_nes.game.rules import DEFEND, LEAD
from durak_nes.game.view import View

UNIT_CYCLES: Final = 1024


class Bound(NamedTuple):
    """In units: a fixed part, and parts for each card in the hand, and each move that there could be."""

    fixed: int
    per_card: int
    per_move: int


BOUNDS: Final = {"easy": Bound(12, 0, 5), "normal": Bound(12, 0, 5), "hard": Bound(66, 3, 19)}


def most_moves(view: View) -> int:
    held = view.counts[view.seat]
    if view.phase == LEAD:
        return held
    if view.phase == DEFEND:
        # Three cards may transfer, and two be shown.
        return held + 1 + (view.rules.transfer != "off") * 5
    # Each card on the table lets in three more of its rank, and there are two jokers.
    return min(held, 3 * (len(view.attacks) + len(view.covers)) + 2) + 1


def thinking_units(view: View, level: str) -> int:
    """Each card of the largest hand counts one more, for what is known of it."""
    fixed, per_card, per_move = BOUNDS[level]
    return fixed + per_card * view.counts[view.seat] + per_move * most_moves(view) + max(view.counts)
