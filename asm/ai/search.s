; The search of an ending. It answers one question: after this move, can we force the goal?
;
; 1. It plays one line of the game forwards, always with the mover's cheapest move.
; 2. Wherever the mover has other moves, it saves the position and those moves on a stack. That is a choice.
; 3. When the line's result is known, it goes back down the stack. A choice whose mover likes the result is finished,
;    and is dropped. At the first choice whose mover doesn't, it restores the position, and tries the next move.
; 4. A pass or a take is a choice's last move, so the choice is dropped before that is tried.
; 5. When the stack is empty, the result is the answer.
;
; So no move is ever taken back. Throughout, X is the top choice, and Y is the card being played. The routines jump to
; one another, and only the end of the search returns.

.include "ai/ai.inc"
.include "ai/ending.inc"

; The kinds of choice, in KIND_BITS
.enum
    LEADING      = 0 << 2
    COVERING     = 1 << 2
    THROWING     = 2 << 2
    PILING       = 3 << 2
    ADDING_MORE  = 4 << 2
    TRANSFERRING = 5 << 2
    SHOWING      = 6 << 2
.endenum

.segment "AI_ZP": zeropage
ticks_left: .res 2
goal:       .res 1
doubt:      .res 1              ; the answer for a line that is too deep
answer:     .res 1
; The position. Each is a field of Moment in durak_nes/ai/ending.py.
attackers_hand: .res 2
defenders_hand: .res 2
in_play:        .res 2
throwable:      .res 2
waiting_cards:  .res 2
target:         .res 1
room:           .res 1
flags:          .res 1

.segment "ENDING_ZP": zeropage
untried_lo: .res MOST_DEPTH     ; the cards that each choice has yet to try
untried_hi: .res MOST_DEPTH

.segment "ENDING"
; Each choice's position. Its flags have its kind too, and their top bit is set if the mover is the other side.
saved_flags:        .res MOST_DEPTH
saved_room:         .res MOST_DEPTH
saved_target:       .res MOST_DEPTH
saved_attackers:    .res 2 * MOST_DEPTH
saved_defenders:    .res 2 * MOST_DEPTH
saved_in_play:      .res 2 * MOST_DEPTH
saved_throwable:    .res 2 * MOST_DEPTH
saved_waiting:      .res 2 * MOST_DEPTH

cards = scratch                 ; 2 bytes: the cards of a choice that is about to be saved

.macro save set, saved
    lda set
    sta saved,x
    lda set + 1
    sta saved + MOST_DEPTH,x
.endmacro

.macro restore set, saved
    lda saved,x
    sta set
    lda saved + MOST_DEPTH,x
    sta set + 1
.endmacro

; Pays for one step. If no tick is left, the search ends here.
.macro tick
    .local paid
    lda ticks_left
    bne paid
    jsr borrow_ticks
paid:
    dec ticks_left
.endmacro

; Starts a choice among `cards`. A = `flags`, changed to what saved_flags should have.
.macro push_choice
    .local fits
    cpx #MOST_DEPTH - 1
    bne fits
    jmp too_deep
fits:
    inx
    sta saved_flags,x
    lda cards
    sta untried_lo,x
    lda cards + 1
    sta untried_hi,x
.endmacro

; Out: Y = the top choice's cheapest untried card, which is crossed off. If there is none, it branches.
.macro next_card exhausted
    .local low, chosen
    ldy untried_lo,x
    bne low
    ldy untried_hi,x
    beq exhausted
    lda lowest_bits,y
    ora #8
    tay
    lda untried_hi,x
    eor card_bits_hi,y
    sta untried_hi,x
    jmp chosen
low:
    lda lowest_bits,y
    tay
    lda untried_lo,x
    eor card_bits_lo,y
    sta untried_lo,x
chosen:
.endmacro

; Out: cards = the cards that the attacker can throw in, and Z set if there is none.
.macro find_throws
    .local done
    lda room
    and may_throw
    beq done
    lda attackers_hand
    and throwable
    sta cards
    lda attackers_hand + 1
    and throwable + 1
    sta cards + 1
    ora cards
done:
.endmacro

.macro swap_hands
    lda attackers_hand
    ldy defenders_hand
    sty attackers_hand
    sta defenders_hand
    lda attackers_hand + 1
    ldy defenders_hand + 1
    sty attackers_hand + 1
    sta defenders_hand + 1
.endmacro

