"""The training run: its stages, in batches on two threads, with checkpoints."""

import io
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from durak_nes.ai.levels import Hard, Player, Thrifty
from durak_nes.ai.network import CHANCE_UNITS, UNITS, Network
from durak_nes.ai.rows import LAYOUT_HASH, ROWS
from durak_nes.ai.search import SOLVED_SLOTS
from durak_nes.errors import DurakError
from durak_nes.fast.network import FastTable
from durak_nes.fast.players import Crew, fast_desk
from durak_nes.files import write_bytes
from durak_nes.game.rules import Rules
from durak_nes.lab.players import fingerprint
from durak_nes.lab.training.actor import Notes, Pupil
from durak_nes.lab.training.chance_fitting import Mover, fit_chances
from durak_nes.lab.training.critic import CRITIC_ROWS, CRITIC_UNITS
from durak_nes.lab.training.curriculum import DUELS_FAVOURED, FAVOURITES, USUAL_FAVOURED, Curriculum, all_tables
from durak_nes.lab.training.examples import Examples
from durak_nes.lab.training.imitation import imitate_games, imitate_table
from durak_nes.lab.training.learner import Learner
from durak_nes.lab.training.self_play import play_games

HALVES, HALF_BATCH = (0, 1), 128
BATCH = 2 * HALF_BATCH
IMITATION_RATE, CRITIC_RATE, CHANCES_RATE = 0.008, 0.002, 0.01
# The lesser stages' lengths, as shares of the main stage's. The critic's and the chances' have a limit, in games.
CRITICS_SHARE, POLISHING_SHARE, SETTLING_SHARE, CHANCES_SHARE = 0.12, 0.45, 0.3, 0.5
MOST_LESSER_GAMES = 1_200_000
CHECKPOINT_SECONDS = 10


class Outset(NamedTuple):
    """Where self-play starts. The rate falls to zero, and the bonus to LAST_BONUS."""

    rate: float
    bonus: float


# With tables to start from there is less to explore, and more to lose.
FROM_NOTHING, FROM_TABLES = Outset(0.003, 0.016), Outset(0.002, 0.007)
POLISHING, SETTLING = Outset(0.0011, 0.004), Outset(0.0006, 0.003)
LAST_BONUS = 0.003


class Plan(NamedTuple):
    seed: int
    # The length of the main stage, which is imitation if there is a teacher, and otherwise self-play
    games: int
    start: Network | None = None
    teacher: Network | Examples | None = None
    # If there are none, training is at every kind of table.
    tables: tuple[Rules, ...] = ()
    rivals: tuple[Player, ...] = ()

    @property
    def checksum(self) -> int:
        networks = [fingerprint(Hard(one)) for one in (self.start, self.teacher) if isinstance(one, Network)]
        teacher = self.teacher.checksum if isinstance(self.teacher, Examples) else self.teacher is None
        return zlib.crc32(repr((networks, teacher, self.tables, [*map(fingerprint, self.rivals)])).encode())


class Stage(NamedTuple):
    batches: int
    # It trains on one batch, and is told what share of the stage is left.
    train: Callable[[float], None]


