"""The ladder's opponents: how they err, and what they keep of their characters."""

from itertools import pairwise

import pytest

from durak_nes import arena
from durak_nes.ai.levels import Hard, Middling, Weighted, ranking, rung_player
from durak_nes.ai.network import Network
from durak_nes.ai.rungs import RUNG_NAMES, RUNGS
from durak_nes.ai.search import MOST_IDLE, is_searched
from durak_nes.ai.weights import Weights
from durak_nes.game.cards import JOKERS
from durak_nes.game.chance import Stream
from tests.cartridge.player_checks import varied_views

NETWORK = Network.load()
PLAYERS = [rung_player(rung, Weights(), NETWORK) for rung in RUNGS]
MIDDLING = [player for player in PLAYERS if isinstance(player, Middling)]
VIEWS = [view for view in varied_views()[:400] if not is_searched(view) and view.idle < MOST_IDLE]


def test_the_ladder_runs_from_easy_to_hard():
    assert (PLAYERS[0], PLAYERS[-1]) == (Weighted(Weights().profile("easy")), Hard(NETWORK))


@pytest.mark.parametrize("player", MIDDLING, ids=lambda player: str(player.margin))
def test_a_middle_rung_plays_in_its_style_unless_that_would_be_silly(player):
    styled = hards = 0
    for view in VIEWS:
        view = view._replace(known=[known & (view.trumps | JOKERS) for known in view.known])
        scores, move = ranking(NETWORK, view), player.choose(view, Stream(0))
        assert max(scores.values()) - scores[move] <= player.margin
        if (own := player.style.choose(view, Stream(0))) != (best := next(iter(scores))):
            styled, hards = styled + (move == own), hards + (move == best)
    assert min(styled, hards) > (styled + hards) / 5


def test_a_middle_rung_forgets_the_plain_cards_that_others_took_and_hard_does_not():
    def is_swayed(player, view):
        forgotten = view._replace(known=[known & (view.trumps | JOKERS) for known in view.known])
        return player.choose(view, Stream(0)) != player.choose(forgotten, Stream(0))

    assert [any(is_swayed(player, view) for view in VIEWS) for player in PLAYERS[-2:]] == [False, True]


def test_a_rung_follows_a_change_to_its_characters_weights():
    assert RUNGS[6].profile(Weights({"nina.lead.pair": 200}))["lead.pair"] == 200


@pytest.mark.long
def test_each_rung_loses_less_than_half_to_the_one_below():
    for lower, upper in pairwise(RUNG_NAMES):
        assert arena([upper, lower], deals=1000)["players"][0]["durak_rate"] < 0.5


@pytest.mark.parametrize("name", ["rung:0", "rung:11", "rung", "rung:two"])
def test_the_arena_names_the_rungs_that_there_are(durak, name):
    assert "rung:1 to rung:10" in durak("arena", name, "easy", fails=True)
