; What one seat may know about where the cards are, and about the events in the report.

.include "game/game.inc"

.code
; In: A = any seat. Out: seen. A card in another hand looks like one in the talon, unless it is a known card.
.proc build_view
    looker = scratch
    sta looker
    ldx #CARDS - 1
next_card:
    lda places,x
    bmi visible
    cmp looker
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
    .assert KNOWN = $80 && PLACE_UNSEEN = PLACE_TALON, error, "KNOWN must be bit 7, and unseen must be talon"
.endproc

; In: Y = an entry of the report, A = a bit for each seat whose hand is seen.
; Out: A = its card, or NONE if it has none or that is hidden. Keeps Y.
.proc seen_card
    ldx report_events,y
    cpx #EVENT_PASS
    bcs none
    cpx #EVENT_DRAW
    bne visible
    ldx report_seats,y
    and bit_masks,x
    bne visible
    lda report_cards,y
    cmp trump_card
    beq visible
none:
    lda #NONE
    rts
visible:
    lda report_cards,y
    rts
.endproc
