"""Lessons and puzzles, as their dealers read them.

A position is the trump card, the attacker, and the index of each rule in _RULES. Then come lists of cards, each after
its length: each hand, the talon from its bottom, the attacks and the covers.

A lesson's step is its text's number (2 bytes, 0 for none), its move or NONE, its arrow's x and y, and how many reasons
follow. A reason is a wrong move and the number of the text that explains it. The last reason covers any other move.
"""

from functools import lru_cache
from itertools import accumulate

from durak_nes.game.cards import NONE, members
from durak_nes.game.position import Position
from durak_nes.generate.ca65 import Source
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.screen_tables import TEXT_NUMBERS
from durak_nes.school import puzzles as school
from durak_nes.school.lessons import LESSONS, RULES_COURSE, SIGHTS, Lesson
from durak_nes.school.puzzles import GRADES, PUZZLE_RULES, PUZZLES_NAME, THEMES, read_puzzles

_STEP = ("words", "words_hi", "move", "x", "y", "reasons", "bytes")
_RULES = ("deck", "players", "transfer", "lead")
_LAST_STEP = bytes([0, 0, NONE, 0, 0, 0])


# Solving is slow, and `play --watch` builds again and again.
_theme_of = lru_cache(2 * school.MOST_PUZZLES)(school.Puzzle.theme)


def school_constants() -> dict[str, int]:
    steps = {f"STEP_{name.upper()}": at for at, name in enumerate(_STEP)}
    shared = "MOST_PUZZLES", "MOST_PUZZLE_CARDS", "RUN_CHOICES", "RUN_LIVES", "OWN_ENDINGS", "OWN_ENDING_BYTES"
    counts = {"LESSONS": len(LESSONS), "RULES_LESSONS": len(RULES_COURSE), "THEMES": len(THEMES)}
    return steps | counts | {name: getattr(school, name) for name in shared}


def school_source(inputs: Inputs) -> Source:
    puzzles = read_puzzles(inputs[PUZZLES_NAME], proves=PUZZLES_NAME in inputs.modded)
    source = Source("TUTOR")
    source.table("tutor_rules", bytes(PUZZLE_RULES))
    source.pointed_tables("lessons", [_position(one.position) + _script(name, one) for name, one in LESSONS.items()])
    source.pointed_tables("puzzles", [_position(puzzle.position) for puzzle in puzzles])
    source.table("puzzle_count", [len(puzzles)])
    easiest_first = sorted(range(len(puzzles)), key=lambda number: GRADES.index(puzzles[number].grade))
    source.table("puzzles_by_grade", easiest_first)
    themes = [THEMES.index(_theme_of(puzzle)) for puzzle in puzzles]
    source.table("puzzles_by_theme", sorted(easiest_first, key=themes.__getitem__))
    source.table("theme_starts", accumulate(map(themes.count, range(len(THEMES))), initial=0))
    return source


def _position(position: Position) -> bytes:
    lists = *map(members, position.hands), position.talon[::-1], position.attacks, position.covers
    start = position.trump, position.attacker, *[position.rules.indexes()[name] for name in _RULES]
    return bytes(start) + b"".join(bytes([len(cards), *cards]) for cards in lists)


def _script(name: str, lesson: Lesson) -> bytes:
    def words(key: str) -> bytes:
        return (TEXT_NUMBERS[f"lesson.{name}", key] if key else 0).to_bytes(2, "little")

    script = b""
    for step in lesson.steps:
        script += words(step.words)
        script += bytes([NONE if step.move is None else step.move, *SIGHTS.get(step.sight, (0, 0)), len(step.reasons)])
        script += b"".join(bytes([NONE if move is None else move]) + words(key) for move, key in step.reasons.items())
    return script + _LAST_STEP
