"""The public API, in cards' names. docs/api.md describes it; everything else in the package may change."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from durak_nes.ai.weights import Weights
from durak_nes.errors import DurakError, brief
from durak_nes.game import engine
from durak_nes.game.cards import set_of
from durak_nes.game.chance import SEEDS, Stream, deck_of
from durak_nes.game.notation import move_name, names, parse_card, parse_move
from durak_nes.game.position import Position
from durak_nes.game.protocol import event_to_json, view_from_json, view_to_json
from durak_nes.game.records import Record
from durak_nes.game.rules import Rules
from durak_nes.game.view import View
from durak_nes.lab.arena import Match, batches
from durak_nes.lab.players import Entrant, Roster
from durak_nes.lab.statistics import match_summary

Json = dict[str, Any]
# A bot is a function. It gets a view in the bot protocol's form, and returns one of the view's legal moves.
Bot = Callable[[Json], str]
# A list of names, or names in one string with spaces between
Cards = str | Sequence[str]


class Game:
    def __init__(
        self, deal: int | None = None, *, cards: Cards | None = None, leader: int | None = None, **options: object
    ) -> None:
        """Deals a game from a deal number, from a whole deck in order, or from a fresh shuffle, by the given rules."""
        rules = Rules.from_json(options)
        if deal is not None and (cards is not None or type(deal) is not int or deal not in range(SEEDS)):
            raise DurakError(f"deal can't be {brief(deal)}. Give a number from 0 to 0xFFFFFFFF, or else the cards.")
        number = secrets.randbelow(SEEDS) if deal is None else deal
        self._game = engine.Game(rules, deck_of(rules, number) if cards is None else _cards(cards), leader)

    @classmethod
    def from_position(
        cls,
        hands: Sequence[Cards],
        trump: str,
        *,
        talon: Cards = (),
        attacker: int = 0,
        attacks: Cards = (),
        covers: Cards = (),
        known: Cards = (),
        stands_in_for: int | None = None,
        **options: object,
    ) -> "Game":
        """Cards that are not named are discarded. The talon is in the order of drawing, and ends with the trump."""
        rules = Rules.from_json({"players": len(hands), **options})
        held = [_cards(hand) for hand in hands]
        if any(len(set(hand)) < len(hand) for hand in held):
            raise DurakError("a hand has the same card twice.")
        table = _cards(attacks), _cards(covers)
        position = Position(
            rules,
            tuple(map(set_of, held)),
            parse_card(trump),
            _cards(talon),
            attacker,
            *table,
            set_of(_cards(known)),
            stands_in_for,
        )
        game = cls.__new__(cls)
        game._game = engine.Game.at(position)
        return game

    @property
    def seat(self) -> int | None:
        """The seat that is to move, or None once the game is over."""
        return None if self.over else self._game.seat

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def durak(self) -> int | None:
        return self._game.durak

    @property
    def epaulettes(self) -> int:
        return self._game.epaulettes

    def legal_moves(self) -> list[str]:
        return names(self._game.legal)

    def play(self, move: str) -> None:
        self._game.play(parse_move(move))

    def view(self, seat: int | None = None) -> Json:
        """What a seat may know. By default, that is the seat to move."""
        return view_to_json(self._game.view(self._checked(seat)))

    def events(self, seat: int) -> list[Json]:
        """The events of the deal or of the last move, without the cards that are hidden from this seat."""
        return [event_to_json(event) for event in self._game.events(self._checked(seat))]

    def record(self) -> Json:
        return Record.of(self._game).to_json()

    def _checked(self, seat: int | None) -> int:
        if seat is not None and (type(seat) is not int or seat not in range(self._game.rules.players)):
            raise DurakError(f"seat can't be {brief(seat)}. Use one from 0 to {self._game.rules.players - 1}.")
        return self._game.seat if seat is None else seat


def ask(player: str, view: Json, *, seed: int = 0, weights: str | Path | None = None) -> str:
    """The move that a player of the arena would make. It has the shipped weights, unless a file is named."""
    with _roster(weights).entrant(player).start() as started:
        return move_name(started.choose(view_from_json(view), Stream(seed)))


def arena(
    players: Sequence[str | Bot],
    *,
    deals: int = 100,
    seed: int = 0,
    weights: str | Path | None = None,
    **options: object,
) -> Json:
    """What `durak-nes arena --json` prints. It runs in this process, so a bot may be any function."""
    if type(deals) is not int or deals < 1:
        raise DurakError(f"deals can't be {brief(deals)}. Use a whole number from 1.")
    roster = _roster(weights)
    entrants = [
        roster.entrant(player) if isinstance(player, str) else Entrant(_name(player), _Function(player))
        for player in players
    ]
    match = Match(Rules.from_json({**options, "players": len(players)}), tuple(entrants), seed).ready_for(deals)
    return match_summary(match, [result for batch in batches(deals) for result in match.play(batch)])


@dataclass(frozen=True)
class _Function:
    bot: Bot

    def choose(self, view: View, stream: Stream) -> int:
        return parse_move(self.bot(view_to_json(view)))


def _name(bot: Bot) -> str:
    return getattr(bot, "__name__", type(bot).__name__)


def _cards(cards: Cards) -> tuple[int, ...]:
    return tuple(map(parse_card, cards.split() if isinstance(cards, str) else cards))


def _roster(weights: str | Path | None) -> Roster:
    return Roster(Weights() if weights is None else Weights.load(Path(weights)))
