; Fades, and the change of screens.

.include "system/system.inc"

FADE_STEPS  = 4
FADE_FRAMES = 2

.segment "STACK_PAGE"
palette: .res 32

.bss
darkness: .res 1                ; subtracted from every colour: $10 for each step of a fade
screen:   .res 3                ; the address and bank of the current screen

.code
; The body of go_to_screen. In: far_target, X = its bank.
.proc change_screen
    stx screen + 2
    copy16 far_target, screen
    ldx #$FF
    txs
    jsr stop_job
    lda #%11
    sta pad_mask
    jsr fade_out
    jsr no_sprites
    lda screen + 2
    jsr set_code_bank
    copy16 screen, far_target
    jmp (far_target)
.endproc

; The sprites are not redrawn during the fade, because the old screen's RAM may already have been reused.
.proc fade_out
again:
    lda darkness
    cmp #FADE_STEPS * $10
    beq done
    adc #$10
    jsr queue_palette
    .repeat ::FADE_FRAMES
        jsr finish_frame
    .endrepeat
    jmp again
done:
    rts
.endproc

; Presses made during the fade are ignored, and so are later presses in the same run (see pads.s).
.proc fade_in
again:
    lda darkness
    beq done
    sec
    sbc #$10
    jsr queue_palette
    lda #FADE_FRAMES
    jsr wait_frames
    jmp again
done:
    lda #0
    jmp end_runs
.endproc

.proc black_out
    lda #FADE_STEPS * $10
    jsr queue_palette
    jmp wait_frame
.endproc

.proc refresh_palette
    lda darkness
    falls_into queue_palette
.endproc

; In: A = the new darkness.
.proc queue_palette
    sta darkness
    lda #>PALETTES
    ldy #<PALETTES
    jsr add_upload
    ldy #0
next_colour:
    lda palette,y
    sec
    sbc darkness
    bcc black
    cmp #$0D                    ; a dimmed grey can become $0D, a colour that upsets televisions
    bne :+
black:
    lda #BLACK
:   sta upload_bytes,x
    inx
    iny
    cpy #32
    bne next_colour
    rts
.endproc
