"""What `weights compare`, `tune` and `train` share: the opposition, and the printed verdict."""

from collections.abc import Sequence

import click

from durak_nes.ai.weights import PROFILES, Weights
from durak_nes.cli.options import COUNT
from durak_nes.cli.project import find_tables
from durak_nes.errors import DurakError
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
    "--deals", type=COUNT, default=1000, help="The most deals to compare, against each opponent at each table."
)


def chosen_tables(options: dict[str, object]) -> tuple[Rules, ...]:
    """Tables of two and of three seats, unless the options give the number of players or ask for teams."""
    seats = (4,) if options.get("teams") == "on" else (2, 3)
    return tuple(dict.fromkeys(Rules.from_json({"players": players, **options}) for players in seats))


def gauntlet(against: tuple[str, ...], options: dict[str, object], weights: Weights, timeout: float) -> Gauntlet:
    roster = Roster(weights, find_tables(None), timeout)
    return Gauntlet(chosen_tables(options), tuple(map(roster.entrant, against)))


def changed_profiles(current: Weights, who: str | None) -> Sequence[str]:
    """The players whom the user's file changes by name, or the one who is asked for."""
    named = {who} if who else {name.partition(".")[0] for name in current.overrides}
    if changed := [one for one in PROFILES if one in named and current.profile(one) != Weights().profile(one)]:
        return changed
    whose = f" of {who}'s" if who else ""
    raise DurakError(f"every weight{whose} is at its default. Change one with `durak-nes weights set`, then compare.")


def print_comparison(who: str, opposition: Gauntlet, comparison: Comparison, changed: str, before: str) -> None:
    opponents = " and ".join(entrant.name for entrant in opposition.opponents)
    seats = " and ".join(str(rules.players) for rules in opposition.tables)
    click.echo(f"Durak rate of {who} against {opponents}, at {seats} seats.")
    click.echo(f"Over {comparison.deals} deals for each, with 95% intervals:")
    for label, rate in ((changed, comparison.changed), (before, comparison.before)):
        click.echo(f"  {label:<14}{rate or 'no game was decided'}")
    points, low, high = (100 * share for share in comparison.difference)
    click.echo(f"  {'difference':<14}{points:+.1f} points ({low:+.1f} to {high:+.1f})")
    click.echo(f"Verdict: {comparison.verdict}")
