"""People come late, leave early, change browsers and change partners."""

import asyncio
import random
from dataclasses import replace

import pytest

from durak_nes.game.rules import Rules
from durak_nes.harness.staging import find_position, saving_sixes
from durak_nes.rooms.limits import MOST_WATCHERS
from durak_nes.rooms.tally import epaulettes_hung
from tests.rooms.hosting import QUICK, in_loop, refused, room_where, started, venue

DUEL, THREE = {"deck": 24, "players": 2}, {"deck": 24, "players": 3}
KEY = "ab" * 16


def names(room):
    return [seat["name"] for seat in room["seats"]]


async def everything_sent(client):
    await client.send("ping")
    await client.next("pong")
    return client.last


@in_loop
async def test_a_latecomer_watches_with_no_hand_and_plays_the_next_game():
    async with venue() as place:
        (host,) = await place.room(rules=DUEL, match=3)
        await host.send("start")
        await host.next("state")
        late = await host.friend().watch("Late")
        view = (await late.next("state"))["view"]
        assert (late.last["welcome"]["seat"], view["seat"], view["hand"], view["legal"]) == (None, None, [], [])
        assert {event["card"] for event in late.last["state"]["events"] if event["event"] == "draw"} == {None}
        assert [each["name"] for each in (await room_where(host, lambda room: room["watchers"]))["watchers"]] == [
            "Late"
        ]
        assert [await refused(late, "sit", seat=1), await refused(late, "start")] == ["playing", "seatless"]
        await late.send("say", phrase=3)
        assert (await host.next("say"))["watcher"] == late.last["welcome"]["watcher"]
        await host.join()
        await asyncio.gather(host.finish_game(), late.finish_game())
        assert await refused(late, "sit", seat=0) == "full"
        await late.send("sit", seat=1)
        late.token, late.last = (await late.next("seat"))["token"], {}
        assert "state" not in await everything_sent(await late.join())
        assert [player["name"] for player in (await (await host.join()).next("over"))["players"]] == ["Host", None]
        await host.send("start")
        assert len((await late.next("state"))["view"]["hand"]) == 6


@in_loop
async def test_the_host_gives_a_hand_back_to_another_browser_and_the_old_token_dies():
    async with venue() as place:
        host, friend = await place.room(2, rules=DUEL)
        await started([host, friend])
        again = await host.friend().watch("Friend 1")
        giving = {"seat": 1, "watcher": again.last["welcome"]["watcher"]}
        assert [await refused(host, "give", **giving), await refused(friend, "give", **giving)] == ["full", "host"]
        await friend.socket.close()
        await room_where(host, lambda room: not room["seats"][1]["present"])
        await host.send("give", **giving)
        assert (await again.next("seat"))["seat"] == 1
        assert (await again.next("state"))["view"] == friend.last["state"]["view"]
        assert (names(again.last["room"]), again.last["room"]["watchers"]) == (["Host", "Friend 1"], [])
        await friend.knock()
        assert (await friend.next())["reason"] == "token"
        assert await refused(host, "give", **giving) == "gone"


@in_loop
async def test_a_stand_in_cannot_give_away_the_hand_of_a_host_who_is_reloading():
    async with venue() as place:
        host, friend = await place.room(2, rules=DUEL)
        await host.socket.close()
        await room_where(friend, lambda room: room["host"] == 1)
        watcher = (await host.friend().watch()).last["welcome"]["watcher"]
        assert await refused(friend, "give", seat=0, watcher=watcher) == "owner"


