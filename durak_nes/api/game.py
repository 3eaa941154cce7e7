"""A game and its cards, by their names."""

import random
from collections.abc import Iterable, Sequence
from typing import Any, Final

from durak_nes.errors import DurakError, brief, whole_number
from durak_nes.game import engine
from durak_nes.game.beating import beaters_of, trumps_under
from durak_nes.game.cards import DECKS, members, set_of
from durak_nes.game.chance import SEEDS, deck_of
from durak_nes.game.notation import names, parse_card, parse_cards, parse_move
from durak_nes.game.position import Position
from durak_nes.game.protocol import any_view_from_json, event_to_json, view_to_json
from durak_nes.game.records import Record
from durak_nes.game.rules import IDLE_LIMIT, OVER, PHASES, Rules

Json = dict[str, Any]
# A list of names, or names in one string with spaces between
Cards = str | Sequence[str]
MOST_SEED: Final = 2**128 - 1
# It has no state, so forked processes differ, and a user's own `random.seed` is left alone.
_FRESH: Final = random.SystemRandom()


class Game:
    def __init__(
        self, deal: int | None = None, *, cards: Cards | None = None, leader: int | None = None, **options: object
    ) -> None:
        """Deals a game from a deal number, from a whole deck in order, or from a fresh shuffle, by the given rules."""
        rules = Rules.from_json(options)
        if deal is not None and cards is not None:
            raise DurakError("give a deal number or the cards, but not both.")
        number = _FRESH.randrange(SEEDS) if deal is None else whole_number("deal", deal, SEEDS - 1)
        self._game = engine.Game(rules, deck_of(rules, number) if cards is None else _cards(cards), leader)

    @classmethod
    def from_view(cls, view: Json, *, seed: int | None = None) -> "Game":
        """A game that has this very view. The cards that the view hides are dealt at random, by the seed."""
        seen = any_view_from_json(view)
        unseen, dice = members(seen.unseen), random.Random(checked_seed(seed))
        unseen.sort(key=lambda _: dice.random())
        return cls._holding(engine.Game.fitting(seen, unseen))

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
        phase: str | None = None,
        passed: Iterable[int] = (),
        last: int | None = None,
        shown: Cards = (),
        out: Iterable[int] | None = None,
        idle: int = 0,
        **options: object,
    ) -> "Game":
        """Cards that are not named are discarded. The talon is in the order of drawing, and ends with the trump."""
        rules = Rules.from_json({"players": len(hands), **options})
        held = [_cards(hand) for hand in hands]
        if any(len(set(hand)) < len(hand) for hand in held):
            raise DurakError("a hand has the same card twice.")
        if phase not in (None, *PHASES[:OVER]):
            raise DurakError(f"phase can't be {brief(phase)}. Use one of: {', '.join(PHASES[:OVER])}.")

        def seat(name: str, value: object) -> int:
            return whole_number(name, value, rules.players - 1)

        position = Position(
            rules,
            hands=tuple(map(set_of, held)),
            trump=parse_card(trump),
            talon=_cards(talon),
            attacker=seat("attacker", attacker),
            attacks=_cards(attacks),
            covers=_cards(covers),
            known=set_of(_cards(known)),
            stands_in_for=None if stands_in_for is None else seat("stands_in_for", stands_in_for),
            phase=None if phase is None else PHASES.index(phase),
            passed=set_of(seat("passed", one) for one in _listed("passed", passed)),
            last=None if last is None else seat("last", last),
            shown=set_of(_cards(shown)),
            idle=whole_number("idle", idle, IDLE_LIMIT - 1),
            finished=None if out is None else set_of(seat("out", one) for one in _listed("out", out)),
        )
        return cls._holding(engine.Game.at(position))

    @classmethod
    def _holding(cls, inner: engine.Game) -> "Game":
        game = cls.__new__(cls)
        game._game = inner
        return game

    def copy(self) -> "Game":
        """An independent copy: a move played in one game doesn't affect the other."""
        return self._holding(self._game.copy())

    __copy__ = copy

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

    def has_lost(self, seat: int) -> bool:
        """Whether this seat is the durak, or with teams is on the durak's team. It is False until the game is over."""
        return self._game.has_lost(self._checked(seat))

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
        return self._game.seat if seat is None else whole_number("seat", seat, self._game.rules.players - 1)


def deck(size: int = 36) -> list[str]:
    """The cards of a deck, by rank from the lowest. The jokers come last."""
    return names(DECKS[Rules.from_json({"deck": size}).deck])


def beats(card: str, attack: str, trump: str, **options: object) -> bool:
    """Whether the card beats the attack, when `trump` is the trump card."""
    beaters = beaters_of(parse_card(attack), trumps_under(parse_card(trump)), Rules.from_json(options))
    return bool(beaters >> parse_card(card) & 1)


def checked_seed(seed: int | None) -> int:
    """The user's seed, or a fresh one for None."""
    return _FRESH.getrandbits(64) if seed is None else whole_number("seed", seed, MOST_SEED, -MOST_SEED)


def _cards(cards: Cards) -> tuple[int, ...]:
    return parse_cards(cards.split() if isinstance(cards, str) else _listed("the cards", cards))


def _listed(name: str, values: object) -> list[Any]:
    if not isinstance(values, Iterable):
        raise DurakError(f"{name} must be a list, not {brief(values)}.")
    return list(values)
