; The table of solved positions, which are the starts of bouts. It lies on the canvas.
;
; A position's slot is the low byte of the attacker's hand, mixed with the other three bytes of the hands. So a slot
; needs to hold only those three, and a tag with the goal, the attacking side and the answer.

.include "ai/ai.inc"
.include "ai/ending.inc"

.segment "AI_ZP": zeropage
early_bouts: .res 1             ; bouts to go before the table is used

.segment "SEARCH"
tags:         .res SOLVED_SLOTS ; the answer in bit 7, the side in bit 6 and the goal below; 0 in an empty slot
attackers_hi: .res SOLVED_SLOTS
defenders_lo: .res SOLVED_SLOTS
defenders_hi: .res SOLVED_SLOTS

; Out: Y = the position's slot, A = its tag without the answer.
.macro find_slot
    lda flags
    eor #THEY_ATTACK
    eor defenders_hand + 1
    tay
    lda mixer,y
    eor defenders_hand
    tay
    lda mixer,y
    eor attackers_hand + 1
    tay
    lda mixer,y
    eor attackers_hand
    tay
    lda flags
    lsr
    ora goal
.endmacro

.segment "PROVER"
; It first waits until the table has stopped drawing on the canvas. Keeps X.
.proc forget_solved
:   lda canvas_is_busy
    bne :-
    tay
:   sta tags,y
    iny
    bne :-
    rts
    .assert SOLVED_SLOTS = 256, error, "the table of solved positions needs a slot for each value of a byte"
.endproc

; Out: carry clear and A = the answer, if the position is in the table. Keeps X.
.proc recall_position
    lda early_bouts
    beq look
    dec early_bouts
    bne unknown
    jsr forget_solved
look:
    find_slot
    eor tags,y
    asl
    bne unknown
    lda attackers_hand + 1
    cmp attackers_hi,y
    bne unknown
    lda defenders_hand
    cmp defenders_lo,y
    bne unknown
    lda defenders_hand + 1
    cmp defenders_hi,y
    bne unknown
    lda tags,y
    and #NOT_REACHED
    clc
    rts
unknown:
    sec
    rts
.endproc

; In: answer. Keeps X.
.proc remember_position
    lda early_bouts
    bne done
    find_slot
    ora answer
    sta tags,y
    lda attackers_hand + 1
    sta attackers_hi,y
    lda defenders_hand
    sta defenders_lo,y
    lda defenders_hand + 1
    sta defenders_hi,y
done:
    rts
.endproc
