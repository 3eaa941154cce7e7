"""A Python game or view as the bytes that the cartridge's variables should hold."""

from durak_nes.game.cards import CARDS, NONE, WHOLE_DECK, members
from durak_nes.game.engine import Game
from durak_nes.game.position import Position
from durak_nes.game.rules import OVER, PILE, THROW
from durak_nes.game.view import View

# Where a card is: a seat's number, or one of these. KNOWN is added where everyone knows it.
PLACES = {"talon": 6, "unseen": 6, "table": 7, "discard": 8, "absent": 9, "under_talon": 10}
KNOWN = 0x80

# Each variable's name in the assembly, and its bytes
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
        numbers |= {"last_adder": view.last, "attack_place": view.place}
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
            places[card] = seat | KNOWN * (game.known[seat] >> card & 1)
    durak = NONE if game.durak is None else game.durak
    ending = {"durak": bytes([durak]), "epaulettes": bytes([game.epaulettes])}
    return {**public_variables(view), "places": bytes(places), **ending}


def state_variables(game: Game) -> Variables:
    """All that the cartridge needs to go on with the game."""
    shown = bytes([*members(game.shown), NONE, NONE][:2])
    return {**game_variables(game), "shown": shown, "deck": bytes(game.deck).rjust(game.rules.deck, b"\0")}


def position_variables(position: Position) -> Variables:
    """The variables that the assembly routine `start_position` reads."""
    places = bytearray(PLACES["discard" if position.discard >> card & 1 else "absent"] for card in range(CARDS))
    for seat, hand in enumerate(position.hands):
        for card in members(hand):
            places[card] = seat | KNOWN * (card == position.trump or position.known >> card & 1)
    for place, cards in (("talon", position.talon), ("table", position.attacks + position.covers)):
        for card in cards:
            places[card] = PLACES[place]
    return {
        "rules": bytes(position.rules),
        "trump_card": bytes([position.trump]),
        "attack_place": bytes([position.place]),
        "places": bytes(places),
        "deck": bytes(position.talon).rjust(position.rules.deck, b"\0"),
        "attacks": bytes(position.attacks),
        "attack_count": bytes([len(position.attacks)]),
        "covers": bytes(position.covers),
        "cover_count": bytes([len(position.covers)]),
    }


def report_variables(game: Game) -> Variables:
    events, seats, cards = map(bytes, zip(*game.report, strict=True) if game.report else ((), (), ()))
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
