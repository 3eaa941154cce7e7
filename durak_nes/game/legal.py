"""The legal moves, and what stands in the way of a transfer."""

from collections.abc import MutableSequence
from typing import Final

from durak_nes.game.beating import beaters_of
from durak_nes.game.cards import CARDS, JOKERS, PASS, SHOW, TAKE, TRANSFER, CardSet, Move
from durak_nes.game.rules import DEFEND, LEAD, MORE, OVER, Rules
from durak_nes.game.sets import lowest, of_their_ranks
from durak_nes.game.sides import next_defender
from durak_nes.game.state import State

# The reasons why a transfer may be barred. "show_only" means that the next seat has enough cards to face the attack as
# it is, but not one more card, so the defender can transfer only by showing.
TRANSFER_BARS: Final = ("none", "show_only", "no_room", "too_late", "too_soon", "off")
BAR_NONE, BAR_SHOW_ONLY, BAR_NO_ROOM, BAR_TOO_LATE, BAR_TOO_SOON, BAR_OFF = range(len(TRANSFER_BARS))
MOST_LEGAL_MOVES: Final = CARDS


def list_legal_moves(game: State, moves: MutableSequence[Move]) -> int:
    """Writes the legal moves into `moves`, in rising order of their codes, and gives how many there are."""
    phase, hand, rules = game.phase, game.hands[game.seat], game.rules
    if phase == LEAD:
        return _add_moves(moves, 0, hand, 0)
    if phase == OVER:
        return 0
    matching = hand & of_their_ranks(game.table)
    if phase != DEFEND:
        length = _add_moves(moves, 0, matching if phase == MORE else matching | hand & JOKERS, 0)
        moves[length] = PASS
        return length + 1
    length = _add_moves(moves, 0, hand & beaters_of(game.attack_cards[game.cover_count], game.trumps, rules), 0)
    if matching and rules.allows_transfer:
        next_holds = game.counts[next_defender(game.place, game.defender, rules, game.out)]
        bar = transfer_bar(rules, game.attack_count, game.cover_count, next_holds, game.discard)
        if bar == BAR_NONE:
            length = _add_moves(moves, length, matching, TRANSFER)
        if bar <= BAR_SHOW_ONLY and rules.allows_show:
            length = _add_moves(moves, length, matching & game.trumps & ~game.shown, SHOW)
    moves[length] = TAKE
    return length + 1


def transfer_bar(rules: Rules, attacks: int, covers: int, next_holds: int, discard: CardSet) -> int:
    """What bars a transfer, as a BAR_ constant. `next_holds` is the size of the hand that the attack would go to."""
    if not rules.allows_transfer:
        return BAR_OFF
    if is_too_soon_to_transfer(rules, discard):
        return BAR_TOO_SOON
    if covers:
        return BAR_TOO_LATE
    return BAR_NONE if next_holds > attacks else BAR_SHOW_ONLY if next_holds == attacks else BAR_NO_ROOM


def is_too_soon_to_transfer(rules: Rules, discard: CardSet) -> bool:
    return bool(rules.allows_transfer and not rules.allows_first_transfer and not discard)


def _add_moves(moves: MutableSequence[Move], length: int, cards: CardSet, kind: int) -> int:
    while cards:
        moves[length] = lowest(cards) | kind
        cards &= cards - 1
        length += 1
    return length
