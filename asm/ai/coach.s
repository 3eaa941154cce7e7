; Judging a move that was made, and playing a puzzle perfectly. Both ask the search for proofs.

.include "ai/ai.inc"
.include "ai/ending.inc"
.export judge_move, better_move, best_exactly

ALL_THE_LAPS = $FF

.segment "AI_RAM"
better_move: .res 1
played:      .res 1
index:       .res 1
least_left:  .res 3             ; of ticks and laps, after the move that was hardest to refute

.segment "AI"
; In: A = a legal move, and the view. Out: A = how severe a fault it is, or 0; better_move.
.proc judge_move
    sta played
    jsr rank_moves
    jsr is_ending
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
    .repeat 3
        asl gap
        rol
        bcs most
    .endrepeat
    .assert GAP_STEP = 256 >> 3, error, "doubt_move needs GAP_STEP to be 32"
    cmp #LEAST_SEVERITY
    bcc judge_move::none
    cmp #MOST_DOUBT
    bcc done
most:
    lda #MOST_DOUBT
done:
    rts
.endproc

; A line too deep to finish counts for the move that was made, and against the others.
.proc disprove
    lda #RESULT_WIN
    sta goal
next_goal:
    lda #1
    sta doubt
    lda played
    ldy #PLAYED_LAPS
    jsr prove
    bne none
    sta doubt
    sta index
next_move:
    ldx index
    lda ranked,x
    sta better_move
    cmp played
    beq skip
    ldy #1
    jsr prove
    cmp #1
    bne skip
    lda goal
    adc #MOST_DOUBT - 1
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
.endproc

; In: the view of a puzzle. Out: A = a move that wins, and the carry set; or else one that draws; or else the one whose
; refutation is longest.
.proc best_exactly
    jsr sort_cards
    jsr count_live_cards
    lda #$FF
    fill_bytes least_left, 3
    inx
    stx doubt
    stx index
    lda legal
    sta better_move
next_move:
    ldx index
    lda legal,x
    sta played
    lda #RESULT_DRAW
    jsr prove_exactly
    beq loses
    lda #RESULT_WIN
    jsr prove_exactly
    lsr
    lda played
    bcs done
    lda #0                      ; no loss can displace a draw
    sta ticks_left
    sta ticks_left + 1
    sta spare_laps
loses:
    compare16 ticks_left, least_left
    lda spare_laps
    sbc least_left + 2
    bcs skip
    copy16 ticks_left, least_left
    lda spare_laps
    sta least_left + 2
    lda played
    sta better_move
skip:
    inc index
    lda index
    cmp legal_count
    bne next_move
    lda better_move
    clc
done:
    rts

prove_exactly:
    sta goal
    lda played
    ldy #ALL_THE_LAPS
    falls_into prove
.endproc

; In: A = a move, Y = how many laps of ticks it may take; goal, doubt. Out: as reaches gives it.
.proc prove
    pha
    dey
    sty spare_laps
    store16 ticks_left, LAP_TICKS
    jsr forget_solved
    jsr set_up_position
    pla
    jmp reach_by
.endproc
