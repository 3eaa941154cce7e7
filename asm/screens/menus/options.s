; The Options menu, including the options that are won as prizes.

.include "screens/menus/menus.inc"
.export draw_options, take_first_seat, has_prize, skip_unwon

.segment "MENUS"
; The tabletop shows the chosen back and felt, and a hand in the chosen order.
.proc draw_options
    jsr draw_settings_page
    jsr clear_line
    ldy option_sort
    beq next_card
    ldy #by_rank - samples
next_card:
    lda samples,y
    jsr append_glyph
    iny
    cpx #by_rank - samples - 1
    bne next_card
    jsr lay_out_cards
    jmp draw_own_face
SEVEN = 5 * 4
JACK  = 9 * 4
ACE   = 12 * 4
samples:
    .byte CARD_BACK, CARD_BACK, SEVEN, ACE, JACK + 2, ACE + 2, SEVEN + 3, JACK + 3
by_rank:
    .byte CARD_BACK, CARD_BACK, SEVEN, SEVEN + 3, JACK + 2, JACK + 3, ACE, ACE + 2
.endproc

; The player's new character takes the first seat of the Play screen's table, in exchange for the one that had it.
.proc take_first_seat
    ldx #MAX_SEATS - 1
    lda option_character
:   cmp custom_characters,x
    beq found
    dex
    bne :-
found:
    ldy custom_characters
    sta custom_characters
    tya
    cpx #0
    beq done
    sta custom_characters,x
done:
    rts
.endproc

; In: A = a kind of prize. Out: carry set if any is won; A = how many.
.proc has_prize
    kind = scratch + 1
    sta kind
    jsr count_stars
    jsr count_prizes
    clc
    adc #PRIZE_KINDS - 1
    sec
    sbc kind
    ldx #NONE
:   inx
    sbc #PRIZE_KINDS
    bcs :-
    txa
    cmp #1
    rts
.endproc

; In: A = the kind of prize whose option has just been changed. Skips the values that haven't been won yet.
.proc skip_unwon
    pha
    jsr has_prize
    tay
    pla
    tax
    tya
    cmp option_back,x
    bcs done
    bit last_step
    bmi :+
    lda #0
:   sta option_back,x
done:
    rts
.endproc
