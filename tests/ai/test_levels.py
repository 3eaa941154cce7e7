import hashlib
import random
from copy import copy, deepcopy
from functools import cache

import pytest

from durak_nes.ai.blocks import Crossings, laid_out
from durak_nes.ai.ending import DRAW, LOSS, WIN, cards_in_play
from durak_nes.ai.facts import facts_of
from durak_nes.ai.levels import Hard, Thrifty, Weighted
from durak_nes.ai.network import CHANCE_UNITS, UNITS, Network
from durak_nes.ai.rows import MOST_MOVE_ROWS, MOST_VIEW_ROWS, ROWS, move_rows, view_rows
from durak_nes.ai.scoring import terms_of
from durak_nes.ai.search import MOST_IDLE, MOST_TICKS, NO, is_searched
from durak_nes.ai.weights import WEIGHTS, Weights
from durak_nes.coach.proofs import prove
from durak_nes.errors import DurakError
from durak_nes.game.cards import TAKE, members, set_of
from durak_nes.game.chance import Stream
from durak_nes.game.engine import Game
from durak_nes.game.notation import move_name
from durak_nes.game.position import Position
from durak_nes.game.protocol import view_from_json
from durak_nes.game.rules import IDLE_LIMIT, Rules
from durak_nes.game.variables import game_variables
from durak_nes.generate.game_tables import network_banks
from durak_nes.harness.machine import Machine
from durak_nes.harness.twin import CartridgePlayer, load_view
from tests.samples import CASES, cards, cases, pairwise_tables, position, positions

NETWORK = Network.load()
LEVELS = {"easy": Weighted(Weights().profile("easy")), "normal": Weighted(Weights().profile("normal"))}
LEVELS["hard"] = Hard(NETWORK)


@cache
def small_endings():
    def small(game):
        return is_searched(game.view()) and cards_in_play(game.view()) <= 6

    return [
        deepcopy(game)
        for number, rules in enumerate(pairwise_tables() * 8)
        for game in positions(rules, number, Thrifty())
        if len(game.legal) > 1 and small(game)
    ]


class CirclingError(Exception):
    """Some line goes round for ever, so trying them all is out of reach."""


def brute_force(game, move, seat, solved):
    """The result for the seat, by trying every line on the reference engine."""
    game = copy(game)
    game.play(move)
    if game.idle == MOST_IDLE:
        raise CirclingError
    if game.over:
        return DRAW if game.durak is None else LOSS if game.has_lost(seat) else WIN
    key = (game.view()._replace(known=(), history=(), discard=0), *game.hands)
    if key not in solved:
        solved[key] = (max if game.seat == seat else min)(
            brute_force(game, reply, seat, solved) for reply in game.legal
        )
    return solved[key]


@pytest.mark.long
def test_the_ending_agrees_with_brute_force(machine):
    results = []
    for number, game in enumerate(small_endings()):
        try:
            view, values = game.view(), {move: brute_force(game, move, game.seat, {}) for move in game.legal}
        except CirclingError:
            continue
        for move, value in values.items():
            for goal in (DRAW, WIN):
                assert prove(view, move, goal, NO, MOST_TICKS)[0] == (value >= goal)
        player = CartridgePlayer(machine, "hard") if number % 8 == 0 else LEVELS["hard"]
        assert values[player.choose(view, Stream(0))] == max(values.values())
        results.append(frozenset(values.values()))
    assert len(results) > 100
    assert len(set(results)) >= 6


@pytest.mark.long(after=1)
@pytest.mark.parametrize("level", LEVELS)
def test_reshuffling_the_hidden_cards_never_changes_a_move(machine, level):
    dice = random.Random(0)
    for game in [deepcopy(game) for game in positions(Rules(deck=24, transfer="show"), 3)][::3]:
        hidden = members(game.view().unseen)
        swap = dict(zip(hidden, dice.sample(hidden, len(hidden)), strict=True))
        other = deepcopy(game)
        other.hands = [set_of(swap.get(card, card) for card in members(hand)) for hand in game.hands]
        other.deck = tuple(swap.get(card, card) for card in game.deck)
        load_view(machine, game.view())
        machine.write("places", game_variables(other)["places"])
        machine.call("build_view", game.seat)
        moves = {LEVELS[level].choose(world.view(), Stream(1)) for world in (game, other)}
        assert moves == {CartridgePlayer(machine, level).choose_in_place(Stream(1))}


