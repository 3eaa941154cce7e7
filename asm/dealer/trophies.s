; Stars and trophies.

.include "dealer/dealer.inc"

; A game with help can win only these trophies, which don't claim skill.
HUMBLE_DEEDS = DEED_SAFE | DEED_DECORATED

.segment "DEALER"
; In: the deeds of a finished game, X = the person's seat.
.proc award_deeds
    jsr is_unhelped
    bne :+
    lda deeds
    and #<HUMBLE_DEEDS
    sta deeds
    lda deeds + 1
    and #>HUMBLE_DEEDS
    sta deeds + 1
:   jsr award_stars
    ldy #0
next:
    tya
    jsr find_bit
    and deeds,x
    beq :+
    jsr award
:   iny
    cpy #GAME_TROPHIES
    bne next
    rts
.endproc

; Adds this game's stars to those that the leg has already earned.
.proc award_stars
    stars = scratch + 1
    jsr is_other_journeys
    bcs done
    ldy leg
    beq done
    lda status
    cmp #STATUS_FINISHED
    bne done
    lda leg_place
    cmp out_places,x
    bcc done
    lda deeds
    and #DEED_SAFE
    beq done
    sty arrival
    jsr count_stars
    sta stars_before
    lda #0
    sta stars
    ldy #1
next_feat:
    lda leg_feats,y
    jsr find_bit
    and deeds,x
    cmp #1
    rol stars
    dey
    bpl next_feat
    lda help_taken              ; help in any game of the match leaves only the star for passing
    beq :+
    lda #0
    beq :++
:   lda stars
:   sec
    rol
    sta won_stars
    ldx leg
    ora leg_stars - 1,x
    sta leg_stars - 1,x
done:
    rts
.endproc

; Awards the trophies that depend on the profile's totals, and saves the profile.
.proc award_and_save
    ldy #TROPHY_STREAK
    lda tallies + TALLY_BEST
    cmp #LEAST_STREAK
    jsr award_if
    ldy #TROPHY_REGULAR
    jsr has_played_enough
    jsr award_if
    ldy #TROPHY_GRADUATE
    lda lessons_done
    cmp #(1 << RULES_LESSONS) - 1
    jsr award_if
    jsr count_solved
    ldy #TROPHY_SOLVER
    cmp #LEAST_SOLVER
    jsr award_if
    jsr count_stars
    ldy #TROPHY_ALL_STARS
    sec
    .repeat 3
        sbc leg_count
        bcc :+
    .endrepeat
    jsr award
:   ldx leg_count
    ldy #TROPHY_JOURNEY
    lda leg_stars - 1,x
    lsr
    jsr award_if
    jmp save_profile
.endproc

; Out: carry set if the games played at all levels add up to at least LEAST_REGULAR.
.proc has_played_enough
    lda #0
    .repeat ::LEVELS, level
        ldx records + level * RECORD_BYTES + 1
        cpx #1
        bcs done
        adc records + level * RECORD_BYTES
        bcs done
    .endrepeat
    cmp #LEAST_REGULAR
done:
    rts
.endproc

; In: Y = a TROPHY_, and the carry set if it is earned.
.proc award_if
    bcs award
    rts
.endproc

.proc award
    tya
    jsr find_bit
    eor trophies,x
    cmp trophies,x
    bcc done
    pha
    eor trophies,x
    ora won_trophies,x
    sta won_trophies,x
    pla
    sta trophies,x
    sty table_trophy
    inc table_trophy
done:
    rts
.endproc
