"""Random buttons and resets in Nestopia, from noisy RAM."""

import random
from collections import Counter

from durak_nes.errors import DurakError
from durak_nes.game.cards import CARDS
from durak_nes.game.saves import NONE, SAVE_BYTES, STATUSES, last_game, newest_snapshot
from durak_nes.generate.music.songs import REGIONS
from durak_nes.harness.emulator import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B, Emulator
from durak_nes.harness.machine import STACK
from durak_nes.harness.pilot import Pilot
from durak_nes.harness.state import game_variables
from durak_nes.rom.image import Rom

RUN_FRAMES = 20_000
RAM_BYTES = 0x800
BOOT_FRAMES = 8
# Longer than Hard may think, and longer than the cartridge may go without a move or a prompt.
MOST_STILL_FRAMES, MOST_BUSY_FRAMES = 120, 3000
# The start-up clears the stack's page, so a byte set in its lower half shows that the stack came that far.
STACK_MARGIN = 128
_BUTTONS = (0, A, B, LEFT, RIGHT, UP, DOWN, START, SELECT)
# How often each is pressed: by someone who plays on, and by someone who roams the menus.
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
            habit = _HABITS[self.pilot.screen not in ("deal", "table")]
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
            start = nes.rom.symbols.segments["BATTERY"].size
            nes.battery[start:] = self.dice.randbytes(SAVE_BYTES - start)
        nes.reset()
        nes.run(BOOT_FRAMES)
        self.tally["resets"] += 1

    def _check(self) -> None:
        nes = self.nes
        if any(nes.ram[STACK : STACK + STACK_MARGIN]):
            raise DurakError("the stack grew past half its page.")
        # Each frame stirs the entropy. While a game is skipped there are moves, which are saved, but few frames.
        self._expect_change("the main loop", nes.read("entropy", 4) + nes.read("save.sequence"), MOST_STILL_FRAMES)
        waiting = nes.frame.to_bytes(4) if nes["listening"] else nes.read("save.sequence")
        self._expect_change("the game", waiting, MOST_BUSY_FRAMES)
        if nes["listening"] and self._checked != (state := nes.read("save.sequence") + nes.read("screen", 3)):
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
        nes, battery = self.nes, bytes(self.nes.battery)
        snapshot = newest_snapshot(battery)
        if snapshot and STATUSES[snapshot["status"][0]] == "none":
            return
        game = last_game(battery, "battery RAM").played()
        at_table = self.pilot.screen in ("deal", "table")
        for name, expected in game_variables(game).items():
            saved = snapshot[name] if snapshot and name in snapshot else expected
            if saved[: len(expected)] != expected or (at_table and nes.read(name, len(expected)) != expected):
                raise DurakError(f"{name} is not what the journal's moves lead to.")
        holders = [
            next((seat for seat, hand in enumerate(game.hands) if hand >> card & 1), NONE) for card in range(CARDS)
        ]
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
