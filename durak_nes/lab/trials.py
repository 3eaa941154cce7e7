"""One player against chosen opponents: what `weights compare`, `tune` and `train` measure."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from durak_nes.ai.levels import Player
from durak_nes.extras import has_numba
from durak_nes.game.rules import Rules
from durak_nes.lab.arena import DealResult, Match, batches, warm_up
from durak_nes.lab.players import Entrant
from durak_nes.lab.statistics import Estimate, difference, durak_rate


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

    def ready(self) -> "Gauntlet":
        """This gauntlet, compiled if Numba is here. Call it before forking, so that it compiles only once."""
        warm_up([entrant.player for entrant in self.opponents], has_numba())
        return replace(self, is_compiled=has_numba())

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

    @property
    def verdict(self) -> str:
        return "better" if self.difference.high < 0 else "worse" if self.difference.low > 0 else "no clear difference"

    def to_json(self) -> dict[str, object]:
        estimates = {"durak_rate": self.changed, "default_rate": self.before, "difference": self.difference}
        return {
            **{key: estimate and estimate._asdict() for key, estimate in estimates.items()},
            "verdict": self.verdict,
        }


def compare(
    run: RunTrials, changed: Player, before: Player, seed: str, deals: int, advance: Callable[[int], None]
) -> Comparison:
    results: tuple[list[DealResult], list[DealResult]] = [], []
    trials = [Trial(player, seed, batch) for batch in batches(deals) for player in (changed, before)]
    for index, batch_results in enumerate(run(trials)):
        results[index % 2].extend(batch_results)
        advance(len(trials[index].deals) * (index % 2))
    return Comparison(durak_rate(results[0]), durak_rate(results[1]), difference(*results))
