"""Master: what it may know, what it infers, and how well it ends a game."""

import json
import random
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

import durak_nes
from durak_nes.ai.ending import DRAW, is_open_duel
from durak_nes.ai.levels import Thrifty
from durak_nes.ai.master import Master
from durak_nes.ai.network import Network
from durak_nes.fast.engine import record_of
from durak_nes.fast.guesses import guess, recall
from durak_nes.fast.master import Thinker
from durak_nes.game.cards import members
from durak_nes.game.chance import Stream
from durak_nes.game.guess import state_of
from durak_nes.game.rules import Rules
from durak_nes.game.view import view_of
from durak_nes.school.solver import Solver
from tests.samples import PUZZLES, pairwise_tables, positions

MASTER = Master(Network.load())


def late_views(rules, deal):
    games = positions(rules, deal, Thrifty())
    return (game.view() for game in games if game.talon <= 8 and len(game.legal) > 1)


def test_a_guessed_game_gives_back_the_view_in_every_phase_at_every_table():
    for deal, rules in enumerate(pairwise_tables()):
        for game in positions(rules, deal):
            view = game.view()
            unseen = random.Random(deal).sample(members(view.unseen), view.unseen.bit_count())
            assert view_of(state_of(view, unseen), view.seat, view.legal, view.history) == view


@pytest.mark.parametrize("deal", range(3))
@pytest.mark.long(after=1)
def test_it_is_legal_at_every_table_and_its_earlier_thoughts_change_nothing(deal):
    views = [view for rules in pairwise_tables() for view in islice(late_views(rules, deal), 0, 30, 15)]
    moves = [MASTER.choose(view, Stream(deal)) for view in views]
    assert all(move in view.legal for move, view in zip(moves, views, strict=True))
    assert [MASTER.choose(view, Stream(deal)) for view in reversed(views)] == moves[::-1]


def test_two_deals_that_differ_only_in_hidden_cards_get_the_same_move_and_chances():
    table = {"trump": "6H", "attacks": "9C"}
    games = [
        durak_nes.Game.from_position(["7S", "10C JC 7H 8D", rival], talon=f"{talon} 6H", **table)
        for rival, talon in (("AC KD QS", "AH 8S 9D"), ("AH 8S 9D", "QS AC KD"))
    ]
    assert len({durak_nes.ask("master", game.view(), seed=5) for game in games}) == 1
    one, other = (MASTER.chances(game._game.view(), Stream(5)) for game in games)
    assert (one, len(one)) == (other, 4)


def test_it_solves_every_puzzle_and_its_chances_there_are_exact():
    for puzzle in PUZZLES:
        view, solver = puzzle.view, Solver(puzzle.view, DRAW)
        assert MASTER.choose(view, Stream(0)) == puzzle.answer()
        escapes = {move: float(solver.wins(then)) for move, then in solver.choices(solver.root).items()}
        assert MASTER.chances(view, Stream(0)) == escapes


def test_a_host_that_offers_fewer_moves_gets_one_of_those():
    for view in islice(late_views(Rules(), 4), 12):
        offered = view._replace(legal=view.legal[-2:])
        assert MASTER.choose(offered, Stream(0)) in offered.legal
        assert MASTER.chances(offered, Stream(0)).keys() == set(offered.legal)


@pytest.mark.long
def test_its_guesses_come_nearer_the_truth_when_it_weighs_the_rivals_moves():
    hits = {True: 0, False: 0}
    for deal in range(25):
        game = next(game for game in positions(Rules(players=2), deal, Thrifty()) if game.talon <= 12 and game.table)
        view = game.view()
        assert not is_open_duel(view)
        for weighs in hits:
            thinker = Thinker.of(MASTER.network.moves)
            games, guesser = thinker.games, thinker.guesser
            games[:] = record_of(state_of(view, members(view.unseen)))[0]
            thinker.streams[0] = deal, 1, 2, 3
            recall(guesser, games, np.array(view.history * weighs, np.int64).reshape(-1, 2))
            for number in range(40):
                guess(guesser, thinker.ground.table, games[0], games[1], thinker.streams[0], number == 0)
                hits[weighs] += int(
                    games[1]["hands"][1 - view.seat] & game.hands[1 - view.seat] & view.unseen
                ).bit_count()
    assert hits[True] > 1.1 * hits[False]


@pytest.mark.long
def test_it_beats_hard(durak):
    result = json.loads(durak("arena", "master", "hard", "--deals", 150, "--json", "--jobs", 1))
    assert result["players"][0]["durak_rate"] < 0.46


@pytest.mark.long
def test_it_plays_by_the_bot_protocol_and_explains_a_record(durak):
    view = durak_nes.Game(7, deck=24, players=2).view()
    assert durak("bot", "master", stdin=json.dumps(view) + "\n").strip() == durak_nes.ask("master", view)
    durak("arena", "thrifty", "thrifty", "--deck", 24, "--deals", 1, "--record", "games.jsonl")
    turns = json.loads(durak("replay", Path("games.jsonl"), "--game", 1, "--master", "--json"))["turns"]
    for turn in turns:
        (master,) = [opinion for opinion in turn["explain"] if opinion["level"] == "master"]
        assert master["terms"].keys() == set(turn["legal"])
        assert all(0 <= percent <= 100 for percent in master["terms"].values())
    assert "% of the time" in durak("replay", "games.jsonl", "--game", 1, "--master")
