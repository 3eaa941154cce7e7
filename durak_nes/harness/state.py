"""A Python game or view as the bytes that the cartridge's variables should hold."""

from durak_nes.game.cards import CARDS, WHOLE_DECK, members
from durak_nes.game.engine import Game
from durak_nes.game.rules import OVER, PILE, THROW
from durak_nes.game.saves import NONE
from durak_nes.game.view import View
from durak_nes.generate.game_tables import KNOWN, PLACES

# Bytes by the name of their variable
Variables = dict[str, bytes]


def public_variables(view: View) -> Variables:
    numbers = {
        "players": view.rules.players,
        "trump_card": view.trump,
        "talon": view.talon,
        "discarded": view.discard.bit_count(),
        "idle": view.idle,
        "phase": view.phase,
        "attack_count": len(view.attacks),
        "cover_count": len(view.covers),
        "legal_count": len(view.legal),
    }
    if view.phase != OVER:
        numbers |= {"seat": view.seat, "attacker": view.attacker, "defender": view.defender, "limit": view.limit}
        numbers["last_adder"] = view.last
    if view.phase in (THROW, PILE):
        numbers["passed"] = view.passed
    return {
        "rules": bytes(view.rules),
        **{name: bytes([number]) for name, number in numbers.items()},
        "counts": bytes(view.counts),
        "out": bytes(view.out >> seat & 1 for seat in range(view.rules.players)),
        "attacks": bytes(view.attacks),
        "covers": bytes(view.covers),
        "legal": bytes(view.legal),
    }


def game_variables(game: Game) -> Variables:
    view = game.view()
    places = _open_places(view)
    for seat, hand in enumerate(game.hands):
        for card in members(hand):
            places[card] = seat | KNOWN * (game.known >> card & 1)
    durak = NONE if game.durak is None else game.durak
    return {**public_variables(view), "places": bytes(places), "durak": bytes([durak])}


def report_variables(game: Game) -> Variables:
    events, seats, cards = map(bytes, zip(*game.report, strict=True))
    return {
        "report_length": bytes([len(events)]),
        "report_events": events,
        "report_seats": seats,
        "report_cards": cards,
    }


def seen_places(view: View) -> bytes:
    places = _open_places(view)
    for seat, cards in enumerate(view.known):
        for card in members(view.hand if seat == view.seat else cards):
            places[card] = seat
    if view.talon:
        places[view.trump] = PLACES["under_talon"]
    return bytes(places)


def _open_places(view: View) -> bytearray:
    places = bytearray([PLACES["absent"]] * CARDS)
    for place, cards in (("unseen", WHOLE_DECK[view.rules.deck]), ("discard", view.discard), ("table", view.table)):
        for card in members(cards):
            places[card] = PLACES[place]
    return places
