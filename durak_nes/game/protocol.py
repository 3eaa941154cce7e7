"""Views and events as the bot protocol writes them."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Final

from durak_nes.errors import DurakError, brief, whole_number
from durak_nes.game.cards import CARD_BITS, PASS, Move, Seat, members, set_of
from durak_nes.game.events import EVENTS, Event
from durak_nes.game.notation import EXACT_MOVES, MOVE_NAMES, move_name, names, parse_card, parse_cards, parse_move
from durak_nes.game.rules import DEFEND, IDLE_LIMIT, LEAD, MAX_ATTACKS, OVER, PHASES, THROW, Rules
from durak_nes.game.view import History, View

_KEYS: Final = frozenset(View._fields)


def view_to_json(view: View) -> dict[str, Any]:
    fields = {
        "rules": view.rules.to_json(),
        "seat": view.seat,
        "phase": PHASES[view.phase],
        "legal": names(view.legal),
        "hand": names(members(view.hand)),
        "counts": list(view.counts),
        "known": [names(members(cards)) for cards in view.known],
        "out": members(view.out),
        "trump": move_name(view.trump),
        "talon": view.talon,
        "discard": names(members(view.discard)),
        "attacks": names(view.attacks),
        "covers": names(view.covers),
        "shown": names(members(view.shown)),
        "attacker": view.attacker,
        "defender": view.defender,
        "limit": view.limit,
        "passed": members(view.passed),
        "last": view.last,
        "idle": view.idle,
        "history": [[seat, MOVE_NAMES[move]] for seat, move in view.history],
    }
    if view.rules.has_teams:
        fields["place"] = view.place
    return fields


def event_to_json(event: Event) -> dict[str, Any]:
    card = None if event.card is None else move_name(event.card)
    return {"event": EVENTS[event.event], "seat": event.seat, "card": card}


def view_from_json(fields: dict[str, Any]) -> View:
    """Reads the view of a seat that is to move."""
    view = any_view_from_json(fields)
    if not view.legal:
        raise DurakError("legal is empty, so this view is not of a seat that is to move.")
    return view


def any_view_from_json(fields: dict[str, Any]) -> View:
    if not isinstance(fields, dict):
        raise DurakError(f"a view is a dict, as docs/formats.md describes it, not {brief(fields)}.")
    rules = Rules.from_json(fields.get("rules", {}))
    if missing := _KEYS.difference(fields, () if rules.has_teams else ("place",)):
        raise DurakError(f"the view lacks {', '.join(sorted(missing))}. docs/formats.md lists its keys.")
    if (phase := str(fields["phase"]).lower()) not in PHASES:
        raise DurakError(f"phase can't be {brief(fields['phase'])}. Use one of: {', '.join(PHASES)}.")
    players, last_seat, place = rules.players, rules.players - 1, "place" if rules.has_teams else "attacker"
    view = View(
        rules=rules,
        seat=whole_number("seat", fields["seat"], last_seat),
        phase=PHASES.index(phase),
        legal=tuple(sorted(set(map(parse_move, _list("legal", fields["legal"]))))),
        hand=_card_set("hand", fields["hand"]),
        counts=tuple([whole_number("counts", n, rules.deck) for n in _list("counts", fields["counts"], players)]),
        known=tuple([_card_set("known", held) for held in _list("known", fields["known"], players)]),
        out=set_of([whole_number("out", seat, last_seat) for seat in _list("out", fields["out"])]),
        trump=parse_card(fields["trump"]),
        talon=whole_number("talon", fields["talon"], rules.deck),
        discard=_card_set("discard", fields["discard"]),
        attacks=parse_cards(_list("attacks", fields["attacks"])),
        covers=parse_cards(_list("covers", fields["covers"])),
        shown=_card_set("shown", fields["shown"]),
        attacker=whole_number("attacker", fields["attacker"], last_seat),
        defender=whole_number("defender", fields["defender"], last_seat),
        limit=whole_number("limit", fields["limit"], MAX_ATTACKS),
        passed=set_of([whole_number("passed", seat, last_seat) for seat in _list("passed", fields["passed"])]),
        last=whole_number("last", fields["last"], last_seat),
        idle=whole_number("idle", fields["idle"], IDLE_LIMIT),
        history=_history(_list("history", fields["history"]), players),
        place=whole_number(place, fields[place], last_seat),
    )
    if fault := _fault_in_cards(view) or _fault_in_bout(view):
        raise DurakError(f"no game has this view: {fault}.")
    return view


def _list(key: str, value: object, length: int | None = None) -> Sequence[Any]:
    if not isinstance(value, list | tuple) or length not in (None, len(value)):
        raise DurakError(f"{key} must be a list{f' of {length}' if length else ''}, not {brief(value)}.")
    return value


def _card_set(key: str, value: object) -> int:
    return 0 if value == [] else set_of(parse_cards(_list(key, value)))


def _history(entries: Sequence[Any], players: int) -> History:
    try:
        usual = _usual_entries(players)
        return tuple([usual[seat, move] for seat, move in entries])
    except (KeyError, TypeError, ValueError):
        pairs = [_list("an entry of history", entry, 2) for entry in entries]
        return tuple((whole_number("history", seat, players - 1), parse_move(move)) for seat, move in pairs)


@cache
def _usual_entries(players: int) -> dict[tuple[Seat, str], tuple[Seat, Move]]:
    """Every entry that a history can have, by its seat and its move's name. A history is most of a view."""
    return {(seat, name): (seat, move) for seat in range(players) for name, move in EXACT_MOVES.items()}


