"""Bad and greedy clients, against a server of the test's own."""

import asyncio
import contextlib
import socket
from ipaddress import ip_network

import aiohttp
import pytest

from durak_nes.rooms import connection, server
from durak_nes.rooms.addresses import client_of, reachable_host
from durak_nes.rooms.limits import MESSAGE_BYTES, Limits, Rate
from tests.rooms.hosting import in_loop, refused, room_where, venue
from tools.rooms import ScriptedClient


@pytest.mark.parametrize(
    "body",
    [
        *(b"[]", b"{", b"\xff", b"[" * 4000, b'{"rules": 3}', b'{"rules": {"deck": 24, "players": 6}}'),
        *(b'{"match": 2}', b'{"match": true}', b'{"clock": 1}', b'{"next_leader": []}', b'{"rules": {"deck": {}}}'),
        *(b'{"fill": "exec:touch made"}', b'{"fill": "normal:weights.toml"}', b'{"fill": "nina"}', b" " * 5000),
    ],
    ids=lambda body: repr(body[:30]),
)
@in_loop
async def test_bad_settings_make_no_room(body):
    async with venue() as place:
        response = await place.session.post(f"{place.url}api/rooms", data=body)
        assert response.status == (413 if len(body) > MESSAGE_BYTES else 400)
        assert (await response.json())["message"]
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert not place.hall.house.store.codes


@pytest.mark.parametrize(("limits", "status"), [(Limits(rooms=2), 503), (Limits(rooms_an_hour=2), 429)])
@in_loop
async def test_rooms_are_limited_even_when_asked_for_at_once(limits, status):
    async with venue(limits=limits) as place:
        responses = await asyncio.gather(*[place.session.post(f"{place.url}api/rooms") for _ in range(5)])
        assert sorted(response.status for response in responses) == [200, 200, status, status, status]


@in_loop
async def test_wrong_codes_count_on_every_route_and_then_only_tokens_work():
    async with venue(limits=Limits(wrong_codes=Rate(2, 1e-6))) as place:
        (host,) = await place.room()
        wrong = ScriptedClient(place.session, place.url, "123")
        assert (await place.session.get(f"{place.url}r/123")).status == 404
        await wrong.knock()
        assert (await wrong.next())["reason"] == "code"
        for client in (wrong, host.friend(), ScriptedClient(place.session, place.url, host.code, "guess")):
            assert (await place.session.get(f"{place.url}r/{client.code}")).status == 429
            await client.knock(headers={"X-Forwarded-For": "198.51.100.7"})
            assert (await client.next())["reason"] == "guessing"
        assert (await host.join()).last["welcome"]["seat"] == 0


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("198.51.100.7", ["203.0.113.1"], "198.51.100.7"),
        ("127.0.0.1", ["203.0.113.1, 198.51.100.7"], "198.51.100.7"),
        ("::ffff:127.0.0.1", ["203.0.113.1", "127.0.0.1"], "203.0.113.1"),
        ("127.0.0.1", ["nonsense"], "127.0.0.1"),
        ("127.0.0.1", [], "127.0.0.1"),
        ("2001:db8::1:2", [], "2001:db8::/64"),
    ],
)
def test_only_a_named_proxy_is_believed(peer, forwarded, client):
    assert client_of(peer, forwarded, [ip_network("127.0.0.1")]).address == client


def test_the_loopback_has_no_address_for_others():
    assert [*map(reachable_host, ["127.0.0.1", "::1", "localhost", "192.0.2.5"])] == [None, None, None, "192.0.2.5"]


