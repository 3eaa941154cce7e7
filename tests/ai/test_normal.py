"""Normal's habits, each on a position that a person can read, in Python and on the 6502. Hearts are trumps."""

from collections import Counter

import pytest

from durak_nes.ai.levels import Weighted
from durak_nes.ai.weights import Weights
from durak_nes.game.chance import Stream
from durak_nes.game.notation import move_name
from durak_nes.harness.twin import CartridgePlayer
from durak_nes.lab.habits import margins
from tests.samples import position

NORMAL = Weighted(Weights().profile("normal"))
HABITS = {
    "leads its least valuable card": (position("7C 9D KS"), "7C"),
    "leads a plain ace before a low trump": (position("AC 6H"), "AC"),
    "still does so late in the talon": (position("AC 6H", talon=2), "AC"),
    "leads from a pair by choice": (position("7C 8D 8S QC"), "8D 8S"),
    "is reluctant to lead a trump even at the end": (position("10C 6H", talon=0, rival="AH KH QH"), "10C"),
    "holds a joker while the talon lasts": (position("AH red-joker"), "AH"),
    "attacks with a joker once it is empty": (position("7C 9D red-joker", talon=0), "red-joker"),
    "beats with the cheapest card": (position("8C 9C 9D 9S AC", "defend", "7C"), "8C"),
    "beats in suit before it trumps": (position("AC 6H", "defend", "7C"), "AC"),
    "does so at the end too": (position("AC 6H", "defend", "7C", talon=0), "AC"),
    "trumps low when it must": (position("6H QH 7D", "defend", "KC", talon=0), "6H"),
    "trumps early if no six is left to throw in": (position("6H QH 6D", "defend", "7C", discard="6C 6S"), "6H"),
    "takes when it can't beat": (position("6C 7D", "defend", "KC"), "take"),
    "takes when beating costs too much": (position("AH 7D", "defend", "6C"), "take"),
    "spends the same ace once the talon is empty": (position("AH 7D", "defend", "6C", talon=0), "AH"),
    "takes when a later card can't be beaten": (position("8C 6S", "defend", "7C 7D", lead="several"), "take"),
    "beats with no joker while the talon lasts": (position("red-joker 6S", "defend", "9C 9S KH", "10C 10S"), "take"),
    "answers a serious threat with one after that": (position("red-joker 6S 7S", "defend", "KH", talon=0), "red-joker"),
    "but not if a trump will do": (position("red-joker AH 6S", "defend", "KH", talon=0), "AH"),
    "throws the best card and not the first": (position("7H 9C", "throw", "7C", "9S", talon=0), "9C"),
    "throws plain cards freely": (position("AD 6S", "throw", "KC", "AC"), "AD"),
    "throws them after a take too": (position("KD 6S", "pile", "KC"), "KD"),
    "throws no trump while the talon lasts": (position("6H 9S", "throw", "6C", "7C"), "pass"),
    "nor gives one to a taker": (position("6H 9S", "pile", "6C"), "pass"),
    "presses with a trump when the defender has few cards": (position("6H 9S", "throw", "6C", "7C", rival=2), "6H"),
    "throws a trump once the talon is empty": (position("6H 9S", "throw", "6C", "7C", talon=0), "6H"),
    "throws no joker while the talon lasts": (position("red-joker 9S", "pile", "6C"), "pass"),
    "nor at few cards alone": (position("red-joker 9S", "throw", "6C", "7C", rival=2), "pass"),
    "but at few cards that have had to trump": (position("red-joker 9S", "throw", "6C", "7H", rival=2), "red-joker"),
    "or are taking": (position("red-joker 9S", "pile", "6C", rival=2), "red-joker"),
    "stops saving a joker at the end": (position("red-joker 9S", "throw", "6C", "7C", talon=0), "red-joker"),
    "goes for a player who is nearly out": (position("7C KD", talon=0, rival=1), "KD"),
    "leads low at one who is not": (position("7C KD", talon=0, rival=5), "7C"),
    "looks for a card that can't be beaten": (position("7C 9D", talon=0, rival="8C 6D 6S"), "9D"),
    "remembers the discards": (
        position("QC KD", talon=0, discard="AD red-joker 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH"),
        "KD",
    ),
    "transfers when that is cheaper": (position("7D QC", "defend", "7C", transfer="play"), "transfer 7D"),
    "beats when that is cheaper": (position("7H 8C", "defend", "7C", transfer="play"), "8C"),
    "shows a trump and keeps it": (position("7H 8C", "defend", "7C", transfer="show"), "show 7H"),
}


@pytest.mark.parametrize("habit", HABITS)
def test_normal(machine, habit):
    view, moves = HABITS[habit]
    for player in (NORMAL, CartridgePlayer(machine, "normal")):
        move = move_name(player.choose(view, Stream(0)))
        assert move == moves or move in moves.split()


def test_between_equal_cards_it_picks_at_random_one_time_in_four():
    picks = Counter(move_name(NORMAL.choose(position("7C 7S"), Stream(seed))) for seed in range(4000))
    # A random pick is the second card half of the time.
    assert picks["7S"] / 4000 == pytest.approx(1 / 8, abs=0.02)


def test_the_default_weights_keep_every_habit_by_a_margin():
    assert [habit for habit, margin in margins(NORMAL.weights).items() if margin <= 0] == []


def test_easy_forgets_the_discards():
    view = HABITS["remembers the discards"][0]
    easy = Weights({"easy.lead.unbeatable": 255, "easy.chance.noise": 0}).profile("easy")
    assert move_name(Weighted(easy).choose(view, Stream(0))) == "QC"
    assert move_name(Weighted(easy | {"mind.memory": 1}).choose(view, Stream(0))) == "KD"
