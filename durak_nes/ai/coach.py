"""The coach: a player's worst moves, each judged from the view that the player had."""

from collections.abc import Collection
from contextlib import suppress
from typing import Final, NamedTuple

from durak_nes.ai.ending import DRAW, WIN, Ending, OutOfTimeError, is_ending
from durak_nes.ai.network import Network
from durak_nes.game.cards import Move, Seat
from durak_nes.game.records import Record
from durak_nes.game.view import View

MOST_MARKS: Final = 4
# The network prefers another move; or the search proves that one kept a draw, or a win.
VERDICTS: Final = ("doubt", "draw", "win")
# A severity is a byte. The network's is its scores' gap in these steps, and the search's are above them all.
GAP_STEP: Final = 32
LEAST_SEVERITY, MOST_DOUBT = 40, 253
# The 6502 counts ticks in laps of this many. A proof about the move that was made gets some, and the others one each.
LAP_TICKS, PLAYED_LAPS = 0x7F00, 3


class Mark(NamedTuple):
    # Counted from 0
    move_number: int
    better: Move
    severity: int

    @property
    def verdict(self) -> str:
        return VERDICTS[max(self.severity - MOST_DOUBT, 0)]


def review(record: Record, seats: Collection[Seat], network: Network) -> list[Mark]:
    """In the order in which they were played."""
    game, marks = record.dealt(), []
    for number, move in enumerate(record.moves):
        if game.seat in seats and len(game.legal) > 1 and (fault := judge(game.view(), move, network)):
            marks.append(Mark(number, *fault))
        game.play(move)
    return sorted(sorted(marks, key=lambda mark: -mark.severity)[:MOST_MARKS])


def judge(view: View, played: Move, network: Network) -> tuple[int, int] | None:
    """A better move and the severity. Where both hands are known, nothing but a proof makes a mark."""
    scores = network.ranking(view)
    if is_ending(view):
        return _disprove(view, played, [move for move in scores if move != played])
    if (view.seats_left == 2 and view.talon <= 1) or played not in scores:
        return None
    best = next(iter(scores))
    severity = min((scores[best] - scores[played]) // GAP_STEP, MOST_DOUBT)
    return (best, severity) if severity >= LEAST_SEVERITY else None


def _disprove(view: View, played: Move, others: list[int]) -> tuple[int, int] | None:
    """A line too deep to finish counts for the move that was made, and against the others."""
    for goal in (WIN, DRAW):
        if _reaches(view, played, goal, True, PLAYED_LAPS) is not False:
            return None
        for move in others:
            if _reaches(view, move, goal, False, 1):
                return move, MOST_DOUBT + goal
    return None


def _reaches(view: View, move: Move, goal: int, doubt: bool, laps: int) -> bool | None:
    ending = Ending(view)
    ending.aim(goal)
    ending.ticks_left = laps * LAP_TICKS
    with suppress(OutOfTimeError):
        return ending.reaches(ending.root, move, doubt, 1)
    return None
