"""The training run: batches on two threads, a falling rate, and checkpoints."""

import io
import time
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from durak_nes.ai.network import ZERO, Network
from durak_nes.ai.rows import LAYOUT_HASH, ROWS
from durak_nes.errors import DurakError
from durak_nes.files import write_bytes
from durak_nes.lab.training.critic import CRITIC_ROWS
from durak_nes.lab.training.curriculum import Curriculum
from durak_nes.lab.training.learner import Learner
from durak_nes.lab.training.self_play import Workspace, play_games

HALF_BATCH = 128
BATCH = 2 * HALF_BATCH
ACTOR_RATE, CRITIC_RATE = 0.0055, 0.002
# The entropy bonus falls from the first to the second.
FIRST_BONUS, LAST_BONUS = 0.016, 0.003
CHECKPOINT_SECONDS = 10


class Trainer:
    """A seed and a number of games decide the tables, however often the run is interrupted."""

    def __init__(self, seed: int, games: int, checkpoint: Path) -> None:
        self.seed, self.batches, self.checkpoint = seed, -(-games // BATCH), checkpoint
        self.done = 0
        random = np.random.default_rng(seed)
        self.actor, self.critic = Learner(ROWS, random), Learner(CRITIC_ROWS, random)
        self._workspaces = Workspace.empty(), Workspace.empty()
        self._curriculum = Curriculum()
        if checkpoint.exists():
            self._resume()

    def run(self) -> Iterator[int]:
        """Train to the end, giving the number of games played after each batch."""
        first, second = self._workspaces
        saved_at = time.monotonic()
        with ThreadPoolExecutor(1) as helper:
            while self.done < self.batches:
                left = 1 - self.done / self.batches
                other_half = helper.submit(self._play_half, 1, left)
                self._play_half(0, left)
                other_half.result()
                critic = helper.submit(
                    self.critic.learn, first.critic_gradient, second.critic_gradient, CRITIC_RATE * left
                )
                self.actor.learn(first.actor_gradient, second.actor_gradient, ACTOR_RATE * left)
                critic.result()
                self.done += 1
                if time.monotonic() - saved_at > CHECKPOINT_SECONDS:
                    self.save()
                    saved_at = time.monotonic()
                yield self.done * BATCH

    def network(self) -> Network:
        return Network((self.actor.cells.view(np.uint8) ^ ZERO).tobytes())

    def save(self) -> None:
        data, run = io.BytesIO(), [self.seed, self.batches, self.done, LAYOUT_HASH]
        np.savez(data, run=run, actor=self.actor.state, critic=self.critic.state)
        write_bytes(self.checkpoint, data.getvalue())

    def _resume(self) -> None:
        try:
            with np.load(self.checkpoint) as saved:
                seed, batches, self.done, layout = map(int, saved["run"])
                self.actor.restore(saved["actor"])
                self.critic.restore(saved["critic"])
        except (ValueError, KeyError, EOFError, zipfile.BadZipFile):
            seed = batches = layout = -1
        if layout != LAYOUT_HASH:
            raise DurakError(f"{self.checkpoint}: not a checkpoint of this version. Delete it to start afresh.")
        if (seed, batches) != (self.seed, self.batches):
            raise DurakError(
                f"{self.checkpoint}: holds a run with --seed {seed} --games {batches * BATCH}. "
                "Give those to go on with it, or delete it to start afresh."
            )

    def _play_half(self, half: int, left: float) -> None:
        deals = self._curriculum.deal(HALF_BATCH, np.random.default_rng([self.seed, self.done, half]))
        bonus = LAST_BONUS + (FIRST_BONUS - LAST_BONUS) * left
        play_games(self._workspaces[half], self.actor.cells, self.critic.cells, deals, bonus)
