; A lesson's text, in a strip under the teacher's name, and the finger that points at what the text is about.

.include "screens/table/table.inc"

.segment "TABLE_RAM"
lecture: .res 2                 ; a TEXT_; the high byte is 0 if there is none

.segment "TABLE"
; Takes the lesson's text from the snapshot, after its events have been acted out. A snapshot with no events may be a
; refused move, so it also cancels any held covers and any pass for the whole bout.
.proc take_up_lecture
    lda table_tutored
    beq done
    copy16 tutor_text, lecture
    beq done
    jsr hush
    lda event_count
    bne done
    sta bout_passers
    jmp release_covers
done:
    rts
.endproc

; Waits for a press, which goes to the dealer in request_value.
.proc hear_lecture
    lda view_phase
    cmp #PHASE_OVER
    beq :+
    lda view_mover
    sta scene_turn
:   lda #%11
    sta pad_mask
    lda tutor_figure
    jsr set_number
    lda tutor_prompt
    ldx tutor_prompt + 1
    jsr set_prompt
    jsr redraw
    lda #REACTION_FRAMES
    jsr end_runs
:   wait_for_press hooks
    and #BUTTON_A | BUTTON_B | BUTTON_START
    beq :-
    sta request_value
    play_effect SONG_SFX_PAGE
    rts
hooks:
    prompt_hooks declare
declare:
    button_target 0, 0, FULL_WIDTH, BAR_ROW * 8, BUTTON_A
    rts
.endproc

.proc put_lecture_arrow
    lda tutor_waits
    and waiting_for_press
    beq done
    ldx tutor_x
    beq done
    inx                         ; the fingertip lies left of the cell's middle
    inx
    inx
    lda tutor_y
    sec
    sbc nod
    tay
    lda #CELL_FINGER
    jmp put_sprite
done:
    rts
.endproc
