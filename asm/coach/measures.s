; The measures of a move, one for each reason, named as in durak_nes/coach/reasons.py.
; In: what describe_move and survey found. Out: A = the amount, Y = the card that the reason's sentence may name.

.include "coach/coach.inc"

test    = scratch               ; 2 bytes
matches = scratch + 2
highest = scratch + 3

; Gives 0 unless the flag is set.
.macro only_if flag
    bit flag
    bmi :+
    lda #0
    rts
:
.endmacro

; Runs a test on every card. Out: A = how many pass it, and Z to match; Y = the highest of them.
.macro count_cards routine
    lda #<routine
    ldx #>routine
    jsr count_passing
.endmacro

.macro measure name
    .export .ident(.sprintf("measure_%s", .string(name)))
    .proc .ident(.sprintf("measure_%s", .string(name)))
.endmacro

.segment "COACH"
measure hopeless
    only_if is_cover
    count_cards is_unbeaten_later_attack
    jmp whether_any
.endproc

measure unanswerable
    only_if is_cover
    count_cards is_unbeaten_throw
    jmp whether_any
.endproc

measure unbeatable
    only_if is_attack
    jsr aim_at_own_card
    count_cards may_beat
    jmp whether_none
.endproc

measure draws_trump
    lda seat
    cmp attacker
    bne zero
    lda cover_count
    bne :+
    lda rule_transfer
    bne zero
:   lda talon
    beq zero
    ldx seat
    clc
    adc counts,x
    tax
    bit is_spent
    bpl :+
    dex
:   cpx #HAND_SIZE + 1
    bcs zero
    ldy trump_card
    lda #1
    rts
.endproc

.proc zero
    lda #0
    rts
.endproc

measure takes_trump
    only_if is_take
    count_cards is_trump_on_table
    jmp whether_any
.endproc

measure takes_high
    only_if is_take
    count_cards is_high_attack
    jmp whether_any
.endproc

measure takes_pair
    only_if is_take
    lda rule_throwers
    eor #THROWERS_NOBODY
    beq :+
    count_cards is_paired_attack
:   jmp whether_any
.endproc

measure takes_one
    only_if is_take
    ldy own_card
    lda #1
    cmp attack_count
    bcc :+
    lda talon
    cmp #LATEST_TALON + 1
:   jmp carry_as_amount
.endproc

measure last_trump
    only_if is_strong
    count_cards is_kept_and_strong
    jmp whether_none
.endproc

measure late_trump
    only_if is_strong
    lda talon
    jmp whether_none
.endproc

measure saves_joker
    only_if is_spent
    ldy own_card
    cpy #RED_JOKER
    jmp carry_as_amount
.endproc

measure saves_trump
    lda #TRUMP_POWER
    bne power_from
.endproc

measure keeps_high
    lda #HIGH_RANK
    falls_into power_from
.endproc

; In: A = the least power that counts.
.proc power_from
    only_if is_spent
    ldy own_card
    cmp power
    beq :+
    lda #0
    bcs done
:   lda power
done:
    rts
.endproc

measure known_throw
    only_if is_cover
    count_cards is_surely_let_in
    jmp whether_any
.endproc

measure no_higher
    only_if is_attack
    only_if is_plain
    jsr aim_at_own_card
    count_cards may_beat_in_suit
    jmp whether_none
.endproc

measure pair
    jsr count_followers
    jmp whether_any
.endproc

measure larger_set
    jsr count_followers
    ldy own_card
    rts
.endproc

measure known_cover
    only_if is_attack
    jsr aim_at_own_card
    count_cards surely_beats_in_suit
    jmp whether_any
.endproc

measure keeps_shown
    lda #MOVE_SHOW
    bne whether_kind_from
.endproc

measure moves_on
    lda #MOVE_TRANSFER
    falls_into whether_kind_from
.endproc

; In: A = the least move that counts. A pass or a take never does.
.proc whether_kind_from
    sta scratch
    ldy own_card
    lda measured
    cmp #MOVE_PASS
    bcc :+
    lda #0
:   cmp scratch
    jmp carry_as_amount
.endproc

measure keeps_turn
    lda phase
    cmp #PHASE_DEFEND
    bne none
    lda measured
    eor #MOVE_TAKE
    ldy own_card
    jmp whether_any
none:
    lda #0
    rts
.endproc

measure sheds
    only_if is_addition
    only_if is_plain
    lda talon
    ldy own_card
    jmp whether_any
.endproc

measure nearer_out
    only_if is_addition
    lda talon
    jmp whether_none
.endproc

measure lets_in
    jsr measure_lets_in_more
    jmp whether_any
.endproc

measure lets_in_more
    only_if is_cover
    count_cards may_be_let_in
    ldy own_card
    rts
.endproc

measure splits_pair
    lda phase
    cmp #PHASE_MORE + 1
    lda #0
    bcc :+
    jsr count_partners
:   jmp whether_any
.endproc

measure lower
    only_if is_spent
    ldy own_card
    lda #JOKER_POWER + 1
    sec
    sbc power
    rts
.endproc

measure fewer_beaters
    only_if is_attack
    lda talon
    cmp #LATEST_TALON + 1
    lda #0
    bcs :+
    jsr aim_at_own_card
    count_cards may_fail_to_beat
:   ldy own_card
    rts
.endproc

measure last_of_suit
    only_if is_plain
    count_cards is_kept_in_suit
    falls_into whether_none
.endproc

; In: A = a count. Out: the measure of the move's own card, which is 1 if the count is 0.
.proc whether_none
    ldy own_card
    cmp #1
    lda #0
    rol
    eor #1
    rts
.endproc

; In: A = a count. Out: A = 1 unless it is 0. Keeps Y.
.proc whether_any
    cmp #1
    falls_into carry_as_amount
.endproc

.proc carry_as_amount
    lda #0
    rol
    rts
.endproc

; Out: A = how many partners can follow the card in this bout, Y = the highest.
.proc count_followers
    only_if is_attack
    ldx attack_count
    inx
    cpx limit
    bcc count_partners
    lda #0
    rts
.endproc

.proc count_partners
    only_if is_spent
    ldx own_card
    jsr can_pair
    lda #0
    bcc :+
    lda rule_throwers
    eor #THROWERS_NOBODY
    beq :+
    count_cards is_partner
:   rts
.endproc

.proc aim_at_own_card
    ldx own_card
    jmp aim_at_card
.endproc

; The body of count_cards. In: A, X = the test's address.
.proc count_passing
    sta test
    stx test + 1
    ldx #0
    stx matches
    stx highest
next_card:
    jsr run_test
    bcc :+
    inc matches
    stx highest
:   inx
    cpx #CARDS
    bne next_card
    ldy highest
    lda matches
    rts
run_test:
    jmp (test)
.endproc
