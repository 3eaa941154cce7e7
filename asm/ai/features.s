; The rows that a view picks.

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
held_groups:   .res 1           ; a bit for each suit held
rival_known:   .res 1
strong:        .res GONE + 1    ; trumps and jokers, by whose they are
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
    ldy #RIVALS                 ; nobody else can hold them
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
    lda held_groups
    ora card_groups,x
    sta held_groups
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
    lda #0
    sta row_page
    jsr add_table_rows
    jsr add_rule_rows
    jsr add_hand_rows
    jsr add_talon_rows
    ldx stage
    inx
    stx row_page
    jsr add_card_rows
    jmp add_count_rows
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

    ldx attacker
    lda counts,x
    at_most 7
    feature GENERAL_ATTACKER_COUNT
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
    matching = scratch
    ranks = scratch + 1
    lda #0
    sta matching
    sta ranks
    ldy #RANKS - 1
next_rank:
    lda held_of_rank,y
    beq skip
    inc ranks
    ldx rank_on_table,y
    beq :+
    clc
    adc matching
    sta matching
:   lda plain_of_rank,y
    cmp #2
    bcc skip
    tya
    feature GENERAL_PAIR
skip:
    dey
    bpl next_rank
    lda matching
    at_most 4
    feature GENERAL_MATCHING
    lda ranks
    at_most 8
    feature GENERAL_RANKS

    lda held_groups
    ldx #0
    ldy #4
next_suit:
    lsr
    bcs :+
    inx
:   dey
    bne next_suit
    txa
    feature GENERAL_VOIDS

    jsr count_safe_cards
    at_most 5
    feature GENERAL_RIVAL_CANT_BEAT
    rts
.endproc

; Out: A = how many of our cards the rival is not known to beat.
.proc count_safe_cards
    safe = scratch
    lda #0
    sta safe
    ldy #CARDS - 1
next_card:
    lda whose,y
    bne skip
    tya
    tax
    jsr aim_at_card
    ldx #CARDS - 1
next_cover:
    lda whose,x
    cmp #RIVALS
    bne :+
    jsr beats_target
    bcs skip
:   dex
    bpl next_cover
    inc safe
skip:
    dey
    bpl next_card
    lda safe
    rts
    .assert MINE = 0, error, "count_safe_cards needs MINE to be 0"
.endproc

.proc add_talon_rows
    left = scratch              ; the talon once everyone has drawn, plus six
    ldx talon
    lda talon_steps,x
    feature GENERAL_TALON
    lda talon
    beq done
    clc
    adc #6
    sta left
    ldx trump_card
    lda card_ranks,x
    feature GENERAL_TRUMP_CARD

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

; A row for each card that is ours, the rival's or on the table, and for other trumps and jokers in play.
.proc add_card_rows
    ldy #CARDS - 1
next_card:
    ldx whose,y
    cpx #GONE
    beq skip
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

    lda phase
    cmp #PHASE_DEFEND
    bne done
    ldy cover_count
    ldx attacks,y
    lda card_class,x
    feature STAGED_TO_BEAT
done:
    rts
offsets:     .byte STAGED_HAND, STAGED_RIVAL_HOLDS, STAGED_OTHERS_HOLD, STAGED_UNSEEN, STAGED_TABLE
least_power: .byte 0, 0, TRUMP_POWER, TRUMP_POWER, 0
.endproc

.proc add_count_rows
    sum = scratch
    ldx seat
    lda counts,x
    at_most 12
    feature STAGED_OWN_COUNT

    ldy rival
    lda counts,y
    at_most 12
    feature STAGED_RIVAL_COUNT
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
