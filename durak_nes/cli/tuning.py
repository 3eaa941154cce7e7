"""The command `tune`."""

from pathlib import Path

import click

from durak_nes.ai.levels import Weighted
from durak_nes.ai.weights import PROFILES, WEIGHTS, Profile, Weights, split_name
from durak_nes.ai.weights_file import edit
from durak_nes.cli.contests import against_option, deals_option, gauntlet, print_comparison
from durak_nes.cli.options import (
    WEIGHTS_FILE,
    jobs_option,
    rules_options,
    seed_option,
    timeout_option,
    weights_option,
)
from durak_nes.cli.progress import progress
from durak_nes.errors import DurakError, brief
from durak_nes.lab.pool import workers
from durak_nes.lab.timetable import Timetable
from durak_nes.lab.trials import Comparer
from durak_nes.outputs import keep_copy

# A shorter run would spend too much of its time compiling, so it uses compiled code only if that is ready.
COMPILING_MINUTES = 3


@click.command()
@click.argument("level")
@click.option(
    "--minutes", type=click.FloatRange(0, 10_000, min_open=True), default=5, help="The time for the whole run."
)
@against_option
@deals_option
@click.option("--keep-habits", is_flag=True, help="Hold the search to Normal's habits (docs/ai.md).")
@click.option(
    "--hold", metavar="NAME", multiple=True, help="Leave this weight, or group such as lead, as it is. May be repeated."
)
@seed_option
@jobs_option
@timeout_option
@weights_option
@rules_options
def tune(
    level: str,
    minutes: float,
    against: tuple[str, ...],
    deals: int,
    keep_habits: bool,
    hold: tuple[str, ...],
    seed: int,
    jobs: int | None,
    timeout: float,
    weights_file: Path | None,
    options: dict[str, object],
) -> None:
    """Search for stronger weights for easy, normal or a character, and save them if fresh deals bear them out."""
    timetable = Timetable(minutes * 60, deals)
    from durak_nes.lab.tuning import Search, weights_in_play

    level, path = level.lower(), weights_file or WEIGHTS_FILE
    if level not in PROFILES:
        raise DurakError(f"{brief(level)} has no weights. Tune one of {', '.join(PROFILES)}; `train` remakes Hard.")
    current = Weights.load(path) if path.exists() else Weights()
    start, opposition = (
        current.profile(level),
        gauntlet(against, options, current, timeout).ready(minutes >= COMPILING_MINUTES),
    )
    held = {name for text in hold for name in _named_weights(level, text)}
    search = Search(start, weights_in_play(opposition.tables), seed, keep_habits, held)
    with workers(opposition, jobs) as run:
        with progress("Searching", minutes * 60) as advance:
            found = search.run(run, timetable, advance)
        with progress("Checking on fresh deals", deals) as advance:
            comparison = Comparer(run, Weighted(found), Weighted(start), f"check/{seed}", advance).play(
                timetable.checks_parts()
            )
    changes = {name: value for name, value in found.items() if value != start[name]}
    for name, value in changes.items():
        click.echo(f"{level}.{name}: {start[name]} -> {value}")
    print_comparison(level, opposition, comparison, "tuned", "before")
    if comparison.verdict != "better":
        click.echo(f"{path} is as it was.")
    else:
        _save(path, level, changes)


def _named_weights(level: str, text: str) -> list[str]:
    name = text.lower().removeprefix(f"{level}.")
    group = [weight for weight in WEIGHTS if weight.startswith(f"{name}.")]
    return group or [split_name(f"{level}.{name}")[1]]


def _save(path: Path, level: str, changes: Profile) -> None:
    keep_copy(path)
    edit(path, {f"{level}.{name}": value for name, value in changes.items()})
    click.echo(f"Saved in {path}. Rebuild to play against them.")
