"""The computer players. Each makes a move from a view and its own random stream."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final, Protocol

from durak_nes.ai.hard import Desk, hards_move, rank_moves
from durak_nes.ai.network import Network
from durak_nes.ai.scoring import weighted_move
from durak_nes.ai.thrift import thrifty_move
from durak_nes.ai.weights import WEIGHTS, Profile
from durak_nes.game.cards import Move
from durak_nes.game.chance import Stream
from durak_nes.game.view import View

# The levels that the cartridge has
LEVELS: Final = ("easy", "normal", "hard")


class Player(Protocol):
    def choose(self, view: View, stream: Stream) -> Move: ...


@dataclass(frozen=True)
class Weighted:
    """Easy, Normal or a character."""

    weights: Profile

    @cached_property
    def values(self) -> list[int]:
        return [self.weights[name] for name in WEIGHTS]

    def choose(self, view: View, stream: Stream) -> Move:
        if len(view.legal) == 1:
            return view.legal[0]
        return weighted_move(self.values, [0] * len(view.legal), view, stream)


@dataclass(frozen=True)
class Hard:
    network: Network

    def choose(self, view: View, stream: Stream) -> Move:
        return view.legal[0] if len(view.legal) == 1 else hards_move(self.network.moves, Desk.empty(), view, stream)


class Random:
    def choose(self, view: View, stream: Stream) -> Move:
        return view.legal[stream.below(len(view.legal))]


class Thrifty:
    def choose(self, view: View, stream: Stream) -> Move:
        return thrifty_move(view)


def ranking(network: Network, view: View) -> dict[Move, int]:
    """Hard's moves and their scores, best first, before any search."""
    length = rank_moves(network.moves, desk := Desk.empty(), view)
    return dict(zip(desk.ranked[:length], desk.scores, strict=False))
