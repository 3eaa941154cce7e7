"""The tour's second half: the night train, the ladder, lessons, puzzles, the coach and the record."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from PIL import Image

from durak_nes.game.engine import Game
from durak_nes.game.rules import Rules
from durak_nes.harness.emulator import DOWN, LEFT, RIGHT, START, A, B, Emulator
from durak_nes.harness.pilot import Pilot
from durak_nes.harness.staging import (
    battery_of,
    before_last_move,
    find_position,
    journey_battery,
    profile_battery,
    thrifty,
)
from durak_nes.journey.legs import Journey
from durak_nes.ladder.rating import FINENESS, Rating
from durak_nes.rom.image import Rom
from durak_nes.saves.format import STATUSES
from durak_nes.school.lessons import LESSONS

Shots = Iterator[tuple[str, Image.Image]]
_RATING = Rating(1243 * FINENESS, 38, (125, 134, 129, 137, 141, 139, 146, 150, 147, 149, 153, 155))


class JourneyTour:
    def __init__(self, rom: Rom, language: str, journey: Journey) -> None:
        self._rom, self._journey = rom, journey
        self._options: dict[str, Any] = {"option_language": rom.languages.index(language)}

    def screens(self) -> Shots:
        for part in (self.train, self._stations, self._arrival, self._ladder, self.lessons, self._puzzles):
            yield from part()
        for part in (self._coach, self._memory, self._record):
            yield from part()

    def train(self) -> Shots:
        leg = min(len(self._journey.legs) - 1, 4)
        with self._powered(profile_battery(**self._options, leg_stars=bytes([7, 3, 5, 1, 3][: leg + 1]))) as pilot:
            pilot.choose("train")
            pilot.press(LEFT)
            yield "map", pilot.nes.picture()
            pilot.press(START)
            yield "story", pilot.nes.picture()
            pilot.press(START)
            yield "compartment", pilot.nes.picture()

    def _stations(self) -> Shots:
        for leg in range(1, len(self._journey.legs)):
            with self._powered(profile_battery(**self._options, leg_stars=bytes([1] * leg), arrival=leg)) as pilot:
                pilot.choose("train")
                yield f"station-{leg}", pilot.nes.picture()

    def _ladder(self) -> Shots:
        """The ladder, and then the result of a win on it."""
        career: dict[str, Any] = {**self._options, **_RATING.fields(), "rungs_won": 4}
        with self._powered(profile_battery(**career)) as pilot:
            pilot.choose("ladder")
            yield "ladder", pilot.nes.picture()
        position = before_last_move(Rules(players=2), lambda game: game.durak == 1 and game.history[-1][0] == 0)
        with self._powered(battery_of(*position, ["pad_1", "rung:5"], characters=b"\0\2", **career)) as pilot:
            pilot.choose("continue")
            yield from self._rewards(pilot, "reward")

    def _rewards(self, pilot: Pilot, name: str) -> Shots:
        for game in pilot.turns():
            pilot.play(thrifty(game))
        for number in range(1, pilot.nes["show_count"] + 1):
            pilot.press(RIGHT)
            yield f"{name}-{number}", pilot.nes.picture()

    def _arrival(self) -> Shots:
        """The last move of the last leg, and all that follows it."""
        number, leg = len(self._journey.legs) - 1, self._journey.legs[-1]
        deal_number, game = before_last_move(leg.rules, lambda game: game.durak and leg.is_passed_by(game))
        losses = bytes([0, *[leg.match - 1] * len(leg.passengers)])
        with self._powered(
            journey_battery(self._journey, number, deal_number, game, losses=losses, **self._options)
        ) as pilot:
            pilot.choose("ride_on")
            yield from self._rewards(pilot, "leg-over")
            pilot.press(START)
            for screen in ("arrival", "finale"):
                for page in range(1, 100):
                    if pilot.screen != screen:
                        break
                    yield f"{screen}-{page}", pilot.nes.picture()
                    pilot.press(A)

    def lessons(self) -> Shots:
        with self._powered(profile_battery(**self._options)) as pilot:
            pilot.choose("lessons")
            yield "lessons", pilot.nes.picture()
            pilot.press(START)
            for step in next(iter(LESSONS.values())).steps:
                if step.sight == "her_role":
                    yield "lesson", pilot.nes.picture()
                if step.reasons:
                    pilot.press(LEFT)
                    pilot.press(A)
                    yield "lesson-reason", pilot.nes.picture()
                    break
                if step.words:
                    pilot.press(A)

    def _puzzles(self) -> Shots:
        with self._powered(profile_battery(**self._options, puzzles_solved=b"\xff\x07")) as pilot:
            pilot.choose("puzzles")
            yield "puzzles", pilot.nes.picture()
            pilot.open_puzzle(self._rom.table("puzzle_count", 1)[0] * 3 // 4)
            yield "puzzle", pilot.nes.picture()

    def _coach(self) -> Shots:
        def careless(game: Game) -> int:
            return game.legal[-2:][0] if game.seat == 0 else thrifty(game)

        position = find_position(Rules(players=2), careless, lambda game: game.durak == 0)
        with self._powered(
            battery_of(
                *position, ["pad_1", "normal"], status=STATUSES.index("between"), match_length=3, **self._options
            )
        ) as pilot:
            pilot.choose("continue")
            pilot.press(DOWN)
            pilot.finish_study()
            yield "review", pilot.nes.picture()
            pilot.press(DOWN)
            yield "coach", pilot.nes.picture()
            pilot.press(RIGHT)
            yield "review-step", pilot.nes.picture()

    def _memory(self) -> Shots:
        position = find_position(
            Rules(), thrifty, lambda game: game.seat == 0 and game.talon < 9 and all(game.known[1:])
        )
        with self._powered(battery_of(*position, ["pad_1", "normal", "normal"], **self._options)) as pilot:
            pilot.choose("continue")
            pilot.press(DOWN)
            pilot.press(DOWN)
            yield "memory", pilot.nes.picture()

    def _record(self) -> Shots:
        tallies, records = (
            bytes([31, 0, 9, 0, 12, 0, 2, 6, 1, 0]) * 8,
            bytes([9, 0, 1, 0, 0, 0, 18, 0, 5, 0, 1, 0, 4, 0, 3]),
        )
        battery = profile_battery(
            **self._options, tallies=tallies, records=records, trophies=b"\xa7\xc9\x01", **_RATING.fields()
        )
        with self._powered(battery) as pilot:
            pilot.choose("record")
            yield "record", pilot.nes.picture()
            pilot.press(RIGHT)
            yield "record-levels", pilot.nes.picture()
            pilot.press(LEFT)
            pilot.press(LEFT)
            yield "record-against", pilot.nes.picture()
            pilot.press(B)
            pilot.choose("trophies")
            pilot.press(RIGHT)
            yield "trophies", pilot.nes.picture()

    @contextmanager
    def _powered(self, battery: bytes) -> Iterator[Pilot]:
        with Emulator(self._rom, battery=battery) as nes:
            pilot = Pilot(nes)
            pilot.boot()
            yield pilot