@in_loop
async def test_junk_floods_and_giants_end_only_their_own_line():
    async with venue(limits=Limits(messages=Rate(60, 1))) as place:
        host, junk, flood, pings, giant = await place.room(5, rules={"players": 5})
        for text in ("", "null", "[1]", "{", "[" * 4000):
            await junk.socket.send_str(text)
            assert (await junk.next("error"))["reason"] == "message"
        assert await refused(junk, "free", seat=[]) == await refused(junk, "choose", name=5) == "message"
        with contextlib.suppress(ConnectionError):
            for _ in range(70):
                await flood.send("noise")
                await pings.socket.ping()
        await giant.send("say", padding="x" * MESSAGE_BYTES)
        await room_where(
            host,
            lambda room: (
                [seat["present"] for seat in room["seats"]] == [True] * 2 + [False] * 3 and room["seats"][4]["name"]
            ),
        )


@in_loop
async def test_a_client_that_never_reads_is_cut_off_and_its_table_goes_on(monkeypatch):
    monkeypatch.setattr(connection, "UNREAD_BYTES", 20_000)
    async with venue(limits=Limits(messages=Rate(10**6, 10**6))) as place:
        host, deaf = await place.room(2)
        transport = deaf.socket._writer.transport
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        transport.pause_reading()
        await room_where(host, lambda room: room["seats"][1]["present"])
        for _ in range(20_000):
            await deaf.send("move", turn=0, move="pass")
            await host.send("choose")
            if not (await host.next("room"))["seats"][1]["present"]:
                break
        else:
            pytest.fail("it was never cut off")


@in_loop
async def test_connections_are_counted_and_one_that_never_joins_is_closed(monkeypatch):
    monkeypatch.setattr(server, "JOIN_SECONDS", 0.3)
    async with venue(limits=Limits(connections=3)) as place:
        (host,) = await place.room()
        idle = [await place.session.ws_connect(f"{place.url}api/rooms/{host.code}") for _ in range(2)]
        with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
            await host.friend().join()
        assert [(await line.receive()).type for line in idle] == [aiohttp.WSMsgType.CLOSE] * 2
        while sum(place.server._connections.values()) > 1:
            await asyncio.sleep(0.01)
        await host.friend().join()


@in_loop
async def test_only_a_rooms_link_is_drawn_as_a_qr_code():
    async with venue() as place:
        for link, status in ((f"{place.url}r/12345678", 200), ("https://example.com/", 400), ("x" * 3000, 400)):
            assert (await place.session.get(f"{place.url}api/qr", params={"link": link})).status == status


@in_loop
async def test_good_moves_at_any_speed_are_only_slowed():
    async with venue(limits=Limits(messages=Rate(6, 100))) as place:
        (host,) = await place.room(rules={"players": 2})
        await host.send("start")
        await host.finish_game()
        assert sum(seat == 0 for seat, _ in host.last["state"]["view"]["history"]) > 12


@in_loop
async def test_behind_a_proxy_that_was_not_named_one_client_locks_out_only_itself(caplog):
    async def status(code, client):
        return (await place.session.get(f"{place.url}r/{code}", headers={"X-Forwarded-For": client})).status

    async with venue() as place:
        (host,) = await place.room()
        assert [await status("123", "198.51.100.7") for _ in range(30)][-1] == 429
        assert await status(host.code, "198.51.100.8") == 200
        # Forging the header gives no more guesses than the address has.
        assert [await status("123", f"203.0.113.{number}") for number in range(30)].count(404) == 10
    assert caplog.text.count("--proxy 127.0.0.1") == 1


@in_loop
async def test_an_idle_connection_outlasts_the_two_minutes_for_which_caddy_keeps_it(monkeypatch):
    loop = asyncio.get_running_loop()
    async with venue() as place:
        reader, writer = await asyncio.open_connection("127.0.0.1", int(place.url.split(":")[-1][:-1]))
        for _ in range(2):
            writer.write(b"GET / HTTP/1.1\r\nHost: here\r\n\r\n")
            assert (await reader.readuntil(b"the page")).startswith(b"HTTP/1.1 200")
            monkeypatch.setattr(loop, "time", lambda earlier=loop.time: earlier() + 125)
            await place.session.get(place.url)  # by its answer, every timer that was due has run
        writer.close()
