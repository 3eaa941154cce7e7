"""The compiled players and the compiled solver give just what plain Python gives."""

import sys
from dataclasses import replace
from pathlib import Path

import pytest

from durak_nes import extras
from durak_nes.ai.weights import Weights
from durak_nes.fast.solver import compiled_engine
from durak_nes.game.rules import Rules
from durak_nes.lab import arena
from durak_nes.lab.arena import Match
from durak_nes.lab.players import Entrant, Roster
from durak_nes.school import mining
from durak_nes.school.solver import plain_engine
from tests.samples import CASES, pairwise_tables, random_weights

PLAYERS = ["hard", "normal", f"hard:{CASES / 'release-2.tables'}", "easy", "thrifty", "random"]


def both_ways(match, deals=1):
    return [replace(match, is_compiled=is_compiled).play(range(deals)) for is_compiled in (False, True)]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.long(after=1)
def test_every_player_makes_the_same_moves_at_every_table(seed):
    roster = Roster(random_weights(seed) if seed % 2 else Weights())
    for number, rules in enumerate(pairwise_tables()):
        names = [PLAYERS[(number + seat) % len(PLAYERS)] for seat in range(rules.players)]
        plain, compiled = both_ways(Match(rules, tuple(map(roster.entrant, names)), seed, True, True))
        assert plain == compiled
        assert len(plain[0].records) == rules.players


def test_hard_plays_alike_beside_a_player_that_is_not_compiled():
    class Last:
        def choose(self, view, _):
            return view.legal[-1 if view.talon % 2 else 0]

    entrants = Roster(Weights()).entrant("hard"), Entrant("last", Last())
    plain, compiled = both_ways(Match(Rules(players=2, transfer="show"), entrants, 0, True), 10)
    assert plain == compiled


def test_a_game_longer_than_the_room_for_its_moves_is_recorded_whole(monkeypatch):
    monkeypatch.setattr(arena, "MOST_NOTED_MOVES", 20)
    plain, compiled = both_ways(Match(Rules(), tuple(map(Roster(Weights()).entrant, PLAYERS[3:])), 0, True))
    assert plain == compiled


def test_either_solver_digs_the_same_puzzles(monkeypatch):
    monkeypatch.setattr(mining, "GAMES_A_SHIFT", 12)
    found = mining.dig(compiled_engine, 0, 0)
    assert found == mining.dig(plain_engine, 0, 0)
    assert any(found)


def test_without_numba_the_arena_says_the_same_and_master_says_how_to_get_it(durak, monkeypatch, tmp_path):
    arguments = "arena", "hard", "normal", "--deals", 60, "--jobs", 1
    with_it = durak(*arguments)
    monkeypatch.setattr(extras, "find_spec", lambda name: name != "numba" or None)
    assert durak(*arguments) == with_it
    for prefix, command in ((extras.SOURCES / ".venv", "fast"), (tmp_path, "-m pip install numba")):
        monkeypatch.setattr(sys, "prefix", str(prefix))
        for needy in (("arena", "master", "hard"), ("train",), ("convert", CASES / "release-2.tables")):
            assert durak(*needy, fails=True).strip().endswith(command)
    Path("pipx_metadata.json").touch()
    assert "pipx inject durak-nes numba" in durak("bot", "master", fails=True)
