"""The computer players. Each makes a move from a view and its own random stream."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final, Protocol

from durak_nes.ai.hard import Desk, hards_move, rank_moves
from durak_nes.ai.network import Network
from durak_nes.ai.rungs import RUNG_NAMES, Rung, rungs_move
from durak_nes.ai.scoring import weighted_move
from durak_nes.ai.thrift import thrifty_move
from durak_nes.ai.weights import PROFILES, WEIGHTS, Profile, Weights
from durak_nes.game.cards import Move
from durak_nes.game.chance import Stream
from durak_nes.game.rules import MAX_SEATS
from durak_nes.game.view import View

# The levels that the cartridge has
LEVELS: Final = ("easy", "normal", "hard")
# Every player that the cartridge has, in the order of their numbers there
PLAYERS: Final = (*PROFILES, "hard", *RUNG_NAMES)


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
        return weighted_move(self.values, [0] * len(view.legal), view, view.legal, stream)


@dataclass(frozen=True)
class Hard:
    network: Network

    def choose(self, view: View, stream: Stream) -> Move:
        return view.legal[0] if len(view.legal) == 1 else hards_move(self.network.moves, Desk.empty(), view, stream)


@dataclass(frozen=True)
class Middling:
    """A rung of the ladder between Normal and Hard."""

    style: Weighted
    network: Network
    margin: int
    foresight: int

    def choose(self, view: View, stream: Stream) -> Move:
        if len(view.legal) == 1:
            return view.legal[0]
        room = [0] * (MAX_SEATS + len(view.legal))
        return rungs_move(
            self.style.values, self.margin, self.foresight, self.network.moves, Desk.empty(), room, view, stream
        )


def rung_player(rung: Rung, weights: Weights, network: Network) -> Player:
    style = Weighted(rung.profile(weights))
    if rung.margin is None:
        return style
    return Middling(style, network, rung.margin, rung.foresight) if rung.margin else Hard(network)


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
