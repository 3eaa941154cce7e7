"""Rooms in one SQLite file. A thread of its own does the work, so a slow disk holds up only those who wait for it."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Final, TypeVar

from durak_nes.rooms.database import open_database
from durak_nes.rooms.limits import RefusalError
from durak_nes.rooms.room import Room

KEPT_SECONDS: Final = 7 * 24 * 3600
Result = TypeVar("Result")
log = logging.getLogger(__name__)


class Store:
    def __init__(self, path: Path) -> None:
        self._file = open_database(path)
        self._thread = ThreadPoolExecutor(1)
        self._batch: dict[str, str] = {}
        self._batch_written: asyncio.Task[None] | None = None
        self._writing = asyncio.Lock()
        self._is_failing = False
        self.codes = {code for (code,) in self._file.execute("SELECT code FROM rooms")}
        (last_change,) = self._file.execute(
            "SELECT MAX(touched) FROM rooms WHERE touched <= ?", [time.time()]
        ).fetchone()
        self._clock_offset = (time.time() if last_change is None else last_change) - time.monotonic()

    def _now(self) -> float:
        """The store's own clock, which resumes from the file's last change and runs only while a server does.

        So a room can't expire because the server was switched off, or because the system's date is wrong.
        """
        return time.monotonic() + self._clock_offset

    def close(self) -> None:
        self._thread.shutdown()
        self._file.close()

    async def load(self, code: str) -> Room | None:
        query = "SELECT CAST(room AS BLOB) FROM rooms WHERE code = ?"
        row = await self._run(lambda: self._file.execute(query, [code]).fetchone())
        try:
            return Room.from_text(row[0]) if row else None
        except ValueError as error:
            log.error("One room's record is damaged (%s). The other rooms are not affected.", error)
            raise RefusalError("damaged", "That room's record is damaged. Make a new room.", 410) from None

    async def save(self, code: str, room: Room) -> None:
        """Returns once the room is on the disk. Rooms that change during one write are batched into the next."""
        self._batch[code] = room.to_text()
        self._batch_written = self._batch_written or asyncio.create_task(self._write_batch())
        await asyncio.shield(self._batch_written)

    async def sweep(self, is_in_use: Callable[[str], bool]) -> list[str]:
        """Delete the rooms that nobody has been in for a week, and give their codes."""
        query, since = "SELECT code FROM rooms WHERE touched < ?", self._now() - KEPT_SECONDS
        old = await self._run(lambda: self._file.execute(query, [since]).fetchall())
        unused = [code for (code,) in old if not is_in_use(code)]
        self.codes -= set(unused)
        await self._change("DELETE FROM rooms WHERE code = ? AND touched < ?", [(code, since) for code in unused])
        if unused:
            log.warning("Rooms deleted after a week with nobody in them: %d.", len(unused))
        return unused

    async def _write_batch(self) -> None:
        async with self._writing:
            batch, self._batch, self._batch_written = self._batch, {}, None
            rows = [(code, self._now(), text) for code, text in batch.items()]
            await self._change("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?)", rows)
            self.codes.update(batch)

    async def _change(self, statement: str, rows: Collection[tuple[object, ...]]) -> None:
        def commit() -> None:
            with self._file:
                self._file.executemany(statement, rows)

        await self._run(commit)
        self._is_failing = False

    async def _run(self, work: Callable[[], Result]) -> Result:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except sqlite3.Error as error:
            is_damaged = getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
            cause = (
                "Its file of rooms is damaged, and a restart will mend it." if is_damaged else "Its disk may be full."
            )
            if not self._is_failing:
                log.error("The server can't store the rooms (%s), and refuses moves until it can. %s", error, cause)
            self._is_failing = True
            raise RefusalError(
                "disk", f"The server could not store that, so nothing has changed. {cause}", 507
            ) from None
