"""Mod folders as people lay them out."""

import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from durak_nes.ai.network import DEFAULT_TABLES
from durak_nes.generate.art.artwork import Artwork
from durak_nes.generate.art.colours import RGB, matched
from durak_nes.generate.inputs import Inputs, own_files
from durak_nes.generate.migration.sheets import FIRST_PALETTE
from durak_nes.generate.text.layering import language_of
from tests.samples import CASES, complaints, generate, upgraded

MODS = CASES / "mods"


def mod_with(**files):
    for name, data in files.items():
        (path := Path("mod", name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return Inputs.find(Path("mod"))


@pytest.mark.parametrize(
    ("name", "meant"), [("cards.png", "chr/cards.png"), ("Texts/en.txt", "text/en.txt"), ("hard.table", "hard.tables")]
)
def test_a_misplaced_file_is_used_as_it_was_plainly_meant_and_the_build_says_so(durak, name, meant):
    durak("mod", "init")
    data = (own_files() | {"hard.tables": DEFAULT_TABLES})[meant].read_bytes()
    assert mod_with(**{name: data})[meant] == Path("mod", name)
    assert f"mod/{name} is used as {meant}" in complaints("build")


def test_every_other_unused_file_is_named_but_for_editors_own():
    names = (
        "cards.png",
        "chr/cards.png",
        "chr/backs.pcx",
        "music/win.mid",
        "art/ui.png",
        "chr/cards.aseprite",
        ".DS_Store",
        "README.txt",
    )
    assert mod_with(**dict.fromkeys(names, b"")).notices == (
        "mod/art/ui.png is not used. Did you mean chr/ui.png?",
        "mod/cards.png is not used, since mod/chr/cards.png is.",
        "mod/chr/backs.pcx is not used. Did you mean chr/backs.png?",
        "mod/music/win.mid is not used. To make a score of it: durak-nes mod tune win mod/music/win.mid",
    )


def test_blue_and_green_stay_blue_and_green():
    inputs = Inputs.find(MODS / "merged-blue-green")
    drawn = Image.open(inputs["chr/title-en.png"]).convert("RGB").tobytes()[1::3]
    shown = {green: RGB[code] for green, code in zip(drawn, Artwork(inputs).title("en").pixels.tobytes(), strict=True)}
    assert {green: rgb.index(max(rgb)) for green, rgb in shown.items()} == {0xA2: 1, 0x51: 2}
    assert generate(inputs).notices == []


def test_colours_that_look_the_same_are_one_colour():
    assert set(matched([(0, 0, 0), (16, 16, 16), (255, 255, 255), (240, 240, 238)]).values()) == {0x0F, 0x30}


@pytest.mark.long
def test_a_mods_lines_are_laid_over_ours(ours):
    whole = own_files()["text/en.txt"].read_bytes().replace(b"name = Oleg", b"name = Hans")
    assert generate(Inputs.find(MODS / "partial-text")).files == generate(mod_with(**{"text/en.txt": whole})).files
    assert generate(Inputs.find(MODS / "partial-text")).files != ours


def test_an_occasions_phrases_and_a_pages_body_are_replaced_whole():
    text = b"[nina]\ntake = Hm.\n[page.about]\ncards = 6C\ntext = Six.\n[page.bout]\ntitle = Fights"
    language, own = language_of(mod_with(**{"text/en.txt": text}), "en"), language_of(Inputs.find(), "en")
    assert [entry.text for entry in language.phrases("nina", "take")] == ["Hm."]
    assert [entry.text for entry in language.page("about")] == ["What is Durak?", "6C", "Six."]
    assert language.page("bout")[1:] == own.page("bout")[1:]


def test_the_first_releases_text_builds_with_a_notice_for_a_dropped_key_that_the_modder_wrote():
    shutil.copytree(MODS / "release-1", "mod")
    (path := Path("mod/text/en.txt")).write_text(
        re.sub("(?m)^cover = .*", "cover = tops", path.read_text("utf-8")), "utf-8"
    )
    for _ in ("fresh", "from the cache"):
        assert "no longer prints `cover` of [log]" in complaints("build")


def test_a_line_left_out_can_still_use_a_letter_that_the_mod_drew_over(ours):
    font = own_files()["chr/font.txt"].read_text("utf-8").replace("ж", "ß")
    files = generate(mod_with(**{"chr/font.txt": font.encode()})).files
    assert [name for name in files if files[name] != ours[name]] == ["about.json"]


def test_the_first_releases_whole_mod_folder_builds_and_keeps_its_green_felt():
    inputs = Inputs.find(MODS / "release-1")
    assert len(inputs.modded) > 20
    assert Artwork(upgraded(inputs)).palette[1] == 0x0A
    assert generate(inputs).files["chr.bin"]


def test_the_first_releases_sheets_follow_the_new_felt_without_its_swatches():
    sheets = {f"chr/{path.name}": path.read_bytes() for path in (MODS / "release-1/chr").iterdir()}
    del sheets["chr/colours.png"]
    art = Artwork(upgraded(inputs := mod_with(**sheets)))
    assert art.cards("en")[0].colours <= set(art.palette) != set(FIRST_PALETTE)
    assert generate(inputs).files["chr.bin"]


def test_changing_the_swatches_alone_changes_only_the_colours(ours):
    blue, teal = Artwork(inputs := Inputs.find(MODS / "blue-felt")), Artwork(Inputs.find())
    assert blue.palette[1] == 0x01
    for name in ("ui", "table", "backs", "cards", "font"):
        assert blue.sheets[name].tiles(blue.palette) == teal.sheets[name].tiles(teal.palette)
    assert generate(inputs).files["screen_tables.s"] != ours["screen_tables.s"]


def test_our_marks_make_do_with_the_palettes_of_a_mods_sprites():
    image = Image.open(own_files()["chr/sprites.png"]).convert("RGBA")
    (path := Path("mod/chr/sprites.png")).parent.mkdir(parents=True)
    swapped = {RGB[0x27]: RGB[0x2A], RGB[0x11]: RGB[0x14]}
    data = image.tobytes()
    pixels = [
        bytes(swapped.get(tuple(data[at : at + 3]), data[at : at + 3])) + data[at + 3 : at + 4]
        for at in range(0, len(data), 4)
    ]
    Image.frombytes("RGBA", image.size, b"".join(pixels)).save(path)
    assert generate(Inputs.find(Path("mod"))).files["chr.bin"]


def test_the_twelve_courts_differ_and_the_black_ones_are_not_red():
    art = Artwork(Inputs.find())
    courts = {card: art.cards("en")[card].pixels.crop((8, 0, 24, 40)).tobytes() for card in range(36, 48)}
    assert len(set(courts.values())) == 12
    assert all((pixels.count(art.palette[3]) > 20) == (card % 4 in (1, 2)) for card, pixels in courts.items())
