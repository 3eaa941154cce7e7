"""What a translator meets: the file of keys, forms by gender and number, and other alphabets."""

import json
import re
from pathlib import Path

import pytest

from durak_nes.ai.weights import CHARACTERS, Weights
from durak_nes.errors import DurakError
from durak_nes.files import PACKAGE
from durak_nes.generate.art.glyphs import read_glyphs
from durak_nes.generate.art.reading import SheetReader
from durak_nes.generate.cartridge import generate
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.menus import MENUS
from durak_nes.generate.screen_tables import TEXT_NUMBERS
from durak_nes.generate.text.catalogue import MESSAGES, OCCASIONS
from durak_nes.generate.text.language import web_keys, wrapped
from durak_nes.generate.text.layering import language_of, texts_of
from durak_nes.harness.machine import Machine
from durak_nes.publishing.manual import manual
from durak_nes.rom.build import build_rom


def mod_with(**texts):
    Path("mod/text").mkdir(parents=True, exist_ok=True)
    Path("mod/mod.txt").write_text("[mod]\nformat = 3")
    for code, text in texts.items():
        Path(f"mod/text/{code}.txt").write_text(text, "utf-8")
    return Inputs.find(Path("mod"))


def all_texts(inputs, code):
    return {key: texts_of(entries) for key, entries in language_of(inputs, code).lines.items()}


def test_a_new_file_means_english_and_is_filled_in_a_little_at_a_time(durak):
    durak("mod", "language", "pt_BR")
    text = (path := Path("mod/text/pt-br.txt")).read_text("utf-8")
    assert "# Rules (18 characters)\nrules =\n" in text
    assert all_texts(Inputs.find(Path("mod")), "pt-br") == all_texts(Inputs.find(), "en")
    text = text.replace("\nrules =\n", "\nrules = Regras\n", 1).replace("\nyour_move =", "\nyour_move = 轮到你")
    path.write_text(re.sub(r"(?s)(\[page.about\].*?\ntext =)", r"\1 Um jogo.", text, count=1), "utf-8")
    before = all_texts(inputs := Inputs.find(Path("mod")), "pt-br")
    assert before["page.about", "text"] == [("text", "Um jogo."), *all_texts(inputs, "en")["page.about", "text"][1:]]
    files, (notice,) = generate(inputs)
    left, whole = map(int, re.findall(r"\d+", notice))
    assert whole - left == 3 + sum(key == "name" for _, key in before)
    assert json.loads(files["about.json"])["languages"]["pt-br"]["texts"]["web.your_move"] == "轮到你"
    durak("mod", "language", "pt-br")
    assert all_texts(Inputs.find(Path("mod")), "pt-br") == before


@pytest.mark.parametrize("code", ["en", "ru", "uk", "pl"])
def test_a_stock_language_is_whole_and_its_file_changes_nothing(durak, rom, code):
    durak("mod", "language", code)
    assert all_texts(Inputs.find(Path("mod")), code) == all_texts(Inputs.find(), code)
    assert rom.notices == ()


def test_a_file_named_pt_br_in_any_spelling_is_a_language():
    inputs = mod_with(pt_BR="[language]\npt_BR = Português")
    assert (inputs.settings.languages[-1], language_of(inputs, "pt-br").name.text) == ("pt-br", "Português")


def test_an_empty_value_is_english_even_in_a_language_that_we_have():
    assert language_of(mod_with(ru="[menu]\nrules ="), "ru").message("menu", "rules").text == "Rules"


def test_a_no_break_space_does_not_break():
    entry = language_of(mod_with(fr="[over]\ntogether = Tous sortent au même instant\xa0! Nul."), "fr").message(
        "over", "together"
    )
    assert wrapped(entry, MESSAGES["over", "together"]) == ["Tous sortent au même", "instant\xa0! Nul."]
    pasted = entry._replace(text=entry.text.replace(" ", "\xa0"))
    assert wrapped(pasted, MESSAGES["over", "together"]) == ["Tous sortent au même instant", "! Nul."]


def test_the_font_has_the_letters_of_the_lands_where_durak_is_played():
    letters = "ӘҒҚҢӨҰҮҺІЎҲӢӮҶҖҘҠҪƏĞŞÇÖÜŇŽÝĂȘȚĀĒŲĖÕԱԲՖ"
    assert {*letters, *letters.lower(), *"oʻgʼაბჰ"} <= read_glyphs(SheetReader(Inputs.find())).keys()


