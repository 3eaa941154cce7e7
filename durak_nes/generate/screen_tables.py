"""The screens' numbers and tables, and the CHR banks: where art and text meet."""

import struct
from collections.abc import Iterable, Sequence

from durak_nes.ai.weights import CHARACTERS
from durak_nes.coach.reasons import REASONS
from durak_nes.errors import Place
from durak_nes.game.cards import CARDS
from durak_nes.generate.art import artwork, gallery, graph, props, sheet_list, tileset
from durak_nes.generate.art.artwork import ALL_CELLS, Artwork
from durak_nes.generate.art.compartment import WINDOW_PHASES, Compartment
from durak_nes.generate.art.font import COUNTING_GLYPHS, FIXED_GLYPHS, NAMED_GLYPHS, SLOT, Font
from durak_nes.generate.art.gallery import Gallery
from durak_nes.generate.art.pages import BLANK, PAGE_TILES, TILE_BYTES, Chr, Page
from durak_nes.generate.art.runs import LONGEST_RUN, in_runs
from durak_nes.generate.art.sheet_list import MOODS
from durak_nes.generate.art.sprites import Sprites
from durak_nes.generate.art.tileset import Tileset
from durak_nes.generate.ca65 import Source
from durak_nes.generate.data_banks import ENTRY_BYTES, DataBanks
from durak_nes.generate.game_tables import numbered, symbol
from durak_nes.generate.house_table import shortened_names
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.menus import MENUS, TITLE_ROWS
from durak_nes.generate.settings import MOST_LANGUAGES
from durak_nes.generate.text import book, forms, key_lines, typesetting
from durak_nes.generate.text.catalogue import (
    FAULTS,
    LANGUAGE_NAME,
    LINE_BYTES,
    MENU_MESSAGES,
    MESSAGES,
    MOST_PHRASES,
    OCCASIONS,
    RANK_WIDTH,
    RULES_PAGES,
    TextBox,
)
from durak_nes.generate.text.language import Language, wrapped
from durak_nes.generate.text.layering import fitted_language, untranslated
from durak_nes.generate.text.packing import PAIRS, Item, Packer
from durak_nes.journey.deeds import TROPHIES
from durak_nes.journey.legs import CAST, HOURS, JOURNEY_NAME, LEG_TEXTS, MOST_LEGS, Journey
from durak_nes.ladder.codes import ALPHABET

# The face at the bottom has no thinking mood: a person never needs one, and each mood costs a bank.
OWN_MOODS = MOODS.index("thinking")
LANGUAGE_PAGES = tileset.PAGES.index("hand") + len(CHARACTERS) * OWN_MOODS
# How many pictures of each kind a language's directory lists, in order.
PICTURES = {
    "title": 1,
    "room": 1,
    "compartments": len(HOURS),
    **dict.fromkeys(sheet_list.BANNERS, 1),
    **dict.fromkeys(("endings", "train_endings", "guests"), len(CAST) + 1),
    "faces": len(CAST) * props.PROP_MOODS,
    "trophy_props": len(TROPHIES),
    "own_names": len(CHARACTERS),
    "cards": CARDS,
    "faults": len(FAULTS),
    "rules": book.MOST_PAGES,
    "stations": MOST_LEGS,
}
# A language's directory lists its pictures, then its phrases, then its texts, then the journey's texts. Texts are
# numbered above 255 on purpose, so that code which treats a text's number as one byte fails to assemble.
FIRST_PHRASE = 256
FIRST_PICTURE = FIRST_PHRASE - sum(PICTURES.values())
# Where the title's lines start, after their icons, and where its text must end
TITLE_COLUMN, TEXT_EDGE = 6, 29
# After the messages come each language's name, that of the next language, and the symbols of a deal's code.
_NAMES = [*[("language", str(index)) for index in range(MOST_LANGUAGES)], ("menu", "language"), ("code", "symbols")]
TEXT_NUMBERS = {
    key: number for number, key in enumerate([*MESSAGES, *_NAMES], FIRST_PHRASE + len(CAST) * len(OCCASIONS))
}


