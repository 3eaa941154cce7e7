"""A position as a person types it: one hand, the table, and what is known of the rest."""

from collections.abc import Sequence
from typing import NamedTuple

from durak_nes.errors import DurakError
from durak_nes.game.beating import cheapest_first, trumps_under
from durak_nes.game.cards import Card, set_of
from durak_nes.game.engine import Game
from durak_nes.game.notation import move_name, parse_card, parse_cards
from durak_nes.game.position import Position
from durak_nes.game.rules import HAND_SIZE, PILE, Rules
from durak_nes.game.view import View


class Typed(NamedTuple):
    """Cards are names with spaces or commas between. The hand is seat 0's, and it is that seat's move."""

    hand: str
    trump: str
    attacks: str
    covers: str
    is_taking: bool
    # For each other seat, clockwise: the cards that it is known to hold, a number for the rest, or both
    rivals: Sequence[str]
    talon: int | None
    discard: str


def view_of_typed(typed: Typed, rules: Rules) -> View:
    """Cards that the words don't place are discarded if the talon has no room for them, the cheapest first."""
    hand, attacks, covers, discard = map(_cards, (typed.hand, typed.attacks, typed.covers, typed.discard))
    trump, is_defending = parse_card(typed.trump), len(attacks) > len(covers) and not typed.is_taking
    rivals = _rivals(typed, rules, is_defending, len(attacks), len(covers))
    named = [*hand, *attacks, *covers, *discard, *[card for known, _ in rivals for card in known]]
    if len(set(named)) < len(named):
        raise DurakError(f"{move_name(max(named, key=named.count))} is in two places.")
    unnamed = rules.whole_deck & ~set_of([*named, trump])
    left = [card for card in cheapest_first(trumps_under(trump)) if unnamed >> card & 1]
    hidden = sum(count for _, count in rivals)
    most = 0 if trump in named else len(left) - hidden + 1
    talon = max(most, 0) if typed.talon is None else typed.talon
    if hidden > len(left):
        raise DurakError(f"the other hands can hold only {len(left)} cards beside those that are named.")
    if talon > most:
        cause = "the trump card has been drawn" if trump in named else "the other cards are placed"
        raise DurakError(f"the talon can have at most {most} cards, since {cause}.")
    hands = [set_of(hand), *[set_of([*known, *[left.pop() for _ in range(count)]]) for known, count in rivals]]
    drawn = (*[left.pop() for _ in range(talon - 1)], trump) if talon else ()
    attacker = rules.players - 1 if is_defending else 0
    known = set_of(card for cards, _ in rivals for card in cards)
    phase = PILE if typed.is_taking else None
    game = Game.at(Position(rules, tuple(hands), trump, drawn, attacker, attacks, covers, known, phase=phase))
    if game.seat or game.over or game.attacks != list(attacks):
        raise DurakError("the hand has no move here: nothing more can be thrown in.")
    return game.view()


def _rivals(
    typed: Typed, rules: Rules, is_defending: bool, attacks: int, covers: int
) -> list[tuple[tuple[Card, ...], int]]:
    """Each rival's known cards, and the number of its others. By default, each began the bout with a full hand."""
    if not typed.rivals:
        counts = [HAND_SIZE] * (rules.players - 1)
        counts[-1 if is_defending else 0] -= min(attacks if is_defending else covers, HAND_SIZE)
        return [((), count) for count in counts]
    if len(typed.rivals) != rules.players - 1:
        raise DurakError(f"give --rival once for each of the {rules.players - 1} other seats, or not at all.")
    words = [rival.replace(",", " ").split() for rival in typed.rivals]
    return [
        (parse_cards([word for word in one if not _is_count(word)]), sum(map(int, filter(_is_count, one))))
        for one in words
    ]


def _is_count(word: str) -> bool:
    return word.isdecimal() and len(word) <= 2


def _cards(text: str) -> tuple[Card, ...]:
    return parse_cards(text.replace(",", " ").split())
