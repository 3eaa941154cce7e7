"""Joins, leaves, drops, swaps, restarts and ticks of the clock, in any order."""

import asyncio
import random

import pytest

from durak_nes.game.cards import members
from durak_nes.game.chance import deck_of
from durak_nes.game.notation import names
from durak_nes.game.rules import Rules
from durak_nes.rooms.attendance import Attendance
from durak_nes.rooms.limits import RefusalError
from durak_nes.rooms.live_room import House
from durak_nes.rooms.room import Room, RoomSettings
from durak_nes.rooms.table import Table
from tests.rooms.hosting import InstantThinker, in_loop


class TextStore:
    async def save(self, _, room):
        self.text = room.to_text()


class Browser:
    """It checks each state as it comes, against the table's own game."""

    def __init__(self, evening, number):
        self.evening, self.key, self.name = evening, f"{number:032x}", "AB"[number % 2]
        self.token = self.seat = None
        self.is_here, self.heard = False, []

    def send(self, message):
        self.heard.append(message)
        if message["type"] in ("welcome", "seat"):
            self.seat, self.token, self.is_here = message["seat"], message.get("token", self.token), True
        if message["type"] == "state":
            game, view = self.evening.table.game, message["view"]
            assert (view["seat"], view["hand"]) == (self.seat, names(members(self.hand_in(game))))
            draws = [event for event in message["events"] if event["event"] == "draw" and event["seat"] != self.seat]
            assert {event["card"] for event in draws} <= {None, view["trump"]}
        assert message["type"] != "over" or self.evening.table.game.over

    def hand_in(self, game):
        return 0 if self.seat is None else game.hands[self.seat]

    def close(self, _):
        self.is_here = False


class Evening:
    def __init__(self, seed, room):
        self.dice, self.skipped = random.Random(seed), 0
        self.house = House(TextStore(), InstantThinker(), dice=self.dice)
        self.house.store.text = room.to_text()
        self.browsers = [Browser(self, number) for number in range(7)]
        loop = asyncio.get_running_loop()
        start = loop.time()
        loop.time = lambda: start + self.skipped
        self.table = Table("1", room, self.house, Attendance())

    async def tick(self, seconds):
        self.skipped += seconds
        for _ in range(12):
            await asyncio.sleep(0)

    async def send(self, browser, kind, **fields):
        try:
            await (self.table.join if kind == "join" else self.table.hear)(browser, {"type": kind, **fields})
        except RefusalError as refusal:
            if refusal.reason == "token":
                browser.token = None

    async def restart(self):
        self.table.close(RefusalError("stopping", ""))
        self.table = Table("1", Room.from_text(self.house.store.text), self.house, Attendance())

    async def act(self):
        dice, table = self.dice, self.table
        browser, seat = dice.choice(self.browsers), dice.randrange(4)
        watcher = dice.choice([*table.attendance.watchers, 0])
        if not browser.is_here:
            joining = {"name": browser.name, "token": browser.token, "key": browser.key, "watch": dice.random() < 0.4}
            return await self.send(browser, "join", **joining)
        messages = [
            *[("start", {}), ("sit", {"seat": seat}), ("give", {"seat": seat, "watcher": watcher})] * 3,
            *[(kind, {}) for kind in ("stop", "admit", "here")],
            ("free", dice.choice([{"seat": seat}, {"watcher": watcher}])),
            ("swap", {"seats": [seat, dice.randrange(4)]}),
            ("set", {"rules": {"deck": 24, "players": dice.randint(2, 4)}, "match": dice.choice([1, 3])}),
            ("set", {"clock": dice.random() < 0.7, "watching": dice.random() < 0.9}),
        ]
        if (chance := dice.random()) < 0.12:
            browser.is_here = False
            return await table.leave(browser)
        if chance < 0.14:
            return await self.restart()
        if chance < 0.6:
            await self.tick(dice.choice([1, 7, 61]))
            return await self.move(dice.randrange(20))
        kind, fields = dice.choice(messages)
        return await self.send(browser, kind, **fields)

    async def move(self, times):
        for _ in range(times):
            game = self.table.game
            for browser in self.present:
                if game and not game.over and browser.seat == game.seat:
                    await self.send(browser, "move", turn=self.table.room.turn, move=names(game.legal)[0])
            await self.tick(2)

    @property
    def present(self):
        return [browser for browser in self.browsers if browser.is_here]

    def check_seats(self):
        room = self.table.room
        seated = [browser for browser in self.present if browser.seat is not None]
        assert {browser.seat: browser for browser in seated} == self.table.attendance.connections
        assert len({browser.seat for browser in seated}) == len(seated)
        assert all(room.seat_of(browser.token) == browser.seat for browser in seated)
        people = [person for person in room.people if person]
        assert len({person.token_hash for person in people}) == len({person.name for person in people}) == len(people)
        assert Room.from_text(self.house.store.text) == room

    async def reach_a_new_game(self):
        """Those who are here do only what the page offers them. Gives whether that led to another deal."""
        first_turn = self.table.room.first_turn
        for _ in range(400):
            await self.tick(61)
            await self.move(1)
            for browser in self.present:
                await self.send(browser, "set", clock=True)
                for seat in self.table.room.seats if browser.seat is None else ():
                    await self.send(browser, "sit", seat=seat)
                await self.send(browser, "start")
            if self.table.room.first_turn > first_turn and self.table.game:
                return True
        return False


@pytest.mark.parametrize("seed", range(200))
@pytest.mark.long(after=12)
@in_loop
async def test_no_room_is_stuck_no_seat_is_shared_and_no_card_leaks(seed):
    evening = Evening(seed, Room(RoomSettings(Rules(deck=24)), owner=None))
    for _ in range(evening.dice.randrange(20, 200)):
        await evening.act()
        evening.check_seats()
    # Often most of them go home, so that the room must do without them.
    for browser in evening.present[evening.dice.choice([1, 1, 9]) :]:
        browser.is_here = False
        await evening.table.leave(browser)
    assert not evening.present or await evening.reach_a_new_game()


@in_loop
async def test_deals_that_differ_only_in_hidden_cards_send_a_watcher_the_same():
    rules, heard = Rules(deck=24, players=2), []
    deck = deck_of(rules, 1)
    for cards in (deck, [deck[0], *reversed(deck[1:-1]), deck[-1]]):
        evening = Evening(0, Room(RoomSettings(rules), deck=bytes(cards), leader=0, owner=None))
        await evening.send(watcher := evening.browsers[0], "join", watch=True)
        heard.append([message for message in watcher.heard if message["type"] == "state"])
        heard.append(evening.table.game.hands[0])
    assert (heard[0] == heard[2] != [], heard[1] == heard[3]) == (True, False)
