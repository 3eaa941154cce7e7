"""The commands `train` and `convert`, which make Hard's tables."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from durak_nes.ai.levels import Hard, Player
from durak_nes.ai.master import Master
from durak_nes.ai.network import TABLES_NAME, Network, are_tables
from durak_nes.ai.weights import Weights
from durak_nes.cli.contests import chosen_tables, deals_option, gauntlet, print_comparison
from durak_nes.cli.options import FILE, MOD, OLD_FILE, jobs_option, rules_options, timeout_option, weights_option
from durak_nes.cli.progress import progress
from durak_nes.cli.project import find_tables, load_weights
from durak_nes.errors import DurakError
from durak_nes.extras import need_numba
from durak_nes.game.rules import MAX_SEATS
from durak_nes.lab.arena import batches
from durak_nes.lab.players import Entrant, Roster
from durak_nes.lab.pool import workers
from durak_nes.lab.trials import Comparer, Comparison, Gauntlet
from durak_nes.outputs import refuse_other_kind, replacing_with_backup

if TYPE_CHECKING:
    from durak_nes.lab.training.trainer import Plan

USUAL_SEED, USUAL_GAMES, CONVERSION_GAMES = 1, 10_000_000, 2_000_000
GAMES = click.IntRange(1, 10**10)


@click.command()
@click.option("-o", "--output", type=FILE, help=f"Where to write them.  [default: mod/{TABLES_NAME}]")
@click.option("--from", "start", metavar="FILE", help="Start from these tables. `default` is the shipped ones.")
@click.option("--against", metavar="PLAYER", multiple=True, help="An opponent for the other seats. May be repeated.")
@click.option("--imitate", metavar="TEACHER", help="Learn from this arena player or this file of records.")
@click.option("--only", metavar="NAME", help="From a file of records, learn only this player's moves.")
@click.option(
    "--games",
    type=GAMES,
    help="How many games to learn from.  [default: 10000000; to imitate a player 10000, or tables 2000000]",
)
@click.option("--seed", type=click.IntRange(0, 2**32), default=USUAL_SEED, help="The same seed gives the same tables.")
@click.option("--checkpoint", type=FILE, help="An interrupted run goes on from here.  [default: in build/]")
@deals_option
@jobs_option
@timeout_option
@weights_option
@rules_options
def train(
    output: Path | None,
    start: str | None,
    against: tuple[str, ...],
    imitate: str | None,
    only: str | None,
    games: int | None,
    seed: int,
    checkpoint: Path | None,
    deals: int,
    jobs: int | None,
    timeout: float,
    weights_file: Path | None,
    options: dict[str, object],
) -> None:
    """Train tables for Hard, by self-play or by imitation. Options of the rules choose the table to train at.

    Tables from self-play come into use only if they measure no worse than those in use.
    """
    need_numba("Training")
    from durak_nes.cli.teachers import choose_teacher
    from durak_nes.lab.training.trainer import Plan

    in_use, output, weights = find_tables(None), output or MOD / TABLES_NAME, load_weights(weights_file)
    refuse_other_kind(output, "Hard's tables", are_tables)
    if checkpoint and output.resolve() == checkpoint.resolve():
        raise DurakError(f"{output}: is the checkpoint too. Name another file.")
    if only and not imitate:
        raise DurakError("--only goes with --imitate and a file of records.")
    roster = Roster(weights, in_use, timeout)
    plan = Plan(seed, games or USUAL_GAMES, _start(start), tables=chosen_tables(options) if options else ())
    if imitate:
        teacher = choose_teacher(imitate, only, games, against, options, roster, seed, jobs)
        trained = _trained(teacher.plan(plan), checkpoint)
        click.echo(teacher.report(trained))
    else:
        plan = plan._replace(rivals=_rivals([*map(roster.entrant, against)]))
        trained = _trained(plan, checkpoint)
        if output.resolve() in ((MOD / TABLES_NAME).resolve(), in_use.resolve()):
            opposition = gauntlet(against or ("hard",), options, weights, timeout)
            if _compared(trained, Network.load(in_use), "those in use", opposition, deals, jobs).difference.value > 0:
                click.echo("Hard stays as it was.")
                output = _name_of(plan).with_suffix(".tables")
    with replacing_with_backup(output) as file:
        file.write(bytes(trained))
    click.echo(f"Wrote {output}. Measure it with: durak-nes arena hard:{output} hard:default")


@click.command()
@click.argument("path", metavar="[FILE]", type=OLD_FILE, required=False)
@click.option("--games", type=GAMES, default=CONVERSION_GAMES, help="How many games to learn from.")
@deals_option
@jobs_option
def convert(path: Path | None, games: int, deals: int, jobs: int | None) -> None:
    """Bring Hard's tables of format 1 or 2 into today's format, by teaching new tables to play as they do.

    FILE is mod/hard.tables unless you name another. The old file is kept as a .bak copy.
    """
    old = Network.load(path := path or find_tables(None))
    if not old.is_older:
        click.echo(f"{path} is in today's format already.")
        return
    need_numba("Converting tables")
    from durak_nes.lab.training.trainer import Plan

    new = _trained(Plan(USUAL_SEED, games, teacher=old), None)
    _compared(new, old, "old tables", gauntlet(("hard",), {}, Weights(), 0), deals, jobs)
    with replacing_with_backup(path) as file:
        file.write(bytes(new))
    click.echo(f"Converted {path}.")


def _start(name: str | None) -> Network | None:
    if name is None:
        return None
    start = Network.load() if name.lower() == "default" else Network.load(Path(name).expanduser())
    if start.is_older:
        raise DurakError(f"{name}: these tables are of an older format. Run `durak-nes convert` on them first.")
    return start


def _rivals(entrants: list[Entrant]) -> tuple[Player, ...]:
    if len(entrants) > MAX_SEATS:
        raise DurakError(f"training takes at most {MAX_SEATS} opponents, not {len(entrants)}.")
    if slow := [entrant.name for entrant in entrants if entrant.player is None or isinstance(entrant.player, Master)]:
        raise DurakError(
            f"{slow[0]} is too slow for millions of games. Make a copy of it with `train --imitate`, "
            "and train against that, as hard:FILE."
        )
    return tuple(entrant.player for entrant in entrants if entrant.player)


def _name_of(plan: "Plan") -> Path:
    return Path(f"build/train-{plan.seed}-{plan.games}-{plan.checksum:08x}")


def _trained(plan: "Plan", checkpoint: Path | None) -> Network:
    from durak_nes.lab.training.trainer import BATCH, Trainer

    trainer = Trainer(plan, checkpoint or _name_of(plan).with_suffix(".npz"))
    if trainer.done:
        click.echo(f"Going on from {trainer.done * BATCH} games, in {trainer.checkpoint}.", err=True)
    with progress("Training", trainer.batches * BATCH, trainer.done * BATCH) as advance:
        for _ in trainer.run():
            advance(BATCH)
    trainer.save()
    return trainer.network()


def _compared(new: Network, old: Network, old_name: str, against: Gauntlet, deals: int, jobs: int | None) -> Comparison:
    with workers(against.ready(), jobs) as run, progress("Checking on fresh deals", deals) as advance:
        comparison = Comparer(run, Hard(new), Hard(old), "check", advance).play(batches(deals))
    print_comparison("Hard", against, comparison, "new tables", old_name)
    return comparison
