"""The training run: imitation, self-play, polish and the chances, in batches on two threads, with checkpoints."""

import io
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from durak_nes.ai.network import CHANCE_UNITS, UNITS, Network
from durak_nes.ai.rows import LAYOUT_HASH, ROWS
from durak_nes.ai.search import SOLVED_SLOTS
from durak_nes.errors import DurakError
from durak_nes.fast.network import FastTable
from durak_nes.fast.players import fast_desk
from durak_nes.files import write_bytes
from durak_nes.lab.training.chance_fitting import Mover, fit_chances
from durak_nes.lab.training.critic import CRITIC_ROWS, CRITIC_UNITS
from durak_nes.lab.training.curriculum import FAVOURITES, LAST_FAVOURITES, Curriculum, Deals
from durak_nes.lab.training.learner import Learner
from durak_nes.lab.training.self_play import Lesson, Notes, Pupil, play_games

HALVES, HALF_BATCH = (0, 1), 128
BATCH = 2 * HALF_BATCH
IMITATION_RATE, CRITIC_RATE, CHANCES_RATE = 0.008, 0.002, 0.01
# The critic learns during this share of imitation, at its end.
CRITICS_SHARE = 0.3
CHECKPOINT_SECONDS = 10


class Outset(NamedTuple):
    """Where self-play starts. The rate falls to zero, and the bonus to LAST_BONUS."""

    rate: float
    bonus: float


# After imitation there is less to explore, and more to lose.
FROM_NOTHING, AFTER_IMITATION = Outset(0.003, 0.016), Outset(0.002, 0.007)
POLISH = Outset(0.0011, 0.004)
LAST_BONUS = 0.003
# Polish is more self-play, mostly in duels. It has this share of the games that self-play has.
POLISH_SHARE = 0.45


class Plan(NamedTuple):
    seed: int
    # The number of games in each stage
    imitation: int
    self_play: int
    chances: int
    teacher: Network | None = None


class Trainer:
    """The plan alone decides the tables, however often the run is interrupted."""

    def __init__(self, plan: Plan, checkpoint: Path) -> None:
        self.plan, self.checkpoint, self.done = plan, checkpoint, 0
        stages = [-(-games // BATCH) for games in (plan.imitation, plan.self_play, plan.chances)]
        self._imitation, self._self_play, self._chances = stages
        self._polish = int(self._self_play * POLISH_SHARE)
        self.batches = sum(stages) + self._polish
        random = np.random.default_rng(plan.seed)
        shapes = {"actor": (ROWS, UNITS), "critic": (CRITIC_ROWS, CRITIC_UNITS), "chances": (ROWS, CHANCE_UNITS)}
        self._learners = {name: Learner(*shape, random) for name, shape in shapes.items()}
        teacher = (plan.teacher or self.network()).moves
        self._mark = [plan.seed, *stages, zlib.crc32(teacher.cells), LAYOUT_HASH]
        # Each of the two threads has its own of these.
        self._notes, self._teachers = [Notes.empty() for _ in HALVES], [FastTable.of(teacher) for _ in HALVES]
        self._pupils = [
            {name: Pupil.of(learner.cells, learner.gradients[half]) for name, learner in self._learners.items()}
            for half in HALVES
        ]
        self._curriculum, self._last_curriculum = Curriculum(FAVOURITES), Curriculum(LAST_FAVOURITES)
        if checkpoint.exists():
            self._resume()

    def run(self) -> Iterator[int]:
        """Trains to the end, giving the number of games played after each batch."""
        saved_at = time.monotonic()
        with ThreadPoolExecutor(1) as helper:
            while self.done < self.batches:
                (self._train_moves if self.done < self.batches - self._chances else self._train_chances)(helper)
                self.done += 1
                if time.monotonic() - saved_at > CHECKPOINT_SECONDS:
                    self.save()
                    saved_at = time.monotonic()
                yield self.done * BATCH

    def network(self) -> Network:
        return Network.of(bytes(self._learners["actor"]) + bytes(self._learners["chances"]))

    def save(self) -> None:
        states: dict[str, Any] = {name: learner.state for name, learner in self._learners.items()}
        np.savez(data := io.BytesIO(), run=[*self._mark, self.done], **states)
        write_bytes(self.checkpoint, data.getvalue())

    def _resume(self) -> None:
        try:
            with np.load(self.checkpoint) as saved:
                *mark, self.done = map(int, saved["run"])
                for name, learner in self._learners.items():
                    learner.restore(saved[name])
        except (ValueError, KeyError, EOFError, zipfile.BadZipFile):
            mark = [-1]
        if mark[-1] != LAYOUT_HASH:
            raise DurakError(f"{self.checkpoint}: not a checkpoint of this version. Delete it to start afresh.")
        if mark != self._mark:
            raise DurakError(
                f"{self.checkpoint}: holds another run, with --seed {mark[0]} --games {mark[2] * BATCH}. "
                "Give that run's options to go on with it, or delete the file to start afresh."
            )

    def _train_moves(self, helper: ThreadPoolExecutor) -> None:
        curriculum, self_play_end = self._curriculum, self._imitation + self._self_play
        if imitates := self.done < self._imitation:
            actor_rate, critic_rate, bonus = IMITATION_RATE * (1 - self.done / self._imitation), CRITIC_RATE, 0.0
        else:
            if self.done < self_play_end:
                left = (self_play_end - self.done) / self._self_play
                outset = AFTER_IMITATION if self._imitation else FROM_NOTHING
            else:
                left = (self_play_end + self._polish - self.done) / self._polish
                outset, curriculum = POLISH, self._last_curriculum
            actor_rate, critic_rate = outset.rate * left, CRITIC_RATE * left
            bonus = LAST_BONUS + (outset.bonus - LAST_BONUS) * left

        lesson = Lesson(imitates, self._self_play > 0 and self.done >= self._imitation * (1 - CRITICS_SHARE), bonus)

        def play(half: int, deals: Deals) -> None:
            actor, critic = self._pupils[half]["actor"], self._pupils[half]["critic"]
            play_games(self._notes[half], actor, critic, self._teachers[half], deals, lesson)

        self._play_batch(helper, curriculum, play)
        critics = [helper.submit(self._learners["critic"].learn, critic_rate)] if lesson.has_critic else []
        self._learners["actor"].learn(actor_rate)
        for critic in critics:
            critic.result()

    def _train_chances(self, helper: ThreadPoolExecutor) -> None:
        movers = self._movers
        self._play_batch(
            helper,
            self._curriculum,
            lambda half, deals: fit_chances(self._notes[half], self._pupils[half]["chances"], movers[half], deals),
        )
        self._learners["chances"].learn(CHANCES_RATE * (self.batches - self.done) / self._chances)

    @cached_property
    def _movers(self) -> list[Mover]:
        return [Mover(FastTable.of(self.network().moves), fast_desk(SOLVED_SLOTS)) for _ in HALVES]

    def _play_batch(
        self, helper: ThreadPoolExecutor, curriculum: Curriculum, play: Callable[[int, Deals], None]
    ) -> None:
        def play_half(half: int) -> None:
            play(half, curriculum.deal(HALF_BATCH, np.random.default_rng([self.plan.seed, self.done, half])))

        other_half = helper.submit(play_half, 1)
        play_half(0)
        other_half.result()
