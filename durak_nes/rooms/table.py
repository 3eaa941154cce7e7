"""What the people in a room may ask, and what comes of it."""

import re
import secrets
from dataclasses import replace
from typing import Final

from durak_nes.errors import DurakError, brief
from durak_nes.game.cards import WHOLE_DECK, members
from durak_nes.game.notation import names, parse_move
from durak_nes.generate.text.catalogue import MOST_PHRASES, OCCASIONS
from durak_nes.rooms import messages
from durak_nes.rooms.limits import Allowance, RefusalError
from durak_nes.rooms.messages import Message
from durak_nes.rooms.room import Person, Room, clean_name, hashed
from durak_nes.rooms.sitting import House, Line, Sitting

PHRASES: Final = len(OCCASIONS) * MOST_PHRASES
TOKEN_DIGITS: Final = 32


def new_token() -> str:
    return secrets.token_hex(TOKEN_DIGITS // 2)


class Table(Sitting):
    def __init__(self, code: str, room: Room, house: House) -> None:
        super().__init__(code, room, house)
        self._phrases = Allowance(house.limits.phrases)

    async def join(self, line: Line, message: Message) -> None:
        async with self.lock:
            name, token = clean_name(message.get("name")), message.get("token")
            if is_new := token is None:
                token = self._token_for(message.get("key"))
            if (seat := self.room.seat_of(str(token))) is not None:
                await self._name_if_nameless(seat, name)
            elif is_new:
                seat = self._free_seat()
                await self._keep(self.room.with_person(seat, Person(name, hashed(token), message.get("bot") is True)))
            else:
                raise RefusalError("token", "That token has no seat in this room.")
            if older := self._lines.get(seat):
                older.close(RefusalError("replaced", "Your seat was taken up by another connection."))
            self._lines[seat] = line
            line.send({"type": "welcome", "seat": seat, "token": token, "version": messages.VERSION})
            self._wake(seat)
            self._tell_room()
            if game := self.game:
                self._tell_state(game, {seat: messages.whole_game(self.room, seat)})
                if game.over:
                    line.send(messages.over(self.room, game))

    async def leave(self, line: Line) -> None:
        async with self.lock:
            if (seat := self._seat_of(line)) is not None:
                del self._lines[seat]
                self._set_alarm()
                self._tell_room()
                if not self._lines:
                    await self._keep(self.room)  # its week starts now

    async def hear(self, line: Line, message: Message) -> None:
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
            seat, handler = self._seat_of(line), handlers.get(str(message.get("type")))
            if seat is not None and handler:
                await handler(seat, message)

    async def _move(self, seat: int, message: Message) -> None:
        game, turn = self.game, message.get("turn")
        if not game or game.over or game.seat != seat or type(turn) is not int or turn != self.room.turn:
            raise RefusalError("turn", "It is not your move, or that turn has gone by.")
        try:
            move = parse_move(message.get("move"))
        except DurakError as error:
            raise RefusalError("move", str(error)) from None
        if move not in game.legal:
            raise RefusalError("move", f"That move is not legal. These are: {', '.join(names(game.legal))}.")
        await self._play(game, move)
        if seat in self._stood_in:
            await self._here(seat, message)

    async def _start(self, seat: int, _: Message) -> None:
        self._check_host(seat)
        if self.room.stage(self.game) == "playing":
            raise RefusalError("playing", "A game is being played.")
        deck = members(WHOLE_DECK[self.room.settings.rules.deck])
        await self._keep(self.room.dealt(self._house.dice.sample(deck, len(deck)), self.game))
        self.game = self.room.record().dealt()
        self._set_alarm()
        self._tell_room()
        self._tell_state(self.game)

    async def _say(self, seat: int, message: Message) -> None:
        if type(phrase := message.get("phrase")) is not int or not 0 <= phrase < PHRASES:
            raise RefusalError("message", f"phrase can't be {brief(phrase)}. Use a number below {PHRASES}.")
        if not self._phrases.spend(seat):
            raise RefusalError("chatter", "Give the others time to read.")
        self._tell({"type": "say", "seat": seat, "phrase": phrase})
        await self._here(seat, message)

    async def _free(self, seat: int, message: Message) -> None:
        if type(freed := message.get("seat")) is not int or freed not in self.room.seats or not self.room.people[freed]:
            raise RefusalError("message", f"seat can't be {brief(freed)}. Name one that somebody holds.")
        if freed != seat:
            self._check_host(seat)
        await self._keep(self.room.with_person(freed, None))
        if line := self._lines.pop(freed, None):
            line.close(RefusalError("freed", "You no longer have a seat in this room."))
        self._stood_in.discard(freed)
        self._set_alarm()
        self._tell_room()

    async def _set(self, seat: int, message: Message) -> None:
        self._check_host(seat)
        before = self.room.settings
        settings = before.changed(message)
        if replace(settings, clock=before.clock) == before:
            await self._keep(replace(self.room, settings=settings))
        elif self.room.stage(self.game) in ("lobby", "finished"):
            await self._keep(self.room.in_lobby(settings))
            self.game = None
        else:
            raise RefusalError("playing", "Only the clock can change during a match.")
        if not settings.clock:
            self._stood_in.clear()
        self._set_alarm()
        self._tell_room()

    async def _choose(self, seat: int, message: Message) -> None:
        if self.room.stage(self.game) == "playing":
            raise RefusalError("playing", "A game is being played.")
        room = self.room.with_character(seat, message.get("character", self.room.characters[seat]))
        if "name" in message and (person := room.people[seat]):
            room = room.with_person(seat, person._replace(name=clean_name(message["name"])))
        await self._keep(room)
        self._tell_room()

    async def _sit(self, seat: int, message: Message) -> None:
        """At a table of teams, this is how partners are chosen."""
        if self.room.stage(self.game) in ("playing", "between"):
            raise RefusalError("playing", "Seats can't change during a match.")
        if type(other := message.get("seat")) is not int or other not in self.room.seats or self.room.people[other]:
            raise RefusalError("full", f"{brief(other)} is not a free seat.")
        room = self.room.with_character(seat, self.room.characters[other]).with_person(other, self.room.people[seat])
        await self._keep(room.with_person(seat, None).in_lobby(room.settings))
        self.game = None
        self._stood_in.clear()
        self._lines[other] = self._lines.pop(seat)
        self._lines[other].send({"type": "seat", "seat": other})
        self._tell_room()

    async def _here(self, seat: int, _: Message) -> None:
        if self._wake(seat):
            self._tell_room()

    async def _ping(self, seat: int, _: Message) -> None:
        self._lines[seat].send({"type": "pong"})

    async def _name_if_nameless(self, seat: int, name: str) -> None:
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
        # Seat 0 makes its holder the host, so it goes last.
        for seat in [*self.room.seats[1:], 0]:
            if not self.room.people[seat]:
                return seat
        raise RefusalError("full", "Every seat in this room is taken.")

    def _seat_of(self, line: Line) -> int | None:
        return next((seat for seat, seated in self._lines.items() if seated is line), None)

    def _check_host(self, seat: int) -> None:
        if seat != self._host:
            raise RefusalError("host", "Only the host can do that.")
