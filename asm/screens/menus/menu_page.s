; Drawing a menu: a list of settings under a tabletop, which scrolls, with help for the line under the pointer.

.include "screens/menus/menus.inc"
.import is_persons_face

LIST_LINES   = 5
HELP_ROW     = 22
LABEL_COLUMN = 3
ARROW_COLUMN = VALUE_EDGE + 1

.segment "MENU_RAM"
; Where each shown line's label starts. One that is scrolled out of sight has the row NONE.
line_rows:    .res MOST_LINES
line_columns: .res MOST_LINES
line_margin:  .res 1            ; how far a line's target reaches above and below its text, in pixels
list_row:     .res 1            ; the row of the first line in sight
index:        .res 1

.bss
first_in_sight: .res 1
holds_still:    .res 1          ; set if a finger moved the cursor last: the list must not scroll under it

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

; A line's target runs from its pointer to the panel's right edge. On the title, the second column's targets are
; declared later, so they win where they overlap the first's.
; A target presses A for a setting, and Start for any other line.
.proc declare_lines
    index = scratch
    lda #0
    sta index
next:
    ldx index
    lda line_rows,x
    bmi skip
    ldy shown_lines,x
    lda line_value_counts,y
    cmp #1
    lda #BUTTON_START
    bcc :+
    lda #BUTTON_A
:   pha
    lda line_margin
    asl
    adc #8
    tay
    pla
    jsr set_target_shape
    ldy index
    lda line_columns,y
    tiles_to_pixels
    sbc #16 - 1                 ; the shifts left the carry clear
    tax
    eor #$FF
    sec
    adc #(ROW_BYTES - 1) * 8
    sta candidate_width
    lda line_rows,y
    tiles_to_pixels
    sbc line_margin
    tay
    iny
    lda index
    jsr add_target
skip:
    inc index
    lda index
    cmp shown_count
    bne next
    ldx menu
    lda menu_headings_hi,x
    bne declare_arrows
    rts
.endproc

; Touching a scroll arrow moves the cursor to the first or last visible line, and then presses Up or Down.
.proc declare_arrows
    lda first_in_sight
    beq :+
    target_shape 24, 32, BUTTON_UP
    lda #0
    jsr locate_arrow
    lda first_in_sight
    jsr add_target
:   target_shape 24, 32, BUTTON_DOWN
    lda #2 * LIST_LINES - 2
    jsr locate_arrow
    jsr is_end_in_sight
    bcs :+
    sbc #0                      ; the carry is clear, so this gives the last line in sight
    jmp add_target
:   rts
locate_arrow:                   ; A = its row in the list
    clc
    adc list_row
    tiles_to_pixels
    sbc #12 - 1
    tay
    ldx #ARROW_COLUMN * 8 - 4
    rts
.endproc

.proc put_menu_sprites
    jsr put_prop
    jmp put_pointer
.endproc

; Draws the page of a menu with a heading. The cursor's line may have cards for the tabletop.
.proc draw_settings_page
    jsr start_screen
    jsr draw_tabletop
    ldx menu_cursor
    ldy shown_lines,x
    lda line_cards_lo,y
    sta source
    lda line_cards_hi,y
    sta source + 1
    ldy #0
    lda (source),y
    sta line_length
    tay
    beq laid
:   lda (source),y
    sta line - 1,y
    dey
    bne :-
    jsr lay_out_cards
laid:
    ldy #HELP_ROW
    jsr soften_row
    ldy #HELP_ROW + 2
    jsr soften_row
    lda #PANEL_ROW + 1
    jsr draw_list
    jmp print_heading
.endproc

; In: A = the list's first row. Out: the line = the menu's heading.
.proc draw_list
    sta list_row
    set_sprite_hook put_menu_sprites
    ldy #FOOTER_ROW
    jsr draw_keys
    jsr scroll_to_cursor
    lda #4
    sta line_margin
    lda #0
    sta index
next:
    jsr draw_setting
    inc index
    lda index
    cmp shown_count
    bne next
    jsr draw_arrows
    jsr draw_help
    ldy menu
    lda menu_headings_lo,y
    ldx menu_headings_hi,y
    jmp compose
.endproc

; If a lesson or a puzzle has just won a trophy, it stands on the tabletop, and its name replaces the heading.
.proc draw_new_trophy
    lda table_trophy
    beq done
    clc
    adc #PICTURE_TROPHY_PROPS - 1
    ldx #16
    ldy #PANEL_ROW * 8 - 28
    jsr load_prop
    load_text TEXT_TROPHY_NEW
    jsr compose
    lda table_trophy
    add_text TEXT_TROPHY_SAFE - 1
    jsr append_word
    jmp print_heading
done:
    rts
.endproc

.proc draw_help
    ldx menu_cursor
    lda shown_lines,x
    tax
    lda line_help_counts,x
    beq done
    jsr is_persons_face
    bcc :+
    centre TEXT_HELP_PERSON, HELP_ROW
    rts
:   lda line_help_counts,x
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

; Scrolls so that a line stays visible on each side of the cursor, which gives the pointer somewhere to move at once.
.proc scroll_to_cursor
    lda menu_cursor
    sec
    sbc first_in_sight
    cmp #LIST_LINES
    bcs scroll
    lda holds_still
    beq scroll
    rts
scroll:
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
    adc list_row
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
    jmp print_value
done:
    rts
.endproc

.proc draw_arrows
    ldy list_row
    lda first_in_sight
    beq :+
    lda #GLYPH_UP
    jsr draw_arrow
:   jsr is_end_in_sight
    bcs done
    lda list_row
    adc #2 * LIST_LINES - 2
    tay
    lda #GLYPH_DOWN
draw_arrow:
    ldx #ARROW_COLUMN
    jsr seek
    ldy #0
    sta (pen),y
done:
    rts
.endproc

; Out: carry set if the list's last line is visible; A = the first line below the visible ones.
.proc is_end_in_sight
    lda first_in_sight
    clc
    adc #LIST_LINES
    cmp shown_count
    rts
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
