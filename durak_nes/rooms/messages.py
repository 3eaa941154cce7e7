"""What the server tells a seat. All but `over` is made from that seat's view and events alone."""

from typing import Any, Final

from durak_nes.game.engine import Game
from durak_nes.game.events import Event
from durak_nes.game.protocol import event_to_json, view_to_json
from durak_nes.rooms.room import Room

VERSION: Final = 1
Message = dict[str, Any]


def state(room: Room, game: Game, seat: int, events: list[Event], time_left: int | None) -> Message:
    return {
        "type": "state",
        "turn": room.turn,
        "mover": None if game.over else game.seat,
        "view": view_to_json(game.view(seat)),
        "events": [*map(event_to_json, events)],
        "time_left": time_left,
    }


def over(room: Room, game: Game) -> Message:
    return {"type": "over", "durak": game.durak, "epaulettes": game.epaulettes, "record": room.record().to_json()}


def whole_game(room: Room, seat: int) -> list[Event]:
    game = room.record().dealt()
    events = game.events(seat)
    for move in room.moves:
        game.play(move)
        events += game.events(seat)
    return events
