; The words on the table: the balloon, and the line that says what the buttons do.

.include "screens/table/table.inc"

WARNING_IDLE = IDLE_LIMIT - 15
TILE_BALLOON_LEFT  = TILE_BALLOON + 3
TILE_BALLOON_RIGHT = TILE_BALLOON + 4

.segment "TABLE_RAM"
; Each is a length, then the glyphs
prompt:  .res 1 + TEXT_WIDTH
speech:  .res 1 + TEXT_WIDTH
speaker: .res 1                 ; a seat, or NONE for an announcement
balloon_column: .res 1

.segment "TABLE"
; In: A, X = a TEXT_.
.proc set_prompt
    jsr compose
    ldx #0
    beq keep_line
.endproc

; In: X = a seat, A = an OCCASION_. Nobody chats while a draw is near, since the warning needs the room.
.proc say
    ldy scene_idle
    cpy #WARNING_IDLE
    bcs hush
    stx speaker
    ldy table_characters,x
    tax
    tya
    jsr compose_phrase
    jmp keep_speech
.endproc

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

.proc draw_prompt
    ldy #FOOTER_ROW - 1
    jsr draw_panel
    ldx #0
    jsr recall_line
    ldy #FOOTER_ROW
    jmp print_centred
.endproc

.proc draw_speech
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

.proc draw_balloon
    ldx #speech - prompt
    jsr recall_line
    jsr place_balloon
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
    jsr seek
    jsr print_line

    ldy speaker
    bmi done
    cpy viewer
    beq sign
    ldx seat_columns,y
    inx
    ldy #BALLOON_ROW
    jsr seek
    lda #TILE_TAIL
    ldy #0
    sta (pen),y
done:
    rts
sign:                           ; no tail could reach the viewer, so the balloon carries the name
    lda table_characters,y
    jsr set_name
    ldx balloon_column
    inx
    ldy #BALLOON_ROW
    jsr seek
    jmp print_line
.endproc

; One row, under hands that take two strips.
.proc draw_flat_balloon
    ldx balloon_column
    ldy #BALLOON_ROW + 2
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

; Out: balloon_column = the balloon's first column, so that it lies under the speaker and on the screen.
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
