"""The review of one seat's game: its marks, its graph and its accuracy."""

from typing import Final, NamedTuple

from durak_nes.ai.network import Network
from durak_nes.coach.judge import LEAST_POINTS, Verdict, judge
from durak_nes.coach.reasons import Reason
from durak_nes.game.cards import Move, Seat
from durak_nes.game.records import Record
from durak_nes.game.rules import LEAD

MOST_MARKS: Final = 8
# The graph has a column for each bout. In a longer game, several bouts share a column.
MOST_COLUMNS: Final = 28
# The accuracy is 100, less this many for each point that the average choice lost. No choice counts for more than
# MOST_PENALTY, so that one slip can't sink a good game.
ACCURACY_A_POINT, MOST_PENALTY = 8, 25
EVEN_CHANCE: Final = 50


class Mark(NamedTuple):
    # Counted from 0
    move_number: int
    played: Move
    verdict: Verdict
    reason: Reason
    defender: Seat

    @property
    def is_fine(self) -> bool:
        return self.played == self.verdict.better


class Review(NamedTuple):
    # In the order of play
    marks: list[Mark]
    # For each column, the chance of escaping after the seat's last choice so far
    chances: list[int]
    accuracy: int

    @property
    def mistakes(self) -> list[Mark]:
        return [mark for mark in self.marks if not mark.is_fine]


def review(record: Record, seat: Seat, network: Network) -> Review:
    game, marks, penalties = record.dealt(), [], []
    by_bout: list[int] = []
    for number, move in enumerate(record.moves):
        if game.phase == LEAD:
            by_bout.append(by_bout[-1] if by_bout else EVEN_CHANCE)
        if game.seat == seat and len(game.legal) > 1:
            by_bout[-1], verdict = judge(view := game.view(), move, network)
            penalties.append(min(verdict.points, MOST_PENALTY) if verdict and verdict.worse == move else 0)
            if verdict and verdict.points >= LEAST_POINTS:
                marks.append(Mark(number, move, verdict, verdict.reason(view), view.defender))
        game.play(move)
        if game.over or (game.out >> seat & 1 and not game.rules.has_teams):
            by_bout[-1] = 0 if game.over and game.has_lost(seat) else 100
    # If there are too many, mistakes are kept before fine moves, then the costlier, and then the earlier.
    kept = sorted(marks, key=lambda mark: (mark.is_fine, -mark.verdict.points))[:MOST_MARKS]
    bouts_a_column = max(-(-len(by_bout) // MOST_COLUMNS), 1)
    chances = [by_bout[start : start + bouts_a_column][-1] for start in range(0, len(by_bout), bouts_a_column)]
    lost = ACCURACY_A_POINT * sum(penalties) // max(len(penalties), 1)
    return Review(sorted(kept), chances, max(100 - lost, 0))
