"""A Python dealer that serves the table through the mailbox, in Nestopia."""

import random

import pytest

from durak_nes.ai.levels import Random, Thrifty
from durak_nes.dealer.host import Host, call, point
from durak_nes.dealer.mailbox import FIELDS, Outcome, Seating, events_snapshot, view_snapshot
from durak_nes.game.cards import NONE, TAKE, members
from durak_nes.game.chance import Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.rules import DEFEND, Rules
from durak_nes.generate.data_banks import DataBanks
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.menu_tables import LINE_NUMBERS
from durak_nes.generate.screen_tables import Screens
from durak_nes.generate.settings import LANGUAGES
from durak_nes.generate.text.catalogue import MOST_PHRASES, OCCASIONS
from durak_nes.harness.emulator import DOWN, SELECT, START, UP, A, B
from durak_nes.harness.staging import battery_of, find_position, hoarding, thrifty
from durak_nes.saves.format import SAVED_AT
from tests.cartridge.screen import TEXTS, Screen
from tests.cartridge.test_log import bouts_of, check_page

# The console's own button bits
NES_A, NES_START = 0x80, 0x10
FAST = battery_of(0, Game(Rules(), deck_of(Rules(), 0)), ["pad_1", "easy", "easy"], option_speed=2)


def seat_at(pilot, game, seat, others=None, **seating):
    host = Host(pilot.nes, game, seat, dict.fromkeys(others or {*range(6)} - {seat}, Thrifty()), Seating(**seating))
    pilot.watch = host.serve
    host.sit()
    pilot.run(2)
    pilot.settle()
    return host


def defending(rules=None):
    return find_position(rules or Rules(), thrifty, lambda game: game.phase == DEFEND and game.covers and game.discard)[
        1
    ]


@pytest.mark.parametrize(
    ("rules", "seat"),
    [
        (Rules(players=2, deck=24), 1),
        (Rules(deck=24), 0),
        (Rules(transfer="show", lead="several"), 2),
        (Rules(players=4, deck=24, transfer="play", teams="on"), 3),
        (Rules(players=5), 4),
        (Rules(players=6), 5),
    ],
)
@pytest.mark.long(after=2)
def test_a_whole_game_from_any_seat_leaves_the_solo_game_alone(power_on, rules, seat):
    pilot, game = power_on(battery=FAST), Game(rules, deck_of(rules, seat))
    saved = bytes(pilot.nes.battery[SAVED_AT:])
    seat_at(pilot, game, seat)
    while pilot.screen != "game_over":
        Screen(pilot.nes).check_table(game)
        length = len(game.history)
        pilot.play(move := Random().choose(game.view(), Stream(length)) if length < 12 else thrifty(game))
        assert game.history[length] == (seat, move)
    assert (game.over, pilot.nes["view_durak"]) == (True, NONE if game.durak is None else game.shown_durak)
    assert Screen(pilot.nes).says("keys", "leave")
    assert bytes(pilot.nes.battery[SAVED_AT:]) == saved
    pilot.press(A)
    pilot.choose("continue")
    Screen(pilot.nes).check_table(pilot.game())


def test_no_hidden_card_is_ever_in_the_consoles_ram(power_on):
    """Two deals that differ in hidden cards leave every byte of RAM the same, frame for frame."""
    deck, films = deck_of(Rules(), 3), []
    played = Game(Rules(), deck)
    while len(played.history) < 14 or played.seat:
        played.play(thrifty(played))
    hidden = [deck.index(card) for card in members(played.view(0).unseen)]
    other = list(deck)
    for place, source in zip(hidden, hidden[1:] + hidden[:1], strict=True):
        other[place] = deck[source]
    for cards in (deck, other):
        pilot, game, film = power_on(battery=FAST), Game(Rules(), cards, played.history[0][0]), []
        host = Host(pilot.nes, game, 0, {})

        def watch(pilot=pilot, game=game, host=host, film=film):
            if game.seat and pilot.nes["request"]:
                host.play(played.history[len(game.history)][1])
            host.serve()
            film.append(hash(bytes(pilot.nes.ram) + bytes(pilot.nes.battery)))

        pilot.watch = watch
        host.sit()
        pilot.run(2)
        pilot.settle()
        while len(game.history) < len(played.history):
            pilot.play(played.history[len(game.history)][1])
        films.append(film)
    assert len(hidden) > 10
    assert films[0] == films[1]


