import pytest

from durak_nes.game.notation import names
from durak_nes.game.protocol import view_from_json, view_to_json
from durak_nes.game.records import Record
from durak_nes.game.rules import PHASES, Rules
from tests.samples import cases

ORDERED = ("attacks", "covers", "history", "counts")


def comparable(view):
    return {
        key: [*map(sorted, value)]
        if key == "known"
        else sorted(value)
        if type(value) is list and key not in ORDERED
        else value
        for key, value in view.items()
        if key != "name"
    }


@pytest.mark.parametrize(
    "case",
    [case for name in ("situations", "games", "house-rules", "spades") for case in cases(name)],
    ids=lambda case: case.get("name", "game"),
)
def test_turns_and_result(case):
    record = Record.from_json(case)
    game = record.dealt()
    for move, turn in zip(record.moves, case["expect"]["turns"], strict=True):
        assert (game.seat, PHASES[game.phase], set(names(game.legal))) == (
            turn["seat"],
            turn["phase"],
            set(turn["legal"]),
        )
        game.play(move)
    assert (game.over, game.durak) == (case["expect"]["over"], case["expect"]["durak"])
    assert game.epaulettes == case["expect"].get("epaulettes", game.epaulettes)


@pytest.mark.parametrize("expected", cases("views"), ids=lambda view: view["name"])
def test_views(expected):
    case = next(case for case in cases("situations") if case["name"] == expected["name"])
    view = Record.from_json({**case, "moves": case["moves"][: case["at"]]}).played().view()
    every_option = Rules.from_json(expected["rules"]).to_json()
    assert comparable(view_to_json(view)) == comparable(expected | {"rules": every_option})
    assert view_from_json(expected) == view
