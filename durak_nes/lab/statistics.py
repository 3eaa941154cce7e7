"""Durak rates and their 95% intervals. The games of one deal are not independent, so the deal is the unit."""

from collections.abc import Sequence
from math import sqrt
from typing import Any, NamedTuple

from durak_nes.lab.arena import DealResult, Match
from durak_nes.lab.style import STYLE

Z = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%})"


def durak_rate(results: Sequence[DealResult], entrant: int = 0) -> Estimate | None:
    """The share of decided games lost, if any were decided: Wilson's interval, at the effective number of games."""
    if not any(result.decided for result in results):
        return None
    rate, residuals = _residuals(results, entrant)
    variance = _variance(residuals)
    games = rate * (1 - rate) / variance if variance > 1e-18 else len(results)
    centre = (rate + Z**2 / (2 * games)) / (1 + Z**2 / games)
    reach = Z * sqrt(rate * (1 - rate) / games + Z**2 / (4 * games**2)) / (1 + Z**2 / games)
    return Estimate(rate, max(centre - reach, 0), min(centre + reach, 1))


def match_summary(match: Match, results: Sequence[DealResult]) -> dict[str, Any]:
    games = len(results) * match.rules.players
    rates = [durak_rate(results, index) for index in range(match.rules.players)]
    players = [
        {
            "name": entrant.name,
            "losses": sum(result.losses[index] for result in results),
            "durak_rate": rate and rate.value,
            "interval": rate and [rate.low, rate.high],
            **({"style": _style(results, index, games)} if match.counts_style else {}),
        }
        for index, (entrant, rate) in enumerate(zip(match.entrants, rates, strict=True))
    ]
    return {
        "rules": match.rules.to_json(),
        "seed": match.seed,
        "deals": len(results),
        "games": games,
        "draws": games - sum(result.decided for result in results),
        "idle_draws": sum(result.stuck for result in results),
        "players": players,
    }


def _style(results: Sequence[DealResult], entrant: int, games: int) -> dict[str, float]:
    return {name: sum(result.styles[entrant][name] for result in results) / games for name in STYLE}


def difference(changed: Sequence[DealResult], before: Sequence[DealResult], z: float = Z) -> Estimate:
    """How much more often the first entrant lost after a change, on the same deals."""
    (new_rate, new), (old_rate, old) = _residuals(changed, 0), _residuals(before, 0)
    reach = z * sqrt(_variance([a - b for a, b in zip(new, old, strict=True)])) if len(new) > 1 else 1
    return Estimate(new_rate - old_rate, new_rate - old_rate - reach, new_rate - old_rate + reach)


def _residuals(results: Sequence[DealResult], entrant: int) -> tuple[float, list[float]]:
    decided = sum(result.decided for result in results) or 1
    rate = sum(result.losses[entrant] for result in results) / decided
    return rate, [(result.losses[entrant] - rate * result.decided) / decided for result in results]


def _variance(residuals: Sequence[float]) -> float:
    return sum(residual**2 for residual in residuals) * len(residuals) / max(len(residuals) - 1, 1)
