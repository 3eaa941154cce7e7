"""The timing of what a room does by itself. Each wait depends only on public facts, so it reveals no cards."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Final

from durak_nes.game.engine import Game
from durak_nes.game.rules import DEFEND, LEAD

CLOCK_SECONDS: Final = 60


@dataclass(frozen=True)
class Pace:
    """The waits, in seconds. A lead waits longest, so that the consoles can animate the deal or the bout's end."""

    first_lead: float = 6
    lead: float = 2
    defence: float = 1
    throw: float = 0.6
    clock: float = CLOCK_SECONDS
    # If the host is silent for this long between games, anyone may start the next one.
    host_silence: float = 60
    # The owner can be turned out only after being absent for this long.
    owner_absence: float = 120
    retry: float = 5

    def delay(self, game: Game) -> float:
        if game.phase == LEAD:
            return self.lead if game.history else self.first_lead
        return self.defence if game.phase == DEFEND else self.throw


# What an alarm runs. It is started at once with the due time as its argument, and must wait for that time itself.
Errand = Callable[[float], Awaitable[None]]


class Alarm:
    """Runs one errand at a time. Setting the alarm again for the same reason leaves the present errand running."""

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
        # Yield first, so that queued messages go out before the errand starts a computer thinking.
        await asyncio.sleep(0)
        await errand(self.due)


def seconds_until(due: float) -> float:
    return max(due - asyncio.get_running_loop().time(), 0)
