"""A scripted player. It reads RAM to follow the game, but acts only by pressing buttons."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence

from durak_nes.ai.levels import Player
from durak_nes.ai.weights import CHARACTERS
from durak_nes.dealer.mailbox import STAGES
from durak_nes.dealer.seats import kind_code
from durak_nes.errors import DurakError
from durak_nes.game.cards import CARD_BITS, PASS, Move
from durak_nes.game.chance import Stream
from durak_nes.game.engine import Game
from durak_nes.game.rules import MATCHES, OPTION_FIELDS, Rules
from durak_nes.generate.menu_tables import LINE_NUMBERS
from durak_nes.generate.menus import MENUS
from durak_nes.harness.emulator import DOWN, LEFT, RIGHT, START, UP, A, B, Emulator
from durak_nes.ladder.codes import ALPHABET
from durak_nes.saves.battery import Battery
from durak_nes.saves.format import STATUSES, WAITING_GAMES
from durak_nes.school.puzzles import THEMES

PATIENCE = 60_000
KEYS_ACROSS = 8


class Pilot:
    def __init__(self, emulator: Emulator) -> None:
        self.nes = emulator
        # Called after every frame.
        self.watch: Callable[[], None] = lambda: None
        self._screens = {
            label.address.to_bytes(2, "little") + bytes([label.bank]): label.name.removesuffix("_screen")
            for label in emulator.rom.symbols.labels
            if label.name.endswith("_screen")
        }

    @property
    def screen(self) -> str:
        """The present screen's name, such as "title", or "" before the first screen opens."""
        screen = self._screens.get(self.nes.read("screen", 3), "")
        return list(MENUS)[self.nes["menu"]] if screen in ("title", "menu") else screen

    @property
    def line(self) -> str:
        """The name of the menu's line under the cursor."""
        return self.lines[self.nes["menu_cursor"]]

    @property
    def lines(self) -> list[str]:
        return [list(LINE_NUMBERS)[line][1] for line in self.nes.read("shown_lines", self.nes["shown_count"])]

    def run(self, frames: int = 1) -> None:
        for _ in range(frames):
            self.nes.run()
            self.watch()

    def until(self, done: Callable[[], object]) -> None:
        for _ in range(PATIENCE):
            if done():
                return
            self.run()
        raise DurakError(f"the cartridge hung on the {self.screen} screen.")

    def settle(self) -> None:
        """Wait until a press would count, and the picture shows what it would do."""
        self.until(lambda: self.nes["listening"])
        self.run()

    def boot(self) -> None:
        self.run(10)
        self.settle()

    def tap(self, buttons: int, pad: int = 0) -> None:
        self.nes.pads[pad] = buttons
        self.run()
        self.nes.pads[pad] = 0
        self.run()

    def press(self, buttons: int, pad: int = 0) -> None:
        self.tap(buttons, pad)
        self.settle()

    def point_at(self, line: str) -> None:
        self._repeat(DOWN, lambda: self.line == line)

    def choose(self, item: str) -> None:
        """Chooses a line that leads somewhere, going through the menus to it. A new game gives up an unfinished one."""
        if item not in MENUS[self.screen].lines:
            self.back_to_title()
        if item not in MENUS[self.screen].lines:
            self.choose(next(name for name, menu in MENUS.items() if item in menu.lines))
        self.point_at("offer" if item == "learn" and "offer" in self.lines else item)
        self._start(item.startswith(("durak", "start")))

    def back_to_title(self) -> None:
        self._repeat(B, lambda: self.screen == "title")

    def set_options(self, **values: int) -> None:
        self.choose("options")
        for name, value in values.items():
            self._set_line(name, f"option_{name}", value)
        self.back_to_title()

    def speak(self, language: str) -> None:
        number = self.nes.rom.languages.index(language)
        while self.nes["option_language"] != number and "language" in self.lines:
            self.choose("language")
        if self.nes["option_language"] != number:
            self.set_options(language=number)

    def set_rules(self, rules: Rules, match: int = 1, deal_number: int | None = None) -> None:
        """Sets the Play screen's table, and leaves the house rules open."""
        self.choose("play")
        for name, index in rules.indexes().items():
            if name not in MENUS[self.screen].lines:
                self.choose("custom")
            byte, shift, mask = OPTION_FIELDS[name]
            self._set_line(name, "custom_rules", index << shift, byte, mask)
        self._set_line("match", "custom_match", MATCHES.index(match))
        if deal_number is not None:
            self._set_line("deal", "deal_is_typed", 0)
            self.point_at("deal")
            self.press(RIGHT)
            before = int.from_bytes(self.nes.read("typed_number", 4), "little")
            for shift in range(28, -4, -4):
                steps = (deal_number >> shift) - (before >> shift) & 15
                for _ in range(min(steps, 16 - steps)):
                    self.press(UP if steps <= 8 else DOWN)
                self.press(RIGHT)
            self.press(A)

    def set_seats(self, kinds: Sequence[str], characters: Sequence[str] = ()) -> None:
        self.choose("seats")
        for seat, kind in enumerate(kinds):
            if characters:
                self._set_line(f"character_{seat}", "custom_characters", CHARACTERS.index(characters[seat]), seat)
            self._set_line(f"kind_{seat}", "custom_kinds", kind_code(kind), seat)

    def start_custom(self, rules: Rules, kinds: Sequence[str], match: int = 1, deal_number: int | None = None) -> None:
        self.set_rules(rules, match, deal_number)
        self.set_seats(kinds)
        self._start(True)

    def game(self) -> Game:
        """The cartridge's present game, replayed on the Python engine from its deal number and journal."""
        which = WAITING_GAMES[self.nes["journal_side"]]
        return Battery.read(bytes(self.nes.battery)).games[which].record("battery RAM").played()

    def read_on(self) -> None:
        """Presses A through a story's pages, until the next screen opens."""
        screen = self.screen
        self._repeat(A, lambda: self.screen != screen)

    def board(self, leg: int) -> None:
        """Starts a leg from the map, and waits for its first prompt. Another leg's unfinished game is given up."""
        self._repeat(LEFT, lambda: self.nes["leg_index"] == leg)
        self.press(START)
        if self.screen == "map":
            self.press(A)
        if self.screen == "story":
            self.read_on()

    def type_code(self, code: str) -> None:
        """Types a deal's code on the keyboard's screen, which must be open."""
        for key in map(ALPHABET.index, code):
            rows, columns = divmod((key - self.nes["code_screen.key"]) % len(ALPHABET), KEYS_ACROSS)
            for button in [DOWN] * rows + [RIGHT] * columns + [A]:
                self.press(button)

    def open_puzzle(self, number: int) -> None:
        """Opens a puzzle from the puzzles' menu, by way of its theme. `number` counts from 0, in the file's order."""
        table = self.nes.rom.table
        place = table("puzzles_by_theme", table("puzzle_count", 1)[0]).index(number)
        self.point_at(THEMES[bisect(table("theme_starts", len(THEMES)), place) - 1])
        self.press(A)
        self._repeat(DOWN, lambda: self.nes["tutor_number"] == number)

    def finish_study(self) -> None:
        """Waits until the review has judged every move."""
        self.until(lambda: STAGES[self.nes["review_stage"]] == "done")
        self.run(4)
        self.settle()

    @property
    def pad(self) -> int:
        return int(self.nes["pad_mask"] == 0b10)

    def turns(self) -> Iterator[Game]:
        """Yields the game at each of a person's turns, with their hand revealed, until the game over screen."""
        while self.screen != "game_over":
            if not self.nes["hand_open"]:
                self.press(A, self.pad)
            yield self.game()

    def play(self, move: Move) -> None:
        """Plays a move.

        It passes and takes with the item at the end of the hand, so it never needs the Start button.
        """
        nes, pad, card = self.nes, self.pad, move & CARD_BITS
        if nes["cursor_is_unplaced"]:
            self.press(RIGHT, pad)
        hand = nes.read("hand_cards", nes["hand_size"])
        ways = [card | bit << 6 for bit in range(3) if nes.read("view_ways", 64)[card] >> bit & 1]
        target = len(hand) if move >= PASS else hand.index(card)
        rightwards = (target - nes["cursor"]) % (len(hand) + 1) <= len(hand) // 2
        self._repeat(RIGHT if rightwards else LEFT, lambda: nes["cursor"] == target, pad)
        if move < PASS and len(ways) > 1:
            self.press(A, pad)
            self._repeat(RIGHT, lambda: ways[nes["choice.chosen"]] == move, pad)
        self.press(A, pad)

    def finish(self, player: Player, seed: int = 0) -> Game:
        stream = Stream(seed)
        for game in self.turns():
            self.play(player.choose(game.view(), stream))
        return self.game()

    def _start(self, deals: bool) -> None:
        asks = deals and STATUSES[self.nes["status"]] in ("playing", "between")
        self.press(START)
        if asks:
            self.press(A)

    def _set_line(self, line: str, variable: str, value: int, offset: int = 0, mask: int = 0xFF) -> None:
        def is_set() -> bool:
            return self.nes.read(variable, offset + 1)[offset] & mask == value

        if not is_set():
            self.point_at(line)
            self._repeat(RIGHT, is_set)

    def _repeat(self, button: int, done: Callable[[], bool], pad: int = 0) -> None:
        for _ in range(60):
            if done():
                return
            self.press(button, pad)
        raise DurakError(f"the buttons never reached their goal on the {self.screen} screen.")
