"""The handlers for playing, talking and setting the table, and the choice of a handler for each message."""

from dataclasses import replace
from typing import Final

from durak_nes.errors import DurakError, brief
from durak_nes.game.cards import Seat
from durak_nes.game.chance import shuffled_by
from durak_nes.game.notation import names, parse_move
from durak_nes.game.rules import MAX_SEATS
from durak_nes.generate.text.catalogue import MOST_PHRASES, OCCASIONS
from durak_nes.rooms.attendance import Attendance, Connection
from durak_nes.rooms.limits import Allowance, RefusalError
from durak_nes.rooms.live_room import House
from durak_nes.rooms.messages import Message
from durak_nes.rooms.room import Room, clean_name
from durak_nes.rooms.seating import Seating

PHRASES: Final = len(OCCASIONS) * MOST_PHRASES
# These messages restart the sender's timer, as `here` does, because they show that a person is there.
# `join` and `ping` don't, because a page sends them by itself.
_WIND_THE_CLOCK: Final = ("say", "free", "set", "choose", "sit", "give", "swap", "stop", "admit")


class Table(Seating):
    def __init__(self, code: str, room: Room, house: House, attendance: Attendance) -> None:
        super().__init__(code, room, house, attendance)
        self._phrases = Allowance(house.limits.phrases)

    async def hear(self, connection: Connection, message: Message) -> None:
        handlers = {
            "move": self._move,
            "start": self._start,
            "say": self._say,
            "free": self._free,
            "set": self._set,
            "choose": self._choose,
            "sit": self._sit,
            "give": self._give,
            "swap": self._swap,
            "stop": self._stop,
            "admit": self._admit,
            "here": self._here,
        }
        watchers_handlers = {"say": self._say_from_watching, "sit": self._sit_from_watching}
        async with self.lock:
            seat, kind = self.attendance.seat_of(connection), str(message.get("type"))
            if kind == "ping":
                connection.send({"type": "pong"})
            elif seat is None and (watcher := self.attendance.watcher_of(connection)) is not None:
                if kind in watchers_handlers:
                    await watchers_handlers[kind](watcher, message)
                elif kind in handlers and kind != "here":
                    raise RefusalError("seatless", "A watcher can't do that.")
            elif seat is not None and kind in handlers:
                await handlers[kind](seat, message)
                if kind in _WIND_THE_CLOCK and (seat := self.attendance.seat_of(connection)) is not None:
                    await self._here(seat, message)

    async def _move(self, seat: Seat, message: Message) -> None:
        game, turn = self.game, message.get("turn")
        if not game or game.over or game.seat != seat or type(turn) is not int or turn != self.room.turn:
            raise RefusalError("turn", "It is not your move, or that turn has gone by.")
        try:
            move = parse_move(message.get("move"))
        except DurakError as error:
            raise RefusalError("move", str(error)) from None
        if move not in game.legal:
            raise RefusalError("move", f"That move is not legal. These are: {', '.join(names(game.legal))}.")
        if seat in self.attendance.played_for:
            await self._here(seat, message)
        if self.has_people:
            await self._play(game, move)
        else:
            self._held_move = turn, move

    async def _start(self, seat: Seat, _: Message) -> None:
        if not (self._anyone_may_start and self.room.is_human(seat)):
            self._check_host(seat)
        if self.room.stage(self.game) == "playing":
            raise RefusalError("playing", "A game is being played.")
        deck = shuffled_by(self.room.settings.rules, self._house.dice.randrange)
        await self._keep(self.room.dealt(deck, self.game))
        self.game = self.room.record().dealt()
        self._announce()
        self._tell_state(self.game)

    async def _stop(self, seat: Seat, _: Message) -> None:
        self._check_host(seat)
        await self._reseat(range(MAX_SEATS), self.room.settings)

    async def _say(self, seat: Seat, message: Message) -> None:
        self._tell({"type": "say", "seat": seat, "phrase": self._phrase_in(message, seat)})

    async def _say_from_watching(self, number: int, message: Message) -> None:
        # All watchers share one limit on phrases. Otherwise a watcher could reset theirs by joining again.
        self._tell({"type": "say", "seat": None, "watcher": number, "phrase": self._phrase_in(message, None)})

    def _phrase_in(self, message: Message, seat: Seat | None) -> int:
        if type(phrase := message.get("phrase")) is not int or not 0 <= phrase < PHRASES:
            raise RefusalError("message", f"phrase can't be {brief(phrase)}. Use a number below {PHRASES}.")
        if not self._phrases.spend(seat):
            raise RefusalError("chatter", "Give the others time to read.")
        return phrase

    async def _set(self, seat: Seat, message: Message) -> None:
        self._check_host(seat)
        before = self.room.settings
        settings = before.changed(message)
        is_same_table = replace(settings, clock=before.clock, watching=before.watching) == before
        if is_same_table:
            await self._keep(replace(self.room, settings=settings))
        elif self.room.stage(self.game) in ("lobby", "finished"):
            await self._reseat(self.room.closing_up(settings.rules.players), settings)
        else:
            raise RefusalError("playing", "Only the clock and watching can change during a match.")
        if not settings.clock:
            self.attendance.played_for.clear()
        while self._watchers and not settings.watching:
            self._watchers.popitem()[1].connection.close(RefusalError("watching", "The host lets nobody watch."))
        if is_same_table or settings.watching != before.watching:
            self._announce()

    async def _choose(self, seat: Seat, message: Message) -> None:
        if self.room.stage(self.game) == "playing":
            raise RefusalError("playing", "A game is being played.")
        room = self.room.with_character(seat, message.get("character", self.room.characters[seat]))
        if "name" in message and (person := room.people[seat]):
            room = room.with_person(seat, person._replace(name=clean_name(message["name"])))
        await self._keep(room.after_renaming(self.room.player(seat), room.player(seat)))
        self._tell_room()

    async def _here(self, seat: Seat, _: Message) -> None:
        if self._wind_clock(seat):
            self._tell_room()
