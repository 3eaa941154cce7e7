"""All of a server's rooms: making them, finding them by code, and keeping in memory only those in use."""

import re
import secrets
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from durak_nes.rooms.addresses import Client
from durak_nes.rooms.attendance import Attendance
from durak_nes.rooms.limits import CODE_DIGITS, ClientAllowance, Rate, RefusalError
from durak_nes.rooms.live_room import House
from durak_nes.rooms.room import Person, Room, RoomSettings, hashed
from durak_nes.rooms.seating import new_token
from durak_nes.rooms.table import Table

_REMEMBERED_ROOMS = 10_000


def plain_code(text: str) -> str:
    """Drops spaces and dashes, and the punctuation of a sentence that ended with the link."""
    return re.sub(r"[\s\-\u2010-\u2015]|\W+$", "", text)


class Hall:
    def __init__(self, house: House) -> None:
        self.house = house
        self.tables: dict[str, Table] = {}
        # The attendance of the rooms that were left most recently, kept in case someone comes back
        self._attendances: OrderedDict[str, Attendance] = OrderedDict()
        self._visitors: Counter[str] = Counter()
        self._being_made: set[str] = set()
        self._new_rooms = ClientAllowance(Rate(house.limits.rooms_an_hour, house.limits.rooms_an_hour / 3600))
        self._wrong_codes = ClientAllowance(house.limits.wrong_codes)

    async def make_room(self, client: Client, settings: RoomSettings) -> tuple[str, str]:
        """Makes a room, and gives its code and the host's token."""
        store = self.house.store
        if len(store.codes) + len(self._being_made) >= self.house.limits.rooms:
            raise RefusalError("crowded", "This server has all the rooms that it can hold.", 503)
        if not self._new_rooms.spend(client):
            raise RefusalError("rate", "You have made too many rooms. Try again later.", 429)
        while (
            code := f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        ) in store.codes or code in self._being_made:
            pass
        self._being_made.add(code)
        try:
            await store.save(code, Room(settings).with_person(0, Person("", hashed(token := new_token()))))
        finally:
            self._being_made.remove(code)
        return code, token

    def is_guessing(self, client: Client) -> bool:
        """Whether the client has tried too many wrong codes. It then can't test any code, but its tokens still work."""
        return self._wrong_codes.is_spent(client)

    def check_code(self, client: Client, code: str) -> None:
        if self.is_guessing(client):
            raise RefusalError("guessing", "Too many wrong codes. Try again in a minute.", 429)
        if code not in self.house.store.codes:
            self._wrong_codes.spend(client)
            raise RefusalError("code", "No room has that code.", 404)

    @asynccontextmanager
    async def visit(self, client: Client, code: str, token: object) -> AsyncIterator[Table]:
        self._visitors[code] += 1
        try:
            if (
                code not in self.tables
                and code in self.house.store.codes
                and (room := await self.house.store.load(code))
                and code not in self.tables
            ):
                self.tables[code] = Table(code, room, self.house, self._attendances.pop(code, Attendance()))
            table = self.tables.get(code)
            if not table or token is None or table.room.seat_of(str(token)) is None:
                self.check_code(client, code if table else "")
            yield self.tables[code]
        finally:
            await self._end_visit(code)

    async def sweep(self) -> None:
        """Deletes the rooms that no person has been in for a week, even if bots are still connected to them."""
        bots_only = {code for code, table in self.tables.items() if table.has_only_bots}
        for code in await self.house.store.sweep(lambda code: code in self._visitors and code not in bots_only):
            if table := self.tables.get(code):
                table.close(RefusalError("code", "Nobody has been in the room for a week, so it is closed."))

    async def _end_visit(self, code: str) -> None:
        if table := self.tables.get(code):
            async with table.lock:  # a computer's move may be on its way to the disk
                pass
        self._visitors[code] -= 1
        if not self._visitors[code]:
            del self._visitors[code]
            if table := self.tables.pop(code, None):
                self._attendances[code] = table.attendance
            if len(self._attendances) > _REMEMBERED_ROOMS:
                self._attendances.popitem(last=False)
