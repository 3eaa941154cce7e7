"""Views and events as the bot protocol writes them."""

from typing import Any

from durak_nes.errors import DurakError, brief
from durak_nes.game.cards import CARD_BITS, PASS, WHOLE_DECK, members, set_of
from durak_nes.game.events import EVENTS, Event
from durak_nes.game.notation import move_name, names, parse_card, parse_move
from durak_nes.game.rules import DEFEND, IDLE_LIMIT, LEAD, MAX_ATTACKS, OVER, PHASES, Rules
from durak_nes.game.view import View


def view_to_json(view: View) -> dict[str, Any]:
    fields = {
        **view._asdict(),
        "rules": view.rules.to_json(),
        "phase": PHASES[view.phase],
        "legal": names(view.legal),
        "hand": names(members(view.hand)),
        "counts": list(view.counts),
        "known": [names(members(cards)) for cards in view.known],
        "out": members(view.out),
        "trump": move_name(view.trump),
        "discard": names(members(view.discard)),
        "attacks": names(view.attacks),
        "covers": names(view.covers),
        "shown": names(members(view.shown)),
        "passed": members(view.passed),
        "history": [[seat, move_name(move)] for seat, move in view.history],
    }
    if not view.rules.has_teams:
        del fields["place"]
    return fields


def event_to_json(event: Event) -> dict[str, Any]:
    card = None if event.card is None else move_name(event.card)
    return {"event": EVENTS[event.event], "seat": event.seat, "card": card}


def view_from_json(fields: dict[str, Any]) -> View:
    rules = Rules.from_json(fields.get("rules", {}))
    if missing := [key for key in View._fields if key not in fields and (key != "place" or rules.has_teams)]:
        raise DurakError(f"the view lacks {', '.join(missing)}. docs/formats.md lists its keys.")
    last_seat = rules.players - 1

    def number(key: str, most: int) -> int:
        return _number(key, fields[key], most)

    def cards(key: str, value: object) -> tuple[int, ...]:
        return tuple(map(parse_card, _list(key, value)))

    def seats(key: str) -> int:
        return set_of(_number(key, seat, last_seat) for seat in _list(key, fields[key]))

    if (phase := str(fields["phase"]).lower()) not in PHASES[:OVER]:
        raise DurakError(f"phase can't be {brief(fields['phase'])}. Use one of: {', '.join(PHASES[:OVER])}.")
    history = [_list("an entry of history", entry, 2) for entry in _list("history", fields["history"])]
    view = View(
        rules=rules,
        seat=number("seat", last_seat),
        phase=PHASES.index(phase),
        legal=tuple(sorted(set(map(parse_move, _list("legal", fields["legal"]))))),
        hand=set_of(cards("hand", fields["hand"])),
        counts=tuple(_number("counts", n, rules.deck) for n in _list("counts", fields["counts"], rules.players)),
        known=tuple(set_of(cards("known", held)) for held in _list("known", fields["known"], rules.players)),
        out=seats("out"),
        trump=parse_card(fields["trump"]),
        talon=number("talon", rules.deck),
        discard=set_of(cards("discard", fields["discard"])),
        attacks=cards("attacks", fields["attacks"]),
        covers=cards("covers", fields["covers"]),
        shown=set_of(cards("shown", fields["shown"])),
        attacker=number("attacker", last_seat),
        defender=number("defender", last_seat),
        limit=number("limit", MAX_ATTACKS),
        passed=seats("passed"),
        last=number("last", last_seat),
        idle=number("idle", IDLE_LIMIT),
        history=tuple((_number("history", seat, last_seat), parse_move(move)) for seat, move in history),
        place=number("place" if rules.has_teams else "attacker", last_seat),
    )
    _check(view)
    return view


def _number(key: str, value: object, most: int) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise DurakError(f"{key} can't be {brief(value)}. Use a whole number from 0 to {most}.")
    return value


def _list(key: str, value: object, length: int | None = None) -> list[object]:
    if not isinstance(value, list) or length not in (None, len(value)):
        raise DurakError(f"{key} must be a list{f' of {length}' if length else ''}, not {brief(value)}.")
    return value


def _check(view: View) -> None:
    """Refuses a view that no game could produce. It checks only what the computer players rely on."""
    others = [cards for seat, cards in enumerate(view.known) if seat != view.seat]
    placed = [card for cards in (view.hand, view.discard, *others) for card in members(cards)]
    placed += [*view.attacks, *view.covers]
    uncovered = len(view.attacks) - len(view.covers)
    table_size = len(view.attacks) + len(view.covers)
    faults = {
        "a card is in two places": len(placed) != len(set(placed)),
        "a card is not of this deck": set_of([*placed, view.trump]) & ~WHOLE_DECK[view.rules.deck],
        "counts don't fit the hand and the known cards": view.counts[view.seat] != view.hand.bit_count()
        or any(cards.bit_count() > count for cards, count in zip(view.known, view.counts, strict=True)),
        "the cards don't add up to the deck": sum(view.counts) + view.talon + view.discard.bit_count() + table_size
        != view.rules.deck,
        "legal is empty, or has a card that is not in the hand": not view.legal
        or any(move < PASS and not view.hand >> (move & CARD_BITS) & 1 for move in view.legal),
        "the table doesn't fit the phase": uncovered < (view.phase == DEFEND)
        or len(view.attacks) > view.limit
        or (view.phase == LEAD) == bool(view.attacks),
        "the roles don't fit the seats": (view.attacker - view.defender) % view.rules.sides == 0
        or (view.attacker - view.place) % view.rules.sides
        or view.out & set_of([view.seat, view.attacker, view.defender])
        or (view.phase == DEFEND) != (view.seat == view.defender),
    }
    for fault, found in faults.items():
        if found:
            raise DurakError(f"no game has this view: {fault}.")
