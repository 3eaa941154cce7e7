; What hints, the review and puzzles ask the search of an ending.

.include "coach/coach.inc"
.include "ai/ending.inc"
.export rate_exactly

.segment "COACH_RAM"
candidate:  .res 1
index:      .res 1
least_left: .res 2              ; the fewest ticks that were left after refuting any move

.segment "PROVER"
.assert <(HINT_TICKS | PLAYED_TICKS | OTHER_TICKS | PLAYOUT_TICKS) = 0, error, "ticks must be multiples of 256"

.proc open_ending
    farcall sort_cards
    jmp set_up_ending
.endproc

; In: advised = Hard's move, obvious = another. If the obvious move is proved to do as well, it becomes `advised`.
; Out: A = the general REASON_ for Hard's move.
.proc prefer_obvious
    jsr open_ending
    lda #NOT_REACHED
    sta doubt
    lda #RESULT_WIN
    sta goal
next_goal:
    lda obvious
    ldy #>HINT_TICKS
    jsr prove
    beq as_good
    lda advised
    ldy #>HINT_TICKS
    jsr prove
    beq proved
    cmp #NOT_REACHED
    bne unproved
    dec goal
    bne next_goal
as_good:
    lda obvious
    sta advised
unproved:
    lda #REASON_LIKELY
    rts
proved:
    lda #REASON_SURE_WIN + RESULT_WIN
    sec
    sbc goal
    rts
    .assert REASON_SURE_DRAW = REASON_SURE_WIN + 1, error, "prefer_obvious needs sure_draw to follow sure_win"
.endproc

; In: played, obvious, the ranked moves. Out: judged_chance and the verdict, where they are proved.
; A line that is too deep counts against whichever would make a verdict.
.proc judge_ending
    jsr set_up_ending
    lda played
    ldy #>PLAYED_TICKS
    jsr prove_escape
    beq escaped
    cmp #NOT_REACHED
    bne done
    lda #0
    sta judged_chance
    lda played
    jmp find_proved
escaped:
    lda #100
    sta judged_chance
    lda obvious
    cmp played
    beq done
    ldy #>OTHER_TICKS
    jsr prove_escape
    cmp #NOT_REACHED
    bne done
    lda played                  ; only the move that was played can be praised
    sta ranked
    lda #1
    sta ranked_count
    lda obvious
    jmp find_proved
done:
    rts
prove_escape:
    ldx #REACHED
    stx doubt
    ldx #RESULT_DRAW
    stx goal
    jmp prove
.endproc

; In: A = a move that loses. Makes a verdict for the first other ranked move that is proved to win, or else to draw.
.proc find_proved
    sta other
    lda #NOT_REACHED
    sta doubt
    lda #RESULT_WIN
    sta goal
next_goal:
    ldx #0
next_move:
    stx index
    lda ranked,x
    sta advised
    cmp other
    beq :+
    ldy #>OTHER_TICKS
    jsr prove
    beq found
:   ldx index
    inx
    cpx ranked_count
    bne next_move
    dec goal
    bne next_goal
    rts
found:
    lda goal
    sta verdict_ground
    lda #100
    sta verdict_points
    rts
    .assert GROUND_DRAW = RESULT_DRAW && GROUND_WIN = RESULT_WIN, error, "find_proved needs GROUNDS in another order"
.endproc

; In: the mover's view. Out: A = 1 if playout_seat escapes, 0 if it doesn't, or NONE if the ticks run out; N to match.
.proc solve_playout
    jsr open_ending
    ldx playout_seat
    jsr side_of
    sta scratch
    ldx seat
    jsr side_of
    ldx #RESULT_DRAW
    cmp scratch
    beq :+
    ldx #RESULT_WIN             ; the other side must win outright to make us the durak
:   stx goal
    lda #NOT_REACHED
    sta doubt
    ldy #>PLAYOUT_TICKS
    jsr begin_proof
    ldx #0
next_move:
    stx index
    lda legal,x
    jsr search_move
    cmp #NO_TICKS
    beq done
    cmp #REACHED
    beq reached
    ldx index
    inx
    cpx legal_count
    bne next_move
    lda goal
    lsr
    rts
reached:
    lda goal
    and #1
done:
    tax
    rts
    .assert RESULT_DRAW = 1 && RESULT_WIN = 2 && NO_TICKS = NONE, error, "solve_playout needs other codes"
.endproc

; In: A = a move, and the view of a puzzle. Out: A = its RESULT_.
.proc rate_exactly
    sta candidate
    jsr open_ending
    falls_into rate_candidate
.endproc

; Out: A = the candidate's RESULT_, and Z to match; ticks_left, from the last proof.
.proc rate_candidate
    lda #NOT_REACHED
    sta doubt
    lda #RESULT_DRAW
    sta goal
next_goal:
    lda candidate
    ldy #>MOST_TICKS
    jsr prove
    bne missed
    inc goal
    lda goal
    cmp #RESULT_WIN + 1
    bne next_goal
missed:
    ldx goal
    dex
    txa
    rts
.endproc

; In: the view of a puzzle. Out: A = a move that wins, and the carry set; or else one that draws; or else the one that
; takes longest to prove lost.
.proc best_exactly
    jsr open_ending
    store16 least_left, $FFFF
    lda #0
    sta index
    lda legal
    sta advised
next_move:
    ldx index
    lda legal,x
    sta candidate
    jsr rate_candidate
    beq loses
    cmp #RESULT_WIN
    bne draws
    lda candidate
    rts
draws:
    store16 ticks_left, 0       ; now no losing move can count as better than this draw
loses:
    compare16 ticks_left, least_left
    bcs skip
    copy16 ticks_left, least_left
    lda candidate
    sta advised
skip:
    inc index
    lda index
    cmp legal_count
    bne next_move
    lda advised
    clc
    rts
.endproc

; A search of one move alone. In: A = the move, Y = its ticks in 256s; goal, doubt. Out: as `reaches` gives it.
.proc prove
    pha
    jsr begin_proof
    pla
    jmp search_move
.endproc

; In: Y = the ticks, in 256s.
.proc begin_proof
    sty ticks_left + 1
    lda #0
    sta ticks_left
    sta early_bouts
    jmp forget_solved
.endproc
