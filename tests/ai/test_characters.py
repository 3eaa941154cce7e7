"""Each character does what its `about` line says, where Normal would not. Hearts are trumps."""

import pytest

from durak_nes.ai.levels import Weighted
from durak_nes.ai.weights import CHARACTERS, Weights
from durak_nes.game.chance import Stream
from durak_nes.game.notation import move_name
from durak_nes.game.rules import Rules
from durak_nes.harness.twin import CartridgePlayer
from durak_nes.lab.likeness import differences
from tests.samples import position

PLAYERS = {who: Weighted(Weights().profile(who)) for who in ("normal", *CHARACTERS)}
TRAITS = {
    "sasha throws in even a trump": (position("6H 9S", "throw", "6C", "7C"), "6H"),
    "nina takes to keep a trump": (position("6H 7D", "defend", "KC"), "take"),
    "oleg leads his high card": (position("7C 9D KS"), "KS"),
    "masha leads a rank that is mostly gone": (position("7C 9D", discard="9C 9S"), "9D"),
    "masha beats with one too": (position("8C 10C", "defend", "7C", discard="10D 10S"), "10C"),
    "boris beats at any cost": (position("AH 7D", "defend", "6C"), "AH"),
    "vera leads a pair": (position("7C KD KS"), "KD KS"),
    "vera transfers": (position("7H 8C", "defend", "7C", transfer="play"), "transfer 7H"),
}


@pytest.mark.parametrize("trait", TRAITS)
def test_trait(machine, trait):
    who, (view, moves) = trait.split()[0], TRAITS[trait]

    def shows_it(player):
        move = move_name(player.choose(view, Stream(0)))
        return move == moves or move in moves.split()

    assert [*map(shows_it, (PLAYERS[who], CartridgePlayer(machine, who), PLAYERS["normal"]))] == [True, True, False]


def test_any_two_differ_in_a_tenth_of_their_choices():
    assert min(differences({who: PLAYERS[who] for who in CHARACTERS}, Rules(), 100, "test").values()) >= 0.1


def test_chance_is_no_difference():
    assert differences(dict.fromkeys("abc", PLAYERS["normal"]), Rules(), 5, "test") == dict.fromkeys(
        [("a", "b"), ("a", "c"), ("b", "c")], 0
    )
