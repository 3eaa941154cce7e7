"""The table under py65: it reads nothing of the dealer's, and routines keep what their headers promise."""

import re
from collections import Counter

import pytest

from durak_nes.files import ASM
from durak_nes.game.rules import Rules
from durak_nes.harness.machine import MachineFaultError
from durak_nes.harness.staging import battery_of, find_position
from durak_nes.saves.battery import last_game
from tests.cartridge.console import Console

THE_DEALERS = ("SESSION", "PUBLIC", "HIDDEN", "VIEW", "REPORT", "STREAM")
TABLES = {
    "alone": (Rules(deck=24, players=2), ["pad_1", "easy"], 0),
    "training": (Rules(deck=24, transfer="show", lead="several"), ["normal", "pad_1", "hard"], 1),
    "friends": (Rules(deck=24, players=4, transfer="play"), ["pad_1", "easy", "pad_1", "pad_1"], 0),
    "nobody": (Rules(players=6), ["normal"] * 6, 0),
}


class Blindfolded(Console):
    """From the title on, the dealer's RAM can be read only while its own bank, or the players', is switched in."""

    def __init__(self, rom, battery):
        self.trusted = {
            rom.symbols[name].bank
            for name in ("answer_locally", "choose_move", "choose_by_weights", "reaches", "find_advice", "rate_game")
        }
        segments = [rom.symbols.segments[name] for name in THE_DEALERS]
        self.secret, self.dealers = (), {at for part in segments for at in range(part.start, part.start + part.size)}
        super().__init__(rom)
        self._battery[:] = battery

    def ByteAt(self, address):  # noqa: N802
        if address in self.secret and self.window_banks[4] not in self.trusted:
            self.read_register(address)
        value = self.windows[address >> 13][address & 0x1FFF]
        return self.read_register(address) if value is None else value

    def _note(self, address, value):
        pass

    def sit_down(self):
        self.run(8)
        self.settle()
        self.held = "start"
        self.run(2)
        self.held, self.secret = "", self.dealers
        self.settle()


def dealt(rules, kinds, training):
    return battery_of(*find_position(rules, None, lambda game: True), kinds, option_speed=2, training=training)


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.long(after=1)
def test_the_table_plays_a_whole_game_with_the_deck_and_the_hands_unreadable(rom, name):
    """The pictures are left undrawn but for every eighth, which saves most of the time."""
    console = Blindfolded(rom, dealt(*TABLES[name]))
    console.draws_every = 8
    console.sit_down()
    for button in ("a", "up", "down", "b") * (name != "nobody"):
        console.press(button)
    while not console.is_on("game_over_screen"):
        console.press("a")
    assert last_game(bytes(console._battery)).played().over
    assert console.read("job_was_late") == b"\0"


def test_a_table_that_peeks_is_caught(rom):
    peek = bytes([0xAD, *rom.symbols["places"].address.to_bytes(2, "little"), 0x60])
    with pytest.raises(MachineFaultError, match=r"places\), which .* is hidden"):
        Blindfolded(rom.patched("hush", peek), dealt(*TABLES["alone"])).sit_down()


def promises(rom):
    """By a routine's place in the ROM: its name, the registers that it keeps, and the scratch bytes."""
    found = {}
    for path in ASM.rglob("*.s"):
        for header, name in re.findall(r"((?:^;.*\n)+)\.proc (\w+)", path.read_text(), re.MULTILINE):
            if keeps := re.search(r"Keeps ([^.]*)", header):
                lost = re.search(
                    r"Clobbers scratch ([-\d, ]+)", header + " Clobbers scratch 0-2" * (path.stem == "facts")
                )
                spans = re.findall(r"(\d)(?:-(\d))?", lost[1] if lost else "")
                kept = set(range(8)) - {at for low, high in spans for at in range(int(low), int(high or low) + 1)}
                found[rom.symbols[f"{path.stem}.{name}"].offset] = name, re.findall(r"\b[AXY]\b", keeps[1]), kept
    return found


class Auditor(Console):
    def __init__(self, rom, battery):
        super().__init__(rom)
        self._battery[:] = battery
        self.promises, self.calls, self.broken, self.checked = promises(rom), [], set(), Counter()

    def step(self):
        if self.calls and self.sp == self.calls[-1][0] + 2:
            _, promise, before = self.calls.pop()
            self.checked[promise[0]] += 1
            self.broken |= {(promise[0], what) for what, value in self.kept(promise).items() if value != before[what]}
        is_call = self[self.pc] == 0x20
        super().step()
        if is_call and (promise := self.promises.get(self.offset(self.pc))):
            self.calls.append((self.sp, promise, self.kept(promise)))

    def nmi(self):
        self.calls = []  # the stack may change hands
        super().nmi()

    def kept(self, promise):
        (_, registers, scratch), first = promise, self.symbols["scratch"].address
        return {name: getattr(self, name.lower()) for name in registers} | {at: self[first + at] for at in scratch}


@pytest.mark.long
def test_routines_keep_what_their_headers_say(rom):
    console = Auditor(rom, dealt(*TABLES["training"]))
    console.run(8)
    console.settle()
    for button in ("start", "up", "a", "a", "down", "b", "a", "a", "select", "up", "up", "start", "up", "start", "a"):
        console.press(button)
    assert sorted(console.broken, key=str) == []
    assert len(console.checked) > 0.7 * len(console.promises)
