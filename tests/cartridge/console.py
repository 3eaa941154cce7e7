"""Just enough of a console around py65 to boot the ROM and time every write to a register."""

import random
from itertools import count
from typing import NamedTuple

from durak_nes.harness.machine import Machine

DMA_CYCLES = 514
# The cycles of a frame, and from its NMI to rendering
REGIONS = {"ntsc": (29_781, 2273), "pal": (33_248, 7459), "dendy": (35_464, 2273)}
BUTTONS = ("a", "b", "select", "start", "up", "down", "left", "right")


class Access(NamedTuple):
    """A read has no value."""

    cycle: int
    since_nmi: int
    address: int
    value: int | None


class Console(Machine):
    def __init__(self, rom, region="ntsc", has_ram=True):
        super().__init__(rom)
        self.frame_cycles, self.vblank_cycles = REGIONS[region]
        self.has_ram, self.log, self.pad_bit, self.held = has_ram, [], 0, ""
        self._dice = random.Random(0)
        self._vblank, self._nmi_on, self._reads = True, False, 0
        self._frame_start = self._dice.randrange(-self.frame_cycles, 0)
        # Only the last bank is dependable, and RAM holds noise.
        self._fixed_bank, self.windows[6] = self.windows[6], [None] * 0x2000
        self.windows[0][:0x800] = self._dice.randbytes(0x800)
        self._battery = list(self._dice.randbytes(0x2000))
        self.pc = self.WordAt(self.RESET)
        self.p |= self.INTERRUPT
        self.idle_address = rom.symbols["idle_loop"].address
        # Pictures at the table are most of its time, so a test may have only some of them drawn.
        self.draws_every, self._draws, self._redraw = 1, count(), rom.symbols["redraw"]

    def __setitem__(self, address, value):
        if 0x6000 <= address < 0x8000 and self.windows[3] is not self._battery:
            return
        if address in (0x8000, 0x8001):
            self._note(address, value)
            self.windows[6] = self._fixed_bank
        super().__setitem__(address, value)

    def read_register(self, address):
        self._note(address, None)
        if address == 0x2002:
            status, self._vblank = self._vblank << 7, False
            return status | self._dice.randrange(0x20)
        if address in (0x4016, 0x4017):
            self._reads += 1
            pressed = address == 0x4016 and BUTTONS[(self._reads - 1) % 8] == self.held
            return self._dice.randrange(0x100) & 0xFC | pressed << self.pad_bit
        return address >> 8 if 0x6000 <= address < 0x8000 and not self.has_ram else super().read_register(address)

    def write_register(self, address, value):
        self._note(address, value)
        if address == 0x2000:
            self._nmi_on = bool(value & 0x80)
        elif address == 0x4014:
            self.processorCycles += DMA_CYCLES
        elif address == 0x4016:
            self._reads = 0
        elif address == 0xA001 and value == 0x80 and self.has_ram:
            self.windows[3] = self._battery

    def run(self, frames=1):
        for _ in range(frames):
            end = self._frame_start + self.frame_cycles
            while self.processorCycles < end:
                if self.pc == self.idle_address:
                    self.processorCycles = end
                elif self.pc == self._redraw.address and self._skips_picture():
                    self.pc = self.stPopWord() + 1
                else:
                    self.step()
            self._frame_start, self._vblank = end, True
            if self._nmi_on:
                self.nmi()

    def _skips_picture(self):
        return self.window_banks[4] == self._redraw.bank and next(self._draws) % self.draws_every

    def is_on(self, screen):
        label = self.symbols[screen]
        return self.read("screen", 3) == label.address.to_bytes(2, "little") + bytes([label.bank])

    def settle(self):
        self.run(3)
        for _ in range(20_000):
            if self.read("listening")[0]:
                return
            if self.read("waiting_for_press")[0]:  # spare the frames in which a run of presses would end
                self.write("blind_frames", b"\0")
                self.write("stale_buttons", b"\0\0")
            self.run()
        raise AssertionError("no prompt came")

    def press(self, button):
        self.held = button
        self.run(2)
        self.held = ""
        self.settle()

    def writes(self, *addresses):
        return [access for access in self.log if access.address in addresses and access.value is not None]

    def _note(self, address, value):
        # py65 adds an instruction's cycles after its work, and a store's write is its last cycle.
        cycle = self.processorCycles + 4
        self.log.append(Access(cycle, cycle - self._frame_start, address, value))
