"""A scripted player. It acts by pad presses alone, and reads RAM only to see what a person would see."""

from collections.abc import Callable, Iterator, Sequence

from durak_nes.ai.levels import Player
from durak_nes.ai.weights import CHARACTERS
from durak_nes.errors import DurakError
from durak_nes.game.cards import CARD_BITS, PASS
from durak_nes.game.chance import Stream
from durak_nes.game.engine import Game
from durak_nes.game.rules import Rules
from durak_nes.game.saves import last_game
from durak_nes.generate.text.catalogue import KINDS, LANGUAGES, MESSAGES
from durak_nes.harness.emulator import DOWN, LEFT, RIGHT, START, UP, A, B, Emulator

MENU = [key for section, key in MESSAGES if section == "menu"]
OPTION_LINES = ("level", "language", "speed", "music", "sound", "character")
PATIENCE = 60_000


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
        """Such as "title", or "" before the first."""
        return self._screens.get(self.nes.read("screen", 3), "")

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

    def point_at(self, item: str) -> None:
        self._repeat(DOWN, lambda: MENU[self.nes["title.item"]] == item)

    def choose(self, item: str) -> None:
        """On the title. An unfinished game is given up for a new one."""
        self.point_at(item)
        asks = self.nes["title.item_count"] == len(MENU) and item.startswith(("durak", "perevodnoy"))
        self._start(asks)

    def set_options(self, **values: int) -> None:
        self.choose("options")
        for name, value in values.items():
            self._set_line(OPTION_LINES.index(name), f"option_{name}", value)
        self.press(B)

    def speak(self, language: str) -> None:
        if LANGUAGES[self.nes["option_language"]] != language:
            self.choose("language")

    def set_rules(self, rules: Rules, match: int = 1, deal_number: int | None = None) -> None:
        """From the title, to the custom game's first page filled in."""
        self.choose("custom")
        for line, code in enumerate(bytes(rules)):
            self._set_line(line, "custom_rules", code, line)
        self._set_line(len(bytes(rules)), "custom_match", match // 2)
        if deal_number is not None:
            self.press(DOWN)
            self.press(RIGHT)
            for shift in range(28, -4, -4):
                typed = int.from_bytes(self.nes.read("next_deal_number", 4), "little")
                steps = (deal_number >> shift) - (typed >> shift) & 15
                for _ in range(min(steps, 16 - steps)):
                    self.press(UP if steps <= 8 else DOWN)
                self.press(RIGHT)
            self.press(A)

    def set_seats(self, kinds: Sequence[str], characters: Sequence[str] = ()) -> None:
        """From the first page, to the second filled in."""
        self.press(START)
        for seat, kind in enumerate(kinds):
            if characters:
                self._set_line(2 * seat, "custom_characters", CHARACTERS.index(characters[seat]), seat)
            self._set_line(2 * seat + 1, "custom_kinds", KINDS.index(kind), seat)

    def start_custom(self, rules: Rules, kinds: Sequence[str], match: int = 1, deal_number: int | None = None) -> None:
        asks = self.nes["title.item_count"] == len(MENU)
        self.set_rules(rules, match, deal_number)
        self.set_seats(kinds)
        self._start(asks)

    def game(self) -> Game:
        """The Python engine, given the cartridge's deal number and journal."""
        return last_game(bytes(self.nes.battery), "battery RAM").played()

    @property
    def pad(self) -> int:
        return int(self.nes.read("kinds", 6)[self.nes["seat"]] == KINDS.index("pad_2"))

    def turns(self) -> Iterator[Game]:
        """The game at each of a person's turns, with the hand open, until the game over screen."""
        while self.screen != "game_over":
            if not self.nes["hand_open"]:
                self.press(A, self.pad)
            yield self.game()

    def play(self, move: int) -> None:
        """Passes and takes are made with the item at the end of the hand, which needs no Start button."""
        nes, pad, card = self.nes, self.pad, move & CARD_BITS
        hand = nes.read("hand_cards", nes["hand_size"])
        ways = [way for way in nes.read("legal", nes["legal_count"]) if way < PASS and way & CARD_BITS == card]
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

    def _start(self, asks: bool) -> None:
        self.press(START)
        if asks:
            self.press(A)

    def _set_line(self, line: int, variable: str, value: int, offset: int = 0) -> None:
        self._repeat(DOWN, lambda: self.nes["setting_cursor"] == line)
        self._repeat(RIGHT, lambda: self.nes.read(variable, offset + 1)[offset] == value)

    def _repeat(self, button: int, done: Callable[[], bool], pad: int = 0) -> None:
        for _ in range(60):
            if done():
                return
            self.press(button, pad)
        raise DurakError(f"the buttons never reached their goal on the {self.screen} screen.")
