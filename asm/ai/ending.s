; The exact ending: sets the position up from the view, and asks the search about each move.

.include "ai/ai.inc"
.include "ai/ending.inc"

.segment "ENDING"
live_cards: .res MOST_CARDS
candidate:  .res 1
unproved:   .res 1              ; the first candidate whose time ran out, or NONE
reserve:    .res 2

.segment "AI"
; Out: carry clear if Hard would search: two seats are left, with no talon and few enough cards, which aren't circling.
.proc is_ending
    lda idle
    cmp #MOST_IDLE
    bcs done
    lda talon
    cmp #1
    bcs done
    jsr count_seats_left
    cmp #3
    bcs done
    jsr count_live_cards
    cmp #MOST_CARDS + 1
done:
    rts
.endproc

; Out: A and live_count.
.proc count_live_cards
    ldx rule_deck
    lda deck_sizes,x
    sec
    sbc discarded
    sta live_count
    rts
.endproc

; In: ranked, and what sort_cards found.
; Out: A = the first move proved to win; failing that, the first not proved to fall short; then the same for a draw.
.proc best_in_ending
    jsr set_up_position
    lda #0
    sta spare_laps
    ldx ranked_count
    lda budgets_lo,x
    sta ticks_left
    lda budgets_hi,x
    sta ticks_left + 1
    lda #RESULT_WIN
    sta goal
next_goal:
    jsr forget_solved
    ldx #NONE
    stx unproved
    inx
    stx candidate
    inx
    stx doubt                   ; a line too deep to finish counts for the first move only
next_move:
    jsr try_candidate
    ldx candidate
    lsr
    bcs chosen
    sta doubt
    inc candidate
    inx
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
    .assert RESULT_LOSS = 0, error, "best_in_ending needs a loss to be result 0"
.endproc

; Out: A = 1 if the candidate is proved to reach the goal, else 0.
; Half of the time is held back for the moves to come, where a quick win may lie.
.proc try_candidate
    lda #0
    sta reserve
    sta reserve + 1
    ldx candidate
    inx
    cpx ranked_count
    beq search
    lda ticks_left + 1
    bmi search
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
    jsr reach_by
    bpl answered
    lda #MOVE_COST              ; the move that could not be paid for was not made
    clc
    adc reserve
    sta reserve
    bcc :+
    inc reserve + 1
:   jsr set_up_position
    bit unproved
    bpl :+
    lda candidate
    sta unproved
:   lda #0
answered:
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

; As reaches, but A is the game's own code for the move.
.proc reach_by
    move = scratch
    cmp #MOVE_PASS
    bcs :+
    sta move
    and #CARD_BITS
    jsr number_of_card
    eor move
    and #CARD_BITS
    eor move
:   jmp reaches
.endproc

.proc set_up_position
    ldx live_count
    lda scan_costs,x
    sta scan_cost
    lda #NOBODY
    ldx #MOST_CARDS - 1
:   sta owners,x
    dex
    bpl :-
    jsr list_live_cards
    jmp set_up_bout
.endproc

.proc list_live_cards
    index  = scratch
    number = scratch + 1
    lda #CARDS - 1
    sta index
    ldy #0
next_card:
    sty number
    ldy index
    lda (cheapest_first),y
    ldy number
    tax
    lda whose,x
    cmp #GONE
    beq skip
    cmp #ON_TABLE
    bne :+
    lda #NOBODY
:   sta owners,y
    .assert MINE = US && RIVALS = THEM, error, "needs the features and the search to number the two sides alike"
    txa
    sta live_cards,y
    lda card_ranks,x
    sta live_ranks,y
    lda card_reach,x
    sta live_reach,y
    lda card_groups,x
    sta live_group,y
    lda card_power,x
    sta live_power,y
    cpx #RED_JOKER
    bcs :+
    adc #1
:   sta live_threshold,y
    test_trump
    lda #0
    rol
    sta live_trump,y
    lda #0
    cpx shown
    beq :+
    cpx shown + 1
    beq :+
    lda #NONE
:   sta shown_bouts,y
    iny
skip:
    dec index
    bpl next_card
    rts
.endproc

.proc set_up_bout
    ldx #RANKS - 1
next_rank:
    lda #0
    ldy rank_on_table,x
    bne :+
    lda #NONE
:   sta rank_bouts,x
    dex
    bpl next_rank

    ldy attack_count
    sty bout_end
next_pair:
    dey
    bmi laid
    lda attacks,y
    jsr number_of_card
    sta laid_attacks,y
    cpy cover_count
    bcs next_pair
    lda covers,y
    jsr number_of_card
    sta laid_covers,y
    jmp next_pair
laid:
    lda #0
    sta bout_start
    lda cover_count
    sta next_cover
    lda phase
    sta now_phase
    lda limit
    sta now_limit
    ldx rival
    lda counts,x
    sta held + THEM
    ldx seat
    lda counts,x
    sta held + US
    lda #US
    cpx attacker
    beq :+
    lda #THEM
:   sta now_attacker
    rts
.endproc

; In: A = a card in play. Out: A = its number in the search. Keeps Y.
.proc number_of_card
    ldx live_count
:   dex
    cmp live_cards,x
    bne :-
    txa
    rts
.endproc
