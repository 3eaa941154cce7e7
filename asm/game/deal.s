; The deal, and drawing from the talon.

.include "game/game.inc"

.code
; In: rules, deck, A = the seat that attacks first, or NONE for the holder of the lowest trump.
; Out: the whole state, the legal moves and the report.
.proc start_game
    sta attacker
    ldy rule_deck
    ldx deck_sizes,y
    stx talon
    lda deck - 1,x
    sta trump_card
    jsr take_up_rules
    jsr clear_table
    jsr gather_cards
    jsr deal_hands
    ldx attacker
    bpl :+
    jsr show_lowest_trump
:   jsr start_bout
    jmp list_legal_moves
.endproc

; In: rules, trump_card. Does the set-up that start_game and start_position share.
.proc take_up_rules
    lda rule_players
    clc
    adc #2
    sta players
    lda #0
    sta discarded
    sta idle
    sta epaulettes
    sta report_length
    fill_bytes counts, 2 * MAX_SEATS
    stx durak
    jmp load_trump_tables
    .assert out = counts + MAX_SEATS, lderror, "take_up_rules needs out to follow counts in RAM"
.endproc

; Puts the deck's cards in the talon.
.proc gather_cards
    lda #PLACE_ABSENT
    ldx #CARDS - 1
:   sta places,x
    dex
    bpl :-
    lda #PLACE_TALON
    ldy talon
:   ldx deck - 1,y
    sta places,x
    dey
    bne :-
    rts
.endproc

.proc deal_hands
round:
    ldx #0
:   jsr draw_card
    inx
    cpx players
    bne :-
    lda counts
    cmp #HAND_SIZE
    bne round
    rts
.endproc

; In: X = a seat. Keeps X. Clobbers scratch 7.
.proc draw_card
    ldy rule_deck
    lda deck_sizes,y
    sec
    sbc talon
    tay
    lda deck,y
    tay
    txa
    dec talon
    bne :+
    ora #KNOWN                  ; the last card is the trump card, which everyone has seen
:   sta places,y
    inc counts,x
    lda #0
    sta idle
    lda #EVENT_DRAW
    jmp report
.endproc

; Out: X = the seat that holds the lowest trump, or 0.
.proc show_lowest_trump
    ldy #0
next_card:
    lda card_class,y
    cmp #RANKS
    bcc skip
    lda places,y
    and #PLACE_BITS
    cmp #MAX_SEATS
    bcs skip
    tax
    ora #KNOWN
    sta places,y
    lda #EVENT_LOWEST
    jmp report
skip:
    iny
    cpy #CARDS
    bne next_card
    ldx #0
    rts
.endproc
