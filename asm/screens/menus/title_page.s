; Drawing the title's page, which its submenus share. The title has two columns, and plates on the ribbon above them.

.include "screens/menus/menus.inc"

ITEM_ROW    = BANNER_ROWS + 2
ICON_COLUMN = TITLE_COLUMN - 3
LONE_COLUMN = 8
MOST_SPACED_LINES = (FOOTER_ROW - ITEM_ROW) / 2
.assert MOST_TITLE_LINES = FOOTER_ROW - ITEM_ROW, error, "MOST_TITLE_LINES must be the rows that the panel has"

.segment "MENU_RAM"
index:        .res 1
plate_count:  .res 1
is_spaced:    .res 1            ; 0 if the lines don't fit with icons and empty rows, and so lie in one close column

.segment "MENUS"
.proc draw_title
    set_sprite_hook put_title_sprites
    lda #SONG_TITLE
    jsr play_music
    lda #PICTURE_TITLE
    jsr draw_banner_and_panel
    jsr choose_layout
    lda #0
    sta index
next_item:
    ldx index
    lda shown_lines,x
    cmp #LINE_TITLE_PLAY
    bcs :+
    inc plate_count
    bne drawn
:   jsr compose_label
    jsr place_item
    jsr print_line_at
drawn:
    inc index
    lda index
    cmp shown_count
    bne next_item
    jsr draw_plates
    falls_into draw_title_keys
.endproc

; The title's keys and the Training setting go in one row, or in two if a mod's text is too long for one.
.proc draw_title_keys
    ldy #FOOTER_ROW
    lda menu
    cmp #MENU_TITLE
    beq :+
    jmp draw_keys
:   jsr compose_choosing
    lda #GLYPH_SPACE
    jsr append_glyph
    jsr training_text
    jsr append_word
    ldy #FOOTER_ROW
    lda line_length
    cmp #ROW_BYTES - 3
    bcc last_row
    jsr compose_choosing
    ldy #FOOTER_ROW
    jsr print_centred
    jsr training_text
    jsr compose
    ldy #FOOTER_ROW + 1
last_row:
    jmp print_centred
compose_choosing:
    jsr is_fixed_line
    load_text TEXT_KEYS_TITLE
    bcs :+
    load_text TEXT_TITLE_CHOOSE
:   jmp compose
training_text:
    jsr is_fixed_line
    lda training
    bcs :+
    adc #TEXT_TITLE_B_TRAINING_OFF - TEXT_TITLE_TRAINING_OFF
:   add_text TEXT_TITLE_TRAINING_OFF
    rts
.endproc

.proc redraw_title_keys
    jsr forget_key_lines
    lda #GLYPH_SPACE
    .repeat 2, row
        fill_bytes canvas + (FOOTER_ROW + row) * ROW_BYTES + 2, ROW_BYTES - 4
    .endrepeat
    jsr draw_title_keys
    jmp present
.endproc

; Out: is_spaced, line_margin; plate_count = 0.
.proc choose_layout
    ldy language
    ldx title_columns,y
    lda menu
    cmp #MENU_TITLE
    beq chosen
    ldx shown_count
    cpx #MOST_SPACED_LINES + 1
    bcc chosen
    ldx #0
chosen:
    stx is_spaced
    lda #0
    sta plate_count
    cpx #0
    beq :+
    lda #4
:   sta line_margin
    rts
.endproc

; In: index, and its label in the line. Out: X, Y = the label's column and row; line_columns and line_rows.
.proc place_item
    ldx index
    lda #LONE_COLUMN
    sta line_columns,x
    txa
    sec
    sbc plate_count
    ldy is_spaced
    beq in_row
    ldy menu
    cpy #MENU_TITLE
    bne in_submenu
    cmp #MOST_SPACED_LINES
    bcs second_column
    ldy #ICON_COLUMN
    bne spaced
in_submenu:
    asl                         ; centre the lines in the panel
    adc #MOST_SPACED_LINES
    sec
    sbc shown_count
    bpl in_row
second_column:
    sbc #MOST_SPACED_LINES
    pha
    lda #TEXT_EDGE + 1
    sbc line_length
    cmp is_spaced
    bcc :+
    lda is_spaced
:   tay
    pla
spaced:
    asl
    pha
    tya
    sta line_columns,x
    pla
in_row:
    clc
    adc #ITEM_ROW
    sta line_rows,x
    pha
    jsr find_icon
    php
    lda line_columns,x
    plp
    bmi :+
    clc
    adc #TITLE_COLUMN - ICON_COLUMN
:   tax
    pla
    tay
    rts
.endproc

; In: X = one of the shown lines. Out: A = its icon's CELL_, or NONE; N to match. Keeps X.
.proc find_icon
    lda #NONE
    ldy is_spaced
    beq :+
    ldy shown_lines,x
    lda line_icons,y
:   tay
    rts
.endproc

; The first plate_count lines lie side by side on the ribbon, each after a space for the pointer.
.proc draw_plates
    lda #ROW_BYTES
    ldx plate_count
    beq done
measure:
    pha
    dex
    stx index
    jsr compose_plate
    pla
    sec
    sbc line_length
    sbc #2
    ldx index
    bne measure
    lsr
next_plate:
    pha
    jsr compose_plate
    ldy index
    pla
    tax
    clc
    adc #2
    sta line_columns,y
    adc line_length
    pha
    lda #BANNER_ROWS
    sta line_rows,y
    jsr print_on_ribbon_at
    pla
    inc index
    ldx index
    cpx plate_count
    bne next_plate
done:
    rts
compose_plate:
    ldx index
    jsr compose_label
    ldx line_length
:   lda line - 1,x
    sta line,x
    dex
    bne :-
    inc line_length
    stx line
    rts
    .assert GLYPH_SPACE = 0, error, "draw_plates needs a space to be 0"
.endproc

.proc put_title_sprites
    jsr put_pointer
    lda #CELL_SNOW
    jsr put_falling
    jsr use_icons
    ldx shown_count
next_line:
    dex
    bmi done
    jsr find_icon
    bmi next_line
    stx scratch + 6
    pha
    lda line_rows,x
    tiles_to_pixels
    sbc #5 - 1
    tay
    lda line_columns,x
    tiles_to_pixels
    adc #2
    tax
    pla
    jsr put_sprite
    ldx scratch + 6
    bpl next_line
done:
    rts
.endproc
