"""Reading a frame as a player would: its pixels, matched against the sheets in chr/."""

import re
from functools import cache
from itertools import pairwise

from durak_nes.game.cards import CARDS, members
from durak_nes.game.rules import DEFEND
from durak_nes.generate.art.artwork import CELLS, MARKS, Artwork
from durak_nes.generate.art.colours import CLEAR
from durak_nes.generate.art.font import BUTTON_GLYPHS
from durak_nes.generate.art.pages import recoloured
from durak_nes.generate.art.sheet_list import CARD_COLUMNS
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.settings import LANGUAGES
from durak_nes.generate.text.catalogue import MESSAGES, RULES_PAGES
from durak_nes.generate.text.key_lines import with_buttons
from durak_nes.generate.text.layering import language_of

BOUT_ROW, BOUT_COLUMN, HAND_ROW = 13, 6, 19
# The colours of a menu's help
SOFT = 0x0F, 0x07, 0x37, 0x11
ART = Artwork(Inputs.find())
TEXTS = {code: language_of(Inputs.find(), code) for code in LANGUAGES}


def coloured(tile):
    return recoloured(tile, *ART.palette)


@cache
def corners(language, on_black=False):
    """Each card by the two tiles that bear its rank and suit."""
    decks = [card.tiles(ART.palette) for card in ART.cards(language)[:CARDS]]
    decks = [[recoloured(tile, 2, 0, 0, 3) for tile in tiles] for tiles in decks] if on_black else decks
    return {(coloured(tiles[0]), coloured(tiles[CARD_COLUMNS])): card for card, tiles in enumerate(decks)}


class Screen:
    def __init__(self, nes, language=None):
        self.nes, self.language = nes, language or LANGUAGES[nes["language"]]
        self.image = nes.colour_codes()
        # In a strip one tile wide, each tile is 64 bytes in a row.
        strips = [self.image.crop((left, 0, left + 8, 240)).tobytes() for left in range(0, 256, 8)]
        self.tiles = [[strip[row * 64 : row * 64 + 64] for strip in strips] for row in range(30)]

    def find(self, text):
        """The (column, row) of each place where the text stands, light on dark or dark on light."""
        light = [ART.glyphs[glyph] for glyph in text]
        return [
            (column, row)
            for wanted in (
                [*map(coloured, light)],
                [coloured(recoloured(tile, 2, 1, 0, 3)) for tile in light],
                [recoloured(tile, *SOFT) for tile in light],
            )
            for row, tiles in enumerate(self.tiles)
            for column in range(32)
            if tiles[column : column + len(wanted)] == wanted
        ]

    def text(self, section, key, **blanks):
        text = TEXTS[self.language].message(section, key).text
        has_keys = (section, key) in MESSAGES and MESSAGES[section, key].has_keys
        return (with_buttons(text) if has_keys else text).format(**blanks, **BUTTON_GLYPHS, topics=len(RULES_PAGES))

    def says(self, section, key, **blanks):
        """Word by word, since the text may be wrapped."""
        text = self.text(section, key, **blanks)
        return bool(self.find(text)) or (len(text) > 28 and all(map(self.find, text.split())))

    def cards(self, rows=range(29), columns=range(32), on_black=False):
        """The cards whose corners are in view, by (column, row), from left to right."""
        known = corners(self.language, on_black)
        places = ((column, row) for column in columns for row in rows)
        return {
            (column, row): known[corner]
            for column, row in places
            if (corner := (self.tiles[row][column], self.tiles[row + 1][column])) in known
        }

    def named_cards(self, row):
        """The cards that a line of text names, by their rank and suit side by side."""
        known = corners(self.language) | corners(self.language, on_black=True)
        return [known[pair] for pair in pairwise(self.tiles[row]) if pair in known]

    def tabletop(self):
        """The cards that lie under a page's heading, from left to right."""
        return [*self.cards(rows=[8]).values()]

    def hand_places(self):
        return self.cards(range(HAND_ROW, 25))

    def hand(self):
        return list(self.hand_places().values())

    def raised(self):
        in_strips = len(self.hand()) > 18
        return sorted(self.cards([HAND_ROW, HAND_ROW + 3] if in_strips else [HAND_ROW + 1]).values())

    def crowned(self):
        """The cards of the hand with a crown above them; or below, for a raised card of a strip."""
        crown, places = coloured(ART.table.tiles(ART.palette)[22]), self.hand_places()
        below = self.raised() if len(places) > 18 else []
        return sorted(
            card
            for (column, row), card in places.items()
            if self.tiles[row + (2 if card in below else -1)][column] == crown
        )

    def across(self, on_black=False):
        return list(self.cards([8, 10], on_black=on_black).values())

    def bout(self):
        return [list(self.cards([row], range(BOUT_COLUMN, 32)).values()) for row in (BOUT_ROW, BOUT_ROW + 1)]

    def matches(self, area, left, top):
        """Whether a piece of a sheet is drawn here, its clear pixels aside."""
        width, height = area.pixels.size
        drawn = self.image.crop((left, top, left + width, top + height)).tobytes()
        return all(wanted in (CLEAR, found) for wanted, found in zip(area.pixels.tobytes(), drawn, strict=True))

    def sprite(self, name, below=0):
        """Where a cell of the sprite sheet is drawn whole, or None."""
        cell = [*ART.sprites, *ART.marks][(*CELLS, *MARKS).index(name)]
        pixels = cell.pixels.tobytes()
        run = max(re.finditer(b"[^\xff]+", pixels), key=lambda run: (len(run[0]) < 16, len(set(run[0])), len(run[0])))
        for found in re.finditer(b"(?=" + re.escape(run[0][: 16 - run.start() % 16]) + b")", self.image.tobytes()):
            place = found.start() % 256 - run.start() % 16, found.start() // 256 - run.start() // 16
            if place[1] >= below and self.matches(cell, *place):
                return place
        return None

    def check_table(self, game):
        """At a person's prompt, the cards and counts on the screen are the engine's."""
        assert sorted(self.hand()) == members(game.hands[game.seat])
        later = [game.view().beaters_of(card) for card in game.attacks[len(game.covers) + 1 :] if game.phase == DEFEND]
        playable = {move & 0x3F for move in game.legal if move < 0xC0}
        assert self.raised() == sorted(playable.union(*[members(cards & game.hands[game.seat]) for cards in later]))
        assert self.bout() == [game.attacks, game.covers]
        assert self.cards([BOUT_ROW + 1], [2]) == ({(2, BOUT_ROW + 1): game.trump} if game.talon else {})
        assert (2, BOUT_ROW + 5) in self.find(f"▯{game.talon:2}")
        for seat, column in enumerate(self.nes.read("seat_columns", game.rules.players)):
            count = "☆☆" if game.out >> seat & 1 else f"{game.hands[seat].bit_count():▯>2}"
            assert {(column + 1, 6), (6, 20), (28, 19)} & set(self.find(count))


def most_sprites_on_a_line(nes):
    """A list that is half drawn over the last one is not shown, and counts as empty."""
    if nes["new_sprites"] and not nes["frame_ready"]:
        return 0
    tops = sorted(top for top in nes.read("oam", 256)[::4] if top < 239)
    return max((sum(top <= other < top + 8 for other in tops) for top in tops), default=0)
