; Waiting for the player: for a press, or for a host that points on the player's behalf.

.include "screens/screens.inc"

.zeropage
listening: .res 1               ; 1 while a press would be accepted; scripts that play the game read it

.bss
waiting_for_press: .res 1
.zeropage
hooks: .res 2                   ; the waiting screen's prompt_hooks

.rodata
no_hooks: prompt_hooks do_nothing

.code
; Waits for a press, on a screen whose only targets are its key lines. Out: A and Y = the buttons pressed.
.proc wait_press
    lda #<no_hooks
    ldx #>no_hooks
    falls_into wait_with_hooks
.endproc

; The body of wait_for_press. In: A, X = the address of the screen's prompt_hooks. Out: A and Y = the buttons pressed.
; They are 0 if the background job has news.
.proc wait_with_hooks
    sta hooks
    stx hooks + 1
    lda #1
    sta waiting_for_press
again:
    ldx #0
    lda stale_buttons
    ora stale_buttons + 1
    ora blind_frames
    bne :+
    inx
:   stx listening
    jsr wait_frame
    jsr take_presses
    bne pressed_one
    lsr wakes_prompt
    bcs pressed_one
    lda host_call
    beq again
    jsr answer_host
    jmp again
pressed_one:
    tay
    jsr drop_prompt
    tya
    rts
.endproc

; In: A = a CALL_.
.proc answer_host
    jsr is_target_call
    beq about_targets
    ldy #HOOK_OTHER_CALLS
    bne run_hook
about_targets:
    jsr begin_target_search
    ldy #HOOK_DECLARE
    jsr run_hook
    jsr start_target_answer
    bne close_call
    ldx target_item
    inx
    beq :+
    dex
    txa
    ldy #HOOK_FOCUS
    jsr run_hook
:   ldy #HOOK_AFTER_POINT
    jsr run_hook
    lda pointed_button          ; pointing shows that the player is looking, so accept the next press
    beq close_call
    lda #0
    sta stale_buttons
    sta stale_buttons + 1
    beq close_call
.endproc

; In: Y = a HOOK_. The routine gets A and X as they are.
.proc run_hook
    pha
    lda (hooks),y
    sta far_target
    iny
    lda (hooks),y
    sta far_target + 1
    pla
    jmp (far_target)
.endproc

; Between prompts, the only targets are in key lines, such as "A: skip to the end". In: A = a CALL_.
.proc answer_between_prompts
    jsr is_target_call
    bne done
    jsr begin_target_search
    jsr start_target_answer
    jmp close_call
done:
    rts
.endproc

.proc close_call
    lda #CALL_NONE
    sta host_call
    rts
.endproc

; In: A = a CALL_. Out: Z set if it asks about targets. Keeps A, X and Y.
.proc is_target_call
    cmp #CALL_POINT
    beq :+
    cmp #CALL_TARGET
:   rts
.endproc

; Out: Z set if the call is a CALL_POINT to act on. A point that comes too soon after a new prompt finds no target.
.proc start_target_answer
    ldx #0
    stx pointed_button
    stx pointed_is_small
    dex
    stx pointed
    lda host_call
    cmp #CALL_POINT
    bne done
    lda blind_frames
    bne done
    lda target_item
    sta pointed
    lda target_button
    sta pointed_button
    inx
done:
    rts
.endproc

; In: A = a value, X = how many values there are, Y = the presses.
; Out: A = the previous value for Left, or else the next, wrapping round.
.proc step_sideways
    count = scratch
    stx count
    tax
    play_effect SONG_SFX_PAGE
    tya
    and #BUTTON_LEFT
    beq right
    dex
    bpl done
    ldx count
    dex
    bpl done
right:
    inx
    cpx count
    bcc done
    ldx #0
done:
    txa
    rts
.endproc

; Out: A = 0. Keeps X and Y.
.proc drop_prompt
    lda #0
    sta listening
    sta waiting_for_press
    rts
.endproc
