"""The commands `play` and `web`."""

import shlex
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import click

from durak_nes.cli.options import DEFAULT_ROM, FILE, MOD, WEIGHTS_FILE, mod_option, tables_option, weights_option
from durak_nes.cli.project import built_rom, find_inputs, load_weights
from durak_nes.errors import DurakError
from durak_nes.files import ASM, CHR, DATA
from durak_nes.outputs import refuse_other_kind, write_output
from durak_nes.rom import launch
from durak_nes.rom.files import save_rom
from durak_nes.rom.image import Rom

DEFAULT_PAGE = Path("build/durak.html")


@click.command()
@click.option("--emulator", metavar="COMMAND", help="The emulator to start.  [default: the first one found]")
@click.option("--watch", is_flag=True, help="Play in the browser, and rebuild whenever a file is saved.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8036, help="With --watch. The browser keeps a save for each."
)
@weights_option
@mod_option
@tables_option
def play(
    emulator: str | None, watch: bool, port: int, weights_file: Path | None, mod: Path | None, tables: Path | None
) -> None:
    """Build the ROM, and open it in an emulator or the browser."""

    def built() -> Rom:
        save_rom(rom := built_rom(find_inputs(mod, tables), load_weights(weights_file, mod)), DEFAULT_ROM)
        return rom

    def sources() -> list[Path]:
        named = [weights_file or WEIGHTS_FILE, *filter(None, [tables])]
        return [*named, *[path for folder in (mod or MOD, ASM, CHR, DATA) for path in folder.rglob("[!.]*")]]

    if watch and emulator:
        raise click.UsageError("--watch plays in the browser. Leave --emulator out.")
    if watch:
        import asyncio

        from durak_nes.web.watching import Watcher

        with suppress(KeyboardInterrupt):
            asyncio.run(Watcher(built, sources, click.echo).run(port, _announce_watch))
        return
    rom = built()
    if command := launch.find_emulator(emulator):
        click.echo(f"Opening {DEFAULT_ROM} in {shlex.join(command)}")
        sys.exit(launch.run_emulator(command, DEFAULT_ROM))
    cure = f"Install Mesen or FCEUX ({launch.how_to_get_one()}), and open {DEFAULT_ROM} in it."
    try:
        _write_page(rom, DEFAULT_PAGE)
    except DurakError as error:
        raise DurakError(f"no emulator was found, and {error}\n{cure}") from None
    if not launch.open_in_browser(DEFAULT_PAGE.absolute().as_uri()):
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
    _write_page(built_rom(find_inputs(mod, tables), load_weights(weights_file, mod)), output, server, installable)


def _announce_watch(url: str) -> None:
    click.echo(f"Watching, at {url}  Ctrl-C stops it.")
    launch.open_in_browser(url)


def _write_page(rom: Rom, path: Path, server: str | None = None, installable: bool = False) -> None:
    from durak_nes.rooms.addresses import server_url
    from durak_nes.web.page import Site, installing_assets, is_page, page

    refuse_other_kind(path, "a page that this command wrote", is_page)
    site = Site(None if server is None else server_url(server), is_installable=installable)
    write_output(path, page(rom, site).encode())
    click.echo(f"Wrote {path}")
    for name, asset in installing_assets(rom, f"./{quote(path.name)}").items() if installable else ():
        write_output(path.with_name(name), asset.data)
        click.echo(f"Wrote {path.with_name(name)}")
