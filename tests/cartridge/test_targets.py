"""What a finger can touch, on every screen of the tour."""

import re
from itertools import product

import pytest

from durak_nes.game.cards import NONE
from durak_nes.game.rules import LEAD, Rules
from durak_nes.generate.menus import MENUS
from durak_nes.generate.settings import LANGUAGES
from durak_nes.generate.text.catalogue import MESSAGES
from durak_nes.generate.text.key_lines import BUTTONS as NAMED_BUTTONS
from durak_nes.generate.text.key_lines import SHOWN_AS, with_buttons
from durak_nes.harness.emulator import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B, Emulator
from durak_nes.harness.finger import BUTTONS, Finger
from durak_nes.harness.pilot import Pilot
from durak_nes.harness.staging import find_position, profile_battery, thrifty
from durak_nes.harness.tour import Tour
from tests.cartridge.screen import TEXTS, Screen
from tests.samples import JOURNEY

# The page has buttons of its own for these.
PAGES_OWN = {"table": {UP, DOWN, SELECT}, "replay": {SELECT}}
CURSORS = (
    "menu_cursor",
    "cursor",
    "trophies.trophy",
    "step_column",
    "leg_index",
    "typing_digit",
    "ladder_screen.rung",
    "code_screen.key",
)


def stops(rom, language, monkeypatch):
    """Each screen of the tour that waits for a press, with a pilot. The tour then goes on as if nothing was touched."""
    consoles, seen = [], set()
    monkeypatch.setattr(Emulator, "picture", lambda nes: consoles.append(nes))
    for name, _ in Tour(rom, language, JOURNEY).screens():
        pilot, kind = Pilot(nes := consoles[-1]), re.sub(r"-\d+", "", name)
        if nes["waiting_for_press"] and kind not in seen:
            seen.add(kind)
            state = nes.state()
            pilot.settle()
            yield name, pilot
            nes.restore(state)


def on_top(targets, x, y):
    return next((target for target in reversed(targets) if target.holds(x, y)), None)


def pixels_of(target, targets):
    """Where it can be touched, in the part of the picture that the page shows."""
    grid = product(range(target.left + 2, target.left + target.width, 4), range(target.top + 2, 232, 4))
    return [pixel for pixel in grid if pixel[0] < 256 and pixel[1] >= 8 and on_top(targets, *pixel) == target]


