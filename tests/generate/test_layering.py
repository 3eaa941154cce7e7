"""No language shows our lines for what a mod has replaced."""

import pytest

from durak_nes.generate.art.artwork import Artwork
from durak_nes.generate.inputs import Inputs, own_files
from durak_nes.generate.settings import LANGUAGES
from durak_nes.generate.text.catalogue import OCCASIONS
from durak_nes.generate.text.layering import fitted_language, language_of
from durak_nes.journey.legs import JOURNEY_NAME, Journey
from tests.generate.test_mods import MODS, mod_with
from tests.samples import ROOT, generate

PRESENT = {"mod.txt": b"[mod]\nformat = 3"}


def story(inputs, code, section, key):
    return [entry.text for entry in language_of(inputs, code).story(Journey(inputs[JOURNEY_NAME]), section, key)]


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_mods_own_journey_has_none_of_our_story(code):
    inputs = Inputs.find(MODS / "moon-mod")
    assert story(inputs, code, "journey", "finale") == ["The Moon at last."]
    assert story(inputs, code, "leg.kirov", "to") == ["The Moon"]
    language = language_of(inputs, code)
    assert language.message("vera", "credit").text == language.message("vera", "name").text


def test_a_journey_that_keeps_our_words_keeps_their_translation():
    text = (
        own_files()[JOURNEY_NAME].read_bytes().replace(b"boris easy", b"boris hard").replace(b"to = Perm", b"to = Ufa")
    )
    inputs = mod_with(**{JOURNEY_NAME: text})
    assert [story(inputs, "ru", leg, "to") for leg in ("leg.kirov", "leg.perm")] == [["Киров"], ["Ufa"]]


def test_a_renamed_character_has_its_new_name_in_every_language_until_it_is_translated(durak):
    durak("mod", "init")
    english, ukrainian = (own_files()[f"text/{code}.txt"].read_text("utf-8") for code in ("en", "uk"))
    files = {
        "text/en.txt": english.replace("name = Nina", "name = Anna"),
        "text/uk.txt": ukrainian.replace("name = Ніна", "name = Ганна"),
    }
    inputs = mod_with(**{name: text.encode() for name, text in files.items()})
    assert [language_of(inputs, code).message("nina", "name").text for code in LANGUAGES] == [
        "Anna",
        "Anna",
        "Ганна",
        "Anna",
    ]
    assert generate(inputs).notices == []


def test_our_own_character_with_a_new_english_phrase_still_speaks_russian():
    inputs = mod_with(**{"text/en.txt": b"[nina]\nattack = Quick!"})
    assert language_of(inputs, "ru").phrases("nina", "attack") == language_of(Inputs.find(), "ru").phrases(
        "nina", "attack"
    )


def test_a_whole_new_character_builds_in_every_language_and_says_none_of_our_phrases():
    inputs = mod_with(**PRESENT, **{"text/en.txt": (ROOT / "docs/example-mod/text/en.txt").read_bytes()})
    assert any("Translate their lines in text/uk.txt" in notice for notice in generate(inputs).notices)
    for code in LANGUAGES:
        language, ours = fitted_language(inputs, code, Artwork(inputs).glyphs)[0], language_of(Inputs.find(), code)
        said, our = ({e.text for name in OCCASIONS for e in one.phrases("oleg", name)} for one in (language, ours))
        assert (language.message("oleg", "name").text.lower(), said & our) == ("gosha", set())
