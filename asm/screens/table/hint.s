; The hint: Hard's move from the person's own view. Nothing in the game changes.

.include "screens/table/table.inc"

.segment "TABLE"
.proc show_hint
    lda #PLAYER_HARD
    jsr think
    ldx hand_size
    cmp #MOVE_PASS
    bcs point
    pha
    and #CARD_BITS
:   dex
    cmp hand_cards,x
    bne :-
    pla
point:
    stx cursor
    jsr describe
    jsr set_prompt
    lda #1
    sta hint_shown
    play_effect SONG_SFX_HINT
    jsr redraw
    jmp take_presses
.endproc

; In: A = a move. Out: A = the words for it.
.proc describe
    cmp #MOVE_TRANSFER
    bcs special
    lda phase
    adc #TEXT_HINT_LEAD
    rts
special:
    ldx #TEXT_HINT_TRANSFER
    cmp #MOVE_SHOW
    bcc found
    ldx #TEXT_HINT_SHOW
    cmp #MOVE_PASS
    bcc found
    php
    ldx #TEXT_HINT_PASS
    plp
    beq found
    ldx #TEXT_HINT_TAKE
found:
    txa
    rts
.endproc
