"""What one client may ask of a server, and the refusals."""

import time
from collections import OrderedDict
from typing import Final, NamedTuple

from durak_nes.errors import DurakError
from durak_nes.rooms.addresses import Client

CODE_DIGITS: Final = 8
TOKEN_DIGITS: Final = 32
MESSAGE_BYTES: Final = 4096
NAME_LETTERS: Final = 24
MOST_WATCHERS: Final = 10
# How many of those who were turned out a room remembers
MOST_BARRED: Final = 24
UNREAD_BYTES: Final = 1 << 20
JOIN_SECONDS: Final = 10
_REMEMBERED_CLIENTS: Final = 100_000


class Rate(NamedTuple):
    burst: int
    per_second: float


class Limits(NamedTuple):
    rooms: int = 100_000
    # These limits apply to each client address.
    connections: int = 100
    rooms_an_hour: int = 60
    wrong_codes: Rate = Rate(20, 1 / 30)
    # Messages are limited for each connection, and phrases for each seat.
    messages: Rate = Rate(200, 50)
    phrases: Rate = Rate(3, 1 / 2)

    @property
    def requests(self) -> Rate:
        """The limit on an address's HTTP requests. It lets all of that address's connections reconnect at once."""
        return Rate(3 * self.connections, self.connections / 5)


class RefusalError(DurakError):
    """A request was refused, and nothing has changed. `reason` is a word for programs; `status` is the HTTP status."""

    def __init__(self, reason: str, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.reason, self.status = reason, status

    def to_json(self) -> dict[str, object]:
        return {"type": "error", "message": str(self), "reason": self.reason}


class Allowance:
    """A token bucket for each client."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: OrderedDict[object, tuple[float, float]] = OrderedDict()

    def left(self, client: object = None) -> float:
        tokens, then = self._buckets.get(client, (self._rate.burst, 0))
        return min(tokens + (time.monotonic() - then) * self._rate.per_second, self._rate.burst)

    def spend(self, client: object = None) -> bool:
        if (tokens := self.left(client)) < 1:
            return False
        self._buckets[client] = tokens - 1, time.monotonic()
        self._buckets.move_to_end(client)
        if len(self._buckets) > _REMEMBERED_CLIENTS:
            self._buckets.popitem(last=False)
        return True


class ClientAllowance:
    """A rate limit for each address, which also copes with a proxy that --proxy didn't name.

    Everyone behind such a proxy shares its address's bucket, but no one of them may take more than half. So a forged
    X-Forwarded-For gains nothing, and one client can't lock the others out.
    """

    def __init__(self, rate: Rate) -> None:
        self._by_address = Allowance(rate)
        self._by_claim = Allowance(Rate(max(rate.burst // 2, 1), rate.per_second / 2))

    def is_spent(self, client: Client) -> bool:
        return self._by_address.left(client.address) < 1 or bool(client.claimed and self._by_claim.left(client) < 1)

    def spend(self, client: Client) -> bool:
        if self.is_spent(client):
            return False
        if client.claimed:
            self._by_claim.spend(client)
        return self._by_address.spend(client.address)
