import json
import re

import pytest

import durak_nes
from durak_nes.game import engine
from durak_nes.game.chance import deck_of
from durak_nes.game.rules import Rules
from tests.samples import ROOT, cases, pairwise_tables, position_of, positions


def test_the_manuals_examples_run(capsys):
    for example in re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL):
        exec(example, {})
    durak, lost, position = capsys.readouterr().out.splitlines()
    assert re.fullmatch("The durak is [01]", durak)
    assert int(re.fullmatch(r"cheapest lost (\d+)%", lost)[1]) < 45
    assert position == "1 may play ['6H', '8C', 'take']"


def test_a_case_plays_by_names_and_gives_its_record_back():
    case = cases("situations")[0]
    game = durak_nes.Game(cards=case["deck"], leader=case.get("leader"), **case["rules"])
    for move, turn in zip(case["moves"], case["expect"]["turns"], strict=True):
        assert (game.seat, sorted(game.legal_moves())) == (turn["seat"], sorted(turn["legal"]))
        game.play(move.lower())
    assert (game.seat, game.durak) == (None, case["expect"]["durak"])
    assert (game.record()["deck"], game.record()["moves"]) == (case["deck"], case["moves"])


def test_the_arena_is_the_commands(durak):
    printed = json.loads(durak("arena", "nina", "easy", "--deals", 25, "--seed", 3, "--deck", 24, "--json"))
    assert durak_nes.arena(["nina", "easy"], deals=25, seed=3, deck=24) == printed


def test_a_seat_is_told_no_hidden_card():
    game = durak_nes.Game(7)
    while not game.over:
        for seat in range(3):
            view, others = game.view(seat), [game.view(other) for other in range(3) if other != seat]
            hidden = {card for other in others for card in other["hand"] if card not in view["known"][other["seat"]]}
            assert hidden.isdisjoint(re.findall(r"\w+", json.dumps([view, game.events(seat)])))
            assert all(
                event["card"] for event in game.events(seat) if event["event"] == "draw" and event["seat"] == seat
            )
            assert bool(view["legal"]) == (seat == game.seat)
        game.play(durak_nes.ask("normal", game.view()))


def test_a_game_goes_on_from_the_position_at_a_bouts_start_as_it_would_have():
    for number, rules in enumerate(pairwise_tables()[:8]):
        twin = None
        for game in positions(rules, number):
            if twin:
                twin.play(game.history[-1][1])
                assert twin.view()._replace(history=(), idle=0) == game.view()._replace(history=(), idle=0)
            if not game.attacks and number % 2 == len(game.history) % 2:
                twin = engine.Game.at(position_of(game))


def position(hands=("7C", "8C"), trump="6H", **more):
    return durak_nes.Game.from_position(hands, trump, **more)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: position().play("7H"), "IllegalMoveError", "7H is not legal for seat 0 in phase lead. .* are: 7C"),
        (lambda: position().play("7X"), "NotationError", "'7X' is not a move"),
        (lambda: position().view(2), "DurakError", "seat can't be 2"),
        (lambda: position().record(), "DurakError", "has no record"),
        (lambda: position(["7C", "7C"]), "DurakError", "7C in two places"),
        (lambda: position(["7C", "2C"]), "DurakError", "a deck of 36 has no 2C"),
        (lambda: position(talon="6H 9C"), "DurakError", "must end with the trump"),
        (lambda: position(["7C", ""]), "DurakError", "someone to attack"),
        (lambda: position(attacks="9C 9D"), "DurakError", "more attacks than"),
        (lambda: position(attacks="9C", covers="6C"), "DurakError", "doesn't beat"),
        (lambda: durak_nes.Game(-1), "DurakError", "deal can't be -1"),
        (lambda: durak_nes.Game(1, decks=24), "DurakError", "unknown option 'decks'"),
        (lambda: durak_nes.Game(cards="6C 6D"), "DurakError", "the deck lacks 6H"),
        (lambda: durak_nes.ask("champion", position().view()), "DurakError", "unknown player"),
        (lambda: durak_nes.arena([lambda view: "take", "easy"]), "IllegalMoveError", "take is not legal"),
        (lambda: engine.Game(Rules(deck=24), deck_of(Rules(), 42)), "DurakError", "has an extra 6C"),
        (
            lambda: engine.Game(Rules(), deck_of(Rules(), 42)).play("7H"),
            "IllegalMoveError",
            "takes moves by their names",
        ),
    ],
)
def test_bad_input_gets_its_own_error(call, error, words):
    with pytest.raises(getattr(durak_nes, error), match=words):
        call()