def _fault_in_cards(view: View) -> str | None:
    on_table = len(view.attacks) + len(view.covers)
    placed, named = view.hand | view.discard | view.table, view.hand.bit_count() + view.discard.bit_count() + on_table
    for seat, known in enumerate(view.known):
        if known.bit_count() > view.counts[seat]:
            return "counts don't fit the known cards"
        if view.out >> seat & 1 and (view.counts[seat] or view.talon):
            return "a seat is out, although it holds cards or the talon does"
        if seat != view.seat:
            placed, named = placed | known, named + known.bit_count()
    if placed.bit_count() != named or (view.talon and placed >> view.trump & 1):
        return "a card is in two places"
    if (placed | 1 << view.trump) & ~view.rules.whole_deck:
        return "a card is not of this deck"
    if view.counts[view.seat] != view.hand.bit_count() or view.known[view.seat] & ~view.hand:
        return "counts don't fit the hand and the known cards"
    if sum(view.counts) + view.talon + view.discard.bit_count() + on_table != view.rules.deck:
        return "the cards don't add up to the deck"
    for move in view.legal:
        if move < PASS and not view.hand >> (move & CARD_BITS) & 1:
            return "legal has a card that is not in the hand"
    return None


def _fault_in_bout(view: View) -> str | None:
    if view.phase == OVER:
        return "the game is over, and yet there are moves or a table" if view.legal or view.attacks else None
    uncovered, sides = len(view.attacks) - len(view.covers), view.rules.sides
    if (
        uncovered < (view.phase == DEFEND)
        or (uncovered and view.phase == THROW)
        or len(view.attacks) > view.limit
        or (view.phase == LEAD) == bool(view.attacks)
    ):
        return "the table doesn't fit the phase"
    if (
        (view.attacker - view.defender) % sides == 0
        or (view.attacker - view.place) % sides
        or (view.phase == LEAD and not (view.counts[view.attacker] and view.limit))
        or view.out & (1 << view.attacker | 1 << view.defender)
        or (view.legal and (view.out >> view.seat & 1 or (view.phase == DEFEND) != (view.seat == view.defender)))
    ):
        return "the roles don't fit the seats"
    return None
