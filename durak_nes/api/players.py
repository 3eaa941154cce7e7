"""The computer players and the arena, for views in the bot protocol's form."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from durak_nes.ai.levels import Random
from durak_nes.ai.master import Master
from durak_nes.ai.network import Network
from durak_nes.ai.weights import Weights
from durak_nes.api.game import Json, checked_seed
from durak_nes.errors import DurakError, brief, whole_number
from durak_nes.game.chance import Stream
from durak_nes.game.notation import move_name, parse_move
from durak_nes.game.protocol import view_from_json, view_to_json
from durak_nes.game.rules import Rules
from durak_nes.game.view import View
from durak_nes.lab.arena import Match
from durak_nes.lab.limits import MOST_DEALS, MOST_JOBS
from durak_nes.lab.players import Entrant, Roster
from durak_nes.lab.running import run_match
from durak_nes.lab.statistics import match_summary

# A bot is a function. It gets a view, and returns one of the view's legal moves.
Bot = Callable[[Json], str]


def ask(player: str, view: Json, *, seed: int | None = None, weights: str | Path | None = None) -> str:
    """The move that a player of the arena would make. It has the shipped weights, unless a file is named."""
    if not isinstance(player, str):
        raise DurakError(f'player can\'t be {brief(player)}. Give a name, such as "hard".')
    with _roster(weights).entrant(player).start() as started:
        # With one fixed seed, `random` would be no more random than any other player.
        seed = 0 if seed is None and not isinstance(started, Random) else seed
        return move_name(started.choose(view_from_json(view), Stream(checked_seed(seed))))


def evaluate(view: Json, *, seed: int = 0) -> dict[str, float]:
    """Master's chance of escaping the durak after each legal move, best first."""
    chances = Master(Network.load()).chances(view_from_json(view), Stream(checked_seed(seed)))
    return {move_name(move): chances[move] for move in sorted(chances, key=lambda move: -chances[move])}


def arena(
    players: Sequence[str | Bot],
    *,
    deals: int = 100,
    seed: int = 0,
    weights: str | Path | None = None,
    jobs: int | None = 1,
    record: str | Path | None = None,
    style: bool = False,
    **options: object,
) -> Json:
    """What `durak-nes arena --json` prints. With one job it runs in this process, and with None on every core."""
    deals = whole_number("deals", deals, MOST_DEALS, 1)
    jobs = None if jobs is None else whole_number("jobs", jobs, MOST_JOBS, 1)
    if isinstance(players, str) or not all(isinstance(player, str) or callable(player) for player in players):
        raise DurakError(f"players can't be {brief(players)}. Give a list with a name or a function for each seat.")
    roster = _roster(weights)
    entrants = [
        roster.entrant(player) if isinstance(player, str) else Entrant(_name(player), _Function(player))
        for player in players
    ]
    rules = Rules.from_json({**options, "players": len(players)})
    match = Match(rules, tuple(entrants), seed if isinstance(seed, str) else checked_seed(seed), counts_style=style)
    return match_summary(match, run_match(match, deals, jobs, Path(record) if record else None, lambda _: None))


@dataclass(frozen=True)
class _Function:
    bot: Bot

    def choose(self, view: View, stream: Stream) -> int:
        return parse_move(self.bot(view_to_json(view)))


def _name(bot: Bot) -> str:
    return getattr(bot, "__name__", type(bot).__name__)


def _roster(weights: str | Path | None) -> Roster:
    return Roster(Weights() if weights is None else Weights.load(Path(weights)))
