; The end of a game: its screen and its buttons.

.include "screens/result/result.inc"

; Presses are ignored for this long, because a stray Start would deal again and lose this game's log.
READING_FRAMES = 45

.segment "RESULT"
.proc game_over_screen
    set_sprite_hook put_ending_sprites
    jsr start_ceremony
    jsr draw_outcome
    jsr compose_keys
    ldy #FOOTER_ROW
    jsr print_centred
    jsr list_shows
    jsr draw_stage
    jsr fade_in
    lda #READING_FRAMES
    jsr end_runs

next_press:
    wait_for_press stage_hooks
    bne :+
    jsr run_stage
    jmp next_press
:   on_press BUTTON_A | BUTTON_B | BUTTON_SELECT, leave_game
    on_press BUTTON_START, again
    on_press BUTTON_DOWN, look_back
    on_press BUTTON_UP, next_press
    jsr step_stage
    jmp next_press
look_back:
    lda view_rights
    and #MAY_REVIEW
    beq :+
    go_to_screen review_screen
:   lda view_rights
    and #MAY_LOG
    beq next_press
    go_to_screen log_screen
again:
    jsr is_leg_passed
    bne go_on
    jsr is_rung_beaten
    beq :+
go_on:
    jmp leave_game
:   lda view_rights
    and #MAY_AGAIN
    bne :+
    jmp next_press
:   ask REQUEST_AGAIN
    go_to_screen table_screen
.endproc

stage_hooks: prompt_hooks declare_stage

; Out: Z clear if this game passed a leg, so that the arrival scene comes next.
.proc is_leg_passed
    lda table_leg
    beq :+
    lda table_passed
:   rts
.endproc

; Out: Z clear if the player has beaten a rung of the ladder by their own play.
.proc is_rung_beaten
    lda table_rung
    beq done
    lda view_durak
    eor #1
    ora table_helped
    cmp #1
    lda #0
    sbc #0
done:
    rts
.endproc

.proc compose_keys
    lda table_practice
    beq :+
    load_text TEXT_KEYS_PRACTICE
    jmp compose
:   jsr choose_keys
    lda view_rights
    and #MAY_REVIEW
    beq :+
    lda #TEXT_KEYS_LEAVE_REVIEW - TEXT_KEYS_LEAVE
:   sta scratch
    tya
    clc
    adc scratch
    add_text TEXT_KEYS_LEAVE
    jmp compose
.endproc

; Out: Y = the keys' text, counted from TEXT_KEYS_LEAVE.
.proc choose_keys
    ldy #TEXT_KEYS_PASSED - TEXT_KEYS_LEAVE
    jsr is_leg_passed
    bne done
    ldy #TEXT_KEYS_CLIMBED - TEXT_KEYS_LEAVE
    jsr is_rung_beaten
    bne done
    ldy #0
    lda view_rights
    and #MAY_AGAIN
    beq done
    ldy #TEXT_KEYS_BETWEEN - TEXT_KEYS_LEAVE
    lda table_match_over
    beq done
    ldy #TEXT_KEYS_OVER - TEXT_KEYS_LEAVE
    lda table_leg
    beq done
    ldy #TEXT_KEYS_FAILED - TEXT_KEYS_LEAVE
done:
    rts
.endproc

.proc put_ending_sprites
    jsr put_stage_sprites
    jsr put_epaulettes
    jsr put_medals
    lda is_celebrated
    beq :+
    lda #CELL_CONFETTI
    jmp put_falling
:   rts
.endproc
