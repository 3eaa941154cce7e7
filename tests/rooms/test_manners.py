"""Nobody can hold a room up for ever, or take it from a host who is only reloading."""

import asyncio
import random
import signal
import sys
from dataclasses import replace

import pytest

from durak_nes.rooms import store
from tests.rooms.hosting import QUICK, in_loop, refused, room_where, started, venue

DUEL = {"deck": 24, "players": 2}


@pytest.fixture
def pass_time(monkeypatch):
    """Moves the event loop's clock on, and waits until the server has acted on it."""

    async def skip(seconds, client):
        loop = asyncio.get_running_loop()
        monkeypatch.setattr(loop, "time", lambda earlier=loop.time: earlier() + seconds)
        for _ in range(2):
            await client.send("ping")
            await client.next("pong")

    monkeypatch.setattr("durak_nes.rooms.connection.HEARTBEAT_SECONDS", None)
    return skip


async def join_as_bot(host):
    bot = host.friend()
    bot.socket = await bot.session.ws_connect(f"{bot.url}api/rooms/{bot.code}")
    await bot.send("join", name="Bot", token=None, bot=True)
    await bot.next("welcome")
    return bot


@in_loop
async def test_the_host_can_be_turned_out_only_after_two_minutes_away(pass_time):
    async with venue() as place:
        host, guest = await place.room(2)
        for _ in range(2):
            await host.socket.close()
            await room_where(guest, lambda room: room["host"] == 1)
            await pass_time(110, guest)
            assert await refused(guest, "free", seat=0) == "owner"
            await host.join()
        await host.socket.close()
        await room_where(guest, lambda room: room["host"] == 0)
        await room_where(guest, lambda room: room["host"] == 1)
        await pass_time(121, guest)
        await guest.send("free", seat=0)
        assert (await room_where(guest, lambda room: room["seats"][0]["name"] is None))["owner"] == 1
        assert (await (await guest.friend().join()).next("room"))["host"] == 1


@in_loop
async def test_hosting_follows_a_host_who_changes_seats():
    async with venue() as place:
        host, guest = await place.room(2)
        await host.send("sit", seat=2)
        assert (await room_where(guest, lambda room: room["seats"][2]["present"]))["host"] == 2


@pytest.mark.parametrize("people", [2, 1], ids=["with a friend", "alone"])
@in_loop
async def test_reconnecting_winds_no_clock(pass_time, people):
    async with venue(dice=random.Random(3), pace=replace(QUICK, first_lead=99)) as place:
        idle, *_friends = await place.room(people, rules=DUEL)
        await idle.send("start")
        assert (await idle.next("state"))["mover"] == 0
        left = []
        for _ in range(4):
            await pass_time(19, idle)
            await idle.socket.close()
            left.append((await (await idle.join()).next("state"))["time_left"])
        assert left[:3] == pytest.approx([41, 22, 3], abs=2)
        assert idle.last["room"]["seats"][0]["stood_in"]
        assert idle.last["room"]["host"] == people - 1


@in_loop
async def test_anyone_starts_the_next_game_once_the_host_has_been_silent_for_a_minute(pass_time):
    async with venue() as place:
        host, guest = await place.room(2, rules=DUEL, match=3)
        await host.send("start")
        await asyncio.gather(host.finish_game(), guest.finish_game())
        await pass_time(50, guest)
        await host.send("here")
        await pass_time(0, host)
        await pass_time(50, guest)
        assert await refused(guest, "start") == "host"
        await host.join()
        await pass_time(11, guest)
        assert guest.last["room"]["anyone_may_start"]
        await guest.send("start")
        assert (await guest.next("state"))["view"]["history"] == []


@in_loop
async def test_a_newcomer_is_told_nothing_of_the_match_before():
    async with venue() as place:
        (host,) = await place.room(rules=DUEL)
        await host.send("start")
        await host.finish_game()
        newcomer = await host.friend().join("Late")
        await newcomer.send("ping")
        await newcomer.next("pong")
        assert set(newcomer.last) == {"welcome", "room", "pong"}
        assert (newcomer.last["room"]["stage"], newcomer.last["room"]["losses"]) == ("lobby", [0, 0])


@in_loop
async def test_bots_alone_neither_play_on_nor_host_nor_keep_the_room(pass_time, monkeypatch):
    async with venue(dice=random.Random(3)) as place:
        (host,) = await place.room(rules=DUEL)
        bot = await join_as_bot(host)
        await started([host, bot])
        await host.send("move", **host.cheapest_move())
        turn = (await bot.next("state"))["turn"]
        await host.socket.close()
        await room_where(bot, lambda room: not room["seats"][0]["present"])
        await bot.send("move", **bot.cheapest_move())
        await pass_time(200, bot)
        assert bot.last["state"]["turn"] == turn
        assert await refused(bot, "free", seat=0) == "host"
        await host.join()
        while (await bot.next("state"))["turn"] != turn + 1:
            pass
        await host.socket.close()
        await room_where(bot, lambda room: not room["seats"][0]["present"])
        monkeypatch.setattr(store, "KEPT_SECONDS", -60)
        await place.hall.sweep()
        assert (await bot.next("error"))["reason"] == "code"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda number: number.name)
@in_loop
async def test_a_bot_that_is_stopped_gives_up_its_seat(stop):
    async with venue() as place:
        (host,) = await place.room()
        command = sys.executable, "-m", "durak_nes", "bot", "easy", "--join", f"{place.url}r/{host.code}"
        process = await asyncio.create_subprocess_exec(
            *command,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job would ignore it
        )
        assert b"Seated" in await process.stdout.readline()
        await room_where(host, lambda room: room["seats"][1]["present"])
        process.send_signal(stop)
        await room_where(host, lambda room: room["seats"][1]["name"] is None)
        assert b"Traceback" not in (await process.communicate())[1]
