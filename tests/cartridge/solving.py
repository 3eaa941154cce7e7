"""Puzzles played by pad, against the prover. `python -m tests.cartridge.solving` plays every first move of them all."""

from durak_nes.ai.weights import Weights
from durak_nes.game.cards import PASS, TAKE
from durak_nes.game.engine import Game
from durak_nes.game.events import PASSED, TOOK
from durak_nes.game.notation import move_name, parse_move
from durak_nes.game.protocol import view_to_json
from durak_nes.generate.inputs import Inputs
from durak_nes.harness.emulator import B, Emulator
from durak_nes.harness.pilot import Pilot
from durak_nes.harness.staging import profile_battery
from durak_nes.lab.pool import workers
from durak_nes.rom.build import build_rom
from tests.cartridge.screen import Screen
from tests.samples import PUZZLES
from tests.school.prover import WIN, Prover


def values_of(game):
    return {parse_move(move): value for move, value in Prover(view_to_json(game.view())).values().items()}


def play_puzzle(pilot, number, first, pick=0):
    """Seat 0 then plays its `pick`th best move. Each of the rival's moves must be among its best. Gives the game."""
    game, made, seen = Game.at(PUZZLES[number].position), [], None

    def note_move():
        nonlocal seen
        letter = (
            pilot.nes.read("view_counts", 2) + pilot.nes.read("view_mover", 2) + pilot.nes.read("view_attack_count", 2)
        )
        if pilot.nes["request"] == 0 and pilot.nes["event_count"] and letter != seen:
            made.append((pilot.nes["event_kinds"] & 15, pilot.nes["event_cards"]))
            seen = letter

    if pilot.screen == "puzzles":
        pilot.open_puzzle(number)
    pilot.watch, outcome = note_move, values_of(game)[first]
    while not game.over:
        values = values_of(game)
        best = [move for move, value in values.items() if value == max(values.values())]
        if len(made) == len(game.history):
            Screen(pilot.nes).check_table(game)
            pilot.play(best[pick] if game.history else first)
            if not game.history and outcome != WIN and not Screen(pilot.nes).says("puzzle", "lost"):
                assert (len(made), Screen(pilot.nes).says("puzzle", "loses" if outcome else "draws")) == (1, True)
                pilot.press(B)
        event, card = made[len(game.history)]
        move = {PASSED: PASS, TOOK: TAKE}.get(event, card)
        assert move in best or not game.history, f"puzzle {number + 1}: {move_name(move)} is not best"
        game.play(move)
    pilot.watch = lambda: None
    assert Screen(pilot.nes).says("puzzle", "right" if game.durak == 1 else "lost")
    assert (game.durak == 1) == (outcome == WIN)
    return game


def every_first_move(pilot, number):
    """The wrong ones leave it unsolved, and the right one solves it."""
    values = values_of(Game.at(PUZZLES[number].position))
    for first in sorted(values, key=values.get):
        assert not pilot.nes.read("puzzles_solved", 18)[number // 8] >> number % 8 & 1
        play_puzzle(pilot, number, first, -(number % 2))
        pilot.press(B)
    assert pilot.nes.read("puzzles_solved", 18)[number // 8] >> number % 8 & 1
    return len(values)


def _check_some(numbers):
    with Emulator(build_rom(Inputs.find(), Weights()), battery=profile_battery(option_speed=2)) as nes:
        (pilot := Pilot(nes)).boot()
        pilot.choose("puzzles")
        return sum(every_first_move(pilot, number) for number in numbers)


if __name__ == "__main__":
    with workers(_check_some, None) as run:
        moves = sum(run(range(start, start + 10) for start in range(0, len(PUZZLES), 10)))
    print(f"{len(PUZZLES)} puzzles were solved, and their {moves - len(PUZZLES)} wrong first moves lost or drew.")
