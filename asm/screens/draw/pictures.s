; Pictures, cards and portraits on the canvas.

.include "screens/screens.inc"

.bss
language:       .res 1          ; option_language, as of the last start_screen
portrait_mood:  .res 1
room_hour:      .res 1          ; an HOUR_ on the train, or 0 at home
backs:          .res 1          ; which set of card backs the table shows
picture_page:   .res 1
picture_column: .res 1          ; these four are in 16x16 blocks
picture_row:    .res 1
picture_right:  .res 1
picture_bottom: .res 1

.code
; Starts a screen: an empty canvas with a single band, in the table's colours and the chosen language.
.proc start_screen
    copy_bytes base_palette, palette, 32
    ldx option_felt
    lda felts,x
    sta palette + 1
    lda #0
    sta room_hour
    sta splits_exactly
    sta prop_width
    ldx option_language
    stx language
    lda #PAGE_MENU
    jsr language_page
    band 0, 0
    jmp clear_canvas
.endproc

; In: A = a PAGE_. Out: A = that page in the chosen language. Keeps Y.
.proc language_page
    ldx language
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
    ldx #0
    falls_into open_entry
.endproc

; In: A, X = a number in the language's directory, low and high. Out: source and the data bank. Clobbers scratch 6-7.
.proc open_entry
    entry = scratch + 6
    sta source
    stx source + 1
    asl                         ; an entry is three bytes: an address and its bank
    tay
    txa
    rol
    tax
    tya
    adc source
    sta entry
    txa
    adc source + 1
    sta entry + 1
    lda language
    asl
    adc language
    tax
    ldy language
    lda pairs_lo,y
    sta pairs
    lda pairs_hi,y
    sta pairs + 1
    lda entry
    adc directories,x
    sta entry
    lda entry + 1
    adc directories + 1,x
    sta entry + 1
    lda directories + 2,x
    jsr set_data_bank
    ldy #0
    lda (entry),y
    sta source
    iny
    lda (entry),y
    sta source + 1
    iny
    lda (entry),y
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
    lda #PICTURE_TILES
    jsr advance_source
    pla
    tay
    jsr start_runs
    cpy #ROOM_ROWS
    beq room
    jsr unpack_rectangle
    beq blocks
room:
    jsr copy_rectangle          ; the room is drawn for every move, so it is stored unpacked for speed
blocks:
    ldy picture_row
next_row:
    ldx picture_column
next_block:
    jsr next_of_runs
    jsr set_block_palette
    inx
    cpx picture_right
    bne next_block
    iny
    cpy picture_bottom
    bne next_row
    lda picture_page
    rts
    .assert PICTURE_PALETTES = 3, error, "a picture starts with its width, height and page"
.endproc

; In: A = a PICTURE_ for the top of the screen. The table's edge is drawn below it, where a band with the font starts.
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
    clc
    adc room_hour
    .assert PICTURE_COMPARTMENTS = PICTURE_ROOM + HOUR_DUSK, error, "PICTURES must go room, compartments"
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

; In: A = a card or CARD_BACK. Out: source = its tiles. Keeps Y.
.proc open_card
    tax
    lda card_tiles_lo,x
    sta source
    lda card_tiles_hi,x
    sta source + 1
    rts
.endproc

.proc draw_own_face
    lda #MOOD_GLAD
    sta portrait_mood
    lda option_character
    ldx #8
    ldy #PORTRAIT_ROW
    falls_into draw_portrait
.endproc

; In: A = a character, X = an even column, Y = an even row, portrait_mood. It must lie in the room's band.
.proc draw_portrait
    stx scratch
    pha
    asl
    asl
    .assert MOODS = 4, error, "draw_portrait needs a portrait to have four moods"
    ora portrait_mood
    ldx room_hour
    beq :+
    adc #CHARACTERS * MOODS
:   tax
    lda portrait_tiles_lo,x
    sta source
    lda portrait_tiles_hi,x
    sta source + 1
    ldx scratch
    pla
    falls_into draw_face
.endproc

; Like draw_portrait, but takes the face's 16 tiles from `source`.
.proc draw_face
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

; In: X = how many rivals sit across the table, minus one; Y = which of them, from 0. Out: X = its column. Keeps Y.
.proc find_rivals_column
    tya
    clc
    adc seats_first_columns,x
    tax
    lda seats_columns,x
    tax
    rts
.endproc

.rodata
; The portraits' columns, from left to right, for one to five seats across the table
seats_first_columns: .byte 0, 1, 3, 6, 10
seats_columns:
    .byte 14
    .byte 8, 20
    .byte 2, 14, 26
    .byte 2, 10, 18, 26
    .byte 2, 8, 14, 20, 26
