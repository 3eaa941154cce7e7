; The pads. The NMI reads them and keeps each press until the main thread takes it.

.include "system/system.inc"

DIRECTIONS   = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT
REPEAT_DELAY = 18
REPEAT_EVERY = 4

.zeropage
pad_mask:     .res 1            ; a bit for each pad that take_presses listens to
held_buttons: .res 2
pressed:      .res 2
repeat_timer: .res 2
reading:      .res 1
listening:    .res 1            ; 1 while a press would count, for scripts that play

.code
.proc read_pads
    ldx #1
    stx PADS
    dex
    stx PADS
    jsr read_pad
    inx
    falls_into read_pad
.endproc

; In: X = the pad.
.proc read_pad
    lda #1
    sta reading
:   lda PADS,x
    and #%11                    ; bit 1 is the Famicom's expansion port; the rest float
    cmp #1
    rol reading
    bcc :-

    lda held_buttons,x
    eor reading
    beq steady
    ldy #REPEAT_DELAY
    sty repeat_timer,x
    and reading
    jmp keep
steady:
    dec repeat_timer,x
    bne keep
    lda #REPEAT_EVERY
    sta repeat_timer,x
    lda reading
    and #DIRECTIONS
keep:
    ora pressed,x
    sta pressed,x
    lda reading
    sta held_buttons,x
    rts
.endproc

; Out: A = the buttons pressed on the pads of pad_mask, and Z to match. All presses are then forgotten.
; Call it just after a frame, when the NMI can't come between reading and clearing.
.proc take_presses
    lda #0
    tax
    ldy pad_mask
    cpy #2
    beq :+
    ora pressed
:   dey
    beq :+
    ora pressed + 1
:   stx pressed
    stx pressed + 1
    tay
    rts
.endproc

; Out: A and Y = the buttons pressed.
.proc wait_press
    inc listening
again:
    jsr wait_frame
    jsr take_presses
    beq again
    dec listening
    tay
    rts
.endproc
