"""The checks that hold the ROM's engine and players to the Python ones.

Each takes a function that makes a machine from a change to the ROM, so that coverage and mutate.py can use it.
"""

import random
import re
from collections import defaultdict
from copy import copy
from functools import cache, partial
from itertools import islice, product
from pathlib import Path

from durak_nes.ai.coach import LAP_TICKS, judge
from durak_nes.ai.ending import BUDGETS, DRAW, LOSS, MOST_DEPTH, MOST_IDLE, WIN, Ending, is_ending
from durak_nes.ai.facts import facts_of
from durak_nes.ai.levels import Hard, Thrifty, Weighted
from durak_nes.ai.network import MOST_RANKED, UNITS, Network
from durak_nes.ai.reasons import REASONS, reason_for
from durak_nes.ai.rows import MOST_VIEW_ROWS, ROWS, view_rows
from durak_nes.ai.scoring import Scoring
from durak_nes.ai.solved import MOST_CARDS, NOBODY, THEM, US
from durak_nes.ai.weights import CHARACTERS, WEIGHTS, Weights
from durak_nes.files import ASM
from durak_nes.game.cards import CARDS, JOKERS, SHOW, WHOLE_DECK, beats, set_of
from durak_nes.game.chance import Stream
from durak_nes.game.engine import Game
from durak_nes.game.notation import names, parse_move
from durak_nes.game.protocol import view_to_json
from durak_nes.game.records import Record
from durak_nes.game.rules import DEFEND, PHASES, Rules
from durak_nes.generate.game_tables import network_banks
from durak_nes.harness.machine import Machine
from durak_nes.harness.twin import CartridgeGame, CartridgePlayer, load_view
from durak_nes.harness.verify import Verifier
from tests.samples import (
    PUZZLES,
    cards,
    cases,
    pairwise_tables,
    patched,
    position,
    position_of,
    positions,
    random_weights,
    table_name,
)
from tests.school.prover import Prover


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


@cache
def varied_views():
    """Choices from every kind of table, with jokers and long idle spells well represented."""
    tables = [*pairwise_tables(), *[Rules(deck=54, players=2 + n % 2, transfer="show") for n in range(30)]]
    games = [positions(rules, number, Thrifty() if number % 2 else None) for number, rules in enumerate(tables)]
    views = [game.view() for moves in games for game in islice(moves, 400) if len(game.legal) > 1]
    random.Random(1).shuffle(views)
    return views


def scores(machine_with):
    """Each move's score, and not only the best move, under weights that all differ."""
    fullest = "2C 2D 2S 3C 3D 3S"
    views = [
        *varied_views()[:250],
        *[view for view in varied_views() if {52, 53} & set(view.legal)][:250],
        position("AH red-joker", "defend", fullest, "4C 4D 4S 5C 5D")._replace(idle=59),
        position("AH 9C red-joker", "defend", "3C 3D 3H 3S", talon=0, transfer="show")._replace(idle=59),
        position("red-joker 6S 7S", "defend", "3C 3S 3D", "4C 4S", talon=0),
        position("red-joker 6S 7S", "defend", "3C 3D", "4C", talon=0),
        position("2C 8C", "defend", "7C 7D", lead="several"),
    ]
    largest = Weights({f"normal.{name}": weight.max for name, weight in WEIGHTS.items()})
    for seed, weights in enumerate([*map(random_weights, range(4)), largest]):
        machine = machine_with(lambda rom, weights=weights: patched(rom, "weights", bytes(weights)))
        profile = weights.profile("normal")
        for view in views[seed:-5:5] + views[-5:]:
            stream, twin_stream = Stream(view.hand), Stream(view.hand)
            twin_move = CartridgePlayer(machine, "normal").choose(view, twin_stream)
            assert twin_move == Weighted(profile).choose(view, stream)
            assert bytes(stream) == bytes(twin_stream)
            for move in view.legal:
                machine.write("score", b"\0\x80")
                machine.call("score_move", move)
                expected = sum(profile[name] * times for name, times in Scoring(view, profile).terms(move))
                assert int.from_bytes(machine.read("score", 2), "little") - 0x8000 == expected


def reasons(machine_with):
    machine, given = machine_with(), set()
    lone = [view._replace(legal=view.legal[-1:]) for view in varied_views()[:8] if view.legal[-1] >= 0xC0]
    for view in [*varied_views()[:260], *lone, *[view for view in varied_views() if view.legal[-2] >= 0x80][:2]]:
        load_view(machine, view)
        for move in view.legal[-6:]:
            given.add(reason := reason_for(view, move))
            assert REASONS[machine.call("reasons.find_reason", move)] == reason
    assert given == set(REASONS)


