import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak_nes.ai.weights import CHARACTERS, WEIGHTS, Weights
from durak_nes.ai.weights_file import edit
from durak_nes.errors import DurakError
from tests.strategies import edits

LAYOUTS = {
    "dotted": "# Моё\nnormal.lead.trump = 5  # bold\nnina.take.base = 7\n",
    "tables": "# Моё\n[normal.lead]\ntrump = 5  # bold\n\n[nina]\ntake.base = 7\n",
    "inline": "# Моё\nnormal = { lead = { trump = 5 } }  # bold\nnina.take = { base = 7 }\n",
    "quoted": '# Моё\n"normal.lead.trump" = 5  # bold\n"nina.take.base" = 7',
    "notepad": "\ufeff# Моё\r\n[Normal]\r\nLead.Trump = 5  # bold\r\n[NINA.take]\r\nbase = 7\r\n",
}
OVERRIDES = {"normal.lead.trump": 5, "nina.take.base": 7}


def saved(text):
    path = Path("мои веса.toml")
    path.write_bytes(text.encode(errors="replace"))
    return path


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_reads_the_same_and_is_edited_with_its_comments_kept(layout):
    path = saved(LAYOUTS[layout])
    assert Weights.load(path).overrides == OVERRIDES
    edit(path, {"normal.lead.trump": 6, "normal.lead.pair": 1, "easy.take.end": 2})
    edit(path, {"nina.take.base": None})
    assert Weights.load(path).overrides == {"normal.lead.trump": 6, "normal.lead.pair": 1, "easy.take.end": 2}
    edit(path, dict.fromkeys(Weights.load(path).overrides))
    assert Weights.load(path).overrides == {}
    assert all(comment in path.read_text("utf-8") for comment in ("# Моё", "# bold"))
    assert (b"\r\n" in path.read_bytes()) == (layout == "notepad")


def test_a_character_inherits_normal_and_overrides_for_itself():
    weights = Weights(OVERRIDES)
    assert [weights.profile(who)["lead.trump"] for who in ("normal", "nina", "easy")] == [5, 5, 0]
    assert [weights.profile(who)["take.base"] == 7 for who in ("normal", "nina", "oleg")] == [False, True, False]
    assert bytes(Weights.from_bytes(bytes(weights))) == bytes(weights)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("normal.lead.trumps = 1", "Did you mean normal.lead.trump"),
        ("normal.lead.trump = 256", "from 0 to 255"),
        ("normal.lead.trump = -1", "from 0 to 255"),
        ("normal.lead.trump = true", "whole number"),
        ("normal.lead.trump = 1.5", "whole number"),
        ('normal.lead.trump = "5"', "without quotes"),
        ("normal.mind.memory = 2", "from 0 to 1"),
        ("\nnormal.lead.trump =", "line 2"),
        ("normal.lead.trump = 1\nNormal.lead.trump = 2", "set twice"),
        ("#" * 2**20 + "\n", "limit of 1 MB"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_and_left_as_it_was(text, words):
    path = saved(text + "\n")
    with pytest.raises(DurakError, match=words):
        edit(path, {"easy.take.end": 2})
    assert path.read_text("utf-8") == text + "\n"


@given(
    st.sampled_from(list(LAYOUTS.values())).flatmap(lambda text: edits(text, ["[", "]", "=", ".", '"', "easy", "{}"]))
)
def test_any_file_is_edited_rightly_or_gets_a_message(text):
    path = saved(text)
    with suppress(DurakError):
        before = Weights.load(path).overrides
        edit(path, {"easy.lead.pair": 3})
        assert Weights.load(path).overrides == {**before, "easy.lead.pair": 3}


@pytest.mark.parametrize("change", [-20, -1, 0, 1, 20])
def test_a_change_to_normal_moves_every_character_by_as_much(change):
    stock = Weights()
    wanted = {name: min(max(value + change, 0), WEIGHTS[name].max) for name, value in stock.profile("normal").items()}
    changed = Weights({f"normal.{name}": value for name, value in wanted.items()})
    for who in CHARACTERS:
        for name, before in stock.profile(who).items():
            moved = before + wanted[name] - stock.profile("normal")[name]
            assert changed.profile(who)[name] == min(max(moved, 0), WEIGHTS[name].max)


def test_show_gives_the_shipped_default_and_says_where_each_value_comes_from(durak):
    for name, value in (("normal.value.trump", 131), ("normal.take.base", 0), ("nina.lead.pair", 3)):
        durak("weights", "set", name, value)
    shown, normal = json.loads(durak("weights", "show", "nina", "--json")), Weights().profile("normal")
    found = {name: (entry["value"], entry["default"], entry["source"]) for name, entry in shown.items()}
    assert found["nina.value.trump"] == (255, 255, "style, +1 from your normal, at its limit")
    assert found["nina.take.duel"] == (85, 85, "style")
    assert found["nina.take.base"][2].startswith(f"style, -{normal['take.base']} from your normal")
    assert found["nina.lead.pair"] == (3, normal["lead.pair"], "your file")
    assert found["nina.lead.trump"][2] == "normal"
