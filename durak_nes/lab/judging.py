"""Master's judgement of a move that was made: each legal move's chance, and whether another was clearly better."""

from statistics import mean
from typing import NamedTuple

from durak_nes.ai.master import Master
from durak_nes.game.cards import Move
from durak_nes.game.chance import Stream
from durak_nes.game.view import View

# A move that seems to cost this much of the chance is looked at again. If it then still costs more, it is costly.
SUSPECT, COSTLY = 0.04, 0.05
SECOND_LOOKS = 3


class Judgement(NamedTuple):
    chances: dict[Move, float]
    played: Move
    # None unless the move that was played is costly
    better: Move | None

    @property
    def cost(self) -> float:
        return 0.0 if self.better is None else self.chances[self.better] - self.chances[self.played]


def judge(master: Master, view: View, played: Move) -> Judgement:
    """The best of several estimates is usually a lucky one, so a move is called costly only by fresh guesses."""
    chances = master.chances(view, Stream(0))
    best = max(chances, key=chances.__getitem__)
    if chances[best] - chances[played] < SUSPECT:
        return Judgement(chances, played, None)
    chances[played], chances[best] = compare_moves(master, view, played, best)
    return Judgement(chances, played, best if chances[best] - chances[played] >= COSTLY else None)


def compare_moves(master: Master, view: View, one: Move, other: Move) -> tuple[float, float]:
    """The two moves' chances, from more guesses than usual."""
    looks = [master.chances(view._replace(legal=(one, other)), Stream(1 + look)) for look in range(SECOND_LOOKS)]
    return mean(look[one] for look in looks), mean(look[other] for look in looks)
