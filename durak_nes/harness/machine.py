"""The built ROM on py65, with bank switching. It traps mistakes that py65 or an emulator would let pass."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from py65.devices.mpu6502 import MPU

from durak_nes.errors import DurakError
from durak_nes.generate.layout import BANK_BYTES
from durak_nes.rom.image import Rom

STACK = 0x100
# `call` pushes this unmapped address as the return address, so reaching it means that the routine has finished.
_RETURN = 0x5000
# The value of a register that the caller doesn't set, so that a routine can't rely on its being 0
_JUNK = 0xA5
_BRK, _SED, _DEC_ABSOLUTE = 0x00, 0xF8, 0xCE

# 8 KB of the address space. A byte is None if reading it would be a fault.
Window = list[int | None]


class MachineFaultError(DurakError):
    """The 6502 code did what it must never do."""


class Machine(MPU):  # type: ignore[misc]
    most_cycles = 4_000_000

    def __init__(self, rom: Rom) -> None:
        self.rom, self.symbols = rom, rom.symbols
        prg = rom.prg
        self._banks: list[Window] = [list(prg[at : at + BANK_BYTES]) for at in range(0, len(prg), BANK_BYTES)]
        # The switched banks are unknown at power-on.
        self.windows: list[Window] = [[None] * BANK_BYTES for _ in range(6)]
        self.windows += self._banks[-2:]
        self.window_banks = [0] * 6 + [len(self._banks) - 2, len(self._banks) - 1]
        self._selected = 0
        # Called with the address before each instruction.
        self.trace: Callable[[int], None] | None = None
        super().__init__(memory=self)
        self.cycletime = list(MPU.cycletime)
        self.cycletime[_DEC_ABSOLUTE] = 6  # py65 counts 3
        self.instruct = [
            Machine._refuse_opcode if name == "???" or opcode in (_BRK, _SED) else MPU.instruct[opcode]
            for opcode, (name, _) in enumerate(MPU.disassemble)
        ]

    def ByteAt(self, address: int) -> int:  # noqa: N802 (py65 reads through this name)
        value = self.windows[address >> 13][address & 0x1FFF]
        return self.read_register(address) if value is None else value

    def ImmediateByte(self) -> int:  # noqa: N802 (ByteAt without a call, for most instructions' operands)
        value: int | None = self.windows[self.pc >> 13][self.pc & 0x1FFF]
        return self.read_register(self.pc) if value is None else value

    __getitem__, ZeroPageAddr = ByteAt, ImmediateByte

    def __setitem__(self, address: int, value: int) -> None:
        if address < 0x800 or 0x6000 <= address < 0x8000:
            if address == STACK and not self.sp:
                self.fault("the stack overflowed")
            self.windows[address >> 13][address & 0x1FFF] = value
        elif address == 0x8000:
            self._selected = value & 7
        elif address == 0x8001:
            if self._selected >= 6:
                self._map(self._selected - 2, value % len(self._banks))
        else:
            self.write_register(address, value)

    def read_register(self, address: int) -> int:
        self.fault(f"read {self._describe(address)}, which was never written or is hidden from this routine")

    def write_register(self, address: int, value: int) -> None:
        self.fault(f"wrote to ${address:04X}, which is not RAM")

    def read(self, name: str, size: int = 1) -> bytes:
        start = self.symbols[name].address
        return bytes(self[address] for address in range(start, start + size))

    def write(self, name: str, data: bytes) -> None:
        for address, value in enumerate(data, self.symbols[name].address):
            self[address] = value

    def call(self, name: str, a: int = _JUNK, x: int = _JUNK, y: int = _JUNK) -> int:
        """Run a routine, in its bank, until it returns. Gives A, and leaves its time in `cycles`."""
        label = self.symbols[name]
        if label.address < 0xA000:
            self._map(4, label.bank)
            self.write("code_bank", bytes([label.bank]))
        self.a, self.x, self.y, self.sp, self.pc, self.processorCycles = a, x, y, 0xFF, label.address, 0
        self.stPushWord(_RETURN - 1)
        step, trace = self.step, self.trace
        while self.pc != _RETURN:
            if trace:
                trace(self.pc)
            step()
            if self.processorCycles > self.most_cycles:
                self.fault(f"{name} ran for over {self.most_cycles} cycles")
        return int(self.a)

    @property
    def cycles(self) -> int:
        return int(self.processorCycles)

    def offset(self, address: int) -> int:
        """Where in the PRG-ROM an address now leads."""
        return self.window_banks[address >> 13] * BANK_BYTES + (address & 0x1FFF)

    def forget(self, *segments: str) -> None:
        for window, span in self._spans(segments):
            window[span] = [None] * (span.stop - span.start)

    @contextmanager
    def hiding(self, *segments: str) -> Iterator[None]:
        """Within this block, it is a fault to read or write these segments."""
        kept = [(window, span, window[span]) for window, span in self._spans(segments)]
        self.forget(*segments)
        yield
        for segment, (window, span, values) in zip(segments, kept, strict=True):
            if window[span].count(None) != len(values):
                self.fault(f"wrote to the segment {segment}, which is hidden from this routine")
            window[span] = values

    def fault(self, what: str) -> NoReturn:
        offset = self.offset(self.pc & 0xFFFF)
        before = [label for label in self.symbols.labels if label.segment.offset is not None and label.offset <= offset]
        near = f" in {max(before, key=lambda label: label.offset).name}" if 0x8000 <= self.pc <= 0xFFFF else ""
        raise MachineFaultError(f"6502 fault at ${self.pc:04X}{near}: {what}.")

    def _refuse_opcode(self) -> NoReturn:
        self.pc -= 1
        self.fault(f"ran the opcode ${self[self.pc]:02X}, which is unofficial, BRK or SED")

    def _map(self, window: int, bank: int) -> None:
        self.windows[window], self.window_banks[window] = self._banks[bank], bank

    def _spans(self, names: tuple[str, ...]) -> Iterator[tuple[Window, slice]]:
        for segment in map(self.symbols.segments.__getitem__, names):
            start = segment.start % BANK_BYTES
            yield self.windows[segment.start // BANK_BYTES], slice(start, start + segment.size)

    def _describe(self, address: int) -> str:
        before = [label for label in self.symbols.labels if label.segment.offset is None and label.address <= address]
        label = max(before, key=lambda label: label.address)
        return f"${address:04X}" + (f" ({label.name})" if address < label.segment.start + label.segment.size else "")
