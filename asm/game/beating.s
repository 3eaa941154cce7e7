; What beats what. Cards fall into groups: one for each suit, and one for the jokers. A card's "reach" is a bit mask of
; the groups in which it can beat a card. One card beats another if it reaches that card's group and has more power.

.include "game/game.inc"

.segment "SCRATCH": zeropage
target_group: .res 1
target_power: .res 1

.code
; Copies the tables for trump_card into RAM. Clobbers scratch 0-1.
.proc load_trump_tables
    tables = scratch
    LENGTH = 3 * CARDS
    ldx trump_card
    lda trump_tables_lo,x
    sta tables
    lda trump_tables_hi,x
    sta tables + 1
    ldy #0
:   lda (tables),y
    sta card_power,y
    iny
    cpy #LENGTH
    bne :-
    lda tables
    adc #LENGTH - 1             ; the comparison set the carry
    sta cheapest_first
    lda tables + 1
    adc #0
    sta cheapest_first + 1
    load_rule spades
    bne set_spades_apart
    rts
    .assert card_class + CARDS = card_power + LENGTH, lderror, "the trump tables must lie together"
.endproc

; Applies the spades rule: only a spade or the black joker can beat a spade.
.proc set_spades_apart
    ldx #RED_JOKER
next_card:
    txa
    and #3
    cmp #SPADES
    beq :+
    lda card_reach,x
    and #<~(1 << SPADES)
    sta card_reach,x
:   dex
    bpl next_card
    rts
    .assert BLACK_JOKER > RED_JOKER, error, "the loop must leave the black joker alone"
.endproc

; Sets the target for beats_target. In: X = the attack card. Keeps X and Y.
.proc aim_at_card
    lda card_groups,x
    sta target_group
    lda card_power,x
    cpx #RED_JOKER              ; a joker is beaten by equal power, others only by more
    bcs :+
    adc #1
:   sta target_power
    rts
.endproc

; In: X = a card other than the target. Out: carry set if it beats the target. Keeps X and Y.
.proc beats_target
    clc
    lda card_reach,x
    and target_group
    beq :+
    lda card_power,x
    cmp target_power
:   rts
.endproc
