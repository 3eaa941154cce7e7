"""The cartridge's review, told on the desktop in the cartridge's own words."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from durak_nes.ai.network import Network
from durak_nes.coach.review import Mark, review
from durak_nes.files import DATA
from durak_nes.game.cards import CARD_BITS, CARDS, Seat
from durak_nes.game.notation import move_name
from durak_nes.game.records import Record
from durak_nes.sections import read_sections

_VERDICTS = {
    "doubt": "{better} was better, by about {points} points.",
    "draw": "a draw was thrown away: {better} was sure of it.",
    "win": "a win was thrown away: {better} was sure of it.",
}


class Mistake(NamedTuple):
    mark: Mark
    why: str

    def __str__(self) -> str:
        verdict = self.mark.verdict
        return f"{_VERDICTS[verdict.ground].format(better=move_name(verdict.better), points=verdict.points)} {self.why}"

    def to_json(self) -> dict[str, Any]:
        return {
            "move_number": self.mark.move_number,
            "better": move_name(self.mark.verdict.better),
            "points": self.mark.verdict.points,
            "reason": self.why,
            "cause": self.mark.reason.name,
        }


def mistakes_of(record: Record, seats: Iterable[Seat], names: Sequence[str], network: Network) -> list[Mistake]:
    """The marks of these seats' reviews, without the fine moves, in the order of play."""
    mistakes = []
    for mark in sorted(mark for seat in seats for mark in review(record, seat, network).mistakes):
        name, card = mark.reason
        cards = {"card": move_name(card) if card < CARDS else "", "spent": move_name(mark.played & CARD_BITS)}
        why = _sentences()[name].format(name=names[mark.defender], **cards)
        mistakes.append(Mistake(mark, why[0].upper() + why[1:]))
    return mistakes


@cache
def _sentences() -> dict[str, str]:
    return {entry.key: entry.text for section, entry in read_sections(DATA / "text/en.txt") if section == "why"}
