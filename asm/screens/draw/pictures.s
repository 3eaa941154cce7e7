; Pictures, cards and portraits on the canvas.

.include "screens/screens.inc"

.bss
portrait_mood:         .res 1
portrait_in_hand_page: .res 1   ; 1 for the next portrait only: it lies below the table, in other tiles
picture_page:   .res 1
picture_column: .res 1          ; these four are in 16x16 blocks
picture_row:    .res 1
picture_right:  .res 1
picture_bottom: .res 1

.code
; A dark screen with no bands, in the table's colours and the chosen language.
.proc start_screen
    ldx #31
:   lda base_palette,x
    sta palette,x
    dex
    bpl :-
    ldx option_language
    lda sprite_banks_by_language,x
    sta sprite_banks
    lda #PAGE_MENU
    jsr language_page
    band 0, 0
    jmp clear_canvas
.endproc

; In: A = a PAGE_. Out: A = that page in the chosen language. Keeps Y.
.proc language_page
    ldx option_language
    beq done
    clc
:   adc #LANGUAGE_PAGES
    dex
    bne :-
done:
    rts
.endproc

; In: A = a PICTURE_. Out: source and the data bank.
.proc open_picture
    ldx #<picture_directories
    ldy #>picture_directories
    falls_into open_blob
.endproc

; In: A = an entry; X, Y = the address, low and high, of the languages' directories.
; Out: source and the data bank. Clobbers scratch 6-7.
.proc open_blob
    directory = scratch + 6
    stx source
    sty source + 1
    tax
    lda option_language
    asl
    tay
    lda (source),y
    sta directory
    iny
    lda (source),y
    sta directory + 1
    txa
    ldy #3
    jsr multiply
    clc
    adc directory + 1
    sta directory + 1
    tya
    clc
    adc directory
    sta directory
    bcc :+
    inc directory + 1
:   ldy #0
    lda (directory),y
    sta source
    iny
    lda (directory),y
    sta source + 1
    iny
    lda (directory),y
    jmp set_data_bank
.endproc

; In: A = a PICTURE_, X = an even column, Y = an even row. Out: A = its page. Sets palettes 1-3.
.proc draw_picture
    jsr seek
    pha
    txa
    lsr
    sta picture_column
    tya
    lsr
    sta picture_row
    pla
    jsr open_picture
    ldy #PICTURE_PALETTES + 11
:   lda (source),y
    sta palette + 4 - PICTURE_PALETTES,y
    dey
    cpy #PICTURE_PALETTES
    bcs :-
    lda (source),y
    sta picture_page
    dey
    lda (source),y
    pha
    lsr
    adc picture_row
    sta picture_bottom
    dey
    lda (source),y
    tax
    lsr
    adc picture_column
    sta picture_right
    lda source
    adc #PICTURE_TILES
    sta source
    bcc :+
    inc source + 1
:   pla
    tay
    jsr copy_rectangle

    ldy picture_row
next_row:
    ldx picture_column
next_block:
    sty scratch
    ldy #0
    lda (source),y
    ldy scratch
    jsr set_block_palette
    inc source
    bne :+
    inc source + 1
:   inx
    cpx picture_right
    bne next_block
    iny
    cpy picture_bottom
    bne next_row
    lda picture_page
    rts
    .assert PICTURE_PALETTES = 3, error, "a picture starts with its width, height and page"
.endproc

; In: A = a PICTURE_ for the top of the screen. Below it come the table's edge and the font.
.proc draw_banner
    ldx #0
    ldy #0
    jsr draw_picture
    band 0, 0, LINE_IN(BANNER_ROWS)
    ldy #BANNER_ROWS
    bne draw_edge_and_font
.endproc

.proc draw_room
    lda #PICTURE_ROOM
    ldx #0
    ldy #0
    jsr draw_picture
    band 0, 0, LINE_IN(EDGE_ROW)
    ldy #EDGE_ROW
    falls_into draw_edge_and_font
.endproc

.proc draw_edge_and_font
    lda #PAGE_MENU
    jsr language_page
    band 1, 0
    jmp draw_edge
.endproc

; In: A = a card or CARD_BACK, X = column, Y = row. Clobbers scratch 0.
.proc print_card
    jsr seek
    ldy #CARD_ROWS
    falls_into print_card_rows
.endproc

; In: A = a card, pen, Y = how many of its rows.
.proc print_card_rows
    jsr open_card
    ldx #CARD_COLUMNS
    jmp copy_rectangle
.endproc

; In: A = a card, X = column, Y = row. Draws its rank and suit alone.
.proc print_index
    jsr seek
    jsr open_card
    ldx #0
    lda (source,x)
    sta (pen,x)
    ldy #CARD_COLUMNS
    lda (source),y
    ldy #ROW_BYTES
    sta (pen),y
    rts
.endproc

.proc open_card
    tax
    lda card_tiles_lo,x
    sta source
    lda card_tiles_hi,x
    sta source + 1
    rts
.endproc

; In: A = a character, X = an even column, Y = an even row, portrait_mood, portrait_in_hand_page.
.proc draw_portrait
    character = scratch + 1
    jsr seek
    sta character
    txa
    lsr
    tax
    tya
    lsr
    tay
    jsr colour_block
    inx
    jsr colour_block
    iny
    jsr colour_block
    dex
    jsr colour_block

    lda character
    asl
    asl
    .assert MOODS = 4, error
    ora portrait_mood
    tax
    lda portrait_tiles_lo,x
    ldy portrait_tiles_hi,x
    lsr portrait_in_hand_page
    bcc :+
    lda hand_portrait_tiles_lo,x
    ldy hand_portrait_tiles_hi,x
:   sta source
    sty source + 1
    ldx #4
    ldy #4
    jmp copy_rectangle

colour_block:
    stx scratch
    ldx character
    lda portrait_palettes,x
    ldx scratch
    jmp set_block_palette
.endproc
