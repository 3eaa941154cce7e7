"""Which weight to move, and how far, for Easy, Normal or a character to choose another move."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from durak_nes.ai.levels import Weighted
from durak_nes.ai.scoring import MIND, score_of, terms_of
from durak_nes.ai.weights import WEIGHTS
from durak_nes.game.cards import Move
from durak_nes.game.view import View


class Lever(NamedTuple):
    weight: str
    before: int
    after: int
    # With that one change, this move would be played.
    move: Move

    @property
    def size(self) -> int:
        return abs(self.after - self.before)


def best_moves(player: Weighted, view: View) -> list[Move]:
    """The moves that share the top score, before any noise."""
    return _leaders(view, [score_of(player.values, view, move) for move in view.legal])


def levers(player: Weighted, view: View) -> list[Lever]:
    """For each weight and each other move, the least change that puts that move on top. The smallest come first.

    A tie is not enough: today's choice must be outscored. If several moves then share the top, the first is named.
    """
    chosen = set(best_moves(player, view))
    found: dict[tuple[str, Move], Lever] = {}
    for weight, value, scores in _scores_by_value(player, view):
        if chosen.isdisjoint(leaders := _leaders(view, scores)):
            found.setdefault((weight, leaders[0]), Lever(weight, player.weights[weight], value, leaders[0]))
    return sorted(found.values(), key=lambda lever: lever.size)


def _scores_by_value(player: Weighted, view: View) -> Iterator[tuple[str, int, list[int]]]:
    """The moves' scores at every value of every weight that matters here, with the nearest values first."""
    weights, scores = player.weights, [score_of(player.values, view, move) for move in view.legal]
    terms = [terms_of(weights, view, move) for move in view.legal]
    for name, weight in WEIGHTS.items():
        counts, now = [counted.get(name, 0) for counted in terms], weights[name]
        if name not in MIND and len(set(counts)) == 1:
            continue
        for value in sorted(range(weight.max + 1), key=lambda value: abs(value - now)):
            if name in MIND:
                yield (
                    name,
                    value,
                    [score_of(Weighted(weights | {name: value}).values, view, move) for move in view.legal],
                )
            else:
                yield name, value, [score + count * (value - now) for score, count in zip(scores, counts, strict=True)]


def _leaders(view: View, scores: Sequence[int]) -> list[Move]:
    top = max(scores)
    return [move for move, score in zip(view.legal, scores, strict=True) if score == top]
