; The tests that the measures run on every card. Each takes a card in X, keeps X and scratch 0-3, and sets the carry if
; the card passes. "Own" means the card of the move that is being measured.

.include "coach/coach.inc"

.segment "COACH"
.proc may_beat_in_suit
    jsr has_own_suit
    bcc fail
    falls_into may_beat
.endproc

.proc may_beat
    lda foe_cards,x
    beq fail
    jmp beats_target
.endproc

.proc may_fail_to_beat
    lda foe_cards,x
    beq fail
    jsr beats_target
    bcs fail
    sec
    rts
.endproc

.proc surely_beats_in_suit
    lda foe_cards,x
    bmi may_beat_in_suit
    falls_into fail
.endproc

.proc fail
    clc
    rts
.endproc

.proc is_surely_let_in
    lda foe_cards,x
    bpl fail
    falls_into may_be_let_in
.endproc

.proc may_be_let_in
    lda foe_cards,x
    beq fail
    cpx #RED_JOKER
    bcs fail
    ldy card_ranks,x
    lda rank_on_table,y
    bne fail
    falls_into has_own_rank
.endproc

.proc has_own_rank
    txa
    eor own_card
    cmp #4
    bcs fail
    sec
    rts
.endproc

.proc has_own_suit
    ldy own_card
    lda card_groups,x
    cmp card_groups,y
    bne fail
    rts
.endproc

.proc is_kept_in_suit
    jsr is_kept
    bcs has_own_suit
    rts
.endproc

.proc is_partner
    jsr can_pair
    bcc fail
    jsr is_kept
    bcs has_own_rank
    rts
.endproc

.proc can_pair
    lda #JOKER_POWER - 1
    ldy talon
    cpy #LATEST_TALON + 1
    bcc :+
    lda #TRUMP_POWER - 1
:   cmp card_power,x
    rts
.endproc

; The card is in the hand, and the move doesn't spend it.
.proc is_kept
    cpx own_card
    beq fail
    lda seen,x
    cmp seat
    bne fail
    rts
.endproc

.proc is_unbeaten_later_attack
    txa
    ldy cover_count
:   iny
    cpy attack_count
    bcs fail
    cmp attacks,y
    bne :-
    beq is_unbeaten
.endproc

.proc is_unbeaten_throw
    lda foe_cards,x
    bpl fail
    cpx #RED_JOKER
    bcs is_unbeaten
    ldy card_ranks,x
    lda rank_on_table,y
    bne is_unbeaten
    jsr has_own_rank
    bcs is_unbeaten
    rts
.endproc

; No card that the move keeps beats this one.
.proc is_unbeaten
    attack = scratch + 4
    stx attack
    jsr aim_at_card
    ldx #CARDS - 1
next_card:
    jsr is_kept
    bcc :+
    jsr beats_target
    bcs :++
:   dex
    bpl next_card
:   cpx #CARDS                  ; X is past the cards only if none of them beat it
    ldx attack
    rts
.endproc

.proc is_kept_and_strong
    jsr is_kept
    bcc :+
    lda card_power,x
    cmp #TRUMP_POWER
:   rts
.endproc

.proc is_trump_on_table
    lda seen,x
    cmp #PLACE_TABLE
    clc
    bne :+
    test_trump
:   rts
.endproc

.proc is_high_attack
    cpx #HIGH_RANK * 4
    bcs is_an_attack
    rts
.endproc

.proc is_an_attack
    txa
    ldy attack_count
:   dey
    bmi no
    cmp attacks,y
    bne :-
    rts
no:
    clc
    rts
.endproc

; An attack card that has a plain partner in the hand or on the table
.proc is_paired_attack
    attack = scratch + 4
    jsr is_an_attack
    bcc done
    stx attack
    txa
    and #<~3
    tay
next_card:
    cpy attack
    beq skip
    lda card_power,y
    cmp #TRUMP_POWER
    bcs skip
    lda seen,y
    cmp seat
    beq done
    cmp #PLACE_TABLE
    beq done
skip:
    iny
    cpy #CARDS
    beq none
    tya
    and #3
    bne next_card
none:
    clc
done:
    rts
.endproc
