"""Describes a difference between the Python engine and the 6502, in cards and words."""

from collections.abc import Callable, Sequence

from durak_nes.ai.scoring import MIND, terms_of
from durak_nes.ai.weights import PROFILES, WEIGHTS, Profile
from durak_nes.game.cards import CARDS, NONE, Move, members
from durak_nes.game.chance import Stream
from durak_nes.game.events import EVENTS
from durak_nes.game.notation import is_move, move_name, names
from durak_nes.game.rules import OVER, PHASES
from durak_nes.game.variables import KNOWN, PLACES
from durak_nes.game.view import View
from durak_nes.harness.machine import Machine
from durak_nes.harness.twin import CartridgePlayer
from durak_nes.rom.image import Rom


def table_in_words(view: View) -> str:
    covers = [f" beaten by {name}" for name in names(view.covers)] + [""] * len(view.attacks)
    bout = ", ".join(attack + cover for attack, cover in zip(names(view.attacks), covers, strict=False))
    lines = [
        "Rules: " + ", ".join(f"{name} {value}" for name, value in view.rules.to_json().items()),
        f"The trump card is {move_name(view.trump)}, and the talon has {view.talon}. On the table: {bout or 'nothing'}",
    ]
    if view.phase != OVER:
        hand = " ".join(names(members(view.hand)))
        lines.append(f"Seat {view.seat} is to move, in phase {PHASES[view.phase]}, and holds {hand}")
    return "\n".join(lines)


def score_on_6502(machine: Machine, move: Move) -> int:
    """The 6502's score for one move. Easy, Normal or a character must have just chosen a move on this machine."""
    machine.write("score", b"\0\x80")
    machine.call("score_move", move)
    return int.from_bytes(machine.read("score", 2), "little") - 0x8000


def weight_differences(rom: Rom, view: View, who: str) -> list[str]:
    """The weights that the twins count differently here. Each is found by raising it by one in a copy of the ROM."""
    profile, found = rom.weights().profile(who), []

    def scores(weights: Profile) -> list[int]:
        machine = Machine(rom.patched("weights", bytes(weights.values()) * len(PROFILES)))
        CartridgePlayer(machine, who).choose(view, Stream(0))
        return [score_on_6502(machine, move) for move in view.legal]

    # These two weights decide which terms a score has, so they keep their values while the others are set to 0.
    minds = {name: profile[name] for name in MIND}
    zeros = dict.fromkeys(WEIGHTS, 0) | minds
    before = scores(zeros)
    for name in (name for name in WEIGHTS if name not in minds):
        for move, low, high in zip(view.legal, before, scores(zeros | {name: 1}), strict=True):
            if high - low != (times := terms_of(profile, view, move).get(name, 0)):
                found.append(
                    f"For the move {move_name(move)}, the weight {name} counts {high - low} times on the 6502 "
                    f"and {times} times in Python."
                )
    return found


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
