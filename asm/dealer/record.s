; The player's statistics, by level and against each character. Only games with one person at the table count.

.include "dealer/dealer.inc"

.segment "DEALER_RAM"
person: .res 1
side:   .res 1

.segment "DEALER"
; Adds the loaded game to the statistics, if it has ended and has not been counted yet. The game and the profile are
; saved separately, so this also recovers from a power cut between the two saves.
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
    jsr count_people
    cmp #1
    bne :+
    sty person
    ldx person
    jsr side_of
    sta side
    jsr finish_deeds
    jsr count_game
    jsr tally_game
    ldx person
    jsr settle_rating
    ldx person
    jsr award_deeds
:   jmp award_and_save
done:
    rts
    .assert STATUS_NONE = 0, error, "settle_game needs none to be the first of STATUSES"
.endproc

; Counts the loaded game as lost, because it is being given up. This overwrites durak and epaulettes.
; In: Y = the person's seat.
.proc count_as_lost
    sty person
    ldx person
    jsr side_of
    sta side
    sta durak
    lda #0
    sta epaulettes
    jsr count_game
    jmp tally_game
.endproc

; Counts the game under the level of the strongest computer at the table.
.proc count_game
    strongest = scratch + 3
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

; Adds the game to the overall tally, and to the tally against each character who is not a partner.
.proc tally_game
    opponent = scratch + 2
    lda #0
    ldx durak
    jsr add_to_tally
    ldx players
next:
    dex
    bmi done
    stx opponent
    jsr side_of
    cmp side
    beq next
    pha
    ldy characters,x
    iny
    lda #TALLY_BYTES
    jsr multiply
    pla
    tax
    tya
    jsr add_to_tally
    ldx opponent
    bpl next
done:
    rts
.endproc

; In: A = the tally's offset, X = the rival side. If that side lost, its epaulettes count as hung by the person.
.proc add_to_tally
    rival_side = scratch + 3
    stx rival_side
    tax
    lda tallies + TALLY_GAMES,x
    cmp #<MOST_RECORDED
    lda tallies + TALLY_GAMES + 1,x
    sbc #>MOST_RECORDED
    bcs done
    ldy #TALLY_GAMES
    jsr add_to_word
    lda durak
    cmp side
    bne not_lost
    ldy #TALLY_LOST
    jsr add_to_word
    lda #0
    sta tallies + TALLY_STREAK,x
    ldy #TALLY_WORN
    bne count_epaulettes
not_lost:
    ldy #TALLY_STREAK
    jsr is_unhelped             ; a game with help neither lengthens a streak nor ends it
    beq :+
    lda #1
:   jsr add_to_byte
    cmp tallies + TALLY_BEST,x
    bcc :+
    sta tallies + TALLY_BEST,x
:   lda deeds
    and #DEED_FIRST_OUT
    beq :+
    ldy #TALLY_FIRST
    jsr add_to_word
:   ldy #TALLY_HUNG
    lda rival_side
    cmp durak
    bne done
count_epaulettes:
    lda epaulettes
add_to_byte:                    ; adds A to field Y, stopping at 255
    pha
    jsr point
    pla
    adc tallies,y
    bcc :+
    lda #$FF
:   sta tallies,y
done:
    rts
add_to_word:
    jsr point
    lda #1
    adc tallies,y
    sta tallies,y
    lda #0
    adc tallies + 1,y
    sta tallies + 1,y
    rts
point:                          ; turns field Y into an offset from tallies, and clears the carry
    sty scratch
    txa
    clc
    adc scratch
    tay
    rts
.endproc
