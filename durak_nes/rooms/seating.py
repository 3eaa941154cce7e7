"""The handlers for coming, going and changing seats."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import replace

from durak_nes.errors import brief
from durak_nes.game.cards import Seat
from durak_nes.game.rules import MAX_SEATS
from durak_nes.rooms import messages
from durak_nes.rooms.attendance import Connection, Watcher
from durak_nes.rooms.limits import MOST_WATCHERS, TOKEN_DIGITS, RefusalError
from durak_nes.rooms.live_room import LiveRoom
from durak_nes.rooms.messages import Message
from durak_nes.rooms.room import Person, RoomSettings, clean_name, hashed


def new_token() -> str:
    return secrets.token_hex(TOKEN_DIGITS // 2)


class Seating(LiveRoom):
    async def join(self, connection: Connection, message: Message) -> None:
        async with self.lock:
            name, given_token = clean_name(message.get("name")), message.get("token")
            keys_token = self._token_for(message.get("key"))
            token = str(given_token) if given_token is not None else keys_token or new_token()
            person = Person(name, hashed(token), message.get("bot") is True, hashed(keys_token) if keys_token else "")
            if (seat := self.room.seat_of(token)) is not None:
                await self._recognise(seat, person)
            elif given_token is not None:
                raise RefusalError("token", "That token has no seat in this room.")
            elif person.key_hash in self.room.barred:
                raise RefusalError("barred", "The host has turned you out, and has not let you back in.")
            elif message.get("watch") is True:
                return self._admit_watcher(Watcher(connection, person, token))
            else:
                seat = await self._seat_newcomer(person)
            if self.room.owner is None and self.room.is_human(seat):
                await self._keep(replace(self.room, owner=seat))
            if older := self._connections.get(seat):
                older.close(RefusalError("replaced", "Your seat was taken up by another connection."))
            self._connections[seat], self.attendance.tokens[connection] = connection, token
            return self._greet(connection, seat, messages.welcome(seat, token))

    async def leave(self, connection: Connection) -> None:
        async with self.lock:
            had_people = self.has_people
            if (seat := self.attendance.seat_of(connection)) is not None:
                del self._connections[seat]
            elif (number := self.attendance.watcher_of(connection)) is not None:
                del self._watchers[number]
            else:
                return
            self._announce()
            if had_people and not self.has_people:
                await self._keep(self.room)  # restarts the week after which an unused room is deleted

    async def _free(self, seat: Seat, message: Message) -> None:
        if "watcher" in message:
            self._check_host(seat)
            number = self._watcher_in(message)
            await self._keep(self.room.barring(self._watchers[number].person))
            self._watchers.pop(number).connection.close(RefusalError("freed", "The host has turned you out."))
            return self._announce()
        freed = message.get("seat")
        if type(freed) is not int or freed not in self.room.seats or not (person := self.room.people[freed]):
            raise RefusalError("message", f"seat can't be {brief(freed)}. Name one that somebody holds.")
        room = self.room.with_person(freed, None)
        if freed != seat:
            self._check_may_turn_out(seat, freed)
            room = room.barring(person)
        heirs = [other for other in (self.room.owner, seat, *self.attendance.people(self.room)) if other != freed]
        await self._keep(replace(room, owner=next(iter(heirs), None)))
        self._vacate(freed)
        return self._announce()

    async def _admit(self, seat: Seat, _: Message) -> None:
        self._check_host(seat)
        await self._keep(replace(self.room, barred=()))
        self._announce()

    async def _give(self, seat: Seat, message: Message) -> None:
        self._check_host(seat)
        number, given = self._watcher_in(message), self._seat_in(message.get("seat"))
        if given != seat:
            if given in self._connections:
                raise RefusalError("full", "Someone is sitting in that seat.")
            self._check_may_turn_out(seat, given)
        await self._seat_watcher(number, given, is_heir=self.room.people[given] is not None)

    async def _sit(self, seat: Seat, message: Message) -> None:
        """Moves the sender to a free seat. With teams, this is how people choose their partners."""
        self._check_no_match()
        if type(other := message.get("seat")) is not int or other not in self.room.seats or self.room.people[other]:
            raise RefusalError("full", f"{brief(other)} is not a free seat.")
        await self._reseat(_swapping(seat, other), self.room.settings)

    async def _sit_from_watching(self, number: int, message: Message) -> None:
        if self.room.stage(self.game) == "playing":
            raise RefusalError("playing", "Wait until this game is over.")
        seat = self._seat_in(message.get("seat"))
        # In a deserted room, nobody is left who could give an absent person's seat away.
        is_deserted = self.attendance.desertion.seconds >= self._house.pace.owner_absence
        if self.room.people[seat] and not (is_deserted and seat not in self._connections):
            raise RefusalError("full", f"{seat} is not a free seat.")
        await self._seat_watcher(number, seat, is_heir=False)

    async def _swap(self, seat: Seat, message: Message) -> None:
        self._check_host(seat)
        self._check_no_match()
        if not isinstance(seats := message.get("seats"), list) or len(seats) != 2:
            raise RefusalError("message", f"seats can't be {brief(seats)}. Use a list of two seats.")
        await self._reseat(_swapping(*map(self._seat_in, seats)), self.room.settings)

    async def _reseat(self, order: Sequence[Seat], settings: RoomSettings) -> None:
        """Goes back to the lobby, where each seat gets the holder of the seat that `order` lists for it."""
        await self._keep(self.room.in_lobby(settings, self.game).reseated(order))
        self.game = None
        self.attendance.played_for.clear()
        seated = self._connections.copy()
        self._connections.clear()
        for old_seat, connection in seated.items():
            self._connections[seat := order.index(old_seat)] = connection
            if seat != old_seat:
                connection.send({"type": "seat", "seat": seat})
                # A client that never asks to change seats, such as a bot, may know its seat from a welcome alone.
                connection.send(messages.welcome(seat, self.attendance.tokens[connection]))
        self._announce()

    async def _seat_newcomer(self, person: Person) -> Seat:
        """Gives a newcomer a seat. A finished match is cleared away, or they would be shown as one of its players."""
        if self.room.stage(self.game) in ("playing", "between"):
            raise RefusalError("playing", "The match has begun. Join once it is over.")
        if (seat := next((seat for seat in self.room.seats if not self.room.people[seat]), None)) is None:
            raise RefusalError("full", "Every seat in this room is taken.")
        room = self.room.in_lobby(self.room.settings, self.game) if self.game else self.room
        await self._keep(room.with_person(seat, person))
        self.game = None
        self.attendance.played_for.clear()
        self._wait_for_host_afresh()
        return seat

    async def _seat_watcher(self, number: int, seat: Seat, is_heir: bool) -> None:
        """An heir goes on as the seat's last holder. Anyone else is told nothing of a game that is already over."""
        watcher, stage = self._watchers[number], self.room.stage(self.game)
        is_late = stage in ("between", "finished") and not is_heir
        room = self.room.with_person(seat, watcher.person._replace(is_late=is_late))
        if room.owner in (None, seat):
            room = replace(room, owner=seat if room.is_human(seat) else None)
        await self._keep(room.with_present_players() if stage == "playing" else room)
        self._vacate(seat)
        self._connections[seat] = self._watchers.pop(number).connection
        self.attendance.tokens[watcher.connection] = watcher.token
        if self.game and self.game.seat == seat:
            self._alarm.clear()
        self._greet(watcher.connection, seat, {"type": "seat", "seat": seat, "token": watcher.token})

    def _admit_watcher(self, watcher: Watcher) -> None:
        if not self.room.settings.watching:
            raise RefusalError("watching", "The host lets nobody watch.")
        number = next((number for number, other in self._watchers.items() if other.token == watcher.token), None)
        if number is not None:
            self._watchers[number].connection.close(RefusalError("replaced", "You are watching from somewhere else."))
        elif len(self._watchers) >= MOST_WATCHERS:
            raise RefusalError("watchers", f"A room has at most {MOST_WATCHERS} watchers.")
        else:
            # A number is never used twice, even after a restart, so a late `give` can't reach the wrong watcher.
            number = secrets.randbits(48)
        self._watchers[number] = watcher
        self._greet(watcher.connection, None, messages.welcome(None, None) | {"watcher": number})

    def _greet(self, connection: Connection, seat: Seat | None, greeting: Message) -> None:
        """Tells someone who has come, or has been given a seat, all that they may know."""
        connection.send(greeting)
        self._announce()
        person = None if seat is None else self.room.people[seat]
        if (game := self.game) and not (person and person.is_late):
            events = {seat: messages.whole_game(self.room, seat)}
            connection.send(messages.states(self.room, game, events, self._time_left)[seat])
            if game.over:
                connection.send(messages.over(self.room, game))

    def _vacate(self, seat: Seat) -> None:
        if connection := self._connections.pop(seat, None):
            connection.close(RefusalError("freed", "You no longer have a seat in this room."))
        self.attendance.played_for.discard(seat)
        if self.game and self.game.seat == seat:
            self._held_move = None

    async def _recognise(self, seat: Seat, joining: Person) -> None:
        """Fills in a holder's name and key, which the maker of a room has not given before."""
        if person := self.room.people[seat]:
            known = person._replace(name=person.name or joining.name, key_hash=person.key_hash or joining.key_hash)
            if known != person:
                await self._keep(self.room.with_person(seat, known))

    def _token_for(self, key: object) -> str | None:
        """The same key gives the same token, so that a client whose welcome was lost takes no second seat."""
        if key is None:
            return None
        if not isinstance(key, str) or not re.fullmatch(f"[0-9a-f]{{{TOKEN_DIGITS}}}", key):
            raise RefusalError("message", f"key can't be {brief(key)}. Use {TOKEN_DIGITS} random hex digits.")
        return hashed(f"{self.code} {key}")[:TOKEN_DIGITS]

    def _seat_in(self, seat: object) -> Seat:
        if type(seat) is not int or seat not in self.room.seats:
            raise RefusalError("message", f"seat can't be {brief(seat)}. Use a number below {len(self.room.seats)}.")
        return seat

    def _watcher_in(self, message: Message) -> int:
        if type(number := message.get("watcher")) is not int or number not in self._watchers:
            raise RefusalError("gone", f"Nobody with the id {brief(number)} is watching.")
        return number

    def _check_no_match(self) -> None:
        if self.room.stage(self.game) in ("playing", "between"):
            raise RefusalError("playing", "Seats can't change during a match.")

    def _check_host(self, seat: Seat) -> None:
        if seat != self.attendance.host(self.room) or not self.room.is_human(seat):
            raise RefusalError("host", "Only the host can do that.")

    def _check_may_turn_out(self, seat: Seat, other: Seat) -> None:
        self._check_host(seat)
        if other == self.room.owner and self.attendance.owners_absence.seconds < self._house.pace.owner_absence:
            raise RefusalError("owner", "The host can be turned out only after two minutes away.")


def _swapping(one: Seat, other: Seat) -> list[Seat]:
    return [{one: other, other: one}.get(seat, seat) for seat in range(MAX_SEATS)]
