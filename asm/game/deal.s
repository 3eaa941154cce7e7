; The deal, and drawing from the talon.

.include "game/game.inc"

.code
; In: rules, deck, A = the seat that attacks first, or NONE for the holder of the lowest trump.
; Out: the whole state, the legal moves and the report.
.proc start_game
    sta attacker
    lda rule_players
    clc
    adc #2
    sta players
    ldy rule_deck
    ldx deck_sizes,y
    stx talon
    lda deck - 1,x
    sta trump_card
    jsr load_trump_tables
    jsr clear_table
    jsr gather_cards
    jsr deal_hands
    ldx attacker
    bpl :+
    jsr show_lowest_trump
:   jsr start_bout
    jmp list_legal_moves
.endproc

; Puts the deck's cards in the talon, and empties everything else.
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

    sty discarded
    sty report_length
    tya
    ldx #MAX_SEATS - 1
:   sta counts,x
    sta out,x
    dex
    bpl :-
    stx durak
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

; In: X = a seat. Keeps X.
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
    ora #KNOWN                  ; everyone saw the trump card go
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
