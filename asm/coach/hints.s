; The hint. It gives the obvious move, unless another is better for a reason that can be named.

.include "coach/coach.inc"

.segment "COACH_RAM"
obvious: .res 1
gap:     .res 2
general: .res 1                 ; the REASON_ to give if no test tells the advice from the obvious move
index:   .res 1

.segment "COACH"
; In: the view, and the hint's own stream. Out: advised, reason, reason_card.
.proc find_advice
    lda #0
    sta in_ending
    sta reason_card
    sta other
    ldx legal_count
    dex
    beq tell_only_move
    jsr find_obvious
    lda #REASON_LIKELY
    sta general
    farcall is_searched
    bcc in_an_ending
    lda idle
    cmp #MOST_IDLE
    bcs circling
    farcall rank_moves
    jsr advise_by_scores
    jmp explain_advice
circling:
    jsr ask_hard
    jmp explain_advice
in_an_ending:
    lda #REASON_SKIPS_ENDINGS
    sta in_ending
    jsr ask_hard
    cmp obvious
    beq explain_advice
    farcall prefer_obvious
    sta general
    jmp explain_advice
ask_hard:
    lda #PLAYER_HARD
    farcall choose_move
    sta advised
    rts
.endproc

.proc tell_only_move
    ldx #REASON_NO_COVER
    lda legal
    sta advised
    cmp #MOVE_TAKE
    beq :+
    ldx #REASON_NO_CARD
    cmp #MOVE_PASS
    beq :+
    ldx #REASON_LAST_CARD
:   stx reason
    rts
.endproc

.proc explain_advice
    lda obvious
    cmp advised
    beq explain_obvious
    sta other
    jsr find_reason
    bcs :+
    lda general
    sta reason
:   rts
.endproc

; The obvious move is set against the best of the others that it can be told from.
.proc explain_obvious
    ldx #0
    stx in_ending
next_move:
    stx index
    lda ranked,x
    sta other
    jsr find_reason
    bcs done
    ldx index
    inx
    cpx ranked_count
    bne next_move
    lda #REASON_AS_GOOD
    sta reason
done:
    rts
.endproc

; In: the ranked moves, obvious; in_ending = 0. Out: advised.
.proc advise_by_scores
    lda ranked
    sta advised
    lda obvious
    sta other
    jsr measure_gap
    ldx #0
    lda talon
    cmp #LATEST_TALON + 1
    bcc :+
    inx
:   lda gap
    cmp as_good_lo,x
    lda gap + 1
    sbc as_good_hi,x
    bcc as_good
    jsr find_reason
    bcs done
as_good:
    lda obvious
    sta advised
done:
    rts
as_good_lo: .lobytes AS_GOOD_LATE, AS_GOOD_EARLY
as_good_hi: .hibytes AS_GOOD_LATE, AS_GOOD_EARLY
.endproc

; In: A = a move, and the ranked moves. Out: gap = how far it scores below the best, at most $FFFF.
; The carry is set if the move wasn't ranked, and the gap is then the most.
.proc measure_gap
    ldx ranked_count
:   dex
    bmi unranked
    cmp ranked,x
    bne :-
    lda scores_lo
    sbc scores_lo,x
    sta gap
    lda scores_mid
    sbc scores_mid,x
    sta gap + 1
    lda scores_hi
    sbc scores_hi,x
    clc
    bne most
    rts
unranked:
    sec
most:
    store16 gap, $FFFF
    rts
.endproc

; The twin of durak_nes/ai/thrift.py. Out: obvious.
.proc find_obvious
    lowest_price = scratch
    STRONG = CARD_BITS + 1      ; what a trump or a joker adds to its price
    ldx #2 * STRONG
    lda talon
    beq :+
    lda phase
    beq :+
    cmp #PHASE_DEFEND
    beq :+
    ldx #STRONG
:   stx lowest_price
    ldy legal_count
    lda legal - 1,y
    sta obvious
    ldy #0
next_move:
    lda legal,y
    bmi done
    and #CARD_BITS
    tax
    lda card_power,x
    cmp #TRUMP_POWER
    txa
    bcc :+
    ora #STRONG
:   cmp lowest_price
    bcs :+
    sta lowest_price
    lda legal,y
    sta obvious
:   iny
    cpy legal_count
    bne next_move
done:
    rts
    .assert PHASE_LEAD = 0, error, "find_obvious needs lead to be the first of PHASES"
.endproc
