; The verdict on one move. A verdict says that `advised` is better than `other`, by verdict_points. One of the two is
; the move that was played. Late in a game it takes playouts, which are slow, and so are a second step.

.include "coach/coach.inc"

.segment "COACH_RAM"
played:         .res 1
judged_chance:  .res 1          ; of escaping after the move, in hundredths
verdict_points: .res 1          ; 0 if there is no verdict
verdict_ground: .res 1
chance:         .res 1          ; the same, in 256ths
; For each move that is played out. The played move is the first.
contenders:   .res 1 + CHALLENGERS
leads_needed: .res 1 + CHALLENGERS
contender:    .res 1
guess:        .res 1
lead:         .res 1

.segment "COACH"
; In: A = a move among several, and the view. Out: judged_chance and the verdict; carry set if it needs playouts.
.proc judge_at_a_glance
    sta played
    ldx #0
    stx verdict_points
    stx verdict_ground
    stx in_ending
    farcall chance_of_move
    sta chance
    ldy #100
    jsr multiply
    sta judged_chance
    jsr find_obvious
    farcall rank_moves
    farcall is_searched
    bcs :+
    farcall judge_ending
    clc
    rts
:   lda idle
    cmp #MOST_IDLE
    bcs done
    lda played
    jsr measure_gap
    bcs done
    lda #LATEST_TALON
    cmp talon
    bcs late
    jsr judge_by_scores
done:
    clc
late:
    rts
    .assert GROUND_DOUBT = 0, error, "judge_at_a_glance needs doubt to be the first of GROUNDS"
.endproc

.proc judge_by_scores
    evenness = scratch
    jsr advise_by_scores
    lda played
    cmp advised
    bne :+
    lda obvious
:   sta other
    jsr measure_advantage
    bcs none
    bmi none
    lda gap + 1
    beq none
    .assert AS_GOOD_EARLY = 256, error, "judge_by_scores needs AS_GOOD_EARLY to be 256"
    jsr find_reason
    bcc none

    lda chance
    eor #$FF
    ldy chance
    jsr multiply
    sty evenness
    .repeat 2
        asl evenness
        rol
    .endrepeat
    tay
    lda gap + 1
    cmp #>(WIDEST_GAP + 1)
    bcc :+
    lda #$FF
    bne weigh
:   .repeat 5
        asl gap
        rol
    .endrepeat
weigh:
    jsr multiply
    sec
:   sbc #SCORE_A_POINT / 8
    bcc none
    inc verdict_points
    bcs :-
none:
    rts
    .assert WIDEST_GAP >> 3 = $FF && SCORE_A_POINT & 7 = 0, error, "judge_by_scores needs other numbers"
.endproc

; Out: gap = how much more `advised` scores than `other`, with N set if it is less. Carry set if either wasn't ranked.
.proc measure_advantage
    ahead = scratch             ; 2 bytes
    lda advised
    jsr measure_gap
    bcs done
    copy16 gap, ahead
    lda other
    jsr measure_gap
    bcs done
    sec
    lda gap
    sbc ahead
    sta gap
    lda gap + 1
    sbc ahead + 1
    sta gap + 1
    lda #0
    sbc #0
    clc
done:
    rts
.endproc

; In: what judge_at_a_glance found, and the whole game. Out: the verdict.
; If it is cut short and called again for the same move, it makes only the playouts that are missing.
.proc judge_by_playouts
    lda played
    sta contenders
    sta other
    jsr begin_playouts
    jsr choose_challengers
    lda #1
    sta contender
next_challenger:
    jsr is_better
    bcs found
    inc contender
    lda contender
    cmp #1 + CHALLENGERS
    bne next_challenger
    rts
found:
    ldx lead
    lda points_of_leads,x
    sta verdict_points
    ldx contender
    lda contenders,x
    sta advised
    rts
.endproc

; Out: contenders and leads_needed, which is 0 for a move that isn't worth playing out.
.proc choose_challengers
    lda #0
    fill_bytes leads_needed, 1 + CHALLENGERS
    sta contender
    sta guess
next_move:
    ldx guess
    cpx ranked_count
    beq done
    inc guess
    lda ranked,x
    cmp played
    beq next_move
    sta advised
    inc contender
    ldx contender
    sta contenders,x
    jsr find_lead_needed
    ldx contender
    sta leads_needed,x
    cpx #CHALLENGERS
    bne next_move
done:
    rts
.endproc

; The less the network thinks of `advised`, the larger a lead it needs. Out: A.
.proc find_lead_needed
    jsr measure_advantage
    bmi behind
    lda gap + 1
    cmp #>WIDE_GAP
    lda #1
    bcs done
    lda gap
    cmp #AS_GOOD_LATE
    lda gap + 1
    sbc #0
    lda #2
    bcs done
long_shot:
    lda #3
done:
    rts
behind:
    lda is_certain
    beq done
    lda gap
    cmp #<-LONG_SHOT
    lda gap + 1
    sbc #>-LONG_SHOT
    bcs long_shot
    lda #0
    rts
    .assert <WIDE_GAP = 0 && AS_GOOD_LATE < 256, error, "find_lead_needed needs other numbers"
.endproc

; In: contender. Out: carry set, and lead, if it escapes in enough more guesses than the played move.
.proc is_better
    ldx contender
    lda leads_needed,x
    beq no
    lda #FIRST_GUESSES
    sta guess
first_guesses:
    dec guess
    bmi no
    ldx #0
    jsr try
    bne first_guesses
    ldx contender
    jsr try
    beq first_guesses

    lda #GUESSES - 1
    sta guess
    lda #0
    sta lead
all_guesses:
    ldx #0
    jsr try
    beq :+
    dec lead
:   ldx contender
    jsr try
    beq :+
    inc lead
:   dec guess
    bpl all_guesses
    lda lead
    bmi no
    ldx contender
    cmp leads_needed,x
    rts
no:
    clc
    rts
try:
    lda contenders,x
    ldy guess
    jmp escapes
.endproc
