"""A language's messages and phrases as the bytes that the cartridge prints."""

from itertools import groupby

from durak_nes.game.cards import NONE
from durak_nes.generate.art.font import Font
from durak_nes.generate.text.catalogue import BLANKS, OCCASIONS, PHRASE_WIDTH, STATION, STORY_PAGE, Room, Rooms
from durak_nes.generate.text.language import MARKS, Language, wrapped
from durak_nes.journey.legs import CAST, Journey
from durak_nes.sections import Entry

CODES = {"new_row": 0xFC, "number": 0xFD, "word": 0xFE, "end_text": 0xFF}
# In place of a speaker
END_OF_SCENE = 0x80
_BLANKS = {mark: name for name, mark in MARKS.items()}


def messages(language: Language, font: Font, rooms: Rooms) -> list[bytes]:
    return [_encoded(language.message(*key), room, font) for key, room in rooms.items()]


def phrases(language: Language, font: Font) -> list[bytes]:
    """For each character and occasion: how many phrases there are, then the phrases."""
    choices = [language.phrases(name, occasion) for name in CAST for occasion in OCCASIONS]
    return [
        bytes([len(entries)]) + b"".join(_encoded(entry, Room(PHRASE_WIDTH), font) for entry in entries)
        for entries in choices
    ]


def stories(language: Language, font: Font, journey: Journey) -> list[bytes]:
    """The finale; then for each leg its station, its table, its story and what comes after."""

    def line(section: str, key: str, room: Room) -> bytes:
        return _encoded(language.story(journey, section, key)[0], room, font)

    def scene(section: str, key: str) -> bytes:
        pages = [_spoken(entry, font) for entry in language.story(journey, section, key)]
        return b"".join(pages) + bytes([END_OF_SCENE])

    texts = [scene("journey", "finale")]
    for name in (leg.section for leg in journey.legs):
        texts += line(name, "to", STATION), line(name, "about", Room()), scene(name, "story"), scene(name, "after")
    return texts


def _spoken(entry: Entry, font: Font) -> bytes:
    """The speaker, or NONE for the narrator, and the words."""
    name, colon, words = entry.text.partition(":")
    if colon and name.strip().lower() in CAST:
        return bytes([CAST.index(name.strip().lower())]) + _encoded(
            entry._replace(text=words.strip()), STORY_PAGE, font
        )
    return bytes([NONE]) + _encoded(entry, STORY_PAGE, font)


def _encoded(entry: Entry, room: Room, font: Font) -> bytes:
    rows = []
    for row in wrapped(entry, room):
        encoded = b""
        for blank, run in groupby(row, _BLANKS.get):
            text = "".join(run)
            if blank is None:
                encoded += font.encode(text, entry.place)
            else:
                code = CODES["word" if blank in ("name", "rank") else "number"]
                encoded += bytes([code]) * (len(text) // BLANKS[blank])
        rows.append(encoded)
    return bytes([CODES["new_row"]]).join(rows) + bytes([CODES["end_text"]])
