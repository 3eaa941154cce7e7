"""serve, and bot --join."""

import asyncio
import shlex
import socket
import sys
from pathlib import Path

import aiohttp
import pytest

from durak_nes.game.records import Record
from tests.rooms.hosting import in_loop, room_where, venue
from tools.rooms import ScriptedClient, serving

FIRST_MOVE = "import json, sys\nfor line in sys.stdin: print(json.loads(line)['legal'][0], flush=True)"


def bot(player, link):
    command = [sys.executable, "-m", "durak_nes", "bot", player, "--join", link, "--delay", "0"]
    return asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)


@in_loop
async def test_a_level_and_a_program_join_play_through_a_restart_and_leave_when_turned_out():
    async with venue() as place:
        (host,) = await place.room(rules={"deck": 24})
        link, port = f"{place.url}r/{host.code}", int(place.url.split(":")[-1][:-1])
        bots = [await bot(name, link) for name in ("hard", f"exec:{shlex.join([sys.executable, '-c', FIRST_MOVE])}")]
        room = await room_where(host, lambda room: all(seat["present"] for seat in room["seats"]))
        assert sorted(seat["name"] for seat in room["seats"]) == ["Bot", "Hard", "Host"]
        await host.send("start")
        await host.next("state")
    async with venue(port=port) as place:
        host.session = place.session
        over = await (await host.join()).finish_game()
        assert Record.from_json(over["record"]).played().over
        for seat in (1, 2):
            await host.send("free", seat=seat)
        for process in bots:
            assert b"no longer have a seat" in (await process.communicate())[0]
            assert process.returncode == 0


@pytest.mark.parametrize(
    ("link", "cause"), [("12345678", "not a web address"), ("http://127.0.0.1/", "not a room's link")]
)
def test_a_bad_link_is_named(durak, link, cause):
    assert cause in durak("bot", "easy", "--join", link, fails=True)


@in_loop
async def test_serve_gives_the_page_and_stops_cleanly(html):
    with serving(Path()) as (process, url):
        assert url.startswith("http://127.0.0.1:")
        async with aiohttp.ClientSession(raise_for_status=True) as session:
            assert 'id="cartridge"' in await (await session.get(url)).text()
            assert (await (await session.get(f"{url}durak.webmanifest")).json(content_type=None))["start_url"] == "./"
            host = await (await ScriptedClient.hosting(session, url)).join()
            process.terminate()
            assert (await host.next("error"))["reason"] == "stopping"
        assert process.wait(20) == 0
        assert host.token not in (said := process.stdout.read())
        assert host.code not in said
    assert [path.name for path in Path().glob("rooms*")] == ["rooms.sqlite"]


def test_a_port_in_use_is_named(durak, html):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in durak("serve", "--port", taken.getsockname()[1], fails=True)


def test_opened_to_a_network_it_prints_the_address_and_a_qr_code(durak, html, rom, monkeypatch):
    """It still listens on the loopback, and stops at once."""
    monkeypatch.setattr("durak_nes.cli.serving.built_rom", lambda *_: rom)
    monkeypatch.setattr("durak_nes.cli.serving.reachable_host", lambda _: "192.0.2.5")
    monkeypatch.setattr(asyncio.Event, "wait", lambda _: asyncio.sleep(0))
    said = durak("serve", "--port", 0)
    assert said.startswith("Serving at http://192.0.2.5:")
    assert sum("█" in line for line in said.splitlines()) > 12
