; The ending's search: can we force the goal? Moves are made and unmade in place, on a stack of its own.
; A bout is named by where its attack cards start in laid_attacks, so nothing needs clearing between bouts.

.include "ai/ai.inc"
.include "ai/ending.inc"

.segment "AI_ZP": zeropage
live_count: .res 1
ticks_left: .res 2              ; it may fall a little below 0
scan_cost:  .res 1
spare_laps: .res 1              ; how many times LAP_TICKS more there are
goal:       .res 1
doubt:      .res 1              ; the answer for a line that is too deep
depth:      .res 1
answer:     .res 1              ; 1 if the goal is reached
mover:      .res 1
held:       .res 2              ; by side
now_phase:    .res 1
now_attacker: .res 1
now_limit:    .res 1
bout_start:   .res 1
bout_end:     .res 1
next_cover:   .res 1

.segment "ENDING_ZP": zeropage
owners:         .res MOST_CARDS
live_ranks:     .res MOST_CARDS
live_reach:     .res MOST_CARDS
live_power:     .res MOST_CARDS
live_group:     .res MOST_CARDS
live_threshold: .res MOST_CARDS ; the least power that beats it

.segment "ENDING"
live_trump:     .res MOST_CARDS
shown_bouts:    .res MOST_CARDS ; the bout in which each card was last shown

.segment "SEARCH"
rank_bouts:     .res RANKS      ; the bout in which each rank was last laid
laid_attacks:   .res MOST_LAID
laid_covers:    .res MOST_LAID
; The stack: each depth's position, the move being tried, and the bout mark that the move replaced
phases:      .res MOST_DEPTH
movers:      .res MOST_DEPTH
limits:      .res MOST_DEPTH
starts:      .res MOST_DEPTH
ends:        .res MOST_DEPTH
next_covers: .res MOST_DEPTH
tried:       .res MOST_DEPTH
old_marks:   .res MOST_DEPTH

root_move = scratch

; In: A = a cost. Keeps X and Y.
.macro spend
    .local paid
    eor #$FF
    sec
    adc ticks_left
    sta ticks_left
    bcs paid
    dec ticks_left + 1
paid:
.endmacro

; In: Y = the depth. Out: X = the phase, A = next_cover.
.macro push_position
    lda now_attacker
    ldx now_phase
    cpx #PHASE_DEFEND
    bne :+
    eor #1
:   sta mover
    sta movers,y
    txa
    sta phases,y
    lda now_limit
    sta limits,y
    lda bout_start
    sta starts,y
    lda bout_end
    sta ends,y
    lda next_cover
    sta next_covers,y
.endmacro

; Puts the card in X on the table. Clobbers Y.
.macro lay_card
    lda #NOBODY
    sta owners,x
    ldy live_ranks,x
    lda rank_bouts,y
    pha
    lda bout_start
    sta rank_bouts,y
    pla
    ldy depth
    sta old_marks,y
    txa
    ldx mover
    dec held,x
.endmacro

.segment "AI"
; In: A = a move, goal, doubt, ticks_left.
; Out: A = 1 if we can force the goal after it, 0 if not, and negative if the time ran out; N and Z match.
.proc reaches
    sta root_move
    ldy #0
    sty depth
    push_position
    lda root_move
    falls_into try_move
.endproc

; In: A = a move of the position at depth.
.proc try_move
    tax
    lda #MOVE_COST
    spend
    lda ticks_left + 1
    bpl paid
    ldy spare_laps
    bne :+
    tay
    rts
:   dec spare_laps
    clc
    adc #>LAP_TICKS
    sta ticks_left + 1
    .assert <LAP_TICKS = 0, error, "try_move needs LAP_TICKS to be a multiple of 256"
paid:
    txa
    ldy depth
    sta tried,y
    cmp #MOVE_TRANSFER
    bcs other_moves
    tax
    lay_card
    ldy now_phase
    cpy #PHASE_DEFEND
    beq cover

    ldx bout_end
    sta laid_attacks,x
    inc bout_end
    cpy #PHASE_THROW
    beq defend
    bcs may_add
    lda rule_lead
    beq defend
    jsr has_room
    beq defend
    lda #PHASE_MORE
    bne enter_phase
defend:
    lda #PHASE_DEFEND
enter_phase:
    sta now_phase
    jmp enter_position

cover:
    ldx next_cover
    sta laid_covers,x
    inx
    stx next_cover
    cpx bout_end
    bne defend
    lda #PHASE_THROW
adding_phase:
    sta now_phase
    lda rule_throwers
    cmp #THROWERS_NOBODY
    beq end_bout
may_add:
    jsr has_room
    beq end_bout
    jmp enter_position

other_moves:
    cmp #MOVE_PASS
    bcc hand_attack_on
    beq pass
    lda #PHASE_PILE
    bne adding_phase
pass:
    lda now_phase
    cmp #PHASE_MORE
    beq defend
    bne end_bout
.endproc

; In: A = a transfer or a show, Y = depth.
.proc hand_attack_on
    and #CARD_BITS
    tax
    lda tried,y
    bmi show
    lay_card
    ldx bout_end
    sta laid_attacks,x
    inc bout_end
    bne swap_roles
