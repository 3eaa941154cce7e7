"""Elo ratings from a tournament's games, by the Bradley-Terry model, with 95% intervals."""

from collections.abc import Mapping
from math import log

import numpy as np

from durak_nes.lab.statistics import Estimate, Z
from durak_nes.lab.tournament.pairings import Losses, Pair

AVERAGE = 1500
# 400 points are odds of ten to one.
POINTS = 400 / log(10)
# Each of a pair is counted as having lost this much of a game to the other. Else a clean sweep would rate at infinity.
PRIOR = 0.5
MOST_STEPS = 200


def ratings(players: int, losses: Mapping[Pair, Losses]) -> list[Estimate]:
    """Every pair plays the same deals, so the interval takes a deal as the unit, with all its games together."""
    # A row for each pair: 1 under its first player, and -1 under its second
    pairs = np.array([np.eye(players)[first] - np.eye(players)[second] for first, second in losses])
    first_lost, second_lost = np.array([*losses.values()], float).transpose(2, 0, 1)
    wins, games = second_lost.sum(1) + PRIOR, (first_lost + second_lost).sum(1) + 2 * PRIOR
    strengths = np.zeros(players)
    # Newton's method, with its steps kept short enough not to overshoot
    for _ in range(MOST_STEPS):
        chances = 1 / (1 + np.exp(-pairs @ strengths))
        inverse = np.linalg.pinv(pairs.T * (games * chances * (1 - chances)) @ pairs, 1e-12, hermitian=True)
        step = inverse @ pairs.T @ (wins - games * chances)
        strengths += step / max(1, abs(step).max())
        if abs(step).max() < 1e-9:
            break
    # The sandwich estimator: how much each deal pulls on the strengths tells how far they could be off.
    pulls = (second_lost - (first_lost + second_lost) * chances[:, None]).T @ pairs
    spread = pulls.T @ pulls + pairs.T * (PRIOR * (chances**2 + (1 - chances) ** 2)) @ pairs
    reaches = POINTS * Z * np.sqrt(np.diag(inverse @ spread @ inverse))
    values = AVERAGE + POINTS * strengths
    return [
        Estimate(value, value - reach, value + reach)
        for value, reach in zip(values.tolist(), reaches.tolist(), strict=True)
    ]
