"""A fuzzer: it starts Nestopia with random RAM, presses random buttons, resets at random, and checks the game."""

import random
from collections import Counter

from durak_nes.errors import DurakError
from durak_nes.game.cards import CARDS, NONE
from durak_nes.game.variables import game_variables
from durak_nes.generate.layout import BACKGROUND_STACK, STACKS_BOTTOM
from durak_nes.generate.music.songs import REGIONS
from durak_nes.harness.emulator import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B, Emulator
from durak_nes.harness.pilot import Pilot
from durak_nes.rom.image import Rom
from durak_nes.saves.battery import Battery, SavedGame
from durak_nes.saves.format import GAMES, LABEL, SAVED_AT
from durak_nes.saves.slots import SAVE_BYTES

RUN_FRAMES = 20_000
RAM_BYTES = 0x800
BOOT_FRAMES = 8
# The game has hung if the main loop stops for MOST_STILL_FRAMES, which is longer than Hard may think, or if there is
# neither a move nor a prompt for MOST_BUSY_FRAMES.
MOST_STILL_FRAMES, MOST_BUSY_FRAMES = 120, 3000
# The stacks start as zeros, so a nonzero byte this close to a stack's bottom shows that it nearly overflowed.
STACK_MARGIN = 12
_BUTTONS = (0, A, B, LEFT, RIGHT, UP, DOWN, START, SELECT)
# The relative odds of pressing each of _BUTTONS: first at the table, then on any other screen
_HABITS = ((200, 200, 40, 60, 120, 6, 3, 60, 0.3), (60, 10, 4, 20, 30, 30, 40, 12, 2))


class Fuzzer:
    def __init__(self, nes: Emulator, dice: random.Random) -> None:
        self.nes, self.dice, self.pilot = nes, dice, Pilot(nes)
        self.tally: Counter[str] = Counter()
        self._last_seen: dict[str, tuple[bytes, int]] = {}
        self._checked = b""

    def run(self, frames: int) -> Counter[str]:
        nes, dice = self.nes, self.dice
        nes.run(BOOT_FRAMES)
        while nes.frame < frames:
            habit = _HABITS[self.pilot.screen != "table"]
            for _ in range(20):
                nes.pads[:2] = [dice.getrandbits(9) if dice.random() < 0.001 else 0 for _ in range(2)]
                nes.pads[dice.random() < 0.25] |= dice.choices(_BUTTONS, habit)[0]
                nes.run(dice.randint(1, 4))
                self._check()
            if dice.random() < 0.02:
                self._restart()
        self.tally["frames"] = nes.frame
        return self.tally

    def _restart(self) -> None:
        """A reset, or a power cut, which leaves noise in all RAM but the save's."""
        nes = self.nes
        if self.dice.random() < 0.5:
            nes.ram[:] = self.dice.randbytes(RAM_BYTES)
            nes.battery[len(LABEL) : SAVED_AT] = self.dice.randbytes(SAVED_AT - len(LABEL))
        nes.reset()
        nes.run(BOOT_FRAMES)
        self.tally["resets"] += 1

    def _check(self) -> None:
        nes = self.nes
        if any(any(nes.ram[bottom : bottom + STACK_MARGIN]) for bottom in (STACKS_BOTTOM, BACKGROUND_STACK + 1)):
            raise DurakError("a stack came near its end.")
        if nes["job_was_late"]:
            raise DurakError("a thought took longer than its bound.")
        # `entropy` changes on every frame. Skipping a game draws few frames, but each saved move changes the sequence.
        self._expect_change("the main loop", nes.read("entropy", 4) + nes.read("game_sequence"), MOST_STILL_FRAMES)
        waiting = nes.frame.to_bytes(4) if nes["listening"] else nes.read("game_sequence") + nes.read("view_counts", 6)
        self._expect_change("the game", waiting, MOST_BUSY_FRAMES)
        if nes["listening"] and self._checked != (state := nes.read("game_sequence") + nes.read("screen", 3)):
            self._checked = state
            self._check_cards()

    def _expect_change(self, what: str, value: bytes, frames: int) -> None:
        last, since = self._last_seen.get(what, (b"", 0))
        if value != last:
            self._last_seen[what] = value, self.nes.frame
        elif self.nes.frame - since > frames:
            raise DurakError(f"{what} stood still for {frames} frames.")

    def _check_cards(self) -> None:
        """The save, the engine and the table on the screen must all hold the game that the journal leads to."""
        nes = self.nes
        for which, saved in Battery.read(bytes(nes.battery)).games.items():
            is_loaded = GAMES[nes["which_game"]] == which
            self._check_game(saved, is_loaded and self.pilot.screen == "table")

    def _check_game(self, saved: SavedGame, at_table: bool) -> None:
        nes, game = self.nes, saved.record("battery RAM").played()
        for name, expected in game_variables(game).items():
            kept = saved.fields.get(name, expected)[: len(expected)]
            if kept != expected or (at_table and nes.read(name, len(expected)) != expected):
                raise DurakError(f"{name} is not what the journal's moves lead to.")
        shown = [(seat, hand) for seat, hand in enumerate(game.hands) if nes["view_open"] >> seat & 1]
        holders = [next((seat for seat, hand in shown if hand >> card & 1), NONE) for card in range(CARDS)]
        if at_table and list(nes.read("scene_places", CARDS)) != holders:
            raise DurakError("the hands on the screen are not the engine's.")
        self.tally["checks of the cards"] += 1


def fuzz_run(rom: Rom, seed: int, number: int, frames: int = RUN_FRAMES) -> Counter[str]:
    dice, region = random.Random(f"{seed}/{number}"), list(REGIONS)[number % len(REGIONS)]
    with Emulator(rom, region, dice.randbytes(SAVE_BYTES), dice.randbytes(RAM_BYTES)) as nes:
        try:
            return Fuzzer(nes, dice).run(frames)
        except DurakError as error:
            raise DurakError(f"seed {seed}, run {number} ({region}), frame {nes.frame}: {error}") from None
