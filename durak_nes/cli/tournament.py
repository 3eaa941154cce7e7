"""The command `tournament`."""

import json
from pathlib import Path
from typing import Any

import click
from rich.table import Column, Table

from durak_nes.cli.options import (
    FILE,
    jobs_option,
    json_option,
    rules_options,
    seed_option,
    tables_option,
    timeout_option,
    weights_option,
)
from durak_nes.cli.printing import print_table
from durak_nes.cli.progress import progress
from durak_nes.cli.project import find_tables, load_weights
from durak_nes.errors import DurakError, brief
from durak_nes.game.rules import Rules
from durak_nes.lab.arena import DealResult
from durak_nes.lab.players import Roster
from durak_nes.lab.pool import workers
from durak_nes.lab.statistics import Estimate, durak_rate
from durak_nes.lab.tournament.chart import chart
from durak_nes.lab.tournament.pairings import Losses, Pair, Tournament
from durak_nes.lab.tournament.ratings import ratings
from durak_nes.lab.tournament.scorebook import Scorebook
from durak_nes.markup import printable
from durak_nes.outputs import refuse_other_kind, write_output

MOST_PLAYERS = 32


@click.command()
@click.argument("names", metavar="PLAYER PLAYER...", nargs=-1, required=True)
@click.option("--deals", type=click.IntRange(1, 100_000), default=500, help="For each pair, in each rotation of seats.")
@click.option(
    "--chart", "chart_file", type=FILE, default=Path("build/tournament.svg"), help="Where to draw the ratings."
)
@click.option("--afresh", is_flag=True, help="Forget the games of an interrupted tournament.")
@seed_option
@jobs_option
@json_option
@timeout_option
@weights_option
@tables_option
@rules_options
def tournament(
    names: tuple[str, ...],
    deals: int,
    chart_file: Path,
    afresh: bool,
    seed: int,
    jobs: int | None,
    as_json: bool,
    timeout: float,
    weights_file: Path | None,
    tables: Path | None,
    options: dict[str, object],
) -> None:
    """Play every pair of the arena's players on the same deals, and rate them. A table has two seats by default.

    If it is interrupted, the same command goes on from where it stopped.
    """
    if not 2 <= len(names) <= MOST_PLAYERS:
        raise DurakError(f"name 2 to {MOST_PLAYERS} players, not {len(names)}.")
    if len(set(names)) < len(names):
        raise DurakError(f"{brief(max(names, key=names.count))} is named twice.")
    refuse_other_kind(chart_file, "an SVG picture", lambda head: b"<svg" in head)
    roster = Roster(load_weights(weights_file), find_tables(tables), timeout)
    rules = Rules.from_json({"players": 4 if options.get("teams") == "on" else 2, **options})
    contest = Tournament(rules, tuple(map(roster.entrant, names)), seed)
    book = Scorebook(contest)
    (book.erase if afresh else book.read)()
    result = _summary(contest, deals, _played(contest, deals, book, jobs))
    rated = [
        (printable(player["name"]), Estimate(player["rating"], *player["interval"])) for player in result["players"]
    ]
    write_output(chart_file, chart(f"Ratings from {result['games']:,} games, with 95% intervals", rated).encode())
    if as_json:
        click.echo(json.dumps(result))
    else:
        _print(result)
        click.echo(f"The chart is {chart_file}.")
    book.erase()


def _played(contest: Tournament, deals: int, book: Scorebook, jobs: int | None) -> dict[Pair, Losses]:
    rounds = [*contest.rounds(deals)]
    waiting = [games for games in rounds if games not in book]
    if done := len(rounds) - len(waiting):
        click.echo(f"Going on from {done / len(rounds):.0%}. If a bot has changed since, add --afresh.", err=True)
    with workers(contest.ready_for(deals).play, jobs) as run, progress("Playing", len(rounds), done) as advance:
        for games, losses in zip(waiting, run(waiting), strict=True):
            book.note(games, losses)
            advance(1)
    return book.losses(rounds)


def _summary(contest: Tournament, deals: int, losses: dict[Pair, Losses]) -> dict[str, Any]:
    names = [entrant.name for entrant in contest.entrants]
    against: list[dict[str, Any]] = [{} for _ in names]
    for pair, lost in losses.items():
        results = [DealResult(counts, 0, ()) for counts in lost]
        for index, (one, other) in enumerate((pair, pair[::-1])):
            rate = durak_rate(results, index)
            against[one][names[other]] = {
                "losses": sum(counts[index] for counts in lost),
                "durak_rate": rate and rate.value,
                "interval": rate and [rate.low, rate.high],
            }
    players = [
        {"name": name, "rating": rating.value, "interval": [rating.low, rating.high], "against": rates}
        for name, rating, rates in zip(names, ratings(len(names), losses), against, strict=True)
    ]
    games = deals * contest.games_a_deal * len(losses)
    return {
        "rules": contest.rules.to_json(),
        "seed": contest.seed,
        "deals": deals,
        "games": games,
        "draws": games - sum(sum(counts) for lost in losses.values() for counts in lost),
        "players": sorted(players, key=lambda player: -player["rating"]),
    }


def _print(result: dict[str, Any]) -> None:
    players = result["players"]
    click.echo(f"{result['games']} games, on {result['deals']} deals for each pair; {result['draws']} drawn.")
    numbers = "Rating", "95% interval", *[f"Lost\nto {place}" for place in range(1, len(players) + 1)]
    columns = [Column(heading, justify="right", no_wrap=True) for heading in numbers]
    table = Table(Column("", justify="right"), Column("Player", overflow="fold"), *columns, box=None, pad_edge=False)
    for place, player in enumerate(players, 1):
        rates = [player["against"].get(other["name"], {}).get("durak_rate") for other in players]
        rating = f"{player['rating']:.0f}", "{:.0f} to {:.0f}".format(*player["interval"])
        cells = ["-" if rate is None else f"{rate:.1%}" for rate in rates]
        table.add_row(str(place), printable(player["name"], 60), *rating, *cells)
    # Squeezed into a narrow window, the numbers would lose digits.
    print_table(table, may_wrap=False)
    click.echo('"Lost to 1" is the share of decided games that the row\'s player lost against player 1.')