def test_no_allowed_weight_can_overflow_a_score():
    """With every weight at its largest, even costs and bonuses added together stay well within 16 bits."""
    most = 0
    for number, rules in enumerate(pairwise_tables()):
        for game in positions(rules, number):
            view = game.view()._replace(idle=IDLE_LIMIT)
            for move in game.legal:
                terms = terms_of(LEVELS["normal"].weights, view, move).items()
                most = max(most, 255 + sum(WEIGHTS[name].max * abs(times) for name, times in terms))
    assert 255 * (IDLE_LIMIT + 13) <= most < 0x8000 // 1.25


def test_features_stay_within_the_tables():
    for number, rules in enumerate(pairwise_tables()):
        for game in positions(rules, number):
            facts, of_view, of_move = facts_of(game.view()), [0] * MOST_VIEW_ROWS, [0] * MOST_MOVE_ROWS
            rows = of_view[: view_rows(facts, of_view)] + of_move[: move_rows(facts, game.legal[0], of_move)]
            assert max(rows) < ROWS
            assert len(rows) < 256


@pytest.mark.parametrize(
    ("view", "move"),
    [
        (position("AC 6H red-joker"), "AC"),
        (position("7S 7D"), "7D"),
        (position("7H", "throw", "7C", "8C"), "pass"),
        (position("7H", "throw", "7C", "8C", talon=0), "7H"),
        (position("7H", "defend", "7C", transfer="show"), "7H"),
        (position("7D 8C", "defend", "7C", transfer="play"), "transfer 7D"),
    ],
)
def test_thrifty(view, move):
    assert move_name(Thrifty().choose(view, Stream(0))) == move


def test_tables_go_round_and_damage_is_noticed(tmp_path):
    (path := tmp_path / "hard.tables").write_bytes(bytes(NETWORK))
    assert Network.load(path).cells == NETWORK.cells
    path.write_bytes(path.read_bytes()[:-1] + bytes([NETWORK.cells[-1] ^ 1]))
    with pytest.raises(DurakError, match="damaged"):
        Network.load(path)


def test_tables_for_another_layout_of_features_are_refused(tmp_path):
    data = bytearray(bytes(NETWORK))
    data[18] ^= 1
    (path := tmp_path / "hard.tables").write_bytes(data)
    with pytest.raises(DurakError, match="trained for other features"):
        Network.load(path)


@pytest.mark.parametrize(("release", "digest"), [(1, "2f54d973b3611927"), (2, "e7fb4c3e5afe86ba")])
def test_older_tables_give_the_scores_that_they_gave(release, digest):
    """Each digest is of that release's own scores."""
    scores = [*map(Network.load(CASES / f"release-{release}.tables").scores, map(view_from_json, cases("views")))]
    assert hashlib.sha256(repr(scores).encode()).hexdigest().startswith(digest)


def test_a_block_of_features_that_overflows_is_refused():
    with pytest.raises(ValueError, match="take 129 rows of a block of 128"):
        laid_out(128, old=120, new=9)
    with pytest.raises(ValueError, match="ends 2 rows past"):
        Crossings(10, 20).add("new", first=3, second=4)


@pytest.mark.parametrize(
    ("players", "hand", "attacks", "covers", "takes"),
    [
        (2, "7C 8C 9C", "6C", "", False),
        (3, "7C 8C 9C", "6C", "", True),
        (2, "7C 8C 9H red-joker", "6C", "", True),
        (2, "7C 8C 9C", "6D 6C", "7D", True),
        (2, "7H 8H 9H", "6H", "", True),
    ],
)
def test_in_a_duel_hard_takes_no_lone_card_that_three_plain_ones_beat(rom, players, hand, attacks, covers, takes):
    hands = tuple(set_of(cards(text)) for text in ("2S 3S", hand, "4S")[:players])
    talon, table = tuple(cards("5S 6S 2H")), (tuple(cards(attacks)), tuple(cards(covers)))
    view = Game.at(Position(Rules(deck=54, players=players), hands, talon[-1], talon, 0, *table)).view()
    rows = [0] * MOST_MOVE_ROWS
    cells = bytearray([128]) * (ROWS * (UNITS + CHANCE_UNITS))
    *of_others, of_take = ({*rows[: move_rows(facts_of(view), move, rows)]} for move in view.legal)
    for row in of_take.difference(*of_others):
        cells[row * UNITS] = 255
    network = Network.of(bytes(cells))
    assert network.scores(view)[-1] > max(network.scores(view)[:-1])
    cartridge = CartridgePlayer(Machine(rom.patched("network", network_banks(network))), "hard")
    assert [player.choose(view, Stream(0)) == TAKE for player in (Hard(network), cartridge)] == [takes] * 2
