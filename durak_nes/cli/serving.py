"""The command `serve`."""

import asyncio
import gc
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from ipaddress import ip_network
from pathlib import Path

import click
import segno

from durak_nes.ai.network import TABLES_NAME
from durak_nes.ai.weights import CHARACTERS
from durak_nes.cli.options import COUNT, FILE, mod_option, tables_option, weights_option
from durak_nes.cli.project import built_rom, find_inputs, load_weights
from durak_nes.errors import DurakError
from durak_nes.lab.players import Roster
from durak_nes.rooms.addresses import reachable_host, server_url, url_of
from durak_nes.rooms.hall import Hall
from durak_nes.rooms.limits import Limits
from durak_nes.rooms.live_room import House
from durak_nes.rooms.room import CHOICES
from durak_nes.rooms.server import Server
from durak_nes.rooms.store import Store
from durak_nes.rooms.thinking import Thinkers
from durak_nes.web.page import Asset, served_assets


@click.command()
@click.option("--host", default="127.0.0.1", help="Where to listen. 0.0.0.0 opens it to the home network.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="0 takes any free one.")
@click.option("--data", type=FILE, default="rooms.sqlite", help="The file of rooms, made on first use.")
@click.option("--proxy", "proxies", multiple=True, metavar="ADDRESS", help="Believe this proxy's X-Forwarded-For.")
@click.option("--url", help="Its public address, so that messengers can show a picture with a room's link.")
@click.option("--rooms", type=click.IntRange(1, 10**7), default=Limits().rooms, help="The most rooms to keep.")
@click.option("--rooms-an-hour", type=COUNT, default=Limits().rooms_an_hour, help="The most that one address may make.")
@click.option("--connections", type=COUNT, default=Limits().connections, help="The most from one address at once.")
@weights_option
@mod_option
@tables_option
def serve(
    host: str,
    port: int,
    data: Path,
    proxies: Sequence[str],
    url: str | None,
    weights_file: Path | None,
    mod: Path | None,
    tables: Path | None,
    rooms: int,
    rooms_an_hour: int,
    connections: int,
) -> None:
    """Build the ROM, and serve it with rooms for friends."""
    try:
        networks = [ip_network(proxy, strict=False) for proxy in proxies]
    except ValueError as error:
        raise DurakError(f"--proxy: {error}.") from None
    public = url and server_url(url)
    inputs, weights = find_inputs(mod, tables), load_weights(weights_file, mod)
    rom = built_rom(inputs, weights)
    roster = Roster(weights, inputs[TABLES_NAME])
    names = *map(str, CHOICES["fill"]), *CHARACTERS
    players = {name: player for name in names if (player := roster.entrant(name).player)}
    _allow_many_connections()
    # Collect garbage rarely. A full collection stops every table for 0.1 s, and moves leave little garbage.
    gc.set_threshold(20_000)
    with closing(Store(data)) as store, closing(Thinkers(players)) as thinker:
        server = Server(Hall(House(store, thinker, Limits(rooms, connections, rooms_an_hour))), networks)
        asyncio.run(_serve(server, host, port, lambda address: served_assets(rom, public or address)))


async def _serve(server: Server, host: str, port: int, assets: Callable[[str | None], dict[str, Asset]]) -> None:
    stopped = asyncio.Event()
    with suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
    async with server.listening(host, port) as port:
        address = url_of(reachable, port) if (reachable := reachable_host(host)) else None
        server.offer(assets(address))
        if address:
            click.echo(f"Serving at {address} to anyone who can reach this machine.")
            segno.make_qr(address).terminal(compact="utf" in sys.stdout.encoding.lower())
        else:
            click.echo(f"Serving at {url_of(host, port)} to this machine only. For the home network: --host 0.0.0.0")
        click.echo("Ctrl-C stops it, and the rooms keep.")
        await stopped.wait()


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # macOS refuses its own hard limit
            resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
