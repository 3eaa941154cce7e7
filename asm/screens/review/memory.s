; The card memory: what is discarded, which trumps are unseen, and what each other seat is known to hold.

.include "screens/table/table.inc"
.global prefers_memory

HEADING_ROW = 3
; The grid's first row under a tabletop, and on the plain page that is used if the lists need more room
GRID_ROW       = PANEL_ROW + 3
PLAIN_GRID_ROW = HEADING_ROW + 4
LEFT_COLUMN = 3
HELD_COLUMN = LEFT_COLUMN + 6

.segment "TABLE_RAM"
gap:          .res 1            ; the blank rows between lists: 1 if there is room, or else 0
grid_row:     .res 1
row:          .res 1
column:       .res 1
first_column: .res 1
index:        .res 1
holder:       .res 1
listed:       .res 1

.segment "REVIEW"
.proc memory_screen
    ask REQUEST_MEMORY
    jsr name_sure_holder
    lda #1
    sta gap
    jsr draw_with_tabletop
    bcc :+
    dec gap
    jsr draw_with_tabletop
    bcc :+
    jsr draw_plain
:   centre TEXT_KEYS_MEMORY, FOOTER_ROW
    jsr present
    jsr fade_in
next_press:
    jsr wait_press
    on_press BUTTON_DOWN, to_log
    tya
    and #BUTTON_A | BUTTON_B | BUTTON_START | BUTTON_SELECT
    beq next_press
    go_to_screen table_screen
to_log:
    lsr prefers_memory
    go_to_screen log_screen
.endproc

; If only one seat has cards that nobody has seen, and the talon has none, then that seat holds them all.
.proc name_sure_holder
    lda #PLACE_UNSEEN
    jsr count_cards_at
    sta listed
    ldx table_seats
next_seat:
    dex
    bmi done
    stx holder
    jsr count_unknown
    ldx holder
    cmp listed
    bne next_seat
    ldy #CARDS - 1
:   lda view_holders,y
    cmp #PLACE_UNSEEN
    bne :+
    txa
    sta view_holders,y
:   dey
    bpl :--
done:
    rts
.endproc

; In: holder. Out: A = how many of its cards are unknown, and Z to match.
.proc count_unknown
    lda holder
    jsr count_cards_at
    ldx holder
    eor #$FF
    sec
    adc view_counts,x
    rts
.endproc

; In: A = a seat or a PLACE_. Out: A = how many cards are there.
.proc count_cards_at
    ldy #0
    ldx #CARDS - 1
:   cmp view_holders,x
    bne :+
    iny
:   dex
    bpl :--
    tya
    rts
.endproc

; The unseen trumps lie on the tabletop. Out: carry set if the lists don't fit.
.proc draw_with_tabletop
    jsr start_screen
    jsr draw_tabletop_in_company
    jsr clear_line
next_card:
    stx index
    jsr is_unseen_trump
    bcc :+
    lda index
    jsr append_glyph
:   ldx index
    inx
    cpx #CARDS
    bne next_card
    jsr lay_out_cards
    ldy line_length
    load_text TEXT_MEMORY_TRUMPS
    cpy #0
    bne :+
    load_text TEXT_MEMORY_NO_TRUMPS
:   jsr compose
    jsr print_heading
    lda #GRID_ROW
    jsr draw_discards
    jsr draw_known_cards
    lda row
    cmp #FOOTER_ROW + 1
    rts
.endproc

.proc draw_plain
    jsr start_screen
    ldy #1
    jsr draw_panel
    centre TEXT_MEMORY_HEADING, HEADING_ROW
    lda #PLAIN_GRID_ROW
    jsr draw_discards
    jsr draw_unseen_trumps
    jmp draw_known_cards
.endproc

; In: index = a card. Out: carry set if it is an unseen trump or joker.
.proc is_unseen_trump
    ldx index
    lda view_holders,x
    cmp #PLACE_UNSEEN
    clc
    bne done
    txa
    cmp #RED_JOKER
    bcs done
    farcall is_trump
done:
    rts
.endproc

