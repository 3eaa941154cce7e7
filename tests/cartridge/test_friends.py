"""Several people at one console."""

import pytest

from durak_nes.ai.levels import Thrifty
from durak_nes.game.cards import PASS, set_of
from durak_nes.game.rules import LEAD, Rules
from durak_nes.harness.emulator import RIGHT, SELECT, START, A
from durak_nes.harness.staging import battery_of, find_position, thrifty
from tests.cartridge.referee import play_to_the_end
from tests.cartridge.screen import Screen


@pytest.mark.long
def test_no_frame_shows_a_hand_that_its_owner_has_not_asked_to_see(power_on):
    pilot = power_on()
    pilot.set_options(speed=2)
    pilot.set_rules(Rules(deck=24, transfer="play"), deal_number=4)
    pilot.set_seats(["pad_1", "pad_2", "normal"])
    pilot.tap(START)
    pilot.until(lambda: pilot.screen == "table" and not Screen(pilot.nes).cards())
    asked, forced_passes = None, 0

    def watch():
        game = pilot.game()
        seen = set_of(Screen(pilot.nes).cards().values())
        public = game.all_known | game.discard | set_of([*game.attacks, *game.covers, game.trump])
        assert seen & ~public & ~(0 if asked is None else game.hands[asked]) == 0

    pilot.watch = watch
    pilot.settle()
    while pilot.screen != "game_over":
        game = pilot.game()
        if asked != game.seat:
            asked = None
            assert Screen(pilot.nes).says("table", "hand_over", name=("Sasha", "Nina")[game.seat], number=game.seat + 1)
            pilot.press(A, 1 - game.seat)
            asked = game.seat
            pilot.press(A, game.seat)
        Screen(pilot.nes).check_table(game)
        forced_passes += game.legal == (PASS,)
        pilot.play(thrifty(game))
    assert forced_passes


@pytest.mark.long
def test_pad_2_finishes_a_game_without_start_or_select(resume):
    pilot = resume(find_position(Rules(deck=24), thrifty, lambda game: True), ["pad_2"] * 3, option_speed=2)
    pressed = set()
    pilot.watch = lambda: pressed.add(tuple(pilot.nes.pads[:2]))
    assert pilot.finish(Thrifty()).over
    assert not any(first or second & (START | SELECT) for first, second in pressed)


@pytest.mark.long
def test_friends_can_pass_one_pad(power_on):
    pilot = power_on()
    pilot.set_options(speed=2)
    pilot.start_custom(Rules(deck=24, players=4), ["pad_1"] * 4)
    assert play_to_the_end(pilot).over


def test_famicom_expansion_pads_stand_for_pads_1_and_2(power_on):
    position = find_position(Rules(players=2), thrifty, lambda game: game.seat == 0 and game.phase == LEAD)
    pilot = power_on(battery=battery_of(*position, ["pad_1", "pad_2"]), select_adapter="famicom")
    for button, port in ((START, 2), (A, 2), (RIGHT, 2), (A, 2), (A, 3)):
        pilot.press(button, port)
    assert pilot.game().seat == 1
    Screen(pilot.nes).check_table(pilot.game())
