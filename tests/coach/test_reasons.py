"""Each reason's sentence, checked by playing the two moves on the engine."""

from collections import Counter
from functools import cache
from itertools import islice

import pytest

from durak_nes.ai.network import Network
from durak_nes.ai.search import is_searched
from durak_nes.ai.thrift import thrifty_move
from durak_nes.coach.hints import hint_for
from durak_nes.coach.playouts import guessed_game
from durak_nes.coach.reasons import GENERAL_REASONS, TESTS, Reason, reason_for
from durak_nes.game.cards import CARD_BITS, JOKERS, PASS, RED_JOKER, SHOW, TAKE, TRANSFER, members, set_of
from durak_nes.game.engine import Game
from durak_nes.game.notation import move_name, parse_move
from durak_nes.game.position import Position
from durak_nes.game.rules import DEFEND, PILE, Rules
from tests.cartridge.player_checks import varied_views
from tests.samples import cards, position

NETWORK = Network.load()


class Outcome:
    """What follows from a move, in many guesses at the hidden cards."""

    def __init__(self, view, move):
        self.view, self.move, self.games = view, move, [guessed_game(view, number) for number in range(40)]
        self.card = move & CARD_BITS if move < SHOW else None
        self.kept = [card for card in members(view.hand) if card != self.card]
        self.strong = self.card is not None and bool((view.trumps | JOKERS) >> self.card & 1)
        self.covers, self.adds = (move < TRANSFER and (view.phase == DEFEND) == wanted for wanted in (True, False))
        self.attacks = self.adds and view.phase != PILE

    def beats(self, cards, attack):
        return [card for card in cards if self.view.beaters_of(attack) >> card & 1]

    def answers(self):
        """For each guess, the defender's cards that beat the move's."""
        return [self.beats(members(game.hands[game.defender]), self.card) for game in self.games]

    def throws(self):
        """For each guess, the cards that may be thrown in once the cover has been made."""
        ranks = {card >> 2 for card in members(self.view.table | 1 << self.card)} | {RED_JOKER >> 2}
        return [
            {
                card
                for seat in members(game.throwers * (game.attack_count < game.limit))
                for card in members(game.hands[seat])
                if card >> 2 in ranks
            }
            for game in self.games
        ]

    def let_in(self):
        old = {card >> 2 for card in members(self.view.table)} | {RED_JOKER >> 2}
        return [{card for card in cards if card >> 2 not in old} for cards in self.throws()] if self.covers else [set()]

    def partners(self):
        alone = JOKERS | self.view.trumps * (self.view.talon > 4)
        if self.card is None or alone >> self.card & 1 or self.view.rules.throwers == "nobody":
            return []
        return [card for card in self.kept if card >> 2 == self.card >> 2 and not alone >> card & 1]

    def followers(self):
        return self.partners() if self.attacks and len(self.view.attacks) + 1 < self.view.limit else []

    def draws_trump(self):
        """If everyone then only passes, and the defender takes."""
        game = self.games[0].copy()
        game.play(self.move)
        while game.attacks:
            game.play(game.legal[-1])
        return self.view.seat == self.view.attacker and bool(game.hands[self.view.seat] >> self.view.trump & 1)


def in_suit(cards, card):
    return [
        other
        for other in cards
        if (other & 3, other >= RED_JOKER) == (card & 3, False) or min(other, card) >= RED_JOKER
    ]


def cost(outcome):
    return (-1, 0) if outcome.card is None else (outcome.strong, outcome.card >> 2)


def any_sure(guesses, test=lambda card: True):
    return any(map(test, set.intersection(*map(set, guesses))))


