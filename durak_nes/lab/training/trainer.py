"""The training run: batches on two threads, a falling rate, and checkpoints."""

import io
import time
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from durak_nes.ai.features import ROWS
from durak_nes.ai.network import UNITS, Network
from durak_nes.errors import DurakError
from durak_nes.files import write_bytes
from durak_nes.game.cards import CARDS, DECKS
from durak_nes.game.rules import Rules, every_table
from durak_nes.lab.training.fast_facts import CRITIC_ROWS
from durak_nes.lab.training.self_play import CRITIC_UNITS, MOST_DECISIONS, Workspace, apply_gradients, play_games

HALF_BATCH = 64
BATCH = 2 * HALF_BATCH
ACTOR_RATE, CRITIC_RATE = 0.006, 0.003
# The actor's weights stay within this, so that they round to bytes with nothing cut off.
BOUND = 2.0
THRIFTY_SHARE = 0.2
CHECKPOINT_SECONDS = 5
# The tables that people play most get this share of the games each; the rest is spread over every table.
FAVOURITES = {Rules(players=2): 0.25, Rules(): 0.33, Rules(deck=24): 0.03, Rules(deck=54): 0.05}
ARRAYS = ("actor", "critic", "actor_squares", "critic_squares")


class Trainer:
    """A seed and a number of games decide the tables, however often the run is interrupted."""

    def __init__(self, seed: int, games: int, checkpoint: Path) -> None:
        self.seed, self.batches, self.checkpoint = seed, -(-games // BATCH), checkpoint
        self.done = 0
        random = np.random.default_rng(seed)
        self.actor = random.normal(0, 0.05, (ROWS, UNITS)).astype(np.float32)
        self.critic = random.normal(0, 0.05, (CRITIC_ROWS, CRITIC_UNITS)).astype(np.float32)
        self.actor_squares, self.critic_squares = np.ones_like(self.actor), np.ones_like(self.critic)
        self._workspaces = Workspace.empty(), Workspace.empty()
        # No feature tells the other tables from these, so their games would only blur what is learnt.
        tables = [
            rules
            for rules in every_table()
            if rules.throwers in ("all", "neighbours") and rules.first_transfer == "yes" and not rules.has_teams
        ]
        # Long games at full tables would take most of the time, so they are dealt less often.
        shares = np.array([1 / rules.players for rules in tables])
        shares *= (1 - sum(FAVOURITES.values())) / shares.sum()
        self._shares = shares + [FAVOURITES.get(rules, 0) for rules in tables]
        self._options = np.array([list(bytes(rules)) for rules in tables])
        self._decks = np.array([[*cards, *[-1] * (CARDS - len(cards))] for cards in DECKS.values()])
        if checkpoint.exists():
            self._resume()

    def run(self) -> Iterator[int]:
        """Train to the end, giving the number of games played after each batch."""
        first, second = self._workspaces
        saved_at = time.monotonic()
        with ThreadPoolExecutor(1) as helper:
            while self.done < self.batches:
                other_half = helper.submit(self._play_half, 1)
                self._play_half(0)
                other_half.result()
                left = 1 - self.done / self.batches
                for weights, squares, a, b, rate in (
                    (self.actor, self.actor_squares, first.actor_gradient, second.actor_gradient, ACTOR_RATE),
                    (self.critic, self.critic_squares, first.critic_gradient, second.critic_gradient, CRITIC_RATE),
                ):
                    apply_gradients(weights.ravel(), squares.ravel(), a.ravel(), b.ravel(), rate * left, BOUND)
                self.done += 1
                if time.monotonic() - saved_at > CHECKPOINT_SECONDS:
                    self.save()
                    saved_at = time.monotonic()
                yield self.done * BATCH

    def network(self) -> Network:
        return Network((np.rint(self.actor * (127 / BOUND)) + 128).astype(np.uint8).tobytes())

    def save(self) -> None:
        data = io.BytesIO()
        np.savez(data, run=[self.seed, self.batches, self.done], **{name: getattr(self, name) for name in ARRAYS})
        write_bytes(self.checkpoint, data.getvalue())

    def _resume(self) -> None:
        try:
            with np.load(self.checkpoint) as saved:
                seed, batches, self.done = map(int, saved["run"])
                for name in ARRAYS:
                    getattr(self, name)[:] = saved[name]
        except (ValueError, KeyError, EOFError, zipfile.BadZipFile):
            raise DurakError(f"{self.checkpoint}: not a training checkpoint. Delete it to start afresh.") from None
        if (seed, batches) != (self.seed, self.batches):
            raise DurakError(
                f"{self.checkpoint}: holds a run with --seed {seed} --games {batches * BATCH}. "
                "Give those to go on with it, or delete it to start afresh."
            )

    def _play_half(self, half: int) -> None:
        random = np.random.default_rng([self.seed, self.done, half])
        options = self._options[random.choice(len(self._options), HALF_BATCH, p=self._shares)]
        decks = self._decks[options[:, 0]]
        decks = np.take_along_axis(decks, np.argsort(random.random(decks.shape) + (decks < 0)), 1)
        seats = np.where(random.random(HALF_BATCH) < THRIFTY_SHARE, random.integers(options[:, 1] + 2), -1)
        dice = random.random((HALF_BATCH, MOST_DECISIONS), np.float32)
        play_games(self._workspaces[half], self.actor, self.critic, options, decks, seats, dice)
