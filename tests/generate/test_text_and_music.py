import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given

from durak_nes.ai.weights import CHARACTERS
from durak_nes.errors import DurakError
from durak_nes.generate.art.artwork import Artwork
from durak_nes.generate.art.font import Font
from durak_nes.generate.inputs import Inputs, own_files
from durak_nes.generate.music.instruments import Envelope, Instrument
from durak_nes.generate.music.scores import Note, Score, hertz
from durak_nes.generate.settings import LANGUAGES
from durak_nes.generate.text import book, typesetting
from durak_nes.generate.text.catalogue import LINE_BYTES, MESSAGES, OCCASIONS
from durak_nes.generate.text.language import Language, read_lines
from durak_nes.generate.text.layering import language_of
from tests.strategies import edits

ENGLISH = own_files()["text/en.txt"].read_text("utf-8")
TUNE = "tempo 120\nbar 4\ninstrument pip duty 2 volume 9 4\npulse1 @pip a4:2 c#5 | r:3 Bb4:1 |  # two bars\n"
GLYPHS = Artwork(Inputs.find()).glyphs


def rewrite(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")
    return text[: text.index(old)].count("\n") + 1


def test_text_and_scores_as_people_save_them_give_the_same_cartridge(copy, generated, ours):
    for name in own_files():
        if name.endswith(".txt"):
            path = copy(name)
            text = (
                path.read_text("utf-8").replace("\n", " \r\n").replace("[menu]", "[Menu]").replace("\nname", "\nNAME")
            )
            text = text.upper() if name.startswith("music") else unicodedata.normalize("NFD", text)
            path.write_bytes(text.encode("utf-8-sig"))
    assert generated() == ours


@pytest.mark.parametrize("code", LANGUAGES)
def test_everyone_has_three_phrases_or_more_for_each_occasion(code):
    language = language_of(Inputs.find(), code)
    assert min(len({entry.text for entry in language.phrases(n, o)}) for n in CHARACTERS for o in OCCASIONS) >= 3


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("attack = Catch!", "attack = 漢!", "the font has no '漢'"),
        ("attack = Catch!", "attack = " + "a" * 27, "27 characters don't fit. The limit is 26"),
        ("attack = Catch!", "atack = Catch!", "has no key 'atack'"),
        ("attack = Catch!", "Catch!", "expected .section. or key = text"),
        ("attack = Catch!", "attack = {name}!", "means nothing here"),
        ("name = Sasha", "name = Alexander", "The limit is 8"),
        ("help_1 = A single game.", "help_1 = " + "word " * 12, "The limit is 2 rows of 28"),
        ("text = Stuck? Press ↑ for a hint.", "text = " + "word " * 4000, "limit is 99 rows"),
        ("cards = 2S < 3S < AS", "cards = 2S 3S 4S 5S 6S 7S 8S", "limit is 26 columns"),
    ],
)
@pytest.mark.long(after=3)
def test_bad_text_is_named_by_file_line_and_limit(copy, generated, old, new, words):
    line = rewrite(copy("text/en.txt"), old, new)
    with pytest.raises(DurakError, match=f"en.txt, line {line}: .*{words}"):
        generated()


def test_a_topic_may_be_long_but_the_rules_have_a_limit(copy, generated):
    path, paragraph = copy("text/en.txt"), f"text = {'word ' * 25}\n"
    rewrite(path, "text = Stuck?", paragraph * 12 + "text = Stuck?")
    generated()
    rewrite(path, "text = Stuck?", paragraph * 98 + "text = Stuck?")
    with pytest.raises(DurakError, match=r"en.txt, line \d+: the Rules run past their limit of 98 pages"):
        generated()


def test_another_encoding_is_named(copy, generated):
    path = copy("text/ru.txt")
    path.write_bytes(path.read_text("utf-8").encode("cp1251", "replace"))
    with pytest.raises(DurakError, match=r"ru.txt: not UTF-8"):
        generated()


def test_text_that_looks_like_assembly_stays_text(copy, generated, ours):
    rewrite(copy("text/en.txt"), "attack = Catch!", 'attack = "; .error "no" ; /*')
    assert all(b"error" not in data or data == ours[name] for name, data in generated().items() if name.endswith(".s"))