def test_the_cartridge_prints_the_form_for_the_gender_and_the_number(cache):
    forms = "{number} {number: a|b|c}"
    texts = dict.fromkeys(("ru", "pl"), f"[over]\nmatch_goes_on = {forms}.")
    english = f"[log]\nheading = {forms.replace('number', 'figure')}.\nwho = {{name: he|she}}!\n[oleg]\ngender = she"
    machine = Machine(rom := build_rom(mod_with(en=english, **texts), Weights(), cache))

    def composed(code, key, setting, value):
        machine.write("language", bytes([rom.languages.index(code)]))
        machine.call("forget_key_lines")
        machine.call(setting, a=value % 256, x=value // 256)
        machine.call("compose", a=TEXT_NUMBERS[key] % 256, x=TEXT_NUMBERS[key] // 256)
        glyphs = rom.about["languages"][code]["glyphs"]
        return "".join(glyphs[str(tile)][0] for tile in machine.read("line", machine.read("line_length", 1)[0]))

    for code, key, wanted in (
        ("en", ("log", "heading"), {0: "b", 1: "a", 2: "b", 11: "b", 21: "b", 101: "b", 1001: "b"}),
        ("ru", ("over", "match_goes_on"), {0: "c", 1: "a", 3: "b", 5: "c", 11: "c", 12: "c", 21: "a", 94: "b"}),
        ("pl", ("over", "match_goes_on"), {1: "a", 4: "b", 13: "c", 21: "c", 22: "b"}),
    ):
        assert [composed(code, key, "set_wide_number", n) for n in wanted] == [f"{n} {wanted[n]}." for n in wanted]
    genders = [composed("en", ("log", "who"), "set_name", who) for who in range(len(CHARACTERS))]
    assert genders == ["he!", "she!", "she!", "she!", "he!", "she!"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[menu]\nrules = {name: a|b}", "has no such name or number"),
        ("[log]\nwho = {name: a}", "needs two forms"),
        ("[log]\nwho = {name: a|abcdefghijk}", "11 characters don't fit"),
        ("[nina]\ngender = lady", "Use he or she"),
        ("[web]\nyour_mvoe = x", "has no key"),
    ],
)
def test_a_bad_form_is_named_by_its_line(text, words):
    with pytest.raises(DurakError, match=f"line 2: .*{words}"):
        generate(mod_with(en=text))


def test_the_manual_shows_no_blank():
    assert "{" not in manual("Durak", "en", language_of(Inputs.find(), "en")).partition("</style>")[2]


def test_every_word_that_the_page_names_is_in_the_file():
    sources = "".join(path.read_text("utf-8") for path in (PACKAGE / "web/scripts").rglob("*.js"))
    named = re.findall(r'\bword(?:\(|: )"(\w+)"', sources)
    named += re.findall(r'data-(?:word|label)="(\w+)"', (PACKAGE / "web/page.html").read_text("utf-8"))
    assert len(named) > 80
    assert {*named} <= {key for section, key in web_keys() if section == "web"}


def test_phrases_for_any_occasion_take_the_place_of_all_of_ours_in_every_language():
    inputs = mod_with(en="[nina]\nname = Grandma\nany = Eat!\nany = Sit down.\nlose = Oh.")
    for code in ("en", "ru"):
        said = {occasion: texts_of(language_of(inputs, code).phrases("nina", occasion)) for occasion in OCCASIONS}
        assert said.pop("lose") == [("lose", "Oh.")]
        assert {text for lines in said.values() for _, text in lines} == {"Eat!", "Sit down."}


@pytest.mark.parametrize("code", ["en", "ru", "uk", "pl"])
def test_no_menu_label_runs_into_its_value(code):
    language = language_of(Inputs.find(), code)
    lines = [line for menu in MENUS.values() for line in menu.lines.values()]
    pairs = {
        (language.message(*line.label).text, language.message(*value).text)
        for line in lines
        for value in line.values
        if value in MESSAGES
    }
    assert [pair for pair in pairs if len(re.sub(r"\{\w+\}", "0", "".join(pair))) >= 25] == []
