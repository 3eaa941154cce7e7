"""A language's messages and phrases as the bytes that the cartridge prints."""

import re

from durak_nes.dealer.mailbox import NAME_WIDTH
from durak_nes.errors import Place
from durak_nes.game.cards import NONE
from durak_nes.generate.art.font import FONT_TILES, Font, GlyphLimitError
from durak_nes.generate.text.catalogue import (
    BLANKS,
    OCCASIONS,
    PHRASE_WIDTH,
    STATION,
    STORY_PAGE,
    TABLE_MESSAGES,
    TextBox,
    TextBoxes,
)
from durak_nes.generate.text.forms import FORM_CODES, GENDERS, MOST_PLURALS
from durak_nes.generate.text.key_lines import key_header
from durak_nes.generate.text.language import CHOICE_MARKS, MARKS, Language, choices_in, name_room, wrapped
from durak_nes.generate.text.packing import Item, Words
from durak_nes.journey.legs import CAST, Journey
from durak_nes.sections import Entry

CODES = {"new_row": 0xFC, "number": 0xFD, "word": 0xFE, "end_text": 0xFF}
# This byte ends a scene. It stands where the next page's speaker would.
END_OF_SCENE = 0x80
_BLANKS = {mark: name for name, mark in MARKS.items()}
_RUN_OF_MARKS = re.compile(rf"(([{''.join(_BLANKS)}{CHOICE_MARKS}])\2*)")


def table_texts(language: Language, font: Font) -> list[Item]:
    """Encodes the phrases and the table's messages. They must come first, to get the few glyphs that the table has."""
    try:
        return [*phrases(language, font), *messages(language, font, TABLE_MESSAGES)]
    except GlyphLimitError as error:
        if not language.has_stand_ins:
            raise
        raise GlyphLimitError(
            f"with the lines that stand in from another file, its phrases and the table's messages have over "
            f"{FONT_TILES} different glyphs. Translate more of them, or do without rare signs. Or, in mod.txt, "
            f"add `capitals = {language.code}`, or leave {language.code} out of `languages`.",
            Place(f"the language {language.code}", (language.path, *error.files)),
        ) from None


def messages(language: Language, font: Font, boxes: TextBoxes) -> list[Item]:
    items: list[Item] = []
    for key, box in boxes.items():
        entry = language.message(*key)
        header = [key_header(wrapped(entry, box)[0])] if box.has_keys else []
        items.append([*header, encoded(entry, box, font)])
    return items


def phrases(language: Language, font: Font) -> list[Item]:
    """For each character and occasion: how many phrases there are, then the phrases."""
    choices = [language.phrases(name, occasion) for name in CAST for occasion in OCCASIONS]
    return [
        [bytes([len(entries)]), *[encoded(entry, TextBox(PHRASE_WIDTH), font) for entry in entries]]
        for entries in choices
    ]


def stories(language: Language, font: Font, journey: Journey) -> list[tuple[Item, Place]]:
    """The journey's texts, each with its place for error messages.

    The finale comes first. Then each leg has four: `to`, `about`, `story` and `after`.
    """

    def line(section: str, key: str, box: TextBox) -> tuple[Item, Place]:
        entry = language.story(journey, section, key)[0]
        return [encoded(entry, box, font)], entry.place

    def scene(section: str, key: str) -> tuple[Item, Place]:
        entries = language.story(journey, section, key)
        pages = [part for entry in entries for part in spoken(entry, font)]
        start = entries[0].place if entries else Place.among(journey.path)
        return [*pages, bytes([END_OF_SCENE])], Place(f"{start}: `{key}` of [{section}]", start.files)

    texts = [scene("journey", "finale")]
    for name in (leg.section for leg in journey.legs):
        texts += line(name, "to", STATION), line(name, "about", TextBox()), scene(name, "story"), scene(name, "after")
    return texts


def spoken(entry: Entry, font: Font) -> Item:
    """One page of a story: the speaker's number, or NONE for the narrator, and then the words."""
    name, colon, words = entry.text.partition(":")
    if colon and (who := name.strip().lower()) in CAST:
        return bytes([CAST.index(who)]), encoded(entry._replace(text=words.strip()), STORY_PAGE, font)
    return bytes([NONE]), encoded(entry, STORY_PAGE, font)


def encoded(entry: Entry, box: TextBox, font: Font) -> Words:
    rows, room = [], name_room(entry, box)
    # Each repeat of a name's code takes one letter off the longest name.
    name = bytes([CODES["word"]]) * (1 if box.shares_its_row else 1 + NAME_WIDTH - room)
    for row in wrapped(entry, box, room):
        glyphs = b""
        for at, text in enumerate(_RUN_OF_MARKS.split(row)):
            if at % 3 == 0:
                glyphs += font.encode(text, entry.place)
            elif at % 3 == 1 and text[0] in CHOICE_MARKS:
                glyphs += _choice(*choices_in(entry)[CHOICE_MARKS.index(text[0])], font, entry.place)
            elif at % 3 == 1:
                blank = _BLANKS[text[0]]
                code = bytes([CODES["word" if blank in ("rank", "spent") else "number"]])
                glyphs += name if blank == "name" else code * (len(text) // BLANKS[blank])
        rows.append(glyphs)
    return Words(bytes([CODES["new_row"]]).join(rows) + bytes([CODES["end_text"]]))


def _choice(blank: str, forms: list[str], font: Font, place: Place) -> bytes:
    """If a language has more plural forms than are given, the last stands for the rest."""
    codes = [*FORM_CODES.values()]
    codes = codes[: len(GENDERS)] if blank == "name" else codes[len(GENDERS) : -1]
    padded = zip(codes, [*forms, *forms[-1:] * MOST_PLURALS], strict=False)
    return b"".join(bytes([code]) + font.encode(form, place) for code, form in padded) + bytes([FORM_CODES["any"]])
