; The house rules' page: the rules, the match and the deal.

.include "screens/menus/menus.inc"
.export draw_custom, keep_table_possible, type_deal_number
.import draw_custom_table

DIGITS = 8
CUSTOM_PLAYERS = custom_rules + rule_players - rules
CUSTOM_TEAMS   = custom_rules + rule_teams - rules

.bss
deal_is_typed: .res 1           ; set until a game has been dealt from the typed number
typing_digit:  .res 1           ; the digit being edited, from 1 at the left; or 0 if none is

.segment "MENUS"
; A typed deal number is drawn over the value of the deal's line.
.proc draw_custom
    jsr draw_custom_table
    lda deal_is_typed
    beq done
    ldy line_rows + LINE_CUSTOM_DEAL - LINE_CUSTOM_TRANSFER
    bmi done
    ldx #VALUE_EDGE - 13
    jsr seek
    lda #GLYPH_SPACE
    ldy #13 - 1
:   sta (pen),y
    dey
    bpl :-
    lda #<typed_number
    ldx #>typed_number
    jsr set_deal_number
    load_text TEXT_DEAL_NUMBER
    jsr compose
    ldx #VALUE_EDGE - DIGITS
    ldy line_rows + LINE_CUSTOM_DEAL - LINE_CUSTOM_TRANSFER
    jsr print_line_at
    lda typing_digit
    bne draw_typing
done:
    rts
.endproc

; In: A = typing_digit, the pen at the number.
.proc draw_typing
    clc
    adc #ROW_BYTES - 1
    tay
    lda #GLYPH_UP
    sta (pen),y
    lda #GLYPH_SPACE
    fill_bytes canvas + FOOTER_ROW * ROW_BYTES + 2, ROW_BYTES - 4
    jsr forget_key_lines
    centre TEXT_KEYS_DIGITS, FOOTER_ROW
    rts
.endproc

; In: A = the option that has changed. Teams need four or six players, so the other option is adjusted to fit.
.proc keep_table_possible
    tax
    lda CUSTOM_TEAMS
    beq keep_enough_cards
    cpx #<(rule_teams - rules)
    bne :+
    lda CUSTOM_PLAYERS
    cmp #PLAYERS_6
    beq done
    lda #PLAYERS_4
    sta CUSTOM_PLAYERS
:   jsr keep_enough_cards
    lda CUSTOM_PLAYERS
    cmp #PLAYERS_4
    beq done
    cmp #PLAYERS_6
    beq done
    dec CUSTOM_TEAMS
done:
    rts
.endproc

; In: X = the option that has changed. A deck of 24 cards is enough for four players at most.
.proc keep_enough_cards
    lda custom_rules
    cmp #DECK_24
    bne done
    lda #PLAYERS_4
    cmp CUSTOM_PLAYERS
    bcs done
    cpx #0                      ; option 0 is the deck
    beq :+
    bit last_step
    bmi :+
    lda #PLAYERS_2
:   sta CUSTOM_PLAYERS
done:
    rts
.endproc

.proc type_deal_number
    lda deal_is_typed
    beq done
    jsr offer_last_number
    lda #1
    sta typing_digit
    lda #0
    jsr end_runs
draw:
    jsr draw_menu
    wait_for_press digit_hooks
    play_effect SONG_SFX_CURSOR
    ldx #1
    tya
    and #BUTTON_DOWN | BUTTON_LEFT
    beq :+
    ldx #<-1
:   stx last_step
    on_press BUTTON_UP | BUTTON_DOWN, change
    on_press BUTTON_LEFT | BUTTON_RIGHT, move
    sta typing_digit
    jmp end_runs
done:
    rts
move:
    ldx typing_digit
    dex
    txa
    ldx #DIGITS
    jsr step_round
    sta typing_digit
    inc typing_digit
    bne draw
change:
    jsr change_digit
    jmp draw
.endproc

digit_hooks: prompt_hooks declare_digits, focus_digit

; Touching a digit selects it, and touching the selected digit increases it.
.proc declare_digits
    digit = scratch
    lda #DIGITS
    sta digit
next:
    target_shape 8, 28, 0
    lda digit
    cmp typing_digit
    bne :+
    lda #BUTTON_UP
    sta candidate_button
:   lda line_rows + LINE_CUSTOM_DEAL - LINE_CUSTOM_TRANSFER
    tiles_to_pixels
    sbc #8 - 1                  ; the shifts left the carry clear
    tay
    lda digit
    clc
    adc #VALUE_EDGE - DIGITS - 1
    tiles_to_pixels
    tax
    lda digit
    jsr add_target
    dec digit
    bne next
    rts
.endproc

; In: A = a digit, counted from 1.
.proc focus_digit
    sta typing_digit
    jmp draw_menu
.endproc

; Fills in the last game's deal number, which is the one most likely to be wanted. It does nothing while that game is
; unfinished, because the number would give away its hands, or if a number has already been typed.
.proc offer_last_number
    lda status
    cmp #STATUS_PLAYING
    beq done
    lda typed_number
    ora typed_number + 1
    ora typed_number + 2
    ora typed_number + 3
    bne done
    copy_bytes deal_number, typed_number, 4
done:
    rts
.endproc

.proc change_digit
    mask = scratch
    lda #DIGITS
    sec
    sbc typing_digit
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
:   sty mask
    clc
    adc typed_number,x
    eor typed_number,x
    and mask
    eor typed_number,x
    sta typed_number,x
    rts
.endproc
