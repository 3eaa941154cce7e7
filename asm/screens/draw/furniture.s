; What the screens away from the table are furnished with: plates for headings, soft colour, and a tabletop.

.include "screens/screens.inc"

CARDS_ROW   = PLATE_ROW + 1
CARDS_WIDTH = 28

.code
; In: A = a PICTURE_.
.proc draw_banner_and_panel
    pha
    jsr start_screen
    pla
    jsr draw_banner
    ldy #BANNER_ROWS + 1
    jmp draw_panel
.endproc

; Prints the line on a plate in the middle of the ribbon under a banner.
.proc print_on_ribbon
    jsr centre_plate
    falls_into print_on_ribbon_at
.endproc

; In: X = the plate's first column.
.proc print_on_ribbon_at
    lda #BANNER_ROWS * 8 - 1
    sta band_gaps
    sta splits_exactly
    ldy #BANNER_ROWS
    bne print_plate
.endproc

.proc print_heading
    jsr centre_plate
    ldy #PLATE_ROW
    falls_into print_plate
.endproc

; In: the line; X, Y = the column and row of the plate's left end.
.proc print_plate
    jsr seek
    lda #TILE_PLATE
    ldy #0
    sta (pen),y
    inc pen
    jsr print_line
    lda #TILE_PLATE + 1
    ldy line_length
    sta (pen),y
    rts
.endproc

; Out: X = the first column of a centred plate for the line.
.proc centre_plate
    lda #ROW_BYTES - 2
    sec
    sbc line_length
    lsr
    tax
    rts
.endproc

; Prints the line in the soft colour, aligned to the right. In: A = the column just after its last glyph, Y = its row.
.proc print_value
    sec
    sbc line_length
    tax
    jsr print_line_at
    falls_into soften_from_pen
.endproc

; Gives the soft colour to the pen's row, from the pen to the panel's edge. The row that shares its blocks gets it too.
.proc soften_from_pen
    lda pen + 1
    sec
    sbc #>canvas
    sta scratch + 6
    lda pen
    asl
    rol scratch + 6
    asl
    rol scratch + 6
    ldy scratch + 6
    lda pen
    and #ROW_BYTES - 1
    lsr
    tax
    bpl soften_blocks
.endproc

; In: Y = a row of the panel. The row that shares its blocks gets the soft colour too.
.proc soften_row
    tya
    lsr
    tay
    ldx #1
    falls_into soften_blocks
.endproc

; In: X, Y = the first block.
.proc soften_blocks
:   lda soft_palette
    jsr set_block_palette
    inx
    cpx #ROW_BYTES / 2 - 1
    bcc :-
    rts
.endproc

; Draws a tabletop in the room of the game being played, with the viewer's rivals where they sit.
.proc draw_tabletop_in_company
    seat     = scratch + 2
    position = scratch + 3
    lda table_hour
    sta room_hour
    jsr draw_tabletop
    lda #MOOD_CALM
    sta portrait_mood
    ldx table_seats
    lda seats_first_columns - 2,x
    sta position
    ldx view_seat
next_seat:
    inx
    cpx table_seats
    bne :+
    ldx #0
:   cpx view_seat
    bne :+
    rts
:   stx seat
    lda table_characters,x
    ldy position
    ldx seats_columns,y
    ldy #PORTRAIT_ROW
    jsr draw_portrait
    inc position
    ldx seat
    bpl next_seat
.endproc

; Draws the room, the felt and the panel. The cards' band starts at once, because a prize back's top row is not shared.
; So does the panel's, because the cards' page has the talon's tray in the place of its frame.
.proc draw_tabletop
    jsr draw_room
    lda band_pages + 1
    band 3, 0
    lda #PAGE_HEADING
    jsr language_page
    band 1, (LINE_IN(EDGE_ROW)), CARDS_ROW * 8 + 1
    lda #PAGE_BOUT
    clc
    .repeat ::BACK_PAGES
        adc option_back
    .endrepeat
    jsr language_page
    band 2, CARDS_ROW * 8 + 1, PANEL_LINE
    ldy #PANEL_ROW
    jmp draw_panel
.endproc

; In: X = the index of a deck. Lays out one card of each of its ranks, and its jokers.
.proc lay_out_deck
    lda deck_first_cards,x
    pha
    cpx #DECK_54
    php
    jsr clear_line
    plp
    bcc :+
    lda #RED_JOKER
    jsr append_glyph
    lda #RED_JOKER + 1
    jsr append_glyph
:   pla
next_rank:
    jsr append_glyph
    clc
    adc #1                      ; the next suit, and then the next rank
    bit suit_bits
    beq :+
    adc #4
:   cmp #RED_JOKER
    bcc next_rank
    bcs lay_out_cards
suit_bits: .byte 3
.endproc

; In: the line, which holds cards or CARD_BACK in place of glyphs. They overlap if there are too many to lie side by side.
.proc lay_out_cards
    index = scratch + 2
    shift = scratch + 3
    ldx line_length
    beq done
    dex
    jsr find_offset
    eor #$FF
    sec
    adc #ROW_BYTES - CARD_COLUMNS
    lsr
    sta shift
    ldx #0
next_card:
    stx index
    jsr find_offset
    clc
    adc shift
    ldy line,x
    tax
    tya
    ldy #CARDS_ROW
    jsr seek
    ldy #PANEL_ROW - CARDS_ROW
    jsr print_card_rows
    ldx index
    inx
    cpx line_length
    bne next_card
done:
    rts
find_offset:                    ; A = the columns from the first card to card X
    ldy line_length
    lda steps - 1,y
    tay
    txa
    jmp multiply_by_sixteenths
steps:
    .byte 0
    .repeat ::MOST_LAID - 1, gaps
        .byte .min(16 * CARD_COLUMNS, (16 * (CARDS_WIDTH - CARD_COLUMNS) + gaps) / (gaps + 1))
    .endrepeat
.endproc
