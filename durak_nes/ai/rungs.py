"""The ladder's ten opponents, and how the ones between Normal and Hard choose a move.

Such a rung plays in its character's style, among the moves that Hard's network finds nearly as good as the best. So it
misses small advantages, but never makes a silly move. It also forgets cards, and sees only the shorter endings.
"""

from collections.abc import MutableSequence
from typing import Final, NamedTuple

from durak_nes.ai.ending import cards_in_play
from durak_nes.ai.hard import Desk, rank_moves, searched_move
from durak_nes.ai.network import WeightTable
from durak_nes.ai.scoring import Values, weighted_move
from durak_nes.ai.search import MOST_CARDS, MOST_IDLE, is_searched
from durak_nes.ai.weights import Profile, Weights
from durak_nes.game.cards import JOKERS, CardSet, Move
from durak_nes.game.chance import Stream
from durak_nes.game.view import View


class Rung(NamedTuple):
    character: str
    # The profile whose weights give its style
    style: str
    # What the rung sets its style's weights `chance.noise` and `mind.memory` to, unless None
    noise: int | None = None
    memory: int | None = None
    # How far below the network's best score a move may be, and still be played. With None, no network is used.
    margin: int | None = None
    # It searches an ending that has up to this many cards.
    foresight: int = 0

    def profile(self, weights: Weights) -> Profile:
        changes = {"chance.noise": self.noise, "mind.memory": self.memory}
        return {**weights.profile(self.style), **{name: value for name, value in changes.items() if value is not None}}


# From the bottom up. The first is Easy, and the last is Hard. docs/figures.md shows how evenly they are spaced.
RUNGS: Final = (
    Rung("boris", "easy"),
    Rung("oleg", "oleg", noise=18, memory=0),
    Rung("vera", "vera", noise=18, memory=0),
    Rung("masha", "masha", noise=14),
    Rung("oleg", "oleg", margin=1150, foresight=6),
    Rung("boris", "boris", margin=1090, foresight=8),
    Rung("nina", "nina", margin=990, foresight=10),
    Rung("vera", "vera", margin=690, foresight=12),
    Rung("masha", "masha", margin=440, foresight=14),
    Rung("conductor", "normal", margin=0, foresight=MOST_CARDS),
)
RUNG_NAMES: Final = tuple(f"rung:{number}" for number in range(1, len(RUNGS) + 1))


def rungs_move(
    w: Values,
    margin: int,
    foresight: int,
    table: WeightTable,
    desk: Desk,
    best: MutableSequence[Move],
    view: View,
    stream: Stream,
) -> Move:
    """There must be more than one legal move. `best` is room for a list of moves."""
    if view.idle >= MOST_IDLE:  # only a style's noise is sure to break a circle
        return weighted_move(w, best, view, view.legal, stream)
    recalled = _recalled(view, best)
    length = near = rank_moves(table, desk, recalled)
    while desk.scores[0] - desk.scores[near - 1] > margin:
        near -= 1
    move = weighted_move(w, best[len(view.known) :], recalled, desk.ranked[:near], stream)
    if not is_searched(view) or cards_in_play(view) > foresight:
        return move
    # The search keeps to its first move unless that is worse than another.
    for place in range(1, near):
        if desk.ranked[place] == move:
            desk.ranked[place], desk.ranked[0] = desk.ranked[0], move
    return searched_move(desk, view, length)


def _recalled(view: View, room: MutableSequence[CardSet]) -> View:
    """The view of someone who remembers the trumps and jokers that the others have picked up, but no plain cards."""
    for seat in range(len(view.known)):
        room[seat] = view.known[seat] & (view.trumps | JOKERS)
    # Numba has no _replace.
    return View(*view[:6], room[: len(view.known)], *view[7:])  # type: ignore[arg-type]
