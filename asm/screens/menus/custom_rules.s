; The custom game's first page: the rules, the match and the deal.

.include "screens/menus/menus.inc"

PLAYERS_LINE = 1
DEAL_LINE    = RULE_BYTES + 1
DIGITS       = 8
DIGIT_ROW    = LIST_ROW + DEAL_LINE + 1

.bss
deal_is_chosen: .res 1
digit:          .res 1          ; from the left; NONE unless the number is being typed

.segment "MENUS"
.macro rule index, name, first, count
    .local values, helps
    values = .ident(.concat("TEXT_", name, "_", first))
    helps = .ident(.concat("TEXT_", name, "_HELP_", first))
    setting .ident(.concat("TEXT_LABEL_", name)), custom_rules + index, count, values, helps, 1
.endmacro

table_settings:
    rule 0, "DECK", "24", 4
    setting TEXT_LABEL_PLAYERS, custom_rules + 1, 5, TEXT_PLAYERS_2, TEXT_HELP_PLAYERS, 0
    rule 2, "TRANSFER", "OFF", 3
    rule 3, "THROWERS", "ALL", 2
    rule 4, "LEAD", "ONE", 2
    rule 5, "THROW_ORDER", "ALTERNATE", 2
    rule 6, "DRAW_ORDER", "CLOCKWISE", 2
    rule 7, "FIRST_LIMIT", "6", 2
    setting TEXT_LABEL_MATCH, custom_match, 3, TEXT_MATCH_1, TEXT_MATCH_HELP_1, 1
    setting TEXT_LABEL_DEAL, deal_is_chosen, 2, TEXT_DEAL_RANDOM, TEXT_DEAL_HELP_RANDOM, 1

.proc custom_screen
    lda chosen_deal_bits
    and #1
    sta deal_is_chosen
    bne numbered
    ldx #3
:   lda deal_number,x           ; the last game's number is the likeliest to be wanted
    sta next_deal_number,x
    dex
    bpl :-
numbered:
    lda #NONE
    sta digit
    store16 settings, table_settings
    lda #DEAL_LINE + 1
    jsr open_settings
    jsr draw_custom
    jsr fade_in
next_press:
    jsr run_settings
    beq draw
    cmp #MENU_GO
    beq go_on
    bcs leave
    jsr keep_table_possible
    jsr save_game
    lda setting_cursor
    cmp #DEAL_LINE
    bne draw
    lda deal_is_chosen
    beq draw
    jsr type_number
draw:
    jsr draw_custom
    jmp next_press
leave:
    jmp leave_to_title
go_on:
    lda deal_is_chosen
    beq :+
    lda #%1111
:   sta chosen_deal_bits
    go_to_screen custom_seats_screen
.endproc

; 24 cards serve four players at most.
.proc keep_table_possible
    lda custom_rules
    cmp #DECK_24
    bne done
    lda #PLAYERS_4
    cmp custom_rules + PLAYERS_LINE
    bcs done
    ldx setting_cursor
    beq :+
    bit last_step
    bmi :+
    lda #PLAYERS_2
:   sta custom_rules + PLAYERS_LINE
done:
    rts
.endproc

.proc draw_custom
    lda #TEXT_MENU_CUSTOM
    ldx #TEXT_KEYS_CUSTOM
    bit digit
    bmi :+
    ldx #TEXT_KEYS_DIGITS
:   jsr draw_settings_page
    lda deal_is_chosen
    beq done
    lda #<next_deal_number
    ldx #>next_deal_number
    jsr set_deal_number
    print TEXT_DEAL_NUMBER, VALUE_EDGE - DIGITS, DIGIT_ROW
    lda digit
    bmi done
    clc
    adc #ROW_BYTES
    tay
    lda #GLYPH_UP
    sta (pen),y
done:
    jmp present
.endproc

.proc type_number
    lda #0
    sta digit
draw:
    jsr draw_custom
    jsr wait_press
    play_effect SONG_SFX_CURSOR
    ldx #1
    tya
    and #BUTTON_DOWN | BUTTON_LEFT
    beq :+
    ldx #<-1
:   stx last_step
    on_press BUTTON_UP | BUTTON_DOWN, change
    tya
    and #BUTTON_LEFT | BUTTON_RIGHT
    beq done
    lda digit
    ldx #DIGITS
    jsr step_round
    sta digit
    bpl draw
change:
    lda digit
    eor #DIGITS - 1
    lsr
    tax
    lda last_step
    ldy #$0F
    bcc :+
    asl
    asl
    asl
    asl
    ldy #$F0
:   sty scratch
    clc
    adc next_deal_number,x
    eor next_deal_number,x
    and scratch
    eor next_deal_number,x
    sta next_deal_number,x
    jmp draw
done:
    lda #NONE
    sta digit
    rts
.endproc
