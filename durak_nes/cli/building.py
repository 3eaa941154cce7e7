"""build, play and web."""

import shlex
import sys
from pathlib import Path
from urllib.parse import quote

import click

from durak_nes.cli.options import (
    DEFAULT_ROM,
    FILE,
    built_rom,
    find_inputs,
    find_weights,
    load_weights,
    mod_option,
    tables_option,
    weights_option,
)
from durak_nes.errors import DurakError
from durak_nes.files import write_text
from durak_nes.generate.inputs import Inputs
from durak_nes.outputs import claim, succeeding
from durak_nes.rom import launch, space
from durak_nes.rom.files import save_rom
from durak_nes.rom.image import Rom

DEFAULT_PAGE = Path("build/durak.html")


@click.command()
@click.option("-o", "--output", type=FILE, default=DEFAULT_ROM, help="Debug symbols are written beside it.")
@weights_option
@mod_option
@tables_option
@click.option("--headerless", is_flag=True, help="Also write .prg and .chr images, for a real board's chips.")
def build(output: Path, weights_file: Path | None, mod: Path | None, tables: Path | None, headerless: bool) -> None:
    """Build the ROM."""
    if output.suffix.lower() in (".dbg", ".prg", ".chr"):
        raise DurakError(f"{output}: the build writes a file of that name beside the ROM. End the name in .nes.")
    inputs, weights = find_inputs(mod, tables), load_weights(weights_file)
    rom = built_rom(inputs, weights)
    save_rom(rom, output, headerless)
    click.echo(f"Weights: {find_weights(weights_file) or 'the defaults'}")
    for name, value in weights.overrides.items():
        click.echo(f"  {name} = {value}")
    if modded := [str(path) for path in inputs.modded.values()]:
        click.echo(f"Mod: {', '.join(modded[:3])}" + (f" and {len(modded) - 3} more" if modded[3:] else ""))
    for what, free in (("in ROM", space.free_rom(rom)), ("in RAM", space.free_ram(rom))):
        click.echo(f"Free bytes {what}: " + ", ".join(f"{name}: {count}" for name, count in free.items()))
    click.echo(f"Wrote {output}, SHA-256 {rom.sha256}")


@click.command()
@click.option("--emulator", metavar="COMMAND", help="The emulator to start.  [default: the first one found]")
@weights_option
@mod_option
@tables_option
def play(emulator: str | None, weights_file: Path | None, mod: Path | None, tables: Path | None) -> None:
    """Build the ROM, and open it in an emulator or the browser."""
    inputs = find_inputs(mod, tables)
    rom = built_rom(inputs, load_weights(weights_file))
    save_rom(rom, DEFAULT_ROM)
    if command := launch.find_emulator(emulator):
        click.echo(f"Opening {DEFAULT_ROM} in {shlex.join(command)}")
        sys.exit(launch.run_emulator(command, DEFAULT_ROM))
    cure = f"Install Mesen or FCEUX (on Debian: sudo apt install fceux), and open {DEFAULT_ROM} in it."
    try:
        _write_page(rom, inputs, DEFAULT_PAGE)
    except DurakError as error:
        raise DurakError(f"no emulator was found, and {error}\n{cure}") from None
    if not launch.open_in_browser(DEFAULT_PAGE):
        raise DurakError(f"no emulator or browser was found. {cure} Or open {DEFAULT_PAGE} in any browser.")


@click.command()
@click.option("-o", "--output", type=FILE, default=DEFAULT_PAGE, help="The page to write.")
@click.option("--server", metavar="URL", help="A `durak-nes serve` elsewhere, for playing with friends.")
@click.option("--installable", is_flag=True, help="Also write what a phone needs to add it to the home screen.")
@weights_option
@mod_option
@tables_option
def web(
    output: Path,
    server: str | None,
    installable: bool,
    weights_file: Path | None,
    mod: Path | None,
    tables: Path | None,
) -> None:
    """Write one HTML file that plays the ROM offline."""
    inputs = find_inputs(mod, tables)
    _write_page(built_rom(inputs, load_weights(weights_file)), inputs, output, server, installable)


def _write_page(rom: Rom, inputs: Inputs, path: Path, server: str | None = None, installable: bool = False) -> None:
    from durak_nes.rooms.addresses import server_url
    from durak_nes.web.page import Site, installing_assets, is_page, page

    claim(path, "a page that this command wrote", is_page)
    site = Site(None if server is None else server_url(server), is_installable=installable)
    write_text(path, page(rom, inputs, site))
    click.echo(f"Wrote {path}")
    for name, asset in installing_assets(inputs, f"./{quote(path.name)}").items() if installable else ():
        with succeeding(path.with_name(name)) as file:
            file.write(asset.data)
        click.echo(f"Wrote {path.with_name(name)}")
