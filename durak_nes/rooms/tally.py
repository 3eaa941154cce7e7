"""The evening's tally: how each player has fared, across a room's matches."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from durak_nes.game.cards import CARD_BITS, SHOW, Seat
from durak_nes.game.engine import Game
from durak_nes.game.records import Record

# Past this many lines, the players who have been gone longest are dropped.
MOST_LINES: Final = 24


class Player(NamedTuple):
    # None for a computer
    name: str | None
    character: str

    @property
    def identity(self) -> tuple[str | None, str]:
        """A person with a name stays the same player under another face."""
        return self.name, "" if self.name else self.character


class Line(NamedTuple):
    name: str | None
    character: str
    games: int = 0
    duraks: int = 0
    epaulettes: int = 0

    @property
    def player(self) -> Player:
        return Player(self.name, self.character)


Tally = tuple[Line, ...]


def counted(tally: Tally, players: Sequence[Player], game: Game) -> Tally:
    """The tally once this finished game is counted."""
    lines, hung = {line.player.identity: line for line in tally}, epaulettes_hung(game)
    for seat, player in enumerate(players):
        old = lines.pop(player.identity, Line(*player))
        counts = old.games + 1, old.duraks + game.has_lost(seat), old.epaulettes + hung[seat]
        lines[player.identity] = Line(*player, *counts)
    return tuple(lines.values())[-MOST_LINES:]


def renamed(tally: Tally, old: Player, new: Player) -> Tally:
    """A player who takes a name that already has a line goes on with that line."""
    if any(line.player.identity == new.identity for line in tally):
        return tally
    return tuple(line._replace(**new._asdict()) if line.player.identity == old.identity else line for line in tally)


def epaulettes_hung(game: Game) -> Counter[Seat]:
    """How many of a finished game's epaulettes each seat laid."""
    if not game.epaulettes:
        return Counter()
    record = Record.of(game)
    before = replace(record, moves=record.moves[:-1]).played().view()
    laid_by = {move & CARD_BITS: seat for seat, move in game.history if move < SHOW}
    open_cards = [*before.attacks[len(before.covers) :], *[move for move in record.moves[-1:] if move in laid_by]]
    epaulettes = [card for card in open_cards if card >> 2 == game.rules.epaulette_rank][: game.epaulettes]
    return Counter(laid_by[card] for card in epaulettes)
