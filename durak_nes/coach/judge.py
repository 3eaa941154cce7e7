"""The coach's verdict on one move, from the view that its player had."""

from typing import Final, NamedTuple

from durak_nes.ai.chances import chance_of_move
from durak_nes.ai.ending import DRAW, WIN
from durak_nes.ai.network import Network
from durak_nes.ai.search import MOST_IDLE, NO, YES, is_searched
from durak_nes.ai.thrift import thrifty_move
from durak_nes.coach.hints import AS_GOOD_EARLY, AS_GOOD_LATE, advised_move, gaps_of
from durak_nes.coach.playouts import find_better, has_one_guess
from durak_nes.coach.proofs import prove
from durak_nes.coach.reasons import Reason, reason_for
from durak_nes.coach.situation import LATEST_TALON
from durak_nes.game.cards import Move
from durak_nes.game.view import View

# What a verdict rests on: the network and its playouts, or a proof that the better move draws, or that it wins
GROUNDS: Final = ("doubt", "draw", "win")
# Points are hundredths of the chance of escaping. In an even game, each is worth this much of the network's score.
SCORE_A_POINT: Final = 112
# The network's opinion is trusted up to this gap.
WIDEST_GAP: Final = 2047
LEAST_POINTS: Final = 6
# Late in the game, this many other moves are played out. If the hidden cards are known, a playout is so cheap and so
# sure that it is worth making for a move that scores up to LONG_SHOT below the played one.
CHALLENGERS, LONG_SHOT = 2, 400
# A move that scores this much better needs a lead of only one guess.
WIDE_GAP: Final = 512
# For each lead, about what Master finds that it is worth
POINTS_OF_LEADS: Final = (0, 14, 20, 35, 45, 65, 90)
# For a proof about the move that was made, and for one about any other move
PLAYED_TICKS, OTHER_TICKS = 0x6000, 0x2000


class Verdict(NamedTuple):
    """A mistake, if `worse` is the move that was played. If `better` is, a fine move, with `worse` the obvious one."""

    better: Move
    worse: Move
    points: int
    ground: str = "doubt"

    def reason(self, view: View) -> Reason:
        is_proved = self.ground != "doubt"
        general = Reason(f"sure_{self.ground}" if is_proved else "likely")
        return reason_for(view, self.better, self.worse, is_proved) or general


class Judgement(NamedTuple):
    # The chance of escaping after the move, in hundredths
    chance: int
    verdict: Verdict | None = None


def judge(view: View, played: Move, network: Network) -> Judgement:
    """There must be more than one legal move. A verdict of fewer than LEAST_POINTS is too slight to be marked."""
    # Older tables have no chances of their own.
    chances = network.chances or Network.load().chances
    assert chances
    chance, gaps = chance_of_move(chances, view, played), gaps_of(network, view)
    hundredths = chance * 100 >> 8
    if is_searched(view):
        return _judge_ending(view, played, list(gaps), hundredths)
    if view.idle >= MOST_IDLE or played not in gaps:
        return Judgement(hundredths)
    if view.talon <= LATEST_TALON:
        return Judgement(hundredths, _by_playouts(view, played, gaps, network))
    return Judgement(hundredths, _by_scores(view, played, gaps, chance))


def _by_scores(view: View, played: Move, gaps: dict[Move, int], chance: int) -> Verdict | None:
    better = advised_move(view, gaps)
    worse = thrifty_move(view) if better == played else played
    if not {better, worse} <= gaps.keys():
        return None
    gap = min(gaps[worse] - gaps[better], WIDEST_GAP)
    if gap < AS_GOOD_EARLY or not reason_for(view, better, worse, False):
        return None
    # A move matters most in an even game, and not at all in one that is already won or lost.
    evenness = chance * (255 - chance) >> 6
    points = (gap >> 3) * evenness // (32 * SCORE_A_POINT)
    return Verdict(better, worse, points) if points else None


def _by_playouts(view: View, played: Move, gaps: dict[Move, int], network: Network) -> Verdict | None:
    """The less the network thinks of a move, the larger a lead it needs in the playouts."""
    least_gap = -LONG_SHOT if has_one_guess(view) else 0
    ahead = {move: gaps[played] - gaps[move] for move in [move for move in gaps if move != played][:CHALLENGERS]}
    needed = {move: 1 + (gap < WIDE_GAP) + (gap < AS_GOOD_LATE) for move, gap in ahead.items() if gap >= least_gap}
    found = find_better(view, played, needed, network)
    return found and Verdict(found[0], played, POINTS_OF_LEADS[found[1]])


def _judge_ending(view: View, played: Move, ranked: list[Move], guessed_chance: int) -> Judgement:
    """Only a proof makes a verdict. A line that is too deep counts against whichever would make one."""
    escapes, obvious = prove(view, played, DRAW, YES, PLAYED_TICKS)[0], thrifty_move(view)
    if escapes == YES:
        is_fine = played != obvious and prove(view, obvious, DRAW, YES, OTHER_TICKS)[0] == NO
        return Judgement(100, _proved(view, [played], obvious) if is_fine else None)
    if escapes == NO:
        return Judgement(0, _proved(view, [move for move in ranked if move != played], played))
    return Judgement(guessed_chance)


def _proved(view: View, moves: list[Move], worse: Move) -> Verdict | None:
    """The first of the moves that is proved to win, or else to draw."""
    for goal in (WIN, DRAW):
        for move in moves:
            if prove(view, move, goal, NO, OTHER_TICKS)[0] == YES:
                return Verdict(move, worse, 100, GROUNDS[goal])
    return None
