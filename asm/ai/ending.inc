; What the search of an ending shares with the code that sets it up. durak_nes/ai/ending.py explains the terms.
; The cards in play are numbered from the cheapest, 0, to the dearest. A set of them is two bytes, with a bit for each.

; The bits of `flags`
THEY_ATTACK = $80
HAS_COVER   = $40
KIND_BITS   = $1C               ; used only in a saved choice
SHOWN_BITS  = $03               ; a rank has at most two trumps, one with an even number and one with an odd

; The answers of the search
REACHED     = $00
NOT_REACHED = $80
NO_TICKS    = $FF

.globalzp ticks_left, goal, doubt, early_bouts, flags, room, target, may_throw, may_run_out
.globalzp attackers_hand, defenders_hand, in_play, throwable, waiting_cards, jokers, trumps
.globalzp beaters_lo, beaters_hi, same_rank_lo, same_rank_hi, answer

; ending.s
.global set_up_ending, search_move
; search.s
.global reaches
; solved.s
.global forget_solved, recall_position, remember_position
; Generated
.global card_bits_lo, card_bits_hi, lowest_bits, bit_counts, mixer

; Out: A = how many cards the set has, and the carry clear. Clobbers Y.
.macro count_set set
    ldy set
    lda bit_counts,y
    ldy set + 1
    clc
    adc bit_counts,y
.endmacro

; Adds card Y to the set, or takes it out if it is there.
.macro flip_card set
    lda set
    eor card_bits_lo,y
    sta set
    lda set + 1
    eor card_bits_hi,y
    sta set + 1
.endmacro

; Lets every card of card Y's rank be thrown in.
.macro open_rank
    lda throwable
    ora same_rank_lo,y
    sta throwable
    lda throwable + 1
    ora same_rank_hi,y
    sta throwable + 1
.endmacro

; Out: Z set if the set is empty.
.macro test_set set
    lda set
    ora set + 1
.endmacro
