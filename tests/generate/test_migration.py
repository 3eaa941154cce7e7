"""Older mods go through one migration, and the build proper guesses nothing."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from durak_nes.errors import DurakError
from durak_nes.generate import cartridge
from durak_nes.generate.art.artwork import Artwork
from durak_nes.generate.art.colours import RGB
from durak_nes.generate.inputs import Inputs, own_files
from durak_nes.generate.text.layering import language_of
from tests.generate.test_mods import MODS, mod_with
from tests.samples import generate, upgraded

RUSSIAN = own_files()["text/ru.txt"].read_text("utf-8")
HALF_A_TRANSLATION = {"text/bg.txt": RUSSIAN[: RUSSIAN.index("[masha]")].encode()}
PRESENT = b"[mod]\nformat = 3\n"


def first_release_without_swatches():
    shutil.copytree(MODS / "release-1", "mod", ignore=shutil.ignore_patterns("colours.png"))


def blue_felt_and_a_teal_picture():
    shutil.copytree(MODS / "blue-felt", "mod")
    Image.new("RGB", (256, 112), RGB[0x0C]).save("mod/chr/ending-nina.png")


@pytest.mark.long
@pytest.mark.parametrize(
    "make",
    [
        first_release_without_swatches,
        blue_felt_and_a_teal_picture,
        lambda: mod_with(**HALF_A_TRANSLATION, **{"mod.txt": b"# mine\r\n[mod]\r\ntitle = Mine\r\nlanguages =\r\n"}),
        lambda: shutil.copytree(MODS / "release-1", "mod"),
    ],
    ids=["first release's sheets", "colours kept", "capitals", "first release"],
)
def test_upgrade_writes_out_a_mod_that_the_strict_build_makes_the_same_cartridge_of(durak, make):
    make()
    before = {path: path.read_bytes() for path in Path("mod").rglob("*.*")}
    files = generate(Inputs.find(Path("mod"))).files
    assert {path: path.read_bytes() for path in Path("mod").rglob("*.*")} == before
    assert "is now in format 3" in durak("mod", "upgrade")
    assert not (inputs := Inputs.find(Path("mod"))).is_older
    assert (cartridge.generate(inputs).files, inputs.notices) == (files, ())
    assert set(before.values()) <= {path.read_bytes() for path in Path("mod").rglob("*.*")}
    assert "is already in format 3" in durak("mod", "upgrade")


@pytest.mark.long(after=1)
@pytest.mark.parametrize(
    ("files", "words"),
    [
        (
            {f"chr/{path.name}": path.read_bytes() for path in (MODS / "backs-green/chr").iterdir()},
            "may use only these 4 colours",
        ),
        ({"text/en.txt": b"[log]\ncover = tops"}, "has no key 'cover'"),
        (HALF_A_TRANSLATION, "add `capitals = bg`"),
        ({"mod.txt": b"[mod]\nformat = 4"}, "a later format needs a newer version"),
        ({"mod.txt": PRESENT + b"keep_colours = room"}, "there is no chr/room.png in the mod"),
    ],
)
def test_a_mod_of_the_present_format_is_told_its_fault_and_not_tried_another_way(files, words):
    with pytest.raises(DurakError, match=words):
        generate(mod_with(**{"mod.txt": PRESENT} | files))


@pytest.mark.parametrize(("setting", "colour"), [(b"", 0x01), (b"keep_colours = Ending-Nina.png", 0x0C)])
def test_a_picture_follows_the_swatches_unless_the_mod_keeps_its_colours(setting, colour):
    blue_felt_and_a_teal_picture()
    assert Artwork(mod_with(**{"mod.txt": PRESENT + setting})).sheets["ending-nina"].colours == {colour}


def test_a_line_that_an_older_mod_init_copied_gives_way_to_todays_and_an_edited_one_stays():
    text = b"[trophy]\njourney = Vladivostok\n[tunes]\narrival = Omsk"
    language = language_of(upgraded(mod_with(**{"text/en.txt": text})), "en")
    assert [language.message(*key).text for key in (("trophy", "journey"), ("tunes", "arrival"))] == [
        "End of the line",
        "Omsk",
    ]


def test_a_fault_in_a_migrated_file_names_the_users_own_file_and_line():
    with pytest.raises(DurakError, match=r"mod/text/en\.txt, line 4: 9 characters"):
        generate(mod_with(**{"text/en.txt": b"[log]\ncover = tops\n[nina]\nname = Ninotchka"}))


def test_a_file_is_blamed_by_the_error_and_not_by_words_that_quote_its_name():
    files = {"music/win.txt": b"mod/music/lose.txt:", "music/lose.txt": b"tempo 1"}
    with pytest.raises(DurakError, match="found 2 faults"):
        generate(mod_with(**files))


def test_init_claims_no_format_for_files_that_were_there_before(durak):
    first_release_without_swatches()
    assert "mod upgrade" in durak("mod", "init")
    assert generate(Inputs.find(Path("mod"))).files
