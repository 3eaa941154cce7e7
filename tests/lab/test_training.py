"""Training by self-play, and converting older tables by imitation."""

import json
import re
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
    trainer = Trainer(Plan(7, games), Path("run.npz"))
    assert list(islice(trainer.run(), 2)) == [BATCH, 2 * BATCH]
    trainer.save()
    with pytest.raises(DurakError, match="holds another run, with --seed 7"):
        Trainer(Plan(8, games), Path("run.npz"))
    durak("train", "--seed", 7, "--games", games, "--checkpoint", "run.npz", "-o", "resumed.tables")
    durak("train", "--seed", 7, "--games", games, "-o", "whole.tables")
    assert Path("resumed.tables").read_bytes() == Path("whole.tables").read_bytes()
    assert Network.load(Path("resumed.tables")).cells != trainer.network().cells


@pytest.mark.long
def test_a_short_run_learns_to_beat_thrifty():
    trainer = Trainer(Plan(0, 200 * BATCH), Path("run.npz"))
    for _ in trainer.run():
        pass
    entrants = Entrant("trained", Hard(trainer.network())), Entrant("thrifty", Thrifty())
    assert durak_rate(Match(Rules(players=2), entrants, 0).play(range(150))).high < 0.45


@pytest.mark.long
def test_new_tables_come_into_use_only_if_they_are_no_worse(durak):
    options = "--games", 40 * BATCH, "--deals", 10, "--jobs", 1
    assert "Hard stays as it was" in durak("train", *options)
    assert not Path("mod").exists()
    trained = next(Path("build").glob("train-*.tables")).read_bytes()
    Path("mod").mkdir()
    Path("mod/hard.tables").write_bytes(poor := bytes(Trainer(Plan(0, 1), Path("none")).network()))
    assert "Wrote mod/hard.tables" in durak("train", *options)
    assert (Path("mod/hard.tables").read_bytes(), Path("mod/hard.tables.1.bak").read_bytes()) == (trained, poor)


@pytest.mark.long
def test_training_from_tables_against_one_opponent_learns_to_exploit_it(durak):
    Path("weights.toml").write_text("oleg.value.trump = 0\n")
    durak("train", "--games", 10 * BATCH, "-o", "poor.tables")
    table = "--deck", 24, "--players", 2
    durak("train", "--from", "poor.tables", "--against", "oleg", *table, "--games", 60 * BATCH, "-o", "new.tables")
    durak("train", "--from", "default", "--games", 1, "-o", "kept.tables")

    def rate(tables, rival):
        return json.loads(durak("arena", f"hard:{tables}", rival, *table, "--json"))["players"][0]["interval"]

    assert rate("new.tables", "oleg")[1] < rate("poor.tables", "oleg")[0]
    assert rate("kept.tables", "hard")[0] < 0.52


def agreement(told):
    return float(re.search(r"teacher in ([\d.]+)%", told)[1])


@pytest.mark.long
def test_a_player_or_one_name_in_a_file_of_records_is_imitated_and_the_old_tables_kept(durak):
    assert agreement(durak("train", "--imitate", "oleg", "--games", 1500, "--deck", 24)) > 80
    first = Path("mod/hard.tables").read_bytes()
    durak("arena", "thrifty", "random", "--deals", 500, "--record", "games.jsonl")
    assert agreement(durak("train", "--imitate", "games.jsonl", "--only", "thrifty")) > 85
    assert Path("mod/hard.tables.1.bak").read_bytes() == first
    assert agreement(durak("train", "--imitate", "games.jsonl")) < 80


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--against master", "too slow for millions of games"),
        ("--against exec:bot", "too slow for millions of games"),
        ("--from old.tables", "durak-nes convert"),
        ("--imitate champion", "unknown player"),
        ("--imitate lost.jsonl", "lost.jsonl: No such file"),
        ("--imitate games.jsonl --only vera", "no player is named 'vera'"),
        ("--imitate games.jsonl --deck 24", "their own opponents and rules"),
        ("--only vera", "goes with --imitate"),
    ],
)
def test_what_cannot_be_trained_is_refused_at_once(durak, arguments, words):
    shutil.copy(CASES / "release-2.tables", "old.tables")
    durak("arena", "nina", "easy", "--deals", 1, "--record", "games.jsonl")
    assert words in durak("train", *arguments.split(), fails=True)


@pytest.mark.parametrize("release", [2, 1])
@pytest.mark.long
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
