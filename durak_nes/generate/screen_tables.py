"""The screens' numbers and tables, and the CHR banks: where art and text meet."""

from collections.abc import Iterable, Sequence

from durak_nes.ai.weights import CHARACTERS
from durak_nes.game.cards import CARDS
from durak_nes.generate.art import artwork, gallery, tileset
from durak_nes.generate.art.artwork import CELLS, MOODS, Artwork
from durak_nes.generate.art.font import FIXED_GLYPHS, NAMED_GLYPHS, Font
from durak_nes.generate.art.gallery import Gallery
from durak_nes.generate.art.pages import BLANK, Chr
from durak_nes.generate.art.tileset import Tileset
from durak_nes.generate.ca65 import Source
from durak_nes.generate.data_banks import ENTRY_BYTES, DataBanks
from durak_nes.generate.game_tables import numbered, symbol
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.menus import MENUS
from durak_nes.generate.text import typesetting
from durak_nes.generate.text.catalogue import (
    FAULTS,
    LANGUAGES,
    MENU_MESSAGES,
    MESSAGES,
    OCCASIONS,
    RANK_WIDTH,
    RULES_PAGES,
    TABLE_MESSAGES,
    Room,
)
from durak_nes.generate.text.language import Language

# Each language has these pages, and a hand page for each character.
PAGES = {"menu": 0, "seats": 1, "speech": 2, "hand": 3}
LANGUAGE_PAGES = PAGES["hand"] + len(CHARACTERS)
# How many pictures of each kind a language's directory lists, in order.
PICTURES = {
    "title": 1,
    "room": 1,
    "endings": len(CHARACTERS) + 1,
    "cards": CARDS,
    "rules": len(RULES_PAGES),
    "faults": len(FAULTS),
}
# A language's directory lists its pictures, then its phrases, then its texts. No text's number fits a byte, so
# code that treats one as a byte fails to assemble.
FIRST_PHRASE = 256
TITLE_COLUMN, TITLE_ROWS, TEXT_EDGE = 3, 4, 30
TEXT_NUMBERS = {key: number for number, key in enumerate(MESSAGES, FIRST_PHRASE + len(CHARACTERS) * len(OCCASIONS))}


def screen_constants() -> dict[str, int]:
    counts = list(PICTURES.values())
    return {
        **{symbol("text", *key): number for key, number in TEXT_NUMBERS.items()},
        **numbered("fault", FAULTS),
        "FIRST_PHRASE": FIRST_PHRASE,
        "TITLE_COLUMN": TITLE_COLUMN,
        "TITLE_ROWS": TITLE_ROWS,
        **numbered("mood", MOODS),
        **numbered("occasion", OCCASIONS),
        **numbered("cell", CELLS),
        **{symbol("page", name): page for name, page in PAGES.items()},
        **{symbol("picture", name): sum(counts[:index]) for index, name in enumerate(PICTURES)},
        **{symbol("tile", name): tileset.UI_START + tile for name, tile in tileset.UI_TILES.items()},
        **{symbol("glyph", name): FIXED_GLYPHS.index(glyph) for name, glyph in NAMED_GLYPHS.items()},
        **{symbol("code", name): code for name, code in typesetting.CODES.items()},
        "TILE_BACKS": tileset.SLOT_START,
        "TILE_BALLOON": tileset.BALLOON_START,
        "CARD_BACK": artwork.CARD_BACK,
        "CARD_ROWS": artwork.CARD_ROWS,
        "CARD_COLUMNS": artwork.CARD_COLUMNS,
        "PICTURE_PALETTES": gallery.PICTURE_PALETTES,
        "PICTURE_TILES": gallery.PICTURE_TILES,
        "RULES_PAGES": len(RULES_PAGES),
        "RULES_COLUMNS": typesetting.RULES_COLUMNS,
        "RULES_ROWS": typesetting.RULES_ROWS,
        "WORD_GLYPHS": RANK_WIDTH,
        "LANGUAGE_PAGES": LANGUAGE_PAGES,
        "LANGUAGES": len(LANGUAGES),
        "CHARACTERS": len(CHARACTERS),
        "MOODS": len(MOODS),
        "OCCASIONS": len(OCCASIONS),
    }


