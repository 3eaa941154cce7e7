; The main thread's side of a frame: sprites, fades, and the change of screens.

.include "system/system.inc"

FADE_STEPS  = 4
FADE_FRAMES = 2

.zeropage
oam_next:      .res 1
sprite_hook:   .res 2           ; the screen's routine that puts its sprites
select_leaves: .res 1

.bss
palette:     .res 32
darkness:    .res 1             ; $10 a step
frames_left: .res 1
screen:      .res 3             ; the address and bank of the screen in charge
entropy:     .res 4

.code
; In: A = how many frames, perhaps 0.
.proc wait_frames
    sta frames_left
    tax
    beq done
:   jsr wait_frame
    dec frames_left
    bne :-
done:
    rts
.endproc

; Shows the sprites on the next frame. Clobbers scratch.
.proc wait_frame
    jsr queue_hidden_rows
    jsr draw_sprites
    falls_into finish_frame
.endproc

.proc finish_frame
    jsr stir_entropy
    inc frame_ready
:   lda frame_ready
    bne :-
    lda pressed
    ora pressed + 1
    and select_leaves
    bne leave_to_title
    falls_into no_sprites
.endproc

.proc no_sprites
    rts
.endproc

.proc leave_to_title
    go_to_screen title_screen
.endproc

; The body of go_to_screen. In: A = the screen's bank, far_target = its address.
.proc change_screen
    sta screen + 2
    lda far_target
    sta screen
    lda far_target + 1
    sta screen + 1
    ldx #$FF
    txs
    inx
    stx select_leaves
    stx listening
    lda #3
    sta pad_mask
    jsr fade_out
    store16 sprite_hook, no_sprites
    lda screen + 2
    jsr set_code_bank
    jmp (screen)
    .assert <screen <> $FF, lderror, "an indirect jump can't read across a page"
.endproc

.proc draw_sprites
    lda #0
    sta oam_next
    jsr call_hook
    ldx oam_next
    lda #$FF
:   sta oam,x
    inx
    inx
    inx
    inx
    bne :-
    rts
call_hook:
    jmp (sprite_hook)
.endproc

; A 32-bit shift register takes in the buttons of every frame, so a deal depends on all the player's timing.
.proc stir_entropy
    ldx entropy + 3
    lda entropy + 2
    sta entropy + 3
    lda entropy + 1
    sta entropy + 2
    lda entropy
    eor crc_hi,x
    sta entropy + 1
    lda crc_lo,x
    eor held_buttons
    eor held_buttons + 1
    eor frame_count
    sta entropy
    rts
.endproc

; The sprites stand still, since the screen that drew them may already have left its bank.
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

; Presses made meanwhile are forgotten.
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
    jmp take_presses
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
    cmp #$0D                    ; dimming a grey would give it, and it upsets televisions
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
