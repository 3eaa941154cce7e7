; The ending's table of solved positions: the starts of bouts, each in one of a few slots.
; A key is two bits for each card's owner. The slot implies six bits of its first byte, and the tag holds the rest.

.include "ai/ai.inc"
.include "ai/ending.inc"

EMPTY = $FF

.segment "AI_ZP": zeropage
key: .res KEY_BYTES

.segment "ENDING"
tags: .res SOLVED_SLOTS         ; the key's top two bits, the attacker in bit 1, the answer in bit 0
keys: .res SOLVED_SLOTS * (KEY_BYTES - 1)

.segment "AI"
.proc forget_solved
    lda #EMPTY
    ldx #SOLVED_SLOTS - 1
:   sta tags,x
    dex
    bpl :-
    rts
.endproc

; Out: carry clear and A = the answer, if the position is in the table. Keeps Y.
.proc recall_position
    jsr find_slot
    eor tags,x
    cmp #2
    bcs unknown
    sta answer
    .repeat ::KEY_BYTES - 1, index
        lda key + 1 + index
        cmp keys + index * SOLVED_SLOTS,x
        bne unknown
    .endrepeat
    lda answer
    clc
    rts
unknown:
    sec
    rts
.endproc

; In: answer. Keeps Y.
.proc remember_position
    jsr find_slot
    ora answer
    sta tags,x
    .repeat ::KEY_BYTES - 1, index
        lda key + 1 + index
        sta keys + index * SOLVED_SLOTS,x
    .endrepeat
    rts
.endproc

; Out: key, X = its slot, A = its tag. Keeps Y.
.proc find_slot
    .repeat ::KEY_BYTES, index
        lda owners + 4 * index
        .repeat 3, card
            asl
            asl
            ora owners + 4 * index + 1 + card
        .endrepeat
        sta key + index
    .endrepeat
    lda now_attacker
    .repeat ::KEY_BYTES - 1, index
        eor key + 1 + index
        tax
        lda mixer,x
    .endrepeat
    eor key
    and #SOLVED_SLOTS - 1
    tax
    lda key
    and #<~(SOLVED_SLOTS - 1)
    lsr
    ora now_attacker
    asl
    rts
.endproc