.segment "PROVER"
; In: A = a move, by its card's number; the position, the game's phase, goal, doubt and ticks_left.
; Out: A = REACHED, NOT_REACHED or NO_TICKS, and Z set for REACHED. The position is left changed.
.proc reaches
    pha
    and #CARD_BITS
    tay
    ; Any card may follow the real move, so all that could be added count as untried in choice 0.
    lda attackers_hand
    eor card_bits_lo,y
    sta untried_lo
    lda attackers_hand + 1
    eor card_bits_hi,y
    sta untried_hi
    pla
    ldx phase
    cmp #MOVE_PASS
    bcc :+
    and #1
    clc
    adc #ROOT_PASSES - 1
    sta scratch
    txa
    adc scratch
    tax
    bne jump
:   cmp #MOVE_TRANSFER
    bcc jump
    ldx #ROOT_TRANSFER
    asl
    bcc jump
    inx
jump:
    lda entries_hi,x
    pha
    lda entries_lo,x
    pha
    ldx #0
    rts

; By the phase for a card; then a transfer and a show; then a pass or a take, by the phase and one more for a take.
.linecont +
.define ENTRIES lead - 1, add_more - 1, cover - 1, throw_in - 1, first_pile - 1, transfer - 1, show - 1, \
    stop_adding - 1, 0, stop_throwing_or_take - 1, stop_piling - 1
ROOT_TRANSFER = PHASE_OVER
ROOT_PASSES   = ROOT_TRANSFER + 2
entries_lo: .lobytes ENTRIES
entries_hi: .hibytes ENTRIES
    .assert PHASE_MORE = 1 && PHASE_DEFEND = 2 && PHASE_THROW = 3, error, "reaches needs PHASES in their usual order"

stop_throwing_or_take:
    lda phase
    cmp #PHASE_DEFEND
    beq :+
    jmp stop_throwing
:   jmp take
first_pile:
    lda untried_lo
    and throwable
    sta untried_lo
    lda untried_hi
    and throwable + 1
    sta untried_hi
    jmp pile
.endproc

; The low byte of ticks_left is 0. If the high byte is too, this returns from the whole search.
.proc borrow_ticks
    lda ticks_left + 1
    beq none
    dec ticks_left + 1
    rts
none:
    pla
    pla
    lda #NO_TICKS
    rts
.endproc

; ---- The start of a bout ----

; The defender takes the table, and is attacked again.
.proc pick_up
    test_set attackers_hand
    bne :+
    jmp attacker_wins
:   lda in_play
    eor attackers_hand
    sta defenders_hand
    lda in_play + 1
    eor attackers_hand + 1
    sta defenders_hand + 1
    lda flags
    jmp start_next_bout
.endproc

; The table is discarded, and the defender attacks.
.proc discard_table
    test_set defenders_hand
    bne still_in
    test_set attackers_hand
    bne defender_wins
    lda #REACHED                ; both are out
    ldy goal
    cpy #RESULT_WIN
    bne :+
    lda #NOT_REACHED
:   jmp settle
defender_wins:
    lda flags
    and #THEY_ATTACK
    eor #THEY_ATTACK
    jmp settle
still_in:
    test_set attackers_hand
    bne :+
    jmp attacker_wins
:   swap_hands
    lda flags
    eor #THEY_ATTACK
    falls_into start_next_bout
.endproc

; In: A = flags, of which only the side counts.
.proc start_next_bout
    and #THEY_ATTACK
    sta flags
    tick
    count_set attackers_hand
    cmp may_run_out
    bcs look_up
    tick
    jsr runs_out
    bcs look_up
    jmp attacker_wins
look_up:
    jsr recall_position
    bcs unknown
    jmp settle
unknown:
    copy16 attackers_hand, cards
    lda flags
    push_choice
    save attackers_hand, saved_attackers
    save defenders_hand, saved_defenders
    falls_into next_lead
.endproc

.proc next_lead
    next_card exhausted
    jmp clear_table
exhausted:
    jmp finish_bout
clear_table:
    lda attackers_hand
    ora defenders_hand
    sta in_play
    lda attackers_hand + 1
    ora defenders_hand + 1
    sta in_play + 1
    copy16 jokers, throwable
    lda #0
    sta waiting_cards
    sta waiting_cards + 1
    sty target
    count_set defenders_hand
    at_most MAX_ATTACKS
    sta room
    ldy target
    falls_into lead
.endproc

; ---- Attacking ----

.proc lead
    sty target
    open_rank
    falls_into add_to_lead
.endproc

; Only the untried cards may follow, which are dearer. So each set of cards is led in one order alone.
.proc add_to_lead
    tick
    flip_card attackers_hand
    dec room
    beq done
    lda rule_lead
    beq done
    lda untried_lo,x
    and same_rank_lo,y
    sta cards
    lda untried_hi,x
    and same_rank_hi,y
    sta cards + 1
    ora cards
    bne :+
done:
    jmp face_attack
:   lda flags
    ora #ADDING_MORE
    push_choice
    jsr save_position
    falls_into next_more
.endproc

