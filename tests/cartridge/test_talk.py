"""Phrases, faces and the ending."""

import pytest

from durak_nes.ai.levels import Thrifty
from durak_nes.ai.weights import CHARACTERS
from durak_nes.game.rules import DEFEND, LEAD, Rules
from durak_nes.generate.text.catalogue import OCCASIONS
from durak_nes.harness.emulator import START
from durak_nes.harness.staging import find_position, thrifty
from durak_nes.harness.watching import watch_game
from durak_nes.saves.format import STATUSES
from tests.cartridge.screen import ART, TEXTS, Screen, most_sprites_on_a_line
from tests.cartridge.test_table import at


def phrases_in_sight(pilot, seats=3):
    """Each as its speaker's seat, its occasion and its row."""
    screen = Screen(pilot.nes)
    return {
        (seat, occasion, row)
        for seat in range(seats)
        for occasion in OCCASIONS
        for entry in TEXTS[screen.language].phrases(CHARACTERS[seat], occasion)
        for _, row in screen.find(entry.text)
    }


def listen(pilot):
    said = set()

    def watch():
        if pilot.nes.frame % 40 == 0 and pilot.nes["speech"] and pilot.nes["speaker"] < 6:
            said.update(phrases_in_sight(pilot))

    pilot.watch = watch
    return said


@pytest.mark.parametrize("number", range(2))
@pytest.mark.long
def test_phrases_are_few_never_repeat_and_stay_to_be_read(rom, core, number):
    phrases = watch_game(rom, number).phrases
    assert 4 <= len(phrases) == len(dict(phrases)) <= 22
    assert min(frames for _, frames in phrases[:-1]) >= 90


@pytest.mark.parametrize("language", [0, 1])
def test_a_big_take_is_spoken_of_and_the_persons_balloon_is_under_the_person(resume, language):
    pilot = resume(at(DEFEND, lambda game: len(game.covers) == 3), option_language=language)
    said = listen(pilot)
    pilot.press(START)
    assert (0, "big_take", 26) in said


@pytest.mark.long
def test_the_last_trump_and_a_spent_ace_are_spoken_of_by_those_whose_they_were(resume):
    heard = set()
    for players in (2, 3, 4):
        pilot = resume(at(LEAD, rules=Rules(players=players)))
        said = listen(pilot)
        game = pilot.finish(Thrifty())
        owners = {
            "ace": {seat for seat, move in game.history if 48 <= move < 52},
            "last_trump": [seat for seat, move in game.history if move == game.trump][:1],
        }
        assert all(seat in owners[occasion] for seat, occasion, _ in said if occasion in owners)
        heard |= {occasion for _, occasion, _ in said}
    assert heard >= owners.keys()


def test_the_last_games_durak_vows_revenge(resume):
    ended = find_position(Rules(), thrifty, lambda game: game.durak == 2)
    pilot = resume(ended, status=STATUSES.index("between"), match_length=3, serial=1)
    said = listen(pilot)
    pilot.press(START)
    pilot.run(40)
    assert (2, "revenge", 11) in said


@pytest.mark.long
def test_the_players_pull_faces(resume):
    pilot, faces = resume(at(LEAD, rules=Rules(deck=24))), set()
    moods = [list(portraits.cells(32, 32)) for portraits in ART.portraits]

    def watch():
        if pilot.nes.frame % 24 == 0:
            screen = Screen(pilot.nes)
            for seat, left in ((1, 64), (2, 160)):
                brows = [next(face.cells(32, 15)) for face in moods[seat]]
                faces.update(mood for mood, face in enumerate(brows) if screen.matches(face, left, 16))

    pilot.watch = watch
    pilot.finish(Thrifty())
    assert len(faces) >= 3


@pytest.mark.long(after=1)
@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_ending_has_those_who_played_in_the_order_they_got_out(resume, players):
    def about_to_end(game):
        return game.seat == 0 and not game.talon and len(game.legal) > 1

    pilot = resume(find_position(Rules(players=players), thrifty, about_to_end), option_speed=2)
    game = pilot.finish(Thrifty())
    assert list(pilot.nes.read("out_places", players)) == game.out_places
    order = sorted({*range(players)} - {game.durak}, key=game.out_places.__getitem__)
    order = [seat for seat in order if seat in order[: 4 if 0 in order[:4] or 0 not in order else 3] or seat == 0]
    places = [(16, 64), (48, 64), (176, 64), (208, 64)][players < 4 and game.durak is not None :]
    pilot.nes.write("is_celebrated", b"\0")  # so that no confetti is in the way
    pilot.run(3)
    screen = Screen(pilot.nes)
    glad = [next(list(portraits.cells(32, 32))[1].cells(32, 28)) for portraits in ART.portraits]
    shown = [next((who for who, face in enumerate(glad) if screen.matches(face, *place)), None) for place in places]
    assert shown == [*order, *[None] * 5][: len(places)]
    assert screen.sprite("medal")
    assert game.durak is None or {occasion for _, occasion, _ in phrases_in_sight(pilot, players)} == {"lose"}
    assert most_sprites_on_a_line(pilot.nes) <= 8


@pytest.mark.long
def test_a_phrase_about_a_bout_comes_with_its_cards_and_never_hangs_over_the_next(resume):
    pilot, first_seen, strays = resume(at(LEAD, rules=Rules(players=2))), {}, []

    def watch():
        if pilot.nes.frame % 4 or pilot.screen != "table" or not pilot.nes["speech"]:
            return
        attacks = Screen(pilot.nes).bout()[0]
        for phrase in phrases_in_sight(pilot, 2):
            if phrase[1] in ("ace", "beat", "take", "big_take"):
                shown_over = first_seen.setdefault(pilot.nes.read("speech", 20), attacks)
                strays.extend([phrase] * (not shown_over or attacks not in ([], shown_over)))

    pilot.watch = watch
    pilot.finish(Thrifty())
    assert (len(first_seen) > 2, strays) == (True, [])
