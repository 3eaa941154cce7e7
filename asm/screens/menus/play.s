; The Play screen: the table as it was last set, and its level.

.include "screens/menus/menus.inc"
.export draw_play, draw_custom_table, custom_level, use_level, type_code, is_persons_face
.import find_preset

CUSTOM_PLAYERS = custom_rules + rule_players - rules

.segment "MENU_RAM"
custom_level: .res 1            ; LEVELS if the computers at the table differ, or there are none
index:        .res 1

.segment "MENUS"
.proc draw_play
    jsr find_level
    jsr find_preset
    falls_into draw_custom_table
.endproc

; Draws the page, with the others' faces where they will be at the table, and the deck on the felt.
.proc draw_custom_table
    jsr draw_settings_page
    ldx custom_rules
    jsr lay_out_deck
    lda #MOOD_CALM
    sta portrait_mood
    ldy CUSTOM_PLAYERS
next_seat:
    sty index
    ldx CUSTOM_PLAYERS
    jsr find_rivals_column
    lda custom_characters + 1,y
    ldy #PORTRAIT_ROW
    jsr draw_portrait
    ldy index
    dey
    bpl next_seat
    rts
    .assert PLAYERS_2 = 0, error, "draw_custom_table needs 2 to be the first value of players"
.endproc

; Out: custom_level.
.proc find_level
    lda #LEVELS
    sta custom_level
    ldx CUSTOM_PLAYERS
    inx
next_seat:
    lda custom_kinds,x
    sec
    sbc #KIND_EASY
    bcc skip
    ldy custom_level
    sta custom_level
    cpy custom_level
    beq skip
    cpy #LEVELS
    bne mixed
skip:
    dex
    bpl next_seat
    rts
mixed:
    lda #LEVELS
    sta custom_level
    rts
.endproc

; Gives every computer custom_level, which has just been changed. "By seat" can't be chosen, so this skips it.
.proc use_level
    lda custom_level
    cmp #LEVELS
    bne :+
    ldx #LEVELS + 1
    jsr step_round
:   tay
    ldx #MAX_SEATS - 1
next_seat:
    lda custom_kinds,x
    cmp #KIND_EASY
    bcc :+
    lda level_kinds,y
    sta custom_kinds,x
:   dex
    bpl next_seat
    rts
.endproc

; In: X = a line. Out: carry set if it chooses the character of a seat that a person has. Keeps X.
.proc is_persons_face
    txa
    sec
    sbc #LINE_SEATS_CHARACTER_0
    cmp #2 * MAX_SEATS
    bcs no
    lsr
    bcs no
    tay
    lda #KIND_EASY - 1
    cmp custom_kinds,y
    rts
no:
    clc
    rts
.endproc

.proc type_code
    go_to_screen code_screen
.endproc
