"""The coach: a player's worst moves, each judged from the view that the player had."""

from collections.abc import Collection
from typing import Final, NamedTuple

from durak_nes.ai.ending import DRAW, WIN, numbered_move, set_up
from durak_nes.ai.levels import ranking
from durak_nes.ai.network import UNITS, Network
from durak_nes.ai.search import NO, SOLVED_SLOTS, YES, Search, begin, is_searched, reaches
from durak_nes.game.cards import Move, Seat
from durak_nes.game.records import Record
from durak_nes.game.view import View

MOST_MARKS: Final = 4
# A mark's verdict: the network prefers another move, or the search proves that another move draws, or that it wins.
VERDICTS: Final = ("doubt", "draw", "win")
# A mark's severity is a byte. For a doubt, it is the gap between two scores divided by this. Proofs get higher values.
GAP_STEP: Final = 16
LEAST_SEVERITY, MOST_DOUBT = 40, 253
# The ticks for a proof about the move that was made, and for one about each other move
PLAYED_TICKS, OTHER_TICKS = 0x6000, 0x2000


class Mark(NamedTuple):
    # Counted from 0
    move_number: int
    better: Move
    severity: int

    @property
    def verdict(self) -> str:
        return VERDICTS[max(self.severity - MOST_DOUBT, 0)]


def review(record: Record, seats: Collection[Seat], network: Network) -> list[Mark]:
    """Gives the worst moves of these seats, in the order in which they were played."""
    game, marks = record.dealt(), []
    for number, move in enumerate(record.moves):
        if game.seat in seats and len(game.legal) > 1 and (fault := judge(game.view(), move, network)):
            marks.append(Mark(number, *fault))
        game.play(move)
    return sorted(sorted(marks, key=lambda mark: -mark.severity)[:MOST_MARKS])


def judge(view: View, played: Move, network: Network) -> tuple[int, int] | None:
    """Gives a better move and the severity, or None. Where both hands are known, only a proof makes a mark."""
    scores = ranking(network, view)
    if is_searched(view):
        return _disprove(view, played, [move for move in scores if move != played])
    if (view.seats_left == 2 and view.talon <= 1) or played not in scores:
        return None
    best = next(iter(scores))
    # Older tables have twice the units, and their scores are twice as large.
    step = GAP_STEP * network.moves.units // UNITS
    severity = min((scores[best] - scores[played]) // step, MOST_DOUBT)
    return (best, severity) if severity >= LEAST_SEVERITY else None


def _disprove(view: View, played: Move, others: list[Move]) -> tuple[Move, int] | None:
    """A line that is too deep counts in favour of the move that was made, and against the others."""
    for goal in (WIN, DRAW):
        if prove(view, played, goal, YES, PLAYED_TICKS)[0] != NO:
            return None
        for move in others:
            if prove(view, move, goal, NO, OTHER_TICKS)[0] == YES:
                return move, MOST_DOUBT + goal
    return None


def prove(view: View, move: Move, goal: int, doubt: int, ticks: int) -> tuple[int, int]:
    """A search of one move alone. Gives its answer, and the ticks that it spent."""
    search, solved = Search(), [0] * SOLVED_SLOTS
    begin(search, solved, ticks, 0)
    search.goal, search.doubt, now = goal, doubt, set_up(search, view)
    return reaches(search, solved, now, numbered_move(search, move), 0), ticks - search.ticks_left
