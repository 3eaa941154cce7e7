"""The user's own files in the current folder, which commands use when an option doesn't name others."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from durak_nes.ai.network import TABLES_NAME
from durak_nes.ai.weights import Weights
from durak_nes.cli.options import MOD, WEIGHTS_FILE
from durak_nes.errors import DurakError
from durak_nes.generate.inputs import WEIGHTS_NAME, Inputs
from durak_nes.outputs import write_output
from durak_nes.rom.build import build_rom
from durak_nes.rom.image import Rom

FAULTS = Path("build/faults")


def find_weights(named: Path | None, mod: Path | None = None) -> list[Path]:
    """The mod's weights, and then the user's own, which count for more."""
    found = [path for path in (mod or MOD).glob("*") if path.name.lower() == WEIGHTS_NAME]
    return [*dict.fromkeys([*found, *([named] if named else filter(Path.exists, [WEIGHTS_FILE]))])]


def load_weights(named: Path | None, mod: Path | None = None) -> Weights:
    layers = [Weights.load(path).overrides for path in find_weights(named, mod)]
    return Weights({name: value for layer in layers for name, value in layer.items()})


def find_inputs(mod: Path | None = None, tables: Path | None = None) -> Inputs:
    if mod and not (found := Inputs.find(mod)).modded:
        tell(found.notices)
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
