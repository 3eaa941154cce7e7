"""Mods as artists and translators make them: each builds as its maker meant, or is told the way out."""

import random
import re
import shutil
import unicodedata
from itertools import chain
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from PIL.GimpPaletteFile import GimpPaletteFile

from durak_nes.errors import DurakError
from durak_nes.game.notation import parse_card
from durak_nes.generate.art import colours, pages
from durak_nes.generate.art.artwork import Artwork
from durak_nes.generate.art.colours import RGB, matched
from durak_nes.generate.art.font import FONT_TILES
from durak_nes.generate.art.runs import COUNTING, LONGEST_RUN, in_runs
from durak_nes.generate.art.tileset import CARD_TILES, Tileset
from durak_nes.generate.inputs import Inputs, own_files
from durak_nes.generate.preview import Preview
from durak_nes.generate.settings import LANGUAGES
from durak_nes.generate.text.language import read_lines
from durak_nes.generate.text.layering import language_of, needs_translating
from durak_nes.generate.text.packing import PAIRS, Packer, Words
from tests.generate.test_mods import MODS, mod_with
from tests.samples import generate, upgraded

ALPHABETS = {
    "German": "äöüß",
    "French": "àâæçéèêëîïôœùûüÿ",
    "Spanish and Portuguese": "áéíóúñãõ¿¡",
    "Nordic": "åæøðþý",
    "Polish": "ąćęłńóśźż",
    "Czech and Slovak": "čďěňřšťůýžľĺŕ",
    "Hungarian, Romanian and Turkish": "őűăâîșțğış",
    "Baltic": "āēīūģķļņėįų",
    "Cyrillic": "ґєіїўђјљњћџѓѕќ",
}


def told(mod):
    with pytest.raises(DurakError) as caught:
        generate(mod if isinstance(mod, Inputs) else Inputs.find(MODS / mod))
    return str(caught.value)


def test_plain_green_is_drawn_as_the_felt_and_called_what_the_file_calls_it():
    inputs = Inputs.find(MODS / "backs-green")
    art, drawn = Artwork(upgraded(inputs)), Image.open(inputs["chr/backs.png"]).convert("RGB")
    green = [(x, y) for x in range(96) for y in range(16) if drawn.getpixel((x, y)) == (0, 128, 0)]
    assert {art.backs.pixels.getpixel(place) for place in green} == {art.palette[1]}
    (notice,) = generate(inputs).notices
    assert "#008000" in notice


def test_a_colour_that_a_sheet_cannot_have_is_named_as_drawn(copy):
    image = Image.open(path := copy("chr/backs.png")).convert("RGB")
    image.putpixel((20, 9), (250, 240, 10))
    image.save(path)
    assert "tile at x=16, y=8 uses #faf00a" in told(Inputs.find(path.parent.parent))


def test_aseprites_palette_keeps_every_colour_apart():
    painted = colours._coded(colours._PAINTERS_ROWS)
    assert len(painted) > 50
    assert matched(painted.values()) == {rgb: code for code, rgb in painted.items()}


def test_mod_init_writes_the_palette(durak):
    durak("mod", "init")
    with open("mod/durak-nes.gpl", "rb") as file:
        assert GimpPaletteFile(file).getpalette()[0].startswith(bytes(chain(*RGB.values())))


def test_a_redrawn_queen_is_the_only_card_that_changes():
    inputs = Inputs.find(MODS / "queen-spades")
    art = Artwork(inputs)
    assert Tileset(art, ["en"]).decks["en"] == [card.tiles(art.palette) for card in art.cards("en")]
    assert len(art.cards("en")[parse_card("QS")].colours) > 2
    assert generate(inputs).notices == []


