; The facts about the other seats that the features of relative rank need: the twin of the seats' part of facts.py.

.include "ai/ai.inc"
.include "ai/relative_ranks.inc"

.segment "RANKING"
zeroed:
partners:          .res 1
partners_cards:    .res 1
opponents_unknown: .res 1
waiting:           .res 1
after_defender:    .res 1
drawn_before:      .res 1
drawn_after:       .res 1
ZEROED_BYTES = * - zeroed
company:           .res 1       ; 0 for two seats left, 1 for more, 2 for teams

.segment "AI"
; In: what mark_traits found.
.proc survey_seats
    lda #0
    fill_bytes zeroed, ::ZEROED_BYTES
    sec
    sbc opponents_known
    sta opponents_unknown
    jsr count_seats_left
    eor #2
    beq :+
    lda rule_teams
    clc
    adc #1
:   sta company

    ldx defender
    bpl placing
:   inc after_defender
    jsr next_seat
placing:
    cpx seat
    bne :-
    jsr count_sides
    jmp count_draws
.endproc

.proc count_sides
    our_side = scratch
    defending = scratch + 1
    ldx defender
    jsr side_of
    sta defending
    ldx seat
    jsr side_of
    sta our_side
next:
    jsr next_seat
    cpx seat
    beq done
    jsr side_of
    ldy #opponents_unknown - zeroed
    cmp our_side
    bne :+
    inc partners
    ldy #partners_cards - zeroed
:   lda counts,x
    beq next
    clc
    adc zeroed,y
    sta zeroed,y
    jsr side_of
    cmp defending
    beq next
    lda phase
    cmp #PHASE_THROW
    bcc :+
    lda passed
    and bit_masks,x
    bne next
:   inc waiting
    bne next
done:
    rts
.endproc

.proc count_draws
    turn = scratch              ; 1 once we have drawn
    lda #0
    sta turn
    ldx attacker
next:
    ldy turn
    lda counts,x
    cpx defender
    bne held
    ldy rule_draw_order
    bne defender_last
    ldy turn
    bpl defender_holds
defender_last:
    cpx seat
    beq skip
defender_holds:
    lda phase
    cmp #PHASE_PILE
    lda counts,x
    bcc held
    clc
    adc attack_count
    adc cover_count
held:
    cpx seat
    bne other
    inc turn
    bne skip
other:
    at_most HAND_SIZE
    eor #$FF
    sec
    adc #HAND_SIZE
    clc
    adc drawn_before,y
    sta drawn_before,y
skip:
    inx
    cpx players
    bne :+
    ldx #0
:   cpx attacker
    bne next
    rts
    .assert DRAW_ORDER_DEFENDER_LAST = 1, error, "count_draws needs defender-last to be the second value of draw_order"
.endproc
