; Adds up a move's rows for its card's relative rank, and for what it leaves in the hand. See relative_ranks.py.

.include "ai/ai.inc"
.include "ai/relative_ranks.inc"

.segment "RANKING"
kind:      .res 1
beating:   .res 1
kept:      .res 1               ; how many cards the move leaves us
is_strong: .res 1

; These start at scratch 2, because the routines of sets.s use scratch 0 and 1.
first  = scratch + 2
second = scratch + 3
spare  = scratch + 4
last   = scratch + 5

.segment "AI"
; In: A = a move, and what add_relative_view_rows found.
.proc add_relative_move_rows
    pha
    ldx phase
    ldy kind_of_phase,x
    cmp #MOVE_PASS
    bcs :+
    cmp #MOVE_TRANSFER
    bcc :+
    ldy #ADDING
:   sty kind
    lda #0
    cpy #BEATING
    bne :+
    rol
:   sta beating
    ldx seat
    lda counts,x
    sta kept
    pla
    pha
    jsr add_plain_row
    pla
    cmp #MOVE_PASS
    bcs add_decline_rows

    tay
    and #CARD_BITS
    tax
    lda traits,x
    pha
    cpy #MOVE_SHOW
    bcs :+
    dec kept
    and #<~IS_HELD              ; for now, treat the played card as no longer held
    sta traits,x
:   and #IS_STRONG
    sta is_strong
    lda card_ranks,x
    sta extra_rank
    txa
    pha
    jsr add_played_rows
    pla
    tax
    pla
    sta traits,x
    rts
.endproc

.proc add_decline_rows
    lda beating
    beq :+
    lda kept
    clc
    adc attack_count
    adc cover_count
    sta kept
:   lda beating
    ora #2
    jsr add_drawing_row
    lda #0
    falls_into add_timing_row
.endproc

; In: A = the card's worth.
.proc add_timing_row
    digit TIMING_WORTH
    lda kind
    digit TIMING_KIND
    lda company
    digit TIMING_COMPANY
    ldx talon
    lda eras,x
    digit TIMING_ERA
    crossed_row TIMING
    rts
.endproc

; In: A = the action. If the bout ended now, the trump card would go: before our turn to draw, to us, after us, or
; to nobody yet.
.proc add_drawing_row
    reaching_us = first
    drawn = second
    ldx talon
    beq done
    digit DRAWING_ACTION
    lda trump_card
    jsr aim_at_suit
    count count_above, IS_OUTSIDE
    digit DRAWING_ABOVE_TRUMP_CARD

    lda talon
    sec
    sbc drawn_before
    bcc finish
    beq finish
    sta reaching_us
    lda #HAND_SIZE
    sbc kept
    bcs :+
    lda #0
:   cmp reaching_us
    bcc :+
    lda reaching_us
:   sta drawn
    digit DRAWING_DRAWN
    ldx #1
    lda reaching_us
    sec
    sbc drawn
    beq fate
    inx
    sbc drawn_after
    bcc fate
    tax
    inx
    inx
fate:
    txa
    digit DRAWING_FATE
finish:
    crossed_row DRAWING
done:
    rts
.endproc

; In: A = the card.
.proc add_played_rows
    above = first
    pha
    lda beating
    jsr add_drawing_row
    pla
    jsr aim_at_suit
    count count_above, IS_OUTSIDE
    sta above
    ldx #1
    ldy is_strong
    beq :+
    inx
    cmp #2
    bcs :+
    inx
:   txa
    jsr add_timing_row

    lda above
    digit PLAYED_ABOVE
    count count_below, IS_OUTSIDE
    digit PLAYED_BELOW
    count count_above, IS_RIVALS
    digit PLAYED_RIVAL_ABOVE
    count count_in_rank, IS_OUTSIDE
    digit PLAYED_COPIES
    lda is_strong
    digit PLAYED_STRONG
    lda kind
    digit PLAYED_KIND
    staged_row PLAYED

    jsr add_spade_row
    jsr count_unguarded
    digit GUARD_UNGUARDED
    lda is_strong
    digit GUARD_STRONG
    lda beating
    digit GUARD_BEATING
    staged_row GUARD

    jsr add_rest_rows
    lda beating
    bne add_cover_rows
    jsr add_follow_up_row
    jmp add_answer_rows
.endproc

; How the rest of the hand would meet what could then be thrown in, and the chance that the cover lets more in.
.proc add_cover_rows
    lda limit
    sec
    sbc attack_count
    pha
    beq :+
    lda #CARDS
:   tax
    jsr sort_throws
    lda known_throws + IN_SUIT
    digit KNOWN_THROWS_IN_SUIT
    lda known_throws + TRUMPED
    digit KNOWN_THROWS_TRUMPED
    lda known_throws + UNBEATEN
    digit KNOWN_THROWS_UNBEATEN
    staged_row KNOWN_THROWS
    lda unseen_throws + IN_SUIT
    digit UNSEEN_THROWS_IN_SUIT
    lda unseen_throws + TRUMPED
    digit UNSEEN_THROWS_TRUMPED
    lda unseen_throws + UNBEATEN
    digit UNSEEN_THROWS_UNBEATEN
    staged_row UNSEEN_THROWS

    pla
    digit OPENING_ROOM
    count count_in_rank, IS_LAID
    digit OPENING_ON_TABLE
    count count_in_rank, IS_OPPONENTS
    sta first
    count count_in_rank, IS_UNSEEN
    ldy opponents_unknown
    ldx #DIGIT_OPENING_CHANCE
    jsr add_chance_digit
    staged_row OPENING
    rts
.endproc