show:
    lda shown_bouts,x
    sta old_marks,y
    lda bout_start
    sta shown_bouts,x
swap_roles:
    ldx now_attacker
    lda mover
    sta now_attacker
    jmp set_limit
.endproc

.proc end_bout
    lda now_attacker
    eor #1
    ldx now_phase
    cpx #PHASE_PILE
    beq pick_up
    sta now_attacker
    jmp next_bout
pick_up:
    tax
    lda bout_end
    sec
    sbc bout_start
    asl
    adc #PICKUP_COST
    spend
    jsr table_size
    adc held,x
    sta held,x
    txa
    jsr give_table
next_bout:
    lda bout_end
    sta bout_start
    sta next_cover
    lda held + US
    beq we_are_out
    lda held + THEM
    beq settle_move             ; 0: a loss reaches no goal
    lda #PHASE_LEAD
    sta now_phase
    lda now_attacker
    eor #1
    tax
    bpl set_limit
we_are_out:
    lda #1
    ldx held + THEM
    bne settle_move
    lda goal
    and #RESULT_DRAW
    .assert RESULT_DRAW = 1 && RESULT_WIN = 2, error, "end_bout needs a draw to be result 1, and a win 2"
    falls_into settle_move
.endproc

; In: A = the answer for the move at depth, known without going deeper.
.proc settle_move
    sta answer
    jmp unmake_move
.endproc

; In: X = the new defender.
.proc set_limit
    lda held,x
    at_most MAX_ATTACKS
    sta now_limit
    falls_into enter_position
.endproc

.proc enter_position
    ldy depth
    cpy #MOST_DEPTH - 1
    bne :+
    lda doubt
known:
    jmp settle_move
:   lda now_phase
    bne :+
    lda #TABLE_COST
    spend
    jsr recall_position
    bcc known
:   iny
    sty depth
    push_position
    ldy #0
    cpx #PHASE_DEFEND
    bne scan
    cmp bout_start
    bne scan
    ldy rule_transfer           ; transfers and shows each look through the cards again
scan:
    ldx mover
    lda held,x
    lsr
    clc
    adc scan_cost
    spend
    dey
    bpl scan
    ldx live_count
    jmp next_play
.endproc

; The answer for the move at depth is known: take the move back, then go on or go up.
.proc unmake_move
    ldy depth
    lda starts,y
    cmp bout_start
    beq restore
    ldx bout_start              ; the move ended a bout, whose cards reach up to here
    stx bout_end
    sta bout_start
    lda next_covers,y
    sta next_cover
    lda phases,y
    cmp #PHASE_PILE
    beq put_back
    lda tried,y
    cmp #MOVE_TAKE
    bne restore
put_back:
    ldx bout_start
    ldy laid_attacks,x
    ldx owners,y
    jsr table_size
    eor #$FF
    sec
    adc held,x
    sta held,x
    lda #NOBODY
    jsr give_table
    ldy depth

restore:
    lda limits,y
    sta now_limit
    lda ends,y
    sta bout_end
    lda next_covers,y
    sta next_cover
    ldx phases,y
    stx now_phase
    lda movers,y
    sta mover
    cpx #PHASE_DEFEND
    bne :+
    eor #1
:   sta now_attacker

    lda tried,y
    cmp #MOVE_PASS
    bcs decide
    cmp #MOVE_SHOW
    and #CARD_BITS
    tax
    lda old_marks,y
    bcs unshow
    ldy live_ranks,x
    sta rank_bouts,y
    lda mover
    sta owners,x
    tax
    inc held,x
    ldy depth
    bpl decide
unshow:
    sta shown_bouts,x

decide:
    tya
    beq answered
    lda answer
    cmp mover                   ; we (0) go on after a 0, and they (1) after a 1
    bne leave_position
    lda tried,y
    cmp #MOVE_PASS
    bcs leave_position
    and #CARD_BITS
    tax
    lda tried,y
    bmi shows
    cmp #MOVE_TRANSFER
    bcs transfers
    jmp next_play
transfers:
    jmp next_transfer
shows:
    jmp next_show
answered:
    lda answer
    rts
.endproc

; The last move tried decides the position: either it was good enough, or none was.
.proc leave_position
    lda now_phase
    bne :+
    jsr remember_position
:   dec depth
    jmp unmake_move
.endproc

; Out: Z clear if the attacker holds a card and the limit allows another.
.proc has_room
    ldx now_attacker
    lda held,x
    beq done
    lda bout_end
    sec
    sbc bout_start
    cmp now_limit
done:
    rts
.endproc

; Out: A = how many cards are on the table, carry clear. Keeps X.
.proc table_size
    lda bout_end
    clc
    adc next_cover
    sec
    sbc bout_start
    sbc bout_start
    clc
    rts
.endproc

; In: A = the new owner of the table's cards.
.proc give_table
    ldy bout_start
next_pair:
    ldx laid_attacks,y
    sta owners,x
    cpy next_cover
    bcs :+
    ldx laid_covers,y
    sta owners,x
:   iny
    cpy bout_end
    bne next_pair
    rts
.endproc
