"""Measure the figures, and write them into docs/figures.md. Each section is saved as soon as it is done.

Run it from the project's folder: python -m tools.figures [SECTION...]
"""

import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import islice
from pathlib import Path
from statistics import mean, median, quantiles

import click

from durak_nes.ai.hard import Desk, hards_move
from durak_nes.ai.levels import LEVELS, Weighted
from durak_nes.ai.network import Network
from durak_nes.ai.rungs import RUNG_NAMES, RUNGS
from durak_nes.ai.search import MOST_TICKS, is_searched
from durak_nes.ai.thinking import thinking_units
from durak_nes.ai.weights import CHARACTERS, WEIGHTS, Weights
from durak_nes.cli.options import jobs_option
from durak_nes.cli.progress import progress
from durak_nes.files import read_text, write_text
from durak_nes.game.chance import Stream
from durak_nes.game.engine import Game
from durak_nes.game.rules import Rules, every_table
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.music.songs import REGIONS
from durak_nes.harness.machine import Machine
from durak_nes.harness.staging import taxing_battery, taxing_position
from durak_nes.harness.timing import FRAME_CYCLES, Profiler, thinking_times
from durak_nes.harness.twin import CartridgePlayer
from durak_nes.harness.watching import FRAMES_A_SECOND, WatchedGame, thinking_seconds, watch_game
from durak_nes.journey.legs import JOURNEY_NAME, Journey
from durak_nes.lab.arena import DealResult, Match, batches, one_side_against
from durak_nes.lab.auditing import audit
from durak_nes.lab.blunders import plant_and_review
from durak_nes.lab.likeness import differences
from durak_nes.lab.players import Roster
from durak_nes.lab.pool import workers
from durak_nes.lab.riding import Rider
from durak_nes.lab.statistics import Estimate, durak_rate
from durak_nes.lab.style import STYLE
from durak_nes.rom.build import build_rom
from tools.calibration import calibration
from tools.call_times import call_seconds
from tools.chart import chart
from tools.command_times import command_seconds
from tools.ladder_trials import HABITS, arena_ratings, share_found
from tools.load_rooms import load
from tools.review_times import study_seconds
from tools.timings import against_release, masters_seconds

PAGE = Path("docs/figures.md")
SEED = "figures"
AUDITED_GAMES = 200
# Of the positions that are made to be slow, py65 times those in which Python finds the most work.
TAXING_POSITIONS, TIMED_POSITIONS = 600, 20
RELEASE, RELEASED_TABLES = "ef54306", "tests/cases/release-2.tables"
RELEASED_HARD = f"exec:{sys.executable} -m tools.released_bot {RELEASE}"
# A bot is started afresh for each batch, and an earlier release takes most of a second to start.
BATCH_DEALS = 167
Rows = Iterator[Sequence[object]]
Options = Mapping[str, object]
TEAMS: Options = {"players": 4, "teams": "on"}
PLAIN: Options = {"players": 3, "throwers": "nobody"}
MASTERS_TABLES: list[Options] = [*[{"deck": deck} for deck in (24, 36, 52, 54)], {"transfer": "show"}, TEAMS, PLAIN]
OTHER_TABLES: list[Options] = [
    *[{"deck": deck} for deck in (24, 52, 54)],
    *[{"players": seats} for seats in (4, 5, 6)],
    *[{"transfer": kind} for kind in ("play", "show")],
    {"spades": "own"},
    TEAMS,
    PLAIN,
]


