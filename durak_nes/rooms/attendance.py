"""Who is in a room now, and how long the room has waited for them."""

import asyncio
from typing import NamedTuple, Protocol
from weakref import WeakKeyDictionary

from durak_nes.rooms.limits import RefusalError
from durak_nes.rooms.messages import Message
from durak_nes.rooms.room import Person, Room


class Connection(Protocol):
    """A connection to one client. Neither method waits for the client."""

    def send(self, message: Message) -> None: ...

    def close(self, why: RefusalError) -> None: ...


class Watcher(NamedTuple):
    connection: Connection
    # Who they will be, and the token that they will get, if they take a seat
    person: Person
    token: str


class Absence:
    """How long somebody has been gone."""

    def __init__(self) -> None:
        self._last_seen = asyncio.get_running_loop().time()
        self._is_here = False

    def note(self, is_here: bool) -> None:
        if is_here or self._is_here:
            self._last_seen = asyncio.get_running_loop().time()
        self._is_here = is_here

    @property
    def seconds(self) -> float:
        return 0 if self._is_here else asyncio.get_running_loop().time() - self._last_seen


class Attendance:
    """A room's connections and timers. They are kept after everyone has left, so that reconnecting resets no timer."""

    def __init__(self) -> None:
        # By seat
        self.connections: dict[int, Connection] = {}
        # The token that each connection holds. It is never stored.
        self.tokens: WeakKeyDictionary[Connection, str] = WeakKeyDictionary()
        # By id
        self.watchers: dict[int, Watcher] = {}
        # The seats whose clock ran out, so that a computer plays for them
        self.played_for: set[int] = set()
        # The timer that was paused when the last person left: its alarm's reason, and the seconds that were left
        self.paused_wait: tuple[object, float] | None = None
        # The turn at which the host's time to start a game ran out
        self.host_overdue_at: int | None = None
        # The absence of the owner, and that of all the people who have seats
        self.owners_absence, self.desertion = Absence(), Absence()

    def people(self, room: Room) -> list[int]:
        """The seats of the people who are connected. A bot doesn't count."""
        return sorted(filter(room.is_human, self.connections))

    def host(self, room: Room) -> int:
        """The host's seat. It is the owner's; but while the owner is away or timed out, the first active person's."""
        people = self.people(room)
        candidates = [seat for seat in people if seat not in self.played_for] or people or [room.owner or 0]
        return room.owner if room.owner in candidates else candidates[0]

    def follow_absences(self, room: Room) -> None:
        """Call this after every change, so that each absence is timed from its start."""
        self.owners_absence.note(room.owner in self.connections and room.owner not in self.played_for)
        self.desertion.note(bool(self.people(room)))

    def watcher_of(self, connection: Connection) -> int | None:
        return next((number for number, watcher in self.watchers.items() if watcher.connection is connection), None)

    def seat_of(self, connection: Connection) -> int | None:
        return next((seat for seat, seated in self.connections.items() if seated is connection), None)
