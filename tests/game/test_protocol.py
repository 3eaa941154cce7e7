from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak_nes.ai.levels import Hard, Thrifty, Weighted
from durak_nes.ai.network import Network
from durak_nes.ai.weights import Weights
from durak_nes.errors import DurakError
from durak_nes.game.chance import Stream
from durak_nes.game.protocol import view_from_json, view_to_json
from durak_nes.game.view import View
from tests.samples import cases, pairwise_tables, positions
from tests.strategies import JSON_VALUES

PLAYERS = Weighted(Weights().profile("normal")), Hard(Network.load()), Thrifty()


def test_views_go_round_whatever_the_order_of_their_lists():
    for number, rules in enumerate(pairwise_tables()):
        for game in positions(rules, number):
            fields = view_to_json(game.view())
            for key in ("legal", "hand", "discard", "shown", "out", "passed"):
                fields[key].reverse()
            assert view_from_json(fields) == game.view()


def test_a_view_that_no_game_has_is_refused():
    view = cases("views")[0]
    with pytest.raises(DurakError, match="a card is in two places"):
        view_from_json({**view, "discard": view["hand"]})
    with pytest.raises(DurakError, match=r"lacks attacker, .* rules"):
        view_from_json({})


@given(st.sampled_from(cases("views")), st.sampled_from(cases("views")), st.sampled_from(View._fields), JSON_VALUES)
def test_any_view_gets_a_legal_move_or_a_message(view, other, key, value):
    for changed in (value, other.get(key)):
        with suppress(DurakError):
            parsed = view_from_json({**view, key: changed})
            assert all(player.choose(parsed, Stream(0)) in parsed.legal for player in PLAYERS)
