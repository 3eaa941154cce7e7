"""The compiled game as the facts that Hard's features take."""

from durak_nes.ai import blocks, features, rows, sets, standing
from durak_nes.ai.facts import Facts
from durak_nes.game.rules import DEFEND, HAND_SIZE, PILE, THROW
from durak_nes.lab.training import fast_game as g
from durak_nes.lab.training.compiled import compile_module, compiled, count
from durak_nes.lab.training.fast_game import BEATERS, Ints, next_seat, player_of

for module in (blocks, sets, features, standing, rows):
    compile_module(module)


@compiled
def rival_and_third(game: Ints) -> tuple[int, int]:
    seat = game[g.SEAT]
    rival = player_of(game, game[g.DEFENDED] + 1) if game[g.PHASE] == DEFEND else game[g.DEFENDER]
    third = next_seat(game, rival)
    return rival, next_seat(game, seat) if third == seat else third


@compiled
def same_side(game: Ints, seat: int, other: int) -> bool:
    return bool((seat ^ other) & 1 == 0 if game[g.TEAMS] else seat == other)


@compiled
def _drawn_by_others(game: Ints) -> tuple[int, int]:
    seat, defender = game[g.SEAT], game[g.DEFENDER]
    before, after, drawn_yet, other = 0, 0, False, game[g.ATTACKER]
    for _ in range(game[g.PLAYERS]):
        taken = game[g.TABLE] if other == defender and game[g.PHASE] == PILE else 0
        wanted = max(HAND_SIZE - count(game[g.HANDS + other] | taken), 0)
        if other == seat:
            drawn_yet = not (game[g.DEFENDER_LAST] and seat == defender)
        elif drawn_yet or (game[g.DEFENDER_LAST] and other == defender):
            after += wanted
        else:
            before += wanted
        other = other + 1 if other + 1 < game[g.PLAYERS] else 0
    return before, after


@compiled
def facts_of(game: Ints) -> Facts:
    seat, hand = game[g.SEAT], game[g.HANDS + game[g.SEAT]]
    rival, third = rival_and_third(game)
    unseen = game[g.WHOLE] & ~(hand | game[g.KNOWN] | game[g.DISCARD] | game[g.TABLE] | 1 << game[g.TRUMP])
    rivals = game[g.KNOWN] & game[g.HANDS + rival]
    others = game[g.KNOWN] & ~rivals & ~hand
    if third == rival and game[g.TALON] <= 1:
        rivals, unseen = rivals | unseen, 0
    passed = game[g.PASSED] if game[g.PHASE] >= THROW else 0
    wanted = partners = partners_cards = against = waiting = after_defender = 0
    for other in range(game[g.PLAYERS]):
        cards = game[g.HANDS + other]
        wanted += max(HAND_SIZE - count(cards), 0)
        if other == seat or game[g.OUT] >> other & 1:
            continue
        if same_side(game, seat, other):
            partners, partners_cards = partners + 1, partners_cards + count(cards)
        else:
            against |= cards
        waiting += cards != 0 and not passed >> other & 1 and not same_side(game, other, game[g.DEFENDER])
    other = game[g.DEFENDER]
    while other != seat:
        other, after_defender = next_seat(game, other), after_defender + 1
    opponents = rivals | against & game[g.KNOWN]
    drawn_before, drawn_after = _drawn_by_others(game)
    to_beat = 1 << game[g.ATTACK_CARDS + game[g.COVERS]] if game[g.PHASE] == DEFEND else 0
    third_count = -1 if third == rival else count(game[g.HANDS + third])
    too_soon = game[g.TRANSFERS] != 0 and game[g.BITO_FIRST] != 0 and game[g.DISCARD] == 0
    under_talon = 1 << game[g.TRUMP] if game[g.TALON] else 0
    return Facts(
        deck=game[g.DECK_CODE],
        transfer=game[g.TRANSFERS],
        lead=game[g.SEVERAL],
        draw_order=game[g.DEFENDER_LAST],
        throwers=game[g.THROWERS],
        teams=game[g.TEAMS],
        too_soon=too_soon,
        phase=game[g.PHASE],
        talon=game[g.TALON],
        idle=game[g.IDLE],
        seats_left=game[g.PLAYERS] - count(game[g.OUT]),
        is_attacker=seat == game[g.ATTACKER],
        trump=game[g.TRUMP],
        trumps=game[g.TRUMPS],
        beaters=BEATERS[game[g.TRUMP]],
        hand=hand,
        table=game[g.TABLE],
        rivals=rivals,
        others=others,
        unseen=unseen,
        opponents=opponents,
        outside=unseen | opponents | under_talon,
        attacks=game[g.ATTACKS],
        covers=game[g.COVERS],
        limit=game[g.LIMIT],
        to_beat=to_beat,
        attacker_count=count(game[g.HANDS + game[g.ATTACKER]]),
        rival_count=count(game[g.HANDS + rival]),
        third_count=third_count,
        wanted=wanted,
        drawn_before=drawn_before,
        drawn_after=drawn_after,
        opponents_unknown=count(against) - count(opponents),
        partners=partners,
        partners_cards=partners_cards,
        after_defender=after_defender,
        waiting=waiting,
    )
