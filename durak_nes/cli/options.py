"""Options that several commands share. This imports little, so that a build with nothing to do is quick."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from durak_nes.game.rules import OPTIONS, Rules
from durak_nes.lab.limits import MOST_DEALS, MOST_JOBS

Command = Callable[..., None]

WEIGHTS_FILE = Path("weights.toml")
MOD = Path("mod")
DEFAULT_ROM = Path("build/durak.nes")
FILE = click.Path(dir_okay=False, path_type=Path)
OLD_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
COUNT = click.IntRange(1, MOST_DEALS)

weights_option = click.option(
    "--weights", "weights_file", type=FILE, help="The weights file.  [default: weights.toml, if there is one]"
)
tables_option = click.option("--tables", type=OLD_FILE, help="Hard's tables.  [default: mod/hard.tables, or our own]")
mod_option = click.option(
    "--mod",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of changed art, text and music.  [default: mod, if there is one]",
)
seed_option = click.option("--seed", type=click.IntRange(0), default=0, help="The same seed gives the same games.")
jobs_option = click.option(
    "--jobs", type=click.IntRange(1, MOST_JOBS), help="How many processes.  [default: one a core]"
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
timeout_option = click.option(
    "--timeout", type=click.FloatRange(0, 86_400, min_open=True), default=30, help="Seconds that a bot may take a move."
)
engine_option = click.option(
    "--on",
    "engine",
    type=click.Choice(["python", "6502"], case_sensitive=False),
    default="python",
    help="6502 runs the ROM's own code under py65.",
)


def rules_options(command: Command) -> Command:
    """Adds a flag for each option of the rules. The command gets the flags that were given as the dict `options`."""

    @functools.wraps(command)
    def gather(**arguments: Any) -> None:
        given = {name: arguments.pop(name) for name in OPTIONS}
        command(**arguments, options={name: value for name, value in given.items() if value is not None})

    for name, values in reversed(OPTIONS.items()):
        usual = "" if name == "players" else f" The cartridge rules have {getattr(Rules(), name)}."
        choice = click.Choice(values, case_sensitive=False)
        click.option(f"--{name.replace('_', '-')}", type=choice, help=f"See docs/rules.md.{usual}")(gather)
    return gather
