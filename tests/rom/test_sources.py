"""Builds from a copy of asm/ that has been edited."""

import re
import shutil
from pathlib import Path

import pytest

from durak_nes.ai.weights import Weights
from durak_nes.errors import DurakError
from durak_nes.files import ASM
from durak_nes.generate.inputs import Inputs
from durak_nes.rom import build
from durak_nes.rom.files import name_lists
from durak_nes.rom.space import free_ram, free_rom


@pytest.fixture
def edit(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "ASM", shutil.copytree(ASM, tmp_path / "asm"))

    def replace(name, old, new):
        text = (path := Path("asm", name)).read_text()
        assert old in text
        path.write_text(text.replace(old, new, 1))

    return replace


def built():
    return build.build_rom(Inputs.find(), Weights())


@pytest.mark.long
def test_verify_checks_todays_sources_and_tells_the_difference_in_cards(durak, edit):
    durak("build")
    edit("game/beating.s", "adc #1", "adc #0")
    said = durak("verify", fails=True)
    assert re.search(r"after move 1 of a set opening: Only the 6502 allows 3H\.\n", said)
    assert "The trump card is red-joker, and the talon has 42. On the table: 3D\n" in said


@pytest.mark.parametrize("put_back", [False, True])
@pytest.mark.long(after=1)
def test_a_file_saved_during_a_build_poisons_nothing(rom, edit, monkeypatch, put_back):
    assemble, saves = build._assemble, [("adc #1", "adc #9")]

    def assemble_while_saving(*arguments):
        if saving := bool(saves):
            edit("game/beating.s", *saves.pop())
        notices = assemble(*arguments)
        if saving and put_back:
            edit("game/beating.s", "adc #9", "adc #1")
        return notices

    monkeypatch.setattr(build, "_assemble", assemble_while_saving)
    assert (built().data == rom.data) == put_back
    if not put_back:
        edit("game/beating.s", "adc #9", "adc #1")
    assert built().data == rom.data


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_bytes(b"")], ids=["missing", "empty"])
def test_a_spoilt_object_is_made_again(rom, cache, spoil):
    built()
    for path in list(cache.glob("*/game-beating.o")):
        spoil(path)
    assert built().data == rom.data


def test_fceux_gets_one_label_for_each_address_and_name(rom):
    for text in name_lists(rom).values():
        addresses, names = zip(*re.findall(r"\$(\w+)#(.*)#", text), strict=True)
        assert len(set(addresses)) == len(set(names)) == len(names)
    code = {label.bank for label in rom.symbols.labels if 0x8000 <= label.address < 0xA000 and label.segment.start}
    assert len({bank // 2 for bank in code}) == len(code) > 3


@pytest.mark.parametrize(
    ("file", "old", "new", "name"),
    [
        ("dealer/computers.s", "farcall choose_move", "jsr choose_move", "choose_move"),
        ("screens/menus/title.s", "go_to_screen rules_screen", "jmp table_screen", "table_screen"),
        ("main.s", "store16 frame_watcher, watch_frame", "store16 frame_watcher, log_screen", "log_screen"),
        ("screens/menus/log.s", "prompt_hooks declare_log", "prompt_hooks table_screen", "table_screen"),
        ("screens/menus/new_game.s", "lda level_kinds,x", ".import kind_pads\n lda kind_pads,x", "kind_pads"),
    ],
)
@pytest.mark.long(after=1)
def test_naming_a_label_of_another_bank_fails_the_build(edit, file, old, new, name):
    edit(file, old, new)
    for _ in ("fresh", "and it isn't cached"):
        with pytest.raises(DurakError, match=rf"{file}, line \d+: {name} is in the bank of"):
            built()


def test_a_texts_number_is_not_taken_for_a_byte(edit):
    edit("screens/menus/log_page.s", "load_text TEXT_LOG_OPEN", "lda #TEXT_LOG_OPEN")
    with pytest.raises(DurakError, match="Range error"):
        built()


@pytest.mark.parametrize(("segment", "name"), [("SCORING", "sound"), ("RODATA", "fixed"), ("TABLE", "table")])
def test_a_full_bank_is_named_with_the_bytes_over(rom, edit, segment, name):
    edit("game/beating.s", ".segment", f'.segment "{segment}"\n.res 6000\n.segment')
    with pytest.raises(DurakError, match=rf"^the code bank `{name}` is full: (\d+) bytes over") as caught:
        built()
    # The fixed banks end with the reset's own page, whose spare bytes nothing else can use.
    assert 0 <= int(re.search(r"\d+", str(caught.value))[0]) - (6000 - free_rom(rom)[name]) <= 256 * (name == "fixed")


def test_there_is_room_to_grow(rom):
    """A change that leaves less must first make room, for the next one."""
    free = free_ram(rom) | {f"ROM {name}": size for name, size in free_rom(rom).items()}
    least = {"at the table": 192, "in the profile": 4, "ROM data": 16_384, "ROM CHR": 8192}
    least |= {f"ROM {bank}": 256 for bank in ("ai", "dealer", "table", "menus", "sound", "train", "coach", "fixed")}
    assert {name: free[name] for name, size in least.items() if free[name] < size} == {}


def test_every_assertion_in_the_assembly_has_a_message():
    lines = [line for path in ASM.rglob("*.*") for line in path.read_text("utf-8").splitlines() if ".assert" in line]
    assert len(lines) > 80
    assert [line for line in lines if not re.search(r'error, ".+"$', line)] == []
