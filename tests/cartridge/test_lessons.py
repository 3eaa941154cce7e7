import random

import pytest

from durak_nes.game.cards import CARD_BITS, PASS, members
from durak_nes.game.engine import Game
from durak_nes.harness.emulator import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from durak_nes.harness.staging import profile_battery
from durak_nes.journey.deeds import TROPHIES
from durak_nes.school.lessons import LESSONS, PUPIL, RULES_COURSE
from tests.cartridge.screen import Screen


def done_lessons(nes):
    return nes["lessons_done"] | nes["skills_done"] << len(RULES_COURSE)


def follow(pilot, name, errs):
    """With `errs`, every wrong card and move is tried first."""
    game = Game.at(LESSONS[name].position)
    for step in LESSONS[name].steps:
        assert not step.words or Screen(pilot.nes).says(f"lesson.{name}", step.words)
        if step.reasons:
            assert game.seat == PUPIL
            screen, is_question = Screen(pilot.nes), name not in RULES_COURSE
            assert (screen.sprite("hand") is None, screen.sprite("finger")) == (is_question, None)
            asked = pilot.nes["hand_size"] if step.move >= PASS else screen.hand().index(step.move & CARD_BITS)
            assert is_question or pilot.nes["cursor"] == asked
            others = {*members(game.hands[PUPIL]), *[move for move in game.legal if move >= PASS]}
            wrong = sorted(others - {step.move if step.move >= PASS else step.move & CARD_BITS})
            assert set(step.reasons) - {None} <= set(wrong)
            for move in wrong * errs:
                pilot.play(move)
                assert Screen(pilot.nes).says(f"lesson.{name}", step.reasons.get(move, step.reasons[None]))
            Screen(pilot.nes).check_table(game)
            pilot.play(step.move)
        elif step.words:
            assert (Screen(pilot.nes).sprite("finger") is not None) == bool(step.sight)
            pilot.press(A)
        else:
            assert game.seat != PUPIL or len(game.legal) == 1
        if step.move is not None:
            game.play(step.move)


@pytest.mark.parametrize("language", [0, 1])
@pytest.mark.long
def test_all_in_a_row_with_a_reason_for_every_wrong_move(power_on, language):
    pilot = power_on(battery=profile_battery(option_speed=2, option_language=language))
    assert Screen(pilot.nes).says("menu", "offer")
    pilot.choose("lessons")
    for done, name in enumerate(LESSONS, 1):
        assert pilot.line == name
        pilot.press(START)
        follow(pilot, name, errs=not language)
        assert (pilot.screen, done_lessons(pilot.nes)) == ("lessons", (1 << done) - 1)
        assert Screen(pilot.nes).says("trophy", "graduate") == (done == len(RULES_COURSE))
    pilot = power_on(battery=bytes(pilot.nes.battery))
    assert int.from_bytes(pilot.nes.read("trophies", 3), "little") == 1 << TROPHIES.index("graduate")
    assert ("learn" in pilot.lines, {"offer", "continue"} & set(pilot.lines)) == (True, set())
    assert not any(pilot.nes.read("records", 18))


@pytest.mark.parametrize("name", LESSONS)
@pytest.mark.long(after=3)
def test_any_presses_lead_to_its_end(power_on, name):
    pilot, dice = power_on(battery=profile_battery(option_speed=2)), random.Random(name)
    pilot.choose("lessons")
    pilot.point_at(name)
    pilot.press(START)
    while pilot.screen == "table":
        for _ in range(dice.choice((1, 1, 2))):
            pilot.nes.pads[0] = dice.choice((A, A, B, START, LEFT, LEFT, RIGHT, UP, DOWN))
            pilot.run(dice.choice((1, 1, 30)))
            pilot.nes.pads[0] = 0
            pilot.run()
        pilot.settle()
        assert pilot.nes.frame < 30_000
    assert done_lessons(pilot.nes) == 1 << list(LESSONS).index(name)


def test_passing_for_the_whole_bout_is_refused_once_and_select_leaves(power_on):
    pilot = power_on()
    for button in (DOWN, DOWN, DOWN, A, A, DOWN, DOWN, START, A, A, LEFT, LEFT, A):
        pilot.press(button)
    assert Screen(pilot.nes).says("lesson.throwing", "go_on")
    pilot.press(SELECT)
    assert (pilot.screen, pilot.line, pilot.nes["lessons_done"]) == ("lessons", "throwing", 0)
