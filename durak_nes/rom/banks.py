"""Checks that no code refers directly to a label in another switched bank. ld65 would link that without complaint."""

import re
from functools import cache
from pathlib import Path

from durak_nes.errors import DurakError
from durak_nes.generate.layout import BANK_BYTES, CODE_WINDOW, DATA_WINDOW
from durak_nes.rom.symbols import Segment, Symbols

# A line may name a label of any bank if it also takes that label's bank, as these macros do.
_FAR_MACROS = "farcall|go_to_screen|set_sprite_hook|far_address|interrupt_call|run_job"
_TAKES_THE_BANK = re.compile(rf"^[^;]*(\b({_FAR_MACROS})\b|\.bank\()")


def check_banks(symbols: Symbols, root: Path) -> None:
    """`root` is the folder that holds asm/. Generated files have no calls to other banks."""
    source = cache(lambda file: (root / file).read_text("utf-8").splitlines() if file.startswith("asm/") else None)
    faults = {
        f"{use.file}, line {use.number}: {use.name} is in the bank of {use.target.name}, and this is {use.user.name}."
        for use in symbols.uses()
        if CODE_WINDOW <= use.target.start < DATA_WINDOW
        and _bank(use.user) != _bank(use.target)
        and not (source(use.file) and _TAKES_THE_BANK.match((source(use.file) or [])[use.number - 1]))
    }
    if faults:
        raise DurakError("\n".join([*sorted(faults), "Reach another bank by farcall, or move the routine."]))


def _bank(segment: Segment) -> int:
    return (segment.offset or 0) // BANK_BYTES
