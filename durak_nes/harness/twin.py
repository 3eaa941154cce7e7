"""The ROM's own engine and players, with the same interfaces as their Python twins."""

from collections.abc import Sequence
from dataclasses import dataclass

from durak_nes.ai.levels import PLAYERS
from durak_nes.game.cards import NONE, Card, Move, Seat, members
from durak_nes.game.chance import Stream
from durak_nes.game.position import Position
from durak_nes.game.rules import OVER, Rules
from durak_nes.game.variables import position_variables, public_variables, seen_places
from durak_nes.game.view import View
from durak_nes.harness.machine import Machine

# These segments are marked as unwritten before every decision, so a player can't remember anything in them.
# CANVAS and REPORT overlap some of them in RAM, so those two must be open to players as well.
_WORKSPACE = ("SCRATCH", "AI_ZP", "AI_RAM", "RANKING", "ENDING", "RANKING_ZP", "ENDING_ZP", "SEARCH")
_OPEN_TO_PLAYERS = (*_WORKSPACE, "CANVAS", "REPORT", "MAPPER", "STREAM", "PUBLIC", "VIEW", "VIEW_ZP")


class CartridgeGame:
    def __init__(self, machine: Machine, rules: Rules, deck: Sequence[Card], leader: Seat | None = None) -> None:
        self.machine = machine
        machine.forget("PUBLIC", "HIDDEN", "VIEW", "REPORT", "SCRATCH")
        machine.write("rules", bytes(rules))
        machine.write("deck", bytes(deck))
        machine.call("start_game", NONE if leader is None else leader)

    @classmethod
    def at(cls, machine: Machine, position: Position) -> "CartridgeGame":
        game = cls.__new__(cls)
        game.machine = machine
        machine.forget("PUBLIC", "HIDDEN", "VIEW", "REPORT", "SCRATCH")
        for name, data in position_variables(position).items():
            machine.write(name, data)
        machine.call("start_position", position.attacker)
        return game

    @property
    def seat(self) -> int:
        return self.machine.read("seat")[0]

    @property
    def phase(self) -> int:
        return self.machine.read("phase")[0]

    @property
    def legal(self) -> tuple[int, ...]:
        return tuple(self.machine.read("legal", self.machine.read("legal_count")[0]))

    @property
    def over(self) -> bool:
        return self.phase == OVER

    @property
    def durak(self) -> int | None:
        durak = self.machine.read("durak")[0]
        return None if durak == NONE else durak

    @property
    def epaulettes(self) -> int:
        return self.machine.read("epaulettes")[0]

    def play(self, move: Move) -> None:
        self.machine.forget("SCRATCH")
        self.machine.call("play_move", move)


@dataclass(frozen=True)
class CartridgePlayer:
    """Easy, Normal, a character, a rung or Hard, with the weights and tables that are in the ROM."""

    machine: Machine
    name: str

    def choose(self, view: View, stream: Stream) -> Move:
        load_view(self.machine, view)
        return self.choose_in_place(stream)

    def choose_in_place(self, stream: Stream) -> Move:
        """Decide from the view that is already in the machine."""
        machine = self.machine
        machine.forget(*_WORKSPACE)
        machine.write("canvas_is_busy", b"\0")
        machine.write("stream", bytes(stream))
        ram = [name for name, segment in machine.symbols.segments.items() if segment.offset is None and segment.size]
        with machine.hiding(*[name for name in ram if name not in _OPEN_TO_PLAYERS]):
            move = machine.call("choose_move", PLAYERS.index(self.name))
        stream.restore(machine.read("stream", len(bytes(stream))))
        return move


def load_view(machine: Machine, view: View) -> None:
    machine.forget("PUBLIC", "HIDDEN", "VIEW")
    for name, data in public_variables(view).items():
        machine.write(name, data)
    machine.write("shown", bytes([*members(view.shown), NONE, NONE][:2]))
    machine.write("seen", seen_places(view))
    machine.write("canvas_is_busy", b"\0")
    machine.call("load_trump_tables")
    machine.call("mark_table_ranks")
