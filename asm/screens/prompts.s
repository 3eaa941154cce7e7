; Waiting for the player: for a press, or for a host that points on the player's behalf.

.include "screens/screens.inc"

.zeropage
listening: .res 1               ; 1 while a press would count, for scripts that play

.bss
waiting_for_press: .res 1
call_hook:         .res 2       ; in the waiting screen's bank; it gets A = a CALL_

.code
; Out: A and Y = the buttons pressed. A host can point at nothing here.
.proc wait_press
    lda #<ignore_call
    ldx #>ignore_call
    falls_into wait_choice
.endproc

; In: A, X = the address, low and high, of a routine for a host's calls. Out: A and Y = the buttons pressed.
.proc wait_choice
    sta call_hook
    stx call_hook + 1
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
    copy16 call_hook, far_target
    lda host_call
    beq again
    jsr jump_to_target
    jmp again
pressed_one:
    tay
    jsr drop_prompt
    tya
    rts
.endproc

; In: A = a value, X = how many there are, Y = the presses. Out: A = the one to its left or right, wrapping round.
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

; Keeps X and Y.
.proc drop_prompt
    lda #0
    sta listening
    sta waiting_for_press
    rts
.endproc

; In: A = a CALL_. News waits for the table.
.proc ignore_call
    cmp #CALL_POINT
    beq point_at_nothing
    rts
.endproc

.proc point_at_nothing
    lda #NONE
    ldx #0
    falls_into answer_pointing
.endproc

; In: A = the card, move or line under the cursor now, X = the button that would choose it.
; Pointing is as good as a direction: it ends every run of presses.
.proc answer_pointing
    sta pointed
    stx pointed_button
    lda #CALL_NONE
    sta host_call
    txa
    beq :+
    lda #0
    sta stale_buttons
    sta stale_buttons + 1
:   rts
.endproc
