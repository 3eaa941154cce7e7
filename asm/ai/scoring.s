; Easy and Normal: score each legal move, and play the best.

.include "ai/ai.inc"

.segment "AI_ZP": zeropage
profile: .res 2                 ; the weights in use
score:   .res 2                 ; plus $8000, so that scores compare without a sign
few:     .res 1                 ; bit 7: the defender has few cards
choices: .res 2                 ; the list of moves to choose among
choice_count: .res 1

.segment "RANKING"
noise:      .res 1
move_index: .res 1
top:        .res 2
tie_count:  .res 1
ties:       .res CARDS

.segment "SCORING"
; In: A = a PROFILE_, choice_count. Out: A = one of that many of the best-ranked moves.
.proc choose_among_ranked
    tax
    store16 choices, ranked
    jmp choose
.endproc

; In: A = a PROFILE_. Out: A = the move.
.proc choose_by_weights
    tax
    lda legal_count
    sta choice_count
    store16 choices, legal
    falls_into choose
.endproc

; In: X = a PROFILE_, choices, choice_count. Out: A = the move.
.proc choose
    lda profiles_lo,x
    sta profile
    lda profiles_hi,x
    sta profile + 1
    ldy #W_MIND_FEW
    lda (profile),y
    ldx defender
    cmp counts,x
    lda #0
    sta top
    sta top + 1
    sta move_index
    ror
    sta few
    jsr measure_noise

next_move:
    lda noise
    beq :+
    jsr stream_byte
    ldy noise
    jsr multiply
:   sta score
    lda #$80
    sta score + 1
    ldy move_index
    lda (choices),y
    jsr score_move
    jsr keep_if_best
    inc move_index
    lda move_index
    cmp choice_count
    bne next_move

    ldx tie_count
    dex
    beq chosen
    ldx #0
    jsr stream_byte
    ldy #W_CHANCE_TIE
    cmp (profile),y
    bcs chosen
    lda tie_count
    jsr stream_below
    tax
chosen:
    lda ties,x
    rts
.endproc

; The noise grows while the cards circle.
.proc measure_noise
    ldy #W_CHANCE_IDLE
    lda (profile),y
    tay
    lda idle
    sec
    sbc #CALM_IDLE
    bcs :+
    lda #0
:   jsr multiply
    cmp #1
    bcs loudest
    tya
    ldy #W_CHANCE_NOISE
    adc (profile),y
    bcc done
loudest:
    lda #255
done:
    sta noise
    rts
.endproc

.proc keep_if_best
    lda score + 1
    cmp top + 1
    bne :+
    lda score
    cmp top
    beq tie
:   bcc done
    lda score
    sta top
    lda score + 1
    sta top + 1
    lda #0
    sta tie_count
tie:
    ldy move_index
    lda (choices),y
    ldx tie_count
    sta ties,x
    inc tie_count
done:
    rts
.endproc
