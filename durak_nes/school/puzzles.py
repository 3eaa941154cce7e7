"""Puzzles: two-seat endings with open cards, in which seat 0 is to play and get out. A file has one a line."""

from collections.abc import Iterable
from pathlib import Path
from typing import Final, NamedTuple

from durak_nes.errors import DurakError, brief
from durak_nes.files import numbered_lines
from durak_nes.game.cards import TAKE, Card, CardSet, members, set_of
from durak_nes.game.engine import Game
from durak_nes.game.notation import names, parse_card
from durak_nes.game.position import Position
from durak_nes.game.rules import DEFEND, LEAD, Rules
from durak_nes.game.sets import count, of_their_ranks, rank_of
from durak_nes.game.view import View
from durak_nes.school.solver import Solver

PUZZLES_NAME: Final = "puzzles.txt"
PUZZLE_RULES: Final = Rules(players=2)
GRADES: Final = ("two", "three", "tricky", "hard", "fiendish")
# The save has one bit for each puzzle, and room for this many.
MOST_PUZZLES: Final = 144
# With at most this many cards, and no transfers or jokers, the cartridge can search every line to its end.
MOST_PUZZLE_CARDS: Final = 12
# What a puzzle's answer does. The menu groups the puzzles by this.
THEMES: Final = ("unbeatable", "bait", "pairs", "shut", "cover", "take")
# A run's puzzles get harder. Each is picked at random from the next this many.
RUN_CHOICES, RUN_LIVES = 3, 3
# The save keeps this many endings that the player threw away. Each starts with its trump card, plus 64 if several
# cards may be led, plus 128; or with 0 if the place is free. Each of its cards follows, plus 64 times where it lies: in
# the player's hand, in the rival's, among the attacks or among the covers. The rest is NONE.
OWN_ENDINGS, OWN_ENDING_BYTES = 3, 1 + MOST_PUZZLE_CARDS
HEADING: Final = "# grade | trump card | your hand | the rival's | the table, each card before its cover\n"


class Puzzle(NamedTuple):
    grade: str
    position: Position

    @property
    def view(self) -> View:
        return Game.at(self.position).view()

    def answer(self) -> int:
        wins = Solver(self.view).winning_moves()
        if len(wins) != 1:
            raise DurakError(f"a puzzle needs one winning move, and this has {' and '.join(names(wins)) or 'none'}.")
        return wins[0]

    def theme(self) -> str:
        view, answer, theirs = self.view, self.answer(), self.position.hands[1]
        if answer == TAKE:
            return "take"
        if view.phase == DEFEND:
            throws = {cover: rank_of(cover) & theirs & ~of_their_ranks(view.table) for cover in view.legal[:-1]}
            return "shut" if not throws[answer] and any(throws.values()) else "cover"
        if view.phase != LEAD or count(view.hand & rank_of(answer)) > 1:
            return "pairs"
        return "bait" if view.beaters_of(answer) & theirs else "unbeatable"

    def to_line(self) -> str:
        position = self.position
        table = [card for at, attack in enumerate(position.attacks) for card in (attack, *position.covers[at : at + 1])]
        parts = [position.trump], *map(members, position.hands), table
        return " | ".join([self.grade, *[" ".join(names(cards)) for cards in parts]]).rstrip()


def open_ending(
    trump: Card, hands: tuple[CardSet, CardSet], attacks: Iterable[Card], covers: Iterable[Card]
) -> Position:
    """The first hand is to move. It defends if there is an open card, and otherwise it attacks."""
    attacks, covers = tuple(attacks), tuple(covers)
    return Position(PUZZLE_RULES, hands, trump, (), int(len(attacks) > len(covers)), attacks, covers, sum(hands))


def read_puzzles(path: Path, proves: bool = False) -> list[Puzzle]:
    puzzles = []
    for place, line in numbered_lines(path):
        try:
            puzzles.append(_parsed(line))
            if proves:
                puzzles[-1].answer()
        except DurakError as error:
            raise DurakError(str(error), place) from None
    if not 0 < len(puzzles) <= MOST_PUZZLES:
        raise DurakError(f"has {len(puzzles)} puzzles. It needs from 1 to {MOST_PUZZLES}.", path)
    return puzzles


def _parsed(line: str) -> Puzzle:
    grade, *parts = (part.strip() for part in line.split("|"))
    if len(parts) not in (3, 4) or grade.lower() not in GRADES:
        raise DurakError(f"expected {HEADING[2:-1]}, not {brief(line)}. The grades are {', '.join(GRADES)}.")
    ours, theirs, table = ([*map(parse_card, part.split())] for part in [*parts, ""][1:4])
    if len({*ours, *theirs, *table}) < len([*ours, *theirs, *table]):
        raise DurakError("a card is named twice.")
    position = open_ending(parse_card(parts[0]), (set_of(ours), set_of(theirs)), table[::2], table[1::2])
    if len(position.cards) > MOST_PUZZLE_CARDS:
        raise DurakError(f"has {len(position.cards)} cards. The limit is {MOST_PUZZLE_CARDS}.")
    if (game := Game.at(position)).seat or len(game.legal) < 2:
        raise DurakError("you must have a choice of moves.")
    return Puzzle(grade.lower(), position)
