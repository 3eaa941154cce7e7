"""The commands `train` and `convert`, which make Hard's tables."""

import zlib
from pathlib import Path
from typing import TYPE_CHECKING

import click

from durak_nes.ai.levels import Hard
from durak_nes.ai.network import TABLES_NAME, Network, are_tables
from durak_nes.ai.weights import Weights
from durak_nes.cli.contests import deals_option, gauntlet, print_comparison
from durak_nes.cli.options import FILE, MOD, OLD_FILE, jobs_option
from durak_nes.cli.progress import progress
from durak_nes.cli.project import find_tables
from durak_nes.errors import DurakError
from durak_nes.extras import need_numba
from durak_nes.lab import trials
from durak_nes.lab.pool import workers
from durak_nes.outputs import refuse_other_kind, replacing_with_backup

if TYPE_CHECKING:
    from durak_nes.lab.training.trainer import Plan

USUAL_SEED, USUAL_GAMES = 1, 10_000_000
# A run has at most this many games of imitation, and of fitting the chances.
IMITATION_GAMES, CHANCES_GAMES = 5_000_000, 1_500_000
CONVERSION_GAMES = 2_000_000
GAMES = click.IntRange(1, 10**10)


@click.command()
@click.option("-o", "--output", type=FILE, help=f"Where to write them.  [default: mod/{TABLES_NAME}, if no worse]")
@click.option("--games", type=GAMES, default=USUAL_GAMES, help="How many games of self-play.")
@click.option("--imitate", type=OLD_FILE, help="Before self-play, learn to play as these tables do.")
@click.option("--seed", type=click.IntRange(0, 2**32), default=USUAL_SEED, help="The same seed gives the same tables.")
@click.option("--checkpoint", type=FILE, help="An interrupted run goes on from here.  [default: in build/]")
@deals_option
@jobs_option
def train(
    output: Path | None,
    games: int,
    imitate: Path | None,
    seed: int,
    checkpoint: Path | None,
    deals: int,
    jobs: int | None,
) -> None:
    """Remake Hard's tables by self-play, and put them into use if they measure no worse than those in use."""
    need_numba("Training")
    from durak_nes.lab.training.trainer import Plan

    teacher = Network.load(imitate) if imitate else None
    in_use, aside = find_tables(None), Path(f"build/train-{seed}-{games}{_mark_of(teacher)}.tables")
    output, checkpoint = output or MOD / TABLES_NAME, checkpoint or aside.with_suffix(".npz")
    refuse_other_kind(output, "Hard's tables", are_tables)
    if output.resolve() == checkpoint.resolve():
        raise DurakError(f"{output}: is the checkpoint too. Name another file.")
    rival = Network.load(in_use) if output.resolve() in ((MOD / TABLES_NAME).resolve(), in_use.resolve()) else None
    imitation = min(games, IMITATION_GAMES) if teacher else 0
    trained = _trained(Plan(seed, imitation, games, min(games, CHANCES_GAMES), teacher), checkpoint)
    if rival and _compared(trained, rival, "those in use", deals, jobs).difference.value > 0:
        click.echo("Hard stays as it was.")
        output = aside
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

    plan = Plan(USUAL_SEED, games, 0, min(games // 2, CHANCES_GAMES), old)
    new = _trained(plan, Path(f"build/convert-{games}{_mark_of(old)}.npz"))
    _compared(new, old, "old tables", deals, jobs)
    with replacing_with_backup(path) as file:
        file.write(bytes(new))
    click.echo(f"Converted {path}.")


def _mark_of(teacher: Network | None) -> str:
    """Part of a file's name, so that runs with different teachers keep apart."""
    return f"-{zlib.crc32(teacher.moves.cells):08x}" if teacher else ""


def _trained(plan: "Plan", checkpoint: Path) -> Network:
    from durak_nes.lab.training.trainer import BATCH, Trainer

    trainer = Trainer(plan, checkpoint)
    if trainer.done:
        click.echo(f"Going on from {trainer.done * BATCH} games, in {trainer.checkpoint}.", err=True)
    with progress("Training", trainer.batches * BATCH, trainer.done * BATCH) as advance:
        for _ in trainer.run():
            advance(BATCH)
    trainer.save()
    return trainer.network()


def _compared(new: Network, old: Network, old_name: str, deals: int, jobs: int | None) -> trials.Comparison:
    opposition = gauntlet(("hard",), {}, Weights(), 0)
    with workers(opposition, jobs) as run, progress("Checking on fresh deals", deals) as advance:
        comparison = trials.compare(run, Hard(new), Hard(old), "check", deals, advance)
    print_comparison("Hard", opposition, comparison, "new tables", old_name)
    return comparison
