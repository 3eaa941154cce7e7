; The player's record. Its pages are the rating, the games by level, all games, and those against each character.

.include "screens/menus/menus.inc"
.import draw_rating_page, lay_out_titles

LABEL_COLUMN = 3
LEVELS_ROW = PANEL_ROW + 1
TALLY_ROW  = PANEL_ROW + 2
BAR_CELLS  = TEXT_EDGE - LABEL_COLUMN

.enum
    RATING_PAGE
    LEVELS_PAGE
    EVERYONE_PAGE
    FIRST_RIVAL_PAGE
.endenum

.segment "MENU_RAM"
page:   .res 1
row:    .res 1
figure: .res 1
offset: .res 1
played: .res 2
lost:   .res 2

.segment "TRAIN"
.proc record_screen
    lda #0
    sta page
    jsr draw_record
    jsr fade_in
next_press:
    jsr wait_press
    on_press BUTTON_B | BUTTON_SELECT | BUTTON_START, leave
    tya
    and #BUTTON_LEFT | BUTTON_RIGHT | BUTTON_A
    beq next_press
    lda page
    ldx #FIRST_RIVAL_PAGE + CAST
    jsr step_sideways
    sta page
    jsr draw_record
    jmp next_press
leave:
    go_to_screen menu_screen
.endproc

.proc draw_record
    jsr start_screen
    lda page
    cmp #FIRST_RIVAL_PAGE + WHO_CONDUCTOR
    bne :+
    lda #HOUR_NIGHT
    sta room_hour
:   jsr draw_tabletop
    farcall lay_out_titles
    centre TEXT_KEYS_RECORD, FOOTER_ROW
    lda page
    sec
    sbc #FIRST_RIVAL_PAGE
    bcs against
    jsr draw_own_face
    ldy page
    bne :+
    farcall draw_rating_page
    jmp present
:   tya
    add_text TEXT_RECORD_LEVELS - LEVELS_PAGE
    jsr compose
    jsr print_heading
    lda page
    cmp #EVERYONE_PAGE
    beq tally
    jsr draw_levels
    jmp present
against:
    pha
    ldx #MOOD_CALM
    stx portrait_mood
    ldx #8
    ldy room_hour
    beq :+
    ldx #2                      ; the compartment's window is in the way
:   ldy #PORTRAIT_ROW
    jsr draw_portrait
    pla
    jsr set_name
    load_text TEXT_RECORD_AGAINST
    jsr compose
    jsr print_heading
tally:
    lda page
    sec
    sbc #EVERYONE_PAGE
    ldy #TALLY_BYTES
    jsr multiply
    sty offset
    lda #TALLY_ROW
    sta row
    load_text TEXT_RECORD_GAMES
    jsr start_row
    ldy #TALLY_GAMES
    jsr append_word_field
    jsr append_stroke
    ldy #TALLY_LOST
    jsr append_word_field
    jsr end_row
    ldy offset
    .repeat 2, byte
        lda tallies + TALLY_GAMES + byte,y
        sta played + byte
        lda tallies + TALLY_LOST + byte,y
        sta lost + byte
    .endrepeat
    dec row
    jsr draw_bar
    falls_into draw_tally
.endproc

.proc draw_tally
    load_text TEXT_RECORD_FIRST_OUT
    jsr start_row
    ldy #TALLY_FIRST
    jsr append_word_field
    jsr end_row
    load_text TEXT_RECORD_STREAK
    jsr start_row
    lda #TALLY_STREAK
    jsr append_byte_field
    jsr append_stroke
    lda #TALLY_BEST
    jsr end_with_byte
    load_text TEXT_RECORD_HUNG
    jsr start_row
    lda #TALLY_HUNG
    jsr end_with_byte
    load_text TEXT_RECORD_WORN
    jsr start_row
    lda #TALLY_WORN
    jsr end_with_byte
    jmp present
end_with_byte:
    jsr append_byte_field
    jmp end_row
.endproc

; In: A = a TALLY_ field of one byte.
.proc append_byte_field
    clc
    adc offset
    tay
    lda tallies,y
    ldx #0
    beq append_figure
.endproc

; In: Y = a TALLY_ field of two bytes.
.proc append_word_field
    tya
    clc
    adc offset
    tay
    lda tallies,y
    ldx tallies + 1,y
    falls_into append_figure
.endproc

; In: A, X = a number, low and high.
.proc append_figure
    jsr set_wide_number
    load_text TEXT_RECORD_FIGURE
    jmp append_text
.endproc

.proc append_stroke
    load_text TEXT_RECORD_STROKE
    jmp append_text
.endproc

; In: A, X = the label.
.proc start_row
    jsr compose
    ldx #LABEL_COLUMN
    ldy row
    jsr print_line_at
    jmp clear_line
.endproc

.proc end_row
    lda #TEXT_EDGE
    jsr print_up_to
    falls_into next_row
.endproc

.proc next_row
    inc row
    inc row
    rts
.endproc

; Prints the line aligned to the right. In: A = the column just after its last glyph.
.proc print_up_to
    ldy row
    jmp print_value
.endproc

; Draws a bar in `row`, and moves on. Its red end is the share of the games that were lost. In: played, lost.
.proc draw_bar
    sum = scratch
    ldx #LABEL_COLUMN
    ldy row
    jsr seek
    store16 sum, 0
    ldx #TILE_SWATCHES + 3
    lda played
    ora played + 1
    beq :+
    ldx #TILE_SWATCHES
:   txa
    ldy #BAR_CELLS - 1
:   sta (pen),y
    dey
    bpl :-
    cpx #TILE_SWATCHES
    bne next_row
    ldx #BAR_CELLS
    ldy #BAR_CELLS - 1
next_cell:
    clc
    .repeat 2, byte
        lda sum + byte
        adc lost + byte
        sta sum + byte
    .endrepeat
    compare16 sum, played
    bcc :+
    .repeat 2, byte
        lda sum + byte
        sbc played + byte
        sta sum + byte
    .endrepeat
    lda #TILE_SWATCHES + 1
    sta (pen),y
    dey
:   dex
    bne next_cell
    jmp next_row
.endproc

; Games, losses and draws at each level.
.proc draw_levels
    lda #LEVELS_ROW
    sta row
    ldy #RECORD_BYTES / 2 - 1
next_heading:
    sty figure
    tya
    add_text TEXT_RECORD_PLAYED
    jsr compose
    jsr print_in_column
    ldy figure
    dey
    bpl next_heading
    iny
    sty offset
    inc row
next_level:
    jsr next_row
    lda row
    lsr
    lsr
    add_text TEXT_KIND_EASY - (LEVELS_ROW + 3) / 4
    jsr start_row
    stx figure
next_figure:
    jsr clear_line
    ldy offset
    lda records,y
    ldx records + 1,y
    jsr append_figure
    jsr print_in_column
    inc offset
    inc offset
    inc figure
    lda figure
    cmp #RECORD_BYTES / 2
    bne next_figure
    ldy offset
    .repeat 2, byte
        lda records - RECORD_BYTES + byte,y
        sta played + byte
        lda records - RECORD_BYTES + 2 + byte,y
        sta lost + byte
    .endrepeat
    inc row
    jsr draw_bar
    dec row
    lda offset
    cmp #LEVELS * RECORD_BYTES
    bne next_level
    rts
print_in_column:
    ldx figure
    lda edges,x
    jmp print_up_to
edges: .byte TEXT_EDGE - 14, TEXT_EDGE - 6, TEXT_EDGE
.endproc