@pytest.mark.parametrize("names", ["6C 7D AS", "QS KH JD", "JC 10H 2S"])
def test_any_three_cards_can_be_redrawn_whole(copy, names):
    dice, cards = random.Random(names), [*map(parse_card, names.split())]
    image, palette = Image.open(path := copy("chr/cards.png")).convert("RGB"), Artwork(Inputs.find()).palette
    for card, x, y in ((card, x, y) for card in cards for x in range(24) for y in range(40)):
        image.putpixel((card // 4 * 24 + x, card % 4 * 40 + y), RGB[dice.choice(palette)])
    image.save(path)
    art = Artwork(Inputs.find(path.parent.parent))
    tileset = Tileset(art, LANGUAGES)
    changed = {card for card, area in enumerate(art.cards("en")) if area.tiles(palette) != tileset.decks["en"][card]}
    assert not changed & {*cards}
    assert len(changed) == len(tileset.notices) <= 6


def test_the_manual_states_the_cards_budget():
    spare = len(CARD_TILES) - len({*chain(*Tileset(Artwork(Inputs.find()), LANGUAGES).cards)})
    manual = " ".join((MODS.parents[2] / "docs/modding.md").read_text("utf-8").split())
    assert re.search(rf"may use {len(CARD_TILES)} different tiles, .* leave {spare} tiles spare", manual)


def test_a_green_hat_is_blamed_on_oleg_and_marked_on_a_picture(durak):
    said = durak("build", "--mod", MODS / "portrait-green-hat", fails=True)
    assert "Oleg's row" in said
    assert "#00aa00" in said
    assert "Boris" not in said
    picture = Image.open("build/faults/portraits.png")
    rows = [y for y in range(picture.height) if picture.getpixel((6, y)) == (255, 0, 255)]
    assert [(edge - 8) // 4 for edge in (rows[0] + 2, rows[-1] - 1)] == [64, 96]


def test_flattened_sprites_are_what_they_were_with_their_transparency():
    flat = Artwork(Inputs.find(MODS / "flattened-sprites"))
    clear = Artwork(mod_with(**{"chr/sprites.png": (MODS / "release-1/chr/sprites.png").read_bytes()}))
    assert [cell.pixels for cell in flat.sprites] == [cell.pixels for cell in clear.sprites]
    assert "#ff00ff is taken for that" in flat.notices[0]


def test_sprites_flattened_on_black_are_told_the_way_out(copy):
    image = Image.open(path := copy("chr/sprites.png")).convert("RGBA")
    Image.alpha_composite(Image.new("RGBA", image.size, "black"), image).convert("RGB").save(path)
    assert "Save it with its transparency" in told(Inputs.find(path.parent.parent))


def test_curly_quotes_and_dashes_are_set_as_the_plain_signs():
    text = (MODS / "smartquote/text/en.txt").read_text("utf-8")
    plain = text.replace("It’s mine — catch!", "It's mine - catch!")
    assert plain != text
    curly, straight = (
        generate(inputs).files
        for inputs in (Inputs.find(MODS / "smartquote"), mod_with(**{"text/en.txt": plain.encode()}))
    )
    assert [name for name in curly if curly[name] != straight[name]] == ["about.json"]


def test_all_of_a_texts_faults_are_told_at_once():
    text = (MODS / "three-text-errors/text/en.txt").read_bytes().replace(b"Dieter", b"Dieterich")
    said = told(mod_with(**{"text/en.txt": text}))
    assert re.findall(r"line (\d+): (\d+) characters", said) == [("9", "41"), ("139", "9")]


def test_faults_in_several_files_are_told_at_once():
    files = {
        "chr/portraits.png": (MODS / "portrait-green-hat/chr/portraits.png").read_bytes(),
        "chr/backs.png": own_files()["chr/ui.png"].read_bytes(),
        "music/win.txt": b"tempo 1",
        "text/de.txt": "[nina]\natack = Na\nbeat = 漢\n".encode(),
    }
    said = told(mod_with(**files))
    assert said.startswith("the build found 5 faults")
    assert all(f"mod/{name}" in said for name in files)


def test_a_characters_own_sheet_takes_the_place_of_its_row():
    Path("mod/chr").mkdir(parents=True)
    Image.open(own_files()["chr/portraits.png"]).crop((0, 32, 128, 64)).save("mod/chr/portrait-oleg.png")
    ours, theirs = ([row.pixels for row in Artwork(Inputs.find(mod)).portraits] for mod in (None, Path("mod")))
    assert theirs == [*ours[:2], ours[1], *ours[3:]]


def test_the_preview_shows_every_sheet():
    preview = Preview(Inputs.find())
    assert {f"chr/{name}.png" for name in preview._art.sheets} == {
        name for name in own_files() if name.endswith(".png")
    }
    picture, backs = preview.image().tobytes(), preview._art.backs.pixels
    assert backs.crop((0, 5, 96, 6)).tobytes() in picture


@pytest.mark.parametrize("language", ALPHABETS)
def test_the_font_has_europes_letters_each_unlike_its_base(language):
    glyphs = Artwork(Inputs.find()).glyphs
    for letter in {*ALPHABETS[language], *ALPHABETS[language].upper()}:
        base = unicodedata.normalize("NFD", letter)[0]
        assert (glyphs[letter] == glyphs[base]) == (letter == base)
    assert {*"«»…"} <= glyphs.keys()


def test_a_mod_can_add_a_letter(copy):
    names, image = copy("chr/letters.txt"), Image.open(path := copy("chr/letters.png")).convert("RGB")
    rows = names.read_text("utf-8").splitlines()
    names.write_text("\n".join([*rows, "Ω"]), "utf-8")
    image.paste("white", (0, 8 * len(rows), 7, 8 * len(rows) + 1))
    image.save(path)
    (names.parent.parent / "text").mkdir()
    (names.parent.parent / "text/el.txt").write_text("[nina]\nattack = Ω!", "utf-8")
    assert Artwork(inputs := Inputs.find(names.parent.parent)).glyphs["Ω"] == b"\2" * 7 + bytes(57)
    assert [notice.partition(" has ")[0] for notice in generate(inputs).notices] == ["el"]


@pytest.mark.parametrize("code", LANGUAGES[1:])
def test_our_languages_leave_nothing_to_english(code):
    english, other = (read_lines(own_files()[f"text/{name}.txt"]).keys() for name in ("en", code))
    assert [*filter(needs_translating, english - other)] == []


def test_a_fifth_language_as_long_as_ours_fits_and_a_sixth_is_told_the_way_out():
    text = own_files()["text/pl.txt"].read_text("utf-8").translate(str.maketrans("łąęao", "ßäöoa"))
    polish = own_files()["text/pl.txt"].read_text("utf-8").splitlines()
    lines = [
        old if "{" in old or not re.match(r"(?!cards)\w+ =", old) else old[: old.index("=")] + new[old.index("=") :]
        for old, new in zip(polish, text.splitlines(), strict=True)
    ]
    inputs = mod_with(**{"text/de.txt": "\n".join(lines).encode()})
    assert inputs.settings.languages == (*LANGUAGES, "de")
    assert generate(inputs).notices == []
    assert "languages = de fr" in told(mod_with(**{"text/fr.txt": b""}))
    assert mod_with(**{"mod.txt": b"[mod]\nlanguages = FR, en"}).settings.languages == ("fr", "en")
    assert "line 2: there is no text/xx.txt" in told(mod_with(**{"mod.txt": b"[mod]\nlanguages = xx"}))


@pytest.mark.long
def test_our_later_languages_give_way_to_a_mod_that_needs_their_room(monkeypatch):
    monkeypatch.setattr(pages, "CHR_BYTES", 204 * 1024)
    shutil.copytree(MODS / "partial-text", "mod")
    assert "only these languages: en ru." in generate(Inputs.find(Path("mod"))).notices[0]
    assert re.search(
        r"tiles' ROM is full: \d+ bytes over", told(mod_with(**{"mod.txt": b"[mod]\nlanguages = en ru uk pl"}))
    )


def test_an_older_mods_count_of_topics_is_put_right():
    language = language_of(upgraded(mod_with(**{"text/en.txt": b"[keys]\nrules = A on {number}/12"})), "en")
    assert language.message("keys", "rules").text == "A on {number}/{topics}"


@given(st.lists(st.lists(st.sampled_from([1, 2, 3, FONT_TILES - 1, PAIRS.stop, 0xFC, 0xFE]), max_size=60), max_size=20))
def test_packed_text_unpacks_to_itself(texts):
    items = [[b"\x70\xff", Words(bytes([*text, 0xFF]))] for text in texts]
    packer = Packer(items)

    def unpacked(data):
        return b"".join(unpacked(packer.pairs[code - PAIRS.start]) if code in PAIRS else bytes([code]) for code in data)

    for item in items:
        packed = packer.pack(item)
        assert packed[:2] + unpacked(packed[2:]) == b"".join(item)


@given(st.lists(st.tuples(st.integers(0, 255), st.integers(0, 1), st.integers(1, 150) | st.just(1)), max_size=90))
def test_runs_unpack_to_their_picture(runs):
    data = bytes((first + step * at) % 256 for first, step, length in runs for at in range(length))
    packed, unpacked = iter(in_runs(data)), []
    for code in packed:
        kind, length = code & COUNTING, code % LONGEST_RUN + 1
        first = next(packed)
        unpacked += [first] + [first + at * (kind == COUNTING) if kind else next(packed) for at in range(1, length)]
    assert bytes(unpacked) == data


def test_a_picture_drawn_over_ours_follows_the_felt_and_a_new_one_keeps_its_teal(copy):
    mod, teal = copy("chr/colours.png").parent.parent, RGB[0x0C]
    shutil.copy(MODS / "blue-felt/chr/colours.png", mod / "chr")
    image = Image.open(path := copy("chr/ending-oleg.png")).convert("RGB")
    image.paste("black", (0, 0, 64, 64))
    image.save(path)
    Image.new("RGB", (256, 112), teal).save(mod / "chr/ending-nina.png")
    sheets = Artwork(upgraded(Inputs.find(mod))).sheets
    assert [sheets[f"ending-{name}"].colours & {0x01, 0x0C} for name in ("oleg", "nina")] == [{0x01}, {0x0C}]


@pytest.mark.long(after=1)
@pytest.mark.parametrize("swatches", [(0x0F, 0x0C, 0x37, 0x16), (0x02, 0x1A, 0x30, 0x14), (0x08, 0x01, 0x38, 0x25)])
def test_any_of_the_swatches_can_change_alone_in_a_folder_of_untouched_copies(durak, swatches):
    durak("mod", "init")
    image = Image.new("RGB", (32, 8))
    for at, code in enumerate(swatches):
        image.paste(RGB[code], (8 * at, 0, 8 * at + 8, 8))
    image.save("mod/chr/colours.png")
    assert generate(inputs := Inputs.find(Path("mod"))).notices == []
    assert set(Artwork(inputs).sheets["sprites"].colours) >= {swatches[0], *swatches[2:]}


def test_first_release_sheets_that_need_its_palettes_still_build():
    sprites = Image.open(MODS / "release-1/chr/sprites.png").convert("RGBA").tobytes()
    for old, new in (("ff9702ff", "00c800ff"), ("0064f4ff", "c800c8ff")):
        sprites = sprites.replace(bytes.fromhex(old), bytes.fromhex(new))
    Path("mod/chr").mkdir(parents=True)
    Image.frombytes("RGBA", (256, 16), sprites).save("mod/chr/sprites.png")
    (room := Image.new("RGB", (256, 48), "#651900")).paste("#005b00", (0, 0, 256, 16))
    room.save("mod/chr/room.png")
    assert "were the felt's" in generate(Inputs.find(Path("mod"))).notices[0]


def test_a_translation_written_over_the_first_releases_russian_is_completed_in_english():
    inputs = mod_with(**{"text/ru.txt": (MODS / "release-1/text/en.txt").read_bytes()})
    assert language_of(upgraded(inputs), "ru").message("menu", "train").text == "Night train"
    assert generate(inputs).files


def test_half_a_translation_in_another_alphabet_is_completed_in_capitals():
    russian = own_files()["text/ru.txt"].read_text("utf-8")
    inputs = mod_with(**{"text/bg.txt": russian[: russian.index("[masha]")].encode()})
    language = language_of(upgraded(inputs), "bg")
    assert [language.message(name, "name").text for name in ("nina", "vera")] == ["Нина", "VERA"]
    assert any("in capitals" in notice for notice in generate(inputs).notices)


def test_a_new_alphabets_letters_are_listed_once_until_they_are_drawn():
    names = own_files()["chr/letters.txt"].read_bytes() + "αβγδε".encode()
    said = told(mod_with(**{"text/el.txt": b"[nina]\n" + "take = αβγδε\n".encode() * 8, "chr/letters.txt": names}))
    assert "el.txt: the font lacks α β γ δ ε." in said
    assert len(said.splitlines()) < 4


def test_a_file_that_cannot_be_read_hides_no_other_fault():
    files = {
        "mod.txt": b"[mod]\nlanguages = de en",
        "text/de.txt": "[nina]".encode("utf-16"),
        "text/en.txt": b"[nina]\nname = Ninotchka\natack = x",
        "text/fr.txt": b"",
        "music/win.txt": b"tempo 1",
    }
    assert sorted(re.findall(r"^mod/(\S+)[,:]", told(mod_with(**files)), re.MULTILINE)) == [
        "music/win.txt",
        "text/de.txt",
        *["text/en.txt"] * 2,
    ]
