"""verify and fuzz: long checks of a built ROM, which can be interrupted and taken up again."""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import click

from durak_nes.cli.options import (
    COUNT,
    DEFAULT_ROM,
    FILE,
    OLD_FILE,
    find_inputs,
    jobs_option,
    load_weights,
    rules_options,
    seed_option,
)
from durak_nes.cli.progress import progress
from durak_nes.game.rules import Rules
from durak_nes.harness.checkpoint import Checkpoint
from durak_nes.harness.machine import Machine
from durak_nes.harness.verify import Verifier
from durak_nes.lab.pool import workers
from durak_nes.rom.build import build_rom
from durak_nes.rom.image import Rom

rom_option = click.option("--rom", "path", type=OLD_FILE, help=f"With its .dbg beside it.  [default: {DEFAULT_ROM}]")
checkpoint_option = click.option("--checkpoint", type=FILE, help="Keep count in this file, and go on from it.")


@click.command()
@click.option("--games", type=COUNT, default=30, help="They go through every table, unless options name one.")
@rom_option
@seed_option
@jobs_option
@checkpoint_option
@rules_options
def verify(
    games: int, path: Path | None, seed: int, jobs: int | None, checkpoint: Path | None, options: dict[str, object]
) -> None:
    """Play games on the ROM's 6502 code and on the Python engine, and compare them at every move."""
    path, rules = _built(path), Rules.from_json(options) if options else None
    count = Checkpoint(checkpoint, f"verify {Rom.load(path).sha256} {seed} {rules}")
    tally = _run("Verifying", partial(_verify_game, path, seed, rules), games, jobs, count)
    decisions = ", ".join(f"{level} {tally[level]}" for level in ("easy", "normal", "characters", "hard"))
    click.echo(f"No difference in {tally['moves']} moves of {tally['games']} games. Decisions compared: {decisions}.")


@click.command()
@click.option("--frames", type=click.IntRange(1, 10**10), default=100_000, help="In runs of 20,000, by region in turn.")
@rom_option
@seed_option
@jobs_option
@checkpoint_option
def fuzz(frames: int, path: Path | None, seed: int, jobs: int | None, checkpoint: Path | None) -> None:
    """Press random buttons and reset in Nestopia, watching for hangs, lost cards and a full stack."""
    from durak_nes.harness.fuzz import RUN_FRAMES, fuzz_run

    rom = Rom.load(_built(path))
    count = Checkpoint(checkpoint, f"fuzz {rom.sha256} {seed}")
    tally = _run("Fuzzing", partial(fuzz_run, rom, seed), -(-frames // RUN_FRAMES), jobs, count)
    click.echo("No fault in " + ", ".join(f"{number} {what}" for what, number in tally.items()) + ".")


def _built(path: Path | None) -> Path:
    if path is None and not DEFAULT_ROM.exists():
        build_rom(find_inputs(), load_weights(None)).save(DEFAULT_ROM)
    return path or DEFAULT_ROM


def _run(
    what: str, check: Callable[[int], Counter[str]], total: int, jobs: int | None, count: Checkpoint
) -> Counter[str]:
    with workers(check, jobs) as run, progress(what, total, count.done) as advance:
        for tally in run(range(count.done, total)):
            count.add(tally)
            advance(1)
    return count.tally


@cache
def _verifier(path: Path) -> Verifier:
    return Verifier(Machine(Rom.load(path)))


def _verify_game(path: Path, seed: int, rules: Rules | None, number: int) -> Counter[str]:
    return _verifier(path).check_game(seed, number, rules)
