; Tracks the deeds of a person who plays alone at the console: the twin of durak_nes/journey/deeds.py.

.include "dealer/dealer.inc"

.segment "DEALER"
.proc start_deeds
    store16 deeds, DEED_NO_TAKE | DEED_NO_HINT
    lda help_taken
    and #HELP_IN_MATCH
    sta help_taken
    rts
.endproc

; In: the report of a move; A = how many covers lay on the table before it.
.proc note_deeds
    covered = scratch
    sta covered
    ldy #0
next_event:
    lda report_events,y
    cmp #EVENT_COVER
    bne :+
    inc covered
:   ldx report_seats,y
    cpx served_seat
    bne :+
    jsr note_own_event
:   iny
    cpy report_length
    bne next_event
    ldx served_seat
    lda counts,x
    cmp #LEAST_COMEBACK
    bcc :+
    earn DEED_COMEBACK
:   rts

note_own_event:
    ldx report_cards,y
    cmp #EVENT_ATTACK
    beq laid
    cmp #EVENT_COVER
    beq covering
    cmp #EVENT_TRANSFER
    beq transferring
    cmp #EVENT_SHOW
    beq handing_on
    cmp #EVENT_TAKE
    beq taking
    cmp #EVENT_BITO
    bne done
    lda covered
    cmp #LEAST_WALL
    bcc done
    earn DEED_WALL
    rts
taking:
    forfeit DEED_NO_TAKE
    rts
transferring:
    jsr laid
handing_on:
    earn DEED_TRANSFER
    rts
covering:
    cpx #RED_JOKER
    bcc laid
    earn DEED_JOKER
laid:
    forfeit DEED_TRUMP_FINISH
    test_trump
    bcc done
    earn DEED_TRUMP_FINISH
done:
    rts
.endproc

; In: X = the person's seat, in a game that is over. Adds the deeds that depend on the result.
; A person who lost forfeits the deeds earned during the game.
.proc finish_deeds
    jsr side_of
    cmp durak
    beq lost
    lda out,x
    bne safe
lost:
    lda #0
    sta deeds
    jsr is_unhelped
    sta deeds + 1
    lda epaulettes
    beq :+
    earn DEED_DECORATED
:   rts
safe:
    earn DEED_SAFE
    lda out_places,x
    cmp #1
    bne :+
    earn DEED_FIRST_OUT
    lda players
    cmp #MAX_SEATS
    bne :+
    earn DEED_CROWD
:   lda losses,x
    bne :+
    earn DEED_SWEEP
:   jsr find_shown_durak
    bmi done
    lda counts,x
    cmp #LEAST_HEAP
    bcc :+
    earn DEED_HEAP
:   lda epaulettes
    beq :+
    earn DEED_EPAULETTES
:   lda rule_teams
    beq :+
    earn DEED_TEAMS
:   lda rule_players
    bne done
    lda kinds,x
    cmp #KIND_HARD
    beq :+
    cmp #KIND_FIRST_RUNG + RUNGS - 1
    bne done
:   earn DEED_GIANT
done:
    rts
    .assert PLAYERS_2 = 0, error, "finish_deeds needs 2 to be the first value of players"
.endproc
