"""What emulators forgive and consoles don't. Unofficial opcodes and SED are refused by the machine itself."""

from itertools import pairwise

import pytest

from durak_nes.generate.art.colours import RGB
from durak_nes.generate.settings import LANGUAGES
from durak_nes.harness.fuzz import fuzz_run
from durak_nes.harness.tour import Tour
from durak_nes.saves.slots import SAVE_BYTES
from tests.cartridge.console import REGIONS, Console
from tests.cartridge.screen import ART, coloured
from tests.samples import JOURNEY

PPU_REGISTERS = range(0x2000, 0x2008)
LAST_PPU_WRITE = 2046
# The NMI may have to wait for an instruction of seven cycles.
LATENCY = 7


@pytest.fixture(scope="module")
def played(rom):
    """A console that has been through the menus and into a game."""
    console = Console(rom)
    console.run(8)
    console.settle()
    options, rules = "up up up start up start down down right b b", "up up start a select"
    for button in f"{options} {rules} up up up start up a down b a select".split():
        console.press(button)
    assert console.read("journal_length")[0] > 1
    return console


def test_the_header_is_nes_2_for_mmc3_with_a_battery(rom):
    assert rom.data[:16] == b"NES\x1a" + bytes([32, 32, 0x42, 0x08, 0, 0, 0x70, 0, 0x02, 0, 0, 0])


@pytest.mark.parametrize("region", REGIONS)
def test_start_up_waits_for_the_ppu_sets_the_mapper_and_finds_the_region(rom, region):
    console = Console(rom, region)
    console.p |= console.DECIMAL
    console.run(12)
    assert console.read("region")[0] == list(REGIONS).index(region)
    assert not console.p & console.DECIMAL
    warm = 33_132 if region == "pal" else 29_658
    assert all(access.value == 0 for access in console.writes(*PPU_REGISTERS) if access.cycle < warm)
    early = {(access.address, access.value) for access in console.log if access.cycle < warm}
    assert early >= {(0x4017, 0x40), (0xA001, 0x80), (0xA000, 0), (0xE000, 0), *[(0x8000, 0x80 + n) for n in range(8)]}
    enable = next(access for access in console.writes(0x2000) if access.value & 0x80)
    assert console.log[console.log.index(enable) - 1].address == 0x2002
    assert {(access.address, access.value) for access in console.writes(0x4001, 0x4005)} == {(0x4001, 8), (0x4005, 8)}


def test_the_fullest_nmi_is_done_with_the_ppu_in_time_and_then_reads_pads_and_plays(rom):
    console = Console(rom)
    console.run(30)
    while console.pc != console.idle_address:
        console.step()
    console.write("upload_count", bytes([4]))
    console.write("bands_ready", bytes([1]))
    console.run()
    console.log.clear()
    console.run()
    writes = console.writes(*PPU_REGISTERS, 0x4014)
    assert len(console.writes(0x2007)) == 128
    assert [access.address for access in writes[:2]] == [0x2003, 0x4014]
    assert writes[-1].since_nmi + LATENCY <= LAST_PPU_WRITE
    assert console.writes(0x8001)[5].since_nmi + LATENCY < console.vblank_cycles
    assert console.writes(0x4016, *range(0x4000, 0x4010))[0].cycle > writes[-1].cycle


def test_the_ppu_is_written_only_in_vblank(played):
    writes = played.writes(0x2003, 0x2005, 0x2006, 0x2007, 0x4014)
    assert len(writes) > 10_000
    assert max(access.since_nmi for access in writes) + LATENCY <= LAST_PPU_WRITE


def test_rendering_starts_after_fresh_sprites_and_never_stops_or_is_tinted(played):
    masks = played.writes(0x2001)
    first = next(access for access in masks if access.value)
    assert {access.value for access in masks[masks.index(first) :]} == {0x1E}
    assert any(0 < first.cycle - dma.cycle < 2273 for dma in played.writes(0x4014))


