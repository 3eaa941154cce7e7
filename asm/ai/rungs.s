; The ladder's opponents. durak_nes/ai/rungs.py says how they play.

.include "ai/ai.inc"

.segment "AI_RAM"
rung: .res 1

.segment "AI"
; In: A = a rung, counted from 0. Out: A = the move.
.proc choose_as_rung
    sta rung
    tax
    lda rung_margins_hi,x
    bmi by_style
    ora rung_margins_lo,x
    bne :+
    jmp choose_hard
:   lda idle
    cmp #MOST_IDLE
    bcs by_style
    jsr forget_plain_cards
    jsr rank_moves
    jsr count_near_moves
    sta choice_count
    jsr find_profile
    farcall choose_among_ranked
    pha
    jsr is_foreseen
    pla
    bcs done
    jsr put_first
    farcall best_in_ending
done:
    rts
by_style:
    jsr find_profile
    farcall choose_by_weights
    rts
find_profile:
    lda rung
    clc
    adc #PROFILE_OF_FIRST_RUNG
    rts
.endproc

; Of the cards that the others are known to hold, the view keeps only the trumps and jokers.
.proc forget_plain_cards
    ldx #RED_JOKER - 1
next_card:
    lda seen,x
    cmp #MAX_SEATS
    bcs skip
    cmp seat
    beq skip
    test_trump
    bcs skip
    lda #PLACE_UNSEEN
    sta seen,x
skip:
    dex
    bpl next_card
    rts
.endproc

; Out: A = how many of the ranked moves score within the rung's margin of the best.
.proc count_near_moves
    gap = scratch               ; 2 bytes
    ldy rung
    ldx ranked_count
next_move:
    dex
    sec
    lda scores_lo
    sbc scores_lo,x
    sta gap
    lda scores_mid
    sbc scores_mid,x
    sta gap + 1
    lda scores_hi
    sbc scores_hi,x
    bne next_move
    lda rung_margins_lo,y
    cmp gap
    lda rung_margins_hi,y
    sbc gap + 1
    bcc next_move
    inx
    txa
    rts
.endproc

; Out: carry clear if this is an ending that the rung searches.
.proc is_foreseen
    jsr is_searched
    bcs done
    ldx rung
    cmp rung_foresights,x
    bne done
    clc
done:
    rts
.endproc

; In: A = one of the ranked moves. It changes places with the first, which the search keeps to unless another is better.
.proc put_first
    ldx #NONE
:   inx
    cmp ranked,x
    bne :-
    ldy ranked
    sta ranked
    tya
    sta ranked,x
    rts
.endproc
