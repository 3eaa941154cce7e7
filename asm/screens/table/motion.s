; Pauses and card flights, at the chosen speed.
; To fly a card, call head_for with the start, then leave_from, then head_for with the destination, and then fly.

.include "screens/table/table.inc"

FLIGHT_STEPS = 13
HURRY        = 8                ; how many times faster a pause goes when hurried
HURRY_AFTER  = 14               ; a button must be held this many frames, so that a tap doesn't hurry

.segment "TABLE_RAM"
from_x: .res 1
from_y: .res 1
to_x:   .res 1
to_y:   .res 1
step:   .res 1
stride: .res 1
frames_left: .res 1
held_for:    .res 1
landed_at: .res 1               ; the frame on which the table last changed

.segment "TABLE"
; Counts how long A, B or Start has been held. Runs every frame.
.proc note_hurry
    ldx #0
    lda held_buttons
    ora held_buttons + 1
    and #BUTTON_A | BUTTON_B | BUTTON_START
    beq :+
    ldx held_for
    cpx #HURRY_AFTER
    bcs :+
    inx
:   stx held_for
    rts
.endproc

; Out: carry set at the fast speed, or while a button is held. Keeps A and Y.
.proc is_hurried
    ldx option_speed
    cpx #SPEED_FAST
    bcs done
    ldx held_for
    cpx #HURRY_AFTER
done:
    rts
.endproc

; In: A = frames at the normal speed. They count from when the last card landed, so that the time the dealer has taken
; since then doesn't lengthen the pause.
.proc rest
    pha
    lda frame_count
    sec
    sbc landed_at
    tay
    pla
    jmp wait_out
.endproc

; In: A = frames at the normal speed, below 128.
.proc pause
    ldy #0
    falls_into wait_out
.endproc

; In: A = frames at the normal speed, Y = the frames that have gone already.
.proc wait_out
    ldx option_speed
    .assert SPEED_SLOW = 0, error, "wait_out needs slow to be the first of SPEEDS"
    bne :+
    asl
:   sta frames_left
    tya
    beq go_on
    jsr is_hurried
    bcc count
    cmp #256 / HURRY
    bcs done
    asl
    asl
    asl
    .assert HURRY = 8, error, "wait_out needs HURRY to be 8"
count:
    eor #$FF
    sec
    adc frames_left
    bcc done
    sta frames_left
go_on:
    lda frames_left
    beq done
    jsr wait_frame
    lda #1
    jsr is_hurried
    bcc count
    lda #HURRY
    bne count
done:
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

; In: X = a seat, A = a card. Heads for that card if the viewer's hand shows it, or else for the seat's hand.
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

; In: A = which attack card, X = how many there will be.
.proc head_for_attack
    jsr attack_column
    tax
    ldy #BOUT_ROW
    bne head_for
.endproc

; In: A = which attack card.
.proc head_for_cover
    ldx scene_attack_count
    jsr attack_column
    tax
    inx
    ldy #BOUT_ROW + 1
    bne head_for
.endproc

; In: A = the card or CARD_BACK. It will appear on the next frame, at the point last given to head_for. Keeps X and Y.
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
    jsr is_hurried
    bcc :+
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
remaining:                      ; the share of the distance left, in 256ths: a card slows as it lands
    .repeat ::FLIGHT_STEPS, index
        .byte <((FLIGHT_STEPS - index) * (FLIGHT_STEPS - index) * 256 / (FLIGHT_STEPS * FLIGHT_STEPS))
    .endrepeat
.endproc

; Ends a flight. The card's sprites stay on screen until the redrawn table is shown, so the card doesn't flicker.
.proc land
    lda #NONE
    sta flying_card
    jsr redraw
    lda frame_count
    sta landed_at
    rts
.endproc
