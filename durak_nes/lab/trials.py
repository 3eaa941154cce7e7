"""One player against chosen opponents: what `weights compare`, `tune` and `train` measure."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from durak_nes.ai.levels import Player
from durak_nes.extras import has_numba
from durak_nes.game.rules import Rules
from durak_nes.lab.arena import DealResult, Match, batches, warm_up
from durak_nes.lab.players import Entrant
from durak_nes.lab.statistics import Estimate, difference, durak_rate

Advance = Callable[[float], None]
# In batches
FIRST_LOOK = 2
# Looking often gives chance many tries, so an early verdict needs this many standard errors. It is the Haybittle-Peto
# rule, which leaves the last look's 95% almost whole.
EARLY_Z = 3.3


class Trial(NamedTuple):
    player: Player
    seed: str
    deals: range


RunTrials = Callable[[Iterable[Trial]], Iterator[list[DealResult]]]


@dataclass(frozen=True)
class Gauntlet:
    tables: tuple[Rules, ...]
    opponents: tuple[Entrant, ...]
    is_compiled: bool = False

    def ready(self, may_compile: bool = True) -> "Gauntlet":
        """This gauntlet, compiled if that can be. Call it before forking, so that it compiles only once."""
        is_compiled = has_numba()
        if is_compiled and not may_compile:
            from durak_nes.fast.players import is_ready

            is_compiled = is_ready()
        warm_up([entrant.player for entrant in self.opponents], is_compiled)
        return replace(self, is_compiled=is_compiled)

    def __call__(self, trial: Trial) -> list[DealResult]:
        """Each deal is played at every table, against every opponent, who fills the other seats."""
        results, candidate = [], Entrant("candidate", trial.player)
        for index, (rules, opponent) in enumerate(product(self.tables, self.opponents)):
            entrants = candidate, *[opponent] * (rules.players - 1)
            results += Match(rules, entrants, f"{trial.seed}/{index}", is_compiled=self.is_compiled).play(trial.deals)
        return results


class Comparison(NamedTuple):
    changed: Estimate | None
    before: Estimate | None
    difference: Estimate
    deals: int

    @classmethod
    def of(cls, changed: Sequence[DealResult], before: Sequence[DealResult], deals: int) -> "Comparison":
        return cls(durak_rate(changed), durak_rate(before), difference(changed, before), deals)

    @property
    def verdict(self) -> str:
        return "better" if self.difference.high < 0 else "worse" if self.difference.low > 0 else "no clear difference"

    def to_json(self) -> dict[str, object]:
        estimates = {"durak_rate": self.changed, "default_rate": self.before, "difference": self.difference}
        return {
            **{key: estimate and estimate._asdict() for key, estimate in estimates.items()},
            "verdict": self.verdict,
            "deals": self.deals,
        }


class Comparer:
    """Plays the same deals with two players, and keeps the results so far."""

    def __init__(self, run: RunTrials, changed: Player, before: Player, seed: str, advance: Advance) -> None:
        self._run, self._players, self._seed, self._advance = run, (changed, before), seed, advance
        self._results: tuple[list[DealResult], list[DealResult]] = [], []
        self._deals = 0

    def play(self, parts: Iterable[range]) -> Comparison:
        """It asks for each part only when a worker is free for it."""
        begun: deque[range] = deque()

        def trials() -> Iterator[Trial]:
            for part in parts:
                begun.append(part)
                yield from (Trial(player, self._seed, part) for player in self._players)

        for index, results in enumerate(self._run(trials())):
            self._results[index % 2].extend(results)
            if index % 2:
                self._deals += (deals := len(begun.popleft()))
                self._advance(deals)
        return Comparison.of(*self._results, self._deals)

    def play_until_clear(self, most_deals: int) -> Comparison:
        """Looks at the results each time that the deals have grown by half, and stops if they leave no doubt."""
        parts, played = batches(most_deals), 0
        while True:
            step = max(played // 2, FIRST_LOOK)
            comparison, played = self.play(parts[played : played + step]), played + step
            _, low, high = difference(*self._results, EARLY_Z)
            if played >= len(parts) or low > 0 or high < 0:
                self._advance(most_deals - self._deals)
                return comparison
