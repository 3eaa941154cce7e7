; Why one move is better than another. durak_nes/coach/reasons.py says what each measure means.

.include "coach/coach.inc"

.segment "COACH_RAM"
advised:     .res 1
other:       .res 1
in_ending:   .res 1             ; REASON_SKIPS_ENDINGS in an ending, or else 0
reason:      .res 1
reason_card: .res 1
lesser:      .res 1
; The move being measured. Each flag is $80 or 0.
measured:    .res 1
own_card:    .res 1
power:       .res 1
flags:
is_spent:    .res 1
is_plain:    .res 1
is_strong:   .res 1             ; it spends a trump or a joker
is_take:     .res 1
is_cover:    .res 1
is_addition: .res 1
is_attack:   .res 1
FLAG_COUNT = * - flags

.segment "COACH"
; In: advised, other, in_ending. Out: carry set, reason and reason_card; or carry clear if no test tells the moves apart.
.proc find_reason
    jsr survey
    lda #0
    sta reason
next_test:
    ldx reason
    lda reason_kinds,x
    and in_ending
    bne skip
    lda reason_kinds,x
    and #REASON_NEEDS_SPENT
    beq :+
    lda other
    bmi skip
:   lda other
    ldy advised
    jsr measure_by_kind
    sta lesser
    lda advised
    ldy other
    jsr measure_by_kind
    cmp lesser
    beq skip
    bcc skip
    sty reason_card
    sec
    rts
skip:
    inc reason
    lda reason
    cmp #REASON_TESTS
    bne next_test
    clc
    rts
.endproc

; Measures the move in A if the reason is a merit, or the one in Y if it is a fault. Out: as measures.s says.
.proc measure_by_kind
    sta measured
    ldx reason
    lda reason_kinds,x
    bmi :+
    sty measured
:   jsr describe_move
    ldx reason
    lda reason_measures_lo,x
    sta far_target
    lda reason_measures_hi,x
    sta far_target + 1
    jmp (far_target)
    .assert REASON_IS_MERIT = $80, error, "measure_by_kind needs REASON_IS_MERIT to be bit 7"
.endproc

; In: measured. Out: own_card, power and the flags.
.proc describe_move
    lda #0
    fill_bytes flags, FLAG_COUNT
    lda measured
    and #CARD_BITS
    sta own_card
    tax
    lda card_power,x
    sta power
    ldy #$80
    ldx measured
    cpx #MOVE_TAKE
    bne :+
    sty is_take
:   bit measured
    bmi done
    sty is_spent
    cmp #TRUMP_POWER
    bcc plain
    sty is_strong
    bcs :+
plain:
    sty is_plain
:   bvs done
    lda phase
    cmp #PHASE_DEFEND
    bne adding
    sty is_cover
    rts
adding:
    sty is_addition
    cmp #PHASE_PILE
    beq done
    sty is_attack
done:
    rts
    .assert MOVE_SHOW = $80 && MOVE_TRANSFER = $40, error, "describe_move needs a measured's kind in its top two bits"
.endproc
