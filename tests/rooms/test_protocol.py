"""The messages, from a client's side."""

import asyncio
import json
import random
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from durak_nes.game.cards import set_of
from durak_nes.game.chance import deck_of, shuffled_by
from durak_nes.game.engine import Game
from durak_nes.game.notation import names, parse_card, parse_move
from durak_nes.game.position import Position
from durak_nes.game.protocol import event_to_json, view_from_json, view_to_json
from durak_nes.game.records import Record
from durak_nes.game.rules import Rules
from durak_nes.rooms import messages
from durak_nes.rooms.room import Room, RoomSettings
from tests.lab.test_bots import wait_for
from tests.rooms.hosting import QUICK, in_loop, refused, room_where, started, venue
from tools.rooms import ScriptedClient

DUEL = {"deck": 24, "players": 2}


@in_loop
async def test_every_state_is_that_seats_view_and_the_record_replays(durak):
    async with venue() as place:
        host, friend = await place.room(2, rules={"deck": 24, "transfer": "show"})
        await host.send("start")
        playing, states = asyncio.create_task(host.finish_game()), []
        while (message := await friend.next("state", "over"))["type"] == "state":
            states.append(message)
            if move := friend.cheapest_move():
                await friend.send("move", **move)
        assert await playing == message
    record = Record.from_json(message["record"])
    game = record.dealt()
    for turn, (state, move) in enumerate(zip(states, [*record.moves, None], strict=True), states[0]["turn"]):
        assert (state["turn"], state["mover"]) == (turn, None if game.over else game.seat)
        assert state["view"] | {"rules": game.rules.to_json()} == view_to_json(game.view(1))
        assert Rules.from_json(state["view"]["rules"]) == game.rules
        assert state["events"] == [*map(event_to_json, game.events(1))]
        assert move is None or game.play(move)
    assert (states[-1]["view"]["phase"], message["durak"]) == ("over", game.durak)
    assert json.loads(durak("replay", "-", "--json", stdin=json.dumps(message["record"])))["over"]


@pytest.mark.parametrize(("next_leader", "step"), [("after", 1), ("before", -1), ("durak", 0)])
@pytest.mark.long(after=1)
@in_loop
async def test_a_match_runs_to_its_losses_and_the_same_people_play_again(next_leader, step):
    async with venue() as place:
        (host,) = await place.room(rules={"deck": 24}, match=3, next_leader=next_leader)
        losses, leader, turn = [0, 0, 0], None, 0
        for _ in range(2):
            while max(losses) < 3:
                await host.send("start")
                over = await host.finish_game()
                assert over["record"].get("leader") == leader
                assert turn < (turn := host.last["state"]["turn"])
                leader = None if over["durak"] is None else (over["durak"] + step) % 3
                losses = [lost + (seat == over["durak"]) for seat, lost in enumerate(losses)]
                room = await host.next("room")
                assert (room["losses"], room["stage"]) == (losses, "finished" if 3 in losses else "between")
            losses, leader = [0, 0, 0], None


@in_loop
async def test_a_join_that_is_repeated_with_its_key_takes_one_seat():
    async def answer(key):
        async with place.session.ws_connect(f"{place.url}api/rooms/{host.code}") as socket:
            await socket.send_json({"type": "join", "name": "Friend", "token": None, "key": key})
            return await socket.receive_json()

    async with venue() as place:
        (host,) = await place.room()
        for bad in ("", "a" * 31, "g" * 32, 7):
            assert (await answer(bad))["reason"] == "message"
        first, other = await answer("a" * 32), await answer("b" * 32)
        assert (first["seat"], other["seat"]) == (1, 2)
        await host.send("start")
        await host.next("state")
        assert await answer("a" * 32) == first


