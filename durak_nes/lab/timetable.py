"""How a run of `tune` shares its time between the search and the check, by the pace at which deals are played."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from durak_nes.lab.arena import BATCH_DEALS
from durak_nes.lab.trials import Advance

POPULATION = 24
# In early generations the candidates differ a lot, so a few deals are enough to rank them.
FIRST_DEALS, LAST_DEALS = 12, 400
# However slow the games are, a generation is kept to this share of the run.
LONGEST_GENERATION = 0.1
# The most of the run that is set aside for the check
CHECKS_SHARE = 0.3
# For starting Python before the clock is read, and for saving and leaving afterwards
OVERHEAD_SECONDS = 1


class Timetable:
    def __init__(self, seconds: float, checks_deals: int) -> None:
        self._started, self._seconds, self._checks_deals = time.monotonic(), seconds - OVERHEAD_SECONDS, checks_deals
        # The seconds that one player's deal takes, at every table and against every opponent
        self._pace = 0.0

    @contextmanager
    def timing(self, deals: int, advance: Advance) -> Iterator[None]:
        """Takes the pace from a block that plays this many deals."""
        before = self._spent
        yield
        self._pace = (self._spent - before) / deals
        advance(self._spent - before)

    def generations_deals(self) -> int:
        """How many deals each candidate of the next generation plays, or 0 if the search is over."""
        if not self.may_search():
            return 0
        if not self._pace:
            return 1
        wanted = FIRST_DEALS + (LAST_DEALS - FIRST_DEALS) * (self._spent / self._searchs_end) ** 2
        time_for_it = min(self._searchs_end - self._spent, LONGEST_GENERATION * self._seconds)
        deals = int(min(wanted, 0.9 * time_for_it / (POPULATION * self._pace)))
        return deals or int(self._spent + POPULATION * self._pace < self._searchs_end)

    def may_search(self) -> bool:
        return self._spent < self._searchs_end

    def checks_parts(self) -> Iterator[range]:
        """The check's deals in small parts, for as long as the parts under way will end in time."""
        size = max(1, min(BATCH_DEALS, int(self._seconds / 200 / self._pace)))
        for first in range(0, self._checks_deals, size):
            if first and self._spent + 4 * size * self._pace > self._seconds:
                return
            yield range(first, min(first + size, self._checks_deals))

    @property
    def _spent(self) -> float:
        return time.monotonic() - self._started

    @property
    def _searchs_end(self) -> float:
        return self._seconds - min(CHECKS_SHARE * self._seconds, 2.5 * self._checks_deals * self._pace)
