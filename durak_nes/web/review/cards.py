"""Cards, moves and the table, as HTML."""

from itertools import zip_longest
from xml.etree.ElementTree import Element

from durak_nes.game.beating import cheapest_first
from durak_nes.game.cards import CARD_BITS, DIAMONDS, HEARTS, PASS, RED_JOKER, Card, Move, Seat
from durak_nes.game.engine import Game
from durak_nes.game.notation import RANK_NAMES, move_name
from durak_nes.lab.narration import Company
from durak_nes.markup import element

# The selector after each sign keeps a phone from drawing it as an emoji.
_SUIT_SIGNS = [f"{sign}\ufe0e" for sign in "♣♦♥♠"]


def move_words(move: Move) -> Element:
    """A move within a sentence."""
    if move >= PASS:
        return element("b", move_name(move))
    kind, space, _ = move_name(move).rpartition(" ")
    card = move & CARD_BITS
    return element("b", kind + space, element("span", card_words(card), class_=_colour(card)))


def card_words(card: Card) -> str:
    return move_name(card).replace("-", " ") if card >= RED_JOKER else "".join(_face(card))


def table(game: Game, company: Company, marks: dict[Card, str]) -> Element:
    """`marks` has a class for some of the mover's cards. The seats that are coached come last, nearest the reader."""
    first = company.people[0] + 1 if company.people else 0
    seats = [_seat(game, company, (first + step) % game.rules.players, marks) for step in range(game.rules.players)]
    pairs = [
        element("span", _card(attack), *([] if cover is None else [_card(cover)]), class_="pair")
        for attack, cover in zip_longest(game.attacks, game.covers)
    ]
    counts = element("small", f"{game.talon} in the talon", element("br"), f"{game.discard.bit_count()} discarded")
    talon = element("span", _card(game.trump, "" if game.talon else "gone"), counts, class_="talon")
    return element("div", *seats[:-1], element("div", talon, *pairs, class_="middle"), seats[-1], class_="felt")


def _seat(game: Game, company: Company, seat: Seat, marks: dict[Card, str]) -> Element:
    roles = {} if game.over else {game.attacker: "attacks", game.defender: "defends"}
    role = "is the durak" if game.has_lost(seat) else "is out" if game.out >> seat & 1 else roles.get(seat, "")
    is_open = game.over or not company.people or seat in company.people
    cards = [
        _card(card, marks.get(card, "") + ("" if is_open or game.known[seat] >> card & 1 else " secret"))
        for card in cheapest_first(game.trumps)
        if game.hands[seat] >> card & 1
    ]
    name = element("span", element("b", company.name(seat)), f" {role}", class_="name")
    is_mover = seat == game.seat and not game.over
    return element("div", name, element("span", *cards, class_="hand"), class_="seat mover" if is_mover else "seat")


def _card(card: Card, looks: str = "") -> Element:
    rank, sign = _face(card)
    return element("span", rank, element("br"), sign, class_=f"card {_colour(card)} {looks}".strip())


def _face(card: Card) -> tuple[str, str]:
    return ("Jo", "★") if card >= RED_JOKER else (RANK_NAMES[card >> 2], _SUIT_SIGNS[card & 3])


def _colour(card: Card) -> str:
    return "red" if card == RED_JOKER or (card < RED_JOKER and card & 3 in (DIAMONDS, HEARTS)) else "black"
