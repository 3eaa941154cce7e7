; The record of games played, lost and drawn.

.include "dealer/dealer.inc"

.segment "DEALER"
; Counts the loaded game, if it has ended and the profile doesn't have it yet.
; The game and the profile are saved apart, so this also mends a cut in the power between the two.
.proc settle_game
    lda status
    beq done
    cmp #STATUS_PLAYING
    beq done
    ldx which_game
    cpx #GAME_TRIAL
    beq done
    lda serial
    cmp counted_serials,x
    beq done
    sta counted_serials,x
    ldy #0
    jsr find_shown_durak
    bmi :+
    ldy characters,x
    iny
:   sty last_durak
    jsr count_game
    jmp save_profile
done:
    rts
    .assert STATUS_NONE = 0, error
.endproc

; A lone person's game counts under the level of the strongest computer.
.proc count_game
    side      = scratch + 2
    strongest = scratch + 3
    jsr count_people
    cmp #1
    bne done
    tya
    tax
    jsr side_of
    sta side
    lda #0
    sta strongest
    ldx players
next_seat:
    ldy kinds - 1,x
    lda kind_levels,y
    bmi :+
    cmp strongest
    bcc :+
    sta strongest
:   dex
    bne next_seat

    lda strongest
    ldy #RECORD_BYTES
    jsr multiply
    tya
    tax
    lda records,x
    cmp #<MOST_RECORDED
    lda records + 1,x
    sbc #>MOST_RECORDED
    bcs done
    jsr count_one
    lda durak
    bmi drawn
    cmp side
    beq count_one
done:
    rts
drawn:
    inx
    inx
count_one:
    inc records,x
    bne :+
    inc records + 1,x
:   inx
    inx
    rts
.endproc
