; Starting a game from a given position instead of a deal.

.include "game/game.inc"

.code
; In: rules, trump_card, places, the talon's cards at the end of deck, the attacks and covers with their counts,
; attack_place, A = the attacker. Out: the whole state, the legal moves and the report.
.proc start_position
    sta attacker
    jsr take_up_rules
    jsr count_cards
    jsr mark_empty_seats
    ldx attack_place
    jsr start_bout
    ldx defender                ; work out the limit from the hand as it was before any cover
    lda counts,x
    pha
    clc
    adc cover_count
    sta counts,x
    ldx attack_place
    jsr aim
    pla
    sta counts,x

    ldy #0
    sty passed
    dey
    sty shown
    sty shown + 1
    lda attack_count
    beq done
    cmp cover_count
    beq all_covered
    stx seat
    lda #PHASE_DEFEND
    sta phase
    bne done
all_covered:
    lda #PHASE_THROW
    sta phase
    jsr ask_thrower
done:
    jmp list_legal_moves
.endproc

.proc count_cards
    lda #0
    sta talon
    ldy #CARDS - 1
next_card:
    lda places,y
    and #PLACE_BITS
    tax
    cpx #MAX_SEATS
    bcs :+
    inc counts,x
:   cpx #PLACE_TALON
    bne :+
    inc talon
:   cpx #PLACE_DISCARD
    bne :+
    inc discarded
:   dey
    bpl next_card
    rts
.endproc

; Marks each seat with no cards as out, unless the talon still has cards or that seat is the attacker.
.proc mark_empty_seats
    ldx #0
next:
    lda counts,x
    ora talon
    bne skip
    cpx attacker
    beq skip
    inc out,x
skip:
    inx
    cpx players
    bne next
    rts
.endproc
