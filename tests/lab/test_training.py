"""Training by self-play, and converting older tables by imitation."""

import shutil
from itertools import islice
from pathlib import Path

import pytest

from durak_nes.ai.levels import Hard, Thrifty, ranking
from durak_nes.ai.network import Network
from durak_nes.errors import DurakError
from durak_nes.game.rules import Rules
from durak_nes.lab.arena import Match
from durak_nes.lab.players import Entrant
from durak_nes.lab.statistics import durak_rate
from durak_nes.lab.training.trainer import BATCH, Plan, Trainer
from tests.samples import CASES, positions


@pytest.mark.long
def test_an_interrupted_run_goes_on_to_the_same_tables(durak):
    games = 4 * BATCH
    trainer = Trainer(Plan(7, 0, games, games), Path("run.npz"))
    assert list(islice(trainer.run(), 2)) == [BATCH, 2 * BATCH]
    trainer.save()
    with pytest.raises(DurakError, match="holds another run, with --seed 7"):
        Trainer(Plan(8, 0, games, games), Path("run.npz"))
    durak("train", "--seed", 7, "--games", games, "--checkpoint", "run.npz", "-o", "resumed.tables")
    durak("train", "--seed", 7, "--games", games, "-o", "whole.tables")
    assert Path("resumed.tables").read_bytes() == Path("whole.tables").read_bytes()
    assert Network.load(Path("resumed.tables")).cells != trainer.network().cells


@pytest.mark.long
def test_a_short_run_learns_to_beat_thrifty():
    trainer = Trainer(Plan(0, 0, 250 * BATCH, 0), Path("run.npz"))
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
    Path("mod/hard.tables").write_bytes(poor := bytes(Trainer(Plan(0, 0, 1, 0), Path("none")).network()))
    assert "Wrote mod/hard.tables" in durak("train", *options)
    assert (Path("mod/hard.tables").read_bytes(), Path("mod/hard.tables.1.bak").read_bytes()) == (trained, poor)


@pytest.mark.parametrize("release", [2, 1])
@pytest.mark.long(after=1)
def test_older_tables_are_converted_for_the_cartridge_and_the_old_file_is_kept(durak, release):
    Path("mod").mkdir()
    shutil.copy(old := CASES / f"release-{release}.tables", "mod/hard.tables")
    assert "durak-nes convert mod/hard.tables" in durak("build", fails=True)
    assert "Converted" in durak("convert", "--games", 120 * BATCH, "--deals", 20, "--jobs", 1)
    assert Path("mod/hard.tables.1.bak").read_bytes() == old.read_bytes()
    assert "Wrote" in durak("build")
    assert "today's format already" in durak("convert")
    networks = [Network.load(path) for path in (Path("mod/hard.tables"), old)]
    views = [game.view() for deal in range(8) for game in positions(Rules(), deal, Thrifty()) if len(game.legal) > 2]
    alike = sum(len({next(iter(ranking(network, view))) for network in networks}) == 1 for view in views)
    assert alike > 0.6 * len(views)