@pytest.mark.parametrize("screen", ["title", "rules", "continue"])
def test_a_host_joins_in_the_middle_of_a_bout_from_any_screen_and_has_the_log(power_on, screen):
    pilot, game = power_on(battery=FAST), defending()
    if screen != "title":
        pilot.choose(screen)
    seat_at(pilot, game, game.seat)
    Screen(pilot.nes).check_table(game)
    pilot.press(UP)
    assert not pilot.nes["hint_shown"]
    pilot.press(DOWN)
    bouts = bouts_of(None, game)
    check_page(pilot, len(bouts), bouts[-1])
    pilot.press(B)
    Screen(pilot.nes).check_table(game)


def test_news_takes_the_question_back_and_leave_or_select_ends_the_visit(power_on):
    pilot, game = power_on(battery=FAST), defending()
    host = seat_at(pilot, game, game.seat)
    host.play(TAKE)
    pilot.run(3)
    pilot.settle()
    Screen(pilot.nes).check_table(game)
    pilot.press(SELECT)
    assert (pilot.screen, host.is_seated) == ("title", False)
    host.sit()
    pilot.run(60)
    assert (pilot.screen, host.is_seated) == ("table", True)
    call(pilot.nes, "leave")
    pilot.run(60)
    assert (pilot.screen, host.is_seated) == ("title", False)


def pointed(pilot, x, y):
    point(pilot.nes, x, y)
    pilot.until(lambda: not pilot.nes["host_call"])
    pilot.run(6)
    return pilot.nes["pointed"], pilot.nes["pointed_button"]


@pytest.mark.parametrize("size", [6, 15, 30, 44])
def test_a_host_can_point_at_every_card_of_any_hand(resume, size):
    def wanted(game):
        return game.seat == 0 and game.phase == DEFEND and game.hands[0].bit_count() == size

    pilot = resume(find_position(Rules(deck=54), hoarding(0), wanted))
    cards = Screen(pilot.nes).hand_places()
    assert len(cards) == size
    for (column, row), card in cards.items():
        assert pointed(pilot, column * 8 + 4, row * 8 + 8) == (card, NES_A)
        assert pilot.nes.read("hand_cards", size)[pilot.nes["cursor"]] == card
    assert pointed(pilot, 128, 20) == (NONE, 0)
    x, y = Screen(pilot.nes).sprite("take")
    assert pointed(pilot, x + 8, y + 8) == (TAKE, NES_A)


def test_a_host_can_point_at_a_way_in_the_pop_up(resume):
    def two_ways(game):
        return game.seat == 0 and len(game.legal) == 3 and game.legal[1] == game.legal[0] | 0x40

    pilot = resume(position := find_position(Rules(transfer="play"), thrifty, two_ways))
    pilot.press(A)
    (column, row), *_ = Screen(pilot.nes).find("Transfer")
    assert pointed(pilot, column * 8 + 20, row * 8) == (position[1].legal[1], NES_A)
    pilot.press(A)
    assert pilot.game().history[len(position[1].history)] == (0, position[1].legal[1])


def test_a_host_can_point_at_a_menus_lines(power_on):
    pilot = power_on()
    for menu, name, section, button in (
        ("title", "durak54", "menu", NES_START),
        ("title", "more", "menu", NES_START),
        ("more", "options", "menu", NES_START),
        ("options", "music", "label", NES_A),
    ):
        screen = Screen(pilot.nes)
        (column, row), *_ = screen.find(screen.text(section, name))
        assert pointed(pilot, column * 8 + 12, row * 8 + 4) == (LINE_NUMBERS[menu, name], button)
        if name != "durak54":
            pilot.press(START if button == NES_START else A)
    assert pilot.nes["option_music"] == 1
    assert pointed(pilot, 128, 8) == (NONE, 0)