@in_loop
async def test_a_move_counts_only_from_the_mover_for_this_turn_and_once():
    async with venue() as place:
        clients = await place.room(2, rules=DUEL)
        assert await refused(clients[0], "move", turn=0, move="pass") == "turn"
        mover = await started(clients)
        other, move = clients[mover is clients[0]], mover.cheapest_move()
        assert await refused(other, "move", **move) == "turn"
        for turn in (move["turn"] - 1, move["turn"] + 1, True, None, str(move["turn"]), [1]):
            assert await refused(mover, "move", turn=turn, move=move["move"]) == "turn"
        for bad in ("take", "2X", None, 5, {}):
            assert await refused(mover, "move", turn=move["turn"], move=bad) == "move"
        await mover.send("dance", unknown=1)
        await mover.send("move", **move, unknown=1)
        assert await refused(mover, "move", **move) == "turn"
        assert (await other.next("state"))["turn"] == mover.last["state"]["turn"] == move["turn"] + 1


@in_loop
async def test_a_token_takes_its_seat_back_with_the_whole_game_even_after_a_restart():
    async with venue() as place:
        clients = await place.room(2, rules=DUEL)
        mover = await started(clients)
        events = mover.last["state"]["events"]
        await mover.send("move", **mover.cheapest_move())
        before = await mover.next("state")
        again = await ScriptedClient(
            place.session, place.url, f"{mover.code[:4]} -{mover.code[4:]}", mover.token
        ).join()
        assert (await mover.next("error"))["reason"] == "replaced"
        with pytest.raises(ConnectionError):
            await mover.next("state")
        assert (await again.next("state"))["events"] == events + before["events"]
    assert mover.token.encode() not in Path("rooms.sqlite").read_bytes()
    async with venue() as place:
        again = await ScriptedClient(place.session, place.url, mover.code, mover.token).join()
        assert await again.next("state") == before | {"events": events + before["events"]}


@in_loop
async def test_seats_are_given_only_while_free_and_a_links_preview_takes_none():
    async with venue() as place:
        host, friend = await place.room(2, rules=DUEL)
        late = host.friend()
        await late.knock()
        assert (await late.next())["reason"] == "full"
        assert await refused(friend, "free", seat=0) == await refused(friend, "start") == "host"
        await host.send("free", seat=1)
        assert (await friend.next("error"))["reason"] == "freed"
        await friend.knock()
        assert (await friend.next())["reason"] == "token"
        assert await (await place.session.get(f"{place.url}r/{host.code}")).text() == "the page"
        await host.send("start")
        await host.next("state")
        assert [seat["name"] for seat in host.last["room"]["seats"]] == ["Host", None]
        await late.knock()
        assert (await late.next())["reason"] == "playing"


@in_loop
async def test_the_first_person_present_acts_as_host():
    async with venue() as place:
        host, second, third = await place.room(3)
        await host.socket.close()
        room = await room_where(third, lambda room: room["host"] == 1)
        assert [seat["present"] for seat in room["seats"]] == [False, True, True]
        await second.send("set", fill="hard", rules={"players": 4})
        assert len((await room_where(third, lambda room: room["fill"] == "hard"))["seats"]) == 4
        assert await refused(second, "set", rules={"players": 2}) == "seats"
        await host.join()
        await room_where(third, lambda room: room["host"] == 0)
        await host.send("start")
        assert await refused(host, "set", match=3) == await refused(host, "start") == "playing"


@in_loop
async def test_a_computer_stands_in_after_the_clock_until_its_person_returns():
    async with venue(pace=replace(QUICK, clock=0.05, lead=0.05, defence=0.05)) as place:
        clients = await place.room(2, rules=DUEL)
        mover = await started(clients)
        seat, first = clients.index(mover), mover.last["state"]
        assert first["time_left"] == 0
        await room_where(mover, lambda room: room["seats"][seat]["stood_in"])
        assert (await mover.next("state"))["view"]["history"][0][0] == seat
        await mover.send("here")
        await room_where(mover, lambda room: not room["seats"][seat]["stood_in"])
        await clients[0].send("set", clock=False)
        room = await room_where(mover, lambda room: not room["clock"])
        assert not any(seat["stood_in"] or seat["time_left"] is not None for seat in room["seats"])
        assert place.hall.tables[mover.code]._alarm.reason is None


