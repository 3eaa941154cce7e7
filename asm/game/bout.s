; Who attacks, who is asked to throw in, and what follows a bout.

.include "game/game.inc"

.code
; In: X = the place that attacks.
.proc start_bout
    jsr aim
    lda attacker
    sta seat
    lda #PHASE_LEAD
    sta phase
    rts
.endproc

; Sets the attacker, the defender and the limit on attack cards.
; In: X = the place that attacks, which may be one past the last. Out: X = the defender.
.proc aim
    cpx players
    bne :+
    ldx #0
:   stx attack_place
    jsr player_of
    stx attacker
    stx last_adder
    lda rule_teams
    bne :+
    stx attack_place
:   ldx attack_place
    inx
    jsr player_of
    stx defender
    lda #MAX_ATTACKS
    ldy discarded
    bne :+
    sec
    sbc rule_first_limit
:   cmp counts,x
    bcc :+
    lda counts,x
:   sta limit
    rts
    .assert FIRST_LIMIT_6 = 0 && FIRST_LIMIT_5 = 1, error, "aim needs first_limit to list 6 and then 5"
.endproc

; In: X = a thrower. Out: X = the one after it, wrapping round to the attacker. Keeps Y.
.proc next_thrower
    lda rule_throwers
    beq onwards
    cmp #THROWERS_NEIGHBOURS
    bne round
    cpx attacker
    bne round
onwards:
    lda rule_teams
    beq alone
    inx
    inx
    jmp player_of
alone:
    cpx attacker
    bne :+
    ldx defender
:   jmp next_seat
round:
    ldx attacker
    rts
    .assert THROWERS_ALL = 0, error, "next_thrower needs all to be the first value of throwers"
.endproc

; In: phase = PHASE_THROW or PHASE_PILE. Finds the seat to ask, or ends the bout.
.proc ask_thrower
    lda attack_count
    cmp limit
    beq end_bout
    lda rule_throwers
    cmp #THROWERS_NOBODY
    beq end_bout
    ldy players
    ldx attacker
    beq consider                ; if seat 0 is the attacker, it is always asked first
    lda rule_throw_order
    bne consider
    ldx last_adder
advance:
    jsr next_thrower
consider:
    lda counts,x
    beq skip
    lda passed
    and bit_masks,x
    bne skip
    stx seat
    rts
skip:
    dey
    bne advance
    .assert THROW_ORDER_ALTERNATE = 0, error, "ask_thrower needs alternate to be the first value of throw_order"
    falls_into end_bout
.endproc

.proc end_bout
    jsr count_epaulettes
    pha
    jsr sweep_table
    jsr clear_table
    jsr refill_hands
    jsr mark_seats_out
    jsr find_last_side
    pla
    bcc over
    ldx idle
    cpx #IDLE_LIMIT
    beq drawn
    jsr find_defended_place
    lda phase
    cmp #PHASE_PILE
    bne :+
    inx
:   jmp start_bout
over:
    sty durak
    tay
    ldx defender
    jsr side_of
    cmp durak
    bne drawn
    sty epaulettes
drawn:
    lda #PHASE_OVER
    sta phase
    rts
.endproc

; Out: carry set if more than one side is still in the game; or else Y = the only side that is, or NONE.
.proc find_last_side
    found = scratch + 7
    ldy #NONE
    ldx players
next:
    dex
    bmi done
    lda out,x
    bne next
    jsr side_of
    sta found
    cpy #NONE
    beq :+
    cpy found
    bne several
:   tay
    bpl next
several:
    sec
    rts
done:
    clc
    rts
.endproc

; Out: A = how many epaulettes the open attack cards would give, if this were the durak's last bout.
.proc count_epaulettes
    rank = scratch + 7
    lda #EPAULETTE_RANK
    ldx rule_deck
    bne :+
    lda #EPAULETTE_RANK_24
:   sta rank
    ldx #0
    ldy cover_count
next:
    cpy attack_count
    beq done
    lda attacks,y
    iny
    lsr
    lsr
    cmp rank
    bne next
    inx
    cpx #MOST_EPAULETTES
    bne next
done:
    txa
    rts
    .assert DECK_24 = 0, error, "count_epaulettes needs 24 to be the first value of deck"
.endproc

; Moves the table's cards to the defender's hand or to the discards.
.proc sweep_table
    ldx defender
    ldy #0
    lda phase
    cmp #PHASE_PILE
    bne bito
    lda #EVENT_PICKUP
    jsr report
    inc idle
    lda counts,x
    jsr add_table_size
    sta counts,x
    txa
    ora #KNOWN
    bne move_cards
bito:
    sty idle
    lda #EVENT_BITO
    jsr report
    lda discarded
    jsr add_table_size
    sta discarded
    lda #PLACE_DISCARD
move_cards:
    ldy attack_count
next_pair:
    dey
    bmi done
    ldx attacks,y
    sta places,x
    cpy cover_count
    bcs next_pair
    ldx covers,y
    sta places,x
    bcc next_pair
add_table_size:
    clc
    adc attack_count
    adc cover_count
done:
    rts
.endproc

.proc clear_table
    ldx #0
    stx attack_count
    stx cover_count
    stx passed
    dex
    stx shown
    stx shown + 1
    rts
    .assert NONE = $FF, error, "clear_table needs NONE to be 255"
.endproc

.proc refill_hands
    ldx attacker
next:
    cpx defender
    bne in_turn
    lda rule_draw_order
    bne skip
in_turn:
    jsr refill_hand
skip:
    jsr next_seat
    cpx attacker
    bne next
    ldx defender
    .assert DRAW_ORDER_CLOCKWISE = 0, error, "refill_hands needs clockwise to be the first value of draw_order"
    falls_into refill_hand
.endproc

; In: X = a seat. Keeps X. Clobbers scratch 7.
.proc refill_hand
again:
    lda talon
    beq done
    lda counts,x
    cmp #HAND_SIZE
    bcs done
    jsr draw_card
    jmp again
done:
    rts
.endproc

.proc mark_seats_out
    ldx #0
    ldy #0
next:
    lda counts,x
    ora out,x
    bne skip
    inc out,x
    lda #EVENT_OUT
    jsr report
skip:
    inx
    cpx players
    bne next
    rts
.endproc
