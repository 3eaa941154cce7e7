"""What the server tells a seat. All but `over` is made from that seat's view and events alone."""

from collections.abc import Mapping
from typing import Any, Final

from durak_nes.game.cards import Seat, members
from durak_nes.game.engine import Game
from durak_nes.game.events import Event
from durak_nes.game.legal import TRANSFER_BARS
from durak_nes.game.notation import names
from durak_nes.game.protocol import event_to_json, view_to_json
from durak_nes.game.rules import OPTIONS
from durak_nes.game.view import later_covers
from durak_nes.rooms.room import Room

VERSION: Final = 1
# This version's views always list the first ten options, and the later ones only where they are in use.
_QUIET_DEFAULTS: Final = {name: values[0] for name, values in [*OPTIONS.items()][10:]}
Message = dict[str, Any]
# A seat, or None for the watchers
Viewer = Seat | None


def welcome(seat: Seat | None, token: str | None) -> Message:
    return {"type": "welcome", "seat": seat, "token": token, "version": VERSION}


def states(
    room: Room, game: Game, events: Mapping[Viewer, list[Event]], time_left: int | None
) -> dict[Viewer, Message]:
    """The `state` message for each seat in `events`.

    The seats' views differ in only three keys, so the rest is encoded once. Each message also has the facts that a
    client would otherwise need the rules to work out.
    """
    movers_view = game.view()
    public = view_to_json(movers_view._replace(hand=0, legal=()))
    public["rules"] = {name: value for name, value in public["rules"].items() if _QUIET_DEFAULTS.get(name) != value}
    covers = [names(members(cards)) for cards in later_covers(movers_view)]
    return {
        seat: {
            "type": "state",
            "turn": room.turn,
            "mover": None if game.over else game.seat,
            "view": public | _own(game, seat),
            "events": [*map(event_to_json, seen)],
            "time_left": time_left,
            "later_covers": covers if seat == game.seat else [],
            "transfer_bar": TRANSFER_BARS[movers_view.transfer_bar],
            "places": game.out_places.copy(),
            "bout_places": game.bout_places.copy() if game.rules.has_teams else [],
        }
        for seat, seen in events.items()
    }


def _own(game: Game, seat: Viewer) -> Message:
    legal = game.legal if seat == game.seat else ()
    return {"seat": seat, "legal": names(legal), "hand": [] if seat is None else names(members(game.hands[seat]))}


def over(room: Room, game: Game) -> Message:
    score = room.score(game)
    return {
        "type": "over",
        "durak": game.durak,
        "durak_seat": game.shown_durak,
        "epaulettes": game.epaulettes,
        "losses": score.losses,
        "match_over": score.is_over,
        "players": [player._asdict() for player in room.players],
        "record": room.record().to_json(),
    }


def whole_game(room: Room, seat: Viewer) -> list[Event]:
    game = room.record().dealt()
    events = game.events(seat)
    for move in room.moves:
        game.play(move)
        events += game.events(seat)
    return events
