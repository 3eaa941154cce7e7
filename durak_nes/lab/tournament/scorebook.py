"""A tournament's results so far, kept on disk so that an interrupted one can go on."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path

from durak_nes.commands import split_command
from durak_nes.lab.players import Entrant, fingerprint
from durak_nes.lab.tournament.pairings import Losses, Pair, Round, Tournament

FOLDER = Path("build/tournament")


class Scorebook:
    """Each pair has a file, named by all that decides its games. So mending one bot keeps the others' results."""

    def __init__(self, tournament: Tournament) -> None:
        players = [*map(_identity, tournament.entrants)]
        self._paths = {
            pair: _path_for([tournament.rules.to_json(), tournament.seed, players[pair[0]], players[pair[1]]])
            for pair in tournament.pairs
        }
        self._rounds: dict[Round, Losses] = {}

    def read(self) -> None:
        for pair, path in self._paths.items():
            for line in path.read_bytes().splitlines() if path.is_file() else ():
                # The line that was being written at the interruption may be torn. Its games are played again.
                with suppress(ValueError, TypeError):
                    first, losses = json.loads(line)
                    deals = range(first, first + len(losses))
                    self._rounds[Round(pair, deals)] = [(int(one), int(other)) for one, other in losses]

    def __contains__(self, games: Round) -> bool:
        return games in self._rounds

    def note(self, games: Round, losses: Losses) -> None:
        self._rounds[games] = losses
        FOLDER.mkdir(parents=True, exist_ok=True)
        with self._paths[games.pair].open("a", encoding="utf-8") as file:
            file.write(f"\n{json.dumps([games.deals.start, losses])}")

    def losses(self, rounds: list[Round]) -> dict[Pair, Losses]:
        found: dict[Pair, Losses] = {pair: [] for pair in self._paths}
        for games in rounds:
            found[games.pair] += self._rounds[games]
        return found

    def erase(self) -> None:
        for path in self._paths.values():
            path.unlink(missing_ok=True)


def _identity(entrant: Entrant) -> str:
    """A bot is known by its command, and by when each file that the command names was last changed."""
    if entrant.player:
        return fingerprint(entrant.player)
    changes = []
    with suppress(ValueError):  # starting the bot will say what is wrong with its command
        paths = map(os.path.expanduser, split_command(entrant.name.partition(":")[2]))
        changes = [os.stat(path).st_mtime_ns for path in paths if os.path.isfile(path)]
    return ascii((entrant.name, changes))


def _path_for(facts: object) -> Path:
    return FOLDER / f"{hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:24]}.jsonl"
