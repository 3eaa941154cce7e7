; The selected leg: its data, its texts, and starting its game.

.include "screens/train/train.inc"

.bss
leg_index: .res 1               ; counted from 0; one past the last leg stands for the finale

.segment "MENU_RAM"
leg_bytes: .res LEG_BYTES

.segment "TRAIN"
.proc load_leg
    ldx leg_index
    lda legs_lo,x
    sta source
    lda legs_hi,x
    sta source + 1
    ldy #LEG_BYTES - 1
:   lda (source),y
    sta leg_bytes,y
    dey
    bpl :-
    rts
.endproc

; In: A = which of the leg's texts, as an offset from FIRST_LEG_TO. Out: A, X = that text.
.proc leg_text
    clc
    .repeat ::LEG_TEXTS
        adc leg_index
    .endrepeat
    add_text FIRST_LEG_TO
    rts
.endproc

.proc compose_leg_title
    ldx leg_index
    inx
    txa
    jsr set_number
    load_text TEXT_MAP_LEG
    jsr compose
    lda #0
    jsr leg_text
    jmp append_word
.endproc

; In: the journey's saved game must be the one that is loaded.
.proc start_leg
    copy_bytes leg_bytes + LEG_RULES, rules, RULE_BYTES
    copy_bytes leg_bytes + LEG_KINDS, kinds, MAX_SEATS
    copy_bytes leg_bytes + LEG_CHARACTERS, characters, MAX_SEATS
    copy_bytes leg_bytes + LEG_SETTINGS, leg_hour, LEG_FEAT_TEXTS - LEG_SETTINGS
    lda leg_bytes + LEG_MATCH
    sta match_length
    ldx leg_index
    inx
    stx leg
    copy16 journey_id, leg_journey_id
    lda #0
    sta next_leader
    farcall start_match
    go_to_screen table_screen
.endproc