# For each reason, what its sentence says of a move. It must hold for the advice, and fail for the other move.
CLAIMS = {
    "hopeless": lambda it, card, _: not (it.covers and not it.beats(it.kept, card)),
    "unanswerable": lambda it, card, _: not (it.covers and any_sure(it.throws(), lambda c: not it.beats(it.kept, c))),
    "unbeatable": lambda it, card, _: it.attacks and not any(it.answers()),
    "draws_trump": lambda it, card, _: card == it.view.trump and it.view.talon > 0 and it.draws_trump(),
    "takes_trump": lambda it, card, _: it.move == TAKE and (it.view.table & it.view.trumps) >> card & 1,
    "takes_high": lambda it, card, _: it.move == TAKE and card in it.view.attacks and card >= parse_move("QC"),
    "takes_pair": lambda it, card, _: (
        it.move == TAKE
        and card in it.view.attacks
        and sum(other >> 2 == card >> 2 for other in members(it.view.hand | it.view.table)) > 1
    ),
    "takes_one": lambda it, card, _: it.move == TAKE and it.view.table.bit_count() == 1,
    "last_trump": lambda it, card, _: [other for other in it.kept if (it.view.trumps | JOKERS) >> other & 1] == [card],
    "late_trump": lambda it, card, _: not it.view.talon and not it.strong and it.view.trumps >> card & 1,
    "saves_joker": lambda it, card, _: card >= RED_JOKER and card in it.kept,
    "saves_trump": lambda it, card, _: it.view.trumps >> card & 1 and card in it.kept,
    "known_throw": lambda it, card, _: not any_sure(it.let_in()),
    "no_higher": lambda it, card, _: (
        it.attacks and not it.strong and not any(in_suit(c, it.card) for c in it.answers())
    ),
    "pair": lambda it, card, _: card in it.followers(),
    "known_cover": lambda it, card, _: not (it.attacks and any_sure([in_suit(c, it.card) for c in it.answers()])),
    "keeps_shown": lambda it, card, _: it.move == SHOW | card,
    "moves_on": lambda it, card, _: TRANSFER <= it.move < PASS,
    "keeps_turn": lambda it, card, _: it.view.phase == DEFEND and it.move != TAKE,
    "sheds": lambda it, card, _: it.card == card and it.view.talon > 0,
    "nearer_out": lambda it, card, _: it.card == card and it.view.talon == 0,
    "keeps_high": lambda it, card, _: card in it.kept and move_name(card)[0] in "QKA",
    "lets_in": lambda it, card, _: not any(it.let_in()),
    "splits_pair": lambda it, card, _: not it.partners(),
    "larger_set": lambda it, card, other: len(it.followers()) > len(other.followers()),
    "lower": lambda it, card, other: it.card == card and cost(it) < cost(other),
    "lets_in_more": lambda it, card, other: len(set().union(*it.let_in())) < len(set().union(*other.let_in())),
    "fewer_beaters": lambda it, card, other: len(set().union(*it.answers())) < len(set().union(*other.answers())),
    "last_of_suit": lambda it, card, _: (
        in_suit(it.kept + [it.card] * (it.card is not None), card) == [card] and card in it.kept
    ),
}


@cache
def cases():
    found = {test.measure.__name__: [] for test in TESTS}
    hands = [set_of(cards(hand)) for hand in ("10C", "8C 9S")]
    hopeless = Game.at(Position(Rules(players=2), hands, parse_move("6H"), attacks=tuple(cards("7C 7D")))).view()
    for view in [hopeless, *varied_views()[:2500]]:
        for advised in view.legal[-4:]:
            for other in view.legal[:3]:
                if reason := reason_for(view, advised, other, False):
                    found[reason.name].append((view, advised, other, reason))
    return found


@pytest.mark.long(after=1)
@pytest.mark.parametrize("name", [test.measure.__name__ for test in TESTS])
def test_a_reason_is_true_of_the_advice_and_false_of_the_other_move(name):
    assert cases()[name]
    # In a deck of 54, a few guesses can't show every card that a seat may hold.
    small = (
        case
        for case in cases()[name]
        if case[0].unseen.bit_count() < 16 or name in ("hopeless", "saves_joker", "takes_one")
    )
    checked = 0
    for view, advised, other, reason in islice(small, 25):
        better, worse = Outcome(view, advised), Outcome(view, other)
        told = move_name(advised), move_name(other), view
        assert CLAIMS[name](better, reason.card, worse), told
        assert not CLAIMS[name](worse, reason.card, better), told
        if name in ("unanswerable", "known_throw", "known_cover"):
            assert all(reason.card in held for held in (worse.answers() if worse.attacks else worse.throws()))
        checked += 1
    assert checked


def test_a_pair_is_never_praised_where_nobody_may_throw_in_nor_with_a_trump():
    assert reason_for(position("9C 9D 8S"), parse_move("9C"), parse_move("8S"), False) == Reason(
        "pair", parse_move("9D")
    )
    for view in (position("9C 9D 8S", throwers="nobody"), position("9C 9H 8S")):
        assert view.trumps >> parse_move("9H") & 1
        assert (reason_for(view, parse_move("9C"), parse_move("8S"), False) or Reason("")).name != "pair"


def test_a_hint_leaves_the_obvious_move_only_for_a_reason_and_seldom_gives_a_general_one():
    tally = Counter()
    for view in (view for view in varied_views()[:500] if not is_searched(view) and view.idle < 12):
        hint = hint_for(view, NETWORK)
        if hint.move != thrifty_move(view):
            assert (hint.other, hint.reason) == (thrifty_move(view), reason_for(view, hint.move, hint.other, False))
        tally.update(all=1, obvious=hint.move == thrifty_move(view), general=hint.reason.name in GENERAL_REASONS)
    assert tally["all"] > tally["obvious"] > tally["all"] / 2
    assert tally["general"] < 0.15 * tally["all"]