def network(machine_with):
    """With random tables, in which no wrong row can pass for the right one."""
    banks = network_banks(Network(random.Random(0).randbytes(ROWS * UNITS)))
    machine = machine_with(lambda rom: patched(rom, "network", banks))
    tables = machine.rom.network()
    views = [view for view in varied_views() if not is_ending(view)]
    last_cards = [view for view in views if view.seats_left == 2 and view.talon <= 1]
    circling = [view for view in views if view.idle >= MOST_IDLE - 1]
    shows = [view for view in views if view.legal[-2] >= 0x80]
    short = [view for view in views if 0 < view.talon < sum(max(6 - count, 0) for count in view.counts) - 6]
    many = [view for view in views if len(view.legal) >= MOST_RANKED]
    jokers = [view for view in views if view.hand & JOKERS and len(view.legal) < 6]
    # So many unseen cards beat it that the odds overflow a byte.
    views.insert(0, position("2C 9S", talon=30, trump="red-joker"))
    for view in views[:70] + many[:2] + jokers[:12] + last_cards[:10] + circling[:16] + shows[:6] + short[:2]:
        _check_hard(machine, tables, view)


def seating(machine_with):
    """The facts about the other seats, some of which pick a row only near the talon's end."""
    machine = machine_with()
    keys = "partners", "partners_cards", "opponents_unknown", "waiting", "after_defender", "drawn_before", "drawn_after"
    for view in varied_views()[:200]:
        load_view(machine, view)
        for routine in ("sort_cards", "mark_traits", "survey_seats"):
            machine.call(routine)
        assert [machine.read(name)[0] for name in keys] == [getattr(facts_of(view), name) for name in keys]


