; Options, and the record of games.

.include "screens/menus/menus.inc"
.export draw_options, show_record

RECORD_ROW = 13

.segment "MENU_RAM"
level:  .res 1
figure: .res 1
offset: .res 1

.segment "MENUS"
.proc draw_options
    jsr draw_settings_page
    falls_into draw_own_face
.endproc

.proc draw_own_face
    lda #MOOD_GLAD
    sta portrait_mood
    lda option_character
    ldx #8
    ldy #PORTRAIT_ROW
    jmp draw_portrait
.endproc

.proc show_record
    go_to_screen record_screen
.endproc

.proc record_screen
    jsr start_screen
    jsr draw_room
    jsr draw_own_face
    ldy #EDGE_ROW + 1
    jsr draw_panel
    centre TEXT_LABEL_RECORD, EDGE_ROW + 3
    centre TEXT_KEYS_BACK, FOOTER_ROW
    jsr draw_records
    jsr present
    jsr fade_in
:   jsr wait_press
    and #BUTTON_A | BUTTON_B | BUTTON_START | BUTTON_SELECT
    beq :-
    go_to_screen menu_screen
.endproc

.proc draw_records
    lda #0
    sta level
    sta offset
next_level:
    lda level
    add_text TEXT_KIND_EASY
    jsr compose
    jsr row_of_level
    ldx #3
    jsr print_line_at
    lda #0
    sta figure
next_figure:
    lda figure
    add_text TEXT_RECORD_PLAYED
    jsr compose
    ldy #RECORD_ROW
    jsr print_in_column
    ldy offset
    lda records,y
    ldx records + 1,y
    jsr set_wide_number
    load_text TEXT_RECORD_FIGURE
    jsr compose
    jsr row_of_level
    jsr print_in_column
    inc offset
    inc offset
    inc figure
    lda figure
    cmp #RECORD_BYTES / 2
    bne next_figure
    inc level
    lda level
    cmp #LEVELS
    bne next_level
    rts

row_of_level:
    lda level
    asl
    adc #RECORD_ROW + 2
    tay
    rts
print_in_column:
    ldx figure
    lda edges,x
    sec
    sbc line_length
    tax
    jmp print_line_at
edges: .byte VALUE_EDGE - 12, VALUE_EDGE - 6, VALUE_EDGE
.endproc
