"""What `train --imitate` learns from: tables, the games of an arena player, or a file of records."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from durak_nes.ai.levels import Hard
from durak_nes.ai.network import Network, are_tables
from durak_nes.cli.contests import chosen_tables
from durak_nes.cli.progress import progress
from durak_nes.errors import DurakError, brief
from durak_nes.fast.players import CompiledPlayer
from durak_nes.game.cards import SeatSet, set_of
from durak_nes.game.chance import Stream
from durak_nes.game.records import Record, read_records
from durak_nes.game.rules import Rules
from durak_nes.lab.arena import Match, batches, one_side_against
from durak_nes.lab.players import Entrant, Roster
from durak_nes.lab.pool import workers
from durak_nes.lab.training.examples import Examples
from durak_nes.lab.training.trainer import Plan

# A game, and the seats whose moves are to be learnt
Example = tuple[Record, SeatSet]

PLAYERS_GAMES, TABLES_GAMES, MOST_EXAMPLES = 10_000, 2_000_000, 2_000_000
# Each recorded game is gone through this many times, within these limits on the whole.
PASSES, FEWEST_GAMES, MOST_GAMES = 20, 25_000, 5_000_000
# A tenth of the games, up to this many, are kept back to test the new tables on.
TEST_GAMES = 400
USUAL_OPPONENTS = ("normal:default", "easy:default")


class Teacher(NamedTuple):
    source: Network | Examples
    games: int
    # Games that the new tables do not learn from
    tests: Sequence[Example]

    def plan(self, plan: Plan) -> Plan:
        if isinstance(self.source, Network):
            return plan._replace(teacher=self.source, games=self.games)
        # Where the games have nothing to teach, as at other tables, Hard should still know how to play.
        return plan._replace(teacher=self.source, games=self.games, start=plan.start or Network.load(), tables=())

    def report(self, trained: Network) -> str:
        """The pupil is the whole of Hard, as the cartridge has it, with its search of the ending."""
        pupil, alike = CompiledPlayer(Hard(trained)), []
        for record, seats in self.tests:
            game = record.dealt()
            for move in record.moves:
                if len(game.legal) > 1 and seats >> game.seat & 1:
                    alike.append(pupil.choose(game.view(), Stream(0)) == move)
                game.play(move)
        if not alike:
            return "There were too few games to test the new tables on."
        return (
            f"Hard now agrees with its teacher in {sum(alike) / len(alike):.1%} of {len(alike):,} choices, "
            f"in {len(self.tests)} games that it did not learn from."
        )


def choose_teacher(
    name: str,
    only: str | None,
    games: int | None,
    against: Sequence[str],
    options: dict[str, object],
    roster: Roster,
    seed: int,
    jobs: int | None,
) -> Teacher:
    path = Path(name)
    if not name.lower().startswith("exec:") and (path.is_file() or (path.suffix and ":" not in name)):
        with path.open("rb") as file:
            if not are_tables(file.read(64)):
                if against or options:
                    raise DurakError("recorded games have their own opponents and rules. Leave those options out.")
                return _of_examples([*islice(_recorded(path, only), games or MOST_EXAMPLES)])
        name = f"hard:{name}"
    if only:
        raise DurakError("--only goes with --imitate and a file of records.")
    entrant, opponents = roster.entrant(name), [*map(roster.entrant, against or USUAL_OPPONENTS)]
    pairings = [*product(chosen_tables(options), opponents)]
    if isinstance(entrant.player, Hard) and not against:
        tests = [*_played(entrant, pairings, min(games or TEST_GAMES, TEST_GAMES), seed, jobs)]
        return Teacher(entrant.player.network, games or TABLES_GAMES, tests)
    if (games := games or PLAYERS_GAMES) > MOST_EXAMPLES:
        raise DurakError(f"--games can be at most {MOST_EXAMPLES} when a player is imitated.")
    return _of_examples([*_played(entrant, pairings, games, seed, jobs)])


def _of_examples(examples: list[Example]) -> Teacher:
    """The arena plays each deal several times. So whole deals are kept back, or the test would repeat the lessons."""
    decks = [*dict.fromkeys(record.deck for record, _ in examples)]
    kept_back = set(decks[9 :: max(10, len(examples) // TEST_GAMES)])
    lessons = Examples(example for example in examples if example[0].deck not in kept_back)
    games = min(max(PASSES * len(lessons), FEWEST_GAMES), MOST_GAMES)
    return Teacher(lessons, games, [example for example in examples if example[0].deck in kept_back])


def _recorded(path: Path, only: str | None) -> Iterator[Example]:
    names: dict[str, None] = {}
    with path.open("rb") as file:
        for record in read_records(file, path):
            names |= dict.fromkeys(record.players)
            seats = set_of(seat for seat, name in enumerate(record.players) if name == only) if only else -1
            if seats:
                yield record, seats
    if only and only not in names:
        raise DurakError(f"no player is named {brief(only)}. Its players are: {brief([*names])}.", path)


def _played(
    teacher: Entrant, pairings: Sequence[tuple[Rules, Entrant]], games: int, seed: int, jobs: int | None
) -> Iterator[Example]:
    with progress(f"Watching {teacher.name}", games) as advance:
        for index, (rules, opponent) in enumerate(pairings):
            deals = -(-games // (len(pairings) * rules.players))
            entrants = one_side_against(rules, teacher, opponent)
            match = Match(rules, entrants, f"imitate/{seed}/{index}", keeps_records=True).ready_for(deals)
            with workers(match.play, jobs) as run:
                # A bot takes time to start, and it starts once for each batch.
                for batch in run(batches(deals, max(deals // 8, 20))):
                    for record in (record for result in batch for record in result.records):
                        yield record, set_of(seat for seat, name in enumerate(record.players) if name == teacher.name)
                    advance(len(batch) * rules.players)
