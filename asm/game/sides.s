; Who is still in the game, and who plays each place. Without teams, every seat is a side of its own.

.include "game/game.inc"

.code
; In: X = a seat. Out: X = the next one that is not out. Keeps Y.
.proc next_seat
again:
    inx
    cpx players
    bne :+
    ldx #0
:   lda out,x
    bne again
    rts
.endproc

; Out: A = how many seats are not out. Keeps Y.
.proc count_seats_left
    ldx players
    txa
    sec
:   sbc out - 1,x
    dex
    bne :-
    rts
.endproc

; Out: X = the seat that a transfer would go to. Keeps Y.
.proc find_next_defender
    jsr find_defended_place
    inx
    falls_into player_of
.endproc

; In: X = a place, which wraps round if it is past the last. Out: X = the seat that plays it. Keeps Y.
; That is the place's own seat. If that seat is out, it is the next partner, or without teams the next seat.
.proc player_of
again:
    txa
    cmp players
    bcc :+
    sbc players
    tax
:   lda out,x
    beq done
    inx
    lda rule_teams
    beq again
    inx
    bne again
done:
    rts
.endproc

; Out: X = the place being defended. Without teams, that is simply the defender's seat. Keeps Y.
.proc find_defended_place
    ldx defender
    lda rule_teams
    beq done
    ldx attack_place
    inx
    cpx players
    bne done
    ldx #0
done:
    rts
.endproc

; In: X = a seat. Out: A = its side. Keeps X and Y.
.proc side_of
    lda rule_teams
    lsr
    txa
    bcc :+
    and #1
:   rts
.endproc
