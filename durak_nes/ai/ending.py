"""An ending, in the small form that Hard searches. With two seats left and no talon, both hands are known.

The cards still in play are numbered from the cheapest, 0, to the dearest. The sets and the moves here use those
numbers. This is a second copy of a bout's course, cut down to two seats for speed. What beats what comes from the view.
"""

from collections.abc import Callable, MutableSequence
from functools import partial
from typing import Annotated, Final, NamedTuple

from durak_nes.game.beating import beaters_of, cheapest
from durak_nes.game.cards import CARD_BITS, JOKERS, PASS, SHOW, TAKE, TRANSFER, Card, CardSet, Move
from durak_nes.game.rules import DEFEND, LEAD, MAX_ATTACKS, MORE, OVER, PILE, THROW
from durak_nes.game.sets import count, lowest, rank_of
from durak_nes.game.view import View

LOSS, DRAW, WIN = range(3)
# The most cards that an Ending can hold. The cartridge takes fewer.
MOST_NUMBERED: Final = 24
EVERY_CARD: Final = -1


class Ending:
    """What stays the same throughout an ending. The lists go by the cards' numbers."""

    cards: Annotated[MutableSequence[Card], MOST_NUMBERED, 8]
    beaters: Annotated[MutableSequence[CardSet], MOST_NUMBERED, 8]
    same_rank: Annotated[MutableSequence[CardSet], MOST_NUMBERED, 8]
    size: int
    trumps: CardSet
    jokers: CardSet
    allows_throws: int
    leads_several: int
    allows_transfer: int
    allows_show: int

    def __init__(self) -> None:
        self.cards, self.beaters, self.same_rank = ([0] * MOST_NUMBERED for _ in range(3))


class Moment(NamedTuple):
    """One position of an ending."""

    phase: int
    # Whether the seat that is searching is the attacker
    we_attack: bool
    attacker: CardSet
    defender: CardSet
    # Both hands, and the cards on the table
    in_play: CardSet
    # The jokers, and every card of a rank that is on the table
    throwable: CardSet
    # How many more attack cards the limit allows
    room: int
    # The open card that must be beaten next, and the other open cards
    target: Card
    waiting: CardSet
    has_cover: bool
    shown: CardSet
    # In `more` and `pile`, the search may add only these cards. See `after`.
    allowed: CardSet


# It makes a Moment from a tuple of its fields, in half the time that Moment's own constructor takes.
moment_of: Callable[[tuple[int, ...]], Moment] = partial(tuple.__new__, Moment)


def cards_in_play(view: View) -> int:
    return view.rules.deck - count(view.discard)


def is_open_duel(view: View) -> bool:
    """Whether this is an ending. Something must have been discarded, so that the first bout's options don't apply."""
    return view.talon == 0 and view.seats_left == 2 and view.discard != 0


def set_up(ending: Ending, view: View) -> Moment:
    """Fills in the ending, and gives its present moment."""
    rules, trumps = view.rules, view.trumps
    left = in_play = rules.whole_deck & ~view.discard
    ending.size = count(in_play)
    for number in range(ending.size):
        ending.cards[number] = card = cheapest(left, trumps)
        left ^= 1 << card
    for number in range(ending.size):
        ending.beaters[number] = numbered(ending, beaters_of(ending.cards[number], trumps, rules))
        ending.same_rank[number] = numbered(ending, rank_of(ending.cards[number]))
    ending.trumps, ending.jokers = numbered(ending, trumps), numbered(ending, JOKERS)
    ending.allows_throws, ending.leads_several = rules.most_throwers > 0, rules.leads_several
    ending.allows_transfer, ending.allows_show = rules.allows_transfer, rules.allows_show
    throwable, target, waiting = ending.jokers, 0, 0
    for card in view.covers:
        throwable |= numbered(ending, rank_of(card))
    for index in range(len(view.attacks)):
        number = numbered_move(ending, view.attacks[index])
        throwable |= ending.same_rank[number]
        if index == len(view.covers):
            target = number
        elif index > len(view.covers):
            waiting |= 1 << number
    ours, theirs = numbered(ending, view.hand), numbered(ending, in_play & ~view.hand & ~view.table)
    we_attack = view.seat == view.attacker
    attacker, defender = (ours, theirs) if we_attack else (theirs, ours)
    return Moment(
        view.phase,
        we_attack,
        attacker,
        defender,
        (1 << ending.size) - 1,
        throwable,
        view.limit - len(view.attacks),
        target,
        waiting,
        len(view.covers) > 0,
        numbered(ending, view.shown),
        EVERY_CARD,
    )


