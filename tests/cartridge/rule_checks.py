"""The ROM's engine against Python's."""

import random

from durak_nes.ai.levels import Thrifty
from durak_nes.ai.weights import CHARACTERS, Weights
from durak_nes.game.cards import CARDS, beats
from durak_nes.game.chance import Stream
from durak_nes.game.engine import Game
from durak_nes.game.notation import names
from durak_nes.game.records import Record
from durak_nes.game.rules import PHASES, Rules
from durak_nes.harness.twin import CartridgeGame
from durak_nes.harness.verify import Verifier
from tests.samples import (
    cases,
    pairwise_tables,
    patched,
    position_of,
    positions,
    random_weights,
)


def named_games(name, machine_with):
    machine = machine_with()
    verifier = Verifier(machine)
    for case in cases(name):
        record = Record.from_json(case)
        game, twin = record.dealt(), CartridgeGame(machine, record.rules, record.deck, record.leader)
        for move, turn in zip(record.moves, case["expect"]["turns"], strict=True):
            assert (twin.seat, PHASES[twin.phase]) == (turn["seat"], turn["phase"])
            assert sorted(names(twin.legal)) == sorted(turn["legal"])
            game.play(move)
            twin.play(move)
            if name != "games":
                verifier.check_state(game)
        assert (twin.over, twin.durak) == (case["expect"]["over"], case["expect"]["durak"])
        assert twin.epaulettes == case["expect"].get("epaulettes", game.epaulettes)


def from_positions(machine_with):
    """Games are cut off at any moment, and started again from their hands and table."""
    machine, dice = machine_with(), random.Random(0)
    verifier = Verifier(machine)
    for number, rules in enumerate(pairwise_tables()[:12]):
        starts = [position_of(game) for game in positions(rules, number, Thrifty())]
        for start in dice.sample([*filter(None, starts)], 5) + [*filter(None, starts)][-4:]:
            game, twin = Game.at(start), CartridgeGame.at(machine, start)
            while verifier.check_state(game) and len(game.history) < 4:
                game.play(move := dice.choice(game.legal))
                twin.play(move)


def beating(machine_with):
    machine = machine_with()
    for trump in (0, 1, 2, 3, 52, 53):
        machine.write("trump_card", bytes([trump]))
        machine.call("load_trump_tables")
        for attack in range(CARDS):
            machine.call("aim_at_card", x=attack)
            for cover in set(range(CARDS)) - {attack}:
                machine.call("beats_target", x=cover)
                assert bool(machine.p & machine.CARRY) == beats(cover, attack, trump)


def chance(machine_with):
    machine, stream = machine_with(), Stream(7)
    stream.counter = 0xFF00
    machine.write("stream", bytes(stream))
    for bound in [*range(1, 129)] * 2:
        assert machine.call("stream_below", bound) == stream.below(bound)
    assert machine.read("stream", 8) == bytes(stream)
    machine.write("rules", bytes(Rules(deck=24)))
    with machine.hiding("VIEW", "BSS", "SESSION"):
        machine.call("shuffle_deck")


def whole_game(number, rules, machine_with):
    """Every third table has the default weights, then random ones, then extreme ones."""
    weights = random_weights(number, extremes=number % 3 == 2) if number % 3 else Weights()
    machine = machine_with(lambda rom: patched(rom, "weights", bytes(weights)))
    dice = random.Random(number)
    seats = [dice.choice(["easy", "normal", dice.choice(CHARACTERS), "random"]) for _ in range(rules.players)]
    Verifier(machine).play(rules, number, seats, dice.choice([None, rules.players - 1]))
