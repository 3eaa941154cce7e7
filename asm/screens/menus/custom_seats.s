; Who sits in each seat of the Play screen's table.

.include "screens/menus/menus.inc"
.export draw_seating, is_seat_at_table, seat_character, start_custom_game

.bss
; For swaps at a full table: the seat being changed, counted from 1, and the seat that it last swapped with
trading_seat: .res 1
traded_with:  .res 1

.segment "MENUS"
; In: A = a seat. Out: carry set if the custom table has it.
.proc is_seat_at_table
    sta scratch
    ldx custom_rules + rule_players - rules
    inx
    cpx scratch
    rts
    .assert PLAYERS_2 = 0, error, "is_seat_at_table needs 2 to be the first value of players"
.endproc

; The face of the seat under the cursor is glad. The first seat is not across the table, so it is shown alone.
.proc draw_seating
    ldx menu_cursor
    ldy shown_lines,x
    lda line_numbers,y
    beq own_seat
    pha
    jsr draw_custom_table
    lda #MOOD_GLAD
    sta portrait_mood
    pla
    tay
    ldx custom_rules + rule_players - rules
    dey
    jsr find_rivals_column
    lda custom_characters + 1,y
    bpl draw
own_seat:
    jsr draw_settings_page
    ldx custom_rules
    jsr lay_out_deck
    lda #MOOD_GLAD
    sta portrait_mood
    lda custom_characters
    ldx #8
draw:
    ldy #PORTRAIT_ROW
    jmp draw_portrait
.endproc

; In: A = the seat whose character has just been changed. No character may sit twice, so this skips those who are
; already at the table. At a full table it swaps characters with the other seat instead, and undoes that swap when the
; player moves on to the next character.
.proc seat_character
    this    = scratch + 4
    leaving = scratch + 5
    sta this
    lda value_before
    sta leaving
    lda custom_rules + rule_players - rules
    cmp #PLAYERS_6
    beq full_table
again:
    jsr find_twin
    bmi done
    txa
    pha
    jsr is_seat_at_table
    pla
    tax
    bcc trade
    ldy this
    lda custom_characters,y
    ldx #CHARACTERS
    jsr step_round
    sta custom_characters,y
    jmp again
full_table:
    ldx this
    inx
    cpx trading_seat
    stx trading_seat
    bne :+
    ldx traded_with
    bmi :+
    lda leaving
    ldy custom_characters,x
    sta custom_characters,x
    sty leaving
:   jsr find_twin
    stx traded_with
    bmi done
trade:
    lda leaving
    sta custom_characters,x
done:
    rts

; Out: X = the other seat with this one's character, or NONE; N to match.
find_twin:
    ldy this
    lda custom_characters,y
    ldx #MAX_SEATS
:   dex
    bmi :+
    cpx this
    beq :-
    cmp custom_characters,x
    bne :-
:   rts
.endproc

.proc start_custom_game
    jsr confirm_new_game
    bcs :+
    rts
:   copy_bytes custom_rules, rules, RULE_BYTES
    copy_bytes custom_kinds, kinds, MAX_SEATS
    copy_bytes custom_characters, characters, MAX_SEATS
    ldx custom_match
    lda match_lengths,x
    sta match_length
    lda custom_next_leader
    sta next_leader
    lda deal_is_typed
    lsr deal_is_typed
    jmp sit_down
match_lengths: .byte 1, 3, 5
.endproc
