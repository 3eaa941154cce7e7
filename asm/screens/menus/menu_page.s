; Drawing a menu: a list of settings under the room, which scrolls, with help for the line under the pointer.

.include "screens/menus/menus.inc"

HEADING_ROW  = 8
LIST_ROW     = 11
LIST_LINES   = 5
HELP_ROW     = 22
LABEL_COLUMN = 3

.segment "MENU_RAM"
; Where each shown line's label starts. One that is scrolled out of sight has the row NONE.
line_rows:    .res MOST_LINES
line_columns: .res MOST_LINES
index:        .res 1

.bss
first_in_sight: .res 1

.segment "MENUS"
.proc put_pointer
    ldx menu_cursor
    lda line_rows,x
    bmi done
    asl
    asl
    asl
    tay
    lda line_columns,x
    asl
    asl
    asl
    sec
    sbc #10
    tax
    lda frame_count
    and #8
    beq :+
    inx
:   lda #CELL_POINTER
    jmp put_sprite
done:
    rts
.endproc

; In: point_x, point_y. Out: A = the shown line there, or NONE; N to match.
; A line owns half the gap above and below it, and the row as far as the next label.
.proc find_pointed_line
    column = scratch
    found  = scratch + 1
    lda #NONE
    sta found
    lda point_x
    lsr
    lsr
    lsr
    clc
    adc #2                      ; the pointer's place counts as the line's
    sta column
    ldx #0
next:
    lda line_rows,x
    bmi skip
    asl
    asl
    asl
    eor #$FF
    sec
    adc point_y
    clc
    adc #4
    cmp #16
    bcs skip
    lda column
    cmp line_columns,x
    bcc skip
    stx found
skip:
    inx
    cpx shown_count
    bne next
    lda found
    rts
.endproc

.proc draw_settings_page
    set_sprite_hook put_pointer
    jsr start_screen
    jsr draw_room
    ldy #HEADING_ROW - 1
    jsr draw_panel
    ldy menu
    lda menu_headings_lo,y
    ldx menu_headings_hi,y
    jsr compose
    ldy #HEADING_ROW + 1
    jsr print_centred
    ldy #FOOTER_ROW
    jsr draw_keys
    jsr scroll_to_cursor
    lda #0
    sta index
next:
    jsr draw_setting
    inc index
    lda index
    cmp shown_count
    bne next
    jsr draw_arrows
    falls_into draw_help
.endproc

.proc draw_help
    ldx menu_cursor
    lda shown_lines,x
    tax
    lda line_help_counts,x
    beq done
    cmp #2
    lda #0
    bcc :+
    jsr line_value
:   clc
    adc line_helps_lo,x
    ldy line_helps_hi,x
    jsr compose_with_carry
    ldy #HELP_ROW
    jmp print_centred
done:
    rts
.endproc

; In: Y = row.
.proc draw_keys
    tya
    pha
    ldy menu
    lda menu_keys_lo,y
    ldx menu_keys_hi,y
    jsr compose
    pla
    tay
    jmp print_centred
.endproc

; A line stays in sight on either side of the cursor, so that the pointer always has a place to move to.
.proc scroll_to_cursor
    ldx menu_cursor
    beq :+
    dex
:   cpx first_in_sight
    bcs :+
    stx first_in_sight
:   ldx menu_cursor
    inx
    cpx shown_count
    beq :+
    inx
:   txa
    sec
    sbc #LIST_LINES
    bcc :+
    cmp first_in_sight
    bcc :+
    sta first_in_sight
:   lda shown_count
    sec
    sbc #LIST_LINES
    bcs :+
    lda #0
:   cmp first_in_sight
    bcs :+
    sta first_in_sight
:   rts
.endproc

.proc draw_setting
    ldx index
    lda #NONE
    sta line_rows,x
    txa
    sec
    sbc first_in_sight
    cmp #LIST_LINES
    bcs done
    asl
    adc #LIST_ROW
    sta line_rows,x
    lda #LABEL_COLUMN
    sta line_columns,x
    jsr compose_label
    ldx index
    ldy line_rows,x
    ldx #LABEL_COLUMN
    jsr print_line_at

    ldy index
    ldx shown_lines,y
    lda line_value_counts,x
    beq item
    jsr line_value
    clc
    adc line_values_lo,x
    ldy line_values_hi,x
    jsr compose_with_carry
    jmp align_right
item:
    jsr clear_line
    lda #GLYPH_POINTER
    jsr append_glyph
align_right:
    ldx index
    ldy line_rows,x
    lda #VALUE_EDGE
    sec
    sbc line_length
    tax
    jmp print_line_at
done:
    rts
.endproc

.proc draw_arrows
    lda first_in_sight
    beq :+
    lda #GLYPH_UP
    sta canvas + (HEADING_ROW + 1) * ROW_BYTES + LABEL_COLUMN
:   lda first_in_sight
    clc
    adc #LIST_LINES
    cmp shown_count
    bcs :+
    lda #GLYPH_DOWN
    sta canvas + (LIST_ROW + 2 * LIST_LINES - 1) * ROW_BYTES + ROW_BYTES / 2 - 1
:   rts
.endproc

; In: X = one of the shown lines.
.proc compose_label
    lda shown_lines,x
    pha
    tax
    ldy line_numbers,x
    iny
    tya
    jsr set_number
    pla
    tay
    lda line_labels_lo,y
    ldx line_labels_hi,y
    jmp compose
.endproc

; In: A, Y = a TEXT_, low and high, with the carry still to be added to Y.
.proc compose_with_carry
    pha
    tya
    adc #0
    tax
    pla
    jmp compose
.endproc
