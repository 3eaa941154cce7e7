; What the table shows of teams: a flag beside each seat on the viewer's team, and who plays for a partner who is out.

.include "screens/table/table.inc"

STAND_IN_FRAMES = 45

.segment "TABLE_RAM"
told_place: .res 1              ; view_place as tell_stand_in last saw it, or NONE
flagged:    .res 1
stand_in:   .res 1
role:       .res 1              ; 0 for the attacker, 1 for the defender

.segment "TABLE"
.proc put_flags
    lda table_teams
    beq done
    lda viewer
    and #1
next:
    sta flagged
    tay
    lda seat_columns,y
    asl
    asl
    asl
    sec
    sbc #8
    tax
    lda #PORTRAIT_ROW * 8 - 1
    cpy viewer
    bne :+
    lda #OWN_ROW * 8 - 4
    ldy hand_column
    cpy #OWN_COLUMN
    beq skip                    ; the hand is so large that it covers the face
:   tay
    lda #CELL_FLAG
    jsr put_sprite
skip:
    lda flagged
    clc
    adc #2
    cmp table_seats
    bcc next
done:
    rts
.endproc

; If the attack has moved to a new place, this announces a stand-in: a partner who plays for a seat that is out.
; If both roles have one, only the defender's is announced. Out: carry set if it announced one.
.proc tell_stand_in
    ldx view_place
    cpx told_place
    stx told_place
    beq no
    lda table_teams
    beq no
    lda view_phase
    cmp #PHASE_OVER
    beq no
    inx
    cpx table_seats
    bne :+
    ldx #0
:   ldy #1
    lda view_defender
    cpx view_defender
    bne tell
    dey
    ldx view_place
    lda view_attacker
    cpx view_attacker
    bne tell
no:
    clc
    rts
tell:
    sta stand_in
    sty role
    txa
    pha
    jsr let_phrase_be_read
    pla
    tax
    lda stand_in
    ldy role
    jsr compose_stand_in
    jsr announce_line
    jsr has_rare_glyph
    bcc :+
    jsr hush
    jsr keep_prompt
:   jsr redraw
    lda #STAND_IN_FRAMES
    jsr pause
    sec
    rts
.endproc
