"""A match: games at one table, until a side has lost a given number of them."""

from dataclasses import dataclass, replace

from durak_nes.game.cards import Seat
from durak_nes.game.engine import Game
from durak_nes.game.rules import NEXT_LEADERS


@dataclass(frozen=True)
class MatchScore:
    # How many losses end the match
    length: int
    # How many games each seat has lost. Partners lose together.
    losses: tuple[int, ...]
    # A key of NEXT_LEADERS
    next_leader: str = "after"
    # Who attacks first in the next game, or None if the lowest trump decides
    leader: Seat | None = None
    is_over: bool = False

    def after(self, game: Game) -> "MatchScore":
        """The score once this finished game is counted. A draw ends a single game, but not a longer match."""
        losses = tuple(lost + game.has_lost(seat) for seat, lost in enumerate(self.losses))
        durak = game.shown_durak
        leader = None if durak is None else (durak + NEXT_LEADERS[self.next_leader]) % game.rules.players
        return replace(self, losses=losses, leader=leader, is_over=self.length == 1 or self.length in losses)
