"""Taps, clicks, keys and gamepads on the page, each from a fixed list."""

import pytest

from durak_nes.game.cards import TAKE
from durak_nes.game.rules import DEFEND, LEAD, Rules
from durak_nes.generate.text.key_lines import with_buttons
from durak_nes.harness.staging import battery_of, find_position, hoarding, thrifty
from durak_nes.saves.battery import last_game
from tests.web.browsing import DESKTOP, PHONE
from tests.web.person import Person


@pytest.fixture
def sit(open_page, rom):
    def at(position=None, device=PHONE, kinds=("pad_1", "easy", "easy"), **fields):
        save = battery_of(*position, kinds, **fields) if position else None
        person = Person(open_page(device, save=save), rom, "has_touch" in device)
        person.settle()
        if position:
            person.touch_pixel(128, 116)
            person.settle()
            person.tab.evaluate("play(30)")
        return person

    return at


def moves_since(person, position):
    return last_game(bytes(person.tab.evaluate("[...battery()]")), "").moves[len(position[1].history) :]


def leading(rules=None, size=6):
    def wanted(game):
        return game.seat == 0 and game.phase == LEAD and game.hands[0].bit_count() == size

    return find_position(rules or Rules(), hoarding(0), wanted)


@pytest.mark.parametrize(("device", "size"), [(PHONE, 6), (DESKTOP, 6), (DESKTOP, 13)], ids=["tap", "click", "crowded"])
@pytest.mark.long(after=1)
def test_one_tap_or_click_plays_a_card(sit, device, size):
    person = sit(position := leading(size=size), device)
    card = person.read("hand_cards", size)[4]
    person.touch_pixel(*person.place_of(card))
    person.settle()
    assert moves_since(person, position)[0] == card


@pytest.mark.long
def test_in_a_crowded_hand_only_a_second_touch_on_the_same_card_plays_it(sit):
    person = sit(position := leading(size=13))
    hand = person.read("hand_cards", 13)
    for card in (hand[0], hand[1], hand[7], hand[8], hand[7]):
        person.touch_pixel(*person.place_of(card))
        assert (hand[person.read("cursor")], moves_since(person, position)) == (card, ())
    assert "tap again" in person.text("#aside")
    person.touch_pixel(*person.place_of(hand[7]))
    person.settle()
    assert moves_since(person, position)[0] == hand[7]


@pytest.mark.long
def test_a_run_of_taps_plays_one_card(sit):
    def two_of_a_rank(game):
        return game.seat == 0 and game.phase == LEAD and len({card >> 2 for card in game.legal}) < 4

    person = sit(position := find_position(Rules(lead="several"), thrifty, two_of_a_rank))
    ranks = [card >> 2 for card in person.read("hand_cards", 6)]
    card = next(card for card in person.read("hand_cards", 6) if ranks.count(card >> 2) > 1)
    place = person.place_of(card)
    for _ in range(12):
        person.touch_pixel(*place)
        person.tab.evaluate("play(10)")
    assert (moves_since(person, position), person.read("cursor_shown")) == ((card,), 1)


@pytest.mark.long
def test_a_prompt_is_tapped_and_escape_never_plays_a_card(sit):
    person = sit(position := find_position(Rules(), thrifty, lambda game: game.seat == 0 and game.phase == DEFEND))
    person.tab.keyboard.press("Escape")
    person.settle()
    assert (person.tab.evaluate("isAtTable()"), moves_since(person, position)) == (False, ())
    person.tab.keyboard.press("NumpadEnter")
    person.settle()
    person.touch_words("take")
    person.settle()
    assert moves_since(person, position)[0] == TAKE


@pytest.mark.long
def test_menus_are_worked_by_taps_alone_and_the_page_follows_the_language(sit):
    person = sit(leading())
    person.tab.keyboard.press("Escape")
    person.settle()
    for words in ("More", "Options", "Music", "↓", "↓", "↓", "↑", "↑", "↑", "Language"):
        person.touch_words(words)
        person.settle()
        person.tab.evaluate("play(25)")
    assert (person.read("option_music"), person.text("#download")) == (1, "Скачать сохранение")
    person.tab.keyboard.press("Escape")
    person.settle()
    person.touch_words("B")
    person.settle()
    assert person.read("menu") == 0
    person.tab.reload()
    assert person.tab.get_attribute("html", "lang") == "ru"


@pytest.mark.long(after=1)
@pytest.mark.parametrize(("locale", "language"), [("ru-RU", "ru"), ("de-DE", "en")])
def test_the_language_starts_as_the_browsers(sit, locale, language):
    person = sit(device={**PHONE, "locale": locale})
    assert (person.tab.get_attribute("html", "lang"), person.read("option_language")) == (language, language == "ru")


@pytest.mark.long
def test_a_thumb_slides_across_the_pad_which_can_be_put_away(sit):
    person = sit(leading())
    person.touch("#show-pad")
    tab, cursors = person.tab, []
    left, right = (tab.locator(f"[data-button={name}]").bounding_box() for name in ("LEFT", "RIGHT"))
    touch = tab.context.new_cdp_session(tab)
    for kind, x, held in (
        ("Start", right["x"] + 25, '["RIGHT"]'),
        ("Move", right["x"] - 25, "[null]"),
        ("Move", left["x"] + 25, '["LEFT"]'),
        ("End", None, "[]"),
    ):
        points = [{"x": x, "y": left["y"] + 25}] if x else []
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        tab.wait_for_function(f"JSON.stringify([...state.thumbs.values()]) === '{held}'", polling=10)
        tab.evaluate("play(6)")
        cursors.append(person.read("cursor"))
    assert cursors == [1, 1, 0, 0]
    person.touch("#show-pad")
    person.until("!byId('cross').checkVisibility()", 1)
    person.touch("[data-press=UP]")
    person.await_words("Hint")


