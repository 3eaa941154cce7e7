"""Master, the level that looks ahead. It runs only on the desktop, and its thinking is in durak_nes/fast/master.py."""

from dataclasses import dataclass

from durak_nes.ai.network import Network
from durak_nes.errors import DurakError
from durak_nes.extras import need_numba
from durak_nes.game.cards import Move, members
from durak_nes.game.chance import Stream
from durak_nes.game.guess import state_of
from durak_nes.game.legal import MOST_LEGAL_MOVES, list_legal_moves
from durak_nes.game.view import View


@dataclass(frozen=True)
class Master:
    network: Network

    def __post_init__(self) -> None:
        need_numba("Master")

    def choose(self, view: View, stream: Stream) -> Move:
        from durak_nes.fast.master import Thinker

        if len(view.legal) == 1:
            return view.legal[0]
        return Thinker.of(self.network.moves).choose(_checked(view), _seed_from(stream))

    def chances(self, view: View, stream: Stream) -> dict[Move, float]:
        """Each legal move's chance of escaping the durak, if everyone then plays well. A draw counts as an escape."""
        from durak_nes.fast.master import Thinker

        return Thinker.of(self.network.moves).chances(_checked(view), _seed_from(stream))


def _checked(view: View) -> View:
    """Compiled code checks no bounds, so a host's view must not lead it to play a move that the rules forbid."""
    state = state_of(view, members(view.unseen))
    legal = [0] * MOST_LEGAL_MOVES
    if not set(view.legal) <= set(legal[: list_legal_moves(state, legal)]):
        raise DurakError("no game has this view: legal has a move that the rules forbid.")
    return view


def _seed_from(stream: Stream) -> int:
    return int.from_bytes(bytes(stream.byte() for _ in range(4)))
