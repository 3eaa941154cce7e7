"""A game told in words, bout by bout."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from durak_nes.ai.weights import CHARACTERS
from durak_nes.errors import DurakError
from durak_nes.game import events
from durak_nes.game.cards import Card, Seat, members
from durak_nes.game.engine import Game
from durak_nes.game.notation import move_name, names
from durak_nes.game.records import Record
from durak_nes.game.rules import IDLE_LIMIT, LEAD
from durak_nes.game.sides import defended_place
from durak_nes.lab.coaching import Mistake
from durak_nes.lab.explain import Opinion, Panel
from durak_nes.markup import printable

_VERBS = {
    events.LOWEST: "{} shows the lowest trump, {}",
    events.ATTACKED: "{} attacks with {}",
    events.COVERED: "{} beats {beaten} with {}",
    events.TRANSFERRED: "{} transfers with {}",
    events.SHOWED: "{} shows {}",
    events.PASSED: "{} passes",
    events.TOOK: "{} takes",
    events.PICKED_UP: "{} picks the cards up",
    events.BITO: "bito",
    events.WENT_OUT: "{} is out",
}


class Company(NamedTuple):
    """Who sat where. A save knows the names, and which seats were people's."""

    names: tuple[str, ...]
    # For each seat, the character whose style it plays by, if any
    characters: tuple[str | None, ...]
    people: tuple[int, ...] = ()

    @classmethod
    def of(cls, record: Record) -> "Company":
        players = record.players or ("",) * record.rules.players
        shown = [*map(printable, players)]
        levels = [name.lower().partition(":")[0] for name in players]
        return cls(
            tuple(
                name if shown.count(name) == 1 and name else f"seat {seat}" + f" ({name})" * bool(name)
                for seat, name in enumerate(shown)
            ),
            tuple(level if level in CHARACTERS else None for level in levels),
        )

    def with_you(self, seat: Seat) -> "Company":
        if seat >= len(self.names):
            raise DurakError(f"--you can't be {seat}: this game's seats are 0 to {len(self.names) - 1}.")
        return self._replace(people=(seat,))

    @property
    def coached(self) -> Sequence[Seat]:
        """The seats that the coach reviews: the people's, or if none is known, all."""
        return self.people or range(len(self.names))

    def name(self, seat: Seat) -> str:
        return self.names[seat] + " (you)" * (self.people == (seat,))

    def player(self, seat: Seat, place: int) -> str:
        return self.name(seat) + f" (for {self.names[place].removeprefix('seat ')})" * (seat != place)


def story(
    number: int, record: Record, company: Company, panel: Panel | None, mistakes: Sequence[Mistake]
) -> Iterator[str]:
    game, bout, verdicts = record.dealt(), 0, []
    marked = {mistake.mark.move_number: mistake for mistake in mistakes}
    yield f"Game {number}: " + ", ".join(f"{name} {value}" for name, value in record.rules.to_json().items())
    yield "; ".join([f"The trump card is {move_name(game.trump)}", *happenings(game, company)])
    for move_number, move in enumerate(record.moves):
        if game.phase == LEAD:
            bout += 1
            defended = defended_place(game.place, game.defender, game.rules)
            sides = f"{company.player(game.attacker, game.place)} against {company.player(game.defender, defended)}"
            yield f"Bout {bout}: {sides}, {game.talon} in the talon"
        view = game.view()
        opinions = panel.opinions(view, company.characters[view.seat]) if panel and len(game.legal) > 1 else []
        game.play(move)
        hards = next((opinion.move for opinion in opinions if opinion.level == "hard"), move_name(move))
        told = happenings(game, company, view.attacks[len(view.covers) :])
        yield f"  {'; '.join(told)}" + (f"  <- Hard would play {hards}" if hards != move_name(move) else "")
        if verdict := marked.get(move_number):
            verdicts.append(f"  Bout {bout}, {told[0]}: {verdict}")
            yield f"      coach   {verdict}"
        if opinions:
            yield f"      move    {move_number + 1}"
            yield f"      hand    {' '.join(names(members(view.hand)))}"
            yield from map(_opinion_line, opinions)
    if panel:
        yield from ["The coach's marks:", *verdicts] if verdicts else ["The coach found no fault."]
    yield outcome(game, company)


def happenings(
    game: Game, company: Company, uncovered: Sequence[Card] = (), card_name: Callable[[Card], str] = move_name
) -> list[str]:
    beaten = "".join(map(card_name, uncovered[:1]))
    told = [(_VERBS[event], seat, card) for event, seat, card in game.report if event in _VERBS]
    return [verb.format(company.name(seat), card_name(card), beaten=beaten) for verb, seat, card in told]


def _opinion_line(opinion: Opinion) -> str:
    form = "{} {}%" if opinion.level == "master" else "{} {:+}"
    terms = ", ".join(form.format(name, term) for name, term in opinion.terms.items())
    return f"      {opinion.level:<8}{opinion.move}: {opinion.note}" + (f" ({terms})" if terms else "")


def outcome(game: Game, company: Company) -> str:
    if not game.over:
        return f"Unfinished: {company.name(game.seat)} is to move."
    if game.durak is None:
        return f"A draw: {IDLE_LIMIT} bouts with no card discarded or drawn." if game.idle == IDLE_LIMIT else "A draw."
    losers = [company.name(seat) for seat in range(game.rules.players) if game.has_lost(seat)]
    told = f"{' and '.join(losers)} {'are' if losers[1:] else 'is'} the durak"
    return f"{told[0].upper()}{told[1:]}{('', ', with an epaulette', ', with two epaulettes')[game.epaulettes]}."
