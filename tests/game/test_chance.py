from collections import Counter

import pytest

from durak_nes.game.cards import DECKS
from durak_nes.game.chance import deck_of, shuffled
from durak_nes.game.notation import names
from durak_nes.game.rules import Rules


@pytest.mark.parametrize("size", [24, 36, 54])
def test_every_card_reaches_every_position_evenly(size):
    each = 200
    counts = Counter(pair for number in range(size * each) for pair in enumerate(deck_of(Rules(deck=size), number)))
    assert len(counts) == size * size
    freedom = (size - 1) ** 2
    chi_square = sum((count - each) ** 2 / each for count in counts.values()) * (size - 1) / size
    assert abs(chi_square - freedom) < 4 * (2 * freedom) ** 0.5


def test_each_of_the_32_bits_of_a_deal_number_changes_the_whole_deck():
    decks = [deck_of(Rules(), 1 << bit) for bit in range(32)]
    for deck in decks:
        assert sorted(deck) == list(DECKS[36])
        assert sum(ours == theirs for ours, theirs in zip(deck, deck_of(Rules(), 0), strict=True)) < 8
    assert len(set(map(tuple, decks))) == 32


def test_a_deal_number_keeps_its_cards_since_saves_hold_only_the_number():
    assert " ".join(names(shuffled(24, 0x2A))) == (
        "KS AS QS JD KH 9C JH AH JC QC 9S 10D 9D KD KC AD 10S 10C 9H AC 10H QH JS QD"
    )


@pytest.mark.parametrize(("deck", "players"), [(24, 4), (36, 2), (54, 6)])
def test_with_redeal_no_hand_has_five_of_a_suit_and_other_deals_stay_as_they_were(deck, players):
    def is_void(cards):
        hands = [names(cards[seat : 6 * players : players]) for seat in range(players)]
        return any(sum(card.endswith(suit) for card in hand) >= 5 for hand in hands for suit in "CDHS")

    rules, voided = Rules(deck=deck, players=players, redeal="five"), 0
    for number in range(1500):
        dealt = deck_of(rules, number)
        assert not is_void(dealt)
        assert (dealt != shuffled(deck, number)) == is_void(shuffled(deck, number))
        voided += dealt != shuffled(deck, number)
    assert voided
