"""Change one instruction of asm/game or asm/ai at a time, and count how many changes the differential tests catch.

Run it from the project's folder: python -m tests.cartridge.mutate
"""

import random
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import click
from py65.devices.mpu6502 import MPU

from durak_nes.cli.checking import checkpoint_option, current_rom
from durak_nes.cli.options import COUNT, jobs_option, seed_option
from durak_nes.generate.layout import HEADER_BYTES
from durak_nes.harness.checkpoint import Checkpoint
from durak_nes.lab.pool import workers
from durak_nes.rom.image import Rom
from tests.cartridge.differential import CHECKS, rule_instructions, run_check

NOP = 0xEA
SIZES = {"imp": 1, "acc": 1, "abs": 3, "abx": 3, "aby": 3, "ind": 3}
# An instruction may become another of its group.
GROUPS = (
    *("BEQ BNE", "BCC BCS", "BPL BMI", "CLC SEC", "INC DEC", "INX DEX", "INY DEY", "ADC SBC", "AND ORA EOR"),
    *("ASL LSR", "ROL ROR", "LDA LDX LDY", "STA STX STY", "CMP CPX CPY", "TAX TAY", "TXA TYA", "JMP JSR"),
)


def variants(code: bytes) -> dict[str, bytes]:
    """What the instruction at the start of `code` may be changed to."""
    name, mode = MPU.disassemble[code[0]]
    size = SIZES.get(mode, 2)
    found = {"removed": bytes([NOP] * size)}
    for other in next((group.split() for group in GROUPS if name in group), []):
        if other != name and (other, mode) in MPU.disassemble:
            found[f"made {other}"] = bytes([MPU.disassemble.index((other, mode))])
    if size > 1 and mode != "rel" and name not in ("JMP", "JSR"):
        found["operand + 1"] = bytes([code[0], code[1] + 1 & 0xFF])
    return found


@dataclass(frozen=True)
class Mutator:
    rom: Rom
    seed: int
    lines: list[tuple[tuple[str, int], list[int]]]
    # The instructions that each check runs in the true ROM
    coverage: dict[str, set[int]]

    def __call__(self, number: int) -> Counter[str]:
        dice = random.Random(f"{self.seed}/{number}")
        (file, line), places = self.lines[number]
        offset = dice.choice(places)
        start, data = HEADER_BYTES + offset, self.rom.data
        change, code = dice.choice(list(variants(data[start : start + 3]).items()))
        mutant = replace(self.rom, data=data[:start] + code + data[start + len(code) :])
        try:
            for name, executed in self.coverage.items():
                if offset in executed:
                    run_check(name, mutant)
        except Exception:  # the true ROM passed, so any failure is a catch
            return Counter(caught=1)
        source = Path(file).read_text("utf-8").splitlines()[line - 1].partition(";")[0].strip(" :")
        return Counter([f"survived: {file}:{line}  {source}  ({change})"])


@click.command()
@click.option("--count", type=COUNT, default=200, help="How many mutations, each on another line.")
@seed_option
@jobs_option
@checkpoint_option
def main(count: int, seed: int, jobs: int | None, checkpoint: Path | None) -> None:
    rom = current_rom()
    lines = list(rule_instructions(rom).items())
    random.Random(seed).shuffle(lines)
    coverage: dict[str, set[int]] = {name: set() for name in CHECKS}
    for name, executed in coverage.items():
        run_check(name, rom, executed)
    tally = Checkpoint(checkpoint, f"mutate {rom.sha256} {seed}")
    with workers(Mutator(rom, seed, lines, coverage), jobs) as run:
        for result in run(range(tally.done, min(count, len(lines)))):
            tally.add(result)
    click.echo("\n".join(sorted(tally.tally.keys() - {"caught"})))
    click.echo(f"Caught {tally.tally['caught']} of {tally.done} mutations, among {len(lines)} lines.")


if __name__ == "__main__":
    main()
