"""Master, the level that looks ahead. It runs only on the desktop, and its thinking is in durak_nes/fast/master.py."""

from dataclasses import dataclass

from durak_nes.ai.network import Network
from durak_nes.extras import need_numba
from durak_nes.game.cards import Move
from durak_nes.game.chance import Stream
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
        return Thinker.of(self.network.moves).choose(view, _seed_from(stream))

    def chances(self, view: View, stream: Stream) -> dict[Move, float]:
        """Each legal move's chance of escaping the durak, if everyone then plays well. A draw counts as an escape."""
        from durak_nes.fast.master import Thinker

        return Thinker.of(self.network.moves).chances(view, _seed_from(stream))


def _seed_from(stream: Stream) -> int:
    return int.from_bytes(bytes(stream.byte() for _ in range(4)))