; A row for each suit, and a column for each rank. A card that is still in the game is a dim block.
; In: A = the first row. Out: row = the second row below the last.
.proc draw_discards
    sta grid_row
    clc
    adc #5
    sta row
    load_text TEXT_MEMORY_DISCARDED
    jsr compose
    ldx #RED_JOKER
next_joker:
    stx index
    lda view_holders,x
    cmp #PLACE_DISCARD
    bne :+
    lda #GLYPH_SPACE
    jsr append_glyph
    lda index
    jsr append_card
:   ldx index
    inx
    cpx #CARDS
    bne next_joker
    ldx #LEFT_COLUMN
    ldy grid_row
    dey
    dey
    jsr print_line_at

    lda #PLACE_ABSENT           ; each rank that the deck lacks moves the grid one column towards the middle
    jsr count_cards_at
    lsr
    lsr
    clc
    adc #LEFT_COLUMN - 1
    sta first_column
    adc #2
    sta column
    ldx #0
next_card:
    stx index
    lda view_holders,x
    cmp #PLACE_ABSENT
    beq :+
    jsr draw_cell
:   ldx index
    inx
    cpx #RED_JOKER
    bne next_card
    rts
.endproc

; In: index = a card, column. Also draws the row's suit.
.proc draw_cell
    jsr clear_line
    lda index
    jsr append_card
    lda index
    and #3
    clc
    adc grid_row
    tay
    ldx #0
    jsr seek
    lda line + 1
    ldy first_column
    sta (pen),y
    ldx index
    ldy view_holders,x
    lda line
    cpy #PLACE_DISCARD
    beq :+
    lda #TILE_SWATCHES + 3
:   ldy column
    sta (pen),y
    txa
    and #3
    cmp #3
    bne :+
    inc column
    inc column
:   rts
.endproc

.proc draw_unseen_trumps
    load_text TEXT_MEMORY_TRUMPS
    jsr draw_list_heading
    lda #PLACE_UNSEEN
    ldx #LEFT_COLUMN
    jsr draw_list
    lda listed
    bne end_list
    load_text TEXT_MEMORY_NONE
    jsr compose
    jsr add_to_list
    falls_into end_list
.endproc

.proc end_list
    lda row
    sec
    adc gap
    sta row
    rts
.endproc

; In: A, X = a TEXT_.
.proc draw_list_heading
    jsr compose
    lda #LEFT_COLUMN
    sta column
    jsr add_to_list
    jmp end_list
.endproc

.proc draw_known_cards
    load_text TEXT_MEMORY_HELD
    jsr draw_list_heading
    ldx view_seat
next_seat:
    inx
    cpx table_seats
    bne :+
    ldx #0
:   cpx view_seat
    beq done
    lda view_counts,x
    beq next_seat
    stx holder
    jsr name_seat
    lda #LEFT_COLUMN
    sta column
    jsr add_to_list
    ldx column                  ; a long name pushes the cards aside
    cpx #HELD_COLUMN
    bcs :+
    ldx #HELD_COLUMN
:   lda holder
    jsr draw_list
    jsr count_unknown
    beq :+
    jsr set_number
    load_text TEXT_MEMORY_OTHERS
    jsr compose
    jsr add_to_list
:   jsr end_list
    ldx holder
    jmp next_seat
done:
    rts
.endproc

; In: A = a seat, or PLACE_UNSEEN for the unseen trumps; X = the first column. Out: listed = how many cards it drew.
.proc draw_list
    sta holder
    stx first_column
    stx column
    ldx #0
    stx listed
next_card:
    stx index
    lda view_holders,x
    cmp holder
    bne skip
    cmp #PLACE_UNSEEN
    bne :+
    jsr is_unseen_trump
    bcc skip
:   jsr clear_line
    lda index
    jsr append_card
    jsr add_to_list
    inc listed
skip:
    ldx index
    inx
    cpx #CARDS
    bne next_card
    rts
.endproc

; Prints the line at the list's end, on the next row if this one is full.
.proc add_to_list
    lda column
    clc
    adc line_length
    cmp #ROW_BYTES - 1
    bcc :+
    inc row
    lda first_column
    sta column
:   ldx column
    ldy row
    cpy #FOOTER_ROW
    bcs :+
    jsr print_line_at
:   lda column
    sec
    adc line_length
    sta column
    rts
.endproc
