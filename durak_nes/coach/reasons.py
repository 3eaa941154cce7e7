"""Why one move is better than another, from the player's own view.

Each reason is a measure of a move. A merit is given if the advised move has more of it than the other move, and a fault
if the other move has more. So a reason is always true of the advice, and false of the move that it is set against.
"""

from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from durak_nes.coach.situation import LATEST_TALON, Situation
from durak_nes.game.cards import CARD_BITS, JOKERS, NONE, PASS, SHOW, TAKE, TRANSFER, Card, CardSet, Move, members
from durak_nes.game.rules import HAND_SIZE, MORE
from durak_nes.game.sets import count, of_their_ranks, rank_of, suit_of
from durak_nes.game.view import View

# From this rank up, which is the queen's, a plain card is worth keeping for its own sake.
HIGH_RANK: Final = 10
# What a trump and a joker add to their rank, so that each is dearer than any card of the kind before
TRUMP_POWER, JOKER_POWER = 16, 40


class Reason(NamedTuple):
    name: str
    # The card that its sentence may name. The only player that a sentence names is the defender.
    card: Card = NONE


class Measure(NamedTuple):
    amount: int
    card: Card


def _any_of(cards: Iterable[Card]) -> Measure:
    """Whether there is such a card. The sentence names the highest."""
    card = max(cards, default=NONE)
    return Measure(card != NONE, card)


def _of_own_card(move: Move, amount: int) -> Measure:
    return Measure(amount, move & CARD_BITS)


def _power(now: Situation, move: Move) -> int:
    card = move & CARD_BITS
    return JOKER_POWER if JOKERS >> card & 1 else card // 4 + TRUMP_POWER * (now.strong >> card & 1)


def _too_strong(now: Situation, move: Move, attacks: Iterable[Card]) -> Measure:
    return _any_of(card for card in attacks if now.is_cover(move) and not now.view.beaters_of(card) & now.kept(move))


def _beaters_in_suit(now: Situation, card: Card) -> CardSet:
    return now.view.beaters_of(card) & suit_of(card)


def unbeatable(now: Situation, move: Move) -> Measure:
    return _of_own_card(move, now.is_attack(move) and not now.view.beaters_of(move) & now.possible)


def hopeless(now: Situation, move: Move) -> Measure:
    """After this cover, the hand can't beat another open card."""
    return _too_strong(now, move, now.view.attacks[len(now.view.covers) + 1 :])


def unanswerable(now: Situation, move: Move) -> Measure:
    """After this cover, a foe is sure to have a card to throw in that the hand can't beat."""
    return _too_strong(now, move, members(now.sure & (of_their_ranks(now.view.table | now.spent(move)) | JOKERS)))


def known_throw(now: Situation, move: Move) -> Measure:
    return _any_of(members(now.let_in_by(move) & now.sure))


def draws_trump(now: Situation, move: Move) -> Measure:
    """The attacker draws first, and now lacks enough cards to reach the one that lies face up."""
    view = now.view
    stays_attacker = view.seat == view.attacker and (bool(view.covers) or not view.rules.allows_transfer)
    return Measure(stays_attacker and 0 < view.talon <= HAND_SIZE - count(now.kept(move)), view.trump)


def takes_trump(now: Situation, move: Move) -> Measure:
    return _any_of(members(now.view.table & now.view.trumps) if move == TAKE else ())


