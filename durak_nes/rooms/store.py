"""Rooms in one SQLite file. A thread of its own does the work, so a slow disk holds up only those who wait for it."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Final, TypeVar

from durak_nes.errors import DurakError
from durak_nes.rooms.limits import RefusalError
from durak_nes.rooms.room import Room

VERSION: Final = 1
APPLICATION: Final = int.from_bytes(b"DURK")
KEPT_SECONDS: Final = 7 * 24 * 3600
_SCHEMA: Final = f"""
    BEGIN;
    CREATE TABLE rooms (code TEXT PRIMARY KEY, touched REAL NOT NULL, room TEXT NOT NULL);
    PRAGMA application_id = {APPLICATION};
    PRAGMA user_version = {VERSION};
    COMMIT;
"""
Result = TypeVar("Result")
log = logging.getLogger(__name__)


class Store:
    def __init__(self, path: Path) -> None:
        self._file = _opened(path)
        self._thread = ThreadPoolExecutor(1)
        self._batch: dict[str, str] = {}
        self._batch_written: asyncio.Task[None] | None = None
        self._writing = asyncio.Lock()
        self._is_failing = False
        self.codes = {code for (code,) in self._file.execute("SELECT code FROM rooms")}

    def close(self) -> None:
        self._thread.shutdown()
        self._file.close()

    async def load(self, code: str) -> Room | None:
        row = await self._run(lambda: self._file.execute("SELECT room FROM rooms WHERE code = ?", [code]).fetchone())
        return Room.from_text(row[0]) if row else None

    async def save(self, code: str, room: Room) -> None:
        """Comes back once it is on the disk. Rooms that change during one write share the next."""
        self._batch[code] = room.to_text()
        self._batch_written = self._batch_written or asyncio.create_task(self._write_batch())
        await asyncio.shield(self._batch_written)

    async def sweep(self, in_use: Collection[str]) -> None:
        """Delete the rooms that nobody has been in for a week."""
        query, since = "SELECT code FROM rooms WHERE touched < ?", time.time() - KEPT_SECONDS
        old = await self._run(lambda: self._file.execute(query, [since]).fetchall())
        unused = [(code, since) for (code,) in old if code not in in_use]
        self.codes -= {code for code, _ in unused}
        await self._change("DELETE FROM rooms WHERE code = ? AND touched < ?", unused)

    async def _write_batch(self) -> None:
        async with self._writing:
            batch, self._batch, self._batch_written = self._batch, {}, None
            rows = [(code, time.time(), text) for code, text in batch.items()]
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
            if not self._is_failing:
                log.error("The rooms can't be stored (%s). Moves are refused until they can.", error)
            self._is_failing = True
            message = "The server could not store that, so nothing has changed. Its disk may be full."
            raise RefusalError("disk", message, 507) from None


def _opened(path: Path) -> sqlite3.Connection:
    # It holds every deck.
    if not path.exists():
        path.touch(0o600)
    file = sqlite3.connect(path, timeout=2, check_same_thread=False)
    try:
        file.execute("PRAGMA locking_mode = EXCLUSIVE")
        application, version, pages = (
            file.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version", "page_count")
        )
        if pages and application != APPLICATION:
            raise DurakError(f"{path}: is not a file of rooms. Name another with --data.")
        if version > VERSION:
            raise DurakError(f"{path}: was written by a newer version of Durak. Use that version, or another --data.")
        if not pages:
            file.executescript(_SCHEMA)
        file.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN EXCLUSIVE; COMMIT")
    except sqlite3.Error as error:
        file.close()
        cause = "another server is using it" if error.sqlite_errorname == "SQLITE_BUSY" else error
        raise DurakError(f"{path}: can't hold the rooms: {cause}. Name another file with --data.") from None
    except DurakError:
        file.close()
        raise
    return file
