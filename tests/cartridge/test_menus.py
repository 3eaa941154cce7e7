"""The screens around the table, by what they draw."""

from pathlib import Path

import pytest

from durak_nes.ai.weights import Weights
from durak_nes.game.cards import CARDS
from durak_nes.game.chance import deck_of
from durak_nes.game.notation import RANK_NAMES
from durak_nes.game.rules import OPTIONS, TRADITIONAL, Rules
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.menus import MENUS
from durak_nes.generate.settings import LANGUAGES
from durak_nes.generate.text.catalogue import RULES_PAGES, TextBox
from durak_nes.generate.text.language import wrapped
from durak_nes.harness.emulator import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B, Emulator
from durak_nes.harness.staging import find_position, journey_battery, profile_battery, thrifty
from durak_nes.rom.build import build_rom
from tests.cartridge.screen import ART, TEXTS, Screen
from tests.samples import JOURNEY, cards

FIVE_LINES = "durak24", "durak36", "durak54", "rules", "browse"


@pytest.fixture(params=LANGUAGES)
def pilot(request, power_on):
    pilot = power_on()
    pilot.speak(request.param)
    return pilot


def pointed_row(pilot):
    return Screen(pilot.nes).sprite("pointer")[1] // 8


def pointed_label(pilot, section, key):
    screen = Screen(pilot.nes)
    x, y = screen.sprite("pointer")
    following = TEXTS[LANGUAGES[(LANGUAGES.index(screen.language) + 1) % len(LANGUAGES)]]
    text = following.name.text if (section, key) == ("menu", "language") else screen.text(section, key)
    return bool({((x + 10) // 8 + icon, y // 8) for icon in (0, 3)} & {*screen.find(text)})


def test_the_title_shows_its_logo_and_a_menu_that_wraps(pilot):
    pilot.point_at("durak24")
    screen = Screen(pilot.nes)
    logo = zip(ART.title(screen.language).pixels.tobytes(), screen.image.tobytes(), strict=False)
    assert sum(drawn != seen for drawn, seen in logo) < 200  # the snow
    items = pilot.lines
    assert items == ["language", "play", "ladder", "train", "offer", "more", *FIVE_LINES]
    assert not screen.says("menu", "continue")
    assert screen.says("keys", "title")
    for button, item in ((DOWN, 7), (LEFT, 2), (UP, 1), (UP, 0), (UP, -1), (LEFT, 5), (DOWN, 6), (LEFT, 1), (RIGHT, 6)):
        pilot.press(button)
        assert pointed_label(pilot, "menu", items[item])


def test_a_opens_a_second_level_and_b_goes_back_to_where_the_cursor_was(pilot):
    pilot.point_at("play")
    for buttons, screen, label in (
        ([A], "play", ("door", "start")),
        ([UP, UP, A], "seats", None),
        ([B], "play", ("door", "seats")),
        ([B], "title", ("menu", "play")),
        ([DOWN] * 4 + [START], "more", ("menu", "options")),
        ([B], "title", ("menu", "more")),
    ):
        for button in buttons:
            pilot.press(button)
        assert pilot.screen == screen
        assert label is None or pointed_label(pilot, *label)
    assert not pilot.nes["training"]


def test_no_line_is_offered_in_two_places(power_on):
    for fields in ({}, {"leg_stars": bytes([7] * 12)}):
        pilot, labels = power_on(battery=profile_battery(**fields)), []
        for name in ("title", "play", "custom", "learn", "more", "options"):
            if name != "title":
                pilot.choose(name)
            labels += [line for line in pilot.lines if line != "start"]
        assert ("language" in labels, len(labels)) == (True, len(set(labels)))


@pytest.mark.parametrize("menu", ["options", "play", "custom"])
@pytest.mark.long(after=3)
def test_a_long_menu_scrolls_to_every_line_and_wraps(pilot, menu):
    pilot.choose(menu)
    lines = [line for line in MENUS[menu].lines.values() if not line.shown_if]
    for line in [*lines, lines[0]]:
        assert pointed_label(pilot, *line.label)
        pilot.press(DOWN)


def test_b_switches_training_and_so_does_a_on_the_five_fixed_lines(pilot):
    pilot.point_at("more")
    for state in ("on", "off"):
        pilot.press(B)
        assert Screen(pilot.nes).says("title", f"b_training_{state}")
    for _ in FIVE_LINES:
        pilot.press(DOWN)
        for button, state in ((A, "on"), (B, "off")):
            pilot.press(button)
            assert Screen(pilot.nes).says("title", f"training_{state}")


def test_six_presses_from_power_on_start_a_duel_with_hard_and_the_table_is_remembered(power_on):
    pilot = power_on()
    for presses in ((A, DOWN, RIGHT, DOWN, LEFT, START), (DOWN, A, A, A)):
        press_all(pilot, *presses)
        pilot.settle()
        assert (pilot.screen, pilot.game().rules.players, pilot.nes.read("kinds", 2)) == ("table", 2, b"\0\4")
        pilot = power_on(battery=bytes(pilot.nes.battery))


def test_the_level_is_by_seat_where_the_computers_differ_and_a_person_is_not_described_as_one(power_on):
    pilot = power_on()
    pilot.set_seats(["pad_1", "easy", "hard"])
    for line, help_key in (("character_0", ("help", "person")), ("character_1", ("nina", "about"))):
        pilot.point_at(line)
        assert Screen(pilot.nes).says(*help_key)
    pilot.press(B)
    pilot.point_at("rivals")
    assert Screen(pilot.nes).says("rivals", "mixed")
    pilot.press(LEFT)
    assert pilot.nes.read("custom_kinds", 3) == b"\0\4\4"


def test_both_waiting_games_are_on_the_title(power_on):
    position = find_position(JOURNEY.legs[1].rules, thrifty, lambda game: game.seat == 0)
    pilot = power_on(battery=journey_battery(JOURNEY, 1, *position))
    assert pointed_label(pilot, "menu", "ride_on")
    pilot.choose("durak24")
    for presses, leg in (([SELECT, A], 0), ([SELECT, RIGHT, A], 2)):
        for button in presses:
            pilot.press(button)
        assert (pilot.screen, pilot.nes["table_leg"]) == ("table", leg)


def test_the_rules_pages_are_centred_and_show_all_their_words_and_cards(pilot):
    pilot.choose("rules")
    for number, name in enumerate(RULES_PAGES, 1):
        screens, pictured = [], []
        while (screen := Screen(pilot.nes)).says("keys", "rules", number=number):
            screens.append(screen)
            pilot.press(A if number % 2 else B)
        for entry in TEXTS[screen.language].page(name)[1:]:
            if entry.key == "cards":
                pictured += [word for word in entry.text.split() if word[-1] in "CDHSr" and len(word) > 1]
            elif entry.key != "row":
                for row in filter(None, wrapped(entry, TextBox(26, 99))):
                    assert (32 - len(row)) // 2 in [column for page in screens for column, _ in page.find(row)]
        assert sorted(card for page in screens for card in page.cards().values()) == sorted(cards(" ".join(pictured)))
    assert Screen(pilot.nes).says("keys", "rules", number=1)
    pilot.press(SELECT)
    assert pilot.screen == "title"


def test_browse_draws_every_card_large_with_its_name(pilot):
    pilot.choose("browse")
    large = ART.big_cards(Screen(pilot.nes).language)
    for card in [*range(CARDS), 0]:
        screen = Screen(pilot.nes)
        assert screen.matches(large[card], 96, 48)
        if card < 52:
            rank = screen.text("rank", RANK_NAMES[card // 4].lower())
            assert screen.says("browse", ("clubs", "diamonds", "hearts", "spades")[card % 4], rank=rank)
        else:
            assert screen.says("browse", ("red_joker", "black_joker")[card - 52])
        pilot.press(A)
    pilot.press(B)
    pilot.press(B)
    assert Screen(pilot.nes).matches(large[-1], 96, 48)
    pilot.press(SELECT)
    assert pilot.screen == "title"


def test_options_show_each_value_with_its_help(pilot):
    pilot.choose("durak24")
    pilot.press(SELECT)
    pilot.choose("options")
    pilot.press(RIGHT)
    assert Screen(pilot.nes).says("kind", "hard")
    before = Screen(pilot.nes).language
    pilot.press(DOWN)
    pilot.press(RIGHT)
    assert Screen(pilot.nes).language != before
    for name, section, value in (("speed", "speed", "fast"), ("music", "switch", "off"), ("sound", "switch", "off")):
        pilot.press(DOWN)
        pilot.press(RIGHT)
        screen = Screen(pilot.nes)
        assert screen.says("help", name)
        assert pointed_row(pilot) in [row for _, row in screen.find(screen.text(section, value))]


def test_the_custom_game_starts_traditional_and_explains_every_value(pilot):
    pilot.choose("play")
    assert Screen(pilot.nes).says("preset", "podkidnoy")
    for name, values in OPTIONS.items():
        if name not in pilot.lines:
            pilot.choose("custom")
        pilot.point_at(name)
        start = values.index(getattr(TRADITIONAL, name))
        for value in values[start:] + values[:start]:
            screen, key = Screen(pilot.nes), str(value).replace("-", "_")
            assert pointed_row(pilot) in [row for _, row in screen.find(screen.text(name, key))]
            assert screen.says(*(("help", name) if name == "players" else (name, f"help_{key}")))
            pilot.press(RIGHT)


def test_24_cards_never_seat_more_than_four(power_on):
    pilot, seen = power_on(), set()
    pilot.set_rules(Rules(players=6))
    pilot.press(B)
    pilot.point_at("deck")
    for button in (LEFT, UP, UP, *[RIGHT] * 4, *[LEFT] * 4):
        pilot.press(button)
        seen.add(Rules.from_bytes(pilot.nes.read("custom_rules", len(bytes(Rules())))))
    assert {rules.players for rules in seen if rules.deck == 24} == {2, 3, 4}


def test_nobody_can_be_seated_twice(power_on):
    pilot = power_on()
    pilot.set_rules(Rules())
    pilot.set_seats(["pad_1", "easy", "hard"], ["masha", "vera", "sasha"])
    assert sorted(pilot.nes.read("custom_characters", 6)) == list(range(6))
    assert Screen(pilot.nes).says("kind", "help_hard")


def test_a_new_game_asks_before_it_replaces_an_unfinished_one(resume):
    pilot = resume(find_position(Rules(), thrifty, lambda game: game.seat == 0 and game.discard))
    before = pilot.game().history
    pilot.press(SELECT)
    assert pointed_row(pilot) == Screen(pilot.nes).find("Continue")[0][1]
    pilot.point_at("durak24")
    pilot.press(START)
    assert Screen(pilot.nes).says("title", "replace")
    pilot.press(B)
    assert (pilot.screen, pilot.game().history) == ("title", before)
    pilot.choose("durak24")
    assert pilot.game().rules.deck == 24


def test_screens_fade_through_black(power_on):
    pilot, brightest = power_on(), []
    pilot.point_at("rules")
    pilot.watch = lambda: brightest.append(pilot.nes.colour_codes().getextrema()[1] >> 4)
    pilot.press(START)
    steps = [level for level, before in zip(brightest, [None, *brightest], strict=False) if level != before]
    assert steps == [3, 2, 1, 0, 1, 2, 3]


def test_a_board_with_no_ram_says_so_in_the_first_two_languages(rom, core):
    # Nestopia gives every MMC3 its RAM, so the probe is made to fail. test_hardware.py takes the RAM away.
    with Emulator(rom.patched("has_cartridge_ram", b"\xa9\x01\x60")) as nes:
        nes.run(80)
        screen = Screen(nes)
        for language in (TEXTS["en"], TEXTS["ru"]):
            assert all(map(screen.find, wrapped(language.message("fault", "no_ram"), TextBox(rows=5))))


def press_all(pilot, *buttons):
    """At a person's pace, and with no look at the console."""
    for button in buttons:
        pilot.tap(button)
        pilot.run(45 if button in (A, B, START) else 6)


TO_THE_NUMBER = A, UP, UP, UP, A, UP, RIGHT


def test_left_and_right_only_move_along_the_deal_number(power_on):
    pilot = power_on()
    press_all(pilot, *TO_THE_NUMBER, *[RIGHT] * 6, UP, UP, RIGHT, *[DOWN] * 6)
    assert Screen(pilot.nes).find("0000002A")
    press_all(pilot, RIGHT, UP, LEFT, LEFT, UP)
    assert Screen(pilot.nes).find("1000003A")


def test_a_typed_number_outlives_b_no_and_the_title_and_is_used_once(resume):
    deal_number, game = find_position(Rules(), thrifty, lambda game: game.seat == 0 and game.discard)
    pilot = resume((deal_number, game))
    game = pilot.game()
    press_all(pilot, SELECT, *[0] * 6, DOWN, *TO_THE_NUMBER, LEFT, UP, UP, A, START, B)
    assert (pilot.screen, pilot.game().history) == ("custom", game.history)
    press_all(pilot, B, B, A, A)
    assert Screen(pilot.nes).find("00000002")
    press_all(pilot, START, A)
    assert list(pilot.game().deck) == deck_of(Rules(), 2)
    pilot.settle()
    pilot.press(SELECT)
    pilot.choose("durak36")
    assert list(pilot.game().deck) != deck_of(Rules(), 2)


@pytest.mark.parametrize("players", [3, 5, 6])
def test_scrolling_one_seats_character_leaves_the_others(power_on, players):
    pilot, tried = power_on(), []
    pilot.set_rules(Rules(players=players))
    pilot.choose("seats")
    for _ in range(6):
        press_all(pilot, RIGHT)
        first, *others = pilot.nes.read("custom_characters", players)
        tried.append(first)
        # At a full table there is nobody new, so the one seat that is robbed gets the first seat's.
        assert others == [0 if players == 6 and seat == first else seat for seat in range(1, players)]
    assert set(tried) == {0, *range(players if players < 6 else 1, 6)}


def test_a_language_added_by_one_file_is_spoken_with_english_for_the_rest(power_on, cache):
    Path("mod/text").mkdir(parents=True)
    Path("mod/text/de.txt").write_text("[language]\nde = Deutsch\n[menu]\nrules = Größe…", "utf-8-sig")
    pilot = power_on(build_rom(Inputs.find(Path("mod")), Weights(), cache))
    pilot.point_at("language")
    for name in ("Русский", "Українська", "Polski", "Deutsch"):
        assert Screen(pilot.nes, "en").find(name)
        pilot.press(START)
    assert all(map(Screen(pilot.nes, "en").find, ("Größe…", "Night train", "English")))
    # That save, in a cartridge without the language
    assert Screen(power_on(battery=bytes(pilot.nes.battery)).nes).find("Rules")


def test_the_two_rules_that_share_a_byte_are_set_apart_by_fixed_presses_and_reach_the_game(power_on):
    pilot = power_on()
    pilot.choose("custom")
    pilot.point_at("teams")
    seen = []
    for button in (DOWN, RIGHT, DOWN, RIGHT, UP, LEFT, RIGHT):
        pilot.press(button)
        rules = Rules.from_bytes(pilot.nes.read("custom_rules", len(bytes(Rules()))))
        seen.append(f"{rules.spades} {rules.redeal}")
    assert seen == ["plain no", "own no", "own no", "own five", "own five", "plain five", "own five"]
    pilot.press(START)
    assert pilot.game().rules == rules
    assert pilot.nes.read("deck", 36) == bytes(pilot.game().deck)