def takes_high(now: Situation, move: Move) -> Measure:
    return _any_of(card for card in now.view.attacks if move == TAKE and card // 4 >= HIGH_RANK)


def takes_pair(now: Situation, move: Move) -> Measure:
    """An attack card has a plain partner in the hand or on the table."""
    plain, is_useful = (now.view.hand | now.view.table) & ~now.strong, move == TAKE and now.view.rules.most_throwers
    return _any_of(card for card in now.view.attacks if is_useful and plain & rank_of(card) & ~(1 << card))


def takes_one(now: Situation, move: Move) -> Measure:
    """While the game is not late, one card more matters little."""
    return _of_own_card(move, move == TAKE and len(now.view.attacks) == 1 and now.view.talon > LATEST_TALON)


def last_trump(now: Situation, move: Move) -> Measure:
    return _of_own_card(move, bool(now.spent(move) & now.strong) and not now.kept(move) & now.strong)


def late_trump(now: Situation, move: Move) -> Measure:
    return _of_own_card(move, bool(now.spent(move) & now.strong) and not now.view.talon)


def saves_joker(now: Situation, move: Move) -> Measure:
    return _any_of(members(now.spent(move) & JOKERS))


def saves_trump(now: Situation, move: Move) -> Measure:
    return _of_own_card(move, _power(now, move) if now.spent(move) & now.strong else 0)


def no_higher(now: Situation, move: Move) -> Measure:
    """The defender has no higher card of this plain card's suit."""
    is_plain_attack = now.is_attack(move) and now.spends_plain(move)
    return _of_own_card(move, is_plain_attack and not _beaters_in_suit(now, move) & now.possible)


def pair(now: Situation, move: Move) -> Measure:
    """The bout has room for another card of the same rank to follow this one."""
    has_room = len(now.view.attacks) + 1 < now.view.limit
    return _any_of(members(now.partners(move)) if now.is_attack(move) and has_room else ())


def known_cover(now: Situation, move: Move) -> Measure:
    """The defender is sure to hold a higher card of this card's suit."""
    return _any_of(members(_beaters_in_suit(now, move) & now.sure) if now.is_attack(move) else ())


def keeps_shown(now: Situation, move: Move) -> Measure:
    return _of_own_card(move, SHOW <= move < PASS)


def moves_on(now: Situation, move: Move) -> Measure:
    return _of_own_card(move, TRANSFER <= move < PASS)


def lets_in(now: Situation, move: Move) -> Measure:
    return _of_own_card(move, bool(now.let_in_by(move) & now.possible))


def keeps_high(now: Situation, move: Move) -> Measure:
    return _of_own_card(move, _power(now, move) if now.spent(move) and _power(now, move) >= HIGH_RANK else 0)


def splits_pair(now: Situation, move: Move) -> Measure:
    return _any_of(members(now.partners(move)) if now.view.phase > MORE else ())


def lets_in_more(now: Situation, move: Move) -> Measure:
    return _of_own_card(move, count(now.let_in_by(move) & now.possible))


def larger_set(now: Situation, move: Move) -> Measure:
    return _of_own_card(move, pair(now, move).amount and count(now.partners(move)))


def keeps_turn(now: Situation, move: Move) -> Measure:
    """Any defence but a take."""
    return _of_own_card(move, now.is_defending and move != TAKE)


def sheds(now: Situation, move: Move) -> Measure:
    return _of_own_card(move, now.is_addition(move) and now.spends_plain(move) and now.view.talon > 0)


def nearer_out(now: Situation, move: Move) -> Measure:
    return _of_own_card(move, now.is_addition(move) and not now.view.talon)


def lower(now: Situation, move: Move) -> Measure:
    return _of_own_card(move, JOKER_POWER + 1 - _power(now, move) if now.spent(move) else 0)


def last_of_suit(now: Situation, move: Move) -> Measure:
    return _of_own_card(move, now.spends_plain(move) and not now.kept(move) & suit_of(move & CARD_BITS))


def fewer_beaters(now: Situation, move: Move) -> Measure:
    """Late in the game, how many of the cards that the defender may hold fail to beat this one."""
    is_late_attack = now.is_attack(move) and now.view.talon <= LATEST_TALON
    return _of_own_card(move, count(now.possible & ~now.view.beaters_of(move)) if is_late_attack else 0)


class Test(NamedTuple):
    measure: Callable[[Situation, Move], Measure]
    is_merit: bool
    # In an ending, a habit such as keeping high cards is seldom the cause.
    serves_endings: bool = True
    # Whether it applies only if the other move spends a card
    needs_spent: bool = False


MERIT, FAULT = True, False
# The first test that tells two moves apart gives the reason, so the weightier causes come first.
TESTS: Final = (
    Test(hopeless, FAULT),
    Test(unanswerable, FAULT, needs_spent=True),
    Test(unbeatable, MERIT),
    Test(draws_trump, MERIT),
    Test(saves_joker, FAULT),
    Test(takes_trump, MERIT, needs_spent=True),
    Test(known_throw, FAULT, needs_spent=True),
    Test(last_trump, FAULT),
    Test(takes_high, MERIT, needs_spent=True),
    Test(takes_pair, MERIT, needs_spent=True),
    Test(takes_one, MERIT, needs_spent=True),
    Test(late_trump, FAULT),
    Test(saves_trump, FAULT),
    Test(no_higher, MERIT),
    Test(pair, MERIT),
    Test(known_cover, FAULT),
    Test(keeps_shown, MERIT),
    Test(moves_on, MERIT),
    Test(keeps_turn, MERIT),
    Test(sheds, MERIT),
    Test(nearer_out, MERIT),
    Test(keeps_high, FAULT, serves_endings=False),
    Test(lets_in, FAULT),
    Test(splits_pair, FAULT, needs_spent=True),
    Test(larger_set, MERIT),
    Test(lower, MERIT, serves_endings=False, needs_spent=True),
    Test(lets_in_more, FAULT),
    Test(last_of_suit, FAULT, serves_endings=False),
    Test(fewer_beaters, MERIT, needs_spent=True),
)
# The reasons whose sentences may name the card that the other move spends
NAMING_SPENT: Final = tuple(test.measure.__name__ for test in TESTS if test.needs_spent)
# What is said when no test tells the moves apart: the search has proved a win, or a draw; or the advice is unproved
GENERAL_REASONS: Final = ("sure_win", "sure_draw", "likely", "as_good")
# What is said when there is only one move, and what a puzzle's hint says when no move wins
PLAIN_FACTS: Final = ("no_cover", "no_card", "last_card", "no_win")
REASONS: Final = (*[test.measure.__name__ for test in TESTS], *GENERAL_REASONS, *PLAIN_FACTS)


def reason_for(view: View, advised: Move, other: Move, is_ending: bool) -> Reason | None:
    """Gives None if no test tells the moves apart."""
    now = Situation(view)
    for measure, is_merit, serves_endings, needs_spent in TESTS:
        if (serves_endings or not is_ending) and (now.spent(other) or not needs_spent):
            more, less = (measure(now, move) for move in ((advised, other) if is_merit else (other, advised)))
            if more.amount > less.amount:
                return Reason(measure.__name__, more.card)
    return None