def test_a_score_reads_as_written(tmp_path):
    (path := tmp_path / "tune.txt").write_text(TUNE)
    pip, notes = Instrument(2, Envelope((9, 4), 1)), Score(path).tracks["pulse1"].notes
    assert notes == [Note(36, 2, pip), Note(40, 2, pip), Note(None, 3, pip), Note(37, 1, pip)]
    assert hertz(notes[0].pitch) == 440


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("a4:2", "a4:3", "line 4: a bar has 6 steps. It must have 4"),
        ("a4:2", "h4:2", "line 4: 'h4:2' is not a note"),
        ("a4:2", "c7:2", "line 4: pulse1 can't play c7:2. Its limits are a1 to a6"),
        ("@pip", "@pop", "line 4: unknown instrument"),
        ("@pip", "", "line 4: a4:2 has no instrument"),
        ("tempo 120", "tempo 9000", "line 1: the tempo can't be '9000'"),
        ("9 4", "9 16", "line 3: a volume can't be '16'"),
        ("tempo 120", "", "needs a line such as"),
        ("# two bars", "\nnoise @pip n1:4", "noise has 4 steps, and another channel 8"),
        ("# two bars", "\npulse1 " + "a4:1 b4:3 | " * 3000, "the limit is"),
    ],
    ids=range(10),
)
@pytest.mark.long(after=4)
def test_a_bad_score_is_named_by_file_line_and_limit(copy, generated, old, new, words):
    copy("music/win.txt").write_text(TUNE.replace(old, new))
    with pytest.raises(DurakError, match=f"win.txt.*{words}"):
        generated()


@given(edits(TUNE, ["|", ":", "@", "n7", "noise", "loop here", "volume", "pitch", "v3", "-", "#", "99", "²"]))
def test_any_score_gives_notes_or_a_message(tmp_path, text):
    (path := tmp_path / "tune.txt").write_text(text, "utf-8", "replace")
    with suppress(DurakError):
        assert Score(path).steps > 0


@given(edits(ENGLISH, ["[", "]", "=", "{", "}", "{name}", "|", "cards = ", "row = ", "\t", "\ue000"]))
def test_any_text_is_set_or_gets_a_message(tmp_path, text):
    (path := tmp_path / "en.txt").write_text(text, "utf-8", "replace")
    with suppress(DurakError):
        language, font = Language("en", path, read_lines(path)), Font(GLYPHS, path)
        font.leave_table()
        assert max(len(parts[-1]) for parts in typesetting.messages(language, font, MESSAGES)) <= LINE_BYTES
        assert max(map(len, typesetting.phrases(language, font))) <= 256
        assert {len(page) for _, page in book.book(language, font, [[bytes(64)] * 15] * 54)} == {26 * 17}


def test_a_scores_faults_are_all_told_at_once_and_none_twice(tmp_path):
    lines = [
        "tempo 0",
        "bar 4",
        "instrument a volume 16",
        "pulse1 @a h4:2 c4 | @b c4:4 | c4:3 | v16 c4:4 |",
        "loop now",
    ]
    (path := tmp_path / "tune.txt").write_text("\n".join(lines))
    with pytest.raises(DurakError, match="found 7 faults") as caught:
        Score(path)
    assert [str(part).split("line ")[1][0] for part in caught.value.parts] == [*"1344445"]
    path.write_text("pulse1 " + " ".join(f"x{number}" for number in range(50_000)))
    with pytest.raises(DurakError, match="found 20 faults"):
        Score(path)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("instrument a arpeggio 0 -1 volume 9\npulse1 @a a1", "would take a1 past"),
        ("instrument a arpeggio 0 4 | volume 9", "may have one |"),
        ("instrument a volume 9 volume 8", "each of these once"),
        (f"instrument a vibrato 1 arpeggio {'0 ' * 49} volume 9", "only after 502 frames"),
        ("pulse1 r\nloop here", "after `loop here`"),
        ("pulse1 r\nloop here\npulse1 r\nloop here", "only one"),
    ],
)
def test_envelopes_and_introductions_that_cannot_be_played_are_refused(tmp_path, text, words):
    (path := tmp_path / "tune.txt").write_text(f"tempo 120\n{text}")
    with pytest.raises(DurakError) as caught:
        Score(path)
    assert words in str(caught.value)
