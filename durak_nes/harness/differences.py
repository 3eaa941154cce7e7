"""Where the twins part, in cards and words."""

from collections.abc import Callable, Sequence

from durak_nes.game.cards import CARDS, NONE, members
from durak_nes.game.engine import Game
from durak_nes.game.events import EVENTS
from durak_nes.game.notation import is_move, move_name, names
from durak_nes.game.rules import PHASES
from durak_nes.game.variables import KNOWN, PLACES


def table_in_words(game: Game) -> str:
    covers = [f" beaten by {name}" for name in names(game.covers)] + [""] * len(game.attacks)
    bout = ", ".join(attack + cover for attack, cover in zip(names(game.attacks), covers, strict=False))
    lines = [
        "Rules: " + ", ".join(f"{name} {value}" for name, value in game.rules.to_json().items()),
        f"The trump card is {move_name(game.trump)}, and the talon has {game.talon}. On the table: {bout or 'nothing'}",
    ]
    if not game.over:
        hand = " ".join(names(members(game.hands[game.seat])))
        lines.append(f"Seat {game.seat} is to move, in phase {PHASES[game.phase]}, and holds {hand}")
    return "\n".join(lines)


def moves_difference(on_6502: Sequence[int], in_python: Sequence[int]) -> str:
    sides = (("the 6502", set(on_6502) - set(in_python)), ("Python", set(in_python) - set(on_6502)))
    return " ".join(f"Only {side} allows {', '.join(map(_move, sorted(only)))}." for side, only in sides if only)


def variable_difference(name: str, on_6502: Sequence[int], in_python: Sequence[int]) -> str:
    if name in ("places", "seen"):
        card = next(card for card in range(CARDS) if on_6502[card] != in_python[card])
        return f"{move_name(card)} is {_place(on_6502[card])} on the 6502 and {_place(in_python[card])} in Python."
    said = [" ".join(map(_WORDS.get(name, str), values)) or "empty" for values in (on_6502, in_python)]
    return f"{name} is {said[0]} on the 6502 and {said[1]} in Python."


def _move(code: int) -> str:
    return move_name(code) if is_move(code) else "none" if code == NONE else f"${code:02X}"


def _place(code: int) -> str:
    where = {place: name.replace("_", " ") for name, place in reversed(PLACES.items())}.get(code & ~KNOWN)
    return (f"placed as '{where}'" if where else f"with seat {code & ~KNOWN}") + (", known" if code & KNOWN else "")


def _one_of(words: Sequence[str]) -> Callable[[int], str]:
    return lambda code: words[code] if code < len(words) else f"${code:02X}"


_WORDS: dict[str, Callable[[int], str]] = {
    **dict.fromkeys(
        ("trump_card", "attacks", "covers", "shown", "deck", "legal", "report_cards", "event_cards"), _move
    ),
    "phase": _one_of(PHASES),
    "report_events": _one_of(EVENTS),
}