; Out: strong_left.
.proc add_rest_rows
    winning     = scratch       ; the traits of a card that nothing outside beats
    last_rank   = scratch + 1
    tops        = first
    winners     = second
    other_ranks = spare
    lda #IS_HELD | IS_TOP
    ldx strong_outside
    beq :+
    ora #IS_STRONG
:   sta winning
    ldx #0
    stx strong_left
    stx tops
    stx winners
    stx other_ranks
    dex
    stx last_rank
    ldx #CARDS - 1
next_card:
    lda traits,x
    bpl skip
    and #IS_TOP | IS_STRONG
    beq other
    cmp #IS_TOP
    beq :+
    inc strong_left
    bcc other
    inc tops
:   ora #IS_HELD
    and winning
    cmp winning
    bne other
    inc winners
    bne skip
other:
    lda card_ranks,x
    cmp last_rank
    beq skip
    sta last_rank
    inc other_ranks
skip:
    dex
    bpl next_card

    lda strong_left
    digit TRUMPS_LEFT_OURS
    lda tops
    digit TRUMPS_LEFT_TOPS
    lda strong_outside
    digit TRUMPS_LEFT_OUTSIDE
    lda beating
    digit TRUMPS_LEFT_BEATING
    staged_row TRUMPS_LEFT
    lda winners
    digit WAY_OUT_WINNERS
    lda other_ranks
    digit WAY_OUT_OTHER_RANKS
    lda beating
    digit WAY_OUT_BEATING
    staged_row WAY_OUT
    rts
    .assert IS_STRONG < IS_TOP, error, "add_rest_rows needs IS_STRONG to be a lower bit than IS_TOP"
.endproc

; The cards that we could add: plain ones that the rival is known to beat in suit, other plain ones, and strong ones.
.proc add_follow_up_row
    card = last
    lda #0
    sta first
    sta second
    sta spare
    ldx #CARDS
next_card:
    lda #IS_HELD
    jsr next_matching
    bmi counted
    stx card
    ldy #2
    lda traits,x
    and #IS_STRONG
    bne :+
    dey
    lda #IS_RIVALS
    jsr is_under
    beq :+
    dey
:   tya
    tax
    inc first,x
    ldx card
    bpl next_card
counted:
    lda first
    digit FOLLOW_UPS_BEATEN
    lda second
    digit FOLLOW_UPS_PLAIN
    lda spare
    digit FOLLOW_UPS_STRONG
    lda phase
    bne :+
    lda #1
    digit FOLLOW_UPS_LEADING
:   staged_row FOLLOW_UPS
    rts
    .assert PHASE_LEAD = 0, error, "add_follow_up_row needs lead to be the first of PHASES"
.endproc

; The chance that the rival beats the card, and its cheapest answer that we know of.
.proc add_answer_rows
    unknown = last
    ldx rival
    lda counts,x
    sec
    sbc rival_known
    sta unknown
    count count_above, IS_RIVALS
    sta first
    count count_above, IS_UNSEEN
    ldy unknown
    ldx #DIGIT_CHANCE_IN_SUIT
    jsr add_chance_digit
    lda is_strong
    bne :+
    lda strong + RIVALS
    sta first
    lda strong + UNSEEN
    ldy unknown
    ldx #DIGIT_CHANCE_TRUMPED
    jsr add_chance_digit
:   lda is_strong
    digit CHANCE_STRONG
    staged_row CHANCE

    count count_above, IS_RIVALS
    bne in_suit
    lda is_strong
    bne finish
    lda strong + RIVALS
    beq finish
    lda #2
    ldx cheapest_strong
    bpl answered
in_suit:
    lda #1
    ldx first_found
answered:
    stx subject
    digit ANSWER_MEANS
    count count_in_rank, IS_HELD
    digit ANSWER_OUR_COPIES
    ldx subject
    ldy card_ranks,x
    lda #1
    cpy extra_rank
    beq :+
    lda rank_on_table,y
:   digit ANSWER_ON_TABLE
finish:
    staged_row ANSWER
    rts
.endproc

; Adds a digit for the chance that a hand holds one of some cards.
; In: X = the digit; first = how many of some cards a hand is known to hold, A = how many of them are unseen, and
; Y = how many of its cards are unknown. The digit's last value is for certainty, and the others count thirds.
.proc add_chance_digit
    which = second
    stx which
    ldx first
    bne certain
    sta first
    asl
    adc first
    jsr multiply
    cmp #1
    tya
    bcc :+
    lda #$FF
:   ldy which
    ldx digit_lasts,y
    dex
    stx first
    ldx #0
    cmp #0
    beq found
next_step:
    inx
    cpx first
    beq found
    sec
    sbc unseen_count
    beq found
    bcs next_step
found:
    txa
    jmp add_digit
certain:
    ldy which
    lda #$FF
    jmp add_digit
.endproc

; In: A = the move. Only a table where nobody may throw in has this row.
.proc add_plain_row
    ldx rule_throwers
    cpx #THROWERS_NOBODY
    bne done
    cmp #MOVE_PASS
    bcs :+                      ; too large a value counts as the last, which is for a pass or a take
    and #CARD_BITS
    tax
    lda card_class,x
    lsr
:   digit PLAIN_WORTH
    lda beating
    digit PLAIN_BEATING
    staged_row PLAIN
done:
    rts
.endproc

; In: the played card as the subject. Only a spade that trumps don't beat has this row.
.proc add_spade_row
    lda suit_start
    cmp #SPADES
    bne done
    jsr are_spades_untrumpable
    bcc done
    count count_above, IS_OUTSIDE
    digit SPADE_ABOVE
    count count_above, IS_RIVALS
    digit SPADE_RIVAL_ABOVE
    lda kind
    digit SPADE_KIND
    staged_row SPADE
done:
    rts
.endproc
