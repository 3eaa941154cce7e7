; The words on the table: the balloon, and the bar that says what the buttons do or what is going on.

.include "screens/table/table.inc"

WARNING_IDLE = IDLE_LIMIT - 15
TILE_BALLOON_LEFT  = TILE_BALLOON + 3
TILE_BALLOON_RIGHT = TILE_BALLOON + 4

.segment "TABLE_RAM"
; Each buffer holds a length, and then the glyphs
prompt:  .res 1 + TEXT_WIDTH
speech:  .res 1 + TEXT_WIDTH
speaker: .res 1                 ; a seat, or NONE for an announcement
balloon_column: .res 1
prompt_text: .res 2             ; the bar's TEXT_, from which its keys' targets are made

.segment "TABLE"
; Like set_prompt, for other banks, which can't pass X. In: prompt_text.
.proc renew_prompt_text
    lda prompt_text
    ldx prompt_text + 1
    falls_into set_prompt
.endproc

; In: A, X = a TEXT_.
.proc set_prompt
    sta prompt_text
    stx prompt_text + 1
    jsr compose
    ldx #0
    beq keep_line
.endproc

; Puts `line` in the bar, with no key targets.
.proc keep_prompt
    store16 prompt_text, TEXT_TABLE_WAIT
    ldx #0
    beq keep_line
.endproc

; Out: carry set if the line has a glyph that the balloon's page lacks.
.proc has_rare_glyph
    ldx line_length
:   lda line - 1,x
    cmp #TILE_RARE
    bcs done
    dex
    bne :-
done:
    rts
.endproc

; In: the line, X = the seat that says it. It is dropped when a circling game is close to being declared a draw, because
; the warning needs the balloon.
.proc say
    ldy scene_idle
    cpy #WARNING_IDLE
    bcs hush
    stx speaker
    bcc keep_speech
.endproc

; Out: A = 0.
.proc hush
    lda #0
    sta speech
    rts
.endproc

; In: A, X = a TEXT_.
.proc announce
    jsr compose
    falls_into announce_line
.endproc

.proc announce_line
    lda #NONE
    sta speaker
    falls_into keep_speech
.endproc

.proc keep_speech
    ldx #speech - prompt
    falls_into keep_line
.endproc

; In: X = the offset of the buffer from prompt.
.proc keep_line
    lda line_length
    at_most TEXT_WIDTH
    sta prompt,x
    ldy #0
:   lda line,y
    sta prompt + 1,x
    inx
    iny
    cpy #TEXT_WIDTH
    bne :-
    rts
.endproc

.proc recall_speech
    ldx #speech - prompt
    falls_into recall_line
.endproc

.proc recall_line
    lda prompt,x
    sta line_length
    ldy #0
:   lda prompt + 1,x
    sta line,y
    inx
    iny
    cpy #TEXT_WIDTH
    bne :-
    rts
.endproc

; Out: Z set if the viewer is speaking.
.proc is_own_speech
    lda speech
    beq no
    lda speaker
    cmp viewer
    rts
no:
    lda #1
    rts
.endproc

; Draws the bar, which hides the bottom of the cards that aren't raised. While the viewer speaks, the viewer's balloon
; is drawn there instead.
.proc draw_bar
    jsr is_own_speech
    beq draw_own_balloon
    lda #PAGE_BAR
    jsr language_page
    band 5, 0
    ldx #0
    ldy #BAR_ROW
    jsr seek
    lda #TILE_BAR
    ldy #ROW_BYTES - 1
    jsr draw_pattern
    lda #GLYPH_SPACE
    ldx #ROW_BYTES - 1
:   .repeat 4, row
        sta canvas + (FOOTER_ROW + row) * ROW_BYTES,x
    .endrepeat
    dex
    bpl :-
    ldx viewer
    jsr name_seat
    lda #FOOTER_ROW
    bcc :+
    ldx #OWN_COLUMN             ; a person's name hangs under their face, and the prompt makes way
    tay
    jsr print_line_at
    jsr soften_from_pen
    lda #FOOTER_ROW + 2
