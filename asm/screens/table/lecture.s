; A lesson's text, in a strip under the teacher's name, and the arrow that points at what the text is about.

.include "screens/table/table.inc"

STRIP_ROWS = BOUT_ROW - BACKS_ROW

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

.proc hear_lecture
    lda view_phase
    cmp #PHASE_OVER
    beq :+
    lda view_mover
    sta scene_turn
:   lda #%11
    sta pad_mask
    load_text TEXT_PROMPT_GO_ON
    jsr set_prompt
    jsr redraw
    lda #REACTION_FRAMES
    jsr end_runs
:   wait_for_press hooks
    and #BUTTON_A | BUTTON_B | BUTTON_START
    beq :-
    play_effect SONG_SFX_PAGE
    rts
hooks:
    prompt_hooks declare
declare:
    button_target 0, 0, FULL_WIDTH, BAR_ROW * 8, BUTTON_A
    rts
.endproc

; While the table has an announcement, that replaces the lesson's text in the strip.
.proc draw_lecture
    ldx #ROW_BYTES - 1
    lda #GLYPH_SPACE
:   .repeat ::STRIP_ROWS, row
        sta canvas + (BACKS_ROW + row) * ROW_BYTES,x
    .endrepeat
    dex
    bpl :-
    lda #PAGE_LECTURE
    jsr language_page
    sta band_pages + 1
    sta band_pages + 2
    lda speech
    bne news
    lda lecture
    ldx lecture + 1
    beq done
    jsr compose
    ldy #BACKS_ROW + 1
    jmp print_centred
news:
    jsr recall_speech
    jsr place_balloon
    ldx balloon_column
    inx
    ldy #BALLOON_ROW
    jmp print_line_at
done:
    rts
.endproc

.proc put_lecture_arrow
    lda tutor_waits
    and waiting_for_press
    beq done
    ldx tutor_x
    beq done
    lda tutor_y
    sec
    sbc nod
    tay
    lda #CELL_HAND
    jmp put_sprite
done:
    rts
.endproc
