; Pauses and flights, at the chosen speed. A flight is: head_for somewhere, leave_from there, head_for the goal, fly.

.include "screens/table/table.inc"

FLIGHT_STEPS = 16

.segment "TABLE_RAM"
from_x: .res 1
from_y: .res 1
to_x:   .res 1
to_y:   .res 1
step:   .res 1
stride: .res 1
landed_at: .res 1               ; the frame on which the table last changed

.segment "TABLE"
; In: A = frames at the normal speed, below 128.
.proc pause
    jsr at_speed
    jmp wait_frames
.endproc

; The same, but counted from the last landing, so that the dealer's work meanwhile adds nothing.
.proc rest
    jsr at_speed
    sta scratch
    lda frame_count
    sec
    sbc landed_at
    eor #$FF
    sec
    adc scratch
    bcc :+
    jmp wait_frames
:   rts
.endproc

; In: A = frames at the normal speed. Out: A = those at the chosen one.
.proc at_speed
    ldx option_speed
    .assert SPEED_SLOW = 0 && SPEED_NORMAL = 1, error
    beq slow
    dex
    beq :+
    lsr
    lsr
    lsr
:   rts
slow:
    asl
    rts
.endproc

; In: X = column, Y = row.
.proc head_for
    txa
    asl
    asl
    asl
    sta to_x
    tya
    asl
    asl
    asl
    sta to_y
    rts
.endproc

; In: X = a seat, A = a card, which is looked for if the hand is laid out at the bottom.
.proc head_for_card
    cpx viewer
    bne head_for_hand
    ldy hand_size
:   dey
    bmi head_for_hand
    cmp hand_cards,y
    bne :-
    tya
    tax
    jsr locate_place
    tax
    ldy #HAND_ROW - 1
    bne head_for
.endproc

; In: X = a seat.
.proc head_for_hand
    cpx viewer
    beq own
    lda seat_columns,x
    tax
    ldy #BACKS_ROW
    bne head_for
own:
    ldx #HAND_COLUMN + HAND_WIDTH / 2 - 1
    ldy #HAND_ROW - 1
    bne head_for
.endproc

; In: A = which attack card, Y = BOUT_ROW for it or two rows more for its cover.
.proc head_for_bout
    asl
    asl
    adc #BOUT_COLUMN
    tax
    bne head_for
    .assert BOUT_PITCH = 4, error
.endproc

; In: A = the card or CARD_BACK. It will appear with the next frame, where we were heading.
.proc leave_from
    sta flying_card
    lda to_x
    sta from_x
    sta flying_x
    lda to_y
    sta from_y
    sta flying_y
    rts
.endproc

.proc fly_quickly
    lda #3
    bne fly_by_strides
.endproc

.proc fly
    lda #1
    falls_into fly_by_strides
.endproc

.proc fly_by_strides
    ldx option_speed
    cpx #SPEED_FAST
    bne :+
    adc #3 - 1
:   sta stride
    lda #0
next_step:
    clc
    adc stride
    cmp #FLIGHT_STEPS
    bcs arrive
    sta step
    ldx #0
    jsr blend
    inx
    jsr blend
    jsr wait_frame
    lda step
    jmp next_step
arrive:
    lda to_x
    sta flying_x
    lda to_y
    sta flying_y
    jmp wait_frame
.endproc

; In: X = 0 or 1, for the axis. Keeps X. Clobbers scratch 0-1.
.proc blend
    sum = scratch
    ldy step
    lda remaining,y
    pha
    ldy from_x,x
    jsr multiply
    sty sum
    sta sum + 1
    pla
    eor #$FF
    clc
    adc #1
    ldy to_x,x
    jsr multiply
    pha
    tya
    clc
    adc sum
    pla
    adc sum + 1
    sta flying_x,x
    rts
remaining:                      ; the share of the way left, in 256ths: a card slows as it lands
    .repeat ::FLIGHT_STEPS, index
        .byte <((FLIGHT_STEPS - index) * (FLIGHT_STEPS - index))
    .endrepeat
.endproc

; The sprite stays until the picture beneath it is ready.
.proc land
    lda #NONE
    sta flying_card
    jsr redraw
    lda frame_count
    sta landed_at
    rts
.endproc