:   pha
    jsr clear_line
    lda prompt_text
    ldx prompt_text + 1
    jsr note_keys_of
    ldx #0
write:
    jsr recall_line
    pla
    tay
    jmp print_centred
draw_own_balloon:
    lda #PAGE_OWN_SPEECH
    jsr language_page
    band 5, 0
    ldx #1
    ldy #BAR_ROW
    jsr seek
    lda #TILE_OWN_BALLOON
    ldx #ROW_BYTES - 2
    ldy #3
    jsr draw_frame
    lda #TILE_OWN_TAIL
    sta canvas + BAR_ROW * ROW_BYTES + OWN_COLUMN + 1
    lda #FOOTER_ROW
    pha
    ldx #speech - prompt
    bne write
.endproc

.proc draw_speech
    lda strip
    beq :+
    farcall draw_strip
    rts
:   lda rival_is_large
    bne done
    jsr draw_badge
    jsr is_own_speech
    beq done
    lda speech
    bne draw_balloon
    lda #IDLE_LIMIT
    sec
    sbc scene_idle
    cmp #IDLE_LIMIT - WARNING_IDLE + 1
    bcs done
    jsr set_number
    load_text TEXT_TABLE_STUCK
    jsr announce
    jsr draw_balloon
    jmp hush
done:
    rts
.endproc

; Draws the badge that marks a practice game or the review's better line or, in any other game, Training mode.
.proc draw_badge
    lda table_training
    ora table_practice
    beq done
    lda table_practice
    add_text TEXT_TABLE_TRAINING
    jsr compose
    lda #TEXT_WIDTH + 1
    sec
    sbc line_length
    sta balloon_column
    jsr find_badge_row
    jmp draw_pill
done:
    rts
.endproc

.proc draw_balloon
    jsr recall_speech
    jsr place_balloon
    jsr clear_badge
    lda tall_hands
    bne draw_flat_balloon
    ldx balloon_column
    ldy #BALLOON_ROW
    jsr seek
    ldx line_length
    inx
    inx
    ldy #3
    lda #TILE_BALLOON
    jsr draw_frame
    ldx balloon_column
    inx
    ldy #BALLOON_ROW + 1
    jsr print_line_at
    ldy speaker
    bmi done
    ldx seat_columns,y
    lda #TILE_TAIL
    sta canvas + BALLOON_ROW * ROW_BYTES + 1,x
done:
    rts
.endproc

; A balloon one row high, for when hands with two strips leave no more room.
.proc draw_flat_balloon
    ldy #BALLOON_ROW + 2
    falls_into draw_pill
.endproc

; In: the line, balloon_column, Y = its row.
.proc draw_pill
    ldx balloon_column
    jsr seek
    lda #TILE_BALLOON_LEFT
    ldy #0
    sta (pen),y
    inc pen
    jsr print_line
    lda #TILE_BALLOON_RIGHT
    ldy line_length
    sta (pen),y
    rts
.endproc

; Erases the whole badge if the balloon would cover any part of it.
.proc clear_badge
    lda balloon_column
    sec
    adc line_length
    pha
    jsr find_badge_row
    ldx #0
    jsr seek
    pla
    tay
    lda #TILE_FELT
    cmp (pen),y
    beq done
    ldy #ROW_BYTES - 1
:   sta (pen),y
    dey
    bpl :-
done:
    rts
.endproc

; Out: Y = the badge's row.
.proc find_badge_row
    ldy #BALLOON_ROW + 1
    lda tall_hands
    beq :+
    iny
:   rts
.endproc

; Out: balloon_column, so that the balloon lies under the speaker and on the screen.
.proc place_balloon
    lda #14
    ldy speaker
    bmi :+
    lda seat_columns,y
:   asl
    adc #2
    sec
    sbc line_length
    bcc leftmost
    lsr
    bne :+
leftmost:
    lda #1
:   clc
    adc line_length
    at_most TEXT_WIDTH + 1
    sec
    sbc line_length
    sta balloon_column
    rts
.endproc
