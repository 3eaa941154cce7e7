"""Somebody at a browser, who acts only by taps or clicks where things are seen."""

import json
import time

from durak_nes.game.notation import parse_move
from durak_nes.generate.art.font import BUTTON_TILES, BUTTONS_AT
from durak_nes.generate.text.key_lines import with_buttons

FOOTER_ROW = 26


class Person:
    def __init__(self, tab, rom, by_touch=False):
        self.tab, self._symbols = tab, rom.symbols
        self._touch = tab.touchscreen.tap if by_touch else tab.mouse.click

    def read(self, name, size=None):
        at = self._symbols[name].address
        values = self.tab.evaluate(f"Array.from(nes.cpu.mem.slice({at}, {at + (size or 1)}))")
        return values if size else values[0]

    def until(self, script, frames=10):
        """The console runs meanwhile."""
        deadline = time.monotonic() + 60
        while not self.tab.evaluate(f"Boolean({script}) || (play({frames}), false)"):
            assert time.monotonic() < deadline, script

    @property
    def listens(self):
        return f"nes.cpu.mem[{self._symbols['listening'].address}]"

    def settle(self):
        self.tab.evaluate("play(8)")
        self.until(self.listens)

    def text(self, selector):
        return self.tab.evaluate(f"document.querySelector({json.dumps(selector)}).textContent")

    def touch(self, selector):
        element = f"document.querySelector({json.dumps(selector)})"
        self.until(f"{element}?.getClientRects().length && !{element}.disabled", 1)
        self.tab.evaluate(f"{element}.scrollIntoView({{block: 'nearest'}})")
        box = self.tab.evaluate(f"{element}.getBoundingClientRect().toJSON()")
        self._touch(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def type(self, selector, text):
        self.touch(selector)
        self.tab.keyboard.type(text)

    def select(self, name, value):
        """A phone's own picker is no part of the page, so this sets what it would."""
        field = f"document.querySelector('select[name={name}]')"
        self.tab.evaluate(
            f"{field}.value = {json.dumps(json.dumps(value))}; {field}.dispatchEvent(new Event('change'))"
        )

    def on_glass(self, x, y):
        box = self.tab.evaluate("canvas.getBoundingClientRect().toJSON()")
        return box["x"] + x * box["width"] / 256, box["y"] + (y - 8) * box["width"] / 256

    def touch_pixel(self, x, y):
        self._touch(*self.on_glass(x, y))
        self.tab.evaluate("play(8)")

    def rows(self):
        """The screen's text, which only the tests read."""
        glyphs, tiles = self.tab.evaluate("facts.languages[state.language].glyphs"), self.read("picture", 30 * 32)
        glyphs |= {str(tile): glyph for tile, glyph in zip(BUTTONS_AT, BUTTON_TILES, strict=True)}
        text = "".join(glyphs.get(str(tile), " ")[0] for tile in tiles)
        return [text[start : start + 32] for start in range(0, len(text), 32)]

    def bar(self):
        """The prompt, and above it a person's own name."""
        return "".join(self.rows()[FOOTER_ROW:])

    def await_words(self, words, are_shown=True):
        deadline = time.monotonic() + 60
        while any(with_buttons(words) in row for row in self.rows()) != are_shown:
            assert time.monotonic() < deadline, words
            self.tab.evaluate("play(10)")

    def confirm(self, selector):
        """A second touch counts only once the question could have been read."""
        self.touch(selector)
        self.until("state.unconfirmed.until - Date.now() < 3500", 1)
        self.touch(selector)

    def touch_words(self, words):
        rows, words = self.rows(), with_buttons(words)
        assert any(words in row for row in rows), "\n".join([f"{words} is not on the screen:", *rows])
        row = next(row for row in reversed(range(30)) if words in rows[row])
        self.touch_pixel(rows[row].index(words) * 8 + len(words) * 4, row * 8 + 4)

    def place_of(self, card):
        """In a hand of up to eighteen."""
        index = self.read("hand_cards", self.read("hand_size")).index(card)
        return (self.read("hand_column") + index * self.read("pitch") // 16) * 8 + 4, 180

    def move(self, name):
        if name in ("pass", "take"):
            self.touch_words("START" if with_buttons("START") in self.bar() else "A")
            return
        for _ in range(2):
            if self.read("cursor_shown"):
                self.touch_pixel(*self.place_of(parse_move(name)))