.proc next_more
    next_card exhausted
    jmp add_more
exhausted:
    dex
    falls_into stop_adding
.endproc

.proc stop_adding
    tick
    jmp defend
.endproc

.proc add_more
    flip_card waiting_cards
    jmp add_to_lead
.endproc

; Every attack card is covered.
.proc offer_throws
    find_throws
    bne :+
    jmp discard_table
:   lda flags
    ora #THROWING
    push_choice
    jsr save_hands
    falls_into next_throw
.endproc

.proc next_throw
    next_card exhausted
    jmp throw_in
exhausted:
    dex
    falls_into stop_throwing
.endproc

.proc stop_throwing
    tick
    jmp discard_table
.endproc

; The card's rank is on the table already, unless it is a joker, and those can always be thrown in.
.proc throw_in
    tick
    sty target
    flip_card attackers_hand
    dec room
    falls_into face_attack
.endproc

; ---- Defending ----

; An attacker who has played its last card has won, if the defender will have a card left even after beating them all.
.proc face_attack
    test_set attackers_hand
    bne defend
    count_set waiting_cards
    adc #2
    sta scratch
    count_set defenders_hand
    cmp scratch
    bcc defend
    jmp attacker_wins
.endproc

.proc defend
    ldy target
    lda defenders_hand
    and beaters_lo,y
    sta cards
    lda defenders_hand + 1
    and beaters_hi,y
    sta cards + 1
    ora cards
    bne choose
    lda rule_transfer
    beq must_take
    bit flags
    bvc choose
must_take:
    jmp take
choose:
    lda flags
    eor #THEY_ATTACK | COVERING
    push_choice
    jsr save_position
    falls_into next_cover
    .assert HAS_COVER = $40, error, "defend needs HAS_COVER to be the bit that `bit` puts in V"
.endproc

.proc next_cover
    next_card exhausted
    jmp cover
exhausted:
    lda rule_transfer
    beq give_up
    bit flags
    bvs give_up
    jmp offer_transfers
give_up:
    dex
    jmp take
.endproc

.proc cover
    tick
    flip_card defenders_hand
    open_rank
    lda flags
    ora #HAS_COVER
    sta flags
    ldy waiting_cards
    bne low
    ldy waiting_cards + 1
    bne high
    jmp offer_throws
high:
    lda lowest_bits,y
    ora #8
    bne aim
low:
    lda lowest_bits,y
aim:
    sta target
    tay
    flip_card waiting_cards
    jmp face_attack
.endproc

; ---- Transfers and shows, which go on with the choice of covers ----

.proc offer_transfers
    lda #COVERING ^ TRANSFERRING
    jsr find_same_rank
    beq offer_shows             ; the attacker has cards enough for the attack, but not for one more
    bcc offer_shows
    falls_into next_transfer
.endproc

.proc next_transfer
    next_card offer_shows
    falls_into transfer
.endproc

.proc transfer
    tick
    flip_card defenders_hand
    flip_card waiting_cards
    jmp hand_attack_on
.endproc

.proc offer_shows
    lda #TRANSFERRING ^ SHOWING
    jsr find_same_rank
    bcc give_up
    lda rule_transfer
    cmp #TRANSFER_SHOW
    bne give_up
    lda flags
    and #SHOWN_BITS
    tay
    lda untried_lo,x
    and trumps
    and unshown,y
    sta untried_lo,x
    lda untried_hi,x
    and trumps + 1
    and unshown,y
    sta untried_hi,x
    jmp next_show
give_up:
    dex
    jmp take
unshown: .byte $FF, $AA, $55, $00
.endproc

.proc next_show
    next_card offer_shows::give_up
    falls_into show
.endproc

.proc show
    tick
    tya
    and #1
    tay
    lda flags
    ora bit_masks,y
    sta flags
    falls_into hand_attack_on
.endproc

.proc hand_attack_on
    swap_hands
    lda flags
    eor #THEY_ATTACK
    sta flags
    count_set waiting_cards
    sta scratch
    count_set defenders_hand
    at_most MAX_ATTACKS
    clc                         ; less one more, for the target
    sbc scratch
    sta room
    jmp face_attack
.endproc

; In: A = what to flip in the top choice's kind. Out: its untried cards = the defender's of the attack's rank.
; The flags compare the attacker's number of cards with the attack's.
.proc find_same_rank
    eor saved_flags,x
    sta saved_flags,x
    ldy target
    lda defenders_hand
    and same_rank_lo,y
    sta untried_lo,x
    lda defenders_hand + 1
    and same_rank_hi,y
    sta untried_hi,x
    count_set waiting_cards
    adc #1
    sta scratch
    count_set attackers_hand
    cmp scratch
    rts
.endproc

; ---- Taking ----