class Figures:
    def __init__(self, jobs: int | None) -> None:
        self._jobs = jobs

    def levels(self) -> Rows:
        yield "Player", "Against", "2 seats", "3 seats", "Games each"
        for player, rival in (
            *[("hard", rival) for rival in ("thrifty", "normal")],
            ("normal", "thrifty"),
            *[("easy", rival) for rival in ("normal", "random")],
        ):
            yield (
                player,
                rival,
                *[self._rate(Rules(players=seats), player, rival, 12_000) for seats in (2, 3)],
                "12,000",
            )

    def release(self) -> Rows:
        yield "Player", "Against", "2 seats", "3 seats", "Games each"
        for player, games in (("master", 2004), ("hard", 20_004)):
            rates = [self._rate(Rules(players=seats), player, RELEASED_HARD, games) for seats in (2, 3)]
            yield player, "Hard of 2.0.0", *rates, f"{games:,}"

    def masters(self) -> Rows:
        yield "Table", "Par", "Master among Hards"
        for options in MASTERS_TABLES:
            rules = Rules.from_json({"players": 2, **options})
            yield _flags(options), f"{1 / rules.sides:.1%}", self._rate(rules, "master", "hard", 480)

    def tables(self) -> Rows:
        yield "Table", "Par", "Hard among 2.0.0's tables", "Hard among Normals"
        for options in OTHER_TABLES:
            rules = Rules.from_json(options)
            rates = [self._rate(rules, "hard", rival, 18_000) for rival in (f"hard:{RELEASED_TABLES}", "normal")]
            yield _flags(options), f"{1 / rules.sides:.1%}", *rates

    def chances(self) -> Rows:
        yield "The chance given", "Moves", "Its mean", "Escaped"
        for tenth, (moves, given, escaped) in enumerate(calibration(Network.load(), 12_000, SEED)):
            yield f"{10 * tenth}% to {10 * tenth + 10}%", f"{moves:,}", f"{given:.1%}", f"{escaped:.1%}"

    def master_time(self) -> Rows:
        yield "Master's", "Decisions", "Median", "Nine in ten within", "Longest"
        for name, seconds in masters_seconds(100, SEED).items():
            spans = median(seconds), quantiles(seconds, n=10)[-1], max(seconds)
            yield (
                name,
                f"{len(seconds):,}",
                *[f"{1000 * span:,.0f} ms" if span >= 0.001 else "under 1 ms" for span in spans],
            )

    def speed_up(self) -> Rows:
        yield "Job", "2.0.0", "Now", "Times as fast"
        for job, (before, now) in against_release(RELEASE).items():
            yield job, f"{1000 * before:,.2f} ms", f"{1000 * now:,.2f} ms", f"{before / now:.1f}"

    def takes(self) -> Rows:
        from tools.takes import mean_gain, takes

        yield "Plain cards that beat it", "2 seats", "3 seats"
        tables = [takes(Network.load(), Rules(players=seats), 600_000) for seats in (2, 3)]
        for covers, name in enumerate(("1", "2", "3 or more"), 1):
            yield name, *[mean_gain([one for one in found if min(one.plain_covers, 3) == covers]) for found in tables]

    def circling(self) -> Rows:
        yield "Table", *LEVELS
        jokers: list[dict[str, object]] = [{"deck": 54, "players": seats} for seats in (2, 3, 6)]
        tables: list[dict[str, object]] = [
            {"deck": 24},
            {"deck": 36},
            {"deck": 52},
            *jokers,
            {"deck": 54, "transfer": "show"},
        ]
        for options in tables:
            results = [self._play(Rules.from_json(options), level, level, 1800) for level in LEVELS]
            yield _flags(options), *[f"{sum(deal.stuck for deal in deals) / 1800:.2%}" for deals in results]

    def journey(self) -> Rows:
        yield "Leg", "Easy passes", "Normal passes", "Hard passes", "Hard's feats"
        for number, leg in enumerate(Journey(Inputs.find()[JOURNEY_NAME]).legs, 1):
            cells = []
            for level, rides in (("easy", 1000), ("normal", 1000), ("hard", 200)):
                with workers(Rider(Roster(Weights()), level, leg, SEED).rides, self._jobs) as run:
                    stars = Counter(star for batch in run(batches(rides)) for ride in batch for star in ride)
                cells.append(f"{stars['passed'] / rides:.0%}")
            yield number, *cells, ", ".join(f"`{feat}` {stars[feat] / rides:.0%}" for feat in leg.feats)

    def coach(self) -> Rows:
        yield "Planted blunders", "Marked", "Moves proved best", "Marked"
        with workers(partial(plant_and_review, Network.load(), 100_000), self._jobs) as run:
            tally: Counter[str] = sum(run(range(200)), Counter())
        yield (
            tally["planted"],
            f"{tally['found']} ({tally['found'] / tally['planted']:.0%})",
            tally["best"],
            tally["best_marked"],
        )

    def marks(self) -> Rows:
        yield "Of", "Count", "Share"
        with workers(partial(audit, Network.load()), self._jobs) as run:
            tally: Counter[str] = sum(run(range(AUDITED_GAMES)), Counter())
        for words, part, whole in (
            ("Marks, those that gain a point or more", "gaining", "marks"),
            ("Marks, those that cost over two points", "losing", "marks"),
            ("Moves that cost 15 points or more, those marked", "blunders_marked", "blunders"),
            ("Marks, those with only a general reason", "general_marks", "marks"),
            ("Hints, those with only a general reason", "general_hints", "hints"),
        ):
            yield words, f"{tally[part]:,} of {tally[whole]:,}", f"{tally[part] / tally[whole]:.1%}"

    def study(self) -> Rows:
        yield "Seconds from the press until", "Median", "Nine in ten within", "Longest"
        with workers(partial(study_seconds, build_rom(Inputs.find(), Weights())), self._jobs) as run:
            times = [*run(range(100))]
        for words, spans in zip(
            ("the review opens", "the graph is whole", "all is judged"), zip(*times, strict=True), strict=True
        ):
            yield words, *[f"{sorted(spans)[at]:.1f}" for at in (50, 90, -1)]

    def characters(self) -> Rows:
        columns = [name.replace("_", " ").capitalize() for name in STYLE]
        yield "Player", "Against Easy, 2 seats", "3 seats", *columns
        for who in ("normal", *CHARACTERS):
            deals = self._play(Rules(), who, "normal", 3000, counts_style=True)
            counts = [f"{sum(deal.styles[0][name] for deal in deals) / 3000:.2f}" for name in STYLE]
            yield who, *[self._rate(Rules(players=seats), who, "easy", 3000) for seats in (2, 3)], *counts

    def rungs(self) -> Rows:
        columns = [name.replace("_", " ").capitalize() for name in STYLE]
        yield "Rung", "Character", "Loses to the rung two below", "Rating", *columns
        rated, duel = arena_ratings([*RUNG_NAMES, *CHARACTERS], self._jobs), Rules(players=2)
        for number, (name, rung) in enumerate(zip(RUNG_NAMES, RUNGS, strict=True)):
            rate = self._rate(duel, name, RUNG_NAMES[number - 2], 10_000) if number >= 2 else ""
            deals = self._play(duel, name, "normal", 3000, counts_style=True)
            counts = [f"{sum(deal.styles[0][kind] for deal in deals) / 3000:.2f}" for kind in STYLE]
            yield number + 1, rung.character, rate, f"{rated[name]:.0f}", *counts

    def ratings(self) -> Rows:
        yield "Player", "Arena rating", *HABITS
        players = "easy", "thrifty", "normal", "rung:6", "rung:8", "hard"
        rated = arena_ratings([*dict.fromkeys([*RUNG_NAMES, *players])], self._jobs)
        for name in players:
            yield (
                name,
                f"{rated[name]:.0f}",
                *[f"{share_found(name, rated[name], habit):.0%}" for habit in HABITS.values()],
            )

    def likeness(self) -> Rows:
        yield "", *CHARACTERS[1:]
        shares = differences({who: Weighted(Weights().profile(who)) for who in CHARACTERS}, Rules(), 1000, SEED)
        for who in CHARACTERS[:-1]:
            yield who, *[f"{shares[who, other]:.1%}" if (who, other) in shares else "" for other in CHARACTERS[1:]]

    def watching(self) -> Rows:
        yield "In a game", "Mean", "Most"
        with workers(_watched_game, self._jobs) as run:
            games = list(run(range(30)))
        said = [[phrase for phrase, _ in game.phrases] for game in games]
        rows: dict[str, list[float]] = {
            "Seconds of only watching": [game.watched_frames / FRAMES_A_SECOND for game in games],
            "Phrases": [len(phrases) for phrases in said],
            "Phrases repeated": [len(phrases) - len(set(phrases)) for phrases in said],
            "Phrases gone within a second": [sum(frames < 60 for _, frames in game.phrases) for game in games],
        }
        for name, counts in rows.items():
            yield name, f"{mean(counts):.1f}", f"{max(counts):.0f}"

    def thinking(self) -> Rows:
        yield "Level", "Decisions", "Median", "Longest"
        for level in LEVELS:
            with workers(partial(_thinking_times, level), self._jobs) as run:
                times = [cycles for game in run(range(30)) for cycles in game]
            spans = [f"{cycles:,.0f} ({cycles / FRAME_CYCLES:.1f} frames)" for cycles in (median(times), max(times))]
            yield level, f"{len(times):,}", *spans

    def slowest(self) -> Rows:
        yield "Position", "Cycles", *[f"Seconds, {region.upper()}" for region in REGIONS]
        rom = _machine().rom
        for kind, first in (("A huge hand", 0), ("An ending", 1)):
            seeds = sorted(range(first, TAXING_POSITIONS, 2), key=_work_in)[-TIMED_POSITIONS:]
            with workers(_taxing_cycles, self._jobs) as run:
                cycles = dict(zip(seeds, run(seeds), strict=True))
            seed = max(seeds, key=cycles.__getitem__)
            battery = taxing_battery(seed)
            seconds = [f"{thinking_seconds(rom, battery, region):.2f}" for region in REGIONS]
            yield f"{kind} (seed {seed})", f"{cycles[seed]:,}", *seconds

    def profile(self) -> Rows:
        yield "Routine", "Share of Hard's cycles"
        profiler = Profiler(_machine())
        for number in range(8):
            _thinking_times("hard", number)
        _machine().trace = None
        routines = profiler.by_routine()
        for name, cycles in routines.most_common(6):
            yield f"`{name}`", f"{cycles / routines.total():.0%}"

    def rooms(self) -> Rows:
        yield "Tables", "Moves a second", "Median", "99% within", "Longest", "Memory"
        for tables in (10, 250, 500, 1000):
            rate, *spans, megabytes = load(tables, 10 if tables < 1000 else 90)
            yield f"{tables:,}", f"{rate:.0f}", *[f"{span:.0f} ms" for span in spans], f"{megabytes:.0f} MB"

    def tuning(self) -> Rows:
        yield "Normal's weights", "Against thrifty, 2 seats", "3 seats"
        dice = random.Random(SEED)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "weights.toml")
            write_text(path, "".join(f"normal.{name} = {dice.randint(0, w.max)}\n" for name, w in WEIGHTS.items()))
            for stage in ("random", "after `tune`"):
                if stage != "random":
                    _seconds(folder, "tune", "normal", *(["--jobs", str(self._jobs)] if self._jobs else []))
                yield stage, *[self._rate(Rules(players=n), f"normal:{path}", "thrifty", 12_000) for n in (2, 3)]

    def speed(self) -> Rows:
        from durak_nes.lab.training.trainer import BATCH, Plan, Trainer

        yield "Job", "Speed"
        with tempfile.TemporaryDirectory() as folder:
            yield "A clean `durak-nes build`", f"{_seconds(folder, 'build'):.1f} s"
            _seconds(folder, "weights", "set", "normal.lead.trump", "0")
            yield "A build after `weights set`", f"{_seconds(folder, 'build'):.1f} s"
            seconds = _seconds(folder, "arena", *["normal:default"] * 3, "--deals", "5000")
            yield "`arena normal normal normal`", f"{15_000 / seconds:,.0f} games a second"
            batches_played = Trainer(Plan(0, 1001 * BATCH), Path(folder, "checkpoint")).run()
            next(batches_played)  # compiles
            started = time.monotonic()
            games = BATCH * len(list(islice(batches_played, 1000)))
            yield "`train`", f"{games / (time.monotonic() - started):,.0f} games a second"

    def calls(self) -> Rows:
        yield "Call", "Usual", "Ten times the size"
        for name, *seconds in call_seconds():
            yield name, *map(_duration, seconds)

    def commands(self) -> Rows:
        yield "Command", "Sizes", "Usual", "Ten times the size"
        for command, sizes, seconds in command_seconds(Path(RELEASED_TABLES)):
            yield f"`{command.format('N')}`", ", ".join(sizes), *[*map(_duration, seconds), ""][:2]

    def _rate(self, rules: Rules, player: str, rival: str, games: int) -> Estimate | None:
        return durak_rate(self._play(rules, player, rival, games))

    def _play(self, rules: Rules, player: str, rival: str, games: int, counts_style: bool = False) -> list[DealResult]:
        names = one_side_against(rules, player, rival)
        entrants = tuple(map(Roster(Weights()).entrant, names))
        return self._run(Match(rules, entrants, SEED, counts_style=counts_style), games)

    def _run(self, match: Match, games: int) -> list[DealResult]:
        deals, results = games // match.rules.players, []
        title = " against ".join(entrant.name for entrant in match.entrants[:2])
        with workers(match.ready_for(deals).play, self._jobs) as run, progress(title, deals) as advance:
            for batch in run(batches(deals, min(BATCH_DEALS, deals // 8))):
                results += batch
                advance(len(batch))
        return results


def _duration(seconds: float) -> str:
    unit, size = ("s", 1) if seconds >= 0.1 else ("ms", 1e-3) if seconds >= 1e-3 else ("µs", 1e-6)
    return f"{seconds / size:.{int(seconds < 10 * size)}f} {unit}"


def _flags(options: Options) -> str:
    return "`" + " ".join(f"--{option.replace('_', '-')} {value}" for option, value in options.items()) + "`"


@cache
def _machine() -> Machine:
    return Machine(build_rom(Inputs.find(), Weights()))


def _watched_game(number: int) -> WatchedGame:
    return watch_game(build_rom(Inputs.find(), Weights()), number)


def _thinking_times(level: str, number: int) -> list[int]:
    rules = random.Random(number).choice(list(every_table()))
    return list(thinking_times(_machine(), level, rules, f"{SEED}/{number}"))


def _work_in(seed: int) -> tuple[int, int]:
    """A key that sorts endings by how few ticks the search leaves, and other positions by the table's wait."""
    view, desk = Game.at(taxing_position(seed)).view(), Desk.empty()
    if len(view.legal) == 1 or not is_searched(view):
        return 0, thinking_units(view, "hard") + len(view.legal)
    hards_move(Network.load().moves, desk, view, Stream(0))
    return MOST_TICKS - desk.searches[0].ticks_left, len(view.legal)


def _taxing_cycles(seed: int) -> int:
    CartridgePlayer(_machine(), "hard").choose(Game.at(taxing_position(seed)).view(), Stream(0))
    return _machine().cycles


def _seconds(folder: str, *arguments: str) -> float:
    started = time.monotonic()
    subprocess.run([sys.executable, "-m", "durak_nes", *arguments], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.monotonic() - started


SECTIONS: dict[str, Callable[[Figures], Rows]] = {
    name: section for name, section in vars(Figures).items() if not name.startswith("_")
}


@click.command()
@click.argument("names", metavar="[SECTION]...", nargs=-1, type=click.Choice(list(SECTIONS)))
@jobs_option
def main(names: tuple[str, ...], jobs: int | None) -> None:
    for name in names or SECTIONS:
        heading, *rows = SECTIONS[name](Figures(jobs))
        table = "".join(f"| {' | '.join(map(str, row))} |\n" for row in [heading, ["---"] * len(heading), *rows])
        click.echo(table)
        page = re.sub(rf"(?<=<!-- {name} -->\n)(\|.*\n)*", table, read_text(PAGE))
        write_text(PAGE, page)
        write_text(PAGE.parent / "pictures/strength.svg", chart(page))


if __name__ == "__main__":
    main()
