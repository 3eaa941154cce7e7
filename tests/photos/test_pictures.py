"""`mod picture`, and sheets that were saved in other ways."""

import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from durak_nes.ai.weights import CHARACTERS
from durak_nes.files import CHR
from durak_nes.generate.art.artwork import Artwork
from durak_nes.generate.art.colours import RGB
from durak_nes.generate.art.sepia import RUST, SEPIA
from durak_nes.generate.art.sheet_list import BANNER_TILES
from durak_nes.generate.art.sheets import picture_tiles
from durak_nes.generate.cartridge import generate
from durak_nes.generate.inputs import Inputs
from durak_nes.photos.faces import find_faces
from durak_nes.photos.scenes import seen

MODES = {
    **dict.fromkeys(("1", "L", "LA", "P", "RGB", "RGBA", "I;16"), "png"),
    **dict.fromkeys(("CMYK", "YCbCr"), "jpg"),
    **dict.fromkeys(("I", "F"), "tiff"),
}
SHEETS = "portrait-nina", "title", "ending-oleg", "station-omsk", "back", "ending-draw"


def drawn_face(skin=(225, 180, 150), hair=(70, 40, 20)):
    """Shaded enough for the detector. Its eyes are at (168, 185) and (232, 185)."""
    image = Image.new("RGB", (400, 440), (90, 140, 190))
    pen, shade = ImageDraw.Draw(image), tuple(part * 2 // 3 for part in skin)
    pen.ellipse((40, 320, 360, 560), (30, 30, 60))
    pen.ellipse((112, 80, 288, 250), hair)
    pen.ellipse((126, 112, 274, 310), skin)
    for x in (168, 232):
        pen.ellipse((x - 23, 168, x + 23, 198), shade)
        pen.line((x - 22, 166, x + 22, 166), hair, 7)
        pen.ellipse((x - 14, 179, x + 14, 191), (200, 200, 200))
        pen.ellipse((x - 7, 178, x + 7, 192), (20, 15, 10))
    pen.ellipse((184, 222, 216, 234), shade)
    pen.ellipse((174, 251, 226, 263), (120, 50, 50))
    return image.filter(ImageFilter.GaussianBlur(2.5))


def sheet(name):
    return np.array(Image.open(f"mod/chr/{name}.png"))


def noise(dice, size, mode):
    grain = int(dice.choice([1, 3, 40]))
    small = dice.integers(0, 256, (-(-size[1] // grain), -(-size[0] // grain), 4), np.uint8)
    image = Image.fromarray(small).resize(size, Image.Resampling.BICUBIC)
    return (
        image.convert(mode)
        if mode in ("LA", "RGBA")
        else image.convert("RGB").convert("L" if "16" in mode else "RGB").convert(mode)
    )


@pytest.mark.long(after=1)
@pytest.mark.parametrize("seed", range(len(MODES)))
def test_any_picture_becomes_a_sheet_that_builds(durak, seed):
    dice = np.random.default_rng(seed)
    for at, name in enumerate(SHEETS):
        mode, suffix = [*MODES.items()][(seed * len(SHEETS) + at) % len(MODES)]
        size = tuple(map(int, dice.choice([1, 2, 7, 33, 256, 701, 2100], 2)))
        noise(dice, size, mode).save(f"picture.{suffix}")
        durak("mod", "picture", name, f"picture.{suffix}")
    assert generate(Inputs.find(Path("mod"))).notices == []


@pytest.mark.long
def test_six_noisy_portraits_fit_the_room_and_the_train_and_show_on_each_others_endings(durak):
    for seed, name in enumerate(CHARACTERS):
        grain = np.random.default_rng(seed).normal(0, 12, (440, 400, 1))
        Image.fromarray((np.array(drawn_face()) + grain).clip(0, 255).astype(np.uint8)).save("face.png")
        assert "Found no face" not in durak("mod", "picture", f"portrait-{name}", "face.png")
    assert generate(Inputs.find(Path("mod"))).notices == []


def test_a_face_is_found_tilted_or_on_a_phone_held_sideways_and_gets_four_moods(durak):
    ((left, right),) = find_faces(np.array(drawn_face()))
    assert (*left, *right) == pytest.approx((168, 185, 232, 185), abs=9)
    ((left, right),) = find_faces(np.array(drawn_face().rotate(25)))
    assert left[1] - right[1] > 12
    (exif := Image.Exif())[0x0112] = 6
    drawn_face().rotate(90, expand=True).save("sideways.png", exif=exif)
    drawn_face().save("upright.png")
    durak("mod", "picture", "portrait-nina", "upright.png")
    durak("mod", "picture", "portrait-oleg", "sideways.png")
    assert (sheet("portrait-nina") == sheet("portrait-oleg")).all()
    calm, *moods = np.hsplit(sheet("portrait-nina"), 4)
    assert all((mood != calm)[8:].sum() >= 4 for mood in moods)
    assert {*calm.ravel()} == {*SEPIA}
    assert RUST in Artwork(Inputs.find(Path("mod"))).room.colours


def test_dark_skin_stays_darker_than_fair(durak):
    shares = []
    for skin in ((225, 180, 150), (105, 68, 48)):
        drawn_face(skin, (15, 10, 10)).save("face.png")
        assert "Found no face" not in durak("mod", "picture", "portrait-nina", "face.png")
        shares.append((sheet("portrait-nina")[18:23, 10:22] == SEPIA[3]).mean())
    assert shares[0] > 0.6 > shares[1]


def test_a_face_is_chosen_by_its_number_or_by_a_crop(durak):
    group = Image.new("RGB", (800, 440))
    group.paste(drawn_face().resize((300, 330)))
    group.paste(drawn_face(hair=(240, 220, 150)), (400, 0))
    group.save("group.jpg")
    hair = {}
    for options in ((), ("--face", 1), ("--crop", "0,0,50,100"), ("--crop", "50%, 0%, 100%, 100%")):
        told = durak("mod", "picture", "portrait-nina", "group.jpg", *options)
        assert ("took number 2 from the left" in told) == (not options)
        hair[options] = (sheet("portrait-nina")[1:4, 13:19] == SEPIA[3]).mean() > 0.5
    assert [*hair.values()] == [True, False, False, True]
    assert "there is no face 3" in durak("mod", "picture", "portrait-nina", "group.jpg", "--face", 3, fails=True)


def test_a_scene_keeps_its_colours_and_its_shapes_within_the_limit(durak):
    original = Image.open(CHR / "station-omsk.png").convert("RGB")
    original.resize((1024, 448), Image.Resampling.BICUBIC).save("station.jpg")
    durak("mod", "picture", "station-omsk", "station.jpg")
    made = Image.open("mod/chr/station-omsk.png").convert("RGB")
    looks = [seen(np.array(image.reduce(4))) for image in (original, made)]
    assert np.linalg.norm(looks[0] - looks[1], axis=2).mean() < 14
    art = Artwork(Inputs.find(Path("mod")))
    assert len({*picture_tiles(art.station("omsk"), art.palette)}) <= BANNER_TILES


@pytest.mark.long
def test_pictures_suit_a_mod_with_another_felt_and_its_own_room(durak):
    durak("mod", "init")
    swatches = Image.open("mod/chr/colours.png").convert("RGB")
    swatches.paste(RGB[0x02], (8, 0, 16, 8))
    swatches.save("mod/chr/colours.png")
    Image.open("mod/chr/room.png").transpose(Image.Transpose.FLIP_LEFT_RIGHT).save("mod/chr/room.png")
    noise(np.random.default_rng(1), (300, 200), "RGB").save("noise.png")
    for name in SHEETS:
        durak("mod", "picture", name, "noise.png")
    assert generate(Inputs.find(Path("mod"))).notices == []


def test_what_is_replaced_is_kept_and_an_ending_of_ones_own_stays(durak):
    drawn_face().save("one.png")
    drawn_face(hair=(240, 220, 150)).resize((440, 440)).save("two.png")
    durak("mod", "picture", "portrait-nina", "one.png")
    first = {name: Path(f"mod/chr/{name}-nina.png").read_bytes() for name in ("portrait", "ending")}
    durak("mod", "picture", "portrait-nina", "two.png")
    assert first == {name: Path(f"mod/chr/{name}-nina.png.1.bak").read_bytes() for name in first}
    durak("mod", "picture", "ending-nina", "one.png")
    assert "Kept mod/chr/ending-nina.png" in durak("mod", "picture", "portrait-nina", "two.png")
    assert Path("mod/chr/ending-nina.png").read_bytes() == first["ending"]
    assert Image.open("build/preview-portrait-nina.png").size == (512, 128)


def vast_png():
    Image.new("1", (1, 1)).save(file := io.BytesIO(), "PNG")
    header = b"IHDR" + struct.pack(">2I", 9000, 9000) + file.getvalue()[24:29]
    return file.getvalue()[:12] + header + struct.pack(">I", zlib.crc32(header)) + file.getvalue()[33:]


@pytest.mark.parametrize(
    ("data", "arguments", "words"),
    [
        (vast_png(), ["title"], "over 64 megapixels"),
        (b"words", ["title"], "is not a picture"),
        (b"\0\0\0\x18ftypheic" + bytes(99), ["title"], "HEIC"),
        ((CHR / "map.png").read_bytes()[:900], ["title"], "damaged"),
        (b"", ["nina"], "Did you mean portrait-nina?"),
        (b"", ["title", "--crop", "60,0,50,100"], "The upper right quarter is"),
    ],
    ids=range(6),
)
def test_a_bad_request_is_told_its_cause_and_writes_nothing(durak, data, arguments, words):
    Path("file").write_bytes(data)
    assert words in durak("mod", "picture", arguments[0], "file", *arguments[1:], fails=True)
    assert not Path("mod").exists()


@pytest.mark.parametrize(("name", "scale"), [("title-en.png", 2), ("title-en.bmp", 1), ("Title-EN.BMP", 3)])
def test_a_sheet_saved_enlarged_or_as_a_bmp_is_read(name, scale):
    Path("mod/chr").mkdir(parents=True)
    flipped = Image.open(CHR / "title-en.png").convert("RGB").transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    flipped.resize((256 * scale, 112 * scale), Image.Resampling.NEAREST).save(f"mod/chr/{name}")
    inputs = Inputs.find(Path("mod"))
    ours, mods = (np.array(Artwork(each).title("en").pixels) for each in (Inputs.find(), inputs))
    assert ((ours[:, ::-1] == mods).all(), inputs.notices) == (True, ())


def test_a_photo_in_the_place_of_a_sheet_is_told_the_command_that_converts_it(durak):
    Path("mod/chr").mkdir(parents=True)
    drawn_face().save("mod/chr/portrait-nina.png")
    command = durak("build", fails=True).partition("durak-nes ")[2].splitlines()[0]
    durak(*command.split())
    assert Image.open("mod/chr/portrait-nina.png.1.bak").size == (400, 440)
    assert "Wrote" in durak("build")


@pytest.mark.parametrize(
    "title", ["Ours", "Grandma's Durak", "Дурак у бабушки", "ЖЩФЮ ШМЫД БЯЦЙ QWXZ KRGB 0869", "x" * 60]
)
def test_a_title_is_lettered_in_every_language_within_the_limit(title):
    Path("mod").mkdir()
    Path("mod/mod.txt").write_text(f"[mod]\nformat = 3\ntitle = {title}", "utf-8")
    art, stock = Artwork(Inputs.find(Path("mod"))), Artwork(Inputs.find())
    for code in ("en", "ru"):
        lettered, ours = np.array(art.title(code).pixels), np.array(stock.title(code).pixels)
        assert (lettered[64:] == ours[64:]).all()
        assert (lettered[8:64, 32:224] == 0x27).sum() > 10 * len(title.replace(" ", ""))
        assert (lettered[:64, 32:224] == np.array(art.title("en").pixels)[:64, 32:224]).all()
        assert len({*picture_tiles(art.title(code), art.palette)}) <= BANNER_TILES
