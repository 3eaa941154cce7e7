"""The result's stage, and the pictures of the journey."""

import pytest

from durak_nes.game.rules import Rules
from durak_nes.generate.art.colours import CLEAR
from durak_nes.generate.art.sheets import BLOCK
from durak_nes.generate.music.songs import REGIONS
from durak_nes.harness.emulator import LEFT, RIGHT, A
from durak_nes.harness.staging import battery_of, find_position, profile_battery, thrifty
from durak_nes.journey.deeds import TROPHIES
from durak_nes.journey.legs import CAST
from durak_nes.saves.format import STATUSES
from tests.cartridge.earning import shows, trophies_of
from tests.cartridge.screen import ART, Screen, most_sprites_on_a_line
from tests.cartridge.test_journey import LEGS, at_the_last_move


def place_of(screen, area, left_edges, top):
    return next((left for left in left_edges if screen.matches(area, left, top)), None)


def on_stage(pilot):
    screen = Screen(pilot.nes)
    assert most_sprites_on_a_line(pilot.nes) <= 8
    for number, name in enumerate(TROPHIES):
        if screen.says("trophy", name):
            picture = ART.banners["trophies"].part(48 + BLOCK * (number % 10), 16 + 48 * (number // 10), BLOCK, 32)
            assert place_of(screen, picture, range(20, 100, 8), 164), name
            return name
    keys = [key for key in ("star", "back", "felt", "code") if screen.says("reward", key)]
    return keys[0] if keys else "rating" if screen.find("Rating") else None


def test_the_outcome_comes_first_then_each_reward_and_the_stage_rests_on_the_rating(power_on):
    pilot, move = at_the_last_move(power_on, 0, shows("first_out"))
    pilot.play(move)
    seen = []
    for _ in range(60):
        if [show := on_stage(pilot)] != seen[-1:]:
            seen.append(show)
        pilot.run(35)
    won = [name for name in TROPHIES if name in trophies_of(pilot.nes)]
    assert len(won) > 1
    assert seen == [None, "star", *won, "back", "rating"]
    for button, expected in ((RIGHT, "code"), (RIGHT, "star"), (LEFT, "code"), (LEFT, "rating"), (LEFT, "back")):
        pilot.press(button)
        assert on_stage(pilot) == expected
    pilot.run(400)
    assert on_stage(pilot) == "back"


def test_a_game_on_the_train_ends_on_the_train(power_on):
    pilot, move = at_the_last_move(power_on, 0, shows("first_out"))
    pilot.play(move)
    drawn = Screen(pilot.nes).image.crop((0, 0, 256, 64)).tobytes()
    wall = [
        (wanted, found)
        for wanted, found in zip(ART.train_wall.pixels.tobytes(), drawn, strict=False)
        if wanted != CLEAR
    ]
    assert sum(wanted != found for wanted, found in wall) < 150 < len(wall)  # the confetti


@pytest.mark.parametrize("place", [1, 5])
def test_at_a_table_of_six_four_guests_stand_at_the_table_and_the_player_is_one(resume, place):
    position = find_position(Rules(players=6), thrifty, lambda game: game.durak and game.out_places[0] == place)
    pilot = resume(position, status=STATUSES.index("between"), match_length=3)
    pilot.nes.write("is_celebrated", b"\0")  # so that no confetti is in the way
    pilot.run(3)
    screen, places = Screen(pilot.nes), position[1].out_places
    faces = [row.part(32, 0, 32, 28) for row in ART.portraits]
    guests = [seat for seat, face in enumerate(faces) if place_of(screen, face, (16, 48, 176, 208), 64)]
    assert (len(guests), 0 in guests, max(places[seat] for seat in guests[1:]) <= 4) == (4, True, True)


def test_friends_win_nothing_so_the_first_out_is_praised(resume):
    position = find_position(Rules(), thrifty, lambda game: game.over and game.out_places == [2, 1, 0])
    pilot = resume(position, ["pad_1", "pad_2", "easy"])
    assert Screen(pilot.nes).says("over", "first", name="Nina")


@pytest.mark.parametrize("leg", range(len(LEGS)))
@pytest.mark.long(after=1)
def test_each_station_has_its_own_picture_and_each_speaker_a_face(power_on, leg):
    pilot = power_on(battery=profile_battery(leg_stars=bytes([1] * (leg + 1)), arrival=leg + 1))
    pilot.choose("train")
    station = ART.station(LEGS[leg].name) or ART.banners["arrival"]
    while pilot.screen == "arrival":
        screen = Screen(pilot.nes)
        assert screen.matches(station.part(64, 0, 192, 112), 64, 0)
        speakers = [at for at, who in enumerate(CAST) if screen.says("story", "speaker", name=screen.text(who, "name"))]
        faces = [
            at
            for at, row in enumerate([*ART.portraits, ART.conductor])
            if screen.matches(row.part(32, 0, 32, 32), 24, 88)
        ]
        assert faces == speakers
        pilot.press(A)


@pytest.mark.parametrize("region", REGIONS)
def test_the_widest_plate_on_the_ribbon_is_drawn_cleanly_in_every_frame(power_on, region):
    position = find_position(Rules(players=4, teams="on"), thrifty, lambda game: game.durak == 0)
    fields = {"status": STATUSES.index("between"), "match_length": 3, "option_language": 1}
    pilot = power_on(battery=battery_of(*position, ["pad_1", *["easy"] * 3], **fields), region=region)
    pilot.choose("continue")
    durak = CAST[position[1].shown_durak]
    for _ in range(60):
        pilot.run()
        screen = Screen(pilot.nes)
        assert screen.says("over", "team_durak", name=screen.text(durak, "name"))
        assert screen.matches(ART.endings[CAST.index(durak)].part(80, 110, 96, 2), 80, 110)
        assert screen.image.crop((224, 111, 256, 112)).getcolors() == [(32, ART.palette[1])]
