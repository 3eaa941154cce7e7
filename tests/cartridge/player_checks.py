"""The ROM's weighted players and network against Python's."""

import random
from copy import copy
from functools import cache
from itertools import islice
from unittest.mock import patch

import pytest

from durak_nes.ai.chances import chance_of_move
from durak_nes.ai.ending import cards_in_play
from durak_nes.ai.facts import facts_of
from durak_nes.ai.hard import MOST_RANKED, Desk, _is_take_idle, hards_move
from durak_nes.ai.levels import Thrifty, Weighted, ranking, rung_player
from durak_nes.ai.network import CHANCE_UNITS, UNITS, Network
from durak_nes.ai.rows import MOST_VIEW_ROWS, ROWS, view_rows
from durak_nes.ai.rungs import RUNG_NAMES, RUNGS
from durak_nes.ai.scoring import score_of
from durak_nes.ai.search import MOST_IDLE, hards_ticks, is_searched
from durak_nes.ai.weights import WEIGHTS, Weights
from durak_nes.game.cards import JOKERS
from durak_nes.game.chance import Stream
from durak_nes.game.notation import move_name, names
from durak_nes.game.rules import DEFEND, Rules
from durak_nes.generate.game_tables import network_banks
from durak_nes.harness.differences import score_on_6502, table_in_words, weight_differences
from durak_nes.harness.twin import CartridgePlayer, load_view
from tests.samples import (
    pairwise_tables,
    position,
    positions,
    random_weights,
)


@cache
def varied_views():
    """Choices from every kind of table, with jokers and long idle spells well represented."""
    tables = [*pairwise_tables(), *[Rules(deck=54, players=2 + n % 2, transfer="show") for n in range(30)]]
    games = [positions(rules, number, Thrifty() if number % 2 else None) for number, rules in enumerate(tables)]
    views = [game.view() for moves in games for game in islice(moves, 400) if len(game.legal) > 1]
    random.Random(1).shuffle(views)
    return views


def scores(bench):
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
        machine = bench.machine(lambda rom, weights=weights: rom.patched("weights", bytes(weights)))
        profile = weights.profile("normal")
        for view in views[seed:-5:5] + views[-5:]:
            stream, twin_stream = Stream(view.hand), Stream(view.hand)
            twin_move = CartridgePlayer(machine, "normal").choose(view, twin_stream)
            for move in view.legal:
                expected = score_of(Weighted(profile).values, view, move)
                if score_on_6502(machine, move) != expected:
                    causes = weight_differences(machine.rom, view, "normal") or [
                        f"{move_name(move)} scores differently."
                    ]
                    pytest.fail("\n".join([*causes, table_in_words(view)]), pytrace=False)
            assert move_name(twin_move) == move_name(Weighted(profile).choose(view, stream)), table_in_words(view)
            assert bytes(stream) == bytes(twin_stream), table_in_words(view)


def network(bench):
    """With random tables, in which no wrong row can pass for the right one."""
    banks = network_banks(Network.of(random.Random(0).randbytes(ROWS * (UNITS + CHANCE_UNITS))))
    machine = bench.machine(lambda rom: rom.patched("network", banks))
    tables = machine.rom.network()
    views = [view for view in varied_views() if not is_searched(view)]
    last_cards = [view for view in views if view.seats_left == 2 and view.talon <= 1]
    circling = [view for view in views if view.idle >= MOST_IDLE - 1]
    shows = [view for view in views if view.legal[-2] >= 0x80]
    short = [view for view in views if 0 < view.talon < sum(max(6 - count, 0) for count in view.counts) - 6]
    many = [view for view in views if len(view.legal) >= MOST_RANKED]
    jokers = [view for view in views if view.hand & JOKERS and len(view.legal) < 6]
    short.insert(0, position("2C 3C", talon=1, rival=1)._replace(counts=(2, 1, 1)))
    early = [view for view in views if facts_of(view).too_soon and view.phase != DEFEND]
    # So many unseen cards beat it that the odds overflow a byte.
    views.insert(0, position("2C 9S", talon=30, trump="red-joker"))
    chosen = views[:70] + many[:2] + jokers[:12] + last_cards[:10] + circling[:16] + shows[:6] + short[:2] + early[:2]
    chosen += [view for view in views if facts_of(view).untrumpable][:12]
    chosen += [view for view in views if view.rules.throwers == "nobody"][:6]
    chosen += [view for view in views if view.phase == DEFEND and _is_take_idle(view)][:12]
    for view in bench.some(chosen):
        check_hard(machine, tables, view)


