"""Options that several commands share, and the files that are used when an option is left out."""

import functools
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from durak_nes.ai.network import TABLES_NAME
from durak_nes.ai.weights import Weights
from durak_nes.errors import DurakError
from durak_nes.game.rules import OPTIONS, Rules
from durak_nes.generate.inputs import Inputs
from durak_nes.outputs import write_output
from durak_nes.rom.build import build_rom
from durak_nes.rom.image import Rom

Command = Callable[..., None]

WEIGHTS_FILE = Path("weights.toml")
MOD = Path("mod")
DEFAULT_ROM = Path("build/durak.nes")
FAULTS = Path("build/faults")
FILE = click.Path(dir_okay=False, path_type=Path)
OLD_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
COUNT = click.IntRange(1, 100_000_000)

weights_option = click.option(
    "--weights", "weights_file", type=FILE, help="The weights file.  [default: weights.toml, if there is one]"
)
tables_option = click.option(
    "--tables", type=OLD_FILE, help=f"Hard's tables.  [default: mod/{TABLES_NAME}, or our own]"
)
mod_option = click.option(
    "--mod",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of changed art, text and music.  [default: mod, if there is one]",
)
seed_option = click.option("--seed", type=click.IntRange(0), default=0, help="The same seed gives the same games.")
jobs_option = click.option("--jobs", type=click.IntRange(1, 256), help="How many processes.  [default: one a core]")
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


def find_weights(named: Path | None) -> Path | None:
    return named or (WEIGHTS_FILE if WEIGHTS_FILE.exists() else None)


def load_weights(named: Path | None) -> Weights:
    path = find_weights(named)
    return Weights.load(path) if path else Weights()


def find_inputs(mod: Path | None = None, tables: Path | None = None) -> Inputs:
    if mod and not Inputs.find(mod).modded:
        raise DurakError(f"{mod}: holds nothing for the cartridge. `durak-nes mod init` makes such a folder.")
    return Inputs.find(mod or (MOD if MOD.is_dir() else None), tables)


def tell(notices: Iterable[str]) -> None:
    for notice in notices:
        click.echo(f"Notice: {notice}", err=True)


def built_rom(inputs: Inputs, weights: Weights) -> Rom:
    tell(inputs.notices)
    with marking_faults():
        rom = build_rom(inputs, weights)
    tell(rom.notices)
    return rom


@contextmanager
def marking_faults() -> Iterator[None]:
    """For each faulty sheet, saves a picture on which the faults are marked."""
    try:
        yield
    except DurakError as error:
        if not error.marks:
            raise
        from durak_nes.generate.art.marking import marked_sheets

        written = {FAULTS / f"{path.stem}.png": picture for path, picture in marked_sheets(error.marks).items()}
        for path, picture in written.items():
            write_output(path, picture)
        raise DurakError(f"{error}\nThe places are marked in {', '.join(map(str, written))}.") from None


def find_tables(named: Path | None) -> Path:
    return named or find_inputs()[TABLES_NAME]
