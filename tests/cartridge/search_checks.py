"""The ROM's search of endings, its coach and its puzzles' rival against Python's."""

import random
from functools import partial
from itertools import islice, product

from durak_nes.ai.coach import LAP_TICKS, judge
from durak_nes.ai.ending import BUDGETS, DRAW, LOSS, MOST_DEPTH, WIN, Ending, is_ending
from durak_nes.ai.levels import Thrifty
from durak_nes.ai.network import MOST_RANKED, UNITS, Network
from durak_nes.ai.rows import ROWS
from durak_nes.ai.solved import MOST_CARDS, NOBODY, THEM, US
from durak_nes.game.cards import BLACK_JOKER, CARDS, SHOW, set_of
from durak_nes.game.engine import Game
from durak_nes.game.notation import parse_move
from durak_nes.game.position import Position
from durak_nes.game.protocol import view_to_json
from durak_nes.game.rules import DEFEND, Rules
from durak_nes.generate.game_tables import network_banks
from durak_nes.harness.twin import load_view
from tests.cartridge.player_checks import (
    check_hard,
    ranking_of,
    varied_views,
)
from tests.samples import (
    PUZZLES,
    cards,
    positions,
)
from tests.school.prover import Prover


def endings(bench):
    """With a small budget, so that many positions fit: the two searches must make the same number of moves."""
    budget = 2500
    machine = bench.machine(_with_budget(budget))
    tables = machine.rom.network()
    views = [view for view in varied_views() if is_ending(view)]
    handing_on = [view for view in views if view.shown or (view.phase == DEFEND and view.rules.transfer == "show")]
    small = [view for view in views if view.rules.deck - view.discard.bit_count() <= 8]
    shown = [view for view in views if view.shown]
    for view in bench.some(views[:50] + handing_on[:50] + small[:110] + shown[:20]):
        check_hard(machine, tables, view, budget)


def crowded_endings(bench):
    """Two ranks and the jokers, with two trump suits: nearly every move can be transferred, shown or added to."""
    budget = 2500
    machine = bench.machine(_with_budget(budget))
    tables, dice = machine.rom.network(), random.Random(0)
    deals = [(dice.sample(range(44, CARDS if number % 2 else 52), 8), []) for number in range(16)]
    # Both trumps of a rank have been shown.
    deals += [
        (cards(f"KD KS {rest}"), ["KD", "show KC", "show KS"]) for rest in ("2D 3D KC 4D 5D 6D", "AS AC KC 4D 5D 6D")
    ]
    for held, opening in bench.some(deals):
        rules = Rules(deck=54, players=2, transfer="show", lead="one" if opening else "several")
        game = Game.at(Position(rules, (set_of(held[:4]), set_of(held[4:])), BLACK_JOKER, known=set_of(held)))
        for move in opening:
            game.play(parse_move(move))
        while not game.over and len(game.history) < 6:
            if len(game.legal) > 1:
                check_hard(machine, tables, game.view(), budget)
            shows = [move for move in game.legal if move & 0xC0 == SHOW]
            game.play(dice.choice(shows or game.legal))


def solved_positions(bench):
    """A position is recalled, and none that differs from it in one card's owner or in the attacker."""
    machine, dice = bench.machine(), random.Random(0)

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


def long_endings(bench):
    """The full budget, and lines that reach the deepest level."""
    machine = bench.machine()
    tables = machine.rom.network()
    views = [view for view in varied_views() if is_ending(view)]
    largest = (view for view in views if view.rules.deck - view.discard.bit_count() == MOST_CARDS)
    jokers = Rules(deck=54, players=2), Rules(deck=54, players=2, transfer="show")
    circling = (game.view() for number in range(400) for game in positions(jokers[number % 2], number, Thrifty()))
    deep = [*islice(filter(partial(_goes_deep, tables), circling), 4)]
    assert len(deep) == 4
    for view in [next(largest), *deep]:
        check_hard(machine, tables, view)


def coach(bench):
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
        (bench.machine(), [*small[:8], drawn, open_hands[0], *[view for view in views if not is_ending(view)][:6]]),
        (bench.machine(lambda rom: rom.patched("network", steep)), [view for view in views if view.talon > 1][:8]),
    ):
        tables = machine.rom.network()
        choices = [(view, move) for view in chosen for move in view.legal]
        for view, move in [*choices, (many, many.legal[-2])]:
            load_view(machine, view)
            severity = machine.call("judge_move", move)
            assert ((machine.read("better_move")[0], severity) if severity else None) == judge(view, move, tables)
            given.add(severity)
    assert {0, 253, 254, 255} < given


def puzzles(bench):
    """The move is one of the best, for either side; and a search that runs out of ticks goes on with a spare lap."""
    machine = bench.machine()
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


def stubborn_defence(bench):
    """With no win, the move is the first that draws, or else the first of those that take longest to refute."""
    machine, left = bench.machine(), {(LOSS, False): 1, (LOSS, True): 2, (DRAW, True): 2}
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


def _with_budget(ticks):
    table = bytes([ticks & 0xFF] * len(BUDGETS) + [ticks >> 8] * len(BUDGETS))
    return lambda rom: rom.patched("budgets_lo", table)


class _Sounding(Ending):
    deepest = 0

    def reaches(self, before, move, doubt, depth):
        self.deepest = max(self.deepest, depth)
        return super().reaches(before, move, doubt, depth)


def _goes_deep(tables, view):
    if len(view.legal) == 1 or not is_ending(view):
        return False
    ending = _Sounding(view)
    ending.best(ranking_of(tables, view)[0])
    return ending.deepest == MOST_DEPTH
