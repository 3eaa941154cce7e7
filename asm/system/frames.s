; The main code's part of each frame: drawing the sprites, and waiting for the NMI.

.include "system/system.inc"

; The time that the background job gets in a frame that draws sprites, in units of 1,024 cycles
SPARE_AFTER_SPRITES = 16

.zeropage
oam_next:      .res 1
frame_watcher: .res 2           ; a routine in the fixed banks that runs after every frame

.bss
sprite_hook: .res 3             ; an address and its bank
frames_left: .res 1
entropy:     .res 4             ; becomes the next deal number, so nothing on the screen may depend on it
whims:       .res 2             ; random bits for cosmetic choices, such as who says what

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

; Draws the sprites, and waits for the frame that shows them.
.proc wait_frame
    jsr stir_chance
    jsr queue_hidden_rows
    jsr draw_sprites
    jsr finish_frame
    lda #SPARE_AFTER_SPRITES
    jmp credit_job
.endproc

; Hands the queued uploads to the NMI handler, and runs the background job until the NMI has come.
.proc finish_frame
    inc frame_ready
    jsr run_background
    jmp (frame_watcher)
.endproc

.proc no_sprites
    far_address do_nothing
    falls_into hook_sprites
.endproc

; The body of set_sprite_hook. In: far_target, X = its bank. Keeps Y.
.proc hook_sprites
    copy16 far_target, sprite_hook
    stx sprite_hook + 2
    falls_into do_nothing
.endproc

.proc do_nothing
    rts
.endproc

.proc draw_sprites
    lda #1
    sta new_sprites
    lda #0
    sta oam_next
    copy16 sprite_hook, far_target
    ldx sprite_hook + 2
    jsr call_far
    ldx oam_next
    lda #$FF
:   sta oam,x
    inx
    inx
    inx
    inx
    bne :-
    rts
.endproc

; Mixes each frame's buttons into two CRC shift registers, so that a deal depends on the timing of every press.
.proc stir_chance
    ldx entropy + 3
    lda entropy + 2
    sta entropy + 3
    lda entropy + 1
    sta entropy + 2
    lda entropy
    eor crc_hi,x
    sta entropy + 1
    lda crc_lo,x
    jsr mix_in_timing
    sta entropy

    ldx whims + 1
    lda whims
    eor crc_hi,x
    sta whims + 1
    lda crc_lo,x
    jsr mix_in_timing
    sta whims
    rts
mix_in_timing:
    eor held_buttons
    eor held_buttons + 1
    eor frame_count
    rts
.endproc
