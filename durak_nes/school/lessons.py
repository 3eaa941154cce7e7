"""Nina's lessons: a set deal and a script each. The words are in the languages' files, under [lesson.NAME].

The pupil has seat 0. A script is one line of play, so a move off it is refused with a reason.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final, NamedTuple

from durak_nes.game.cards import DECKS, Card, Move, Seat, set_of
from durak_nes.game.notation import parse_card, parse_move
from durak_nes.game.position import Position
from durak_nes.game.rules import Rules

TEACHER: Final = "nina"
PUPIL, NINA = 0, 1
# The things that a lesson can point at, each with the top left corner of its arrow
SIGHTS: Final = {
    "her_role": (136, 14),
    "our_role": (40, 158),
    "our_count": (48, 143),
    "hand": (128, 150),
    "talon": (20, 112),
    "trump": (12, 97),
    "badge": (30, 98),
    "crown": (158, 143),
    "tray": (20, 98),
    "discards": (220, 100),
}


class Step(NamedTuple):
    """A step with only words waits for a press. One with only a move plays itself. With both, the pupil moves."""

    words: str = ""
    move: Move | None = None
    sight: str = ""
    # What Nina says to each wrong move. The key None stands for every wrong move that isn't listed.
    reasons: Mapping[int | None, str] = {}


class Lesson(NamedTuple):
    position: Position
    steps: tuple[Step, ...]

    @property
    def keys(self) -> list[str]:
        return [*dict.fromkeys(key for step in self.steps for key in (step.words, *step.reasons.values()) if key)]


def _say(words: str, sight: str = "") -> Step:
    return Step(words, sight=sight)


def _play(*moves: str) -> list[Step]:
    return [Step(move=parse_move(move)) for move in moves]


def _ask(words: str, move: str, otherwise: str, **moves_by_reason: str) -> Step:
    reasons: dict[int | None, str] = {
        parse_move(wrong): key for key, wrongs in moves_by_reason.items() for wrong in wrongs.split(",")
    }
    return Step(words, parse_move(move), reasons={**reasons, None: otherwise})


def _cards(text: str) -> list[Card]:
    return [*map(parse_card, text.split())]


def _deal(pupil: str, nina: str, first_drawn: str, trump: str, attacker: Seat, transfer: str = "off") -> Position:
    """The start of a game. The talon is `first_drawn`, and then the rest of the deck."""
    ours, hers, drawn, last = map(_cards, (pupil, nina, first_drawn, trump))
    talon = (*drawn, *[card for card in DECKS[36] if card not in ours + hers + drawn + last], *last)
    return Position(Rules(players=2, transfer=transfer), (set_of(ours), set_of(hers)), last[0], talon, attacker)


def _late(hands: str, talon: str, trump: str, attacker: Seat) -> Position:
    """A game in which every card that isn't listed has been discarded. Bars part the hands."""
    held = tuple(set_of(_cards(hand)) for hand in hands.split("|"))
    last = parse_card(trump)
    return Position(Rules(players=len(held)), held, last, (*_cards(talon), last) if talon else (), attacker)


