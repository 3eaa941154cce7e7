; Judging a move that was made, and playing a puzzle perfectly. Both ask the search for proofs.

.include "ai/ai.inc"
.include "ai/ending.inc"
.export judge_move, better_move, best_exactly

.segment "AI_RAM"
better_move: .res 1
played:      .res 1
index:       .res 1
least_left:  .res 2             ; the fewest ticks that were left after refuting any move

.segment "PROVER"
; In: A = a legal move, and the view. Out: A = how severe a fault it is, or 0; better_move.
.proc judge_move
    sta played
    farcall rank_moves
    farcall is_searched
    bcc disprove
    lda talon
    cmp #2
    bcs doubt_move
    jsr count_seats_left
    cmp #2
    bne doubt_move
none:
    lda #0
    rts
.endproc

.proc doubt_move
    gap = scratch
    ldx ranked_count
    lda played
:   dex
    bmi judge_move::none
    cmp ranked,x
    bne :-
    lda ranked
    sta better_move
    lda scores_lo
    sbc scores_lo,x
    sta gap
    lda scores_mid
    sbc scores_mid,x
    tay
    lda scores_hi
    sbc scores_hi,x
    bne most
    tya
    .repeat 4
        asl gap
        rol
        bcs most
    .endrepeat
    .assert GAP_STEP = 256 >> 4, error, "doubt_move needs GAP_STEP to be 16"
    cmp #LEAST_SEVERITY
    bcc judge_move::none
    cmp #MOST_DOUBT
    bcc done
most:
    lda #MOST_DOUBT
done:
    rts
.endproc

; A line that is too deep counts in favour of the move that was made, and against the others.
.proc disprove
    jsr set_up_ending
    lda #RESULT_WIN
    sta goal
next_goal:
    lda #REACHED
    sta doubt
    sta index
    lda played
    ldy #>PLAYED_TICKS
    jsr prove
    cmp #NOT_REACHED
    bne none
    sta doubt
next_move:
    ldx index
    lda ranked,x
    sta better_move
    cmp played
    beq skip
    ldy #>OTHER_TICKS
    jsr prove
    bne skip
    lda goal
    clc
    adc #MOST_DOUBT
    rts
skip:
    inc index
    lda index
    cmp ranked_count
    bne next_move
    dec goal
    bne next_goal
none:
    lda #0
    rts
    .assert <PLAYED_TICKS = 0 && <OTHER_TICKS = 0, error, "prove needs ticks that are multiples of 256"
.endproc

; In: the view of a puzzle. Out: A = a move that wins, and the carry set; or else one that draws; or else the one that
; takes longest to prove lost.
.proc best_exactly
    farcall sort_cards
    jsr set_up_ending
    store16 least_left, $FFFF
    lda #NOT_REACHED
    sta doubt
    lda #0
    sta index
    lda legal
    sta better_move
next_move:
    ldx index
    lda legal,x
    sta played
    lda #RESULT_DRAW
    jsr prove_exactly
    bne loses
    lda #RESULT_WIN
    jsr prove_exactly
    bne draws
    lda played
    sec
    rts
draws:
    store16 ticks_left, 0       ; now no losing move can count as better than this draw
loses:
    compare16 ticks_left, least_left
    bcs skip
    copy16 ticks_left, least_left
    lda played
    sta better_move
skip:
    inc index
    lda index
    cmp legal_count
    bne next_move
    lda better_move
    clc
    rts

prove_exactly:
    sta goal
    lda played
    ldy #>MOST_TICKS
    falls_into prove
.endproc

; A search of one move alone. In: A = the move, Y = its ticks in 256s; goal, doubt. Out: as `reaches` gives it.
.proc prove
    pha
    sty ticks_left + 1
    lda #0
    sta ticks_left
    sta early_bouts
    jsr forget_solved
    pla
    jmp search_move
.endproc
