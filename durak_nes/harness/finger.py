"""A finger on the emulator's screen. It asks the cartridge what lies where, as the web page does."""

from typing import NamedTuple

from durak_nes.dealer.host import call, point
from durak_nes.harness.emulator import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from durak_nes.harness.pilot import Pilot

# The emulator's button for each bit of the console's own reading of a pad
BUTTONS = {0x80: A, 0x40: B, 0x20: SELECT, 0x10: START, 8: UP, 4: DOWN, 2: LEFT, 1: RIGHT, 0: 0}


class Target(NamedTuple):
    """The mailbox's target_ fields."""

    left: int
    top: int
    width: int
    height: int
    button: int
    item: int

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.left < self.width and 0 <= y - self.top < self.height


class Finger:
    def __init__(self, pilot: Pilot) -> None:
        self._pilot, self._nes = pilot, pilot.nes

    def targets(self) -> list[Target]:
        """The screen's targets, in the order in which it declared them. A later one lies over an earlier one."""
        found: list[Target] = []
        while True:
            self._nes.write("point_x", bytes([len(found)]))
            call(self._nes, "target")
            if not (target := self._answer()).width:
                return found
            found.append(target)

    def point(self, x: int, y: int) -> Target | None:
        """Moves the cursor to what lies there, but presses nothing."""
        point(self._nes, x, y)
        target = self._answer()
        return target if target.width else None

    def touch(self, x: int, y: int) -> None:
        self.point(x, y)
        if button := BUTTONS[self._nes["pointed_button"]]:
            self._pilot.tap(button, self._pilot.pad)
        self._pilot.settle()

    def _answer(self) -> Target:
        self._pilot.until(lambda: not self._nes["host_call"])
        return Target(*self._nes.read("target_left", len(Target._fields)))
