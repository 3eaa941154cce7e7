"""Just enough of a console around py65 to boot the ROM and time every write to a register."""

import random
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
        # lda frame_ready, bne: the loop in which the main thread waits
        self._idle = bytes([0xA5, rom.symbols["frame_ready"].address, 0xD0, 0xFC])
        self._idle_address = 0xC000 + rom.prg[-0x4000:].index(self._idle)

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
                if self.pc == self._idle_address and self[self._idle[1]]:
                    self.processorCycles = end
                else:
                    self.step()
            self._frame_start, self._vblank = end, True
            if self._nmi_on:
                self.nmi()

    def settle(self):
        self.run(3)
        while not self.read("listening")[0]:
            self.run()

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
