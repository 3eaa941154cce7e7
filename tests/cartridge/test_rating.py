"""The rating: the ROM's sums against Python's, and every way in which a player might cheat it."""

import random

import pytest

from durak_nes.ai.rungs import RUNG_NAMES
from durak_nes.ai.weights import CHARACTERS
from durak_nes.dealer.seats import kind_code
from durak_nes.game.cards import NONE
from durak_nes.game.rules import Rules
from durak_nes.harness.emulator import RIGHT, SELECT, START, UP, A, B
from durak_nes.harness.staging import battery_of, find_position, profile_battery, thrifty
from durak_nes.journey.deeds import DEEDS
from durak_nes.ladder.rating import DREW, ESCAPED, FINENESS, LEAST_RATING, LOST, MOST_RATING, RATINGS, Rating
from durak_nes.saves.format import DEALS
from tests.cartridge.console import Console
from tests.cartridge.earning import bits_of, nearly_earned, trophies_of
from tests.cartridge.screen import Screen

DUEL = Rules(players=2)
KNOWN = Rating(1234 * FINENESS + 5, 40, tuple(range(140, 152)))


def fields_in(console):
    return {name: console.read(name, len(data)) for name, data in Rating().fields().items()}


def test_the_rom_rates_any_game_as_python_does(machine):
    dice, rating = random.Random(0), Rating()
    for number in range(900):
        if number % 300 == 299:
            rating = rating._replace(sixteenths=(LEAST_RATING, MOST_RATING, 1000)[number // 300] * FINENESS)
        players = dice.randint(2, 6)
        teams, seat = players in (4, 6) and dice.random() < 0.5, dice.randrange(players)
        kinds = dice.choices(["easy", "normal", "normal", "hard", *RUNG_NAMES], k=players)
        durak = dice.choice([NONE, *range(2 if teams else players)])
        places = [dice.choice((0, 1, 1, 1, 2)) for _ in kinds]
        was_out_early = not teams and places[seat] and (0 in places or places[seat] < max(places))
        is_lost = durak == (seat % 2 if teams else seat)
        loss = LOST if is_lost else DREW if durak == NONE and not was_out_early else ESCAPED
        for name, data in {
            **rating.fields(),
            "rules": bytes(Rules(players=players, teams="on" if teams else "off")),
            "players": [players],
            "kinds": map(kind_code, kinds),
            "characters": range(players),
            "durak": [durak],
            "out_places": places,
        }.items():
            machine.write(name, bytes(data))
        machine.call("rate_game", seat)
        names = {at: CHARACTERS[at] if kind == "normal" else kind for at, kind in enumerate(kinds) if at != seat}
        partners = [names.pop(at) for at in list(names) if teams and at % 2 == seat % 2]
        rating = rating.after(loss, [*names.values()], partners)
        assert fields_in(machine) == rating.fields(), number


@pytest.mark.parametrize("strength", [950, 1125, 1300, 1450])
def test_a_hundred_games_on_the_ladder_find_a_players_strength(strength):
    dice, near = random.Random(strength), 0
    for _ in range(100):
        rating, won = Rating(), 0
        for _ in range(100):
            rival = RUNG_NAMES[min(won, len(RUNG_NAMES) - 1)]
            is_lost = dice.random() < 1 / (1 + 10 ** ((strength - RATINGS[rival]) / 400))
            before, rating, won = rating, rating.after(LOST * is_lost, [rival]), won + (not is_lost)
            assert rating.points != before.points
        near += abs(rating.points - strength) <= 100
    assert near >= 90


def last_move_battery(durak, **fields):
    deal_number, game, move, deeds = nearly_earned(DUEL, ["easy"], lambda game: game.durak == durak)
    return battery_of(deal_number, game, ["pad_1", "easy"], **{"deeds": deeds, **KNOWN.fields(), **fields}), move


def finish(pilot, move):
    pilot.choose("continue")
    pilot.play(move)
    assert pilot.screen == "game_over"


def show_last_reward(pilot):
    while pilot.nes["stage.shown"] != pilot.nes["stage.played"] - 1:
        pilot.press(RIGHT)
    return Screen(pilot.nes)


@pytest.mark.parametrize(("durak", "loss", "key"), [(0, LOST, "fall"), (1, ESCAPED, "gain")])
def test_a_game_moves_the_rating_once_and_the_result_and_the_record_show_it(power_on, durak, loss, key):
    battery, move = last_move_battery(durak)
    finish(pilot := power_on(battery=battery), move)
    after, screen = KNOWN.after(loss, ["easy"]), show_last_reward(pilot)
    assert screen.says("reward", "rating", figure=after.points)
    assert screen.says("reward", key, figure=abs(after.points - KNOWN.points))
    pilot = power_on(battery=bytes(pilot.nes.battery))
    pilot.choose("record")
    assert (fields_in(pilot.nes), Screen(pilot.nes).says("reward", "rating", figure=after.points)) == (
        after.fields(),
        True,
    )


@pytest.mark.parametrize("durak", [0, 1])
@pytest.mark.parametrize(
    ("fields", "why"),
    [({"deeds": bits_of({"no_take"}, DEEDS)}, "helped"), ({"deal_typed": DEALS.index("shared")}, "chosen")],
)
def test_a_game_with_early_help_or_a_chosen_deal_is_not_rated_and_says_why(power_on, durak, fields, why):
    battery, move = last_move_battery(durak, **fields)
    finish(pilot := power_on(battery=battery), move)
    assert (fields_in(pilot.nes), show_last_reward(pilot).says("reward", why)) == (KNOWN.fields(), True)


@pytest.mark.parametrize("durak", [0, 1])
@pytest.mark.parametrize("presses", [[UP, SELECT], [SELECT, B, A, SELECT, B]], ids=["a hint", "a look in Training"])
def test_help_in_the_ending_gains_nothing_and_dodges_no_loss(power_on, durak, presses):
    battery, move = last_move_battery(durak, tallies=bytes([4, 0, 0, 0, 0, 0, 4, 4]))
    (pilot := power_on(battery=battery)).choose("continue")
    for button in presses:
        pilot.press(button)
    finish(pilot := power_on(battery=bytes(pilot.nes.battery)), move)
    assert fields_in(pilot.nes) == (KNOWN if durak else KNOWN.after(LOST, ["easy"])).fields()
    assert (trophies_of(pilot.nes) - {"decorated"}, pilot.nes.read("tallies", 8)[7]) == (
        {"safe"} if durak else set(),
        4,
    )


def test_training_switched_on_and_off_at_the_title_is_no_help(power_on):
    battery, move = last_move_battery(1)
    pilot = power_on(battery=battery)
    pilot.press(B)
    pilot.press(B)
    finish(pilot, move)
    assert fields_in(pilot.nes) == KNOWN.after(ESCAPED, ["easy"]).fields()


@pytest.mark.parametrize(
    ("wanted", "presses", "words"),
    [
        (lambda game: not game.history and game.seat == 0, [], "lowers_rating"),
        (lambda game: game.discard and game.seat == 0, [], "counts_as_lost"),
        (lambda game: not game.talon and game.seat == 0, [UP], "counts_as_lost"),
    ],
    ids=["at the first sight of the hand", "later", "after a hint in the ending"],
)
def test_giving_up_is_rated_as_a_loss(resume, power_on, wanted, presses, words):
    pilot = resume(find_position(DUEL, thrifty, wanted), ["pad_1", "hard"], **KNOWN.fields())
    for button in (*presses, SELECT):
        pilot.press(button)
    pilot.point_at("durak24")
    pilot.press(START)
    assert Screen(pilot.nes).says("title", words)
    pilot.press(A)
    assert fields_in(power_on(battery=bytes(pilot.nes.battery)).nes) == KNOWN.after(LOST, ["hard"]).fields()


@pytest.mark.parametrize("ending", ["the last move", "giving up"])
@pytest.mark.long
def test_a_power_cut_at_any_byte_of_a_loss_leaves_it_counted_once_or_still_to_come(rom, power_on, ending):
    battery, _ = last_move_battery(0, option_speed=2)
    console, cuts = Console(rom), {}
    console._battery[:], console.draws_every = battery, 4
    console.run(10)
    console.settle()
    presses = ["a"] if ending == "the last move" else ["up", "up", "up", "start"]
    for button in presses:
        console.press(button)
    step = console.step

    def step_and_cut():
        step()
        if console.memory[console.pc] in (0x99, 0x91) and console.window_banks[4] == rom.symbols["write_slot"].bank:
            cuts.setdefault(bytes(console._battery[0x0D00:]), bytes(console._battery))

    console.step = step_and_cut
    while fields_in(console) == KNOWN.fields():
        console.press("start" if ending == "the last move" else "a")
    lost, outcomes = KNOWN.after(LOST, ["easy"]).fields(), set()
    for cut in list(cuts.values())[::3]:
        pilot = power_on(battery=cut)
        outcomes.add(is_counted := fields_in(pilot.nes) == lost)
        assert is_counted or (fields_in(pilot.nes), pilot.line) == (KNOWN.fields(), "continue")
    assert outcomes == {False, True}


def test_the_record_draws_the_course_and_a_newcomer_is_told_how_to_begin(power_on):
    heights = []
    for rating in (Rating(), KNOWN._replace(course=(0, 0, 125, 135, 130, *[150] * 7))):
        (pilot := power_on(battery=profile_battery(**rating.fields()))).choose("record")
        screen = Screen(pilot.nes)
        assert screen.says("record", "no_rating") == (not rating.games)
        columns = [screen.image.crop((x, 144, x + 1, 200)).tobytes() for x in range(36, 228, 16)]
        heights = [(column.count(0x30), column.count(0x16)) for column in columns]
    assert heights[:6] == [(0, 0), (0, 0), (8, 0), (18, 0), (0, 12), (32, 0)]
