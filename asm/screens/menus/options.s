; The Options menu, including the options that are won as prizes.

.include "screens/menus/menus.inc"
.export draw_options, show_record, has_prize, skip_unwon

.segment "MENUS"
.proc draw_options
    jsr draw_settings_page
    jmp draw_own_face
.endproc

.proc show_record
    go_to_screen record_screen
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
