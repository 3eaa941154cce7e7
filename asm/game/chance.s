; The random stream (SFC16), and the shuffle that turns a deal number into a deck.

.include "game/game.inc"

.segment "STREAM": zeropage
stream:
word_a:  .res 2
word_b:  .res 2
word_c:  .res 2
counter: .res 2

.segment "SCRATCH": zeropage
total:   .res 2
shifted: .res 1
bound:   .res 1
mask:    .res 1

.code
; In: stream+0 to stream+3 = the seed, A = DECK_STREAM or PLAYER_STREAM.
.proc seed_stream
    sta word_c
    sta word_c + 1
    lda #0
    sta counter
    sta counter + 1
    ldx #WARM_UP
:   jsr stream_byte
    dex
    bne :-
    rts
.endproc

; Out: A = the next byte. Keeps X, Y and scratch.
.proc stream_byte
    inc counter
    bne :+
    inc counter + 1
:   clc                         ; total = a + b + counter
    lda word_a
    adc word_b
    sta total
    lda word_a + 1
    adc word_b + 1
    sta total + 1
    clc
    lda total
    adc counter
    sta total
    lda total + 1
    adc counter + 1
    sta total + 1

    lda word_b + 1              ; a = b ^ b >> 5
    sta shifted
    lda word_b
    .repeat 5
        lsr shifted
        ror
    .endrepeat
    eor word_b
    sta word_a
    lda shifted
    eor word_b + 1
    sta word_a + 1

    lda word_c + 1              ; b = c * 9
    sta shifted
    lda word_c
    .repeat 3
        asl
        rol shifted
    .endrepeat
    clc
    adc word_c
    sta word_b
    lda shifted
    adc word_c + 1
    sta word_b + 1

    lda word_c                  ; c = (c rotated left by 6) + total: swap the bytes, rotate right by 2
    sta shifted
    .repeat 2
        lda word_c + 1
        lsr
        ror shifted
        ror word_c + 1
    .endrepeat
    clc
    lda word_c + 1
    adc total
    sta word_c
    lda shifted
    adc total + 1
    sta word_c + 1
    lda total + 1
    rts
.endproc

; In: A = a bound from 1 to 128. Out: A = a uniform value below it. Keeps X, Y and scratch.
.proc stream_below
    sta bound
    lda #1
    bne compare
widen:
    asl
compare:
    cmp bound
    bcc widen
    sbc #1
    sta mask
retry:
    jsr stream_byte
    and mask
    cmp bound
    bcs retry
    rts
.endproc

; In: stream+0 to stream+3 = the deal number, rules. Out: deck. Clobbers scratch 0-4.
.proc shuffle_deck
    lda #DECK_STREAM
    jsr seed_stream
again:
    ldy rule_deck
    ldx deck_sizes,y
:   dex
    txa
    clc
    adc deck_first_cards,y
    sta deck,x
    txa
    bne :-

    ldx deck_sizes,y
swap:
    txa
    jsr stream_below
    tay
    dex
    lda deck,x
    pha
    lda deck,y
    sta deck,x
    pla
    sta deck,y
    cpx #1
    bne swap
    load_rule redeal
    beq done
    jsr is_void
    bcs again
done:
    rts
.endproc

; Out: carry set if the deck would deal some seat VOIDING_SUIT cards of one suit. Clobbers scratch 0-4.
.proc is_void
    of_suit = scratch           ; 4 bytes
    left    = scratch + 4
    ldy rule_players
    iny                         ; Y = the last seat, because rule_players is 0 for two players
next_seat:
    tya
    pha
    lda #0
    fill_bytes of_suit, 4
    lda #HAND_SIZE
    sta left
next_card:
    lda deck,y
    cmp #RED_JOKER
    bcs counted
    and #3
    tax
    inc of_suit,x
    lda of_suit,x
    cmp #VOIDING_SUIT
    bcc counted
    pla
    rts
counted:
    tya
    clc
    adc rule_players
    adc #2
    tay
    dec left
    bne next_card
    pla
    tay
    dey
    bpl next_seat
    clc
    rts
.endproc
