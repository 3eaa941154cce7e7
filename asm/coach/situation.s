; What follows from the view about the other hands.

.include "coach/coach.inc"

.segment "COACH_RAM"
hidden_counts: .res MAX_SEATS   ; how many of each seat's cards are unseen
unseen_total:  .res 1

; For each card, whether a foe is sure to hold it, or may hold it. It reuses bytes that ranking the moves needed.
foe_cards = whose

.segment "COACH"
; Out: hidden_counts, unseen_total.
.proc count_hidden
    ldx players
:   lda counts - 1,x
    sta hidden_counts - 1,x
    dex
    bne :-
    stx unseen_total
    ldy #CARDS - 1
next_card:
    ldx seen,y
    cpx #MAX_SEATS
    bcs :+
    dec hidden_counts,x
:   cpx #PLACE_UNSEEN
    bne :+
    inc unseen_total
:   dey
    bpl next_card
    rts
.endproc

; Out: foe_cards. The foes are the seats that can answer the move: the defender, or those who may still throw in.
.proc survey
    foes      = scratch         ; a bit for each
    of_unseen = scratch + 1
    jsr count_hidden
    jsr find_foes
    sta foes
    ldy #0                      ; Y counts the foes' hidden cards
    ldx players
next_seat:
    lda bit_masks - 1,x
    and foes
    beq :+
    tya
    clc
    adc hidden_counts - 1,x
    tay
:   dex
    bne next_seat
    tya
    beq :+
    lda #IS_POSSIBLE
    cpy unseen_total
    bne :+
    lda #IS_POSSIBLE | IS_SURE
:   sta of_unseen
    ldy #CARDS - 1
next_card:
    lda of_unseen
    ldx seen,y
    cpx #PLACE_UNSEEN
    beq found
    lda #0
    bcs found
    lda bit_masks,x
    and foes
    beq found
    lda #IS_POSSIBLE | IS_SURE
found:
    sta foe_cards,y
    dey
    bpl next_card
    rts
    .assert PLACE_UNSEEN = MAX_SEATS, error, "survey needs unseen to be the first place after the seats"
.endproc

; Out: A = a bit for each foe.
.proc find_foes
    foes = scratch
    ldx defender
    lda bit_masks,x
    cpx seat
    bne done
    lda #0
    ldx attack_count
    cpx limit
    beq done
    ldx rule_throwers
    cpx #THROWERS_NOBODY
    beq done
    ldx attacker
    ldy players
next:
    ora bit_masks,x
    sta foes
    jsr next_thrower
    lda foes
    dey
    bne next
done:
    rts
.endproc