def screen_constants() -> dict[str, int]:
    counts = list(PICTURES.values())
    return {
        **{symbol("text", *key): number for key, number in TEXT_NUMBERS.items()},
        **numbered("fault", FAULTS),
        "FIRST_REASON_TEXT": TEXT_NUMBERS["why", REASONS[0]],
        "FIRST_PHRASE": FIRST_PHRASE,
        "TITLE_COLUMN": TITLE_COLUMN,
        "TEXT_EDGE": TEXT_EDGE,
        **{name: getattr(props, name) for name in ("PROP_MOODS", "PROP_ROWS", "PROP_HEADER")},
        "TEXT_FINALE": (finale := max(TEXT_NUMBERS.values()) + 1),
        **numbered("first_leg", LEG_TEXTS, finale + 1),
        "LEG_TEXTS": len(LEG_TEXTS),
        "END_OF_SCENE": typesetting.END_OF_SCENE,
        "WINDOW_PHASES": WINDOW_PHASES,
        "BACK_PAGES": len(tileset.BACK_PAGES),
        "CAST": len(CAST),
        **numbered("mood", MOODS),
        **numbered("occasion", OCCASIONS),
        **numbered("cell", ALL_CELLS),
        **numbered("page", tileset.PAGES),
        **{symbol("picture", name): FIRST_PICTURE + sum(counts[:index]) for index, name in enumerate(PICTURES)},
        **{symbol("tile", name): tile for name, tile in tileset.TILES.items()},
        **{symbol("glyph", name): FIXED_GLYPHS.index(glyph) for name, glyph in NAMED_GLYPHS.items()},
        **{symbol("code", name): code for name, code in typesetting.CODES.items()},
        **{symbol("key_line", name): at for name, at in key_lines.HEADER.items()},
        **{symbol("form", name): code for name, code in forms.FORM_CODES.items()},
        "CODE_KEY_LINE": key_lines.MARK,
        "GRAPH_LEVELS": graph.LEVELS,
        "GRAPH_TILES": len(graph.TOPS),
        "OWN_PLATE_COLUMNS": tileset.OWN_PLATE_COLUMNS,
        "CARD_BACK": artwork.CARD_BACK,
        "CARD_ROWS": sheet_list.CARD_ROWS,
        "CARD_COLUMNS": sheet_list.CARD_COLUMNS,
        "PICTURE_PALETTES": gallery.PICTURE_PALETTES,
        "ROOM_ROWS": gallery.ROOM_ROWS,
        "LONGEST_RUN": LONGEST_RUN,
        "PICTURE_TILES": gallery.PICTURE_TILES,
        "LINE_BYTES": LINE_BYTES,
        "WORD_GLYPHS": RANK_WIDTH,
        "LANGUAGE_PAGES": LANGUAGE_PAGES,
        "FIRST_PAIR": PAIRS.start,
        "PAIRS": len(PAIRS),
        "CHARACTERS": len(CHARACTERS),
        "MOODS": len(MOODS),
        "MOST_PHRASES": MOST_PHRASES,
        "OCCASIONS": len(OCCASIONS),
    }


