"""A room while somebody is connected: what each seat is told, the clocks, and the computers' turns."""

import asyncio
import random
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Final

from durak_nes.game.cards import Move, Seat
from durak_nes.game.chance import SEEDS
from durak_nes.game.engine import Game
from durak_nes.rooms import messages
from durak_nes.rooms.attendance import Attendance
from durak_nes.rooms.limits import Limits, RefusalError
from durak_nes.rooms.messages import Message
from durak_nes.rooms.pacing import Alarm, Errand, Pace, seconds_until
from durak_nes.rooms.room import CHOICES, Room
from durak_nes.rooms.store import Store
from durak_nes.rooms.thinking import Thinker, Thought

_SHORTEST_STEP: Final = 0.002


@dataclass(frozen=True)
class House:
    """What all of a server's tables share."""

    store: Store
    # It chooses the computers' moves. A player is named by its level, or at Normal by its character.
    thinker: Thinker
    limits: Limits = field(default_factory=Limits)
    pace: Pace = field(default_factory=Pace)
    dice: random.Random = field(default_factory=random.SystemRandom)


class LiveRoom:
    def __init__(self, code: str, room: Room, house: House, attendance: Attendance) -> None:
        self.code, self.room, self._house, self.attendance = code, room, house, attendance
        self.game = room.record().played() if room.deck else None
        # The lock is held from checking a change until that change is stored and announced.
        self.lock = asyncio.Lock()
        self._connections, self._watchers = attendance.connections, attendance.watchers
        self._alarm = Alarm()
        # A bot's move, with its turn, that is held back until a person is present
        self._held_move: tuple[int, int] | None = None

    @property
    def has_people(self) -> bool:
        return bool(self.attendance.people(self.room)) or any(
            not each.person.is_bot for each in self._watchers.values()
        )

    @property
    def has_only_bots(self) -> bool:
        return bool(self._connections or self._watchers) and not self.has_people

    def close(self, why: RefusalError) -> None:
        while self._connections:
            self._connections.popitem()[1].close(why)
        while self._watchers:
            self._watchers.popitem()[1].connection.close(why)
        self._alarm.clear()

    @property
    def _anyone_may_start(self) -> bool:
        return self.attendance.host_overdue_at == self.room.turn

    @property
    def _time_left(self) -> int | None:
        return round(seconds_until(self._alarm.due)) if self._alarm.reason == (self.room.turn, "clock") else None

    async def _keep(self, room: Room) -> None:
        await self._house.store.save(self.code, room)
        self.room = room

    async def _play(self, game: Game, move: Move) -> None:
        await self._keep(replace(self.room, moves=self.room.moves + bytes([move])))
        game.play(move)
        self._set_alarm()
        self._tell_state(game)
        if game.over:
            self._tell(messages.over(self.room, game))
            self._tell_room()

    def _wind_clock(self, seat: Seat) -> bool:
        """Restarts this seat's timer, because its person has done something. Gives whether the others must be told."""
        attendance, is_playing = self.attendance, bool(self.game and not self.game.over)
        is_news = seat in attendance.played_for
        attendance.played_for.discard(seat)
        if is_playing and self.game and self.game.seat == seat and self._time_left is not None:
            is_news = True
            self._alarm.clear()
        elif not is_playing and seat == attendance.host(self.room):
            is_news |= self._anyone_may_start
            self._wait_for_host_afresh()
        self._set_alarm()
        return is_news

    def _wait_for_host_afresh(self) -> None:
        self.attendance.host_overdue_at = self.attendance.paused_wait = None
        self._alarm.clear()

    def _set_alarm(self) -> None:
        """Call this after every change. It sets the one thing that the room will do next if nobody acts."""
        game, pace, turn, attendance = self.game, self._house.pace, self.room.turn, self.attendance
        attendance.follow_absences(self.room)
        if not self.has_people:
            if self._alarm.reason:
                attendance.paused_wait = self._alarm.reason, seconds_until(self._alarm.due)
            self._alarm.clear()
        elif not game or game.over:
            self._wait_for_person((turn, "host"), pace.host_silence, self._let_anyone_start)
        elif not self.room.people[game.seat] or game.seat in attendance.played_for:
            self._alarm.set((turn, "computer"), pace.delay(game), partial(self._play_for_seat, game))
        elif self._held_move and self._held_move[0] == turn:
            self._alarm.set((turn, "held"), pace.delay(game), partial(self._play_when_due, game, self._held_move[1]))
        # With only watchers here, nobody could switch the clock on.
        elif self.room.settings.clock or not attendance.people(self.room):
            self._wait_for_person((turn, "clock"), pace.clock, partial(self._give_seat_to_computer, game.seat))
        else:
            self._alarm.clear()

    def _wait_for_person(self, reason: object, seconds: float, errand: Errand) -> None:
        """Sets the alarm for a wait on a person. If the same wait was paused, it goes on from where it stopped."""
        paused_reason, left = self.attendance.paused_wait or (None, 0)
        self.attendance.paused_wait = None
        self._alarm.set(reason, left if paused_reason == reason else seconds, errand)

    async def _let_anyone_start(self, due: float) -> None:
        await asyncio.sleep(seconds_until(due))
        async with self.lock:
            if not self._anyone_may_start:
                self.attendance.host_overdue_at = self.room.turn
                self._tell_room()

    async def _give_seat_to_computer(self, seat: Seat, due: float) -> None:
        await asyncio.sleep(seconds_until(due))
        async with self.lock:
            self.attendance.played_for.add(seat)
            self._announce()

    async def _play_for_seat(self, game: Game, due: float) -> None:
        """Plays a computer's move at the due time. If the move is not ready, it waits in steps of a whole delay."""
        house, fill = self._house, self.room.settings.fill
        player = self.room.characters[game.seat] if fill == "normal" else fill
        house.thinker.begin(thought := Thought(player, game.view(), house.dice.randrange(SEEDS)))
        while True:
            await asyncio.sleep(seconds_until(due))
            house.thinker.collect()
            if thought.move is not None:
                return await self._play_when_due(game, thought.move, due)
            due += max(house.pace.delay(game), _SHORTEST_STEP)

    async def _play_when_due(self, game: Game, move: Move, due: float) -> None:
        """Plays the move at the due time, and keeps retrying if it can't be stored."""
        reason = self._alarm.reason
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

    def _announce(self) -> None:
        """Call this after a change of who is here, who sits where, or the settings."""
        self._set_alarm()
        self._tell_room()

    def _tell(self, message: Message) -> None:
        for connection in self._connections.values():
            connection.send(message)
        for watcher in self._watchers.values():
            watcher.connection.send(message)

    def _tell_state(self, game: Game) -> None:
        viewers = [*self._connections, *[None] * bool(self._watchers)]
        states = messages.states(self.room, game, {seat: game.events(seat) for seat in viewers}, self._time_left)
        for seat, connection in self._connections.items():
            connection.send(states[seat])
        for watcher in self._watchers.values():
            watcher.connection.send(states[None])

    def _tell_room(self) -> None:
        room, game = self.room, self.game
        seats = [
            {
                "name": person.name if (person := room.people[seat]) else None,
                "character": room.characters[seat],
                "present": seat in self._connections,
                "stood_in": seat in self.attendance.played_for,
                "time_left": self._time_left if game and game.seat == seat else None,
            }
            for seat in room.seats
        ]
        hosting = {"host": self.attendance.host(room), "owner": room.owner, "anyone_may_start": self._anyone_may_start}
        score = {"losses": room.score(game).losses, "stage": room.stage(game)}
        settings = {**room.settings.to_json(), "fills": CHOICES["fill"]}
        others = {
            "watchers": [{"id": number, "name": watcher.person.name} for number, watcher in self._watchers.items()],
            "barred": len(room.barred),
            "tally": [line._asdict() for line in room.tally(game)],
        }
        self._tell({"type": "room", "seats": seats, **others, **hosting, **score, **settings})
