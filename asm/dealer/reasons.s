; Finds a true reason to give for a move: the twin of durak_nes/ai/reasons.py. It reads only the mover's view.

.include "dealer/dealer.inc"

move     = scratch
playable = scratch + 1          ; how many cards can be played
plain    = scratch + 2          ; how many of those are neither trump nor joker

.macro give reason
    lda #reason
    rts
.endmacro

.segment "DEALER"
; In: A = a legal move, seen. Out: A = its REASON_.
.proc find_reason
    sta move
    jsr count_playable
    lda move
    cmp #MOVE_TRANSFER
    bcc explain_card
    cmp #MOVE_PASS
    bcs explain_declining
    cmp #MOVE_SHOW
    bcs :+
    give REASON_MOVES_ON
:   give REASON_KEEPS_SHOWN
.endproc

; In: Z set for a pass.
.proc explain_declining
    bne taking
    lda playable
    bne keeping
    give REASON_NO_CARD
taking:
    lda playable
    bne :+
    give REASON_NO_COVER
:   ldy cover_count
next_attack:
    ldx attacks,y
    lda seat
    jsr is_beaten_from
    bcs :+
    give REASON_HOPELESS
:   iny
    cpy attack_count
    bne next_attack
keeping:
    lda plain
    beq :+
    give REASON_KEEPS_CARDS
:   give REASON_SAVES_TRUMPS
.endproc

.proc explain_card
    ldx move
    ldy card_ranks,x
    lda phase
    cmp #PHASE_DEFEND
    bne attacking
    lda playable
    cmp #1
    bne :+
    give REASON_ONLY_COVER
:   lda rank_on_table,y
    beq explain_cost
    give REASON_SAME_RANK
attacking:
    lda defender
    jsr is_beaten_from
    bcs beatable
    ldx move
    lda #PLACE_UNSEEN
    jsr is_beaten_from
    bcs beatable
    give REASON_UNBEATABLE
beatable:
    lda phase
    bne explain_cost
    ldy legal_count             ; when leading, the legal moves are exactly the cards in the hand
next_card:
    lda legal - 1,y
    eor move
    beq :+
    cmp #4
    bcs :+
    give REASON_PAIR
:   dey
    bne next_card
    .assert PHASE_LEAD = 0, error, "explain_card needs lead to be the first of PHASES"
    falls_into explain_cost
.endproc

.proc explain_cost
    ldy #NONE
next_cheapest:
    iny
    lda (cheapest_first),y
    ldx legal_count
:   dex
    bmi next_cheapest
    cmp legal,x
    bne :-
    cmp move
    bne :+
    give REASON_CHEAPEST
:   ldx move
    lda card_power,x
    cmp #TRUMP_POWER
    bcs :+
    give REASON_NO_TRUMP
:   lda talon
    bne :+
    give REASON_NO_TALON
:   lda plain
    bne :+
    give REASON_ONLY_TRUMPS
:   give REASON_STRONG
.endproc

.proc count_playable
    ldy #0
    sty playable
    sty plain
next_move:
    ldx legal,y
    cpx #MOVE_TRANSFER
    bcs done
    inc playable
    lda card_power,x
    cmp #TRUMP_POWER
    bcs :+
    inc plain
:   iny
    cpy legal_count
    bne next_move
done:
    rts
.endproc

; In: X = a card, A = a seat or a PLACE_. Out: carry set if a card that the view has there beats it.
; Keeps Y. Clobbers scratch 3.
.proc is_beaten_from
    place = scratch + 3
    sta place
    jsr aim_at_card
    ldx #CARDS - 1
next_card:
    lda seen,x
    cmp place
    bne :+
    jsr beats_target
    bcs done
:   dex
    bpl next_card
    clc
done:
    rts
.endproc
