"""The computer players. Each makes a move from a view and its own random stream."""

from dataclasses import dataclass
from typing import Final, Protocol

from durak_nes.ai.ending import MOST_IDLE, Ending, is_ending
from durak_nes.ai.network import Network
from durak_nes.ai.scoring import choose_by_weights
from durak_nes.ai.thrift import thrifty_move
from durak_nes.ai.weights import Profile
from durak_nes.game.cards import Move
from durak_nes.game.chance import Stream
from durak_nes.game.view import View

LEVELS: Final = ("easy", "normal", "hard")
# How often, in 256, Hard makes its second choice once the cards have begun to circle.
CIRCLE_BREAKING: Final = 80


class Player(Protocol):
    def choose(self, view: View, stream: Stream) -> Move: ...


@dataclass(frozen=True)
class Weighted:
    """Easy, Normal or a character."""

    weights: Profile

    def choose(self, view: View, stream: Stream) -> Move:
        return view.legal[0] if len(view.legal) == 1 else choose_by_weights(view, self.weights, stream)


@dataclass(frozen=True)
class Hard:
    network: Network

    def choose(self, view: View, stream: Stream) -> Move:
        if len(view.legal) == 1:
            return view.legal[0]
        ranked = list(self.network.ranking(view))
        if view.idle >= MOST_IDLE and stream.byte() < CIRCLE_BREAKING:
            return ranked[1]
        return Ending(view).best(ranked) if is_ending(view) else ranked[0]


class Random:
    def choose(self, view: View, stream: Stream) -> Move:
        return view.legal[stream.below(len(view.legal))]


class Thrifty:
    def choose(self, view: View, stream: Stream) -> Move:
        return thrifty_move(view)
