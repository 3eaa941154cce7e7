"""A game can be made again from any view of it, and from its position at any moment."""

import random
from collections import Counter

import pytest

import durak_nes
from durak_nes.game.rules import PHASES, every_table
from tests.samples import cases

GAMES_A_CASE = 50


def moments(number, tables):
    """One game at each of its moves and at its end. It mostly plays low, so that it ends soon."""
    dice = random.Random(number)
    game = durak_nes.Game(number, **dice.choice(tables).to_json())
    while not game.over:
        yield game
        legal = game.legal_moves()
        game.play(dice.choice(legal) if dice.random() < 0.4 else legal[0])
    yield game


@pytest.fixture(scope="module")
def tables():
    return list(every_table())


@pytest.mark.parametrize("case", range(20))
@pytest.mark.long
def test_every_view_gives_a_game_that_has_it_and_plays_on(case, tables):
    """The long tests make this a thousand games. At every fifth moment, one seat's guess is played out."""
    phases = set()
    for number in range(case * GAMES_A_CASE, (case + 1) * GAMES_A_CASE):
        for step, game in enumerate(moments(number, tables)):
            views = [game.view(seat) for seat in range(len(game.view()["counts"]))]
            guesses = [durak_nes.Game.from_view(view, seed=step) for view in views]
            assert [guess.view(seat) for seat, guess in enumerate(guesses)] == views
            assert {(one.seat, one.durak, one.epaulettes) for one in guesses} == {
                (game.seat, game.durak, game.epaulettes)
            }
            phases.add(views[0]["phase"])
            if (step + number) % 5:
                continue
            guess = guesses[step // 5 % len(guesses)]
            while not guess.over:
                guess.play(guess.legal_moves()[0])
            end = guess.view(0)
            held = [card for seat in range(len(views)) for card in guess.view(seat)["hand"]]
            assert end["talon"] or sorted(held + end["discard"]) == sorted(durak_nes.deck(end["rules"]["deck"]))
    assert phases == set(PHASES)


def test_a_finished_games_epaulettes_are_found_from_its_history():
    games = []
    for case in cases("games") + cases("house-rules") + cases("situations"):
        games.append(game := durak_nes.Game(cards=case["deck"], leader=case.get("leader"), **case["rules"]))
        for move in case["moves"]:
            game.play(move)
        assert durak_nes.Game.from_view(game.view(0)).epaulettes == game.epaulettes
    assert any(game.epaulettes for game in games)


def test_another_hosts_views_are_read_whatever_their_order_and_extra_keys():
    for case in cases("views"):
        view = case.get("view", case)
        game = durak_nes.Game.from_view(view | {"hand": view["hand"][::-1], "host": "another"}, seed=1)
        assert (game.seat, sorted(game.legal_moves())) == (view["seat"], sorted(view["legal"]))


def test_each_hidden_card_is_as_likely_in_each_hand_and_the_seed_decides():
    view = durak_nes.Game(5, players=2, leader=0).view()
    hands = [durak_nes.Game.from_view(view, seed=seed).view(1)["hand"] for seed in range(2300)]
    seen = Counter(card for hand in hands for card in hand)
    assert len(seen) == 36 - 6 - 1
    assert all(390 < times < 560 for times in seen.values())
    assert durak_nes.Game.from_view(view, seed=7).view(1)["hand"] == hands[7]
    assert len({tuple(durak_nes.Game.from_view(view).view(1)["hand"]) for _ in range(5)}) > 1


def test_a_damaged_view_is_refused_or_gives_a_game_that_has_it(tables):
    dice, refused = random.Random(0), 0
    views = [game.view(dice.randrange(2)) for number in range(12) for game in moments(number, tables)]
    for _ in range(4000):
        view, key = dice.choice(views), dice.choice([key for key in views[0] if key != "place"])
        view = view | {key: dice.choice([dice.choice(views)[key]] * 5 + [None, [], -1, "x", [[0]]])}
        try:
            game = durak_nes.Game.from_view(view, seed=0)
        except durak_nes.DurakError:
            refused += 1
            continue
        assert all(game.view(view["seat"])[key] == view[key] for key in game.view())
        while not game.over:
            game.play(game.legal_moves()[0])
    assert 1000 < refused < 3800


@pytest.mark.parametrize("case", range(4))
@pytest.mark.long(after=1)
def test_a_position_can_state_every_moment(case, tables):
    keys = "attacker", "attacks", "covers", "phase", "passed", "last", "shown", "out", "idle"
    for number in range(case * GAMES_A_CASE, (case + 1) * GAMES_A_CASE):
        for game in moments(number, tables):
            if game.over:
                break
            view, deck = game.view(), game.record()["deck"]
            twin = durak_nes.Game.from_position(
                [game.view(seat)["hand"] for seat in range(len(view["counts"]))],
                view["trump"],
                talon=deck[len(deck) - view["talon"] :],
                known=[card for cards in view["known"] for card in cards],
                stands_in_for=view.get("place"),
                **{key: view[key] for key in keys},
                **view["rules"],
            )
            assert twin.view() == view | {"history": []}
