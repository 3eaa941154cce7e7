"""The harness's traps, each sprung by a few bytes put into the ROM."""

import json

import pytest

from durak_nes.ai.weights import WEIGHTS
from durak_nes.game.chance import Stream
from durak_nes.game.records import Record
from durak_nes.game.rules import Rules
from durak_nes.harness.machine import Machine, MachineFaultError
from durak_nes.harness.timing import Profiler
from durak_nes.harness.twin import CartridgeGame, CartridgePlayer
from durak_nes.harness.verify import DifferenceError, Verifier
from tests.samples import position, positions

LDA, STA, DEC, JMP, JSR, RTS = 0xAD, 0x8D, 0xCE, 0x4C, 0x20, 0x60


def code(rom, opcode, name):
    return bytes([opcode, *rom.symbols[name].address.to_bytes(2, "little"), RTS])


@pytest.mark.parametrize(
    ("routine", "words"),
    [
        (lambda rom: code(rom, LDA, "talon"), r"in multiply: read \$.... \(talon\), which was never written"),
        (lambda rom: code(rom, JSR, "multiply"), "the stack overflowed"),
        (lambda rom: code(rom, JMP, "multiply"), "ran for over"),
        (lambda rom: bytes([0xA7, 0, RTS]), r"opcode \$A7"),
        (lambda rom: bytes([0x00]), r"opcode \$00"),
        (lambda rom: bytes([0xF8, RTS]), r"opcode \$F8"),
        (lambda rom: bytes([STA, 0x07, 0x20, RTS]), r"wrote to \$2007"),
        (lambda rom: bytes([LDA, 0x00, 0xA0, RTS]), r"read \$A000"),
    ],
    ids=["unwritten", "stack", "runaway", "unofficial", "brk", "sed", "ppu", "unmapped bank"],
)
def test_faults(rom, routine, words):
    with pytest.raises(MachineFaultError, match=words):
        Machine(rom.patched("multiply", routine(rom))).call("multiply")


@pytest.mark.parametrize("name", ["places", "deck", "deal_number"])
@pytest.mark.parametrize("opcode", [LDA, STA])
def test_a_player_that_touches_a_hidden_card_is_caught(rom, opcode, name):
    machine, game = Machine(rom.patched("choose_move", code(rom, opcode, name))), next(positions(Rules(), 0))
    CartridgeGame(machine, game.rules, game.deck)
    machine.write("deal_number", b"1234")
    machine.call("build_view", game.seat)
    assert machine.read(name)
    with pytest.raises(MachineFaultError, match="hidden from this routine"):
        CartridgePlayer(machine, "normal").choose_in_place(Stream(0))


def test_dec_absolute_takes_six_cycles(rom):
    machine = Machine(rom.patched("multiply", code(rom, DEC, "talon")))
    machine.write("talon", b"\5")
    machine.call("multiply")
    assert (machine.read("talon"), machine.cycles) == (b"\4", 6 + 6)


def test_the_profile_adds_up_by_routine(machine):
    player = CartridgePlayer(machine, "hard")
    player.choose(position("7C 8D"), Stream(0))
    profiler = Profiler(machine)
    player.choose_in_place(Stream(0))
    assert profiler.by_routine().most_common(1)[0][0] == "add_row"
    assert profiler.by_routine().total() == machine.cycles - 6  # the last return


def test_a_difference_is_reported_with_a_record_that_reproduces_it(rom):
    verifier = Verifier(Machine(rom))
    verifier.machine = Machine(rom.patched("weights", b"\0", len(WEIGHTS)))
    with pytest.raises(DifferenceError, match=r"normal plays .* on the 6502|stream is") as found:
        verifier.play(Rules(), 0, ["normal"] * 3)
    game = Record.from_json(json.loads(str(found.value).splitlines()[-1])).played()
    assert f"after move {len(game.history)} " in str(found.value)
