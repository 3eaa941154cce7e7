; Who attacks, who is asked to throw in, and what follows a bout.

.include "game/game.inc"

.code
; In: X = a seat. Out: X = the next one that is not out. Keeps Y.
.proc next_seat
again:
    inx
    cpx players
    bne :+
    ldx #0
:   lda out,x
    bne again
    rts
.endproc

; Out: A = how many seats are not out. Keeps Y.
.proc count_seats_left
    ldx players
    txa
    sec
:   sbc out - 1,x
    dex
    bne :-
    rts
.endproc

; In: X = the attacker.
.proc start_bout
    stx seat
    lda #PHASE_LEAD
    sta phase
    falls_into aim
.endproc

; In: X = the attacker. Sets the limit. Out: X = the defender.
.proc aim
    stx attacker
    stx last_adder
    jsr next_seat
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
    .assert FIRST_LIMIT_6 = 0 && FIRST_LIMIT_5 = 1, error
.endproc

; In: X = a thrower. Out: X = the one after it, wrapping round to the attacker. Keeps Y.
.proc next_thrower
    cpx attacker
    bne not_first
    ldx defender
    jmp next_seat
not_first:
    lda rule_throwers
    beq next_seat
    ldx attacker
    rts
    .assert THROWERS_ALL = 0, error
.endproc

; In: phase = PHASE_THROW or PHASE_PILE. Finds the seat to ask, or ends the bout.
.proc ask_thrower
    lda attack_count
    cmp limit
    beq end_bout
    ldy players
    ldx attacker
    beq consider                ; seat 0 keeps the first right
    lda rule_throw_order
    bne consider
    ldx last_adder
advance:
    jsr next_thrower
consider:
    lda counts,x
    beq skip
    lda passed
    and seat_bits,x
    bne skip
    stx seat
    rts
skip:
    dey
    bne advance
    .assert THROW_ORDER_ALTERNATE = 0, error
    falls_into end_bout
.endproc

.proc end_bout
    jsr sweep_table
    jsr clear_table
    jsr refill_hands
    jsr mark_seats_out
    jsr count_seats_left
    cmp #1
    bcc over
    beq one_left
    lda idle
    cmp #IDLE_LIMIT
    beq over
    ldx defender
    lda phase
    cmp #PHASE_PILE
    beq skip_defender
    lda out,x
    beq :+
skip_defender:
    jsr next_seat
:   jmp start_bout
one_left:
    jsr next_seat
    stx durak
over:
    lda #PHASE_OVER
    sta phase
    rts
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
    .assert NONE = $FF, error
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
    .assert DRAW_ORDER_CLOCKWISE = 0, error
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
