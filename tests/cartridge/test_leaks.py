"""Nothing that a person sees or hears, or when, depends on a hidden card."""

import random
import zlib
from array import array
from itertools import islice

import numpy as np
import pytest

from durak_nes.ai.levels import LEVELS, PLAYERS, Hard, Weighted
from durak_nes.ai.network import Network
from durak_nes.ai.search import is_searched
from durak_nes.ai.thinking import UNIT_CYCLES, thinking_units
from durak_nes.ai.weights import CHARACTERS, Weights
from durak_nes.dealer.seats import kind_code
from durak_nes.game.cards import PASS, members
from durak_nes.game.chance import Stream
from durak_nes.game.engine import Game
from durak_nes.game.records import Record
from durak_nes.game.rules import Rules
from durak_nes.harness.emulator import DOWN, LEFT, SELECT, START, UP, A, B
from durak_nes.harness.staging import battery_of, taxing_position, thrifty
from durak_nes.harness.twin import load_view
from tests.cartridge.player_checks import varied_views
from tests.cartridge.screen import Screen

BOUTS = 2
NETWORK = Network.load()


def opening(rules, level, deck):
    """Seat 0's first card and the computers' moves, for the first bouts; and the passes that held a card back."""
    game, stream, held_back, bouts = Game(rules, deck, 0), Stream(0), [], 0
    while bouts < BOUTS or game.seat or game.legal == (PASS,):
        profile = Weights().profile("easy" if level == "easy" else CHARACTERS[game.seat])
        player = Hard(NETWORK) if level == "hard" else Weighted(profile)
        move = thrifty(game) if game.seat == 0 else player.choose(game.view(), stream)
        held_back.append(len(game.legal) > 1 and move == PASS)
        game.play(move)
        bouts += not game.attacks
    return game, held_back


def twins(rules, level):
    """Two deals that seat 0 can't tell apart, though a computer has other choices in one."""
    dice = random.Random(0)
    while True:
        deck = dice.sample(range(52 - rules.deck, 52), rules.deck)
        game, held_back = opening(rules, level, deck)
        hidden = [deck.index(card) for card in members(game.view(0).unseen)]
        for _ in range(12 * any(held_back)):
            other, (first, second) = list(deck), dice.sample(hidden, 2)
            other[first], other[second] = other[second], other[first]
            twin, twin_held_back = opening(rules, level, other)
            if twin.view(0) == game.view(0) and twin_held_back != held_back:
                return game, twin


def film(power_on, number, played, level, script=None, **settings):
    """Each frame's picture and the sound; and the pads of each frame, which a second take must be given."""
    seats = ["pad_1", *[level] * (played.rules.players - 1)]
    fields = {"players_stream": bytes(Stream(0)), "option_speed": settings.pop("speed")}
    pilot = power_on(battery=battery_of(number, Record.of(played).dealt(), seats, **fields), **settings)
    frames, pads = [], []
    pilot.nes.sound = array("h")

    def watch():
        frames.append(zlib.crc32(pilot.nes.colour_codes().tobytes()) if pilot.nes.frame % 2 else 0)
        frames.append(zlib.crc32(pilot.nes.read("oam", 256) + pilot.nes.read("ages", 8) + pilot.nes.read("notes", 8)))
        pads.append(pilot.nes.pads[0])

    pilot.watch = watch
    if script:
        for held in script:
            pilot.nes.pads[0] = held
            pilot.run()
    else:
        pilot.press(START)
        pilot.press(UP)
        while (length := pilot.nes["journal_length"]) < len(played.history):
            pilot.play(played.history[length][1])
    assert (pilot.nes["journal_length"], pilot.nes["job_was_late"]) == (len(played.history), 0)
    return frames, np.array(pilot.nes.sound[::2], float).reshape(len(pads), -1).std(axis=1), pads


