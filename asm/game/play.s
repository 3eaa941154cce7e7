; Playing one move.

.include "game/game.inc"

.code
; In: A = a legal move. Out: the new state, the legal moves and the report. Clobbers scratch.
.proc play_move
    jsr apply_move
    jmp list_legal_moves
.endproc

; Like play_move, but doesn't list the next legal moves. Each handler below gets X = the seat, and Y = the card or 0.
.proc apply_move
    ldy #0
    sty report_length
    ldx seat
    cmp #MOVE_PASS
    beq pass
    bcs take
    pha
    and #CARD_BITS
    tay
    pla
    bmi show
    cmp #MOVE_TRANSFER
    bcs transfer
    lda phase
    cmp #PHASE_DEFEND
    bne attack
    falls_into cover
.endproc

.proc cover
    lda #EVENT_COVER
    jsr lay_card
    tya
    ldy cover_count
    sta covers,y
    iny
    sty cover_count
    cpy attack_count
    bne done
    lda #PHASE_THROW
    bne ask_afresh
done:
    rts
.endproc

.proc take
    lda #EVENT_TAKE
    jsr report
    lda #PHASE_PILE
    falls_into ask_afresh
.endproc

; Asks the throwers again, including those who passed earlier. In: A = the new phase.
.proc ask_afresh
    sta phase
    lda #0
    sta passed
    jmp ask_thrower
.endproc

.proc pass
    lda #EVENT_PASS
    jsr report
    lda phase
    cmp #PHASE_MORE
    beq turn_to_defender
    lda passed
    ora bit_masks,x
    sta passed
    jmp ask_thrower
.endproc

.proc show
    lda #EVENT_SHOW
    jsr report
    lda shown
    sta shown + 1
    sty shown
    txa
    ora #KNOWN
    sta places,y
    bne pass_attack_on
.endproc

.proc transfer
    lda #EVENT_TRANSFER
    jsr lay_attack
    falls_into pass_attack_on
.endproc

.proc pass_attack_on
    jsr find_defended_place
    jsr aim
    falls_into turn_to_defender
.endproc

.proc turn_to_defender
    lda defender
    sta seat
    lda #PHASE_DEFEND
    sta phase
    rts
.endproc

.proc attack
    lda #EVENT_ATTACK
    jsr lay_attack
    stx last_adder
    lda phase
    cmp #PHASE_THROW
    beq turn_to_defender
    bcc leading
    jmp ask_thrower
leading:
    lda rule_lead
    beq turn_to_defender
    lda attack_count
    cmp limit
    beq turn_to_defender
    lda counts,x
    beq turn_to_defender
    lda #PHASE_MORE
    sta phase
    rts
    .assert PHASE_MORE < PHASE_THROW && PHASE_THROW < PHASE_PILE, error, "PHASES must go more, throw, pile"
.endproc

; In: A = the event, X = the seat, Y = the card. Keeps X. Clobbers scratch 7.
.proc lay_attack
    jsr lay_card
    tya
    ldy attack_count
    sta attacks,y
    inc attack_count
    rts
.endproc

; In: A = the event, X = the seat, Y = the card. Keeps X and Y. Clobbers scratch 7.
.proc lay_card
    jsr report
    lda #PLACE_TABLE
    sta places,y
    dec counts,x
    rts
.endproc

; Adds an event to the report.
; In: A = an event, X = its seat, Y = its card or 0. Keeps X and Y. Clobbers scratch 7.
.proc report
    card = scratch + 7
    sty card
    ldy report_length
    sta report_events,y
    txa
    sta report_seats,y
    lda card
    sta report_cards,y
    inc report_length
    tay
    rts
.endproc
