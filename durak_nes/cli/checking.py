"""The commands `verify`, `fuzz` and `profile`. The first two can be interrupted, and go on where they stopped."""

import shlex
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path
from statistics import median

import click

from durak_nes.ai.weights import PROFILES
from durak_nes.cli.options import COUNT, FILE, OLD_FILE, jobs_option, rules_options, seed_option
from durak_nes.cli.progress import progress
from durak_nes.cli.project import built_rom, find_inputs, load_weights
from durak_nes.game.rules import Rules
from durak_nes.harness.checkpoint import Checkpoint
from durak_nes.harness.machine import Machine
from durak_nes.harness.timing import FRAME_CYCLES, profile_game
from durak_nes.harness.verify import TRUMP_KINDS, DifferenceError, Verifier
from durak_nes.lab.pool import workers
from durak_nes.rom.image import Rom

rom_option = click.option("--rom", "path", type=OLD_FILE, help="With its .dbg beside it.  [default: built now]")
checkpoint_option = click.option("--checkpoint", type=FILE, help="Keep count in this file, and go on from it.")


@click.command()
@click.option("--games", type=COUNT, default=30, help="They go through every table, unless options name one.")
@click.option("--only", type=COUNT, metavar="N", help="Play game N of the run alone, counted from 1.")
@rom_option
@seed_option
@jobs_option
@checkpoint_option
@rules_options
def verify(
    games: int,
    only: int | None,
    path: Path | None,
    seed: int,
    jobs: int | None,
    checkpoint: Path | None,
    options: dict[str, object],
) -> None:
    """Play games on the ROM's 6502 code and on the Python engine, and compare them at every move."""
    rom, rules = current_rom(path), Rules.from_json(options) if options else None
    command = ["durak-nes", "verify", *(["--rom", str(path)] if path else []), "--seed", str(seed)]
    command += [word for name, value in options.items() for word in (f"--{name.replace('_', '-')}", str(value))]
    check_game = partial(_verify_game, rom, seed, rules, command)
    if only:
        openings, tally = 0, check_game(only - 1)
    else:
        count = Checkpoint(checkpoint, f"verify {rom.sha256} {seed} {rules}")
        with workers(partial(_verify_openings, rom, command), jobs) as run:
            openings = sum(run(() if rules else TRUMP_KINDS))
        tally = _run("Verifying", check_game, games, jobs, count)
    decisions = ", ".join(f"{level} {tally[level]}" for level in ("easy", "normal", "characters", "hard"))
    click.echo(f"No difference in {tally['moves']} moves of {tally['games']} games, and {openings} set openings.")
    click.echo(f"Decisions compared: {decisions}.")


@click.command()
@click.option("--frames", type=click.IntRange(1, 10**10), default=100_000, help="In runs of 20,000, by region in turn.")
@rom_option
@seed_option
@jobs_option
@checkpoint_option
def fuzz(frames: int, path: Path | None, seed: int, jobs: int | None, checkpoint: Path | None) -> None:
    """Press random buttons and reset in Nestopia, watching for hangs, lost cards and a full stack."""
    from durak_nes.harness.fuzz import RUN_FRAMES, fuzz_run

    rom = current_rom(path)
    count = Checkpoint(checkpoint, f"fuzz {rom.sha256} {seed}")
    tally = _run("Fuzzing", partial(fuzz_run, rom, seed), -(-frames // RUN_FRAMES), jobs, count)
    click.echo("No fault in " + ", ".join(f"{number} {what}" for what, number in tally.items()) + ".")


@click.command()
@click.argument("level", type=click.Choice([*PROFILES, "hard"], case_sensitive=False))
@click.option("--games", type=click.IntRange(1, 1000), default=2, help="With this level in every seat.")
@rom_option
@seed_option
@jobs_option
@rules_options
def profile(level: str, games: int, path: Path | None, seed: int, jobs: int | None, options: dict[str, object]) -> None:
    """Count the cycles that a level's thinking spends in each routine."""
    times: list[int] = []
    routines: Counter[str] = Counter()
    play = partial(profile_game, current_rom(path), level, Rules.from_json(options))
    with workers(play, jobs) as run, progress("Profiling", games) as advance:
        for games_times, games_routines in run(f"{seed}/{game}" for game in range(games)):
            times += games_times
            routines += games_routines
            advance(1)
    spans = [f"{cycles:,.0f} cycles ({cycles / FRAME_CYCLES:.1f} frames)" for cycles in (median(times), max(times))]
    click.echo(f"{len(times)} decisions. The median took {spans[0]}, and the longest {spans[1]}.")
    click.echo(f"{'Routine':<28}{'Cycles a decision':>18}{'Share':>8}")
    for name, cycles in routines.most_common():
        click.echo(f"{name:<28}{cycles / len(times):>18,.0f}{cycles / routines.total():>8.1%}")


def current_rom(path: Path | None = None) -> Rom:
    """Gives the ROM that the user named. Without one, it builds the present sources, as `build` would."""
    return Rom.load(path) if path else built_rom(find_inputs(), load_weights(None))


def _run(
    what: str, check: Callable[[int], Counter[str]], total: int, jobs: int | None, count: Checkpoint
) -> Counter[str]:
    with workers(check, jobs) as run, progress(what, total, count.done) as advance:
        for tally in run(range(count.done, total)):
            count.add(tally)
            advance(1)
    return count.tally


@lru_cache(1)
def _verifier(rom: Rom) -> Verifier:
    return Verifier(Machine(rom))


@contextmanager
def _reproduced_by(*command: str) -> Iterator[None]:
    """Gives a command that shows the difference again. A record can't: it lacks the random stream and the ROM."""
    try:
        yield
    except DifferenceError as error:
        raise DifferenceError(f"{error}\nThis command reproduces it:\n{shlex.join(command)}") from None


def _verify_openings(rom: Rom, command: list[str], trump: int) -> int:
    with _reproduced_by(*command, "--games", "1"):
        return _verifier(rom).check_openings(trump)


def _verify_game(rom: Rom, seed: int, rules: Rules | None, command: list[str], number: int) -> Counter[str]:
    with _reproduced_by(*command, "--only", str(number + 1)):
        return _verifier(rom).check_game(seed, number, rules)