class Screens:
    def __init__(self, inputs: Inputs, banks: DataBanks) -> None:
        self._banks = banks
        self.art = art = Artwork(inputs)
        self._tileset = Tileset(art, codes := inputs.settings.languages)
        self._sprites = Sprites(
            art, {code: deck + self._tileset.prize_backs for code, deck in self._tileset.decks.items()}
        )
        fitted = {code: fitted_language(inputs, code, art.glyphs) for code in codes}
        self._languages = {code: language for code, (language, _) in fitted.items()}
        self.journey = Journey(inputs[JOURNEY_NAME])
        self.notices = [
            notice
            for one, told in fitted.values()
            for notice in told + one.strays(self.journey) + untranslated(one, self.journey)
        ]
        names = [self._languages[codes[0]].message(character, "name").text for character in CHARACTERS]
        self.notices += shortened_names(inputs.settings.first_profile, names)
        self._fonts = {code: Font(art.glyphs, inputs["chr/font.txt"]) for code in codes}
        counts = {FIXED_GLYPHS.index(glyph): art.glyphs[glyph] for glyph in COUNTING_GLYPHS}
        self._gallery = Gallery(art, self._tileset.ui, counts, LANGUAGE_PAGES * len(codes))
        self._compartment = Compartment(art, self._gallery, CHARACTERS.index(self.journey.traveller))
        self.source, self.chr = Source("RODATA"), Chr()
        faces = zip(
            self._gallery.faces, map(self._gallery.palettes.__getitem__, self._gallery.portrait_palettes), strict=True
        )
        self._props = props.Props(art, self._sprites.icon_page, [*faces, self._compartment.conductor])
        self._own_names = {code: self._tileset.own_names(self._lettered_names(code)) for code in codes}
        directories = self._make_directories()
        stations = self._write_pages()
        self._write_directories(directories, stations)
        self.source.table("language_count", [len(codes)])
        self.source.table("title_columns", map(self._second_column, codes))
        self._write_forms()
        self._write_tiles()
        parts = art, self._tileset, self._gallery, self._compartment
        self.notices = [*dict.fromkeys(self.notices + [notice for part in parts for notice in part.notices])]

    def lettering(self, code: str) -> tuple[Language, Font]:
        return self._languages[code], self._fonts[code]

    def _lettered_names(self, code: str) -> list[list[bytes]]:
        entries = [self._languages[code].message(name, "name") for name in CHARACTERS]
        return [
            [self._fonts[code].tile(glyph, entry.place) for glyph in wrapped(entry, MESSAGES[name, "name"])[0]]
            for name, entry in zip(CHARACTERS, entries, strict=True)
        ]

    def _write_directories(self, directories: Sequence[tuple[bytes, bytes]], stations: Sequence[bytes]) -> None:
        starts = b""
        for language, (pictures, texts) in zip(self._languages.values(), directories, strict=True):
            directory = pictures + self._stored(stations, language).ljust(ENTRY_BYTES * MOST_LEGS, b"\0") + texts
            address, bank = struct.unpack("<HB", self._banks.add(directory, language.path))
            starts += struct.pack("<HB", (address - ENTRY_BYTES * FIRST_PICTURE) % 0x10000, bank)
        self.source.table("directories", starts)

    def _make_directories(self) -> list[tuple[bytes, bytes]]:
        """Stores each language's pictures and texts. Gives its directory's entries before the stations, and after."""
        faults = [self._fault_picture(name) for name in FAULTS]
        duraks = [*range(len(CAST)), None]
        endings, on_the_train, guests = zip(*map(self._gallery.ending, self.art.endings, duraks), strict=True)
        directories, book_lengths, pairs = [], [], []
        names = [language.name for language in self._languages.values()]
        for code, language in self._languages.items():
            art, font = self.art, self._fonts[code]
            texts = typesetting.table_texts(language, font)
            font.leave_table()
            texts += typesetting.messages(language, font, MENU_MESSAGES)
            named = [*(names * MOST_LANGUAGES)[:MOST_LANGUAGES], self._next_language(code).name]
            texts += [[typesetting.encoded(name, LANGUAGE_NAME, font)] for name in named]
            texts += [[font.encode(ALPHABET, language.path)]]
            stories = typesetting.stories(language, font, self.journey)
            pictures = [
                self._gallery.picture(art.title(code)),
                self._gallery.room,
                *self._compartment.pictures,
                *map(self._gallery.picture, art.banners.values()),
                *endings,
                *on_the_train,
                *guests,
                *self._props.faces,
                *self._props.trophies,
                *[spelt for _, spelt in self._own_names[code]],
                *map(self._gallery.picture, art.big_cards(code)),
                *faults,
            ]
            packer = Packer(texts + [story for story, _ in stories] + (pages := self._book(code)))
            pictures += map(packer.pack, pages)
            pairs.append(packer.table)
            book_lengths.append(len(pages))
            font.add_rare_glyphs()
            first = self._stored(pictures, language).ljust(
                ENTRY_BYTES * (FIRST_PHRASE - FIRST_PICTURE - MOST_LEGS), b"\0"
            )
            second = self._stored(map(packer.pack, texts), language)
            second += b"".join(self._banks.add(packer.pack(story), place) for story, place in stories)
            directories.append((first, second))
        self.source.pointed_tables("pairs", pairs)
        self.source.table("book_lengths", book_lengths)
        return directories

    def _book(self, code: str) -> list[Item]:
        """The pages of the Rules. Each is the number of its page of tiles, its topic, and its rows.

        Its page of tiles holds the menus' font and the cards that it shows.
        """
        font, language = self._fonts[code], self._languages[code]
        sheets: list[Page] = []
        pages: list[Item] = []
        for topic, tiles in book.book(language, font, self._tileset.decks[code]):
            if not sheets or not sheets[-1].has_room(tiles):
                sheets.append(Page(font.page.tiles | self._tileset.ui, range(SLOT.stop)))
            numbers = sheets[-1].add(tiles, Place.within(language.path, f"[page.{RULES_PAGES[topic - 1]}]"))
            pages.append([bytes([self._gallery.keep(sheets[-1]), topic]), *book.runs(numbers)])
        return pages

    def _stored(self, items: Iterable[bytes], language: Language) -> bytes:
        return b"".join(self._banks.add(item, language.path) for item in items)

    def _fault_picture(self, name: str) -> bytes:
        """A fault's screen: the number of its page of tiles, and then a whole nametable, run-length encoded."""
        rows: list[Sequence[bytes]] = [[]] * 5
        for code, language in list(self._languages.items())[:2]:
            entry = language.message("fault", name)
            for row in [*wrapped(entry, TextBox(rows=5)), ""]:
                rows += [[self._fonts[code].tile(glyph, entry.place) for glyph in row.center(32)], []]
        rows += [[]] * (30 - len(rows))
        page, tiles = self._gallery.store([tile for row in rows for tile in row or [BLANK] * 32], entry.place)
        return bytes([page]) + in_runs(tiles + bytes(64))

    def _write_pages(self) -> list[bytes]:
        """Fills the CHR banks. The stations come last, in the room that is left, and it gives their pictures."""
        self.chr.add_sprites([self._sprites.cell_page.tiles], 0)
        firsts = [self.chr.add_sprites(pages, 1) for pages in self._sprites.card_pages.values()]
        self.source.table("card_banks_by_language", firsts)
        self.source.table("card_bank_steps", (2 * half for half in self._sprites.card_halves))
        self.source.table("props_bank", [self.chr.add_sprites([half.tiles for half in self._props.halves], 1)])
        faces, pages = [face for moods in self._gallery.faces for face in moods[:OWN_MOODS]], []
        for code, font in self._fonts.items():
            pages += self._tileset.pages(code, font, [letters for letters, _ in self._own_names[code]], faces)
        pages += [page.tiles for page in self._gallery.pages]
        numbers = [*map(self.chr.add_background, pages)]
        stored, stations = len(self._gallery.pages), self._stations()
        numbers += [self.chr.add_background(page.tiles) for page in self._gallery.pages[stored:]]
        self.chr.check_room()
        for quarter, banks in enumerate(zip(*numbers, strict=True)):
            self.source.table(f"page_bank_{quarter}", banks)
        return stations

    def _stations(self) -> list[bytes]:
        """A picture for each leg's arrival, or a single 0. The last station's is the finale's, if it has none."""
        areas = {leg.section: self.art.station(leg.name) for leg in self.journey.legs}
        drawn = {section: area for section, area in areas.items() if area}
        last, free_pages = self.journey.legs[-1].section, self.chr.free_bytes // (PAGE_TILES * TILE_BYTES)
        pictures = {last: self._gallery.picture(self.art.banners["arrival"])}
        fitted = dict(zip(drawn, self._gallery.optional_pictures([*drawn.values()], free_pages), strict=True))
        if left_out := [drawn[section].path.name for section, picture in fitted.items() if not picture]:
            self.notices.append(
                f"the tiles' ROM has no room for {', '.join(left_out)}. Name fewer languages in mod.txt to keep them."
            )
        return [fitted.get(section) or pictures.get(section, b"\0") for section in areas]

    def _write_forms(self) -> None:
        languages = self._languages.values()
        self.source.table("women", [sum(one.gender(who) << bit for bit, who in enumerate(CAST)) for one in languages])
        # Only a language whose texts use its plurals pays for looking them up.
        tables = [forms.plural_table(one.code) if one.has_plurals else bytes(10) for one in languages]
        self.source.table("plurals", b"".join(tables))

    def _write_tiles(self) -> None:
        source, sprites = self.source, self._sprites
        source.table("base_palette", bytes(self.art.palette) * 4 + sprites.colours)
        source.table("cell_tiles", sprites.cell_tiles)
        source.table("cell_palettes", sprites.cell_palettes)
        source.table("portrait_palettes", [*self._gallery.portrait_palettes, self._compartment.conductor_palette])
        source.table("soft_palette", [self._gallery.soft_palette])
        source.table("window_page", [self._compartment.first_page])
        source.table("felts", [self.art.palette[tileset.FELT], *self.art.felts])
        source.pointed_tables("card_tiles", self._tileset.cards)
        source.pointed_tables("portrait_tiles", self._gallery.portraits + self._compartment.portraits)
        source.table("own_face_tiles", range(tileset.TILES["face"], tileset.TILES["face"] + 16))
        source.segment("FLYING")
        source.pointed_tables("flying_tiles", sprites.cards)

    def _next_language(self, code: str) -> Language:
        codes = list(self._languages)
        return self._languages[codes[(codes.index(code) + 1) % len(codes)]]

    def _second_column(self, code: str) -> int:
        """Where the title's second column starts, or 0 if its lines are too long and must all share one column.

        A line too long to start there, such as "Browse all cards", starts further left.
        """
        lines = MENUS["title"].lines
        widths = {
            name: len(self._languages[code].message(*lines[name].label).text) for row in TITLE_ROWS for name in row
        }
        column = TEXT_EDGE - max(widths[row[-1]] for row in TITLE_ROWS[:-1])
        ends = [(TITLE_COLUMN + max(widths[name] for name in lefts), widths[right]) for *lefts, right in TITLE_ROWS]
        return column if all(end + 2 <= min(column, TEXT_EDGE + 1 - width) for end, width in ends) else 0
