; The ending's move generator. Each routine takes X = the card tried last, or live_count, and tries the next move.

.include "ai/ai.inc"
.include "ai/ending.inc"

group     = scratch
threshold = scratch + 1

; Steps X down to the mover's next card, or leaves for `exhausted`.
.macro next_own_card exhausted
    .local step
    lda mover
step:
    dex
    bmi exhausted
    cmp owners,x
    bne step
.endmacro

.segment "AI"
; Cheapest first: plays, then transfers, then shows, then pass or take.
.proc next_play
    lda now_phase
    beq lead
    cmp #PHASE_DEFEND
    beq next_defence
next_card:
    next_own_card pass
    ldy live_ranks,x
    lda rank_bouts,y
    cmp bout_start
    beq found
    cpy #JOKER_RANK
    bne next_card
    lda now_phase
    cmp #PHASE_MORE
    beq next_card
found:
    txa
    jmp try_move
pass:
    lda #MOVE_PASS
    jmp try_move
lead:
    next_own_card none_left
    txa
    jmp try_move
none_left:
    jmp leave_position
.endproc

.proc next_defence
    ldy next_cover
    lda laid_attacks,y
    tay
    lda live_group,y
    sta group
    lda live_threshold,y
    sta threshold
next_card:
    next_own_card transfers
    lda live_reach,x
    and group
    beq next_card
    lda live_power,x
    cmp threshold
    bcc next_card
    txa
    jmp try_move
transfers:
    lda rule_transfer
    beq take
    lda next_cover
    cmp bout_start
    bne take
    jsr compare_spare_cards
    bcc take
    beq first_show
    ldx live_count
    falls_into next_transfer
.endproc

.proc next_transfer
    next_own_card first_show
    ldy live_ranks,x
    lda rank_bouts,y
    cmp bout_start
    bne next_transfer
    txa
    ora #MOVE_TRANSFER
    jmp try_move
.endproc

.proc first_show
    lda rule_transfer
    cmp #TRANSFER_SHOW
    bne take
    ldx live_count
    falls_into next_show
.endproc

.proc next_show
    next_own_card take
    ldy live_ranks,x
    lda rank_bouts,y
    cmp bout_start
    bne next_show
    cmp shown_bouts,x
    beq next_show
    lda live_trump,x
    beq next_show
    txa
    ora #MOVE_SHOW
    jmp try_move
.endproc

.proc take
    lda #MOVE_TAKE
    jmp try_move
.endproc

; Compares the attacker's number of cards with the attack's.
.proc compare_spare_cards
    ldx now_attacker
    lda held,x
    clc
    adc bout_start
    cmp bout_end
    rts
.endproc
