"""Cards and moves as text."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, TypeGuard

from durak_nes.errors import NotationError, brief
from durak_nes.game.cards import PASS, SHOW, TAKE, TRANSFER, Card, Move

RANK_NAMES: Final = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
CARD_NAMES: Final = (*(rank + suit for rank in RANK_NAMES for suit in "CDHS"), "red-joker", "black-joker")
_CARDS: Final = {name.lower(): card for card, name in enumerate(CARD_NAMES)}
_CARDS.update({"t" + suit: _CARDS["10" + suit] for suit in "cdhs"})
# Every move there is, in rising order of the codes
MOVE_NAMES: Final = {
    kind | card: word + name
    for kind, word in ((0, ""), (TRANSFER, "transfer "), (SHOW, "show "))
    for card, name in enumerate(CARD_NAMES)
} | {PASS: "pass", TAKE: "take"}
# A view has about a hundred names, nearly always spelt as we write them.
_EXACT_CARDS: Final = {name: card for card, name in enumerate(CARD_NAMES)}
EXACT_MOVES: Final = {name: move for move, name in MOVE_NAMES.items()}
# Phones put an emoji selector after a suit sign.
_SIGNS: Final = str.maketrans("♣♦♥♠", "cdhs", "\ufe0e\ufe0f")


def parse_card(text: object) -> Card:
    if isinstance(text, str) and text in _EXACT_CARDS:
        return _EXACT_CARDS[text]
    card = _CARDS.get(text.strip().lower().translate(_SIGNS)) if isinstance(text, str) else None
    if card is None:
        raise NotationError(f"{brief(text)} is not a card. Write cards like 10H, QS or red-joker.")
    return card


def parse_cards(texts: Sequence[Any]) -> tuple[Card, ...]:
    try:
        return tuple([_EXACT_CARDS[text] for text in texts])
    except (KeyError, TypeError):
        return tuple(map(parse_card, texts))


def parse_move(text: object) -> Move:
    if isinstance(text, str) and text in EXACT_MOVES:
        return EXACT_MOVES[text]
    try:
        match text.lower().split() if isinstance(text, str) else None:
            case ["pass"]:
                return PASS
            case ["take"]:
                return TAKE
            case ["transfer", card]:
                return TRANSFER | parse_card(card)
            case ["show", card]:
                return SHOW | parse_card(card)
            case _:
                return parse_card(text)
    except NotationError:
        raise NotationError(
            f"{brief(text)} is not a move. Write a card (10H), transfer 7C, show 7H, pass or take."
        ) from None


def is_move(code: object) -> TypeGuard[int]:
    return isinstance(code, int) and code in MOVE_NAMES


def move_name(move: Move) -> str:
    return MOVE_NAMES[move]


def names(moves: Iterable[Move]) -> list[str]:
    return [MOVE_NAMES[move] for move in moves]