.proc take
    tick
    find_throws
    bne offer_pile
    jmp pick_up
.endproc

.proc offer_pile
    lda flags
    and #THEY_ATTACK
    ora #PILING
    push_choice
    save attackers_hand, saved_attackers
    save in_play, saved_in_play
    lda room
    sta saved_room,x
    falls_into next_pile
.endproc

.proc next_pile
    next_card stop_here
    jmp pile
stop_here:
    dex
    falls_into stop_piling
.endproc

.proc stop_piling
    tick
    jmp pick_up
.endproc

; As in a lead, only the untried cards may follow.
.proc pile
    tick
    flip_card attackers_hand
    dec room
    beq done
    lda untried_lo,x
    sta cards
    lda untried_hi,x
    sta cards + 1
    ora cards
    beq done
    jmp offer_pile
done:
    jmp pick_up
.endproc

; ---- Going back ----

.proc too_deep
    lda doubt
    jmp settle
.endproc

.proc attacker_wins
    lda flags
    and #THEY_ATTACK
    falls_into settle
    .assert THEY_ATTACK = NOT_REACHED, error, "attacker_wins needs the attacking side to be the answer"
.endproc

; In: A = the answer for the line that was being played.
.proc settle
    sta answer
    falls_into go_back
.endproc

.proc go_back
    txa
    beq answered
    lda saved_flags,x
    eor answer
    bmi try_another             ; the mover doesn't like the answer
    and #KIND_BITS
    beq :+
    dex
    bpl go_back
:   restore attackers_hand, saved_attackers
    restore defenders_hand, saved_defenders
    lda saved_flags,x
    sta flags
    jmp finish_bout
answered:
    lda answer
    rts
.endproc

; The answer for the start of a bout is known.
.proc finish_bout
    jsr remember_position
    dex
    jmp go_back
.endproc

; Restores as much of the top choice's position as its kind needs, and goes on with its next move.
.proc try_another
    restore attackers_hand, saved_attackers
    lda saved_flags,x
    tay
    and #<~KIND_BITS
    sta flags
    tya
    and #KIND_BITS
    bne in_bout
    restore defenders_hand, saved_defenders
    jmp next_lead
in_bout:
    tay
    restore in_play, saved_in_play
    lda saved_room,x
    sta room
    cpy #PILING
    bne :+
    jmp next_pile
:   restore defenders_hand, saved_defenders
    restore throwable, saved_throwable
    cpy #THROWING
    bne with_open_cards
    lda #0
    sta waiting_cards
    sta waiting_cards + 1
    jmp next_throw
with_open_cards:
    restore waiting_cards, saved_waiting
    lda saved_target,x
    sta target
    cpy #ADDING_MORE
    bne :+
    jmp next_more
:   lda flags                   ; the mover is the defender
    eor #THEY_ATTACK
    sta flags
    cpy #TRANSFERRING
    bcs :+
    jmp next_cover
:   bne :+
    jmp next_transfer
:   jmp next_show
.endproc

.proc save_position
    save waiting_cards, saved_waiting
    lda target
    sta saved_target,x
    falls_into save_hands
.endproc

; All of the position but its open cards
.proc save_hands
    save attackers_hand, saved_attackers
    save defenders_hand, saved_defenders
    save in_play, saved_in_play
    save throwable, saved_throwable
    lda room
    sta saved_room,x
    rts
.endproc

; Out: carry clear if the attacker wins by leading each card that can't be beaten, and then all the others in one bout.
; Keeps X. Clobbers scratch 0-4.
.proc runs_out
    weak      = scratch + 2     ; how many of the attacker's cards can be beaten
    last_bout = scratch + 3     ; 2 bytes: the cards that could go in one bout with those
    copy16 attackers_hand, cards
    ldy #0
    sty weak
    dey
    sty last_bout
    sty last_bout + 1
next:
    ldy cards
    bne low
    ldy cards + 1
    beq counted
    lda lowest_bits,y
    ora #8
    tay
    lda cards + 1
    eor card_bits_hi,y
    sta cards + 1
    jmp check
low:
    lda lowest_bits,y
    tay
    lda cards
    eor card_bits_lo,y
    sta cards
check:
    lda defenders_hand
    and beaters_lo,y
    bne beatable
    lda defenders_hand + 1
    and beaters_hi,y
    beq next
beatable:
    lda last_bout
    and card_bits_lo,y
    bne :+
    lda last_bout + 1
    and card_bits_hi,y
    sec
    beq done
:   inc weak
    lda same_rank_lo,y
    and may_throw
    sta last_bout
    lda same_rank_hi,y
    and may_throw
    sta last_bout + 1
    jmp next
counted:
    count_set defenders_hand
    sta cards
    lda weak
    cmp cards
done:
    rts
.endproc
