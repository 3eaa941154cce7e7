"""The handlers for the messages that the people in a room send."""

import re
import secrets
from dataclasses import replace
from typing import Final

from durak_nes.errors import DurakError, brief
from durak_nes.game.cards import Seat
from durak_nes.game.chance import shuffled_by
from durak_nes.game.notation import names, parse_move
from durak_nes.generate.text.catalogue import MOST_PHRASES, OCCASIONS
from durak_nes.rooms import messages
from durak_nes.rooms.attendance import Attendance, Connection
from durak_nes.rooms.limits import TOKEN_DIGITS, Allowance, RefusalError
from durak_nes.rooms.live_room import House, LiveRoom
from durak_nes.rooms.messages import Message
from durak_nes.rooms.room import Person, Room, RoomSettings, clean_name, hashed

PHRASES: Final = len(OCCASIONS) * MOST_PHRASES
# These messages restart the sender's timer, as `here` does, because they show that a person is there.
# `join` and `ping` don't, because a page sends them by itself.
_WIND_THE_CLOCK: Final = ("say", "free", "set", "choose", "sit")


def new_token() -> str:
    return secrets.token_hex(TOKEN_DIGITS // 2)


class Table(LiveRoom):
    def __init__(self, code: str, room: Room, house: House, attendance: Attendance) -> None:
        super().__init__(code, room, house, attendance)
        self._phrases = Allowance(house.limits.phrases)

    async def join(self, connection: Connection, message: Message) -> None:
        async with self.lock:
            name, token = clean_name(message.get("name")), message.get("token")
            if is_new := token is None:
                token = self._token_for(message.get("key"))
            if (seat := self.room.seat_of(str(token))) is not None:
                await self._name_if_nameless(seat, name)
            elif is_new:
                seat = await self._seat_newcomer(Person(name, hashed(token), message.get("bot") is True))
            else:
                raise RefusalError("token", "That token has no seat in this room.")
            if self.room.owner is None and self.room.is_human(seat):
                await self._keep(replace(self.room, owner=seat))
            if older := self._connections.get(seat):
                older.close(RefusalError("replaced", "Your seat was taken up by another connection."))
            self._connections[seat] = connection
            connection.send({"type": "welcome", "seat": seat, "token": token, "version": messages.VERSION})
            self._set_alarm()
            self._tell_room()
            if game := self.game:
                self._tell_state(game, {seat: messages.whole_game(self.room, seat)})
                if game.over:
                    connection.send(messages.over(self.room, game))

    async def leave(self, connection: Connection) -> None:
        async with self.lock:
            if (seat := self.attendance.seat_of(connection)) is not None:
                del self._connections[seat]
                self._set_alarm()
                self._tell_room()
                if self.room.is_human(seat) and not self.has_people:
                    await self._keep(self.room)  # restarts the week after which an unused room is deleted

    async def hear(self, connection: Connection, message: Message) -> None:
        handlers = {
            "move": self._move,
            "start": self._start,
            "say": self._say,
            "free": self._free,
            "set": self._set,
            "choose": self._choose,
            "sit": self._sit,
            "here": self._here,
            "ping": self._ping,
        }
        async with self.lock:
            seat, kind = self.attendance.seat_of(connection), str(message.get("type"))
            if seat is not None and kind in handlers:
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
        self._set_alarm()
        self._tell_room()
        self._tell_state(self.game)

    async def _say(self, seat: Seat, message: Message) -> None:
        if type(phrase := message.get("phrase")) is not int or not 0 <= phrase < PHRASES:
            raise RefusalError("message", f"phrase can't be {brief(phrase)}. Use a number below {PHRASES}.")
        if not self._phrases.spend(seat):
            raise RefusalError("chatter", "Give the others time to read.")
        self._tell({"type": "say", "seat": seat, "phrase": phrase})

    async def _free(self, seat: Seat, message: Message) -> None:
        if type(freed := message.get("seat")) is not int or freed not in self.room.seats or not self.room.people[freed]:
            raise RefusalError("message", f"seat can't be {brief(freed)}. Name one that somebody holds.")
        if freed != seat:
            self._check_host(seat)
            if freed == self.room.owner and self.attendance.owner_absent_seconds < self._house.pace.owner_absence:
                raise RefusalError("owner", "The host can be turned out only after two minutes away.")
        heirs = [other for other in (self.room.owner, seat, *self.attendance.people(self.room)) if other != freed]
        await self._keep(replace(self.room.with_person(freed, None), owner=next(iter(heirs), None)))
        if connection := self._connections.pop(freed, None):
            connection.close(RefusalError("freed", "You no longer have a seat in this room."))
        self.attendance.played_for.discard(freed)
        self._set_alarm()
        self._tell_room()

    async def _set(self, seat: Seat, message: Message) -> None:
        self._check_host(seat)
        before = self.room.settings
        settings = before.changed(message)
        if replace(settings, clock=before.clock) == before:
            await self._keep(replace(self.room, settings=settings))
        elif self.room.stage(self.game) in ("lobby", "finished"):
            await self._return_to_lobby(self.room, settings)
        else:
            raise RefusalError("playing", "Only the clock can change during a match.")
        if not settings.clock:
            self.attendance.played_for.clear()
        self._set_alarm()
        self._tell_room()

    async def _choose(self, seat: Seat, message: Message) -> None:
        if self.room.stage(self.game) == "playing":
            raise RefusalError("playing", "A game is being played.")
        room = self.room.with_character(seat, message.get("character", self.room.characters[seat]))
        if "name" in message and (person := room.people[seat]):
            room = room.with_person(seat, person._replace(name=clean_name(message["name"])))
        await self._keep(room)
        self._tell_room()

    async def _sit(self, seat: Seat, message: Message) -> None:
        """Moves the sender to a free seat. With teams, this is how people choose their partners."""
        if self.room.stage(self.game) in ("playing", "between"):
            raise RefusalError("playing", "Seats can't change during a match.")
        if type(other := message.get("seat")) is not int or other not in self.room.seats or self.room.people[other]:
            raise RefusalError("full", f"{brief(other)} is not a free seat.")
        room = self.room.with_character(seat, self.room.characters[other]).with_person(other, self.room.people[seat])
        room = replace(room.with_person(seat, None), owner=other if seat == room.owner else room.owner)
        await self._return_to_lobby(room, room.settings)
        self._connections[other] = self._connections.pop(seat)
        self._connections[other].send({"type": "seat", "seat": other})
        self._set_alarm()
        self._tell_room()

    async def _here(self, seat: Seat, _: Message) -> None:
        if self._wind_clock(seat):
            self._tell_room()

    async def _ping(self, seat: Seat, _: Message) -> None:
        self._connections[seat].send({"type": "pong"})

    async def _seat_newcomer(self, person: Person) -> int:
        """Gives a newcomer a seat. A finished match is cleared away, or they would be shown as one of its players."""
        room = self.room.with_person(seat := self._free_seat(), person)
        await (self._return_to_lobby(room, room.settings) if self.game else self._keep(room))
        self._wait_for_host_afresh()
        return seat

    async def _return_to_lobby(self, room: Room, settings: RoomSettings) -> None:
        await self._keep(room.in_lobby(settings))
        self.game = None
        self.attendance.played_for.clear()

    async def _name_if_nameless(self, seat: Seat, name: str) -> None:
        if name and (person := self.room.people[seat]) and not person.name:
            await self._keep(self.room.with_person(seat, person._replace(name=name)))

    def _token_for(self, key: object) -> str:
        """The same key gives the same token, so that a client whose welcome was lost takes no second seat."""
        if key is None:
            return new_token()
        if not isinstance(key, str) or not re.fullmatch(f"[0-9a-f]{{{TOKEN_DIGITS}}}", key):
            raise RefusalError("message", f"key can't be {brief(key)}. Use {TOKEN_DIGITS} random hex digits.")
        return hashed(f"{self.code} {key}")[:TOKEN_DIGITS]

    def _free_seat(self) -> int:
        if self.room.stage(self.game) in ("playing", "between"):
            raise RefusalError("playing", "The match has begun. Join once it is over.")
        for seat in self.room.seats:
            if not self.room.people[seat]:
                return seat
        raise RefusalError("full", "Every seat in this room is taken.")

    def _check_host(self, seat: Seat) -> None:
        if seat != self.attendance.host(self.room) or not self.room.is_human(seat):
            raise RefusalError("host", "Only the host can do that.")
