"""The commands `weights compare` and `weights diff`, which measure a user's weights against the defaults."""

import json
from collections.abc import Sequence
from pathlib import Path

import click
from rich.table import Column, Table

from durak_nes.ai.levels import Weighted
from durak_nes.ai.master import Master
from durak_nes.ai.network import Network
from durak_nes.ai.weights import PROFILES, Profile, Weights
from durak_nes.cli.contests import against_option, changed_profiles, deals_option, gauntlet, print_comparison
from durak_nes.cli.options import jobs_option, json_option, rules_options, seed_option, timeout_option, weights_option
from durak_nes.cli.printing import command_line, print_table
from durak_nes.cli.progress import progress
from durak_nes.cli.project import load_weights
from durak_nes.extras import has_numba, how_to_get
from durak_nes.game.notation import move_name
from durak_nes.lab.changed_moves import ChangedMove, Survey, survey
from durak_nes.lab.describing import table_in_words
from durak_nes.lab.judging import compare_moves
from durak_nes.lab.pool import workers
from durak_nes.lab.trials import Comparer, RunTrials
from durak_nes.outputs import write_output

who_argument = click.argument("who", required=False, type=click.Choice(PROFILES, case_sensitive=False))
# Measuring a weight on its own takes a comparison, so only those that change the most moves are measured.
MOST_MEASURED = 6


@click.command()
@who_argument
@against_option
@deals_option
@seed_option
@jobs_option
@timeout_option
@json_option
@weights_option
@rules_options
def compare(
    who: str | None,
    against: tuple[str, ...],
    deals: int,
    seed: int,
    jobs: int | None,
    timeout: float,
    as_json: bool,
    weights_file: Path | None,
    options: dict[str, object],
) -> None:
    """Did the change help? Play the same deals with your weights and with the defaults, until the verdict is clear."""
    current, found = load_weights(weights_file), {}
    changed = changed_profiles(current, who)
    opposition = gauntlet(against, options, current, timeout).ready()
    with workers(opposition, jobs) as run, progress("Comparing", deals * len(changed)) as advance:
        for one in changed:
            players = Weighted(current.profile(one)), Weighted(Weights().profile(one))
            found[one] = Comparer(run, *players, f"compare/{seed}", advance).play_until_clear(deals)
    if as_json:
        click.echo(json.dumps({one: comparison.to_json() for one, comparison in found.items()}))
        return
    for one, comparison in found.items():
        print_comparison(one, opposition, comparison, "your weights", "the defaults")


@click.command()
@who_argument
@click.option("--examples", type=click.IntRange(0, 1000), default=4, help="How many positions to show for a player.")
@against_option
@deals_option
@seed_option
@jobs_option
@timeout_option
@weights_option
@rules_options
def diff(
    who: str | None,
    examples: int,
    against: tuple[str, ...],
    deals: int,
    seed: int,
    jobs: int | None,
    timeout: float,
    weights_file: Path | None,
    options: dict[str, object],
) -> None:
    """Show positions in which your weights change the move, and what each change gains or costs."""
    current = load_weights(weights_file)
    changed = changed_profiles(current, who)
    opposition = gauntlet(against, options, current, timeout).ready()
    master = Master(Network.load()) if has_numba() else None
    with workers(opposition, jobs) as run:
        for one in changed:
            before, after = Weights().profile(one), current.profile(one)
            found = survey(one, before, after, opposition.tables, seed)
            click.echo(f"Your weights change {found.share():.1%} of {one}'s choices, in {found.games} games.")
            _print_effects(run, one, before, after, found, seed, deals)
            _print_examples(one, found.examples(examples), master, weights_file)
            if not found.changes:
                click.echo("A weight may count only at another table. Try --deck 54, or --transfer show.")
    if not master:
        click.echo(how_to_get("Numba", "Master's opinion of each move"))


def _print_effects(
    run: RunTrials, who: str, before: Profile, after: Profile, found: Survey, seed: int, deals: int
) -> None:
    """Some changes matter only together, so each is measured both on its own and as the last to be made."""

    def effect(weights: Profile, base: Profile) -> str:
        with progress("Measuring", deals) as advance:
            comparer = Comparer(run, Weighted(weights), Weighted(base), f"compare/{seed}", advance)
            comparison = comparer.play_until_clear(deals)
        points, low, high = (100 * part for part in comparison.difference)
        return f"{points:+.1f} ({low:+.1f} to {high:+.1f}): {comparison.verdict}"

    names = sorted((name for name in after if after[name] != before[name]), key=found.share, reverse=True)
    headings = ["On its own", "Added to your other changes"] if names[1:] else ["Effect"]
    table = Table("Change", Column("Choices", justify="right"), *headings, box=None)
    for name in names[:MOST_MEASURED]:
        effects = [effect(before | {name: after[name]}, before)]
        effects += [effect(after, after | {name: before[name]})] if names[1:] else []
        table.add_row(f"{who}.{name}, {before[name]} to {after[name]}", f"{found.share(name):.1%}", *effects)
    if names[1:]:
        table.add_row(f"All {len(names)} changes", f"{found.share():.1%}", effect(after, before))
    click.echo("An effect is how many more games in 100 are lost, with its 95% interval.")
    print_table(table)


def _print_examples(who: str, changes: Sequence[ChangedMove], master: Master | None, weights_file: Path | None) -> None:
    if not changes:
        return
    path = Path(f"build/diff-{who}.jsonl")
    write_output(path, "".join(f"{change.record.to_line()}\n" for change in changes).encode())
    for number, change in enumerate(changes, 1):
        view, old, new = change.view, move_name(change.before), move_name(change.after)
        players = [who if seat == view.seat else f"seat {seat}" for seat in range(view.rules.players)]
        click.echo("\n".join(["", *table_in_words(view, players)]))
        cause = " or ".join(change.causes) or f"{' and '.join(change.involved)} together"
        click.echo(f"  Move:   {old} before, and {new} now, because of {cause}")
        if master:
            was, now = compare_moves(master, view, change.before, change.after)
            points = round(100 * now) - round(100 * was)
            worth = f"{'gains' if points > 0 else 'costs'} {abs(points)} in 100" if abs(points) > 2 else "is as good"
            click.echo(f"  Master: {old} escapes {was:.0%} of the time and {new} {now:.0%}, so the new move {worth}")
        more = command_line("explain", path, game=number, move=len(view.history) + 1, weights=weights_file)
        click.echo(f"  More:   {more}")
    click.echo()