class Trainer:
    """The plan alone decides the tables, however often the run is interrupted."""

    def __init__(self, plan: Plan, checkpoint: Path) -> None:
        self.plan, self.checkpoint, self.done = plan, checkpoint, 0
        random = np.random.default_rng(plan.seed)
        shapes = {"actor": (ROWS, UNITS), "critic": (CRITIC_ROWS, CRITIC_UNITS), "chances": (ROWS, CHANCE_UNITS)}
        self._learners = {name: Learner(*shape, random) for name, shape in shapes.items()}
        if plan.start and plan.start.chances:
            self._learners["actor"].start_from(plan.start.moves)
            self._learners["chances"].start_from(plan.start.chances)
        self._helper = ThreadPoolExecutor(1)
        # Each of the two threads has its own of these.
        self._notes, self._rivals = (
            [Notes.empty() for _ in HALVES],
            [Crew.of(plan.rivals or [Thrifty()]) for _ in HALVES],
        )
        self._pupils = {
            name: [Pupil.of(learner.cells, learner.gradients[half]) for half in HALVES]
            for name, learner in self._learners.items()
        }
        self._curriculum = self._curriculum_with(FAVOURITES)
        self._stages = [*self._plan_stages()]
        self.batches = sum(stage.batches for stage in self._stages)
        self._mark = [plan.seed, plan.games, plan.checksum, LAYOUT_HASH]
        if checkpoint.exists():
            self._resume()

    def run(self) -> Iterator[int]:
        """Trains to the end, giving the number of games played after each batch."""
        saved_at, end = time.monotonic(), 0
        with self._helper:
            for batches, train in self._stages:
                end += batches
                while self.done < end:
                    train((end - self.done) / batches)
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
                f"{self.checkpoint}: holds another run, with --seed {mark[0]}. "
                "Give that run's options to go on with it, or delete the file to start afresh."
            )

    def _plan_stages(self) -> Iterator[Stage]:
        teacher, main, most = self.plan.teacher, -(-self.plan.games // BATCH), MOST_LESSER_GAMES // BATCH
        if isinstance(teacher, Examples):
            yield Stage(main, partial(self._imitate_games, teacher))
        elif teacher:
            yield Stage(main, partial(self._imitate_table, [FastTable.of(teacher.moves) for _ in HALVES]))
        else:
            if self.plan.start:
                # A critic that knows nothing yet would teach good tables bad moves, so it first only watches them.
                yield Stage(min(int(main * CRITICS_SHARE), most), self._train_critic)
            yield Stage(main, partial(self._play, self._curriculum, FROM_TABLES if self.plan.start else FROM_NOTHING))
            for share, favourites, outset in (
                (POLISHING_SHARE, DUELS_FAVOURED, POLISHING),
                (SETTLING_SHARE, USUAL_FAVOURED, SETTLING),
            ):
                yield Stage(int(main * share), partial(self._play, self._curriculum_with(favourites), outset))
        yield Stage(min(int(main * CHANCES_SHARE) + 1, most), self._fit_chances)

    def _curriculum_with(self, favourites: dict[Rules, float]) -> Curriculum:
        chosen = {rules: 1 / len(self.plan.tables) for rules in self.plan.tables}
        return Curriculum(chosen or all_tables(favourites), len(self.plan.rivals))

    def _imitate_games(self, examples: Examples, left: float) -> None:
        notes, actors = self._notes, self._pupils["actor"]
        self._in_halves(
            lambda half, random: imitate_games(notes[half], actors[half], examples.draw(HALF_BATCH, random))
        )
        self._learners["actor"].learn(IMITATION_RATE * left)

    def _imitate_table(self, teachers: list[FastTable], left: float) -> None:
        notes, actors, deal = self._notes, self._pupils["actor"], partial(self._curriculum.deal, HALF_BATCH)
        self._in_halves(lambda half, random: imitate_table(notes[half], actors[half], teachers[half], deal(random)))
        self._learners["actor"].learn(IMITATION_RATE * left)

    def _train_critic(self, _: float) -> None:
        self._play(self._curriculum, FROM_TABLES._replace(rate=0.0), 1)

    def _play(self, curriculum: Curriculum, outset: Outset, left: float) -> None:
        def play(half: int, random: np.random.Generator) -> None:
            actor, critic = self._pupils["actor"][half], self._pupils["critic"][half]
            bonus = LAST_BONUS + (outset.bonus - LAST_BONUS) * left
            play_games(self._notes[half], actor, critic, self._rivals[half], curriculum.deal(HALF_BATCH, random), bonus)

        self._in_halves(play)
        critics_step = self._helper.submit(self._learners["critic"].learn, CRITIC_RATE * left)
        self._learners["actor"].learn(outset.rate * left)
        critics_step.result()

    def _fit_chances(self, left: float) -> None:
        notes, pupils, movers = self._notes, self._pupils["chances"], self._movers
        deal = partial(self._curriculum.deal, HALF_BATCH)
        self._in_halves(lambda half, random: fit_chances(notes[half], pupils[half], movers[half], deal(random)))
        self._learners["chances"].learn(CHANCES_RATE * left)

    @cached_property
    def _movers(self) -> list[Mover]:
        return [Mover(FastTable.of(self.network().moves), fast_desk(SOLVED_SLOTS)) for _ in HALVES]

    def _in_halves(self, work: Callable[[int, np.random.Generator], None]) -> None:
        randoms = [np.random.default_rng([self.plan.seed, self.done, half]) for half in HALVES]
        other_half = self._helper.submit(work, 1, randoms[1])
        work(0, randoms[0])
        other_half.result()
