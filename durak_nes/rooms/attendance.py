"""Who is in a room now, and how long the room has waited for them."""

import asyncio
from typing import Protocol

from durak_nes.rooms.limits import RefusalError
from durak_nes.rooms.messages import Message
from durak_nes.rooms.room import Room


class Connection(Protocol):
    """A connection to one seat's client. Neither method waits for the client."""

    def send(self, message: Message) -> None: ...

    def close(self, why: RefusalError) -> None: ...


class Attendance:
    """A room's connections and timers. They are kept after everyone has left, so that reconnecting resets no timer."""

    def __init__(self) -> None:
        # By seat
        self.connections: dict[int, Connection] = {}
        # The seats whose clock ran out, so that a computer plays for them
        self.played_for: set[int] = set()
        # The timer that was paused when the last person left: its alarm's reason, and the seconds that were left
        self.paused_wait: tuple[object, float] | None = None
        # The turn at which the host's time to start a game ran out
        self.host_overdue_at: int | None = None
        self._owner_last_active = asyncio.get_running_loop().time()
        self._is_owner_active = False

    def people(self, room: Room) -> list[int]:
        """The seats of the people who are connected. A bot doesn't count."""
        return sorted(filter(room.is_human, self.connections))

    def host(self, room: Room) -> int:
        """The host's seat. It is the owner's; but while the owner is away or timed out, the first active person's."""
        people = self.people(room)
        candidates = [seat for seat in people if seat not in self.played_for] or people or [room.owner or 0]
        return room.owner if room.owner in candidates else candidates[0]

    def follow_owner(self, room: Room) -> None:
        """Call this after every change, so that the owner's absence is timed from its start."""
        is_active = room.owner in self.connections and room.owner not in self.played_for
        if is_active or self._is_owner_active:
            self._owner_last_active = asyncio.get_running_loop().time()
        self._is_owner_active = is_active

    @property
    def owner_absent_seconds(self) -> float:
        return 0 if self._is_owner_active else asyncio.get_running_loop().time() - self._owner_last_active

    def seat_of(self, connection: Connection) -> int | None:
        return next((seat for seat, seated in self.connections.items() if seated is connection), None)
