; The trophy cabinet. Its picture shows every trophy, so the tiles of an empty space are copied over those not yet won.

.include "screens/menus/menus.inc"

SHELF        = TROPHIES / 2
FIRST_COLUMN = 6
EMPTY_COLUMN = FIRST_COLUMN - 2
UPPER_ROW    = 2
LOWER_ROW    = 8
CELL_ROWS    = 4

.segment "MENU_RAM"
trophy: .res 1
index:  .res 1
empty_tiles: .res 2 * CELL_ROWS

.segment "TRAIN"
.proc trophies_screen
    lda #0
    sta trophy
    set_sprite_hook put_shelf_cursor
    jsr draw_cabinet
    jsr fade_in
next_press:
    wait_for_press shelf_hooks
    on_press BUTTON_A | BUTTON_B | BUTTON_SELECT | BUTTON_START, leave
    on_press BUTTON_UP | BUTTON_DOWN, other_shelf
    lda trophy
    ldx #TROPHIES
    jsr step_sideways
moved:
    jsr focus_trophy
    jmp next_press
other_shelf:
    lda trophy
    sec
    sbc #SHELF
    bcs moved
    adc #TROPHIES
    bpl moved
leave:
    go_to_screen menu_screen
.endproc

shelf_hooks: prompt_hooks declare_trophies, focus_trophy

.proc declare_trophies
    place = scratch
    target_shape 16, (CELL_ROWS + 1) * 8, 0
    lda #TROPHIES - 1
    sta place
next:
    lda place
    jsr locate_trophy
    txa
    tiles_to_pixels
    tax
    tya
    tiles_to_pixels
    tay
    lda place
    jsr add_target
    dec place
    bpl next
    rts
.endproc

; In: A = a trophy.
.proc focus_trophy
    sta trophy
    jsr wait_frame
    falls_into draw_cabinet
.endproc

.proc draw_cabinet
    lda #PICTURE_TROPHIES
    jsr draw_banner_and_panel
    .repeat 2 * ::CELL_ROWS, tile
        lda canvas + (UPPER_ROW + tile / 2) * ROW_BYTES + EMPTY_COLUMN + tile .mod 2
        sta empty_tiles + tile
    .endrepeat
    ldy #TROPHIES - 1
next:
    sty index
    jsr is_won
    bne :+
    jsr empty_place
:   ldy index
    dey
    bpl next

    lda trophy
    add_text TEXT_TROPHY_SAFE
    jsr compose
    ldy #BANNER_ROWS + 3
    jsr print_centred
    lda trophy
    add_text TEXT_TROPHY_HOW_SAFE
    jsr compose
    ldy #BANNER_ROWS + 5
    jsr print_centred
    ldy trophy
    jsr is_won
    eor #$FF
    cmp #$FF
    lda #0
    rol
    add_text TEXT_TROPHY_WON
    jsr compose
    ldy #FOOTER_ROW - 2
    jsr print_centred
    centre TEXT_KEYS_TROPHIES, FOOTER_ROW
    jmp present
.endproc

; In: Y = a trophy. Out: A = not 0 if it is won, and Z to match.
.proc is_won
    tya
    jsr find_bit
    and trophies,x
    rts
.endproc

; In: index.
.proc empty_place
    lda index
    jsr locate_trophy
    jsr seek
    txa
    lsr
    tax
    tya
    lsr
    tay
    jsr colour_block
    iny
    jsr colour_block
    store16 source, empty_tiles
    ldx #2
    ldy #CELL_ROWS
    jmp copy_rectangle
colour_block:                   ; use the empty space's palette, from bits 4-5 of its attribute byte
    lda canvas + 30 * ROW_BYTES + EMPTY_COLUMN / 4
    lsr
    lsr
    lsr
    lsr
    and #3
    jmp set_block_palette
.endproc

; In: A = a trophy. Out: X, Y = its column and row.
.proc locate_trophy
    ldy #UPPER_ROW
    cmp #SHELF
    bcc :+
    sbc #SHELF
    ldy #LOWER_ROW
:   asl
    adc #FIRST_COLUMN
    tax
    rts
.endproc

.proc put_shelf_cursor
    lda trophy
    jsr locate_trophy
    txa
    asl
    asl
    asl
    adc #4
    tax
    tya
    asl
    asl
    asl
    adc #CELL_ROWS * 8
    tay
    lda #CELL_ARROW
    jmp put_upturned_tile
.endproc
