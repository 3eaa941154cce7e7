"""The night train, by pad."""

import random

import pytest

from durak_nes.ai.levels import Hard
from durak_nes.game.chance import Stream
from durak_nes.game.rules import Rules
from durak_nes.generate.music.songs import SONGS
from durak_nes.harness.emulator import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from durak_nes.harness.staging import battery_of, find_position, journey_battery, profile_battery, thrifty
from durak_nes.journey.deeds import GAME_TROPHIES, TROPHIES, deeds_of
from durak_nes.journey.prizes import PRIZES, prize_stars
from durak_nes.saves.battery import Battery
from tests.cartridge.earning import nearly_earned, shows, trophies_of
from tests.cartridge.screen import ART, Screen
from tests.samples import JOURNEY

LEGS = JOURNEY.legs


def seated(leg):
    return [character if level == "normal" else level for character, level in leg.passengers]


@pytest.mark.long
def test_hard_rides_to_the_credits_through_power_cuts_while_a_free_game_waits(power_on, rom):
    deal_number, free = find_position(Rules(), thrifty, lambda game: game.seat == 0 and game.covers)
    pilot = power_on(battery=battery_of(deal_number, free, ["pad_1", "easy", "easy"], option_speed=2))
    hard, dice, stars, trophies, cuts, credits = Hard(rom.network()), random.Random(0), [0] * len(LEGS), set(), 0, set()
    while pilot.screen != "title" or not credits:
        nes = pilot.nes
        if dice.random() < 0.02:
            kept, cuts = Battery.read(bytes(nes.battery)), cuts + 1
            pilot = power_on(battery=bytes(nes.battery), ram=dice.randbytes(0x800))
            assert Battery.read(bytes(pilot.nes.battery)) == kept
            pilot.choose("train")
        elif pilot.screen == "title":
            pilot.choose("train")
        elif pilot.screen == "map":
            assert [*nes.read("leg_stars", len(LEGS))] == stars
            pilot.press(START)
        elif pilot.screen == "table":
            game, number = pilot.game(), nes["leg"] - 1
            assert (game.rules, nes["music_playing"] - 1) in [
                (LEGS[number].rules, SONGS.index(tune)) for tune in ("train", "endgame")
            ]
            pilot.play(hard.choose(game.view(), Stream(0)))
            if (game := pilot.game()).over:
                leg, deeds = LEGS[number], deeds_of(game, 0) | {"no_hint"} | ({"sweep"} if not nes["losses"] else set())
                trophies |= deeds
                if leg.is_passed_by(game) and nes["table_match_over"]:
                    stars[number] |= sum(1 << bit for bit, feat in enumerate(["safe", *leg.feats]) if feat in deeds)
        elif pilot.screen == "finale":
            credits |= {key for key in ("made", "thanks") if Screen(nes).says("credits", key)}
            pilot.press(A)
        else:
            pilot.press(START if pilot.screen == "game_over" else A)
    assert (credits, cuts > 8, [*pilot.nes.read("leg_stars", len(LEGS))]) == ({"made", "thanks"}, True, stars)
    assert all(stars)
    assert trophies_of(pilot.nes) - {"streak", "regular"} == trophies & set(TROPHIES[:GAME_TROPHIES]) | {
        "giant",
        "journey",
    }
    pilot.choose("continue")
    Screen(pilot.nes).check_table(free)


@pytest.mark.parametrize(("number", "feat"), [(number, feat) for number in range(len(LEGS)) for feat in range(2)])
@pytest.mark.long(after=6)
def test_every_star_can_be_earned(power_on, number, feat):
    leg = LEGS[number]

    def wanted(game):
        return game.durak is not None and leg.is_passed_by(game) and shows(leg.feats[feat])(game)

    deal_number, game, move, deeds = nearly_earned(leg.rules, seated(leg), wanted)
    losses = bytes([0, *[leg.match - 1] * len(leg.passengers)])
    pilot = power_on(
        battery=journey_battery(JOURNEY, number, deal_number, game, deeds=deeds, losses=losses, option_speed=2)
    )
    pilot.choose("train")
    pilot.press(START)
    pilot.play(move)
    assert pilot.nes.read("leg_stars", len(LEGS))[number] & (1 | 2 << feat) == 1 | 2 << feat
    assert Screen(pilot.nes).says("keys", "passed_review")


def at_the_last_move(power_on, number, wanted, **fields):
    leg = LEGS[number]
    deal_number, game, move, deeds = nearly_earned(leg.rules, seated(leg), wanted)
    pilot = power_on(battery=journey_battery(JOURNEY, number, deal_number, game, deeds=deeds, option_speed=2, **fields))
    pilot.choose("train")
    pilot.press(START)
    return pilot, move


