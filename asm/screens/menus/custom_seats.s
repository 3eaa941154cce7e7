; The custom game's second page: who sits in each seat.

.include "screens/menus/menus.inc"

.bss
before: .res MAX_SEATS          ; the characters before the last change

.segment "MENUS"
seat_settings:
    .repeat MAX_SEATS, index
        setting TEXT_LABEL_SEAT, custom_characters + index, CHARACTERS, TEXT_SASHA_NAME, TEXT_SASHA_ABOUT, 1
        setting TEXT_LABEL_KIND, custom_kinds + index, KIND_HARD + 1, TEXT_KIND_PAD_1, TEXT_KIND_HELP_PAD_1, 1
    .endrepeat

.proc custom_seats_screen
    store16 settings, seat_settings
    lda custom_rules + 1
    clc
    adc #2
    asl
    jsr open_settings
    jsr draw_seats
    jsr fade_in
next_press:
    ldx #MAX_SEATS - 1
:   lda custom_characters,x
    sta before,x
    dex
    bpl :-
    jsr run_settings
    beq draw
    cmp #MENU_GO
    beq start_custom_game
    bcs back
    jsr swap_characters
    jsr save_game
draw:
    jsr draw_seats
    jmp next_press
back:
    go_to_screen custom_screen
.endproc

.proc start_custom_game
    jsr confirm_new_game
    ldx #RULE_BYTES - 1
:   lda custom_rules,x
    sta rules,x
    dex
    bpl :-
    ldx #MAX_SEATS - 1
:   lda custom_kinds,x
    sta kinds,x
    lda custom_characters,x
    sta characters,x
    dex
    bpl :-
    lda custom_match
    sec
    rol
    sta match_length
    jmp start_match
.endproc

; Nobody sits twice: a character called to this seat leaves the old one to the character replaced.
.proc swap_characters
    lda setting_cursor
    lsr
    bcs done
    tay
    lda custom_characters,y
    ldx #MAX_SEATS
:   dex
    cmp before,x
    bne :-
    lda before,y
    sta custom_characters,x
done:
    rts
.endproc

.proc draw_seats
    lda #TEXT_HEADING_SEATS
    ldx #TEXT_KEYS_SEATS
    jsr draw_settings_page
    lda #MOOD_GLAD
    sta portrait_mood
    lda setting_cursor
    lsr
    tax
    lda custom_characters,x
    ldx #8
    ldy #PORTRAIT_ROW
    jsr draw_portrait
    jmp present
.endproc