def numbered(ending: Ending, cards: CardSet) -> CardSet:
    """Those of the game's cards that are in play, as a set of their numbers."""
    numbers, in_play = 0, ending.cards
    for number in range(ending.size):
        if cards >> in_play[number] & 1:
            numbers |= 1 << number
    return numbers


def numbered_move(ending: Ending, move: Move) -> Move:
    return move if move >= PASS else move & ~CARD_BITS | lowest(numbered(ending, 1 << (move & CARD_BITS)))


def playable(ending: Ending, now: Moment) -> CardSet:
    """The cards that the mover may lead, add or cover with."""
    if now.phase == LEAD:
        return now.attacker
    if now.phase == DEFEND:
        return now.defender & ending.beaters[now.target]
    return now.attacker & now.allowed & (ending.same_rank[now.target] if now.phase == MORE else now.throwable)


def may_transfer(ending: Ending, now: Moment) -> bool:
    return now.phase == DEFEND and ending.allows_transfer != 0 and not now.has_cover


def transfers_and_shows(ending: Ending, now: Moment) -> tuple[CardSet, CardSet]:
    """The cards with which the defender may transfer, and those that it may show. Ask may_transfer first."""
    cards, spare = now.defender & ending.same_rank[now.target], count(now.attacker) - count(now.waiting) - 1
    shows = cards & ending.trumps & ~now.shown if spare >= 0 and ending.allows_show else 0
    return cards if spare > 0 else 0, shows


def after(ending: Ending, now: Moment, move: Move, in_order: bool) -> Moment:
    """The moment after a move, and after any pass that is then forced.

    The order in which cards are led together, or piled on a taker, makes no difference. With `in_order`, only dearer
    cards may follow this one, so that the search tries each set of cards once.
    """
    phase, we_attack, attacker, defender, in_play, throwable, room, target, waiting, has_cover, shown, _ = now
    card, allowed = move & CARD_BITS, EVERY_CARD
    if move < SHOW:
        throwable |= ending.same_rank[card]
    if move == TAKE:
        phase = PILE
    elif move == PASS:
        phase, allowed = (DEFEND, EVERY_CARD) if phase == MORE else (phase, 0)
    elif move >= TRANSFER:
        if move & SHOW:
            shown |= 1 << card
        else:
            defender, waiting = defender ^ 1 << card, waiting | 1 << card
        we_attack, attacker, defender = not we_attack, defender, attacker
        room = min(count(defender), MAX_ATTACKS) - count(waiting) - 1
    elif phase == DEFEND:
        defender, has_cover = defender ^ 1 << card, True
        if waiting:
            target, waiting = lowest(waiting), waiting & waiting - 1
        else:
            phase = THROW
    else:
        attacker, room = attacker ^ 1 << card, room - 1
        if in_order and phase != THROW:
            allowed = -(2 << card)
        if phase == MORE:
            waiting |= 1 << card
        elif phase != PILE:
            target = card
        if phase != PILE:
            may_add = phase != THROW and ending.leads_several != 0 and room > 0
            phase = MORE if may_add and attacker & allowed & ending.same_rank[card] else DEFEND
    if phase >= THROW and not (room and ending.allows_throws and attacker & throwable & allowed):
        if phase == PILE:
            return _next_bout(ending, we_attack, attacker, in_play ^ attacker)
        return _next_bout(ending, not we_attack, defender, attacker)
    return moment_of(
        (phase, we_attack, attacker, defender, in_play, throwable, room, target, waiting, has_cover, shown, allowed)
    )


def _next_bout(ending: Ending, we_attack: bool, attacker: CardSet, defender: CardSet) -> Moment:
    phase, room = LEAD if attacker and defender else OVER, count(defender)
    if room > MAX_ATTACKS:
        room = MAX_ATTACKS
    return moment_of(
        (phase, we_attack, attacker, defender, attacker | defender, ending.jokers, room, 0, 0, False, 0, EVERY_CARD)
    )


def result_of(now: Moment) -> int:
    """Our result, once the game is over."""
    ours, theirs = (now.attacker, now.defender) if now.we_attack else (now.defender, now.attacker)
    return LOSS if ours else WIN if theirs else DRAW
