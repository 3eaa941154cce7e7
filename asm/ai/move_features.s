; Adds up the network's rows for the facts about a move. It is the twin of move_rows in durak_nes/ai/features.py.

.include "ai/ai.inc"

.segment "RANKING"
move:  .res 1
card:  .res 1
block: .res 1                   ; where this stage's rows start in the page
; Counts of the cards that share the played card's rank or suit, or beat it. Each has a byte for each value of `whose`.
zeroed:
same_rank: .res GONE + 1
lower:     .res GONE + 1
higher:    .res GONE + 1
follow_ups:   .res 1
rival_trumps: .res 1            ; the rival's known beaters that are not of the card's suit
ZEROED_BYTES = * - zeroed

.macro move_feature offset
    clc
    adc #offset
    jsr add_block_row
.endmacro

sum = scratch

.segment "AI"
; In: A = a move. Clobbers scratch 0.
.proc add_move_rows
    sta move
    and #CARD_BITS
    sta card
    lda stage
    lsr
    ror
    sta block
    .assert MOVE_BLOCK = 128, error, "add_move_rows needs a move's block to be half a page of rows"
    ldx phase
    ldy kind_of_phase,x
    lda move
    cmp #MOVE_PASS
    bcs :+
    cmp #MOVE_TRANSFER
    bcc :+
    ldy #TRANSFER_KIND
:   tya
    clc
    adc #FIRST_MOVE_ROW / 256
    sta row_page

    lda move
    cmp #MOVE_PASS
    bcc with_card
    lda attack_count
    move_feature OF_MOVE_DECLINE
    rts
with_card:
    jsr tally_relations
    jsr add_own_rows
    jsr add_rival_rows
    bit move
    bmi showing
    rts
showing:
    lda #OF_MOVE_SHOW
    falls_into add_block_row
.endproc

.proc add_block_row
    ora block
    jmp add_row
.endproc

.proc tally_relations
    lda #0
    ldx #ZEROED_BYTES - 1
:   sta zeroed,x
    dex
    bpl :-
    ldx card
    jsr aim_at_card
    ldy #CARDS - 1
next_card:
    ldx whose,y
    cpx #ON_TABLE
    bcs skip
    cpy card
    beq skip
    jsr tally_relation
skip:
    dey
    bpl next_card
    rts
.endproc

; In: Y = another card in play, X = whose it is. Keeps Y. Clobbers scratch 0.
.proc tally_relation
    tya
    eor card
    cmp #4
    bcs :+
    inc same_rank,x
:   stx sum
    ldx card
    lda card_groups,x
    ldx sum
    cmp card_groups,y
    bne other_suit
    cpy card
    bcs above
    inc lower,x
other_suit:
    cpx #RIVALS
    bne done
    tya
    tax
    jsr beats_target
    bcc done
    inc rival_trumps
done:
    rts
above:
    inc higher,x
    cpx #RIVALS
    beq likely_cover
    cpx #UNSEEN
    bne done
likely_cover:
    ldx card_ranks,y
    lda held_of_rank,x
    beq done
    inc follow_ups
    rts
.endproc

.proc add_own_rows
    ldy card
    lda card_class,y
    move_feature OF_MOVE_CARD

    ldx card_ranks,y            ; the other plain cards of its rank, then whether there is another trump
    lda card_class,y
    cmp #RANKS
    lda plain_of_rank,x
    sbc #0
    sta sum
    cmp same_rank + MINE
    lda sum
    rol
    eor #1
    move_feature OF_MOVE_SAME_RANK

    lda lower + MINE
    ldx higher + MINE
    jsr pair_of_counts
    move_feature OF_MOVE_SAME_SUIT

    lda follow_ups
    at_most 3
    move_feature OF_MOVE_FOLLOW_UPS

    ldx seat
    lda counts,x
    at_most 8
    move_feature OF_MOVE_OWN_COUNT - 1
    rts
.endproc

.proc add_rival_rows
    ldy card
    lda same_rank + RIVALS
    clc
    adc same_rank + OTHERS
    at_most 2
    sta sum
    lda same_rank + UNSEEN
    jsr triple_plus_sum
    ldx card_ranks,y
    ldy rank_on_table,x
    cpy #1
    rol
    move_feature OF_MOVE_COPIES

    lda higher + RIVALS
    ldx rival_trumps
    jsr pair_of_counts
    move_feature OF_MOVE_KNOWN_BEATERS

    lda higher + UNSEEN
    at_most 6
    ldx card
    ldy card_class,x
    cpy #RANKS
    rol
    move_feature OF_MOVE_UNSEEN_BEATERS

    ldx rival
    lda counts,x
    at_most 7
    move_feature OF_MOVE_RIVAL_COUNT

    lda same_rank + RIVALS
    at_most 2
    move_feature OF_MOVE_RIVAL_COPIES

    lda lower + RIVALS
    at_most 2
    move_feature OF_MOVE_RIVAL_TOOK
    rts
.endproc

; In: A and X, two counts. Out: A = 3 * A + X, with each lowered to at most 2. Keeps Y. Clobbers scratch 0.
.proc pair_of_counts
    pha
    txa
    at_most 2
    sta sum
    pla
    at_most 2
    falls_into triple_plus_sum
.endproc

; Out: A = 3 * A + sum. Keeps Y.
.proc triple_plus_sum
    tax
    lda sum
    clc
    adc triples,x
    rts
triples: .byte 0, 3, 6, 9
.endproc
