; Sets an ending up from the view, and asks the search about each of Hard's moves.

.include "ai/ai.inc"
.include "ai/ending.inc"

.segment "ENDING_ZP": zeropage
; For each card by its number: the cards that beat it, and the cards of its rank
beaters_lo:   .res MOST_CARDS
beaters_hi:   .res MOST_CARDS
same_rank_lo: .res MOST_CARDS
same_rank_hi: .res MOST_CARDS
jokers:       .res 2
trumps:       .res 2
may_throw:    .res 1            ; $FF, or 0 if nobody may throw in
may_run_out:  .res 1            ; a hand with fewer cards than this is checked for running out

.segment "ENDING"
live_count: .res 1
candidate:  .res 1
unproved:   .res 1              ; the first candidate whose ticks ran out, or NONE
reserve:    .res 2

; For each of the ending's card numbers, the card that it stands for. It reuses bytes that ranking the moves needed.
live_cards = held_of_rank

.segment "PROVER"
; In: ranked, and what sort_cards found. Out: A = the first move proved to win, or else the first that might win.
; If none can win, it chooses in the same way for a draw. If all lose, it gives the first.
.proc best_in_ending
    jsr set_up_ending
    lda ranked_count
    ldx rule_transfer
    beq :+
    clc
    adc #MOST_RANKED
:   tax
    lda hards_ticks_lo - 1,x
    sta ticks_left
    lda hards_ticks_hi - 1,x
    sta ticks_left + 1
    lda #EARLY_BOUTS
    sta early_bouts
    lda #RESULT_WIN
    sta goal
next_goal:
    ldx #NONE
    stx unproved
    inx
    stx candidate
    stx doubt                   ; a line that is too deep counts in favour of the first move only
next_move:
    jsr try_candidate
    ldx candidate
    tay
    beq chosen
    iny
    bne :+
    bit unproved
    bpl :+
    stx unproved
:   lda #NOT_REACHED
    sta doubt
    inx
    stx candidate
    cpx ranked_count
    bne next_move
    ldx unproved
    bpl chosen
    dec goal
    bne next_goal
    ldx #0
chosen:
    lda ranked,x
    rts
    .assert RESULT_LOSS = 0 && REACHED = 0 && NO_TICKS = $FF, error, "best_in_ending needs other codes"
.endproc

; Out: A = the search's answer. Half of the ticks are held back for the later moves, where a quick win may lie.
.proc try_candidate
    store16 reserve, 0
    ldx candidate
    inx
    cpx ranked_count
    beq search
    lda ticks_left + 1
    lsr
    sta reserve + 1
    lda ticks_left
    ror
    sta reserve
    adc #0
    sta ticks_left
    lda reserve + 1
    adc #0
    sta ticks_left + 1
search:
    lda ranked - 1,x
    jsr search_move
    tax
    lda ticks_left
    clc
    adc reserve
    sta ticks_left
    lda ticks_left + 1
    adc reserve + 1
    sta ticks_left + 1
    txa
    rts
.endproc

; In: A = a move, by the game's own code; and what set_up_ending found. Out: as `reaches` gives it.
.proc search_move
    pha
    jsr set_up_moment
    pla
    cmp #MOVE_PASS
    bcs :+
    sta scratch
    and #CARD_BITS
    jsr number_card
    lda scratch
    and #<~CARD_BITS
    sty scratch
    ora scratch
:   jmp reaches
.endproc

; In: what sort_cards found. Numbers the cards in play, and works out what never changes in the ending.
.proc set_up_ending
    ldy #0
    sty live_count
next_card:
    lda (cheapest_first),y
    tax
    lda whose,x
    cmp #GONE
    beq :+
    txa
    ldx live_count
    sta live_cards,x
    inc live_count
:   iny
    cpy #CARDS
    bne next_card

    lda #0
    fill_bytes beaters_lo, may_throw - beaters_lo
    ldy live_count
:   dey
    jsr describe_card
    tya
    bne :-

    ldx #$FF
    lda rule_throwers
    cmp #THROWERS_NOBODY
    bne :+
    inx
:   stx may_throw
    count_set jokers
    lsr                         ; 1 with both jokers
    ora rule_transfer
    beq :+
    lda #<-(RUN_OUT_CARDS + 1)
:   clc
    adc #RUN_OUT_CARDS + 1
    sta may_run_out
    rts
.endproc

; In: Y = a card's number. Fills in its beaters and its rank, and notes whether it is a trump or a joker. Keeps Y.
.proc describe_card
    other = scratch
    ldx live_cards,y
    jsr aim_at_card
    test_trump
    bcc :+
    flip_card trumps
:   cpx #RED_JOKER
    bcc :+
    flip_card jokers
:   ldx live_count
next_other:
    dex
    bmi done
    stx other
    lda live_cards,x
    eor live_cards,y
    cmp #4
    bcs other_rank
    lda same_rank_lo,y
    ora card_bits_lo,x
    sta same_rank_lo,y
    lda same_rank_hi,y
    ora card_bits_hi,x
    sta same_rank_hi,y
    cpy other
    beq next_other
other_rank:
    lda live_cards,x
    tax
    jsr beats_target
    ldx other
    bcc next_other
    lda beaters_lo,y
    ora card_bits_lo,x
    sta beaters_lo,y
    lda beaters_hi,y
    ora card_bits_hi,x
    sta beaters_hi,y
    bcs next_other
done:
    rts
.endproc

; Puts the real position into the search's variables.
.proc set_up_moment
    index = scratch
    lda #0
    fill_bytes attackers_hand, flags + 1 - attackers_hand
    copy16 jokers, throwable
    lda limit
    sec
    sbc attack_count
    sta room
    lda cover_count
    beq :+
    lda #HAS_COVER
:   ldx seat
    cpx attacker
    beq :+
    ora #THEY_ATTACK
:   sta flags
    ldy live_count
:   dey
    jsr place_card
    tya
    bne :-

    ldx attack_count
next_attack:
    dex
    bmi done
    cpx cover_count
    bcc done
    lda attacks,x
    jsr number_card
    sty target                  ; the last one to come here is the oldest open card
    cpx cover_count
    beq done
    flip_card waiting_cards
    jmp next_attack
done:
    rts
.endproc

; In: Y = a card's number. Puts it in a hand or on the table. Keeps Y.
.proc place_card
    flip_card in_play
    ldx live_cards,y
    cpx shown
    beq is_shown
    cpx shown + 1
    bne place
is_shown:
    tya
    lsr
    lda #1
    adc #0
    ora flags
    sta flags
place:
    lda whose,x
    cmp #ON_TABLE
    bne held
    open_rank
    rts
held:
    lsr                         ; the carry is set for the rival's card
    ror
    eor flags
    bmi defenders
    flip_card attackers_hand
    rts
defenders:
    flip_card defenders_hand
    rts
    .assert MINE = 0 && RIVALS = 1, error, "place_card needs MINE to be 0 and RIVALS 1"
.endproc

; In: A = a card in play. Out: Y = its number. Keeps X.
.proc number_card
    ldy live_count
:   dey
    cmp live_cards,y
    bne :-
    rts
.endproc
