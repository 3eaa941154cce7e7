"""The hint. It gives the obvious move, unless another is better for a reason that can be named."""

from typing import Final, NamedTuple

from durak_nes.ai.ending import DRAW, WIN
from durak_nes.ai.levels import Hard, ranking
from durak_nes.ai.network import UNITS, Network
from durak_nes.ai.search import MOST_IDLE, NO, YES, is_searched
from durak_nes.ai.thrift import thrifty_move
from durak_nes.coach.proofs import prove
from durak_nes.coach.reasons import Reason, reason_for
from durak_nes.coach.situation import LATEST_TALON
from durak_nes.game.cards import PASS, TAKE, Move
from durak_nes.game.chance import Stream
from durak_nes.game.view import View

# A move that scores less than this much below the best is as good as it: early in the game, and late.
AS_GOOD_EARLY, AS_GOOD_LATE = 256, 96
# For each of a hint's own proofs
HINT_TICKS: Final = 0x0800
MOST_GAP: Final = 0xFFFF


class Hint(NamedTuple):
    move: Move
    reason: Reason
    # The move that the reason sets it against, if there is another
    other: Move | None


def gaps_of(network: Network, view: View) -> dict[Move, int]:
    """Hard's moves, best first, each with how far it scores below the best."""
    scores = ranking(network, view)
    best = next(iter(scores.values()))
    # Older tables have twice the units, and their scores are twice as large.
    return {move: min((best - score) * UNITS // network.moves.units, MOST_GAP) for move, score in scores.items()}


def advised_move(view: View, gaps: dict[Move, int]) -> Move:
    """The advice, outside an ending."""
    best, obvious = next(iter(gaps)), thrifty_move(view)
    as_good = AS_GOOD_LATE if view.talon <= LATEST_TALON else AS_GOOD_EARLY
    is_better = gaps.get(obvious, MOST_GAP) >= as_good and reason_for(view, best, obvious, False)
    return best if is_better else obvious


def hint_for(view: View, network: Network) -> Hint:
    if len(view.legal) == 1:
        move = view.legal[0]
        return Hint(move, Reason({TAKE: "no_cover", PASS: "no_card"}.get(move, "last_card")), None)
    gaps, obvious, general = gaps_of(network, view), thrifty_move(view), "likely"
    if is_searched(view) or view.idle >= MOST_IDLE:
        # How far the players' stream has got depends on the hidden hands, so a hint has a stream of its own.
        move = Hard(network).choose(view, Stream(len(view.history)))
        if is_searched(view) and move != obvious:
            move, general = _in_ending(view, move, obvious)
    else:
        move = advised_move(view, gaps)
    if move != obvious:
        return Hint(move, reason_for(view, move, obvious, is_searched(view)) or Reason(general), obvious)
    # The obvious move is set against the best of the others that it can be told from.
    others = [other for other in gaps if other != move]
    reasons = ((reason_for(view, move, other, False), other) for other in others)
    return next((Hint(move, reason, other) for reason, other in reasons if reason), Hint(move, Reason("as_good"), None))


def _in_ending(view: View, hards: Move, obvious: Move) -> tuple[Move, str]:
    """The obvious move, if it is proved to do as well as Hard's. Also gives the general reason for Hard's."""
    for goal, proved in ((WIN, "sure_win"), (DRAW, "sure_draw")):
        if prove(view, obvious, goal, NO, HINT_TICKS)[0] == YES:
            break
        if (answer := prove(view, hards, goal, NO, HINT_TICKS)[0]) != NO:
            return hards, proved if answer == YES else "likely"
    return obvious, "as_good"
