"""Training by self-play."""

from itertools import islice
from pathlib import Path

import pytest

from durak_nes.ai.levels import Hard, Thrifty
from durak_nes.ai.network import Network
from durak_nes.errors import DurakError
from durak_nes.game.rules import Rules
from durak_nes.lab.arena import Match
from durak_nes.lab.players import Entrant
from durak_nes.lab.statistics import durak_rate
from durak_nes.lab.training.trainer import BATCH, Trainer


@pytest.mark.long
def test_an_interrupted_run_goes_on_to_the_same_tables(durak):
    games = 4 * BATCH
    trainer = Trainer(7, games, Path("run.npz"))
    assert list(islice(trainer.run(), 2)) == [BATCH, 2 * BATCH]
    trainer.save()
    with pytest.raises(DurakError, match="holds a run with --seed 7"):
        Trainer(8, games, Path("run.npz"))
    durak("train", "--seed", 7, "--games", games, "--checkpoint", "run.npz", "-o", "resumed.tables")
    durak("train", "--seed", 7, "--games", games, "-o", "whole.tables")
    assert Path("resumed.tables").read_bytes() == Path("whole.tables").read_bytes()
    assert Network.load(Path("resumed.tables")).cells != trainer.network().cells


@pytest.mark.long
def test_a_short_run_learns_to_beat_thrifty():
    trainer = Trainer(0, 250 * BATCH, Path("run.npz"))
    for _ in trainer.run():
        pass
    entrants = Entrant("trained", Hard(trainer.network())), Entrant("thrifty", Thrifty())
    assert durak_rate(Match(Rules(players=2), entrants, 0).play(range(150))).high < 0.45


@pytest.mark.long
def test_new_tables_come_into_use_only_if_they_are_no_worse(durak):
    options = "--games", 40 * BATCH, "--deals", 10, "--jobs", 1
    assert "Hard stays as it was" in durak("train", *options)
    assert not Path("mod").exists()
    trained = Path(f"build/train-1-{40 * BATCH}.tables").read_bytes()
    Path("mod").mkdir()
    Path("mod/hard.tables").write_bytes(poor := bytes(Trainer(0, 1, Path("none")).network()))
    assert "Wrote mod/hard.tables" in durak("train", *options)
    assert (Path("mod/hard.tables").read_bytes(), Path("mod/hard.tables.1.bak").read_bytes()) == (trained, poor)
