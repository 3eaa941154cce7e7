; What the seat to move may know of where the cards are.

.include "game/game.inc"

.code
; Out: seen. Other seats' cards that are not known look like the talon's.
.proc build_view
    ldx #CARDS - 1
next_card:
    lda places,x
    bmi visible
    cmp seat
    beq visible
    cmp #MAX_SEATS
    bcs visible
    lda #PLACE_UNSEEN
visible:
    and #PLACE_BITS
    sta seen,x
    dex
    bpl next_card

    lda talon
    beq done
    ldx trump_card
    lda #PLACE_UNDER_TALON
    sta seen,x
done:
    rts
    .assert KNOWN = $80 && PLACE_UNSEEN = PLACE_TALON, error
.endproc