def middle_of(target, targets):
    pixels = pixels_of(target, targets)
    return pixels[len(pixels) // 2]


@pytest.mark.usefixtures("core")
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.long
def test_each_target_answers_at_its_corners_and_not_beyond_them(rom, language, monkeypatch):
    names = []
    for name, pilot in stops(rom, language, monkeypatch):
        names.append(name)
        finger = Finger(pilot)
        targets, state = finger.targets(), pilot.nes.state()
        assert targets, name
        # A grid or a crowded hand is all alike, so its ends stand for it.
        for target in targets if len(targets) < 24 else [*targets[:9], *targets[-4:]]:
            assert len(pixels_of(target, targets)) >= 8, (name, target)
            right, bottom = target.left + target.width, target.top + target.height
            corners = product((target.left, right - 1), (target.top, bottom - 1))
            around = [
                (target.left - 1, target.top),
                (right, bottom - 1),
                (target.left, target.top - 1),
                (right - 1, bottom),
            ]
            for x, y in (pixel for pixel in (*corners, *around) if 0 <= pixel[0] < 256 and 0 <= pixel[1] < 240):
                pilot.nes.restore(state)
                assert finger.point(x, y) == on_top(targets, x, y), (name, x, y)
    assert {"title", "replace", "friends", "log", "transfer", "map", "story", "lesson", "coach", "trophies"} <= set(
        names
    )


@pytest.mark.usefixtures("core")
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.long
def test_each_key_that_a_screen_names_is_touched_where_its_name_is_drawn(rom, language, monkeypatch):
    texts = [TEXTS[language].message(*key).text for key, room in MESSAGES.items() if room.has_keys]
    lines = {with_buttons(text).split("{")[0].strip() for text in texts}
    checked = set()
    for name, pilot in stops(rom, language, monkeypatch):
        screen, targets = Screen(pilot.nes), Finger(pilot).targets()
        for line in (line for line in lines if line not in SHOWN_AS):
            for (column, row), word in product(screen.find(line), re.finditer("|".join(SHOWN_AS), line)):
                if row >= 22:
                    x = (column + word.start()) * 8
                    found = {on_top(targets, at, row * 8 + 4).button for at in (x, x + 8 * len(word[0]) - 1)}
                    assert found == {NAMED_BUTTONS[SHOWN_AS[word[0]]]}, (name, line, word[0])
                    checked.add(word[0])
    assert checked == set(SHOWN_AS)


def outcome(pilot):
    """The bar is left out, since a press that is only refused there does nothing."""
    nes = pilot.nes
    cursors = [nes[name] for name in CURSORS]
    return pilot.screen, nes.read("picture", 25 * 32), nes["status"], nes.read("journal_length", 2), *cursors


@pytest.mark.usefixtures("core")
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.long
def test_touches_do_whatever_a_press_can(rom, language, monkeypatch):
    """A press that only moves a cursor needs no twin, since the places that it leads to are targets themselves."""
    for name, pilot in stops(rom, language, monkeypatch):
        finger, nes = Finger(pilot), pilot.nes
        targets, state, before = finger.targets(), nes.state(), outcome(pilot)
        offered = {BUTTONS[target.button] for target in targets} | PAGES_OWN.get(pilot.screen, set())

        def after(button, pilot=pilot, state=state):
            pilot.nes.restore(state)
            pilot.press(button, pilot.pad)
            return outcome(pilot)

        reached = {before, *map(after, offered - {0})}
        for button in {A, B, SELECT, START, UP, DOWN, LEFT, RIGHT} - offered:
            found = after(button)
            is_cursor_move = found[0] == before[0] and found[2:4] == before[2:4] and found[4:] != before[4:]
            has_places = any(target.item != NONE for target in targets)
            assert found in reached or (is_cursor_move and has_places), (name, button)


def touch_words(pilot, words):
    (column, row), *_ = Screen(pilot.nes).find(words)
    Finger(pilot).touch(column * 8 + len(words) * 4, row * 8 + 4)


@pytest.mark.parametrize("path", [["options"], ["play"], ["custom"], ["lessons"], ["jukebox"]])
def test_the_arrows_bring_every_line_of_a_menu_under_the_finger_and_back(power_on, path):
    pilot = power_on(battery=profile_battery(leg_stars=bytes([7] * 12)))
    for item in path:
        pilot.choose(item)
    finger = Finger(pilot)
    for arrow in (DOWN, UP):
        seen = set()
        for _ in MENUS[pilot.screen].lines:
            targets = [target for target in finger.targets() if target.item != NONE]
            seen |= {target.item for target in targets if BUTTONS[target.button] in (A, START)}
            for target in (target for target in targets if BUTTONS[target.button] == arrow):
                finger.touch(*middle_of(target, targets))
        assert seen == set(range(len(pilot.lines)))


def test_a_second_touch_changes_the_same_setting(power_on):
    pilot = power_on()
    pilot.choose("options")
    (column, row), *_ = Screen(pilot.nes).find("Sound")
    for expected in (1, 0):
        Finger(pilot).touch(column * 8, row * 8)
        assert (pilot.nes["option_sound"], pilot.nes["option_sort"], pilot.line) == (expected, 0, "sound")


def test_a_deal_number_is_typed_by_touch(power_on):
    pilot = power_on()
    pilot.choose("custom")
    pilot.point_at("deal")
    touch_words(pilot, "random")
    (column, row), *_ = Screen(pilot.nes).find("00000000")
    for digit in (2, 2, 2, 7):
        Finger(pilot).touch((column + digit) * 8 + 4, row * 8 + 4)
    touch_words(pilot, "↓")
    touch_words(pilot, "done")
    assert (pilot.nes.read("typed_number", 4)[::-1].hex(), pilot.nes["typing_digit"]) == ("0020000f", 0)


def test_a_station_takes_the_train_and_a_second_touch_sets_off(power_on):
    pilot = power_on(battery=profile_battery(leg_stars=b"\1\1\1"))
    pilot.choose("train")
    for station, leg, screen in ((8, 3, "map"), (0, 1, "map"), (0, 1, "story")):
        Finger(pilot).touch(*JOURNEY.legs[station].station)
        assert (pilot.nes["leg_index"], pilot.screen) == (leg, screen)


def test_just_under_a_card_is_that_card_and_the_bars_a_needs_a_second_touch(resume):
    pilot = resume(find_position(Rules(), thrifty, lambda game: game.seat == 0 and game.phase == LEAD))
    (column, _), card = list(Screen(pilot.nes).hand_places().items())[2]
    for y, is_small in ((200, 0), (206, 0), (210, 1)):
        Finger(pilot).point(column * 8 + 4 if y < 208 else 40, y)
        assert (pilot.nes["pointed"], pilot.nes["pointed_is_small"]) == (card, is_small)