@pytest.mark.parametrize(
    ("level", "players", "speed", "region"),
    [
        *[("hard", 3, speed, "ntsc") for speed in range(3)],
        ("hard", 2, 2, "pal"),
        ("hard", 4, 2, "dendy"),
        ("normal", 3, 2, "ntsc"),
        ("easy", 3, 1, "ntsc"),
    ],
)
@pytest.mark.long(after=1)
def test_games_that_differ_only_in_hidden_cards_give_the_same_frames_and_sound(power_on, level, players, speed, region):
    game, twin = twins(Rules(players=players), level)
    frames, loudness, pads = film(power_on, 1, game, level, speed=speed, region=region)
    twin_frames, twin_loudness, _ = film(power_on, 0xC0FFEE, twin, level, pads, speed=speed, region=region)
    assert frames == twin_frames
    # An interrupt comes a few cycles sooner or later, which moves the waves against each other and nothing else.
    assert np.corrcoef(loudness, twin_loudness)[0, 1] > 0.97


@pytest.mark.long
def test_the_deal_and_the_log_take_as_long_for_any_deck(power_on):
    lengths = set()
    for number in range(6):
        pilot = power_on()
        pilot.set_rules(Rules(deck=54), deal_number=number << 28)
        pilot.set_seats(["pad_1"] * 3)
        started = pilot.nes.frame
        pilot.tap(START)
        pilot.until(lambda pilot=pilot: pilot.screen == "table" and pilot.nes["select_leaves"])
        dealt = pilot.nes.frame - started
        pilot.settle()
        pilot.press(A)
        pilot.run(-pilot.nes["frame_count"] % 4)
        started = pilot.nes.frame
        pilot.press(DOWN)
        lengths.add((dealt, pilot.nes.frame - started, pilot.nes["job_was_late"]))
    assert len(lengths) == 1


@pytest.mark.parametrize("level", [*LEVELS, "rung:9", "rung:5"])
@pytest.mark.long(after=1)
def test_the_dealers_bound_is_pythons_and_no_thought_outlasts_it(machine, level):
    views = [view for view in varied_views() if not is_searched(view)]
    dearest = sorted(views, key=lambda view: -len(view.legal) / thinking_units(view, "hard") ** 0.9)[:12]
    crowded = sorted(views, key=lambda view: -sum(map(int.bit_count, (view.hand, *view.known))))[:6]
    taxing = [Game.at(taxing_position(seed)).view() for seed in range(0, 24, 2)]
    for view in [*dearest[:6], *crowded[:3], *taxing, *islice(views, 15)]:
        load_view(machine, view)
        machine.write("computers.kind", bytes([kind_code(level)]))
        machine.call("computers.measure_thought")
        assert int.from_bytes(machine.read("job_owed", 2), "little") == thinking_units(view, level)
        machine.write("stream", bytes(Stream(0)))
        machine.call("choose_move", PLAYERS.index(level))
        assert machine.cycles + 2500 < thinking_units(view, level) * UNIT_CYCLES


def shows_number(pilot):
    return bool(Screen(pilot.nes).find(pilot.nes.read("deal_number", 4)[::-1].hex().upper()))


def test_a_deal_number_that_nobody_typed_stays_hidden_until_the_game_is_over(power_on):
    pilot, shown = power_on(), []
    pilot.set_options(speed=2)
    pilot.watch = lambda: pilot.nes.frame % 10 or shown.append(shows_number(pilot))
    pilot.choose("durak24")
    for button in (DOWN, B, SELECT):
        pilot.press(button)
    pilot.choose("custom")
    pilot.press(UP)
    pilot.press(LEFT)
    pilot.run(20)
    assert not any(shown[3:])
    pilot.watch = lambda: None
    pilot.press(A)
    pilot.choose("continue")
    while pilot.screen != "game_over":
        pilot.press(A)
    pilot.press(A)
    pilot.choose("custom")
    pilot.point_at("deal")
    pilot.press(LEFT)
    pilot.press(LEFT)
    assert shows_number(pilot)