def rungs(bench):
    """Each rung, where rivals hold known cards, where the cards circle, and in endings short and long."""
    machine = bench.machine()
    weights, tables = machine.rom.weights(), machine.rom.network()
    kinds = [
        [view for view in varied_views() if any(known & ~view.hand for known in view.known) and len(view.legal) < 7],
        [view for view in varied_views() if view.idle >= MOST_IDLE],
        *[[view for view in varied_views() if is_searched(view) and cards_in_play(view) == size] for size in (6, 8)],
    ]
    for number, (name, rung) in enumerate(zip(RUNG_NAMES, RUNGS, strict=True)):
        views = [view for views, share in zip(kinds, (6, 1, 2, 1), strict=True) for view in views[number::10][:share]]
        for view in bench.some(views):
            stream, twin_stream = Stream(view.hand), Stream(view.hand)
            move = rung_player(rung, weights, tables).choose(view, stream)
            twin_move = CartridgePlayer(machine, name).choose(view, twin_stream)
            assert (move_name(twin_move), bytes(twin_stream)) == (move_name(move), bytes(stream)), table_in_words(view)


def seating(bench):
    """The facts about the other seats, some of which pick a row only near the talon's end."""
    machine = bench.machine()
    keys = "partners", "partners_cards", "opponents_unknown", "waiting", "after_defender", "drawn_before", "drawn_after"
    for view in varied_views()[:200]:
        load_view(machine, view)
        for routine in ("sort_cards", "mark_traits", "survey_seats"):
            machine.call(routine)
        expected = {name: getattr(facts_of(view), name) for name in keys}
        assert {name: machine.read(name)[0] for name in keys} == expected, table_in_words(view)


def extreme_network(bench):
    """Tables of nothing but the largest and smallest weights can't overflow a sum."""
    view = max(varied_views(), key=lambda view: view_rows(facts_of(view), [0] * MOST_VIEW_ROWS) - len(view.legal))
    for first, second in ((255, 0), (0, 255)):
        banks = (bytes([first]) * 0x1000 + bytes([second]) * 0x1000) * (ROWS // 256)
        machine = bench.machine(lambda rom, banks=banks: rom.patched("network", banks))
        check_hard(machine, machine.rom.network(), view)


def chances(bench):
    """With random tables, some gentle and some steep enough to reach both ends of the curve."""
    dice, given = random.Random(0), set()
    for spread in (20, 127):
        cells = bytes(ROWS * UNITS) + bytes(
            dice.randint(128 - spread, 128 + spread) for _ in range(ROWS * CHANCE_UNITS)
        )
        tables = Network.of(cells)
        machine = bench.machine(lambda rom, tables=tables: rom.patched("network", network_banks(tables)))
        for view in bench.some(varied_views()[:40]):
            load_view(machine, view)
            given.add(chance := chance_of_move(tables.chances, view, move := dice.choice(view.legal)))
            assert machine.call("chance_of_move", move) == chance, f"{move_name(move)}\n{table_in_words(view)}"
    assert bench.is_quick or min(given) < 8 < 247 < max(given)


def check_hard(machine, tables, view, ticks=None):
    stream, place, desk = Stream(view.hand), table_in_words(view), Desk.empty()
    twin_move = CartridgePlayer(machine, "hard").choose(view, twin_stream := copy(stream))
    with patch("durak_nes.ai.hard.hards_ticks", (lambda *_: ticks) if ticks else hards_ticks):
        move = hards_move(tables.moves, desk, view, stream)
    ranked = ranking(tables, view)
    assert names(machine.read("ranked", len(ranked))) == names(ranked), place
    if is_searched(view):
        assert int.from_bytes(machine.read("ticks_left", 2), "little") == desk.searches[0].ticks_left, place
    else:
        parts = zip(*(machine.read(f"scores_{part}", len(ranked)) for part in ("lo", "mid", "hi")), strict=True)
        assert [int.from_bytes(bytes(score), "little") - 0x400000 for score in parts] == [*ranked.values()], place
    assert (move_name(twin_move), bytes(twin_stream)) == (move_name(move), bytes(stream)), place
