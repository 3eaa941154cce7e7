; Held covers. The engine covers the oldest open card first. When the player covers a later one, the table holds that
; move back until the older cards are covered. The dealer knows nothing about held covers.

.include "screens/table/table.inc"

.segment "TABLE_RAM"
held_covers: .res MAX_ATTACKS   ; for each attack card, the viewer's card held on it, or NONE

.segment "TABLE"
.proc release_covers
    lda #NONE
    fill_bytes held_covers, MAX_ATTACKS
    rts
.endproc

; In: A = a card. Out: Y = the attack that it is held on, or NONE; N to match. Keeps A and X.
.proc find_held
    ldy #MAX_ATTACKS - 1
next:
    cmp held_covers,y
    beq done
    dey
    bpl next
done:
    rts
.endproc

; Out: N clear if any cover is held.
.proc is_holding
    lda #NONE
    ldy #MAX_ATTACKS
:   and held_covers - 1,y
    dey
    bne :-
    tay
    rts
.endproc

; In: A = a card's WAY_ bits. Out: Y = the open card that it would go on. That is the oldest, if it can be played now.
; Otherwise it is the first later one that it beats and that has no held cover, or failing that the last one that it
; beats. Keeps X. Clobbers scratch 6-7.
.proc find_target
    later  = scratch + 6
    second = scratch + 7
    ldy scene_cover_count
    sty second
    sta later
    and #WAY_LATER - 1
    bne done
    .repeat 3
        lsr later
    .endrepeat
    .assert WAY_LATER = 8, error, "find_target needs later to be the fourth of WAYS"
next_attack:
    lda later
    beq none_free
    iny
    lsr later
    bcc next_attack
    lda held_covers,y
    bmi done
    sty second
    bpl next_attack
none_free:
    ldy second
done:
    rts
.endproc

; In: A = a card, Y = the attack. A cover that was held there goes back to the hand.
.proc hold_cover
    pha
    tax
    tya
    pha
    txa
    ldx viewer
    jsr head_for_card
    pla
    tay
    pla
    pha
    jsr leave_from
    tya
    pha
    jsr head_for_cover
    dec cursor_shown            ; hide the cursor, because a scanline can show only eight sprites
    jsr fly
    inc cursor_shown
    pla
    tay
    pla
    sta held_covers,y
    lda #NONE
    sta flying_card
    play_effect SONG_SFX_BEAT
    rts
.endproc