def test_the_scanline_counter_has_what_it_needs(played):
    assert {access.value & 0x38 for access in played.writes(0x2000) if access.value} == {0x08}
    assert all(access.value & 0xC0 == 0x80 for access in played.writes(0x8000))
    assert all(access.value > 0 for access in played.writes(0xC000)[1:])


def test_no_fade_passes_through_colour_0d(played):
    address, colours = 0, set()
    for access in played.writes(0x2006, 0x2007):
        if access.address == 0x2006:
            address = address << 8 & 0xFF00 | access.value
        elif address == 0x3F00:
            colours.add(access.value)
    assert len(colours) > 10
    assert 0x0D not in colours | set(RGB)


def test_no_samples_play_and_no_high_period_is_rewritten(played):
    assert all(access.value & 0x10 == 0 for access in played.writes(0x4015))
    for register in (0x4003, 0x4007):
        periods = [access.value for access in played.writes(register)]
        assert 0 < len(periods) < len(played.writes(register - 1)) / 10
        assert all(first != second for first, second in pairwise(periods))


def test_a_pad_on_bit_1_is_read_among_floating_bits(rom):
    console = Console(rom)
    console.pad_bit = 1
    console.run(8)
    console.settle()
    console.press("down")
    assert console.read("menu_cursor") == b"\2"


def test_a_board_with_no_ram_gets_its_own_screen(rom):
    console = Console(rom, has_ram=False)
    console.run(70)
    assert int.from_bytes(console.read("screen", 2), "little") == rom.symbols["no_ram_screen"].address
    assert len(console.writes(0x2007)) > SAVE_BYTES // 8


def test_an_interrupt_in_the_middle_of_a_bank_switch_puts_the_selection_back(rom):
    console = Console(rom)
    console.run(30)
    for interrupt in (console.nmi, console.irq):
        console.write("mapper_select", b"\x87")
        console.p &= ~console.INTERRUPT
        depth = console.sp
        interrupt()
        while console.sp != depth:
            console.step()
        assert console.writes(0x8000)[-1].value == 0x87


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.long
def test_text_keeps_to_the_middle_of_every_screen(rom, core, language):
    letters = {coloured(tile) for glyph, tile in ART.glyphs.items() if glyph.strip()}
    words = {coloured(tile) for glyph, tile in ART.glyphs.items() if glyph.isalpha()}
    for name, picture in Tour(rom, language, JOURNEY).screens():
        places = [(x, y) for x in range(0, 256, 8) for y in range(0, 240, 8)]
        lettered = [(x, y) for x, y in places if picture.crop((x, y, x + 8, y + 8)).tobytes() in letters]
        assert len(lettered) > 10, name
        rows = {y for x, y in lettered if picture.crop((x, y, x + 8, y + 8)).tobytes() in words}
        assert not any(y + 8 in rows for y in rows), f"lines of text touch on {name}"
        assert all(16 <= x < 240 and 24 <= y < 216 for x, y in lettered), name


@pytest.mark.parametrize("run", range(3), ids=list(REGIONS))
@pytest.mark.long
def test_a_share_of_the_fuzzing(rom, core, run):
    assert fuzz_run(rom, 0, run, 8000)["checks of the cards"] > 10


@pytest.mark.parametrize("region", ["dendy", "ntsc"])
def test_sprites_are_sent_on_frames_that_are_not_ready_too(rom, region):
    """Only a Dendy is sent a list that is half drawn, since its sprite memory can't wait a frame."""
    console = Console(rom, region)
    console.run(8)
    console.settle()
    for is_half_drawn in (0, 1):
        console.log.clear()
        console.write("frame_ready", b"\0")
        console.write("new_sprites", bytes([is_half_drawn]))
        console.nmi()
        while console.pc != rom.symbols["read_pads"].address:
            console.step()
        assert len(console.writes(0x4014)) == (region == "dendy" or not is_half_drawn)
