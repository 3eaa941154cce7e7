import copy
import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import durak_nes
from durak_nes.game import engine
from durak_nes.game.chance import deck_of
from durak_nes.game.rules import Rules
from tests.samples import ROOT, cases, pairwise_tables, position_of, positions
from tests.test_readme import blocks


def test_the_manuals_examples_run(capsys):
    for example in re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL):
        exec(example, {"__name__": "example"})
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


def test_a_copy_shares_nothing():
    game = durak_nes.Game(3)
    views = [game.view(seat) for seat in range(3)]
    for other in (game.copy(), copy.copy(game), copy.deepcopy(game)):
        while not other.over:
            other.play(other.legal_moves()[0])
        assert [game.view(seat) for seat in range(3)] == views
        assert [other.has_lost(seat) for seat in range(3)] == [seat == other.durak for seat in range(3)]


def test_numpys_integers_are_numbers():
    game = durak_nes.Game(np.int64(7), leader=np.int8(1), players=np.int32(2))
    assert json.dumps(game.view(np.uint8(1))) == json.dumps(durak_nes.Game(7, leader=1, players=2).view(1))
    assert json.dumps(game.record()["leader"]) == "1"
    given = durak_nes.arena(["easy", "random"], deals=np.int64(2), seed=np.int64(1))
    assert json.dumps(given) == json.dumps(durak_nes.arena(["easy", "random"], deals=2, seed=1))


def test_random_moves_differ_unless_they_are_seeded():
    view = durak_nes.Game(7).view()
    assert {durak_nes.ask("random", view) for _ in range(300)} == set(view["legal"])
    assert len({durak_nes.ask("random", view, seed=5) for _ in range(30)}) == 1
    assert {durak_nes.ask("easy", view) for _ in range(30)} == {durak_nes.ask("easy", view, seed=0)}


def test_the_deck_and_what_beats_what():
    assert durak_nes.deck(24)[:5] == ["9C", "9D", "9H", "9S", "10C"]
    assert (len(durak_nes.deck()), durak_nes.deck(54)[-1]) == (36, "black-joker")
    assert [durak_nes.beats(card, "9S", "6H") for card in ("10S", "8S", "AC", "6H")] == [True, False, False, True]
    assert not durak_nes.beats("6H", "9S", "6H", spades="own")
    assert [durak_nes.beats(joker, "AH", "6H") for joker in ("red-joker", "black-joker")] == [True, False]


@pytest.mark.long
def test_evaluate_tells_a_sure_win_from_a_sure_loss():
    view = durak_nes.Game.from_position(["6C AH", "7C"], "8H").view()
    assert list(durak_nes.evaluate(view).items()) == [("AH", 1.0), ("6C", 0.0)]
    with pytest.raises(durak_nes.DurakError, match="the rules forbid"):
        durak_nes.evaluate(view | {"legal": ["AH", "take"]})


def test_the_arena_takes_jobs_a_record_and_style(durak):
    printed = durak("arena", "nina", "easy", "--deals", 45, "--style", "--json", "--record", "command.jsonl")
    assert durak_nes.arena(["nina", "easy"], deals=45, jobs=2, style=True, record="api.jsonl") == json.loads(printed)
    assert Path("api.jsonl").read_text() == Path("command.jsonl").read_text()
    players = [lambda view: view["legal"][0], "easy"]
    with ThreadPoolExecutor() as threads:
        alone = threads.submit(durak_nes.arena, players, deals=45).result()
    assert durak_nes.arena(players, deals=45, jobs=2) == alone


@pytest.mark.long
def test_the_manuals_search_bot_beats_normal():
    source = next(block for block in blocks("docs/api.md", "python") if "from_view" in block)
    exec(source, names := {"__name__": "example"})
    assert len([line for line in source.splitlines() if line]) <= 30
    assert durak_nes.arena([names["searcher"], "normal"], deals=200, jobs=2)["players"][0]["interval"][1] < 0.5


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
        (lambda: position(phase="pile"), "DurakError", "the phase can only be lead"),
        (lambda: position(attacks="6C", passed=[0]), "DurakError", "only in the phases throw and pile"),
        (lambda: position(["7C", "8C 9C"], attacks="6C", phase="pile", passed=[0]), "DurakError", "would be over"),
        (lambda: position(attacks="6C", last=1), "DurakError", "the last seat to add"),
        (lambda: position(attacks="6C", shown="6H"), "DurakError", "can have been shown"),
        (lambda: position(["7C", "8C", "9C"], out=[2]), "DurakError", "can be out only if"),
        (lambda: position(passed=1), "DurakError", "passed must be a list"),
        (lambda: durak_nes.Game(True), "DurakError", "deal can't be True"),
        (lambda: durak_nes.Game(deck=[36]), "DurakError", "deck can't be"),
        (lambda: durak_nes.deck(40), "DurakError", "deck can't be 40"),
        (lambda: durak_nes.ask("easy", position().view(1)), "DurakError", "not of a seat that is to move"),
        (lambda: durak_nes.arena("hard easy"), "DurakError", "Give a list"),
        (lambda: durak_nes.arena(["easy"] * 2, jobs=0), "DurakError", "jobs can't be 0"),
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