RULES_COURSE: Final = {
    "beating": Lesson(
        _deal("7C 10C JH KH 9S AS", "9C 8C 6H 7H 6S 7S", "6C QC", "6D", NINA),
        (
            *(_say("aim"), _say("fool"), _say("hand", "hand"), _say("ranks")),
            *(_say("sword", "her_role"), _say("shield", "our_role"), *_play("9C"), _say("rule")),
            _ask("beat", "10C", "wrong_suit", too_low="7C", no_need="take"),
            *(*_play("pass"), _say("bito", "discards"), _say("talon", "talon"), _say("counts", "our_count")),
            _ask("lead", "7C", "wasteful"),
            *(*_play("8C", "pass"), _say("turns"), _say("order")),
        ),
    ),
    "trumps": Lesson(
        _late("6H QH 7C 8C QC 9S | AS 9H KC KH JH QS", "8S 10D 9C 7D KD", "8H", NINA),
        (
            *(_say("card", "trump"), _say("badge", "badge"), _say("crowns", "crown"), *_play("AS")),
            _ask("trump", "6H", "no_crown", too_dear="QH", too_low="9S", no_need="take"),
            *_play("pass"),
            _ask("lead", "7C", "lower", keep="QH"),
            *_play("KC", "pass", "9H"),
            _ask("higher", "QH", "plain", can="take"),
            *(*_play("pass"), _say("first"), _say("thrift")),
        ),
    ),
    "throwing": Lesson(
        _deal("7C 7D 10H 8H KD AS", "10C 9D AH JS 6D 6C", "", "6S", PUPIL),
        (
            _ask("lead", "7C", "pair", humour="7D"),
            *(*_play("10C"), _say("rule")),
            _ask("seven", "7D", "no_rank", low_first="10H", go_on="pass"),
            *_play("9D"),
            _ask("ten", "10H", "no_rank", go_on="pass"),
            *(*_play("AH"), _say("ace")),
            _ask("pass", "pass", "no_more", keep="AS"),
            *(_say("double"), _say("limit"), _say("others"), _say("bubble")),
        ),
    ),
    "taking": Lesson(
        _deal("8D 10D QD QH 9S AS", "KD KH 6S 7S 8S 10S", "", "9C", NINA),
        (
            *_play("KD"),
            _ask("take", "take", "cannot"),
            *(_say("pile"), *_play("KH", "pass"), _say("turn", "our_count"), *_play("6S")),
            _ask("beat", "9S", "spade", too_dear="AS", no_need="take"),
            *(*_play("pass"), _say("kings", "hand"), _say("whole"), _say("shame")),
        ),
    ),
    "ending": Lesson(
        _late("7C AD | 9C 6H", "", "7S", PUPIL),
        (
            *(_say("drawing"), _say("empty", "tray"), _say("out"), _say("count")),
            _ask("lead", "AD", "ace"),
            *_play("take", "pass"),
            _ask("last", "7C", "last"),
            *(*_play("9C"), _say("stars", "our_count"), _say("draw"), _say("hint"), _say("coach")),
        ),
    ),
    "transferring": Lesson(
        _deal("8H 6S 7S JH QC KS", "8C 10C 9H AS 7H JS", "6C 6H AC AH", "10D", NINA, "play"),
        (
            *(_say("name"), *_play("8C")),
            _ask("transfer", "transfer 8H", "rank", beats="QC", no_need="take"),
            *(_say("swapped", "our_role"), *_play("10C", "9H", "pass")),
            *(_say("before"), _say("room"), _say("next"), _say("where"), _say("farewell")),
        ),
    ),
}
SKILL_COURSE: Final = {
    "shutting": Lesson(
        _deal("9C JC 10D JD JH 7S", "8C 8D 9H 9D 10H KC", "", "6S", NINA),
        (
            *(_say("danger"), *_play("8C"), _say("mine")),
            _ask("first", "JC", "cannot", opens="9C", keep="7S", no_need="take"),
            *_play("8D"),
            _ask("second", "JD", "cannot", opens_too="10D", keep="7S", no_need="take"),
            *(*_play("pass"), _say("stuck"), _say("price")),
        ),
    ),
    "three": Lesson(
        _late("7H 10D KS | 7C 8D JC AH | 10C 9H QD 8S 6C", "", "6S", NINA),
        (
            *(_say("aim"), _say("round"), *_play("7C", "10C")),
            _ask("throw", "7H", "no_rank", low_first="10D", chance="pass"),
            *_play("9H", "pass"),
            _ask("again", "10D", "no_rank", chance="pass"),
            *(*_play("QD", "pass", "pass"), _say("next"), *_play("6C")),
            _ask("last", "KS", "get_out"),
            *(_say("safe", "our_count"), _say("both"), _say("skipped")),
        ),
    ),
    "pairs": Lesson(
        _deal("8D 9D 9H 10D KD QS", "JD AH 7C 6H AC 7S", "", "6S", PUPIL),
        (
            _say("why"),
            _ask("lead", "9H", "single", humour="9D"),
            *_play("AH"),
            _ask("follow", "9D", "no_rank", go_on="pass"),
            *(*_play("JD", "pass"), _say("rid", "our_count"), _say("trumps"), _say("late")),
        ),
    ),
    "yielding": Lesson(
        _deal("AS 7D 9H JD QH 8D", "7C 8H 10C JC 6H KD", "", "6S", NINA),
        (
            *(_say("choice"), *_play("7C")),
            _ask("ace", "take", "cannot", dear="AS"),
            *(*_play("pass"), _say("cost", "our_count"), *_play("8H")),
            _ask("cheap", "9H", "cannot_now", higher="QH", dear="AS", no_need="take"),
            *(*_play("pass"), _say("early"), _say("late")),
        ),
    ),
    "counting": Lesson(
        _late("JH 8C 8D | 9H 10C QD", "", "6H", PUPIL),
        (
            *(_say("nine", "tray"), _say("gone", "discards"), _say("left")),
            _ask("lead", "JH", "draw"),
            *_play("take", "pass"),
            _ask("pair", "8C", "humour"),
            *_play("10C"),
            _ask("last", "8D", "get_out"),
            *(*_play("QD"), _say("memory"), _say("taken")),
        ),
    ),
    "last_card": Lesson(
        replace(
            _late("QD 10H KH 9S JS | KD 8H 9D AC 7S", "8C", "AS", PUPIL),
            attacks=(*_cards("7C"),),
            covers=(*_cards("QC"),),
        ),
        (
            *(_say("prize", "talon"), _say("order"), _say("count", "our_count")),
            _ask("throw", "QD", "no_rank", mine="pass"),
            *(*_play("KD"), _say("enough")),
            _ask("stop", "pass", "no_rank", keep="KH"),
            *(_say("won", "hand"), _say("small")),
        ),
    ),
    "epaulettes": Lesson(
        _late("10C 6C 6D | 8S 9S JS", "", "7H", PUPIL),
        (
            *(_say("custom"), _say("rule"), _say("spades")),
            _ask("lead", "10C", "too_soon"),
            *_play("take", "pass"),
            _ask("six", "6D", "club"),
            *_play("take"),
            _ask("other", "6C", "both"),
            *(_say("worn"), _say("warning"), _say("farewell")),
        ),
    ),
}
LESSONS: Final = RULES_COURSE | SKILL_COURSE
# The lesson that teaches what each of the coach's reasons is about. A mark whose better move is a take leads to
# LESSON_OF_TAKING, and one with any other reason to "ending".
LESSON_OF_TAKING: Final = "yielding"
_REASONS_TAUGHT: Final = {
    "beating": "keeps_high lower last_of_suit",
    "trumps": "saves_joker saves_trump last_trump late_trump",
    "throwing": "sheds nearer_out",
    "transferring": "keeps_shown moves_on",
    "shutting": "unanswerable known_throw lets_in lets_in_more",
    "pairs": "pair splits_pair larger_set",
    "yielding": "hopeless keeps_turn",
    "counting": "unbeatable no_higher known_cover fewer_beaters",
    "last_card": "draws_trump",
}


def lesson_of(reason: str) -> str:
    return next((name for name, taught in _REASONS_TAUGHT.items() if reason in taught.split()), "ending")
