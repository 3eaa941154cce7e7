"""No command destroys what it can't make again."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from durak_nes.files import CHR
from durak_nes.harness.tour import Tour
from tests.samples import CASES

WEIGHTS = "# mine\nnormal.lead.pair = 3\nnina.take.base = 9\n"


def test_reset_keeps_a_copy_and_an_empty_name_is_no_name(durak):
    Path("weights.toml").write_text(WEIGHTS)
    assert "unknown weight ''" in durak("weights", "reset", "", fails=True)
    assert Path("weights.toml").read_text() == WEIGHTS
    durak("weights", "reset")
    durak("weights", "reset")
    assert [path.read_text() for path in sorted(Path().glob("weights.*"))] == ["# mine\n", WEIGHTS]


def test_a_replaced_value_is_told(durak):
    Path("weights.toml").write_text(WEIGHTS)
    assert "It was 3." in durak("weights", "set", "normal.lead.pair", 4)
    assert "It was 9." in durak("weights", "reset", "nina.take.base")


@pytest.mark.parametrize("name", ["mine.toml", "A.SAV", "mod/chr/cards.png", "other.nes"])
@pytest.mark.parametrize(
    "command",
    ["arena normal:mine.toml easy --deals 1 --record", "build -o", "web -o", "preview -o", "train --games 1 -o"],
)
def test_a_file_of_another_kind_is_never_written_over(durak, command, name):
    Path("mod/chr").mkdir(parents=True)
    Path("mine.toml").write_text(WEIGHTS)
    Path("other.nes").write_bytes(b"NES\x1a" + bytes(40_972))
    shutil.copy(CASES / "version-1.sav", "A.SAV")
    shutil.copy(CHR / "cards.png", "mod/chr")
    before = Path(name).read_bytes()
    assert f"{name}: is there already" in durak(*command.split(), name, fails=True)
    assert Path(name).read_bytes() == before


def test_our_own_outputs_are_made_again_in_place(durak):
    for _ in range(2):
        durak("build", "--headerless", "-o", "out/durak.nes")
        durak("preview", "-o", "out/preview.png", "--scale", 1)
        durak("arena", "easy", "easy", "--deals", 1, "--record", "out/games.jsonl")
    assert list(Path("out").glob("*.bak")) == []


def test_other_records_and_files_beside_the_rom_are_kept_as_copies(durak):
    kept = {"art.chr": "tiles", "art.dbg": "notes", "art.nes.ram.nl": "$0010#mine#my own comment\n"}
    for name, text in kept.items():
        Path(name).write_text(text)
    shutil.copy(CASES / "games.jsonl", "games.jsonl")
    durak("build", "--headerless", "-o", "art.nes")
    durak("arena", "easy", "easy", "--deals", 1, "--record", "games.jsonl")
    assert {name: Path(f"{name}.1.bak").read_text() for name in kept} == kept
    assert Path("games.jsonl.1.bak").read_bytes() == (CASES / "games.jsonl").read_bytes()


@pytest.mark.usefixtures("core", "html")
@pytest.mark.parametrize("command", ["release", "web", "preview", "build", "listen sfx-take"])
@pytest.mark.long
def test_an_output_that_the_user_has_added_to_is_kept_as_a_copy(durak, command):
    durak(*command.split(), "-o", "out")
    Path("out").write_bytes(theirs := Path("out").read_bytes() + b"added")
    durak(*command.split(), "-o", "out")
    assert [path.read_bytes() for path in Path().glob("*.bak")] == [theirs]


@pytest.mark.usefixtures("core")
def test_a_users_own_picture_of_a_screens_size_outlives_screenshots(durak, monkeypatch):
    picture = Image.new("P", (256, 240), 1)
    monkeypatch.setattr(Tour, "screens", lambda _: [("title", picture)])
    monkeypatch.setattr(Tour, "bout", lambda _: [picture])
    Path("shots/en").mkdir(parents=True)
    Image.effect_noise((256, 240), 50).convert("P").save("shots/en/title.png")
    theirs = Path("shots/en/title.png").read_bytes()
    for scale in (1, 2):
        durak("screenshots", "-o", "shots", "--scale", scale)
    assert [path.read_bytes() for path in Path("shots").rglob("*.bak")] == [theirs]