def extreme_network(machine_with):
    """Tables of nothing but the largest and smallest weights can't overflow a sum."""
    view = max(varied_views(), key=lambda view: view_rows(facts_of(view), [0] * MOST_VIEW_ROWS) - len(view.legal))
    for first, second in ((255, 0), (0, 255)):
        banks = (bytes([first]) * 0x2000 + bytes([second]) * 0x2000) * (ROWS // 256)
        machine = machine_with(lambda rom, banks=banks: patched(rom, "network", banks))
        _check_hard(machine, machine.rom.network(), view)


def endings(machine_with):
    """With a small budget, so that many positions fit: the two searches must make the same number of moves."""
    budget = 2500
    machine = machine_with(_with_budget(budget))
    tables = machine.rom.network()
    views = [view for view in varied_views() if is_ending(view)]
    handing_on = [view for view in views if view.shown or (view.phase == DEFEND and view.rules.transfer == "show")]
    small = [view for view in views if view.rules.deck - view.discard.bit_count() <= 8]
    shown = [view for view in views if view.shown]
    for view in views[:50] + handing_on[:50] + small[:110] + shown[:20]:
        _check_hard(machine, tables, view, budget)


def crowded_endings(machine_with):
    """Two ranks and the jokers, with two trump suits: nearly every move can be transferred, shown or added to."""
    budget = 2500
    machine = machine_with(_with_budget(budget))
    tables, dice = machine.rom.network(), random.Random(0)
    deals = [(dice.sample(range(44, CARDS if number % 2 else 52), 8), []) for number in range(16)]
    # Both trumps of a rank have been shown.
    deals += [
        (cards(f"KD KS {rest}"), ["KD", "show KC", "show KS"]) for rest in ("2D 3D KC 4D 5D 6D", "AS AC KC 4D 5D 6D")
    ]
    for held, opening in deals:
        game = Game(Rules(deck=54, players=2, transfer="show", lead="one" if opening else "several"), range(CARDS), 0)
        game.hands, game.known, game.talon = [set_of(held[:4]), set_of(held[4:])], set_of(held), 0
        game.discard, game.limit, game.legal = WHOLE_DECK[54] & ~set_of(held), 4, tuple(sorted(held[:4]))
        for move in opening:
            game.play(parse_move(move))
        while not game.over and len(game.history) < 6:
            if len(game.legal) > 1:
                _check_hard(machine, tables, game.view(), budget)
            shows = [move for move in game.legal if move & 0xC0 == SHOW]
            game.play(dice.choice(shows or game.legal))


def solved_positions(machine_with):
    """A position is recalled, and none that differs from it in one card's owner or in the attacker."""
    machine, dice = machine_with(), random.Random(0)

    def call(routine, owners, attacker):
        machine.write("owners", bytes(owners))
        machine.write("now_attacker", bytes([attacker]))
        answer = machine.call(routine)
        return None if machine.p & machine.CARRY else answer

    for answer in (0, 1) * 3:
        owners, attacker = dice.choices((US, THEM, NOBODY), k=MOST_CARDS), dice.choice((US, THEM))
        machine.call("forget_solved")
        machine.write("answer", bytes([answer]))
        call("remember_position", owners, attacker)
        assert call("recall_position", owners, 1 - attacker) is None
        for card, owner in product(range(MOST_CARDS), (US, THEM, NOBODY)):
            other = [*owners[:card], owner, *owners[card + 1 :]]
            assert call("recall_position", other, attacker) == (answer if other == owners else None)


def long_endings(machine_with):
    """The full budget, and lines that reach the deepest level."""
    machine = machine_with()
    tables = machine.rom.network()
    views = [view for view in varied_views() if is_ending(view)]
    largest = (view for view in views if view.rules.deck - view.discard.bit_count() == MOST_CARDS)
    jokers = Rules(deck=54, players=2), Rules(deck=54, players=2, transfer="show")
    circling = (game.view() for number in range(400) for game in positions(jokers[number % 2], number, Thrifty()))
    deep = [*islice(filter(partial(_goes_deep, tables), circling), 4)]
    assert len(deep) == 4
    for view in [next(largest), *deep]:
        _check_hard(machine, tables, view)


def coach(machine_with):
    """Every kind of verdict, with the shipped tables and with tables whose scores lie far apart."""
    views = [view for view in varied_views() if len(view.legal) < 5]
    small = [view for view in views if is_ending(view) and view.rules.deck - view.discard.bit_count() <= 7]
    open_hands = [view for view in views if view.seats_left == 2 and view.talon == 1]
    many = next(view for view in varied_views() if len(view.legal) > MOST_RANKED)
    dice = random.Random(0)
    rows = [bytes([dice.choice((0, 255))] * (UNITS // 2) + [128] * (UNITS // 2)) for _ in range(ROWS)]
    steep, shipped = network_banks(Network(b"".join(rows))), Network.load()
    duels = (game.view() for number in range(99) for game in positions(Rules(deck=24, players=2), number))
    lasts = (view for view in duels if is_ending(view) and view.discard.bit_count() > 17 and len(view.legal) > 1)
    drawn = next(view for view in lasts if 254 in [(judge(view, move, shipped) or [0])[-1] for move in view.legal])
    given = set()
    for machine, chosen in (
        (machine_with(), [*small[:8], drawn, open_hands[0], *[view for view in views if not is_ending(view)][:6]]),
        (machine_with(lambda rom: patched(rom, "network", steep)), [view for view in views if view.talon > 1][:4]),
    ):
        tables = machine.rom.network()
        choices = [(view, move) for view in chosen for move in view.legal]
        for view, move in [*choices, (many, many.legal[-2])]:
            load_view(machine, view)
            severity = machine.call("judge_move", move)
            assert ((machine.read("better_move")[0], severity) if severity else None) == judge(view, move, tables)
            given.add(severity)
    assert {0, 253, 254, 255} < given


def puzzles(machine_with):
    """The move is one of the best, for either side; and a search that runs out of ticks goes on with a spare lap."""
    machine = machine_with()
    for puzzle in PUZZLES[:30:3]:
        for first in puzzle.view.legal:
            (game := Game.at(puzzle.position)).play(first)
            if not game.over:
                values = {parse_move(move): value for move, value in Prover(view_to_json(game.view())).values().items()}
                load_view(machine, game.view())
                assert values[machine.call("best_exactly")] == max(values.values())
                assert bool(machine.p & machine.CARRY) == (max(values.values()) == 1)
    load_view(machine, PUZZLES[0].view)
    machine.call("best_exactly")
    for laps, answer in ((0, 0xFF), (1, 1)):
        machine.call("set_up_position")
        machine.write("ticks_left", b"\0\0")
        machine.write("spare_laps", bytes([laps]))
        assert machine.call("reach_by", PUZZLES[0].answer()) == answer


def stubborn_defence(machine_with):
    """With no win, the move is the first that draws, or else the first of those that take longest to refute."""
    machine, left = machine_with(), {(LOSS, False): 1, (LOSS, True): 2, (DRAW, True): 2}
    duels = (game.view() for number in range(999) for game in positions(Rules(deck=24, players=2), number))
    for view in (view for view in duels if is_ending(view) and view.discard.bit_count() > 17 and view.legal[1:]):
        proofs = {move: _proof(view, move) for move in view.legal}
        best = max(proofs, key=proofs.get)
        if left.get(kind := (proofs[best][0], best != view.legal[0])):
            left[kind] -= 1
            load_view(machine, view)
            assert machine.call("best_exactly") == best
            assert not machine.p & machine.CARRY
        if not any(left.values()):
            return
    raise AssertionError(f"no position was found for {left}")


def _proof(view, move):
    """What the move leads to and, if it loses, the ticks that showing it takes."""
    for goal in (WIN, DRAW):
        ending = Ending(view)
        ending.aim(goal)
        ending.ticks_left = LAP_TICKS
        if ending.reaches(ending.root, move, False, 1):
            return goal, 0
    return LOSS, LAP_TICKS - ending.ticks_left


def _check_hard(machine, tables, view, budget=None):
    stream = Stream(view.hand)
    twin_move = CartridgePlayer(machine, "hard").choose(view, twin_stream := copy(stream))
    ranked, move_scores = _ranked(tables, view)
    count = len(ranked)
    assert list(machine.read("ranked", count)) == ranked
    if is_ending(view):
        ending = Ending(view)
        ending.ticks_left = budget or ending.ticks_left
        assert twin_move == ending.best(ranked)
        assert int.from_bytes(machine.read("ticks_left", 2), "little", signed=True) == ending.ticks_left
        assert machine.read("shown_bouts", len(ending.order)).count(0) == view.shown.bit_count()
    else:
        parts = zip(*(machine.read(f"scores_{part}", count) for part in ("lo", "mid", "hi")), strict=True)
        assert [int.from_bytes(bytes(score), "little") - 0x400000 for score in parts] == move_scores
        assert twin_move == Hard(tables).choose(view, stream)
    assert bytes(twin_stream) == bytes(stream)


def _ranked(tables, view):
    ranking = tables.ranking(view)
    return list(ranking), list(ranking.values())


def _with_budget(ticks):
    table = bytes([ticks & 0xFF] * len(BUDGETS) + [ticks >> 8] * len(BUDGETS))
    return lambda rom: patched(rom, "budgets_lo", table)


class _Sounding(Ending):
    deepest = 0

    def reaches(self, before, move, doubt, depth):
        self.deepest = max(self.deepest, depth)
        return super().reaches(before, move, doubt, depth)


def _goes_deep(tables, view):
    if len(view.legal) == 1 or not is_ending(view):
        return False
    ending = _Sounding(view)
    ending.best(_ranked(tables, view)[0])
    return ending.deepest == MOST_DEPTH


def rule_instructions(rom):
    """The lines of asm/game and asm/ai that are instructions, each with every place that it was assembled to."""
    folders = tuple(str(ASM / folder) for folder in ("game", "ai"))
    places = defaultdict(list)
    for line in rom.symbols.lines():
        if line.file.startswith(folders) and re.match(r"\s*:?\s*[a-z]{3}\b", _source(line.file)[line.number - 1]):
            places[line.file, line.number].append(line.offset)
    return dict(sorted(places.items()))


@cache
def _source(file):
    return [re.sub(r"^\w+:.*", "", line) for line in Path(file).read_text("utf-8").splitlines()]


def run_check(name, rom, executed=None):
    """Adds the ROM offset of every instruction that runs to `executed`."""

    def machine_with(change=lambda rom: rom):
        machine = Machine(change(rom))
        if executed is not None:
            banks = machine.window_banks
            machine.trace = lambda address: executed.add(banks[address >> 13] << 13 | address & 0x1FFF)
        return machine

    CHECKS[name](machine_with)


CHECKS = {
    "chance": chance,
    "beating": beating,
    "positions": from_positions,
    "scores": scores,
    "reasons": reasons,
    "network": network,
    "seating": seating,
    "extreme-network": extreme_network,
    "solved-positions": solved_positions,
    "crowded-endings": crowded_endings,
    "endings": endings,
    "long-endings": long_endings,
    "coach": coach,
    "puzzles": puzzles,
    "stubborn-defence": stubborn_defence,
    "situations": partial(named_games, "situations"),
    **{table_name(rules): partial(whole_game, number, rules) for number, rules in enumerate(pairwise_tables())},
    "house-rules": partial(named_games, "house-rules"),
    "games": partial(named_games, "games"),
}
