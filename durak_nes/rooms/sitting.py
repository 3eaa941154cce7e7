"""A room while somebody is in it: who is connected, what they are told, the clock and the computers' turns."""

import asyncio
import random
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol

from durak_nes.ai.levels import Player
from durak_nes.game.chance import SEEDS, Stream
from durak_nes.game.engine import Game
from durak_nes.game.events import Event
from durak_nes.rooms import messages
from durak_nes.rooms.limits import Limits, RefusalError
from durak_nes.rooms.messages import Message
from durak_nes.rooms.pacing import Alarm, Pace, seconds_until
from durak_nes.rooms.room import Room
from durak_nes.rooms.store import Store


class Line(Protocol):
    """A connection. Neither call waits for the other end."""

    def send(self, message: Message) -> None: ...

    def close(self, why: RefusalError) -> None: ...


@dataclass(frozen=True)
class House:
    """What all of a server's tables share."""

    store: Store
    # By level, and at Normal by character
    players: Mapping[str, Player]
    limits: Limits = field(default_factory=Limits)
    pace: Pace = field(default_factory=Pace)
    dice: random.Random = field(default_factory=random.SystemRandom)


class Sitting:
    def __init__(self, code: str, room: Room, house: House) -> None:
        self.code, self.room, self._house = code, room, house
        self.game = room.record().played() if room.deck else None
        # Held from judging a change until it is stored and announced
        self.lock = asyncio.Lock()
        self._lines: dict[int, Line] = {}
        self._stood_in: set[int] = set()
        self._alarm = Alarm()

    @property
    def _host(self) -> int:
        return min(
            (seat for seat in self._lines if (person := self.room.people[seat]) and not person.is_bot), default=0
        )

    async def _keep(self, room: Room) -> None:
        await self._house.store.save(self.code, room)
        self.room = room

    async def _play(self, game: Game, move: int) -> None:
        await self._keep(replace(self.room, moves=self.room.moves + bytes([move])))
        game.play(move)
        self._set_alarm()
        self._tell_state(game)
        if game.over:
            self._tell(messages.over(self.room, game))
            self._tell_room()

    def _wake(self, seat: int) -> bool:
        """The seat's person has been heard from. Gives whether that changes what the others see."""
        was_stood_in = seat in self._stood_in
        is_awaited = bool(self.game and self.game.seat == seat and self._time_left is not None)
        self._stood_in.discard(seat)
        if is_awaited:
            self._alarm.clear()
        self._set_alarm()
        return was_stood_in or is_awaited

    def _set_alarm(self) -> None:
        game, pace = self.game, self._house.pace
        if not game or game.over or not self._lines:
            self._alarm.clear()
        elif not self.room.people[game.seat] or game.seat in self._stood_in:
            self._alarm.set((self.room.turn, "computer"), pace.delay(game), self._play_for_seat)
        elif self.room.settings.clock:
            self._alarm.set((self.room.turn, "clock"), pace.clock, self._stand_in)
        else:
            self._alarm.clear()

    @property
    def _time_left(self) -> int | None:
        return round(seconds_until(self._alarm.due)) if self._alarm.reason == (self.room.turn, "clock") else None

    async def _stand_in(self, due: float) -> None:
        await asyncio.sleep(seconds_until(due))
        async with self.lock:
            self._stood_in |= {self.game.seat} if self.game else set()
            self._set_alarm()
            self._tell_room()

    async def _play_for_seat(self, due: float) -> None:
        """It thinks first and waits after, so that the answer's time says nothing of the thought."""
        if not (game := self.game):
            return None
        fill, reason = self.room.settings.fill, self._alarm.reason
        player = self._house.players[self.room.characters[game.seat] if fill == "normal" else fill]
        move = player.choose(game.view(), Stream(self._house.dice.randrange(SEEDS)))
        await asyncio.sleep(seconds_until(due))

        async def play() -> None:
            async with self.lock:
                if self._alarm.reason == reason:
                    await self._play(game, move)

        while True:
            try:
                return await asyncio.shield(play())
            except RefusalError as refusal:
                self._tell(refusal.to_json())
                await asyncio.sleep(self._house.pace.retry)

    def _tell(self, message: Message) -> None:
        for line in self._lines.values():
            line.send(message)

    def _tell_state(self, game: Game, events: Mapping[int, list[Event]] | None = None) -> None:
        events = events or {seat: game.events(seat) for seat in self._lines}
        for seat, state in messages.states(self.room, game, events, self._time_left).items():
            self._lines[seat].send(state)

    def _tell_room(self) -> None:
        room, game = self.room, self.game
        seats = [
            {
                "name": person.name if (person := room.people[seat]) else None,
                "character": room.characters[seat],
                "present": seat in self._lines,
                "stood_in": seat in self._stood_in,
                "time_left": self._time_left if game and game.seat == seat else None,
            }
            for seat in room.seats
        ]
        score = {"losses": room.losses(game)[: len(seats)], "stage": room.stage(game)}
        self._tell({"type": "room", "seats": seats, "host": self._host, **score, **room.settings.to_json()})
