"""Nina's six lessons: a set deal and a script each. The words are in the languages' files, under [lesson.NAME].

The pupil has seat 0. A script is one line of play, so a move off it is refused with a reason.
"""

from collections.abc import Mapping
from typing import Final, NamedTuple

from durak_nes.game.cards import DECKS, Move, Seat, set_of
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


def _deal(
    pupil: str, nina: str, first_drawn: str | None, trump: str, attacker: Seat, transfer: str = "off"
) -> Position:
    """The talon is `first_drawn` and then the rest of the deck. If it is None, the rest has been discarded."""
    ours, hers, drawn, last = ([*map(parse_card, text.split())] for text in (pupil, nina, first_drawn or "", trump))
    rest = [card for card in DECKS[36] if card not in ours + hers + drawn + last]
    talon = () if first_drawn is None else (*drawn, *rest, *last)
    return Position(Rules(players=2, transfer=transfer), (set_of(ours), set_of(hers)), last[0], talon, attacker)


LESSONS: Final = {
    "beating": Lesson(
        _deal("7C 10C 9H KH 8S QS", "9C AC JH 8H 6S KS", "QH JS", "6D", NINA),
        (
            *(_say("aim"), _say("fool"), _say("hand", "hand"), _say("ranks")),
            *(_say("sword", "her_role"), _say("shield", "our_role"), *_play("9C"), _say("rule")),
            _ask("beat", "10C", "wrong_suit", too_low="7C", no_need="take"),
            *(*_play("pass"), _say("bito", "discards"), _say("talon", "talon"), _say("counts", "our_count")),
            _ask("lead", "7C", "wasteful"),
            *(*_play("AC", "pass"), _say("turns"), _say("order")),
        ),
    ),
    "trumps": Lesson(
        _deal("6H QH 7C 9S 10D JD", "AS 9H KC 8D 6C QS", "6D 10S 8S JC", "8H", NINA),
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
        _deal("7C 7D 10H 8H AD QS", "10C 9D QH JS 6D KC", "", "6S", PUPIL),
        (
            _ask("lead", "7C", "pair", humour="7D"),
            *(*_play("10C"), _say("rule")),
            _ask("seven", "7D", "no_rank", low_first="10H", go_on="pass"),
            *_play("9D"),
            _ask("ten", "10H", "no_rank", go_on="pass"),
            *(*_play("QH"), _say("queen")),
            _ask("pass", "pass", "no_more", keep="QS"),
            *(_say("double"), _say("limit"), _say("others"), _say("triangle")),
        ),
    ),
    "taking": Lesson(
        _deal("6D 8D 7H 10H 9S JS", "KD KH 6S 7D 8H 10S", "QH 7S QS", "9C", NINA),
        (
            *_play("KD"),
            _ask("take", "take", "cannot"),
            *(_say("pile"), *_play("KH", "pass"), _say("turn", "our_count"), *_play("6S")),
            _ask("beat", "9S", "spade", too_dear="JS", no_need="take"),
            *_play("pass"),
            _ask("lead", "KD", "king", humour="KH"),
            *_play("take"),
            _ask("other", "KH", "no_rank", go_on="pass"),
            *(*_play("pass"), _say("whole"), _say("shame")),
        ),
    ),
    "ending": Lesson(
        _deal("7C AD", "9C 6H", None, "7S", PUPIL),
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
