"""The ROM's engine against Python's."""

import random
from dataclasses import replace
from itertools import product

from durak_nes.ai.levels import Thrifty
from durak_nes.ai.weights import CHARACTERS, Weights
from durak_nes.game.beating import beaters_of, trumps_under
from durak_nes.game.cards import CARDS
from durak_nes.game.chance import Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.notation import CARD_NAMES, names
from durak_nes.game.records import Record
from durak_nes.game.rules import PHASES, Rules
from durak_nes.generate.game_tables import weights_table
from durak_nes.harness.differences import table_in_words
from durak_nes.harness.twin import CartridgeGame
from durak_nes.harness.verify import Verifier
from tests.samples import (
    cases,
    pairwise_tables,
    position_of,
    positions,
    random_weights,
)


def named_games(name, bench):
    machine = bench.machine()
    verifier = Verifier(machine)
    for case in bench.some(cases(name)):
        record = Record.from_json(case)
        game, twin = record.dealt(), CartridgeGame(machine, record.rules, record.deck, record.leader)
        for move, turn in zip(record.moves, case["expect"]["turns"], strict=True):
            found = {"seat": twin.seat, "phase": PHASES[twin.phase], "legal": sorted(names(twin.legal))}
            assert found == turn | {"legal": sorted(turn["legal"])}, table_in_words(game.view())
            game.play(move)
            twin.play(move)
            if name != "games":
                verifier.check_state(game)
        assert (twin.over, twin.durak) == (case["expect"]["over"], case["expect"]["durak"])
        assert twin.epaulettes == case["expect"].get("epaulettes", game.epaulettes)


def from_positions(bench):
    """Games are cut off at any moment, and started again from their hands and table."""
    machine, dice = bench.machine(), random.Random(0)
    verifier = Verifier(machine)
    for number, rules in enumerate(pairwise_tables()[:12]):
        starts = [position_of(game) for game in positions(rules, number, Thrifty())]
        for start in dice.sample([*filter(None, starts)], 5) + [*filter(None, starts)][-4:]:
            game, twin = Game.at(start), CartridgeGame.at(machine, start)
            while verifier.check_state(game) and len(game.history) < 4:
                game.play(move := dice.choice(game.legal))
                twin.play(move)


def beating(bench):
    machine = bench.machine()
    for trump, spades in product((0, 1, 2, 3, 52, 53), ("plain", "own")):
        machine.write("rules", bytes(rules := Rules(spades=spades)))
        machine.write("trump_card", bytes([trump]))
        machine.call("load_trump_tables")
        for attack in range(CARDS) if spades == "plain" else (2, 3, 30, 31, 51, 52, 53):
            machine.call("aim_at_card", x=attack)
            for cover in set(range(CARDS)) - {attack}:
                machine.call("beats_target", x=cover)
                beats = beaters_of(attack, trumps_under(trump), rules) >> cover & 1
                assert machine.p & machine.CARRY == beats, (
                    f"{CARD_NAMES[cover]} on {CARD_NAMES[attack]}, under {CARD_NAMES[trump]} and spades {spades}"
                )


def redeals(bench):
    """Deal numbers whose first shuffle is void, and some whose is not."""
    machine = bench.machine()
    for rules in (Rules(deck=deck, players=seats, redeal="five") for deck, seats in ((24, 2), (36, 5), (54, 6))):
        void = [n for n in range(600) if deck_of(rules, n) != deck_of(replace(rules, redeal="no"), n)]
        assert void
        for number in (*void[:4], 0, 1):
            machine.write("rules", bytes(rules))
            machine.write("stream", number.to_bytes(4, "little"))
            machine.call("shuffle_deck")
            assert names(machine.read("deck", rules.deck)) == names(deck_of(rules, number)), (rules, number)


def chance(bench):
    machine, stream = bench.machine(), Stream(7)
    stream.counter = 0xFF00
    machine.write("stream", bytes(stream))
    for bound in [*range(1, 129)] * 2:
        assert machine.call("stream_below", bound) == stream.below(bound)
    assert machine.read("stream", 8) == bytes(stream)
    machine.write("rules", bytes(Rules(deck=24)))
    with machine.hiding("VIEW", "BSS", "SESSION"):
        machine.call("shuffle_deck")


def whole_game(number, rules, bench):
    """Every third table has the default weights, then random ones, then extreme ones."""
    weights = random_weights(number, extremes=number % 3 == 2) if number % 3 else Weights()
    machine = bench.machine(lambda rom: rom.patched("weights", weights_table(weights)))
    dice = random.Random(number)
    seats = [dice.choice(["easy", "normal", dice.choice(CHARACTERS), "random"]) for _ in range(rules.players)]
    Verifier(machine).play(rules, number, seats, dice.choice([None, rules.players - 1]))