def test_a_phone_starts_without_the_pad_and_keeps_it_once_it_is_shown(sit):
    person = sit()
    assert person.tab.is_hidden("#cross")
    person.touch("#show-pad")
    person.tab.reload()
    person.until("byId('cross').checkVisibility()", 1)


@pytest.mark.long
def test_the_large_button_says_take_and_a_double_tap_takes_once(sit):
    position = find_position(Rules(), thrifty, lambda game: game.seat == 0 == game.defender and game.attacks)
    person = sit(position)
    assert person.text("#press-decline") == "Take"
    for _ in range(2):
        person.touch("#press-decline")
        person.tab.evaluate("play(6)")
    person.settle()
    played = last_game(bytes(person.tab.evaluate("[...battery()]")), "").played().history[len(position[1].history) :]
    assert [move for seat, move in played if seat == 0] == [TAKE]


@pytest.mark.long
def test_an_odd_gamepad_is_mapped(sit):
    person = sit(device=DESKTOP)
    person.touch("#open-more")
    person.touch("#map-gamepad")
    # Its cross is a hat on one axis, beside a trigger that rests at -1.
    hold = """([button, hat]) => {
        pads = [{id: "odd", buttons: [0, 1, 2, 3].map((each) => ({pressed: each === button})), axes: [-1, hat]}];
        play(3);
    }"""
    rest = [None, 1.286]
    for control in (
        rest,
        [3, 1.286],
        [2, 1.286],
        [1, 1.286],
        [0, 1.286],
        *[[None, hat] for hat in (-1, 0.143, 0.714, -0.429)],
    ):
        person.tab.evaluate(hold, control)
        person.tab.evaluate(hold, rest)
    assert person.text("#mapping") == "The gamepad is mapped."
    person.tab.reload()
    person.settle()
    for control in ([None, 0.143], rest, [2, 1.286], rest):
        person.tab.evaluate(hold, control)
    person.settle()
    assert (person.read("menu_cursor"), person.read("training")) == (2, 1)


def test_full_screen_and_the_titles_sign(sit):
    person = sit(leading(), DESKTOP)
    assert person.tab.title() == "● Your move · Durak"
    person.touch("#full-screen")
    person.until("document.fullscreenElement", 1)
    person.tab.keyboard.press("x")
    person.until("document.title === 'Durak'", 2)


@pytest.mark.long
def test_a_picked_card_is_named_only_until_its_prompt_is_answered(sit):
    def crowded_defence(game):
        return game.seat == 0 and game.phase == DEFEND and game.hands[0].bit_count() > 6

    person = sit(find_position(Rules(), hoarding(0), crowded_defence), kinds=("pad_1", "pad_1", "pad_1"))
    person.touch_pixel(128, 180)
    person.settle()
    person.tab.evaluate("play(40)")
    person.touch_pixel(*person.place_of(person.read("hand_cards", 3)[2]))
    assert person.text("#aside")
    person.touch_words("take")
    assert person.text("#aside") == ""
    person.settle()
    assert (person.read("hand_open"), person.text("#aside")) == (0, "")
    assert "Your hand" not in person.text("#spoken") + person.text("#hand")


@pytest.mark.long(after=1)
@pytest.mark.parametrize("below", [1, 6, 10, 16])
def test_a_touch_below_a_card_never_plays_another(sit, below):
    person = sit(position := leading())
    card = person.read("hand_cards", 6)[1]
    person.touch_pixel(person.place_of(card)[0], 199 + below)
    person.settle()
    assert moves_since(person, position)[:1] == ((card,) if below < 9 else ())


@pytest.mark.long(after=1)
@pytest.mark.parametrize("gap", [2, 12, 25, 40])
def test_a_double_tap_on_take_stays_at_the_table(sit, gap):
    person = sit(position := find_position(Rules(), thrifty, lambda game: game.seat == 0 and game.phase == DEFEND))
    x = person.rows()[26].index(with_buttons("START")) * 8 + 8
    for _ in range(2):
        person._touch(*person.on_glass(x, 212))
        person.tab.evaluate(f"play({gap})")
    person.settle()
    moves = [
        move for seat, move in last_game(bytes(person.tab.evaluate("[...battery()]"))).played().history if not seat
    ]
    assert (person.tab.evaluate("isAtTable()"), moves_since(person, position)[0], moves[-1]) == (True, TAKE, TAKE)


@pytest.mark.long
def test_in_polish_the_left_arrow_steps_left(sit):
    person = sit(device={**PHONE, "locale": "pl"})
    for words in ("Graj", "Talia", "←", "←"):
        person.touch_words(words)
        person.settle()
        person.tab.evaluate("play(35)")
    assert person.read("custom_rules") == 0


@pytest.mark.long
def test_a_finger_held_on_the_table_hurries_the_others_and_answers_no_prompt(sit):
    frames = []
    for is_held in (False, True):
        position = find_position(Rules(players=5), hoarding(0), lambda game: (game.seat, game.phase) == (0, DEFEND))
        person = sit(position, DESKTOP, ("pad_1", *["easy"] * 4))
        person.touch_words("START")
        person.tab.mouse.move(*person.on_glass(128, 180))
        if is_held:
            person.tab.mouse.down()
        person.until(person.listens, 1)
        frames.append(person.tab.evaluate("state.frames"))
        moves = moves_since(person, position)
        person.tab.mouse.up()
        person.tab.evaluate("play(30)")
        assert moves_since(person, position) == moves
    assert frames[1] < frames[0]
