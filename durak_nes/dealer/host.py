"""A dealer outside the console: it keeps the game, and serves one seat's table through the mailbox."""

from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from typing import Protocol

from durak_nes.ai.levels import Player
from durak_nes.dealer.mailbox import (
    CALLS,
    DEALERS,
    FIELDS,
    REQUESTS,
    Outcome,
    Seating,
    Snapshot,
    events_snapshot,
    memory_snapshot,
    record_snapshot,
    view_snapshot,
)
from durak_nes.errors import IllegalMoveError
from durak_nes.game.cards import Move, Seat
from durak_nes.game.chance import Stream
from durak_nes.game.engine import Game
from durak_nes.game.events import ATTACKED, BITO, PASSED, PICKED_UP, Event
from durak_nes.game.records import Record


class Memory(Protocol):
    """A console's variables, by name. The console must not be running while the host reads or writes them."""

    def read(self, name: str, size: int = 1) -> bytes: ...

    def write(self, name: str, data: bytes) -> None: ...


class Host:
    def __init__(
        self, console: Memory, game: Game, seat: Seat, others: Mapping[int, Player], seating: Seating | None = None
    ) -> None:
        """`others` has the computer players, by seat. The caller passes any other opponent's moves to `play`."""
        self.game, self.seat = game, seat
        self._console, self._others, self._seating = console, others, seating or Seating()
        self._stream = Stream(0)
        self._unsent: deque[Snapshot] = deque()
        # The first snapshot has the deal's events, for the table to animate, only if nobody has moved yet.
        self._opening = [] if game.history else game.events(seat)
        self._bouts: list[list[Event]] = [[]]
        # For each bout, the place that led it
        self._places = [game.place]
        if game.history and len(game.deck) == game.rules.deck:
            again = Game(game.rules, game.deck, game.leader)
            self._places = [again.place]
            for _, move in game.history:
                again.play(move)
                self._log(again)

    @property
    def is_seated(self) -> bool:
        return self._console.read("dealer")[0] == DEALERS.index("host")

    def sit(self) -> None:
        """Bring the console to this table, from whatever screen it is on."""
        call(self._console, "sit")

    def play(self, move: Move) -> None:
        """Plays a move that didn't come from the console.

        It may be for the console's seat, as when a clock runs out.
        """
        self._play(move)
        call(self._console, "news")

    def serve(self) -> None:
        """Answer the table's request, if there is one and the answer is ready. Call this between frames."""
        request = REQUESTS[self._console.read("request")[0]]
        if request == "none" or not self.is_seated:
            return
        value = int.from_bytes(self._console.read("request_value", 2), "little")
        if (snapshot := self._answer(request, value)) is not None:
            for name, data in snapshot.items():
                self._console.write(name, data[: FIELDS[name]])
            self._console.write("request", b"\0")
            if not self._unsent and self._console.read("host_call")[0] == CALLS.index("news"):
                call(self._console, "none")

    def _answer(self, request: str, value: int) -> Snapshot | None:
        if request == "open":
            self._unsent.clear()
            opening, self._opening = self._opening, []
            return self._snapshot(opening)
        if request == "memory":
            return memory_snapshot(self.game.view(self.seat))
        if request == "record":
            return record_snapshot(Record.of(self.game), value) if self.game.over else events_snapshot([])
        if request == "bout":
            bouts = [bout for bout in self._bouts if bout] or [[]]
            index = (value if 0 < value <= len(bouts) else len(bouts)) - 1
            page = events_snapshot(bouts[index]) | {"bout_place": bytes([self._places[index]])}
            return page | {"bout_count": len(bouts).to_bytes(2, "little"), "bout_log_state": b"\0"}
        # If snapshots are still unsent, the player chose this move in an outdated position, so it is not played.
        if request == "move" and not self._unsent:
            with suppress(IllegalMoveError):
                if self.game.seat == self.seat:
                    self._play(value & 0xFF)
            return self._unsent.popleft() if self._unsent else self._snapshot([])
        if not self._unsent and not self.game.over and self.game.seat in self._others:
            self._play(self._others[self.game.seat].choose(self.game.view(), self._stream))
        if self._unsent:
            # Only the last snapshot may ask for a move.
            return self._unsent.popleft() | ({"view_asked": b"\0"} if self._unsent else {})
        return None

    def _play(self, move: Move) -> None:
        self.game.play(move)
        self._opening = []
        self._log(self.game)
        self._unsent.append(self._snapshot(self.game.events(self.seat)))

    def _log(self, game: Game) -> None:
        events = game.events(self.seat)
        self._bouts[-1] += [event for event in events if ATTACKED <= event.event <= BITO and event.event != PASSED]
        if any(event.event in (PICKED_UP, BITO) for event in events):
            self._bouts.append([])
            self._places.append(game.place)

    def _snapshot(self, events: list[Event]) -> Snapshot:
        game = self.game
        return view_snapshot(game.view(self.seat), game.seat, Outcome.of(game), self._seating) | events_snapshot(events)


def call(console: Memory, name: str) -> None:
    console.write("host_call", bytes([CALLS.index(name)]))


def point(console: Memory, x: int, y: int) -> None:
    """Moves the cursor to the target at this pixel. Once `host_call` is 0 again, `pointed` names that target."""
    console.write("point_x", bytes([x]))
    console.write("point_y", bytes([y]))
    call(console, "point")