@in_loop
async def test_a_room_with_nobody_present_waits_out_of_memory():
    async with venue(pace=replace(QUICK, clock=0.2, first_lead=0.2)) as place:
        (host,) = await place.room()
        await host.send("start")
        dealt = await host.next("state")
        await host.socket.close()
        assert await asyncio.to_thread(wait_for, lambda: not place.hall.tables)
        assert (await (await host.join()).next("state"))["turn"] == dealt["turn"]


@in_loop
async def test_talk_is_by_number_and_a_name_is_one_printable_line():
    async with venue() as place:
        (host,) = await place.room()
        friend = await host.friend().join(" <b>A\u0301ня</b>\n\u202e\0\ud800" + "x" * 99)
        assert (await friend.next("room"))["seats"][1]["name"] == "<b>Áня</b> " + "x" * 13
        for phrase in ("hello", -1, 10**9, 1.0, None):
            assert await refused(friend, "say", phrase=phrase) == "message"
        for _ in range(3):
            await friend.send("say", phrase=9, text="free text")
        assert await host.next("say") == {"type": "say", "seat": 1, "phrase": 9}
        assert await refused(friend, "say", phrase=9) == "chatter"
        assert await refused(friend, "choose", character="sasha") == "character"
        await friend.send("choose", character="oleg", name="Anna")
        room = await room_where(host, lambda room: room["seats"][1:] and room["seats"][1]["name"] == "Anna")
        assert [seat["character"] for seat in room["seats"]] == ["sasha", "oleg", "nina"]


@pytest.mark.parametrize(
    ("deck", "attacks", "move", "epaulettes"),
    [
        (36, "6C", "take", 1),
        (36, "6C 6D 6S", "take", 2),
        (24, "9C 9D", "take", 2),
        (36, "9C", "take", 0),
        (36, "6C", "AH", 0),
    ],
)
def test_epaulettes(deck, attacks, move, epaulettes):
    hands = (0, set_of(map(parse_card, ["AH", "KH", "QH"])))
    cards = tuple(map(parse_card, attacks.split()))
    game = Game.at(Position(Rules(deck=deck, players=2), hands, parse_card("JH"), attacks=cards))
    game.play(parse_move(move))
    assert (game.durak, game.epaulettes) == (1, epaulettes)


@in_loop
async def test_partners_lose_together_and_the_next_lead_counts_from_the_one_left_holding_cards():
    async with venue() as place:
        (host,) = await place.room(rules={"deck": 24, "players": 4, "teams": "on"}, match=5, next_leader="durak")
        await host.send("start")
        game = Record.from_json((await host.finish_game())["record"]).played()
        assert (await host.next("room"))["losses"] == [seat % 2 == game.durak for seat in range(4)]
        assert await refused(host, "sit", seat=2) == "playing"
        await host.send("start")
        leader = next((seat for seat, hand in enumerate(game.hands) if hand), None)
        assert (await host.finish_game())["record"].get("leader") == leader


@in_loop
async def test_a_room_redeals_a_void_shuffle():
    def shuffle(seed, redeal):
        return shuffled_by(Rules(deck=24, players=2, redeal=redeal), random.Random(seed).randrange)

    seed = next(seed for seed in count() if shuffle(seed, "five") != shuffle(seed, "no"))
    async with venue(dice=random.Random(seed)) as place:
        host, _ = await place.room(2, rules={"deck": 24, "players": 2, "redeal": "five", "spades": "own"})
        await host.send("start")
        view = (await host.next("state"))["view"]
        assert (view["hand"], view["rules"]["spades"]) == (names(sorted(shuffle(seed, "five")[:12:2])), "own")


def test_a_view_lists_an_option_that_came_after_version_1_only_if_it_is_in_use():
    for options, later in (({}, {}), ({"spades": "own"}, {"spades": "own"})):
        game = Game(rules := Rules.from_json(options), deck_of(rules, 0))
        view = messages.states(Room(RoomSettings(rules)), game, {0: []}, None)[0]["view"]
        assert dict([*view["rules"].items()][10:]) == later
        assert view_from_json(view).rules == rules
