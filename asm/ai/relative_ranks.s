; Adds up a view's rows for its cards' relative ranks. durak_nes/ai/relative_ranks.py explains those, and "digits".

.include "ai/ai.inc"
.include "ai/relative_ranks.inc"

.segment "AI_ZP": zeropage
row: .res 2                     ; the row within the feature, from the digits given so far

.segment "AI"
; In: A = a value, Y = its digit. A value that is too large counts as the last. Keeps scratch.
.proc add_digit
    cmp digit_lasts,y
    bcc :+
    lda digit_lasts,y
:   tax
    beq done
    clc
:   lda row
    adc digit_steps_lo,y
    sta row
    lda row + 1
    adc digit_steps_hi,y
    sta row + 1
    dex
    bne :-
done:
    rts
.endproc

; In: A and X = a feature's first row, low and high. Keeps scratch.
.proc add_crossed_row
    clc
    adc row
    tay
    txa
    adc row + 1
    sta row_page
    tya
    jsr add_row
    falls_into clear_digits
.endproc

.proc clear_digits
    lda #0
    sta row
    sta row + 1
    rts
.endproc

; In: what sort_cards found.
.proc add_relative_view_rows
    jsr mark_traits
    jsr survey_seats
    jsr clear_digits
    jsr add_threat_row
    jsr add_seat_rows
    jsr add_spades_row
    lda #CARDS - 1
    sta subject
next_card:
    ldx subject
    lda traits,x
    and #IS_HELD | IS_RIVALS | IS_LAID
    beq skip
    txa
    jsr aim_at_suit
    jsr add_card_row
skip:
    dec subject
    bpl next_card
    rts
.endproc

.proc add_card_row
    ldx subject
    lda traits,x
    bmi add_hand_card_row
    lsr
    bcc add_rival_card_row
    .assert IS_LAID = 1, error, "add_card_row needs IS_LAID to be the lowest bit"
    and #IS_STRONG >> 1
    digit TABLE_CARD_STRONG
    count count_above, IS_OUTSIDE
    digit TABLE_CARD_ABOVE
    count count_in_rank, IS_HELD
    digit TABLE_CARD_OUR_COPIES
    count count_in_rank, IS_OUTSIDE
    digit TABLE_CARD_COPIES
    staged_row TABLE_CARD
    rts
.endproc

; In: A = the subject's traits.
.proc add_hand_card_row
    and #IS_STRONG
    digit HAND_CARD_STRONG
    count count_above, IS_OUTSIDE
    digit HAND_CARD_ABOVE
    count count_below, IS_OUTSIDE
    digit HAND_CARD_BELOW
    count count_above, IS_RIVALS
    digit HAND_CARD_RIVAL_ABOVE
    count count_in_rank, IS_OUTSIDE
    digit HAND_CARD_COPIES
    count count_in_rank, IS_HELD
    lsr
    digit HAND_CARD_PAIRED
    staged_row HAND_CARD
    rts
.endproc

; In: A = the subject's traits, halved.
.proc add_rival_card_row
    and #IS_STRONG >> 1
    digit RIVAL_CARD_STRONG
    count count_above, IS_HELD
    digit RIVAL_CARD_OURS_ABOVE
    count count_below, IS_HELD
    digit RIVAL_CARD_OURS_BELOW
    count count_in_rank, IS_RIVALS
    dey
    tya
    digit RIVAL_CARD_COPIES
    count count_in_rank, IS_LAID
    digit RIVAL_CARD_ON_TABLE
    staged_row RIVAL_CARD
    rts
.endproc

.proc add_threat_row
    ldx #NONE
    stx extra_rank
    inx
    stx strong_left             ; so that a card is beaten in suit or not at all
    ldx #CARDS
    jsr sort_throws
    lda known_throws + IN_SUIT
    clc
    adc known_throws + UNBEATEN
    adc unseen_throws + IN_SUIT
    adc unseen_throws + UNBEATEN
    digit THREAT_THROWABLE
    lda unseen_throws + UNBEATEN
    digit THREAT_UNSEEN
    lda known_throws + UNBEATEN
    digit THREAT_KNOWN
    lda phase
    cmp #PHASE_DEFEND
    bne :+
    digit THREAT_DEFENDING
:   staged_row THREAT
    rts
.endproc

.proc add_seat_rows
    ldx seat
    lda counts,x
    digit SIZES_OWN
    ldx rival
    lda counts,x
    digit SIZES_RIVAL
    staged_row SIZES

    lda rule_transfer
    beq :+
    lda discarded
    bne :+
    lda rule_first_transfer
    digit HOUSE_TOO_SOON
:   lda rule_throwers
    digit HOUSE_THROWERS
    lda company
    digit HOUSE_COMPANY
    crossed_row HOUSE

    lda after_defender
    digit SEATING_AFTER_DEFENDER
    lda waiting
    digit SEATING_WAITING
    staged_row SEATING

    lda rule_teams
    beq done
    jsr count_seats_left
    sec
    sbc partners
    sbc #2
    digit TEAM_MORE_OPPONENTS
    lda partners
    digit TEAM_PARTNERS
    lda partners_cards
    digit TEAM_PARTNERS_CARDS
    staged_row TEAM
done:
    rts
.endproc

; Out: carry set if the rules keep trumps from beating spades, and spades are not trumps themselves. Clobbers A.
.proc are_spades_untrumpable
    load_rule spades
    beq no
    lda card_class + SPADES
    cmp #RANKS
    bcs no
    sec
    rts
no:
    clc
    rts
.endproc

; This row belongs to features.s, but it needs the cards' traits.
.proc add_spades_row
    sum = scratch + 2
    jsr are_spades_untrumpable
    bcc done
    lda #SPADES
    jsr aim_at_suit
    lda #RED_JOKER              ; so that the whole suit lies below
    sta subject
    count count_below, IS_HELD
    at_most 4
    tax
    lda fifteens,x
    sta sum
    count count_below, IS_OUTSIDE
    at_most 4
    tax
    lda threes,x
    clc
    adc sum
    sta sum
    count count_below, IS_TOP
    at_most 2
    clc
    adc sum
    ldx stage
    stx row_page
    feature STAGED_SPADES
done:
    rts
fifteens: .byte 0, 15, 30, 45, 60
threes:   .byte 0, 3, 6, 9, 12
.endproc
