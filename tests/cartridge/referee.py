"""Whole games by pad, held to the Python engine and players."""

from durak_nes.ai.levels import Thrifty
from durak_nes.dealer.seats import KINDS
from durak_nes.game.cards import PASS
from durak_nes.game.chance import Stream
from durak_nes.game.records import Record
from durak_nes.game.variables import game_variables
from durak_nes.harness.machine import Machine
from durak_nes.harness.verify import Verifier
from durak_nes.journey.legs import CAST
from tests.cartridge.screen import Screen


def play_to_the_end(pilot, person=None, on_turn=lambda game: None):
    """Plays the people's moves, checking the screen at each prompt. Gives the game, once all its moves are checked."""
    stream, pressed = Stream(0), {}
    for game in pilot.turns():
        if any(kind.startswith("pad") and not game.out >> seat & 1 for seat, kind in enumerate(kinds(pilot, game))):
            Screen(pilot.nes).check_table(game)
        on_turn(game)
        pressed[len(game.history)] = move = (person or Thrifty()).choose(game.view(), stream)
        pilot.play(move)
    game = pilot.game()
    check_moves(pilot, game, pressed)
    check_result(pilot, game)
    return game


def kinds(pilot, game):
    return [list(KINDS)[kind] for kind in pilot.nes.read("kinds", game.rules.players)]


def name_of(pilot, seat):
    return CAST[pilot.nes.read("characters", 6)[seat]]


def check_moves(pilot, played, pressed):
    nes, seats = pilot.nes, kinds(pilot, played)
    players = Verifier(Machine(nes.rom)).players
    game, stream = Record.of(played).dealt(), Stream(int.from_bytes(nes.read("deal_number", 4), "little"))
    alone = sum(kind.startswith("pad") for kind in seats) == 1
    for number, (seat, move) in enumerate(played.history):
        if not seats[seat].startswith("pad"):
            player = players[name_of(pilot, seat) if seats[seat] == "normal" else seats[seat]]
            assert move == player.choose(game.view(), stream)
        elif alone and game.legal == (PASS,):
            assert number not in pressed
        else:
            assert move == pressed[number]
        game.play(move)


def check_result(pilot, game):
    assert game.over
    for name, expected in game_variables(game).items():
        assert pilot.nes.read(name, len(expected)) == expected, name
    screen = Screen(pilot.nes)
    if game.durak is None:
        assert screen.says("over", "draw")
    else:
        is_match_lost = pilot.nes["table_match"] > 1 and pilot.nes["table_match_over"]
        assert screen.says(
            "over",
            "team_" * game.rules.has_teams + ("match_lost" if is_match_lost else "durak"),
            name=screen.text(name_of(pilot, game.shown_durak), "name"),
        )
