"""When a table acts by itself. Every wait follows from what all the seats can see."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Final

from durak_nes.game.engine import Game
from durak_nes.game.rules import DEFEND, LEAD

CLOCK_SECONDS: Final = 60


@dataclass(frozen=True)
class Pace:
    """In seconds. A lead waits for the consoles to act out the deal, or the last bout's end."""

    first_lead: float = 6
    lead: float = 2
    defence: float = 1
    throw: float = 0.6
    clock: float = CLOCK_SECONDS
    # After this long without the host's start, anyone may start.
    host_silence: float = 60
    # The owner can be turned out only after being absent for this long.
    owner_absence: float = 120
    retry: float = 5

    def delay(self, game: Game) -> float:
        if game.phase == LEAD:
            return self.lead if game.history else self.first_lead
        return self.defence if game.phase == DEFEND else self.throw


# It gets the time at which it is due.
Errand = Callable[[float], Awaitable[None]]


class Alarm:
    """One errand at a time. Setting it again for the same reason leaves it running."""

    def __init__(self) -> None:
        self.reason: object = None
        self.due = 0.0
        self._task: asyncio.Future[None] | None = None

    def set(self, reason: object, seconds: float, errand: Errand) -> None:
        if reason != self.reason:
            self.clear()
            self.reason, self.due = reason, asyncio.get_running_loop().time() + seconds
            self._task = asyncio.create_task(self._run(errand))

    def clear(self) -> None:
        if self._task:
            self._task.cancel()
        self.reason = self._task = None

    async def _run(self, errand: Errand) -> None:
        # What is being announced goes out first, so that no thought can delay it.
        await asyncio.sleep(0)
        await errand(self.due)


def seconds_until(due: float) -> float:
    return max(due - asyncio.get_running_loop().time(), 0)
