"""What a player can work out from a view about the other hands, and about what a move would do."""

from typing import Final

from durak_nes.game.bout import throwers_of
from durak_nes.game.cards import CARD_BITS, JOKERS, SHOW, TRANSFER, CardSet, Move, members
from durak_nes.game.rules import DEFEND, PILE
from durak_nes.game.sets import count, rank_of
from durak_nes.game.view import View

# With no more than this in the talon, the game is late: single cards decide it, and the coach plays moves out.
LATEST_TALON: Final = 4


class Situation:
    def __init__(self, view: View) -> None:
        self.view, self.strong, self.is_defending = view, view.trumps | JOKERS, view.phase == DEFEND
        if self.is_defending:
            has_room = len(view.attacks) < view.limit
            foes = members(throwers_of(view.attacker, view.defender, view.rules, view.out) if has_room else 0)
        else:
            foes = [view.defender]
        # The foes are the seats that can answer the move: the defender, or those who may still throw in.
        known = sum(view.known[seat] for seat in foes)
        hidden, unseen = sum(view.counts[seat] for seat in foes) - count(known), view.unseen
        # The cards that they may hold, and those that they are sure to. With room for every unseen card, they hold all.
        self.possible = known | unseen * (hidden > 0)
        self.sure = known | unseen * (hidden == count(unseen))

    def spent(self, move: Move) -> CardSet:
        return 1 << (move & CARD_BITS) if move < SHOW else 0

    def kept(self, move: Move) -> CardSet:
        return self.view.hand & ~self.spent(move)

    def spends_plain(self, move: Move) -> bool:
        """Whether the move spends a card that is neither a trump nor a joker."""
        return bool(self.spent(move) & ~self.strong)

    def is_cover(self, move: Move) -> bool:
        return self.is_defending and move < TRANSFER

    def is_addition(self, move: Move) -> bool:
        """Whether the move leads, adds or throws in a card."""
        return not self.is_defending and move < TRANSFER

    def is_attack(self, move: Move) -> bool:
        """Whether the move plays a card that the defender has to answer."""
        return self.is_addition(move) and self.view.phase != PILE

    def let_in_by(self, move: Move) -> CardSet:
        """The cards that a cover newly allows to be thrown in."""
        is_new_rank = self.is_cover(move) and not self.view.table & rank_of(move)
        return rank_of(move) & ~JOKERS if is_new_rank else 0

    def partners(self, move: Move) -> CardSet:
        """The cards in hand that pair with the one that the move spends.

        Pairs need throwing in. Nobody wants to throw in a trump, so until the game is late it makes no pair.
        """
        unpaired = JOKERS if self.view.talon <= LATEST_TALON else self.strong
        is_useful = self.spent(move) & ~unpaired and self.view.rules.most_throwers
        return self.kept(move) & rank_of(move & CARD_BITS) & ~unpaired if is_useful else 0
