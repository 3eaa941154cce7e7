; Options, and the record of games.

.include "screens/menus/menus.inc"

RECORD_ROW = 17

.bss
level:  .res 1
figure: .res 1
offset: .res 1

.segment "MENUS"
options:
    setting TEXT_LABEL_LEVEL, option_level, LEVELS, TEXT_KIND_EASY, TEXT_KIND_HELP_EASY, 1
    setting TEXT_LABEL_LANGUAGE, option_language, LANGUAGES, TEXT_LANGUAGE_EN, TEXT_HELP_LANGUAGE, 0
    setting TEXT_LABEL_SPEED, option_speed, 3, TEXT_SPEED_SLOW, TEXT_HELP_SPEED, 0
    setting TEXT_LABEL_MUSIC, option_music, 2, TEXT_SWITCH_ON, TEXT_HELP_MUSIC, 0
    setting TEXT_LABEL_SOUND, option_sound, 2, TEXT_SWITCH_ON, TEXT_HELP_SOUND, 0
    setting TEXT_LABEL_CHARACTER, option_character, CHARACTERS, TEXT_SASHA_NAME, TEXT_HELP_CHARACTER, 0
OPTION_COUNT = (* - options) / .sizeof(Setting)

.proc options_screen
    store16 settings, options
    lda #OPTION_COUNT
    jsr open_settings
    jsr draw_options
    jsr fade_in
next_press:
    jsr run_settings
    cmp #MENU_GO
    bcs leave
    jsr save_game
    jsr draw_options
    jmp next_press
leave:
    jmp leave_to_title
.endproc

.proc draw_options
    lda #TEXT_MENU_OPTIONS
    ldx #TEXT_KEYS_OPTIONS
    jsr draw_settings_page
    lda #MOOD_GLAD
    sta portrait_mood
    lda option_character
    ldx #8
    ldy #PORTRAIT_ROW
    jsr draw_portrait
    jsr draw_records
    jmp present
.endproc

.proc draw_records
    lda #0
    sta level
    sta offset
next_level:
    jsr row_of_level
    lda level
    clc
    adc #TEXT_KIND_EASY
    ldx #3
    jsr print_at
    lda #0
    sta figure
next_figure:
    lda figure
    clc
    adc #TEXT_RECORD_PLAYED
    jsr compose
    ldy #RECORD_ROW + 1
    jsr print_in_column
    ldy offset
    lda records,y
    ldx records + 1,y
    jsr set_wide_number
    lda #TEXT_RECORD_FIGURE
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
    clc
    adc #RECORD_ROW + 2
    tay
    rts
print_in_column:
    ldx figure
    lda edges,x
    sec
    sbc line_length
    tax
    jsr seek
    jmp print_line
edges: .byte VALUE_EDGE - 12, VALUE_EDGE - 6, VALUE_EDGE
.endproc
