"""The command `puzzles`."""

import json
from functools import partial
from itertools import count as forever
from pathlib import Path

import click

from durak_nes.cli.options import FILE, MOD, jobs_option, json_option, mod_option, seed_option
from durak_nes.cli.project import find_inputs
from durak_nes.game.notation import move_name
from durak_nes.game.protocol import view_to_json
from durak_nes.lab.pool import workers
from durak_nes.outputs import refuse_other_kind, replacing_with_backup
from durak_nes.school import mining
from durak_nes.school.puzzles import GRADES, HEADING, MOST_PUZZLES, PUZZLES_NAME, read_puzzles


@click.command()
@json_option
@click.option("--mine", "count", type=click.IntRange(1, MOST_PUZZLES), help="Find this many new ones, and save them.")
@click.option("-o", "--output", type=FILE, help=f"Where to save them.  [default: {PUZZLES_NAME} in the mod]")
@seed_option
@jobs_option
@mod_option
def puzzles(
    as_json: bool, count: int | None, output: Path | None, seed: int, jobs: int | None, mod: Path | None
) -> None:
    """Print the cartridge's puzzles with their answers, or mine new ones for a mod."""
    if output and not count:
        raise click.UsageError("-o goes with --mine.")
    if count:
        output = output or (mod or MOD) / PUZZLES_NAME
        refuse_other_kind(output, "a file of puzzles", _are_puzzles)
        with workers(partial(mining.dig, mining.fastest_engine(), seed), jobs) as run:
            found = mining.mine(count, run(forever()))
        with replacing_with_backup(output) as file:
            file.write((HEADING + "".join(f"{puzzle.to_line()}\n" for puzzle in found)).encode())
        click.echo(f"Wrote {output}", err=True)
    for number, puzzle in enumerate(read_puzzles(output or find_inputs(mod)[PUZZLES_NAME], proves=True), 1):
        move = move_name(puzzle.answer())
        line = {"view": view_to_json(puzzle.view), "move": move}
        click.echo(json.dumps(line) if as_json else f"{number:3}. {puzzle.to_line()}  ->  {move}")


def _are_puzzles(data: bytes) -> bool:
    return any(f"{grade} |".encode() in data for grade in GRADES)
