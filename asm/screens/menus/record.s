; The player's statistics: one page for all games, and one page for the games against each character.

.include "screens/menus/menus.inc"
.import trophies_screen

HEADING_ROW = EDGE_ROW + 2
LEVELS_ROW  = HEADING_ROW + 2
TALLY_ROW   = LEVELS_ROW + 8

.segment "MENU_RAM"
page:   .res 1                  ; 0, or a character counted from 1
row:    .res 1
figure: .res 1
offset: .res 1

.segment "TRAIN"
.proc record_screen
    lda #0
    sta page
    jsr draw_record
    jsr fade_in
next_press:
    jsr wait_press
    on_press BUTTON_B | BUTTON_SELECT | BUTTON_START, leave
    on_press BUTTON_A, cabinet
    tya
    and #BUTTON_LEFT | BUTTON_RIGHT
    beq next_press
    lda page
    ldx #CAST + 1
    jsr step_sideways
    sta page
    jsr draw_record
    jmp next_press
cabinet:
    go_to_screen trophies_screen
leave:
    go_to_screen menu_screen
.endproc

.proc draw_record
    jsr start_screen
    lda page
    cmp #WHO_CONDUCTOR + 1
    bne :+
    lda #HOUR_NIGHT
    sta room_hour
:   jsr draw_room
    ldy #EDGE_ROW + 1
    jsr draw_panel
    centre TEXT_KEYS_RECORD, FOOTER_ROW
    lda page
    bne against
    jsr draw_own_face
    centre TEXT_RECORD_EVERYONE, HEADING_ROW
    jsr draw_levels
    lda #TALLY_ROW
    sta row
    lda #0
    sta offset
    beq draw_tally
against:
    ldy #TALLY_BYTES
    jsr multiply
    sty offset
    lda #MOOD_CALM
    sta portrait_mood
    ldx page
    dex
    txa
    pha
    ldx #8
    ldy #PORTRAIT_ROW
    jsr draw_portrait
    pla
    jsr set_name
    centre TEXT_RECORD_AGAINST, HEADING_ROW + 2
    lda #LEVELS_ROW + 4
    sta row
    load_text TEXT_RECORD_GAMES
    jsr start_row
    ldy #TALLY_GAMES
    jsr append_word_field
    jsr append_stroke
    ldy #TALLY_LOST
    jsr append_word_field
    jsr end_row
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
    ldx #3
    ldy row
    jsr print_line_at
    jmp clear_line
.endproc

.proc end_row
    lda #VALUE_EDGE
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
    sec
    sbc line_length
    tax
    ldy row
    jmp print_line_at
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
next_level:
    jsr next_row
    lda row
    lsr
    add_text TEXT_KIND_EASY - LEVELS_ROW / 2 - 1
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
    lda offset
    cmp #LEVELS * RECORD_BYTES
    bne next_level
    rts
print_in_column:
    ldx figure
    lda edges,x
    jmp print_up_to
edges: .byte VALUE_EDGE - 12, VALUE_EDGE - 6, VALUE_EDGE
.endproc
