"""Names of eight letters, from a mod."""

from pathlib import Path

import pytest

from durak_nes.ai.weights import CHARACTERS, Weights
from durak_nes.dealer.mailbox import NAME_WIDTH, plate_width
from durak_nes.game.rules import Rules
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.settings import LANGUAGES
from durak_nes.generate.text.catalogue import MESSAGES
from durak_nes.generate.text.language import name_room
from durak_nes.generate.text.layering import language_of
from durak_nes.harness.emulator import DOWN
from durak_nes.harness.staging import battery_of, find_position, thrifty
from durak_nes.rom.build import build_rom

NAMES = "Grandpap", "Grandmam", "Margaret", "Victoria", "Benjamin", "Rosalind"


@pytest.fixture(scope="module")
def named(tmp_path_factory, cache):
    (text := tmp_path_factory.mktemp("mod") / "text").mkdir()
    lines = [f"[{key}]\nname = {name}" for key, name in zip(CHARACTERS, NAMES, strict=True)]
    (text / "en.txt").write_text("\n".join([*lines, "[log]", "who = {name} is"]))
    (text.parent / "mod.txt").write_text("[mod]\nformat = 3\nlanguages = en")
    return build_rom(Inputs.find(text.parent), Weights(), cache)


def row_text(pilot, row):
    glyphs = pilot.nes.rom.about["languages"]["en"]["glyphs"]
    return "".join(
        glyphs.get(str(tile), " ")[0] if tile < 96 else " " for tile in pilot.nes.read("canvas", 960)[32 * row :][:32]
    )


def at_table(power_on, rom, seats):
    position = find_position(Rules(players=seats), thrifty, lambda game: game.seat == 0 and game.history)
    pilot = power_on(rom, battery=battery_of(*position, ["pad_1"] + ["normal"] * (seats - 1)))
    pilot.choose("continue")
    return pilot


@pytest.mark.parametrize(("seats", "letters"), [(2, 8), (4, 8), (5, 6), (6, 5)])
def test_the_plates_shorten_names_only_where_they_have_no_room(power_on, named, seats, letters):
    assert row_text(at_table(power_on, named, seats), 7).split() == [name[:letters] for name in NAMES[1:seats]]
    assert plate_width(seats) == letters


def test_a_text_with_too_little_room_shows_what_fits_of_a_name(power_on, named):
    pilot = at_table(power_on, named, 2)
    while pilot.screen != "log":
        pilot.press(DOWN)
    assert any(row_text(pilot, row).split()[:2] in (["Grandpa", "is"], ["Grandma", "is"]) for row in range(30))


@pytest.mark.parametrize("code", LANGUAGES)
def test_our_own_texts_have_room_for_a_whole_name(code):
    language = language_of(Inputs.find(), code)
    boxes = {key: box for key, box in MESSAGES.items() if "name" in box.blanks and not box.shares_its_row}
    assert [key for key, box in boxes.items() if name_room(language.message(*key), box) < NAME_WIDTH] == []


def test_short_names_leave_room_for_a_long_one_and_the_build_tells_what_the_table_will_show(power_on, cache):
    names = "Mum", "Grandmam", "Dad", "Eva", "Bobby", "Rosalind"
    Path("mod/text").mkdir(parents=True)
    lines = [f"[{key}]\nname = {name}" for key, name in zip(CHARACTERS, names, strict=True)]
    Path("mod/text/en.txt").write_text("\n".join(lines))
    Path("mod/mod.txt").write_text("[mod]\nformat = 3\nlanguages = en\n[table]\nrules = players 6")
    rom = build_rom(Inputs.find(Path("mod")), Weights(), cache)
    assert row_text(at_table(power_on, rom, 6), 7).split() == ["Grandma", "Dad", "Eva", "Bobby", "Rosalin"]
    assert "show Grandmam as Grandma, Rosalind as Rosalin." in rom.notices[0]
