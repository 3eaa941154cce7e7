; What beats what. A card beats another if it reaches that card's group and has more power.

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
    rts
    .assert card_class + CARDS = card_power + LENGTH, lderror, "the trump tables must lie together"
.endproc

; In: X = the attack card that beats_target will ask about. Keeps X and Y.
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
