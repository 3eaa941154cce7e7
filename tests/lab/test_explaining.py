"""`explain` and `weights diff`."""

import json
import re
import shlex

import pytest

import durak_nes
from durak_nes import extras
from durak_nes.ai.levels import Weighted
from durak_nes.ai.weights import WEIGHTS, Weights
from durak_nes.game.rules import Rules
from durak_nes.lab.levers import best_moves, levers
from tests.samples import positions

BORIS = "explain", "--as", "boris", "--hand", "7c, 9♦ KS 6H AH", "--trump", "8H", "--attacks", "10C", "--talon", 10


def test_a_typed_position_shows_every_move_and_its_smallest_change_works_in_the_rom(durak):
    found = json.loads(durak(*BORIS, "--json"))
    assert [(move["move"], move["score"]) for move in found["moves"]] == [("6H", -182), ("AH", -246), ("take", -315)]
    assert found["moves"][0]["terms"] == {"value.rank": -32, "value.trump": -130, "defend.trump": -20}
    assert {move["move"]: move["chance"] for move in found["moves"]} == durak_nes.evaluate(found["view"])
    assert (found["view"]["talon"], found["view"]["counts"]) == (10, [5, 6, 5])
    durak("build")
    setting = re.search("The smallest is: durak-nes (.*)", durak(*BORIS))[1]
    assert setting == "weights set boris.take.rank 17"
    durak(*setting.split())
    assert re.search(r"(?s)move is take.*Boris plays 6H. Build it again", durak(*BORIS, "--on", "6502"))
    durak("build")
    assert "Boris plays take.\n" in durak(*BORIS, "--on", "6502")


def test_the_levers_are_the_least_changes_that_trying_every_value_finds():
    player = Weighted(Weights().profile("vera"))
    views = [game.view() for game in positions(Rules(deck=54, transfer="show"), 3, player) if len(game.legal) > 1]
    for view in views[::12]:
        chosen, least = set(best_moves(player, view)), {}
        for name, weight in WEIGHTS.items():
            for value in range(weight.max + 1):
                if chosen.isdisjoint(now := best_moves(Weighted(player.weights | {name: value}), view)):
                    least[name, now[0]] = min(least.get((name, now[0]), 999), abs(value - player.weights[name]))
        found = levers(player, view)
        assert {(lever.weight, lever.move): lever.size for lever in found} == least
        assert [lever.size for lever in found] == sorted(least.values())


@pytest.mark.parametrize(
    ("options", "facts"),
    [
        ("", {"phase": "lead", "counts": [3, 6, 6], "talon": 21, "discard": []}),
        ("--rival 'QS 2' --talon 0", {"counts": [3, 3], "known": [[], ["QS"]], "talon": 0}),
        ("--attacks 7D --covers 9D", {"phase": "throw", "legal": ["7C", "9S", "pass"], "counts": [3, 5, 6]}),
        ("--attacks 7D --taking --players 2", {"phase": "pile", "legal": ["7C", "pass"]}),
        ("--attacks 7D --transfer play", {"phase": "defend", "legal": ["AH", "transfer 7C", "take"]}),
        ("--discard 'KS KD' --talon 18", {"discard": ["6C", "KD", "KS"]}),
    ],
)
def test_what_is_typed_is_what_is_explained(durak, options, facts):
    view = json.loads(durak("explain", "--hand", "7C 9S AH", "--trump", "8H", *shlex.split(options), "--json"))["view"]
    assert {key: view[key] for key in facts} == facts


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--hand 7C", "give either FILE and --move"),
        ("--hand 7X --trump 8H", "'7X' is not a card"),
        ("--hand '7C 7C' --trump 8H", "7C is in two places"),
        ("--hand 2C --trump 8H", "a deck of 36 has no 2C"),
        ("--hand 8H --trump 8H --talon 5", "the trump card has been drawn"),
        ("--hand 7C --trump 8H --talon 30", "at most 23 cards"),
        ("--hand 7C --trump 8H --rival 50", "can hold only 34"),
        ("--hand 7C --trump 8H --rival 5 --players 3", "once for each of the 2"),
        ("--hand 7C --trump 8H --attacks 7D --covers 6D", "doesn't beat"),
        ("--hand 7C --trump 8H --attacks 7D --covers 9D --throwers nobody", "has no move here"),
    ],
)
def test_a_position_that_cannot_be_is_refused_by_its_cause(durak, options, words):
    assert words in durak("explain", *shlex.split(options), fails=True)


def test_a_move_of_a_record_is_explained_by_its_players_weights(durak):
    durak("arena", "boris", "easy", "--deals", 1, "--record", "games.jsonl")
    story = durak("replay", "games.jsonl", "--game", 2, "--explain")
    card, number = re.search(r"boris attacks with (\w+).*\n(?: +coach .*\n)? +move +(\d+)", story).groups()
    found = json.loads(durak("explain", "games.jsonl", "--game", 2, "--move", number, "--json"))
    assert (found["player"], found["played"], card in found["choice"]) == ("boris", card, True)
    assert "--move can't be 999" in durak("explain", "games.jsonl", "--move", 999, fails=True)


def test_diff_shows_changed_moves_that_explain_bears_out(durak):
    durak("weights", "set", "boris.defend.trump", 200)
    durak("weights", "set", "boris.idle.joker", 0)
    told = durak("weights", "diff", "--deals", 200, "--jobs", 1)
    assert re.search(r"boris.defend.trump, 20 to 200 +[1-9][\d.]+% +\+.*worse", told)
    assert re.search(r"boris.idle.joker, 40 to 0 +0.0% +\+0.0", told)
    examples = re.findall(
        r" +(\S+) before, and (.*) now, because of defend.trump\n.*Master: .*\n.*durak-nes (.*)", told
    )
    assert len(examples) == 4
    for old, new, command in examples:
        found = json.loads(durak(*command.split(), "--json"))
        assert (found["played"], found["choice"][0]) == (old, new)


def test_without_numba_they_go_on_without_master(durak, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: name != "numba" or None)
    durak("weights", "set", "nina.lead.high", 30)
    for told in (durak(*BORIS), durak("weights", "diff", "--deals", 5, "--jobs", 1)):
        assert "needs Numba" in told.splitlines()[-1]
        assert "escap" not in told
    assert "needs Numba" in durak("review", "-", fails=True)
