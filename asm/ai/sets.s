; Counting cards by their traits. Each card has a byte of IS_ bits, such as IS_HELD.
; These routines keep scratch 2-7, except for mark_traits.

.include "ai/ai.inc"
.include "ai/relative_ranks.inc"

.segment "RANKING"
zeroed:
traits:          .res 4 * RANKS
unseen_count:    .res 1
opponents_known: .res 1
strong_outside:  .res 1
ZEROED_BYTES = * - zeroed
cheapest_strong: .res 1         ; the cheapest trump or joker that the rival is known to hold
subject:         .res 1         ; the card above or below which the routines count
suit_start:      .res 1
suit_end:        .res 1
suit_step:       .res 1
first_found:     .res 1
extra_rank:      .res 1         ; a rank to treat as if it were on the table, or NONE
strong_left:     .res 1
known_throws:    .res WAYS
unseen_throws:   .res WAYS

wanted = scratch
found  = scratch + 1

.segment "AI"
; In: whose. Out: traits and the tallies.
.proc mark_traits
    our_side = scratch + 2
    lda #0
    fill_bytes zeroed, ::ZEROED_BYTES
    ldx seat
    jsr side_of
    sta our_side
    ldy #CARDS - 1
next_card:
    ldx whose,y
    cpx #OTHERS
    bne :+
    ldx seen,y
    jsr side_of
    ldx #OTHERS
    cmp our_side
    beq skip
:   lda traits_by_whose,x
    ldx seen,y
    cpx #PLACE_UNDER_TALON
    bne :+
    lda #IS_OUTSIDE
:   ldx card_power,y
    cpx #TRUMP_POWER
    bcc :+
    ora #IS_STRONG
:   sta traits,y
    jsr tally_traits
skip:
    dey
    bpl next_card
    rts
traits_by_whose:
    .byte IS_HELD, IS_RIVALS | IS_OPPONENTS | IS_OUTSIDE, IS_OPPONENTS | IS_OUTSIDE, IS_UNSEEN | IS_OUTSIDE, IS_LAID, 0
.endproc

; In: Y = a card, A = its traits; those of the higher cards are marked. Keeps Y. Clobbers scratch 0-1.
.proc tally_traits
    sta found
    asl
    bcs held
    lda #IS_OUTSIDE
    bit found
    beq done
    lda #IS_UNSEEN
    bit found
    beq :+
    inc unseen_count
:   lda #IS_OPPONENTS
    bit found
    beq :+
    inc opponents_known
:   lda #IS_STRONG
    bit found
    beq done
    inc strong_outside
    lda #IS_RIVALS
    bit found
    beq done
    sty cheapest_strong
done:
    rts
held:
    tya
    tax
    lda #IS_OUTSIDE
    jsr is_under
    bne done
    lda found
    ora #IS_TOP
    sta traits,y
    rts
.endproc

; In: A = the subject. The jokers count as a suit.
.proc aim_at_suit
    sta subject
    ldx #4
    ldy #RED_JOKER
    cmp #RED_JOKER
    and #3
    bcc :+
    tya
    ldx #1
    ldy #CARDS
:   sta suit_start
    stx suit_step
    sty suit_end
    rts
.endproc

; In: A = traits. Out: A = how many higher cards of the subject's suit have one; first_found = the lowest of them.
.proc count_above
    sta wanted
    lda subject
    clc
    adc suit_step
    ldx suit_end
    bne count_along
.endproc

.proc count_below
    sta wanted
    lda suit_start
    ldx subject
    falls_into count_along
.endproc

; In: A = the first card, X = the card to stop at. Out: A, and Z to match.
.proc count_along
    end = found
    stx end
    ldy #0
next_card:
    cmp end
    bcs done
    tax
    lda traits,x
    and wanted
    beq skip
    tya
    bne :+
    stx first_found
:   iny
skip:
    txa
    adc suit_step
    bcc next_card
done:
    tya
    rts
.endproc

; Out: A = how many cards outside are below the subject in its suit, and above every held card there.
.proc count_unguarded
    ldy #0
    lda suit_start
next_card:
    cmp suit_end
    bcs done
    tax
    lda traits,x
    bpl :+
    cpx #RED_JOKER
    bcs skip
    ldy #0
:   and #IS_OUTSIDE
    beq skip
    cpx subject
    bcs skip
    iny
skip:
    txa
    clc
    adc suit_step
    bcc next_card
done:
    tya
    rts
.endproc

; In: A = traits. Out: A = how many cards of the subject's rank have one, and Z to match.
.proc count_in_rank
    sta wanted
    lda subject
    and #<~3
    tax
    ldy #0
    .repeat 4, suit
        lda traits + suit,x
        and wanted
        beq :+
        iny
    :
    .endrepeat
    tya
    rts
.endproc

; In: X = a card, A = traits. Out: Z clear if a card with one of them beats it in its suit.
; Keeps Y. Clobbers scratch 0.
.proc is_under
    sta wanted
next_card:
    lda #0
    cpx #RED_JOKER - 4
    bcs done
    .repeat 4
        inx
    .endrepeat
    lda traits,x
    and wanted
    beq next_card
done:
    and #$FF
    rts
.endproc

; In: X = a card or CARDS, A = traits.
; Out: X = the next lower card that has one and whose rank is on the table, with N set if there is none.
.proc next_matching
    sta wanted
next_card:
    dex
    bmi done
    lda traits,x
    and wanted
    beq next_card
    ldy card_ranks,x
    cpy extra_rank
    beq done
    lda rank_on_table,y
    beq next_card
done:
    rts
.endproc

; In: extra_rank, strong_left; X = CARDS, or 0 if nothing can be thrown in.
; Out: known_throws and unseen_throws = how the held cards would meet those that could be.
.proc sort_throws
    lda #0
    ldy #2 * WAYS - 1
:   sta known_throws,y
    dey
    bpl :-
next_card:
    lda #IS_OPPONENTS | IS_UNSEEN
    jsr next_matching
    bmi done
    stx found
    ldy #IN_SUIT
    lda #IS_HELD
    jsr is_under
    bne sorted
    ldy #UNBEATEN
    ldx found
    lda traits,x
    and #IS_STRONG
    bne sorted
    lda strong_left
    beq sorted
    ldy #TRUMPED
sorted:
    ldx found
    lda traits,x
    and #IS_UNSEEN
    cmp #1
    tya
    bcc :+
    adc #WAYS - 1
:   tax
    inc known_throws,x
    ldx found
    bpl next_card
done:
    rts
    .assert unseen_throws = known_throws + WAYS, lderror, "sort_throws needs unseen_throws to follow known_throws"
.endproc
