; A lesson's words, in a strip under the teacher's name, and the arrow to what they speak of.

.include "screens/table/table.inc"

STRIP_ROWS = BOUT_ROW - BACKS_ROW

.segment "TABLE_RAM"
lecture: .res 2                 ; a TEXT_, with 0 for a high byte if there is none

.segment "TABLE"
; Once a snapshot's events are acted out. A refused move takes back whatever the viewer had given in advance.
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

; The table's own news takes the strip while it lasts.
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
