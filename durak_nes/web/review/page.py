"""A game's review as one HTML file. Each move is a section, and a small script shows one at a time."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from string import Template
from xml.etree.ElementTree import Element

from durak_nes.files import read_text
from durak_nes.game.cards import CARD_BITS, PASS, Seat
from durak_nes.game.engine import Game
from durak_nes.game.records import Record
from durak_nes.game.rules import Rules
from durak_nes.lab.judging import Judgement
from durak_nes.lab.narration import Company, happenings, outcome
from durak_nes.markup import as_html, element
from durak_nes.web.review.cards import card_words, move_words, table
from durak_nes.web.review.graph import SEAT_COLOURS, Point, graph

FOLDER = Path(__file__).parent


def review_page(record: Record, company: Company, judgements: Mapping[int, Judgement]) -> str:
    """`judgements` goes by the moves' numbers, counted from 0."""
    end = record.played()
    movers = {number: end.history[number][0] for number in judgements}
    courses = _courses(end, movers, judgements)
    keys = [element("span", f"● {company.name(seat)}", style=f"color:{SEAT_COLOURS[seat]}") for seat in courses]
    parts = {
        "outcome": element("h1", outcome(end, company)),
        "rules": element("p", _rules_in_words(record.rules)),
        "steps": element("div", *_steps(record, company, judgements), id="steps"),
        "graph": element("figure", graph(len(record.moves), courses), element("figcaption", *keys)),
        "costly": _costly_moves(company, movers, judgements),
    }
    return Template(read_text(FOLDER / "review.html")).substitute(
        {name: as_html(part) for name, part in parts.items()},
        style=read_text(FOLDER / "review.css"),
        script=read_text(FOLDER / "steps.js"),
        has_no_secrets="" if company.people else "hidden",
    )


def _rules_in_words(rules: Rules) -> str:
    usual = Rules(rules.deck, rules.players).to_json()
    changes = [f"{name.replace('_', ' ')}: {value}" for name, value in rules.to_json().items() if value != usual[name]]
    return ", ".join([f"{rules.players} players", f"{rules.deck} cards", *changes])


def _courses(end: Game, movers: Mapping[int, Seat], judgements: Mapping[int, Judgement]) -> dict[Seat, list[Point]]:
    """Each seat's line ends with what really happened, if the game is over."""
    courses: dict[Seat, list[Point]] = {seat: [] for seat in sorted(set(movers.values()))}
    for number, (chances, played, better) in judgements.items():
        courses[movers[number]].append((number, chances[played], better is not None))
    for seat, course in courses.items() if end.over else ():
        course.append((len(end.history), float(not end.has_lost(seat)), False))
    return courses


def _steps(record: Record, company: Company, judgements: Mapping[int, Judgement]) -> Iterator[Element]:
    game = record.dealt()
    for number, move in enumerate(record.moves):
        judgement = judgements.get(number)
        better = PASS if not judgement or judgement.better is None else judgement.better
        marks = {one & CARD_BITS: mark for one, mark in ((better, "better"), (move, "played")) if one < PASS}
        before, uncovered = table(game, company, marks), game.attacks[game.cover_count :]
        game.play(move)
        told = element("h2", f"Move {number + 1}: {'; '.join(happenings(game, company, uncovered, card_words))}")
        yield element("section", told, before, *(_opinion(judgement) if judgement else ()))
    yield element("section", element("h2", outcome(game, company)), table(game, company, {}))


def _opinion(judgement: Judgement) -> Iterator[Element]:
    chances, played, better = judgement
    if better is not None:
        yield element("p", "Costly. ", *_advice(judgement, better), class_="costly")
    rows = [
        element(
            "li",
            move_words(move),
            element("meter", value=round(chances[move], 3)),
            f"{chances[move]:.0%}" + {better: ", better", played: ", played"}.get(move, ""),
        )
        for move in sorted(chances, key=lambda move: -chances[move])
    ]
    yield element("ul", *rows, class_="chances")


def _advice(judgement: Judgement, better: int) -> list[Element | str]:
    chances, played = judgement.chances, judgement.played
    return [
        move_words(better),
        f" escapes {chances[better]:.0%} of the time, and ",
        move_words(played),
        f" {chances[played]:.0%}.",
    ]


def _costly_moves(company: Company, movers: Mapping[int, Seat], judgements: Mapping[int, Judgement]) -> Element:
    rows = [
        element(
            "li",
            element(
                "a",
                f"Move {number + 1}, {company.name(movers[number])}: ",
                *_advice(one, one.better),
                href=f"#{number + 1}",
            ),
        )
        for number, one in sorted(judgements.items(), key=lambda item: -item[1].cost)
        if one.better is not None
    ]
    return element("ol", *rows) if rows else element("p", "There were none.")