def test_a_hint_costs_both_feats_and_the_last_star_is_a_trophy(power_on):
    for asks, stars in ((True, 0b001), (False, 0b111)):
        pilot, move = at_the_last_move(power_on, 0, shows("first_out"), leg_stars=bytes([0, *[7] * (len(LEGS) - 1)]))
        if asks:
            pilot.press(UP)
        pilot.play(move)
        assert (pilot.nes["leg_stars"], "all_stars" in trophies_of(pilot.nes)) == (stars, not asks)


def test_a_missed_place_is_told_and_the_leg_can_be_tried_again_at_once(power_on):
    number, leg = next((number, leg) for number, leg in enumerate(LEGS) if leg.place == 2)
    pilot, move = at_the_last_move(power_on, number, lambda game: game.out_places[0] == 3 and game.durak)
    pilot.play(move)
    assert Screen(pilot.nes).says("goal", "missed")
    pilot.press(START)
    assert (pilot.screen, pilot.game().rules, pilot.game().talon > 0) == ("table", leg.rules, True)
    pilot.press(SELECT)
    assert (pilot.screen, pilot.nes["leg_index"], pilot.nes.read("leg_stars", 20)[number]) == ("map", number, 0)
    assert Screen(pilot.nes).says("keys", "map_waiting")


def test_an_arrival_and_its_prize_outlast_a_cut_in_the_power(power_on):
    pilot, move = at_the_last_move(power_on, 0, shows("first_out"))
    pilot.play(move)
    pilot = power_on(battery=bytes(pilot.nes.battery))
    pilot.choose("train")
    assert pilot.screen == "arrival"
    pilot.press(A)
    assert Screen(pilot.nes).says("reward", "back")
    pilot.press(A)
    assert (pilot.screen, pilot.nes["leg_index"]) == ("map", 1)


def test_a_fixed_list_of_presses_reaches_only_the_legs_that_are_open(power_on):
    pilot, legs = power_on(battery=profile_battery(leg_stars=b"\1\3", training=1)), []
    for button in (DOWN, DOWN, A, RIGHT, RIGHT, RIGHT, LEFT, UP, DOWN, LEFT):
        pilot.press(button)
        legs.append(pilot.nes["leg_index"])
    assert legs[2:] == [2, 0, 1, 2, 1, 1, 1, 0]
    pilot.nes.pads[0] = A
    pilot.run(120)
    pilot.tap(0)
    assert pilot.screen == "story"
    pilot.press(START)
    assert (pilot.screen, Screen(pilot.nes).across()) == ("table", [])
    for button in (SELECT, RIGHT, START):
        pilot.press(button)
    assert Screen(pilot.nes).says("title", "replace_keys")
    for button in (B, B):
        pilot.press(button)
    assert (pilot.screen, "continue" in pilot.lines) == ("title", False)


def test_the_land_passes_the_window_and_the_hours_differ(power_on):
    views = set()
    for number in (0, 5, 11):
        pilot = power_on(battery=profile_battery(leg_stars=bytes([1] * number)))
        pilot.choose("train")
        pilot.press(START)
        for _ in range(20):
            pilot.run(4)
            views.add(pilot.nes.colour_codes().crop((48, 16, 64, 48)).tobytes())
    assert len(views) == 3 * 16


@pytest.mark.parametrize("won", [1, 5, 9])
def test_options_offer_just_the_prizes_that_are_won_and_the_table_shows_them(power_on, won):
    count = prize_stars(len(LEGS))[won - 1]
    deal_number, game = find_position(Rules(), thrifty, lambda game: game.seat == 0)
    stars = bytes([*[7] * (count // 3), (1 << count % 3) - 1])
    pilot = power_on(battery=battery_of(deal_number, game, ["pad_1", "easy", "easy"], leg_stars=stars))
    pilot.choose("options")
    lasts = [len(range(kind, won, len(PRIZES))) for kind in range(len(PRIZES))]
    assert [kind in pilot.lines for kind in PRIZES] == [*map(bool, lasts)]
    for kind, last in zip(PRIZES, lasts, strict=True):
        for button, value in ((LEFT, last), (RIGHT, 0), (LEFT, last)) if last else ():
            pilot.point_at(kind)
            pilot.press(button)
            assert pilot.nes[f"option_{kind}"] == value
    pilot.choose("continue")
    screen, (back, felt, tune) = Screen(pilot.nes), lasts
    assert screen.image.getpixel((128, 100)) == [ART.palette[1], *ART.felts][felt]
    talon = (
        ART.prize_backs[back - 1].part(0, 0, 24, 16).recoloured([ART.palette[1]], [screen.image.getpixel((128, 100))])
    )
    assert screen.matches(talon, 16, 128)
    assert (SONGS[pilot.nes["music_playing"] - 1] == PRIZES["tune"][tune]) == bool(tune)
