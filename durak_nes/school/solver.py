"""An exact solver for small endings that can't circle: those with no transfers and no jokers."""

from functools import cache

from durak_nes.ai.ending import DRAW, WIN, Ending, EndingPosition, OutOfTimeError
from durak_nes.game.cards import PASS
from durak_nes.game.rules import DEFEND, OVER
from durak_nes.game.view import View


class Solver:
    def __init__(self, view: View, goal: int = WIN, most_positions: int = -1) -> None:
        """With DRAW for a goal, a draw counts as a win."""
        self._goal, self._positions_left = goal, most_positions
        self._ending = ending = Ending(view)
        self.wins, self.length = cache(self._wins), cache(self._length)
        self.root = ending.root

    def winning_moves(self, now: EndingPosition | None = None) -> list[int]:
        return sorted(move for move, after in self.choices(now or self.root).items() if self.wins(after))

    def choices(self, now: EndingPosition) -> dict[int, EndingPosition]:
        return {move: self._ending.after(now, move) for move in self._ending.moves(now)}

    def only_moves(self) -> int:
        """Counts our turns at which only one of several moves wins, in the quickest win against the best defence."""
        now, found = self.root, 0
        while now.phase != OVER:
            choices = self.choices(now)
            wins = [after for after in choices.values() if self.wins(after)]
            found += is_our_turn(now) and len(wins) == 1 < len(choices)
            now = (min if is_our_turn(now) else max)(wins, key=self.length)
        return found

    def _wins(self, now: EndingPosition) -> bool:
        if now.phase == OVER:
            we_hold, they_hold = (now.attacker, now.defender) if now.ours else (now.defender, now.attacker)
            return not we_hold and (bool(they_hold) or self._goal == DRAW)
        if not self._positions_left:
            raise OutOfTimeError
        self._positions_left -= 1
        ending = self._ending
        return (any if is_our_turn(now) else all)(self.wins(ending.after(now, move)) for move in ending.moves(now))

    def _length(self, now: EndingPosition) -> int:
        """Counts the moves that we need to get out from a won position. Passes don't count."""
        if now.phase == OVER:
            return 0
        if not is_our_turn(now):
            return max(map(self.length, self.choices(now).values()))
        return min(self.length(after) + (move != PASS) for move, after in self.choices(now).items() if self.wins(after))


def is_our_turn(now: EndingPosition) -> bool:
    return now.ours != (now.phase == DEFEND)
