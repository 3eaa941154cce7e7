; The pads. The NMI reads them and keeps each press until a screen takes it.
;
; Presses of one button in quick succession are called a run. A prompt ignores a run that began before the prompt
; appeared, so a double tap can't answer two prompts.

.include "system/system.inc"

DIRECTIONS   = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT
REPEAT_DELAY = 18
REPEAT_EVERY = 4
RUN_GAP      = 32               ; a run ends after this many frames without a press
RUN_BUTTONS  = 4                ; only A, B, Select and Start have runs: a reading's top bits

.zeropage
pad_mask:     .res 1            ; a bit for each pad that take_presses listens to
held_buttons: .res 2
pressed:      .res 2
repeat_timer: .res 2
reading:      .res 1
fresh:        .res 1
stale_buttons: .res 2           ; for each pad, the buttons whose run began before the prompt
blind_frames: .res 1            ; frames left in which the prompt is too new to have been read

.bss
prompt_number: .res 1           ; counts the prompts, so that a host can tell one from the next
running:    .res 2              ; for each pad, the buttons that are in a run
run_frames: .res 2 * RUN_BUTTONS ; for each button and pad, the frames until its run ends

.code
.proc read_pads
    ldx #1
    stx PADS
    dex
    stx PADS
    jsr read_pad
    inx
    jsr read_pad
    lda blind_frames
    beq :+
    dec blind_frames
:   rts
.endproc

; In: X = the pad. Keeps X.
.proc read_pad
    lda #1
    sta reading
:   lda PADS,x
    and #%11                    ; bit 1 is the Famicom's expansion port; the rest float
    cmp #1
    rol reading
    bcc :-

    lda held_buttons,x
    eor #$FF
    and reading
    sta fresh
    jsr follow_runs
    lda held_buttons,x
    eor reading
    beq steady
    ldy #REPEAT_DELAY
    sty repeat_timer,x
    lda stale_buttons,x
    eor #$FF
    and fresh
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

; In: X = the pad, fresh = its new presses. Keeps X.
; Pressing a direction ends every run, because it shows that the player is looking at the screen.
.proc follow_runs
    lda fresh
    and #DIRECTIONS
    beq :+
    lda #0
    sta running,x
    sta stale_buttons,x
:   .repeat ::RUN_BUTTONS, button
        lda fresh
        and #$80 >> button
        beq :+
        ora running,x
        sta running,x
        lda #RUN_GAP + 1
        sta run_frames + 2 * button,x
    :   dec run_frames + 2 * button,x
        bne :+
        lda running,x
        and #<~($80 >> button)
        sta running,x
    :
    .endrepeat
    lda blind_frames
    beq :+
    lda #<~BUTTON_SELECT        ; Select is exempt, because it means the same at every prompt
:   ora stale_buttons,x
    and running,x
    sta stale_buttons,x
    rts
.endproc

; Call this when a new prompt appears. In: A = for how many frames presses are ignored, as too soon to be meant for it.
.proc end_runs
    sta blind_frames
    inc prompt_number
    copy16 running, stale_buttons
    falls_into take_presses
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
