"""The reason that a hint gives for its move. It must be true, and must follow from the player's own view."""

from typing import Final

from durak_nes.game.beating import cheapest
from durak_nes.game.cards import (
    JOKERS,
    PASS,
    SAME_RANK,
    SHOW,
    TAKE,
    TRANSFER,
    Move,
    set_of,
)
from durak_nes.game.rules import DEFEND, LEAD
from durak_nes.game.view import View

REASONS: Final = (
    *("no_cover", "no_card", "hopeless", "saves_trumps", "keeps_cards", "moves_on", "keeps_shown"),
    *("only_cover", "same_rank", "unbeatable", "pair", "cheapest", "no_trump", "no_talon", "only_trumps", "strong"),
)
# What a puzzle's hint says instead
PUZZLE_REASONS: Final = ("answer", "no_win")


def reason_for(view: View, move: Move) -> str:
    """The first of the reasons that holds. Trumps here include the jokers."""
    trumps = view.trumps | JOKERS
    playable = set_of(card for card in view.legal if card < TRANSFER)
    if move >= PASS:
        if not playable:
            return "no_cover" if move == TAKE else "no_card"
        if move == TAKE and any(not view.beaters_of(card) & view.hand for card in view.attacks[len(view.covers) :]):
            return "hopeless"
        return "keeps_cards" if playable & ~trumps else "saves_trumps"
    if move >= TRANSFER:
        return "keeps_shown" if move & SHOW else "moves_on"
    if view.phase == DEFEND:
        if playable == 1 << move:
            return "only_cover"
        if view.table & SAME_RANK[move]:
            return "same_rank"
    elif not view.beaters_of(move) & (view.unseen | view.known[view.defender]):
        return "unbeatable"
    if view.phase == LEAD and (view.hand & SAME_RANK[move]).bit_count() > 1:
        return "pair"
    if move == cheapest(playable, view.trumps):
        return "cheapest"
    if not trumps >> move & 1:
        return "no_trump"
    return "no_talon" if not view.talon else "strong" if playable & ~trumps else "only_trumps"
