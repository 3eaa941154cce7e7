"""One player against chosen opponents: what `weights compare`, `tune` and `train` measure."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from durak_nes.ai.levels import Player
from durak_nes.game.rules import Rules
from durak_nes.lab.arena import DealResult, Match, batches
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

    def __call__(self, trial: Trial) -> list[DealResult]:
        """Each deal is played at every table, against every opponent, who fills the other seats."""
        entrant = Entrant("candidate", trial.player)
        matches = [(rules, opponent) for rules in self.tables for opponent in self.opponents]
        return [
            result
            for index, (rules, opponent) in enumerate(matches)
            for result in Match(rules, (entrant, *[opponent] * (rules.players - 1)), f"{trial.seed}/{index}").play(
                trial.deals
            )
        ]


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
