; The player's rating. durak_nes/ladder/rating.py says how it moves.

.include "ladder/ladder.inc"

ESCAPED = 0
DREW    = 1
LOST    = 2

.bss
points: .res 2

.segment "DEALER_RAM"
person: .res 1
loss:   .res 1                  ; in halves
own:    .res 2                  ; the odds of the person's side, and of all the seats
total:  .res 2

.segment "LADDER"
; In: A = the person's seat, in a game that is over.
.proc rate_game
    tax
    ldy #LOST
    jsr side_of
    cmp durak
    beq rate
    ldy #ESCAPED
    lda durak
    bpl rate
    ldy #DREW                   ; a draw is half a loss, unless the person was out before its last bout
    lda rule_teams
    bne rate
    lda out_places,x
    beq rate
    stx person
    ldx players
next_seat:
    ldy out_places - 1,x
    beq escaped
    cmp out_places - 1,x
    bcc escaped
    dex
    bne next_seat
    ldy #DREW
    bne :+
escaped:
    ldy #ESCAPED
:   ldx person
    bpl rate
.endproc

; In: A = the person's seat, in a game that is being given up.
.proc rate_loss
    tax
    ldy #LOST
    falls_into rate
.endproc

; In: X = the person's seat, Y = the loss in halves.
.proc rate
    stx person
    sty loss
    jsr find_points
    copy16 points, rating_before
    jsr add_up_odds
    jsr find_expected_loss
    jsr move_rating
    jsr find_points
    falls_into note_course
.endproc

.proc note_course
    lda rated_games
    cmp #COURSE_POINTS
    bcc new_point
    and #COURSE_GAMES - 1
    bne write
new_point:
    ldx #0
:   lda rating_course + 1,x
    sta rating_course,x
    inx
    cpx #COURSE_POINTS - 1
    bne :-
write:
    lda points + 1
    sta scratch
    lda points
    .repeat 3
        lsr scratch
        ror
    .endrepeat
    sta rating_course + COURSE_POINTS - 1
    inc rated_games
    bne :+
    lda #256 - COURSE_GAMES
    sta rated_games
:   rts
    .assert COURSE_STEP = 8 && COURSE_GAMES = 4, error, "note_course divides by shifting"
.endproc

; Out: points = the rating.
.proc find_points
    clc
    lda rating_gain
    adc #<(FIRST_RATING * FINENESS)
    sta points
    lda rating_gain + 1
    adc #>(FIRST_RATING * FINENESS)
    .repeat 4
        lsr
        ror points
    .endrepeat
    sta points + 1
    rts
    .assert FINENESS = 16, error, "find_points divides by shifting"
.endproc

; In: points. Out: A and X = its title, counted from 0.
.proc find_title
    ldx #0
next_rung:
    lda points
    cmp ratings_lo + KIND_FIRST_RUNG + 1,x
    lda points + 1
    sbc ratings_hi + KIND_FIRST_RUNG + 1,x
    bcc done
    inx
    cpx #TITLES - 1
    bne next_rung
done:
    txa
    rts
    .assert TITLES = RUNGS, error, "find_title needs a title for each rung"
.endproc

; Out: own, total.
.proc add_up_odds
    other = scratch + 1
    store16 own, 256
    store16 total, 256
    ldx players
next_seat:
    dex
    bmi done
    cpx person
    beq next_seat
    stx other
    jsr find_odds
    ldx #total - own
    jsr add
    lda other
    eor person
    lsr
    bcs :+
    lda rule_teams
    beq :+
    ldx #0
    jsr add
:   ldx other
    bpl next_seat
add:
    clc
    lda own,x
    adc odds_lo,y
    sta own,x
    lda own + 1,x
    adc odds_hi,y
    sta own + 1,x
done:
    rts
.endproc

; In: X = a computer's seat. Out: Y = the index of its odds. Clobbers scratch 0.
.proc find_odds
    lead = scratch
    lda kinds,x
    cmp #KIND_NORMAL
    bne :+
    lda characters,x
    adc #KINDS - 1              ; the carry is set
:   tay
    sec
    lda points
    sbc ratings_lo,y
    sta lead
    lda points + 1
    sbc ratings_hi,y
    clc
    adc #>ODDS_REACH
    ldy #0
    cmp #$80
    bcs done
    ldy #2 * ODDS_REACH / ODDS_STEP - 1
    cmp #>(2 * ODDS_REACH)
    bcs done
    .repeat 3
        lsr
        ror lead
    .endrepeat
    ldy lead
done:
    rts
    .assert ODDS_STEP = 8 && <ODDS_REACH = 0, error, "find_odds divides by shifting"
.endproc

; Out: A = own / total, in 256ths, by long division.
.proc find_expected_loss
    quotient = scratch
    lda #1                      ; this bit is shifted out after the eighth step
    sta quotient
next_bit:
    asl own
    rol own + 1
    sec
    lda own
    sbc total
    tax
    lda own + 1
    sbc total + 1
    bcc :+
    stx own
    sta own + 1
:   rol quotient
    bcc next_bit
    lda quotient
    rts
.endproc

; In: A = the expected loss in 256ths, which is never 0; loss.
.proc move_rating
    change = own
    sign   = total
    ldx #0
    ldy loss
    beq surprised
    dey
    bne worse
    sec
    sbc #128
    bcs surprised
worse:
    dex
    eor #$FF
    clc
    adc #1
surprised:
    stx sign
    ldx rated_games
    cpx #SWINGS
    bcc :+
    ldx #SWINGS - 1
:   ldy swings,x
    jsr multiply
    sty change
    .repeat 4
        lsr
        ror change
    .endrepeat
    tay
    lda change
    cpy #0
    bne :+
    cmp #FINENESS
    bcs :+
    lda #FINENESS
:   eor sign                    ; with the carry from `sign`, this negates a fall
    ldx sign
    cpx #$80
    adc rating_gain
    sta rating_gain
    tya
    eor sign
    adc rating_gain + 1
    sta rating_gain + 1
    falls_into keep_within_bounds
.endproc

.proc keep_within_bounds
    LEAST_GAIN = (LEAST_RATING - FIRST_RATING) * FINENESS & $FFFF
    MOST_GAIN  = (MOST_RATING - FIRST_RATING) * FINENESS
    lda rating_gain
    ldx rating_gain + 1
    bmi below_first
    cmp #<MOST_GAIN
    txa
    sbc #>MOST_GAIN
    bcc done
    store16 rating_gain, MOST_GAIN
done:
    rts
below_first:
    cmp #<LEAST_GAIN
    txa
    sbc #>LEAST_GAIN
    bcs done
    store16 rating_gain, LEAST_GAIN
    rts
.endproc
