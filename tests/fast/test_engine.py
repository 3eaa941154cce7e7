"""The compiled engine, held to the same functions as Python runs them."""

import numpy as np

from durak_nes.ai.facts import facts_of
from durak_nes.ai.levels import Thrifty
from durak_nes.ai.rows import move_rows, view_rows
from durak_nes.ai.thrift import thrifty_move
from durak_nes.fast.compiler import compiled
from durak_nes.fast.engine import STATE, undealt
from durak_nes.game.deal import LOWEST_TRUMP, start_game
from durak_nes.game.legal import list_legal_moves
from durak_nes.game.play import play_move
from durak_nes.game.view import view_of
from tests.samples import pairwise_tables, positions

NUMBERS = [name for name in STATE.names if STATE[name] == np.int64]


@compiled
def advance(games, move):
    if move < 0:
        start_game(games[0], LOWEST_TRUMP)
    else:
        play_move(games[0], move)


@compiled
def look(games, legal, rows):
    view = view_of(games[0], games[0].seat, legal[: list_legal_moves(games[0], legal)], ())
    facts = facts_of(view)
    view_rows(facts, rows[0])
    for index, move in enumerate(view.legal):
        move_rows(facts, move, rows[index + 1])
    return len(view.legal), thrifty_move(view)


def assert_same_state(fast, game):
    assert {name: fast[name] for name in NUMBERS} == {name: getattr(game, name) for name in NUMBERS}
    for name in ("hands", "known", "counts"):
        assert list(fast[name][: game.rules.players]) == getattr(game, name)


def test_it_has_pythons_state_moves_and_features_at_every_move():
    for number, rules in enumerate(pairwise_tables()):
        for game in positions(rules, number, Thrifty() if number % 2 else None):
            if not game.history:
                games = undealt(rules, [game.deck])
            advance(games, game.history[-1][1] if game.history else -1)
            assert_same_state(games[0], game)
            legal, (rows, expected) = np.zeros(64, np.int64), np.zeros((2, len(game.legal) + 1, 256), np.int16)
            length, thriftiest = look(games, legal, rows)
            assert (tuple(legal[:length]), thriftiest) == (game.legal, thrifty_move(game.view()))
            view_rows(facts := facts_of(game.view()), expected[0])
            for index, move in enumerate(game.legal):
                move_rows(facts, move, expected[index + 1])
            assert (rows == expected).all()
        advance(games, game.history[-1][1])
        assert_same_state(games[0], game)
