"""All of a server's rooms: making them, finding them by code, and keeping in memory only those in use."""

import re
import secrets
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from durak_nes.rooms.limits import CODE_DIGITS, Allowance, Rate, RefusalError
from durak_nes.rooms.room import Person, Room, Settings, hashed
from durak_nes.rooms.sitting import House
from durak_nes.rooms.table import Table, new_token


def plain_code(text: str) -> str:
    return re.sub(r"[\s\-\u2010-\u2015]", "", text)


class Hall:
    def __init__(self, house: House) -> None:
        self.house = house
        self.tables: dict[str, Table] = {}
        self._visitors: Counter[str] = Counter()
        self._being_made: set[str] = set()
        self._new_rooms = Allowance(Rate(house.limits.rooms_an_hour, house.limits.rooms_an_hour / 3600))
        self._wrong_codes = Allowance(house.limits.wrong_codes)

    async def make_room(self, client: str, settings: Settings) -> tuple[str, str]:
        """Its code, and the host's token."""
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

    def is_guessing(self, client: str) -> bool:
        """Such a client is told nothing of any code, but its tokens still work."""
        return self._wrong_codes.left(client) < 1

    def check_code(self, client: str, code: str) -> None:
        if self.is_guessing(client):
            raise RefusalError("guessing", "Too many wrong codes. Try again in a minute.", 429)
        if code not in self.house.store.codes:
            self._wrong_codes.spend(client)
            raise RefusalError("code", "No room has that code.", 404)

    @asynccontextmanager
    async def visit(self, client: str, code: str, token: object) -> AsyncIterator[Table]:
        self._visitors[code] += 1
        try:
            if (
                code not in self.tables
                and code in self.house.store.codes
                and (room := await self.house.store.load(code))
            ):
                self.tables.setdefault(code, Table(code, room, self.house))
            table = self.tables.get(code)
            if not table or token is None or table.room.seat_of(str(token)) is None:
                self.check_code(client, code if table else "")
            yield self.tables[code]
        finally:
            await self._end_visit(code)

    async def sweep(self) -> None:
        await self.house.store.sweep(self._visitors)

    async def _end_visit(self, code: str) -> None:
        if table := self.tables.get(code):
            async with table.lock:  # a computer's move may be on its way to the disk
                pass
        self._visitors[code] -= 1
        if not self._visitors[code]:
            del self._visitors[code]
            self.tables.pop(code, None)