class Screens:
    def __init__(self, inputs: Inputs, banks: DataBanks) -> None:
        self._banks = banks
        self._art = art = Artwork(inputs)
        self._tileset = Tileset(art, LANGUAGES)
        self._languages = {code: Language(*inputs.layers(f"text/{code}.txt")) for code in LANGUAGES}
        self.notices = [notice for language in self._languages.values() for notice in language.notices]
        self._fonts = {code: Font(art.glyphs, inputs["chr/font.txt"]) for code in LANGUAGES}
        counts = {FIXED_GLYPHS.index(glyph): art.glyphs[glyph] for glyph in "0123456789▯☆"}
        self._gallery = Gallery(art, self._tileset.ui, counts, LANGUAGE_PAGES * len(LANGUAGES))
        self.source, self.chr = Source("RODATA"), Chr()
        self._write_directories()
        self.source.table("title_columns", map(_second_column, self._languages.values()))
        self._write_pages()
        self._write_tiles()

    def _write_directories(self) -> None:
        faults = [self._fault_picture(name) for name in FAULTS]
        directories = b""
        for code, language in self._languages.items():
            art, font = self._art, self._fonts[code]
            texts = [*typesetting.phrases(language, font), *typesetting.messages(language, font, TABLE_MESSAGES)]
            font.leave_table()
            texts += typesetting.messages(language, font, MENU_MESSAGES)
            pictures = [
                self._gallery.picture(art.title(code)),
                self._gallery.room,
                *map(self._gallery.picture, [*art.endings, *art.big_cards(code)]),
                *typesetting.rules_pages(language, font, self._tileset.cards),
                *faults,
            ]
            unused = bytes(ENTRY_BYTES * (FIRST_PHRASE - len(pictures)))
            directory = self._stored(pictures, language) + unused + self._stored(texts, language)
            directories += self._banks.add(directory, language.path)
        self.source.table("directories", directories)

    def _stored(self, items: Iterable[bytes], language: Language) -> bytes:
        return b"".join(self._banks.add(item, language.path) for item in items)

    def _fault_picture(self, name: str) -> bytes:
        """Its page, and a whole nametable."""
        rows: list[Sequence[bytes]] = [[]] * 5
        for code, language in self._languages.items():
            entry = language.message("fault", name)
            for row in [*entry.rows(Room(rows=5)), ""]:
                rows += [[self._fonts[code].tile(glyph, entry.place) for glyph in row.center(32)], []]
        rows += [[]] * (30 - len(rows))
        page, tiles = self._gallery.store([tile for row in rows for tile in row or [BLANK] * 32], name)
        return bytes([page]) + tiles + bytes(64)

    def _write_pages(self) -> None:
        sprites = [self.chr.add_sprites(self._tileset.sprite_page(code)) for code in LANGUAGES]
        self.source.table("sprite_banks_by_language", sprites)
        pages = [
            page
            for code, font in self._fonts.items()
            for page in self._tileset.table_pages(code, font, self._gallery.hand_pages)
        ]
        pages += [page.tiles for page in self._gallery.pages]
        for quarter, banks in enumerate(zip(*map(self.chr.add_background, pages), strict=True)):
            self.source.table(f"page_bank_{quarter}", banks)

    def _write_tiles(self) -> None:
        source, tiles = self.source, self._tileset
        source.table("base_palette", bytes(self._art.palette) * 4 + tiles.sprite_colours)
        source.table("cell_tiles", tiles.cell_tiles)
        source.table("cell_palettes", tiles.cell_palettes)
        source.table("portrait_palettes", self._gallery.portrait_palettes)
        source.pointed_tables("card_tiles", tiles.cards)
        source.pointed_tables("portrait_tiles", self._gallery.portraits)
        source.pointed_tables("hand_portrait_tiles", self._gallery.hand_portraits)


def _second_column(language: Language) -> int:
    """Where the title's second column of lines starts, or 0 if they are too long and must stand close in one."""
    widths = [len(language.message(*line.label).text) for line in MENUS["title"].lines.values()]
    first, second = max(widths[:TITLE_ROWS]), max(widths[TITLE_ROWS:])
    spare = TEXT_EDGE - TITLE_COLUMN - first - second
    return TITLE_COLUMN + first + min(max(spare - 1, 2), 6) if spare >= 2 else 0
