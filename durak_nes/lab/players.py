"""Turns a name on the command line, such as `hard`, into a player."""

import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from durak_nes.ai.levels import Hard, Middling, Player, Random, Thrifty, Weighted, rung_player
from durak_nes.ai.master import Master
from durak_nes.ai.network import DEFAULT_TABLES, Network
from durak_nes.ai.rungs import RUNG_NAMES, RUNGS
from durak_nes.ai.weights import PROFILES, Weights
from durak_nes.errors import DurakError, brief
from durak_nes.lab.bots import Bot

BASELINES: dict[str, Player] = {"random": Random(), "thrifty": Thrifty()}
_NETWORKED: dict[str, Callable[[Network], Player]] = {"hard": Hard, "master": Master}


@dataclass(frozen=True)
class Entrant:
    """A player that can be sent to another process, and started there."""

    name: str
    player: Player | None = None
    timeout: float = 30

    def start(self) -> AbstractContextManager[Player]:
        return nullcontext(self.player) if self.player else Bot(self.name.partition(":")[2], self.timeout)


def fingerprint(player: Player) -> str:
    """Text that differs between any two of our players that may play differently."""
    if isinstance(player, Middling):
        return f"{player.style!r} {player.margin} {player.foresight} {fingerprint(Hard(player.network))}"
    if isinstance(player, Hard | Master):
        return f"{type(player).__name__} {zlib.crc32(player.network.moves.cells):08x}"
    return repr(player) if isinstance(player, Weighted) else type(player).__name__


@dataclass(frozen=True)
class Roster:
    """The weights and tables that a plain name stands for."""

    weights: Weights
    tables: Path = DEFAULT_TABLES
    timeout: float = 30

    def entrant(self, name: str) -> Entrant:
        if name.lower().startswith("exec:"):
            return Entrant(name, timeout=self.timeout)
        level, roster = self.split(name)
        if level in RUNG_NAMES:
            return Entrant(name, rung_player(RUNGS[RUNG_NAMES.index(level)], self.weights, Network.load(self.tables)))
        if level in _NETWORKED:
            return Entrant(name, _NETWORKED[level](Network.load(roster.tables)))
        return Entrant(name, BASELINES.get(level) or Weighted(roster.weights.profile(level)))

    def split(self, name: str) -> tuple[str, "Roster"]:
        """Splits a name such as normal:mine.toml into its level, and a roster that uses that file."""
        if name.lower() in RUNG_NAMES:
            return name.lower(), self
        level, colon, source = name.partition(":")
        level = level.lower()
        if level not in (*PROFILES, *_NETWORKED, *BASELINES) or (colon and (level in BASELINES or not source)):
            raise DurakError(
                f"unknown player {brief(name)}. Use one of {', '.join([*PROFILES, *_NETWORKED, *BASELINES])}; "
                f"rung:1 to {RUNG_NAMES[-1]}; normal:FILE, hard:FILE or normal:default; or exec:COMMAND."
            )
        if not colon:
            return level, self
        if source.lower() == "default":
            return level, Roster(Weights())
        path = Path(source).expanduser()
        return level, Roster(self.weights, path) if level in _NETWORKED else Roster(Weights.load(path), self.tables)
