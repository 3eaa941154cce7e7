"""The command `doctor`. It only looks, and installs nothing."""

import shutil
from importlib.util import find_spec
from typing import NamedTuple

import click

from durak_nes.extras import install_command
from durak_nes.rom import launch, toolchain
from durak_nes.web import jsnes


class Need(NamedTuple):
    name: str
    needed_by: str
    found: object
    cure: str
    is_fetched_when_needed: bool = False


def needs() -> list[Need]:
    emulator, can_unpack = launch.find_emulator(None), toolchain.can_unpack()
    return [
        Need(
            "cc65",
            "build, play, web, serve, release, screenshots, listen, verify, fuzz and profile",
            toolchain.find_cc65(),
            toolchain.how_to_get_cc65(),
            can_unpack,
        ),
        Need(
            "Nestopia's core",
            "release, screenshots, listen and fuzz",
            toolchain.find_core(),
            toolchain.how_to_get_core(),
            can_unpack,
        ),
        Need(
            "jsnes",
            "web, serve, release, and play in the browser",
            jsnes.is_fetched() and toolchain.cache_folder(),
            jsnes.how_to_get_npm(),
            bool(shutil.which("npm")),
        ),
        Need(
            "An emulator", "play, which otherwise uses the browser", emulator and emulator[-1], launch.how_to_get_one()
        ),
        Need(
            "Numba", "train, convert, review and Master", find_spec("numba") and "installed", install_command("Numba")
        ),
        Need("PettingZoo", "durak_nes.env", find_spec("pettingzoo") and "installed", install_command("PettingZoo")),
    ]


@click.command()
def doctor() -> None:
    """Say what is missing for each command, and the line that gets it."""
    for need in needs():
        if need.found:
            click.echo(f"ok       {need.name}: {need.found}")
        elif need.is_fetched_when_needed:
            click.echo(f"ok       {need.name}: will be fetched when it is first needed")
        else:
            click.echo(f"MISSING  {need.name}, for {need.needed_by}\n         To get it: {need.cure}")
    click.echo("The other commands need nothing more.")
