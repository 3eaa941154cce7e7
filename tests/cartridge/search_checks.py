"""The ROM's search of endings and its puzzles' rival against Python's."""

import random
from itertools import islice, product

from durak_nes.ai.ending import DRAW, LOSS, WIN, cards_in_play
from durak_nes.ai.levels import Thrifty
from durak_nes.ai.search import MOST_CARDS, MOST_TICKS, NO, OUT_OF_TICKS, YES, is_searched
from durak_nes.coach.proofs import prove
from durak_nes.game.cards import BLACK_JOKER, CARDS, SHOW, set_of
from durak_nes.game.engine import Game
from durak_nes.game.notation import move_name, parse_move
from durak_nes.game.position import Position
from durak_nes.game.protocol import view_to_json
from durak_nes.game.rules import DEFEND, MORE, Rules
from durak_nes.harness.differences import table_in_words
from durak_nes.harness.twin import load_view
from tests.cartridge.player_checks import check_hard, varied_views
from tests.samples import PUZZLES, cards, positions
from tests.school.prover import Prover

ANSWERS = {0x00: YES, 0x80: NO, 0xFF: OUT_OF_TICKS}


def check_proofs(machine, view, ticks, goals=(WIN, DRAW), doubt=NO):
    """Each move's answer, and the very ticks that it takes. Gives the answers."""
    load_view(machine, view)
    machine.call("sort_cards")
    machine.call("set_up_ending")
    answers = []
    for move, goal in product(view.legal, goals):
        machine.write("goal", bytes([goal]))
        machine.write("doubt", b"\0" if doubt == YES else b"\x80")
        answers.append(answer := ANSWERS[machine.call("proofs.prove", move, y=ticks >> 8)])
        spent = ticks - int.from_bytes(machine.read("ticks_left", 2), "little")
        assert (answer, spent) == prove(view, move, goal, doubt, ticks), f"{move_name(move)}\n{table_in_words(view)}"
    return answers


def endings(bench):
    """With few ticks, so that many positions fit."""
    machine = bench.machine()
    views = [view for view in varied_views() if is_searched(view)]
    handing_on = [view for view in views if view.phase == DEFEND and view.rules.transfer == "show"]
    small = [view for view in views if cards_in_play(view) <= 8]
    leading_more = [view for view in views if view.phase == MORE]
    shown = [view for view in views if view.shown]
    for number, view in enumerate(bench.some(views[:30] + handing_on[:15] + small[:90] + leading_more[:8] + shown[:8])):
        check_proofs(machine, view, 256, [(WIN, DRAW)[number % 2]])


def crowded_endings(bench):
    """Two ranks and the jokers, with two trump suits: nearly every move can be transferred, shown or added to."""
    machine, dice = bench.machine(), random.Random(0)
    deals = [(dice.sample(range(44, CARDS if number % 2 else 52), 8), []) for number in range(8)]
    # Both trumps of a rank have been shown.
    deals += [
        (cards(f"KD KS {rest}"), ["KD", "show KC", "show KS"]) for rest in ("2D 3D KC 4D 5D 6D", "AS AC KC 4D 5D 6D")
    ]
    # The cards of the attack's rank have numbers of 8 and over.
    deals += [(cards("2H 3H 4H 5H 6H KC KH 7H 8H 9H KD KS AH AS"), opening) for opening in (["KH"], ["KC"])]
    for held, opening in bench.some(deals):
        rules = Rules(deck=54, players=2, transfer="show", lead="one" if len(opening) > 1 else "several")
        hands = set_of(held[: len(held) // 2]), set_of(held[len(held) // 2 :])
        game = Game.at(Position(rules, hands, BLACK_JOKER, known=set_of(held)))
        for move in opening:
            game.play(parse_move(move))
        while not game.over and len(game.history) < 5:
            check_proofs(machine, game.view(), 256, [WIN], dice.choice((YES, NO)))
            shows = [move for move in game.legal if move & 0xC0 == SHOW]
            game.play(dice.choice(shows or game.legal))


def choices_in_endings(bench):
    """Hard's whole decision, with ticks enough to begin remembering positions."""
    ticks = 1500
    machine = bench.machine(lambda rom: rom.patched("hards_ticks_lo", bytes([ticks & 0xFF] * 32 + [ticks >> 8] * 32)))
    tables, views = machine.rom.network(), [view for view in varied_views() if is_searched(view)]
    for view in bench.some(views[:24] + [view for view in views if cards_in_play(view) <= 6][:30]):
        check_hard(machine, tables, view, ticks)


def long_endings(bench):
    """Hard's own number of ticks, and lines that are too deep."""
    machine = bench.machine()
    largest = (view for view in varied_views() if is_searched(view) and cards_in_play(view) == MOST_CARDS)
    check_hard(machine, machine.rom.network(), next(largest))
    rules = Rules(deck=54, players=2, transfer="show", lead="several")
    circling = (game.view() for number in range(400) for game in positions(rules, number, Thrifty()))
    deep = [*islice(filter(_goes_too_deep, circling), 1)]
    assert deep
    for view, doubt in product(deep, (YES, NO)):
        check_proofs(machine, view, 512, [WIN], doubt)


def puzzles(bench):
    """The move is one of the best, for either side."""
    machine = bench.machine()
    for puzzle in PUZZLES[:30:3]:
        for first in puzzle.view.legal:
            (game := Game.at(puzzle.position)).play(first)
            if not game.over:
                values = {parse_move(move): value for move, value in Prover(view_to_json(game.view())).values().items()}
                load_view(machine, game.view())
                assert machine.call("rate_exactly", game.legal[0]) == values[game.legal[0]] + 1
                assert values[machine.call("best_exactly")] == max(values.values())
                assert bool(machine.p & machine.CARRY) == (max(values.values()) == 1)


def stubborn_defence(bench):
    """With no win, the move is the first that draws, or else the first of those that take longest to refute."""
    machine, left = bench.machine(), {(LOSS, False): 1, (LOSS, True): 2, (DRAW, True): 2}
    duels = (game.view() for number in range(999) for game in positions(Rules(deck=24, players=2), number))
    for view in (view for view in duels if is_searched(view) and view.discard.bit_count() > 17 and view.legal[1:]):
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
        answer, spent = prove(view, move, goal, NO, MOST_TICKS)
        if answer == YES:
            return goal, 0
    return LOSS, spent


def _goes_too_deep(view):
    """The answer for a line that is too deep makes a difference."""
    return is_searched(view) and any(
        prove(view, move, WIN, YES, 512) != prove(view, move, WIN, NO, 512) for move in view.legal
    )
