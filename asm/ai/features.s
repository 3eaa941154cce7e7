; Adds up the network's rows for the facts about a view. It is the twin of view_rows in durak_nes/ai/features.py.

.include "ai/ai.inc"

.segment "AI_ZP": zeropage
rival: .res 1                   ; the seat that our cards will meet
third: .res 1                   ; the seat after it; the rival again when two are left
stage: .res 1                   ; 1 once the talon is empty

.segment "AI_RAM"
whose: .res CARDS
zeroed:
held_of_rank:  .res RANKS
plain_of_rank: .res RANKS
rival_known:   .res 1
strong:        .res GONE + 1    ; the number of trumps and jokers, for each value of `whose`
ZEROED_BYTES = * - zeroed

.segment "AI"
; Out: rival, third, stage, whose and the tallies.
.proc sort_cards
    unseen_goes_to = scratch
    ldx defender
    cpx seat
    bne :+
    jsr find_next_defender
:   stx rival
:   jsr next_seat
    cpx seat
    beq :-
    stx third

    ldy #UNSEEN
    lda talon
    cmp #2
    bcs :+
    cpx rival
    bne :+
    ldy #RIVALS                 ; the unseen cards must then be the rival's
:   sty unseen_goes_to
    ldx #0
    lda talon
    bne :+
    inx
:   stx stage

    lda #0
    ldx #ZEROED_BYTES - 1
:   sta zeroed,x
    dex
    bpl :-

    ldx #CARDS - 1
next_card:
    lda seen,x
    ldy #MINE
    cmp seat
    beq sorted
    ldy #RIVALS
    cmp rival
    beq sorted
    ldy #OTHERS
    cmp #MAX_SEATS
    bcc sorted
    ldy unseen_goes_to
    cmp #PLACE_UNSEEN
    beq sorted
    ldy #ON_TABLE
    cmp #PLACE_TABLE
    beq sorted
    ldy #GONE
sorted:
    tya
    sta whose,x
    jsr tally_card
    dex
    bpl next_card
    rts
.endproc

; In: X = a card, Y = whose it is. Keeps X.
.proc tally_card
    lda card_power,x
    cmp #TRUMP_POWER
    lda strong,y
    adc #0
    sta strong,y
    cpy #RIVALS
    bne :+
    inc rival_known
:   bcs done
    ldy card_ranks,x
    lda held_of_rank,y
    adc #1
    sta held_of_rank,y
    test_trump
    bcs done
    lda plain_of_rank,y
    adc #1
    sta plain_of_rank,y
done:
    rts
    .assert MINE < RIVALS, error, "tally_card needs MINE to come before RIVALS"
.endproc

.proc add_view_rows
    lda #>FIRST_GENERAL_ROW
    sta row_page
    jsr add_table_rows
    jsr add_rule_rows
    jsr add_hand_rows
    jsr add_talon_rows
    lda stage
    sta row_page
    jsr add_card_rows
    jmp add_count_rows
    .assert <FIRST_GENERAL_ROW = 0 && STAGED_BLOCK = 256, error, "add_view_rows needs each block to start a page"
.endproc

.proc add_table_rows
    sum = scratch
    lda phase
    asl
    adc phase
    ldx talon
    cpx #1
    adc #0
    cpx #LATE_TALON + 1
    adc #0
    feature GENERAL_PHASE

    lda attack_count
    sec
    sbc cover_count
    at_most 2
    sta sum
    lda attack_count
    asl
    adc attack_count
    adc sum
    feature GENERAL_ATTACKS

    lda limit
    sec
    sbc attack_count
    feature GENERAL_ROOM

    lda idle
    at_most 7
    feature GENERAL_IDLE
    rts
.endproc

.proc add_rule_rows
    jsr count_seats_left
    asl
    asl
    adc rule_deck
    feature GENERAL_SEATS - 2 * 4

    lda rule_transfer
    asl
    adc rule_lead
    feature GENERAL_OPTIONS

    lda rule_throwers
    cmp #THROWERS_ALL + 1
    lda rule_draw_order
    rol
    ldx seat
    cpx attacker
    bne :+
    ora #4
:   feature GENERAL_ROLE
    rts
.endproc

.proc add_hand_rows
    ldx #0
    ldy #RANKS - 1
next_rank:
    lda held_of_rank,y
    beq :+
    inx
:   dey
    bpl next_rank
    txa
    at_most 8
    feature GENERAL_RANKS
    rts
.endproc

.proc add_talon_rows
    left = scratch              ; the talon's size after everyone has drawn, plus 6 to stay positive
    ldx talon
    lda talon_steps,x
    feature GENERAL_TALON
    lda talon
    beq done
    clc
    adc #6
    sta left

    ldx players
next:
    lda counts - 1,x
    sec
    sbc #HAND_SIZE
    bcs :+
    adc left
    sta left
:   dex
    bne next
    lda left
    bpl :+
    txa
:   at_most 13
    feature GENERAL_TALON_AFTER
done:
    rts
.endproc

; A row for each card that is ours, the rival's or on the table, and for each unseen trump or joker.
.proc add_card_rows
    ldy #CARDS - 1
next_card:
    ldx whose,y
    lda card_power,y
    cmp least_power,x
    bcc skip
    lda card_class,y
    clc
    adc offsets,x
    jsr add_row
skip:
    dey
    bpl next_card
    rts
; The feature's first row, for each value of `whose`
offsets:     .byte STAGED_HAND, STAGED_RIVAL_HOLDS, 0, STAGED_UNSEEN, STAGED_TABLE
least_power: .byte 0, 0, $FF, TRUMP_POWER, 0, $FF
.endproc

.proc add_count_rows
    sum = scratch
    ldy rival
    lda counts,y
    sec
    sbc rival_known
    at_most 6
    feature STAGED_RIVAL_UNKNOWN

    lda #13
    cpy third
    beq :+
    ldx third
    lda counts,x
    at_most 12
:   feature STAGED_THIRD_COUNT

    lda strong + UNSEEN
    at_most 5
    sta sum
    lda strong + MINE
    at_most 5
    ldy #6
    jsr multiply
    tya
    clc
    adc sum
    feature STAGED_TRUMPS
    rts
.endproc
