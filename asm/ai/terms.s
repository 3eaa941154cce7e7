; The terms of a move's score. Throughout, X is the card, and the macros keep it.

.include "ai/ai.inc"

.macro bonus weight
    ldy #weight
    jsr add_once
.endmacro

.macro cost weight
    ldy #weight
    jsr subtract_once
.endmacro

; These two count the weight A times.
.macro bonus_each weight
    ldy #weight
    jsr add_times
.endmacro

.macro cost_each weight
    ldy #weight
    jsr subtract_times
.endmacro

; Y = the first weight while the talon lasts, and the second after that. Keeps A.
.macro by_stage with_talon, without
    .local empty, chosen
    ldy talon
    beq empty
    ldy #with_talon
    jmp chosen
empty:
    ldy #without
chosen:
.endmacro

.segment "SCORING"
; In: A = a move. Adds its terms to score.
.proc score_move
    cmp #MOVE_PASS
    beq done
    bcc with_card
    jmp score_take
with_card:
    pha
    and #CARD_BITS
    tax
    pla
    bmi showing
    pha
    jsr score_value
    pla
    cmp #MOVE_TRANSFER
    bcs transferring
    lda phase
    beq score_lead
    cmp #PHASE_DEFEND
    beq :+
    jmp score_throw
:   jmp score_defence
showing:
    cost W_TRANSFER_SHOW
transferring:
    bonus W_TRANSFER_BASE
    lda idle
    cost_each W_IDLE_TRANSFER
done:
    rts
.endproc

.proc score_lead
    cpx #RED_JOKER
    bcc not_joker
    lda idle
    cost_each W_IDLE_JOKER
    lda talon
    bne done
    bonus W_LEAD_JOKER_END
    jmp at_the_end
not_joker:
    test_trump
    bcc plain
    cost W_LEAD_TRUMP
    jmp at_the_end
plain:
    jsr count_plain_partners
    by_stage W_LEAD_PAIR, W_LEAD_PAIR_END
    jsr add_times
    lda talon
    beq :+
    lda card_ranks,x
    bonus_each W_LEAD_HIGH
:   txa
    tay
    jsr count_seats_left
    cmp #3
    tya
    tax
    bcc at_the_end
    jsr count_discarded_copies
    by_stage W_LEAD_SPENT, W_LEAD_SPENT_END
    jsr add_times
at_the_end:
    lda talon
    bne done
    jsr can_be_beaten
    bcs :+
    bonus W_LEAD_UNBEATABLE
:   bit few
    bpl done
    lda card_ranks,x
    bonus_each W_LEAD_PRESS
done:
    rts
.endproc

.proc score_value
    lda card_ranks,x
    by_stage W_VALUE_RANK, W_VALUE_RANK_END
    jsr subtract_times
    cpx #RED_JOKER
    bcc not_joker
    by_stage W_VALUE_JOKER, W_VALUE_JOKER_END
    jmp subtract_once
not_joker:
    test_trump
    bcs trump
    rts
trump:
    by_stage W_VALUE_TRUMP_LATE, W_VALUE_TRUMP_END
    lda talon
    cmp #LATE_TALON + 1
    bcc :+
    ldy #W_VALUE_TRUMP
:   jmp subtract_once
.endproc

.proc score_throw
    by_stage W_THROW_BASE, W_THROW_END
    jsr add_once
    bit few
    bpl :+
    bonus W_THROW_PRESS
:   cpx #RED_JOKER
    bcc :+
    jsr score_thrown_joker
:   lda phase
    cmp #PHASE_PILE
    bne defended
    lda card_power,x
    cmp #TRUMP_POWER
    bcc done
    cost W_THROW_GIFT
done:
    rts
defended:
    lda talon
    bne done
    jsr can_be_beaten
    bcs done
    bonus W_THROW_UNBEATABLE
    rts
.endproc

.proc score_thrown_joker
    index = scratch
    lda idle
    cost_each W_IDLE_JOKER
    lda talon
    bne :+
    bonus W_THROW_JOKER_END
:   bit few
    bpl done
    lda phase
    cmp #PHASE_PILE
    beq in_trouble
    lda cover_count
    sta index
next_cover:
    dec index
    bmi done
    ldy index
    lda covers,y
    tay
    lda card_class,y
    cmp #RANKS
    bcc next_cover
in_trouble:
    bonus W_THROW_TROUBLE
done:
    rts
.endproc

.proc score_defence
    cpx #RED_JOKER
    bcs score_joker_defence
    test_trump
    bcc plain
    cost W_DEFEND_TRUMP
    jmp exposure
plain:
    lda talon
    beq exposure
    lda card_ranks,x
    bonus_each W_DEFEND_HIGH
exposure:
    ldy card_ranks,x
    lda rank_on_table,y
    bne done
    jsr count_loose_copies
    cost_each W_DEFEND_EXPOSED
done:
    rts
.endproc

.proc score_joker_defence
    by_stage W_DEFEND_JOKER, W_DEFEND_JOKER_END
    jsr subtract_once
    lda talon
    bne done
    bit few
    bmi serious
    lda attack_count
    cmp #SERIOUS_ATTACKS
    bcs serious
    ldy cover_count
    ldx attacks,y
    lda card_power,x
    cmp #TRUMP_POWER
    bcc done
serious:
    bonus W_DEFEND_THREAT
done:
    rts
.endproc

.proc score_take
    by_stage W_TAKE_BASE, W_TAKE_END
    jsr subtract_once
    lda attack_count
    clc
    adc cover_count
    cost_each W_TAKE_CARD
    lda idle
    cost_each W_IDLE_TAKE
    lda talon
    beq :+
    jsr count_table_trumps
    bonus_each W_TAKE_TRUMP
    ldy cover_count
    ldx attacks,y
    lda card_ranks,x
    bonus_each W_TAKE_RANK
    jsr measure_exposure
    bonus_each W_TAKE_EXPOSED
    jsr count_seats_left
    cmp #2
    bne :+
    cost W_TAKE_DUEL
:   jsr is_hopeless
    bcc done
    bonus W_TAKE_HOPELESS
done:
    rts
.endproc

; In: Y = a weight. Keeps X. Clobbers scratch 7.
.proc add_once
    lda #1
    falls_into add_times
.endproc

; In: Y = a weight, A = how many times. Keeps X. Clobbers scratch 7.
.proc add_times
    jsr weigh
    pha
    tya
    clc
    adc score
    sta score
    pla
    adc score + 1
    sta score + 1
    rts
.endproc

.proc subtract_once
    lda #1
    falls_into subtract_times
.endproc

.proc subtract_times
    jsr weigh
    pha
    tya
    eor #$FF
    sec
    adc score
    sta score
    pla
    eor #$FF
    adc score + 1
    sta score + 1
    rts
.endproc

; In: Y = a weight, A = how many times. Out: the product, as from multiply. Clobbers scratch 7.
.proc weigh
    times = scratch + 7
    sta times
    lda (profile),y
    ldy times
    jmp multiply
.endproc
