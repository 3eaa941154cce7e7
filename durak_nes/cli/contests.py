"""What `weights compare` and `tune` share: the opposition, and the printed verdict."""

import click

from durak_nes.ai.weights import Weights
from durak_nes.cli.options import COUNT
from durak_nes.cli.project import find_tables
from durak_nes.game.rules import Rules
from durak_nes.lab.players import Roster
from durak_nes.lab.trials import Comparison, Gauntlet

against_option = click.option(
    "--against",
    metavar="PLAYER",
    multiple=True,
    default=("thrifty", "normal:default"),
    help="An opponent, who fills the other seats. May be repeated.",
)
deals_option = click.option(
    "--deals", type=COUNT, default=1000, help="Deals compared, against each opponent at each table."
)


def gauntlet(against: tuple[str, ...], options: dict[str, object], weights: Weights, timeout: float) -> Gauntlet:
    """The trial is played at tables of two and of three seats, unless the options give the number of players."""
    tables = dict.fromkeys(Rules.from_json({"players": players, **options}) for players in (2, 3))
    roster = Roster(weights, find_tables(None), timeout)
    return Gauntlet(tuple(tables), tuple(map(roster.entrant, against))).ready()


def print_comparison(who: str, opposition: Gauntlet, comparison: Comparison, changed: str, before: str) -> None:
    opponents = " and ".join(entrant.name for entrant in opposition.opponents)
    seats = " and ".join(str(rules.players) for rules in opposition.tables)
    click.echo(f"Durak rate of {who} against {opponents}, at {seats} seats, with 95% intervals:")
    for label, rate in ((changed, comparison.changed), (before, comparison.before)):
        click.echo(f"  {label:<14}{rate or 'no game was decided'}")
    points, low, high = (100 * share for share in comparison.difference)
    click.echo(f"  {'difference':<14}{points:+.1f} points ({low:+.1f} to {high:+.1f})")
    click.echo(f"Verdict: {comparison.verdict}")
