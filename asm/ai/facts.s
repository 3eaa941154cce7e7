; Facts about the view that Easy's and Normal's terms need. Every routine here may clobber scratch 0-2.

.include "ai/ai.inc"

found = scratch
card  = scratch + 1

.segment "SCORING"
; In: X = a plain card in the hand. Out: A = how many other plain cards of its rank are there. Keeps X.
.proc count_plain_partners
    jsr start_at_rank
    dec found                   ; start at -1, because the loop counts the card itself too
next_copy:
    lda seen,y
    cmp seat
    bne skip
    lda card_class,y
    cmp #RANKS
    bcs skip
    inc found
skip:
    iny
    tya
    and #3
    bne next_copy
    lda found
    rts
.endproc

; In: X = a card, no joker. Out: A = how many of its rank are remembered among the discards. Keeps X.
.proc count_discarded_copies
    ldy #W_MIND_MEMORY
    lda (profile),y
    bne :+
    rts
:   lda #PLACE_DISCARD
    falls_into count_copies_at
.endproc

; In: X = a card, no joker; A = a value of `places`. Out: A = how many cards of its rank are in that place. Keeps X.
.proc count_copies_at
    place = scratch + 2
    sta place
    jsr start_at_rank
next_copy:
    lda seen,y
    cmp place
    bne :+
    inc found
:   iny
    tya
    and #3
    bne next_copy
    lda found
    rts
.endproc

; In: X = a card. Out: Y = the first card of its rank; found = 0.
.proc start_at_rank
    lda #0
    sta found
    txa
    and #<~3
    tay
    rts
.endproc

; In: X = the attack card. Out: A = how many cards could be thrown in on its cheapest cover.
.proc measure_exposure
    jsr aim_at_card
    ldy #0
next_card:
    lda (cheapest_first),y
    tax
    lda seen,x
    cmp seat
    bne :+
    jsr beats_target
    bcs count_loose_copies
:   iny
    cpy #RED_JOKER
    bne next_card
    lda #0
    rts
.endproc

; In: X = a card in the hand, no joker. Out: A = how many of its rank could be in other hands. Keeps X.
.proc count_loose_copies
    harmless = scratch + 1
    jsr count_discarded_copies
    ldy card_ranks,x
    clc
    adc rank_on_table,y
    sta harmless
    lda seat
    jsr count_copies_at
    clc
    adc harmless
    eor #$FF
    sec
    adc #4
    rts
.endproc

; Out: A = how many trumps lie on the table.
.proc count_table_trumps
    ldy #0
    ldx #CARDS - 1
next_card:
    lda seen,x
    cmp #PLACE_TABLE
    bne skip
    test_trump
    bcc skip
    iny
skip:
    dex
    bpl next_card
    tya
    rts
.endproc

; Out: carry set if the hand can't beat one of the attack cards that come after the next.
.proc is_hopeless
    ldy cover_count
next_attack:
    iny
    cpy attack_count
    bcs no
    ldx attacks,y
    jsr aim_at_card
    ldx #CARDS - 1
next_card:
    lda seen,x
    cmp seat
    bne :+
    jsr beats_target
    bcs next_attack
:   dex
    bpl next_card
    sec
    rts
no:
    clc
    rts
.endproc

; In: X = a card in the hand, and no talon. Out: carry set if the defender may hold a card that beats it. Keeps X.
.proc can_be_beaten
    known = scratch + 2
    stx card
    jsr aim_at_card
    ldy #W_MIND_MEMORY
    lda (profile),y
    tay
    lda #0
    sta found                   ; an unseen card beats it
    sta known
    ldx #CARDS - 1
next_card:
    lda seen,x
    cpy #0
    beq forgetful
    cmp defender
    beq defenders
    cmp #PLACE_UNSEEN
    bne skip
    jsr beats_target
    bcc skip
    inc found
    bne skip
forgetful:
    cmp seat
    beq skip
    cmp #PLACE_TABLE
    beq skip
    cmp #PLACE_ABSENT
    beq skip
defenders:
    inc known
    jsr beats_target
    bcs done
skip:
    dex
    bpl next_card

    ldx defender
    lda known
    cmp counts,x
    lda found
    bcc :+
    lda #0                      ; the whole hand is known, so no unseen card is in it
:   cmp #1
done:
    ldx card
    rts
.endproc
