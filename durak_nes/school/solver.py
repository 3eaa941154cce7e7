"""An exact solver for small endings that can't circle: those with no transfers and no jokers.

Unlike Hard's search, it also finds how many moves a win takes, which is what makes a puzzle hard.
"""

from collections.abc import Callable, MutableSequence
from functools import partial
from itertools import count as upwards
from typing import Final

from durak_nes.ai.ending import WIN, Moment, after, numbered_move, playable, result_of, set_up
from durak_nes.ai.search import NO, OUT_OF_TICKS, YES, Search
from durak_nes.game.cards import PASS, TAKE, Move, members
from durak_nes.game.rules import DEFEND, LEAD, OVER
from durak_nes.game.sets import count, lowest
from durak_nes.game.view import View

ANY_LENGTH: Final = 63
SLOTS: Final = 1 << 13
# Gives wins_within for one ending, with the first two arguments filled in
Engine = Callable[[Search], Callable[[Moment, int], int]]


class TooLargeError(Exception):
    """The solver has looked at as many positions as it may."""


def plain_engine(search: Search) -> Callable[[Moment, int], int]:
    return partial(wins_within, search, [0] * SLOTS)


class Solver:
    """Its moves are the game's own, and its positions are the Moments of ai/ending.py."""

    def __init__(self, view: View, goal: int = WIN, most_positions: int = -1, engine: Engine = plain_engine) -> None:
        """With DRAW for a goal, a draw counts as a win."""
        self.ending = Search()
        self.root = set_up(self.ending, view)
        self.ending.goal, self.ending.ticks_left = goal, most_positions
        self._wins_within = engine(self.ending)

    def winning_moves(self) -> list[Move]:
        return sorted(move for move, then in self.choices(self.root).items() if self.wins(then))

    def choices(self, now: Moment) -> dict[Move, Moment]:
        """Each move, cheapest first, with the moment that it leads to."""
        ending = self.ending
        moves = [ending.cards[number] for number in members(playable(ending, now))]
        moves += [] if now.phase == LEAD else [TAKE if now.phase == DEFEND else PASS]
        return {move: after(ending, now, numbered_move(ending, move), False) for move in moves}

    def wins(self, now: Moment, moves_left: int = ANY_LENGTH) -> bool:
        if (answer := self._wins_within(now, moves_left)) == OUT_OF_TICKS:
            raise TooLargeError
        return answer == YES

    def length(self, now: Moment) -> int:
        """Counts the moves that we need to get out from a won position. Passes don't count."""
        return next(moves for moves in upwards() if self.wins(now, moves))

    def only_moves(self) -> int:
        """Counts our turns at which only one of several moves wins, in the quickest win against the best defence."""
        now, found = self.root, 0
        while now.phase != OVER:
            choices = self.choices(now)
            wins = [then for then in choices.values() if self.wins(then)]
            found += is_our_turn(now) and len(wins) == 1 < len(choices)
            now = (min if is_our_turn(now) else max)(wins, key=self.length)
        return found


def is_our_turn(now: Moment) -> bool:
    return now.we_attack != (now.phase == DEFEND)


def wins_within(search: Search, solved: MutableSequence[int], now: Moment, moves_left: int) -> int:
    """Whether we reach the goal in at most this many moves of our own: YES, NO or OUT_OF_TICKS."""
    if count(now.attacker if now.we_attack else now.defender) > moves_left:
        return NO
    if now.phase == OVER:
        return int(result_of(now) >= search.goal)
    if not search.ticks_left:
        return OUT_OF_TICKS
    search.ticks_left -= 1
    key = now.attacker | now.defender << 24 | int(now.we_attack) << 48 | moves_left << 49
    slot = (now.attacker * 40_503 + now.defender * 2_654_435_761 + (key >> 48) * 77_777) >> 9 & SLOTS - 1
    if now.phase == LEAD and solved[slot] >> 1 == key:
        return solved[slot] & 1
    wanted, plays, can_decline = int(is_our_turn(now)), playable(search, now), now.phase != LEAD
    answer = 1 - wanted
    while answer == 1 - wanted and (plays or can_decline):
        if plays:
            move, plays = lowest(plays), plays & plays - 1
        else:
            move, can_decline = TAKE if now.phase == DEFEND else PASS, False
        is_counted = wanted == YES and move != PASS and moves_left != ANY_LENGTH
        answer = wins_within(search, solved, after(search, now, move, True), moves_left - is_counted)
    if now.phase == LEAD and answer != OUT_OF_TICKS:
        solved[slot] = key << 1 | answer
    return answer
