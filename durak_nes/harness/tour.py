"""Walks through every screen of the real ROM, and takes a screenshot of each."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PIL import Image

from durak_nes.game.cards import CARD_BITS, SHOW, CardSet, Seat
from durak_nes.game.engine import Game
from durak_nes.game.rules import DEFEND, LEAD, MAX_ATTACKS, PRESETS, THROW, TRADITIONAL, Rules
from durak_nes.harness.emulator import DOWN, RIGHT, SELECT, START, UP, A, B, Emulator
from durak_nes.harness.pilot import Pilot
from durak_nes.harness.staging import battery_of, find_position, hoarding, profile_battery, saving_sixes, thrifty
from durak_nes.harness.tour_of_journey import JourneyTour, Shots
from durak_nes.journey.legs import Journey
from durak_nes.rom.image import Rom
from durak_nes.saves.format import PROFILE, STATUSES

THREE_SEATS = ("pad_1", "normal", "normal")
SIX_SEATS = ("pad_1", *["normal"] * 5)
# A GIF counts time in hundredths of a second. Three frames last about five of those, so it takes every third frame.
FILM_STEP, FILM_MILLISECONDS = 3, 50


class Tour:
    def __init__(self, rom: Rom, language: str, journey: Journey) -> None:
        self._rom, self._language = rom, language
        self._journey_tour = JourneyTour(rom, language, journey)

    def screens(self) -> Shots:
        for part in (self._menus, self._usual_game, self._crowds, self._perevodnoy, self._teams, self._endings):
            yield from part()
        yield from self._journey_tour.screens()

    def sights(self) -> Shots:
        """The few screenshots that the manual and the cover need."""
        battery = profile_battery(option_language=self._rom.languages.index(self._language))
        with Emulator(self._rom, battery=battery) as nes:
            Pilot(nes).boot()
            yield "title", nes.picture()
        for part in (self._usual_game, self._endings, self._journey_tour.train, self._journey_tour.lessons):
            yield from part()

    def bout(self) -> list[Image.Image]:
        """The frames of a bout in which the person attacks and throws in."""
        frames: list[Image.Image] = []

        def leads_a_pair(game: Game) -> bool:
            ranks = [card >> 2 for card in game.legal]
            return game.seat == 0 and game.phase == LEAD and ranks.count(thrifty(game) >> 2) > 1

        with self._resumed(find_position(Rules(), thrifty, leads_a_pair), THREE_SEATS) as pilot:
            pilot.watch = lambda: frames.append(pilot.nes.picture()) if pilot.nes.frame % FILM_STEP == 0 else None
            for turn, game in enumerate(pilot.turns()):
                pilot.run(45)
                if turn > 2 and game.phase != THROW:
                    break
                pilot.play(thrifty(game))
        return frames

    def _menus(self) -> Shots:
        with Emulator(self._rom) as nes:
            pilot = Pilot(nes)
            pilot.boot()
            pilot.speak(self._language)
            pilot.point_at("play")
            yield "title", nes.picture()
            pilot.choose("rules")
            for page in range(self._rom.table("book_lengths", len(self._rom.languages))[nes["language"]]):
                yield f"rules-{page + 1}", nes.picture()
                pilot.press(A)
            pilot.press(SELECT)
            pilot.choose("browse")
            for _ in range(12):
                pilot.press(B)
            yield "browse", nes.picture()
            pilot.press(SELECT)
            pilot.choose("options")
            yield "options", nes.picture()
            pilot.choose("jukebox")
            yield "jukebox", nes.picture()
            pilot.press(B)
            yield "more", nes.picture()
            pilot.choose("play")
            yield "play", nes.picture()
            pilot.choose("code")
            pilot.type_code("7K2QX")
            yield "code", nes.picture()
            pilot.press(SELECT)
            pilot.set_rules(TRADITIONAL, 3, 0x2A)
            yield "custom-rules", nes.picture()
            pilot.set_seats(("pad_1", "pad_2", "hard"))
            yield "custom-seats", nes.picture()
            pilot.tap(START)
            pilot.until(lambda: pilot.screen == "table" and nes["trump_up"] and nes["flying_card"] == 0xFF)
            pilot.run(90)
            yield "deal", nes.picture()
            pilot.settle()
            yield "friends", nes.picture()
            pilot.press(SELECT)
            yield "continue", nes.picture()
            pilot.point_at("durak36")
            pilot.press(START)
            yield "replace", nes.picture()

    def _usual_game(self) -> Shots:
        with self._resumed(find_position(Rules(), thrifty, lambda game: game.seat == 0), THREE_SEATS) as pilot:
            for game in pilot.turns():
                if len(game.covers) >= 2:
                    break
                pilot.play(thrifty(game))
            yield "table", pilot.nes.picture()
            pilot.press(UP)
            yield "hint", pilot.nes.picture()

    def _crowds(self) -> Shots:
        def holding(seat: Seat, cards: CardSet) -> tuple[int, Game]:
            return find_position(
                Rules(deck=54), hoarding(seat), lambda game: game.seat == 0 and game.hands[seat].bit_count() >= cards
            )

        def full_table(game: Game) -> bool:
            return game.seat == 0 and game.phase == DEFEND and len(game.attacks) == MAX_ATTACKS

        six = Rules(deck=54, players=6)
        for name, position, kinds, training in (
            ("wide-hand", holding(0, 11), THREE_SEATS, 0),
            ("large-hand", holding(0, 42), THREE_SEATS, 0),
            ("training", holding(1, 42), THREE_SEATS, 1),
            ("six-seats", find_position(six, thrifty, full_table), SIX_SEATS, 0),
            ("six-seats-training", find_position(six, thrifty, full_table), SIX_SEATS, 1),
        ):
            with self._resumed(position, kinds, training=training) as pilot:
                yield name, pilot.nes.picture()
                if name == "six-seats":
                    pilot.press(DOWN)
                    yield "log", pilot.nes.picture()

    def _perevodnoy(self) -> Shots:
        def three_ways(game: Game) -> bool:
            return game.seat == 0 and any(
                move >> 6 == SHOW >> 6 and move & CARD_BITS in game.legal for move in game.legal
            )

        position = find_position(Rules(transfer="show"), thrifty, three_ways)
        with self._resumed(position, THREE_SEATS) as pilot:
            while pilot.nes.read("hand_cards", 54)[pilot.nes["cursor"]] != position[1].legal[-2] & CARD_BITS:
                pilot.press(RIGHT)
            pilot.press(A)
            pilot.press(RIGHT)
            yield "transfer", pilot.nes.picture()

    def _teams(self) -> Shots:
        rules, kinds = PRESETS["teams"], [*THREE_SEATS, "normal"]

        def stands_in(game: Game) -> bool:
            return game.seat == 0 and game.phase == LEAD and game.defender == 3 and game.place == 0

        with self._resumed(find_position(rules, thrifty, stands_in), kinds) as pilot:
            yield "teams", pilot.nes.picture()
        decorated = find_position(rules, saving_sixes, lambda game: game.epaulettes == 2)
        with self._resumed(
            decorated, kinds, status=STATUSES.index("between"), match_length=3, losses=bytes([1, 1, 1, 1])
        ) as pilot:
            pilot.run(160)
            yield "epaulettes", pilot.nes.picture()

    def _endings(self) -> Shots:
        between = STATUSES.index("between")
        lost = find_position(Rules(), thrifty, lambda game: game.durak == 2)
        with self._resumed(lost, THREE_SEATS, status=between, match_length=3, losses=bytes([1, 0, 2])) as pilot:
            yield "game-over", pilot.nes.picture()
        drawn = find_position(Rules(), thrifty, lambda game: game.over and game.durak is None)
        with self._resumed(drawn, THREE_SEATS, status=between, match_length=3) as pilot:
            yield "draw", pilot.nes.picture()

    @contextmanager
    def _resumed(self, position: tuple[int, Game], kinds: Sequence[str], **fields: int | bytes) -> Iterator[Pilot]:
        deal_number, game = position
        fields["characters"] = PROFILE.fields(bytes.fromhex(self._rom.about["firstProfile"]))["custom_characters"]
        battery = battery_of(
            deal_number, game, kinds, option_language=self._rom.languages.index(self._language), **fields
        )
        with Emulator(self._rom, battery=battery) as nes:
            pilot = Pilot(nes)
            pilot.boot()
            pilot.choose("continue")
            yield pilot