@in_loop
async def test_the_table_closes_up_partners_swap_and_the_host_keeps_the_room():
    async with venue() as place:
        host, second, third, fourth = await place.room(4, rules={"players": 4})
        await host.send("swap", seats=[0, 3])
        assert [(await each.next("seat"))["seat"] for each in (host, fourth)] == [3, 0]
        assert await fourth.next() == {"type": "welcome", "seat": 0, "token": fourth.token, "version": 1}
        assert await refused(host, "set", rules=THREE) == "seats"
        await second.send("free", seat=1)
        await room_where(host, lambda room: room["seats"][1]["name"] is None)
        await host.send("set", rules=THREE)
        room = await room_where(third, lambda room: len(room["seats"]) == 3)
        assert (names(room), room["host"], third.last["seat"]["seat"]) == (["Friend 3", "Friend 2", "Host"], 2, 1)
        assert room["seats"][2]["character"] == "sasha"


@pytest.mark.parametrize("seats", [None, [0], [0, 3], [0, True], [0, 1, 2], "01"])
@in_loop
async def test_a_swap_needs_two_seats_of_the_table(seats):
    async with venue() as place:
        (host,) = await place.room()
        assert await refused(host, "swap", seats=seats) == "message"


@in_loop
async def test_the_tally_outlasts_matches_a_stopped_game_a_new_name_and_a_restart():
    async with venue() as place:
        host, friend = await place.room(2, rules=DUEL)
        duraks = []
        for _ in range(3):
            await host.send("start")
            duraks.append((await asyncio.gather(host.finish_game(), friend.finish_game()))[0]["durak"])
        await started([host, friend])
        assert [await refused(friend, "stop"), await refused(host, "swap", seats=[0, 1])] == ["host", "playing"]
        await host.send("stop")
        await room_where(friend, lambda room: room["stage"] == "lobby")
        await friend.send("choose", name="host")
        await friend.next("room")
    async with venue() as place:
        host.session, host.url = place.session, place.url
        tally = (await (await host.join()).next("room"))["tally"]
    assert [(line["name"], line["games"], line["duraks"]) for line in tally] == [
        ("Host", 3, duraks.count(0)),
        ("host 2", 3, duraks.count(1)),
    ]


def test_epaulettes_count_for_whoever_laid_them():
    game = find_position(Rules(players=2), saving_sixes, lambda game: game.over and game.epaulettes == 2)[1]
    assert epaulettes_hung(game) == {1 - game.durak: 2}


@in_loop
async def test_someone_turned_out_stays_out_until_the_host_lets_them_in():
    async with venue() as place:
        (host,) = await place.room()
        watcher = await host.friend().watch("Pest", KEY)
        await host.send("free", watcher=watcher.last["welcome"]["watcher"])
        assert (await watcher.next("error"))["reason"] == "freed"
        assert (await host.friend().watch("Other name", KEY)).last["error"]["reason"] == "barred"
        await host.send("admit")
        await room_where(host, lambda room: room["barred"])
        await room_where(host, lambda room: not room["barred"])
        assert "welcome" in (await host.friend().watch("Pest", KEY)).last


@in_loop
async def test_watchers_have_a_limit_and_the_host_can_forbid_them_in_mid_game():
    async with venue() as place:
        (host,) = await place.room()
        await host.send("start")
        *admitted, extra = [await host.friend().watch() for _ in range(MOST_WATCHERS + 1)]
        assert extra.last["error"]["reason"] == "watchers"
        await host.send("set", watching=False)
        assert {(await each.next("error"))["reason"] for each in admitted} == {"watching"}
        assert (await host.friend().watch()).last["error"]["reason"] == "watching"


@in_loop
async def test_a_watcher_alone_sees_the_game_out_and_inherits_a_deserted_room():
    async with venue(pace=replace(QUICK, clock=0.01, owner_absence=0.01), dice=random.Random(3)) as place:
        host, friend = await place.room(2, rules=DUEL, clock=False)
        await started([host, friend])
        watcher = await host.friend().watch("Last")
        await asyncio.gather(host.socket.close(), friend.socket.close())
        await watcher.next("over")
        await watcher.send("sit", seat=0)
        await watcher.next("seat")
        assert (await watcher.next("room"))["owner"] == 0
