"""How long a decision may take on the 6502, from facts that every seat knows.

The cartridge always lets that long go by, so the wait tells nothing of the hand. The exact ending, where nothing is
hidden, takes its own time, within the budget of search.py.
"""

from typing import Final, NamedTuple

from durak_nes.ai.hard import MOST_RANKED
from durak_nes.ai.rungs import RUNG_NAMES, RUNGS
from durak_nes.game.cards import CARDS
from durak_nes.game.rules import DEFEND, LEAD
from durak_nes.game.view import View

UNIT_CYCLES: Final = 1024


class Bound(NamedTuple):
    """A level's longest thought, in UNIT_CYCLES: a fixed part, and a part for each card and each move to score."""

    fixed: int
    per_card: int
    per_other: int
    per_move: int
    most_scored: int = CARDS


BY_WEIGHTS, BY_NETWORK = Bound(17, 1, 1, 5), Bound(80, 3, 3, 23, MOST_RANKED)
# A middle rung uses the network and then its weights. In a circling game it scores every move, by its weights alone.
BY_BOTH: Final = Bound(99, 4, 4, 28, MOST_RANKED)


def bound_of(player: str) -> Bound:
    """For one of the cartridge's PLAYERS."""
    margin = RUNGS[RUNG_NAMES.index(player)].margin if player in RUNG_NAMES else 0 if player == "hard" else None
    return BY_WEIGHTS if margin is None else BY_BOTH if margin else BY_NETWORK


def most_moves(view: View) -> int:
    """The most moves with a card that this seat could have, whatever its hand. A pass or a take isn't counted."""
    held = view.counts[view.seat]
    if view.phase == LEAD:
        return held
    if view.phase == DEFEND:
        # Three cards may transfer, and two be shown.
        return held + (view.rules.transfer != "off") * 5
    # Each card on the table lets in three more of its rank, and there are two jokers.
    return min(held, 3 * (len(view.attacks) + len(view.covers)) + 2)


def thinking_units(view: View, player: str) -> int:
    """How long the table waits. `per_other` counts the table's cards and those of the largest other hand."""
    bound, counts = bound_of(player), list(view.counts)
    held = counts.pop(view.seat)
    others = max(counts) + len(view.attacks) + len(view.covers)
    moves = min(most_moves(view), bound.most_scored)
    return bound.fixed + bound.per_card * held + bound.per_other * others + bound.per_move * moves
