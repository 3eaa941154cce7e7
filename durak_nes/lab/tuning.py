"""The search for better weights: CMA-ES, with every candidate of a generation on the same fresh deals."""

from collections.abc import Collection, Sequence
from itertools import takewhile

import numpy as np
from cmaes import CMA
from numpy.typing import NDArray

from durak_nes.ai.levels import Weighted
from durak_nes.ai.scoring import terms_of
from durak_nes.ai.weights import WEIGHTS, Profile, Weights
from durak_nes.errors import DurakError
from durak_nes.game.chance import Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.rules import Rules
from durak_nes.lab import habits
from durak_nes.lab.arena import DealResult
from durak_nes.lab.timetable import POPULATION, Timetable
from durak_nes.lab.trials import Advance, RunTrials, Trial

FIRST_STEP, HABIT_STEP = 0.2, 0.04
# What a habit costs for each point by which its margin falls short, as a share of games lost
HABIT_PENALTY = 0.002
PROBE_GAMES = 30


def weights_in_play(tables: Sequence[Rules]) -> list[str]:
    """A weight that counts for nothing at these tables would only drift, so it is left alone."""
    used = {"mind.few", "mind.memory", "chance.noise"}
    normal = Weights().profile("normal")
    for rules in tables:
        for number in range(PROBE_GAMES):
            game, stream = Game(rules, deck_of(rules, number)), Stream(number)
            while not game.over:
                view = game.view()
                used |= {name for move in view.legal for name in terms_of(normal, view, move)}
                game.play(Weighted(normal).choose(view, stream))
    return [name for name in WEIGHTS if name in used]


class Search:
    """The search works on the square root of each weight's share of its range, so small weights take small steps."""

    def __init__(
        self, start: Profile, names: Sequence[str], seed: int, keeps_habits: bool, held: Collection[str] = ()
    ) -> None:
        self._held = {name: start[name] for name in held}
        start = (habits.mended(start) if keeps_habits else start) | self._held
        self._start, self._seed, self._keeps_habits = start, seed, keeps_habits
        self._names = [name for name in names if not (name in held or (keeps_habits and name.startswith(habits.FIXED)))]
        if len(self._names) < 2:
            raise DurakError("the search needs two weights or more that can move. Hold fewer.")
        self._most = np.array([WEIGHTS[name].max for name in self._names])
        places = np.sqrt(np.array([start[name] for name in self._names]) / self._most)
        step = HABIT_STEP if keeps_habits else FIRST_STEP
        self._cma = CMA(places, step, seed=seed % 2**32, population_size=POPULATION)

    def run(self, run: RunTrials, timetable: Timetable, advance: Advance) -> Profile:
        """Searches while the timetable allows. A generation for which the time runs out is thrown away."""
        while deals := timetable.generations_deals():
            places = [self._cma.ask() for _ in range(POPULATION)]
            seed = f"tune/{self._seed}/{self._cma.generation}"
            trials = (Trial(Weighted(self._weights(place)), seed, range(deals)) for place in places)
            with timetable.timing(deals * POPULATION, advance):
                losses = [*run(takewhile(lambda _: timetable.may_search(), trials))]
            if len(losses) < POPULATION:
                break
            self._cma.tell([(at, _loss(lost) + self._penalty(at)) for at, lost in zip(places, losses, strict=True)])
        if not self._cma.generation:
            raise DurakError("there was no time to search against these opponents. Give more --minutes.")
        best = self._weights(self._cma.mean)
        return (habits.mended(best) if self._keeps_habits else best) | self._held

    def _weights(self, place: NDArray[np.float64]) -> Profile:
        values = np.rint(np.clip(place, 0, 1) ** 2 * self._most)
        return self._start | dict(zip(self._names, map(int, values), strict=True))

    def _penalty(self, place: NDArray[np.float64]) -> float:
        """Values beyond a weight's range all play alike, so this penalty steers the search back into the range."""
        outside = float(np.sum((place - np.clip(place, 0, 1)) ** 2))
        return outside / 10 + HABIT_PENALTY * self._keeps_habits * habits.shortfall(self._weights(place))


def _loss(results: Sequence[DealResult]) -> float:
    """A game that circles counts as lost."""
    lost = sum(result.losses[0] + result.stuck for result in results)
    return lost / max(sum(result.decided + result.stuck for result in results), 1)
