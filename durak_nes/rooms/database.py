"""Opening the file of rooms: making it, checking that it is ours, and saving what is left of a damaged one."""

import logging
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Final

from durak_nes.errors import DurakError
from durak_nes.outputs import backup_name

VERSION: Final = 1
APPLICATION: Final = int.from_bytes(b"DURK")
_SCHEMA: Final = f"""
    BEGIN;
    CREATE TABLE rooms (code TEXT PRIMARY KEY, touched REAL NOT NULL, room TEXT NOT NULL);
    PRAGMA application_id = {APPLICATION};
    PRAGMA user_version = {VERSION};
    COMMIT;
"""
# Without fullfsync, macOS calls a write done while it is still in the drive's cache.
_DURABLE: Final = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON"
log = logging.getLogger(__name__)


def open_database(path: Path) -> sqlite3.Connection:
    file = _open(path)
    if _is_sound(file):
        return file
    with closing(file):
        rows, listed = _readable_rows(file)
    shutil.copy2(path, backup := backup_name(path))
    (draft := path.with_name(f".{path.name}.part")).unlink(missing_ok=True)
    with closing(_open(draft)) as mended, mended:
        mended.executemany("INSERT OR IGNORE INTO rooms VALUES (?, ?, ?)", rows.values())
    draft.replace(path)
    lost = len(listed - rows.keys())
    log.error(
        "%s was damaged. Rooms saved: %d. Known to be lost: %d. The old file is %s.", path, len(rows), lost, backup
    )
    return _open(path)


def _open(path: Path) -> sqlite3.Connection:
    # Only the owner may read the file, because it holds every room's deck.
    if not path.exists():
        path.touch(0o600)
    file = sqlite3.connect(path, timeout=2, check_same_thread=False)
    file.text_factory = lambda data: data.decode(errors="replace")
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
        file.executescript(f"{_DURABLE}; BEGIN EXCLUSIVE; COMMIT")
    except sqlite3.Error as error:
        file.close()
        cause = "another server is using it" if error.sqlite_errorname == "SQLITE_BUSY" else error
        raise DurakError(f"{path}: can't hold the rooms: {cause}. Name another file with --data.") from None
    except DurakError:
        file.close()
        raise
    return file


def _is_sound(file: sqlite3.Connection) -> bool:
    return _rows_before_damage(file, "PRAGMA integrity_check") == [("ok",)]


def _readable_rows(file: sqlite3.Connection) -> tuple[dict[str, tuple[Any, ...]], set[str]]:
    """The rows by their codes, and every code that the index lists.

    A scan stops at the first bad page. So the table is read from both ends, and then row by row through the index.
    """
    orders = "ASC", "DESC"
    scans = [_rows_before_damage(file, f"SELECT * FROM rooms NOT INDEXED ORDER BY rowid {order}") for order in orders]
    rows = {row[0]: row for scan in scans for row in scan}
    listings = [_rows_before_damage(file, f"SELECT code FROM rooms ORDER BY code {order}") for order in orders]
    listed = {code for listing in listings for (code,) in listing}
    for code in listed - rows.keys():
        rows |= {row[0]: row for row in _rows_before_damage(file, "SELECT * FROM rooms WHERE code = ?", code)}
    return rows, listed


def _rows_before_damage(file: sqlite3.Connection, query: str, *values: object) -> list[tuple[Any, ...]]:
    rows: list[tuple[Any, ...]] = []
    with suppress(sqlite3.DatabaseError):
        rows.extend(file.execute(query, values))
    return rows
