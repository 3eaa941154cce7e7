"""One seat's view, told in a few lines."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from durak_nes.game.cards import CardSet, members
from durak_nes.game.notation import move_name, names
from durak_nes.game.rules import DEFEND, LEAD, MORE, OVER, PILE, THROW
from durak_nes.game.view import View

_TASKS = {
    LEAD: "{mover} is to lead against {defender}.",
    MORE: "{mover} may lead more cards against {defender}.",
    DEFEND: "{mover} is to defend against {attacker}.",
    THROW: "{mover} may throw in against {defender}.",
    PILE: "{mover} may throw in against {defender}, who is taking.",
    OVER: "The game is over.",
}


def table_in_words(view: View, players: Sequence[str]) -> Iterator[str]:
    """The view must be the mover's. `players` has each seat's name."""
    task = _TASKS[view.phase].format(
        mover=players[view.seat], attacker=players[view.attacker], defender=players[view.defender]
    )
    yield f"{task[0].upper()}{task[1:]} The trump card is {move_name(view.trump)}, and the talon has {view.talon}."
    yield f"  Hand:   {cards_in_words(view.hand)}"
    if view.attacks:
        pairs = zip_longest(names(view.attacks), names(view.covers))
        yield "  Table:  " + ", ".join(f"{attack} beaten by {cover}" if cover else attack for attack, cover in pairs)
    others = [
        f"{name} holds {view.counts[seat]}" + (f" ({cards_in_words(known)})" if known else "")
        for seat, (name, known) in enumerate(zip(players, view.known, strict=True))
        if seat != view.seat and not view.out >> seat & 1
    ]
    yield f"  Others: {', '.join(others)}"


def cards_in_words(cards: CardSet) -> str:
    return " ".join(names(members(cards))) or "none"
