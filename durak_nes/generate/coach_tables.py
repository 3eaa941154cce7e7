"""The coach's numbers and tables, taken from durak_nes/coach."""

from durak_nes.coach import hints, judge, playouts, reasons, review, situation
from durak_nes.coach.reasons import NAMING_SPENT, REASONS, TESTS
from durak_nes.generate.ca65 import Source
from durak_nes.generate.game_tables import numbered
from durak_nes.saves.format import GAME
from durak_nes.school.lessons import LESSON_OF_TAKING, LESSONS, lesson_of

# The bits of an entry of reason_kinds
_IS_MERIT, _SKIPS_ENDINGS, _NEEDS_SPENT = 0x80, 0x40, 0x20
_SHARED = {
    reasons: "HIGH_RANK JOKER_POWER",
    situation: "LATEST_TALON",
    hints: "AS_GOOD_EARLY AS_GOOD_LATE HINT_TICKS",
    playouts: "GUESSES FIRST_GUESSES MOST_PLAYOUT_MOVES PLAYOUT_TICKS",
    judge: "SCORE_A_POINT WIDEST_GAP LEAST_POINTS CHALLENGERS LONG_SHOT WIDE_GAP PLAYED_TICKS OTHER_TICKS",
    review: "MOST_MARKS MOST_COLUMNS ACCURACY_A_POINT MOST_PENALTY EVEN_CHANCE",
}


def coach_constants() -> dict[str, int]:
    return {
        **{name: getattr(module, name) for module, names in _SHARED.items() for name in names.split()},
        **numbered("reason", REASONS),
        **numbered("ground", judge.GROUNDS),
        "REASON_TESTS": len(TESTS),
        "REASON_IS_MERIT": _IS_MERIT,
        "REASON_SKIPS_ENDINGS": _SKIPS_ENDINGS,
        "REASON_NEEDS_SPENT": _NEEDS_SPENT,
        "PUBLIC_BYTES": GAME.offsets["state_room"] - GAME.offsets["players"],
        "LESSON_OF_TAKING": list(LESSONS).index(LESSON_OF_TAKING),
    }


def coach_source() -> Source:
    source = Source("COACH")
    source.addresses("reason_measures", [f"measure_{test.measure.__name__}" for test in TESTS])
    kinds = (
        _IS_MERIT * test.is_merit | _SKIPS_ENDINGS * (not test.serves_endings) | _NEEDS_SPENT * test.needs_spent
        for test in TESTS
    )
    source.table("reason_kinds", kinds)
    source.table("points_of_leads", judge.POINTS_OF_LEADS)
    source.segment("REVIEW")
    source.table("reason_names_spent", (reason in NAMING_SPENT for reason in REASONS))
    source.table("reason_lessons", (list(LESSONS).index(lesson_of(reason)) for reason in REASONS))
    return source
