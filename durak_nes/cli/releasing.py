"""The command `release`."""

from pathlib import Path

import click

from durak_nes.cli.options import FILE, MOD, mod_option, tables_option, weights_option
from durak_nes.cli.project import built_rom, find_inputs, load_weights
from durak_nes.outputs import refuse_other_kind, write_output
from durak_nes.publishing.package import is_package, package


@click.command()
@click.option("-o", "--output", type=FILE, default=Path("build/durak.zip"), help="The zip to write.")
@weights_option
@mod_option
@tables_option
def release(output: Path, weights_file: Path | None, mod: Path | None, tables: Path | None) -> None:
    """Write one zip for itch.io or a flash cart: the ROM, its page, a manual, a cover and the licences."""
    refuse_other_kind(output, "a release", is_package)
    inputs = find_inputs(mod, tables)
    licences = [
        path for path in sorted((mod or MOD).glob("*")) if path.name.lower().startswith("licen") and path.is_file()
    ]
    write_output(output, package(built_rom(inputs, load_weights(weights_file, mod)), inputs, licences))
    click.echo(f"Wrote {output}")
