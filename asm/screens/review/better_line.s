; What a mark offers: to watch the better line, to try the move again, or to take the lesson that it belongs to.

.include "screens/review/review.inc"

.segment "REVIEW"
; Returns if the player cancels, or has finished watching.
.proc offer_more
    play_effect SONG_SFX_CONFIRM
    store16 prompt_text, TEXT_REVIEW_OFFERS
    jsr ask_with_prompt
    on_press BUTTON_A, watch_line
    on_press BUTTON_UP, try_again
    on_press BUTTON_DOWN, take_lesson
    play_effect SONG_SFX_CANCEL
    rts
.endproc

; In: prompt_text. Out: Y = the presses.
.proc ask_with_prompt
    farcall renew_prompt_text
    farcall redraw
    lda #REACTION_FRAMES
    jsr end_runs
    jmp wait_press
.endproc

.proc try_again
    play_effect SONG_SFX_CONFIRM
    jsr ask_for_step
    copy16 step_number, request_value
    ask REQUEST_PLAY_ON
    lda #DEALER_LOCAL
    jsr change_dealer
    go_to_screen table_screen
.endproc

.proc take_lesson
    play_effect SONG_SFX_CONFIRM
    ldx hint_reason
    ldy reason_lessons,x
    lda hint_move
    cmp #MOVE_TAKE
    bne :+
    ldy #LESSON_OF_TAKING
:   sty tutor_number
    lda #DEALER_LESSON
    jsr change_dealer
    go_to_screen table_screen
.endproc

; The study may have moved the dealer's game since this step was shown.
.proc ask_for_step
    copy16 step_number, request_value
    lda #REQUEST_STEP
    jmp ask_dealer
.endproc

; Hard plays on in every seat, with the real cards, and stops after each bout.
.proc watch_line
    lda review_open
    pha
    lda #0
    sta review_open
    jsr ask_for_step
    farcall clear_scene
    farcall scene_from_view
    farcall calm_down
    clc
    farcall start_talk
    store16 prompt_text, TEXT_KEYS_BACK
    farcall renew_prompt_text
    lda hint_move
    sta request_value
    ask REQUEST_MOVE
    farcall act_out_events
next_move:
    lda view_phase
    cmp #PHASE_OVER
    beq over
    lda swept
    bne bout_ended
    jsr take_presses
    and #BUTTON_B | BUTTON_SELECT
    bne done
play:
    farcall await_others
    jmp next_move
bout_ended:
    store16 prompt_text, TEXT_REVIEW_WATCHED
    jsr ask_with_prompt
    and #BUTTON_A | BUTTON_START | BUTTON_RIGHT
    bne play
    beq done
over:
    ldx view_durak
    bmi :+
    lda #MOOD_SOUR
    sta moods,x
    jsr name_seat
    lda table_teams
    add_text TEXT_OVER_DURAK
    jmp tell
:   load_text TEXT_OVER_DRAW
tell:
    sta prompt_text
    stx prompt_text + 1
    jsr ask_with_prompt
done:
    pla
    sta review_open
    rts
.endproc
