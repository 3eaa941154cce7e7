"""Somebody at a browser, who acts only by taps or clicks where things are seen."""

import json
import time

from durak_nes.game.notation import parse_move

FOOTER_Y = 26 * 8 + 4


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
        self.until(f"{element}?.checkVisibility()", 1)
        self.tab.evaluate(f"{element}.scrollIntoView({{block: 'nearest'}})")
        box = self.tab.evaluate(f"{element}.getBoundingClientRect().toJSON()")
        self._touch(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def type(self, selector, text):
        self.touch(selector)
        self.tab.keyboard.type(text)

    def on_glass(self, x, y):
        box = self.tab.evaluate("canvas.getBoundingClientRect().toJSON()")
        return box["x"] + x * box["width"] / 256, box["y"] + (y - 8) * box["width"] / 256

    def touch_pixel(self, x, y):
        self._touch(*self.on_glass(x, y))
        self.tab.evaluate("play(8)")

    def touch_words(self, words):
        rows = self.tab.evaluate("Array.from({length: 30}, (_, row) => textIn(row))")
        row = next(row for row in reversed(range(30)) if words in rows[row])
        self.touch_pixel(rows[row].index(words) * 8 + len(words) * 4, row * 8 + 4)

    def place_of(self, card):
        """In a hand of up to sixteen."""
        index = self.read("hand_cards", self.read("hand_size")).index(card)
        return (self.read("hand_column") + index * self.read("pitch")) * 8 + 4, 180

    def move(self, name):
        if name in ("pass", "take"):
            self.touch_pixel(230, FOOTER_Y)
            return
        for _ in range(2):
            if self.read("cursor_shown"):
                self.touch_pixel(*self.place_of(parse_move(name)))
