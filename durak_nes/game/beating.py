"""Which cards are trumps, and what beats what. Nothing else in Python works this out."""

from functools import cache

from durak_nes.game.cards import (
    BLACK_JOKER,
    CARDS,
    CLUBS,
    DIAMONDS,
    HEARTS,
    JOKERS,
    RED_JOKER,
    SPADES,
    Card,
    CardSet,
)
from durak_nes.game.rules import Rules
from durak_nes.game.sets import SUITED_CARDS, above, lowest, suit_of


def joker_of_colour(card: Card) -> Card:
    if card >= RED_JOKER:
        return card
    return RED_JOKER if DIAMONDS <= card & 3 <= HEARTS else BLACK_JOKER


def trumps_under(trump_card: Card) -> CardSet:
    """The set of trumps. If the trump card is a joker, they are that joker and both suits of its colour."""
    if trump_card < RED_JOKER:
        return suit_of(trump_card)
    suits = suit_of(DIAMONDS) | suit_of(HEARTS) if trump_card == RED_JOKER else suit_of(CLUBS) | suit_of(SPADES)
    return suits | 1 << trump_card


def beaters_of(attack: Card, trumps: CardSet, rules: Rules) -> CardSet:
    """Every card that beats this one."""
    if attack >= RED_JOKER:
        return JOKERS ^ 1 << attack
    joker = 1 << joker_of_colour(attack)
    if rules.only_spades_beat_spades and attack & 3 == SPADES:
        return above(attack) | joker
    if trumps >> attack & 1:
        higher_ranks = SUITED_CARDS & -(16 << (attack & ~3))
        return trumps & higher_ranks | joker
    return above(attack) | trumps | joker


def untrumpable_suit(trumps: CardSet, rules: Rules) -> CardSet:
    """The cards of a plain suit that trumps don't beat, or the empty set."""
    return suit_of(SPADES) & ~trumps if rules.only_spades_beat_spades else 0


def cheapest(cards: CardSet, trumps: CardSet) -> Card:
    """The cheapest of these cards. Plain cards come first, by rank; then the trumps, by rank; then the jokers."""
    return lowest(cards & SUITED_CARDS & ~trumps or cards)


@cache
def cheapest_first(trumps: CardSet) -> tuple[Card, ...]:
    order, left = [], (1 << CARDS) - 1
    while left:
        order.append(card := cheapest(left, trumps))
        left ^= 1 << card
    return tuple(order)