@pytest.mark.parametrize("fill", [1, 2, 4, 0xFF, None])
def test_with_no_host_the_mailbox_is_inert_whatever_ram_starts_with(power_on, fill):
    noise = random.Random(0).randbytes(0x2000) if fill is None else bytes([fill]) * 0x2000
    pilot = power_on(ram=noise[:0x800], battery=noise)
    pilot.run(100)
    assert (pilot.screen, pilot.nes.read("dealer", 5)) == ("title", bytes(5))


@pytest.mark.long(after=1)
@pytest.mark.parametrize("options", [{}, {"players": 4, "teams": "on", "first_transfer": "no"}])
def test_the_local_dealer_writes_the_same_snapshots_as_a_host(resume, options):
    pilot = resume(find_position(Rules(transfer="show", **options), thrifty, lambda game: True), option_speed=2)
    for game in pilot.turns():
        letter = view_snapshot(game.view(), 0, Outcome.of(game), Seating(rights=("hint", "log", "again", "memory")))
        letter |= events_snapshot(game.events(0)) if game.history else {}
        assert letter.keys() <= FIELDS.keys()
        assert {name: pilot.nes.read(name, len(data)) for name, data in letter.items()} == letter | {"view_pads": b"\1"}
        pilot.play(Random().choose(game.view(), Stream(len(game.history))))


@pytest.mark.long(after=1)
@pytest.mark.parametrize("language", LANGUAGES)
def test_people_go_by_their_own_names_in_any_english_or_russian_letters(power_on, language):
    pilot, game = power_on(battery=FAST), defending()
    pilot.speak(language)
    numbers = Screens(Inputs.find(), DataBanks()).lettering(language)[1].numbers()
    assert {*filter(str.isalpha, Inputs.find()["chr/font.txt"].read_text("utf-8"))} - numbers.keys() == set()
    others = [seat for seat in range(3) if seat != game.seat]
    names = dict(zip([game.seat, *others], ["Щука", "Quinz", "Юля"], strict=True))
    seat_at(pilot, game, game.seat, people=(0, 1, 2), names=[bytes(map(numbers.get, names[n])) for n in range(3)])
    Screen(pilot.nes).check_table(game)
    assert [Screen(pilot.nes).find(names[seat])[0][1] for seat in others] == [7, 7]
    pilot.press(DOWN)
    assert Screen(pilot.nes).find("Щука")
    pilot.press(B)
    pilot.tap(START)
    pilot.until(lambda: Screen(pilot.nes).says("news", "take", name="Щука"))


def test_people_say_only_what_a_host_makes_them_say(power_on):
    pilot, game = power_on(), Game(Rules(deck=24), deck_of(Rules(deck=24), 1))
    host, speakers = seat_at(pilot, game, 0, people=(0, 2)), set()
    pilot.nes.write("say_seat", b"\2")
    pilot.nes.write("say_phrase", bytes([OCCASIONS.index("take") * MOST_PHRASES + 1]))
    call(pilot.nes, "say")
    pilot.run(12)
    assert Screen(pilot.nes).find(TEXTS["en"].phrases("oleg", "take")[1].text)
    pilot.nes.write("say_seat", bytes([NONE]))
    call(pilot.nes, "say")
    pilot.run(12)
    Screen(pilot.nes).check_table(game)

    def watch():
        host.serve()
        if pilot.screen == "table" and pilot.nes["speech"]:
            speakers.add(pilot.nes["speaker"])

    pilot.watch = watch
    while pilot.screen != "game_over":
        pilot.play(thrifty(game))
    assert speakers - {NONE} == {1}
