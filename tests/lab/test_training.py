"""The compiled self-play, held to the reference engine."""

from itertools import islice
from pathlib import Path

import numpy as np
import pytest
from numba.extending import register_jitable

from durak_nes.ai.facts import facts_of
from durak_nes.ai.levels import Hard, Thrifty
from durak_nes.ai.network import Network
from durak_nes.ai.rows import MOST_MOVE_ROWS, move_rows, view_rows
from durak_nes.errors import DurakError
from durak_nes.game.chance import Stream
from durak_nes.game.rules import OVER, Rules
from durak_nes.lab.arena import Match
from durak_nes.lab.players import Entrant
from durak_nes.lab.statistics import durak_rate
from durak_nes.lab.training import fast_facts, fast_game, self_play
from durak_nes.lab.training.compiled import compiled
from durak_nes.lab.training.trainer import BATCH, Trainer
from tests.samples import pairwise_tables, positions


@register_jitable(_nrt=False)
def all_rows(facts, move, rows, spare):
    length = view_rows(facts, rows)
    for index in range(move_rows(facts, move, spare)):
        rows[length] = spare[index]
        length += 1
    return length


@compiled
def compiled_rows(game, move, rows, spare):
    return all_rows(fast_facts.facts_of(game), move, rows, spare)


@pytest.mark.long
def test_the_compiled_game_has_the_engines_moves_features_and_results():
    fast, buffer = np.zeros(fast_game.FIELDS, np.int64), np.zeros(256, np.int64)
    spare = np.zeros(MOST_MOVE_ROWS, np.int64)
    for number, rules in enumerate(pairwise_tables() * 3):
        for game in positions(rules, number, Thrifty() if number % 2 else None):
            if game.history:
                fast_game.play(fast, game.history[-1][1])
            else:
                fast_game.deal(fast, np.array(list(bytes(rules))), np.array(game.deck))
            length = fast_game.legal_moves(fast, buffer)
            assert (fast[fast_game.SEAT], tuple(buffer[:length])) == (game.seat, game.legal)
            assert self_play.thrifty(fast, buffer, length) == Thrifty().choose(game.view(), Stream(0))
            for move in game.legal:
                rows = [0] * 256
                length = all_rows(facts_of(game.view()), move, rows, [0] * MOST_MOVE_ROWS)
                assert list(buffer[: compiled_rows(fast, move, buffer, spare)]) == rows[:length]
        fast_game.play(fast, game.history[-1][1])
        assert (fast[fast_game.PHASE], fast[fast_game.DURAK]) == (OVER, -1 if game.durak is None else game.durak)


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
