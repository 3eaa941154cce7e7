; Hard's network, which durak_nes/ai/network.py explains. A bank holds 256 rows, with one unit's weights for all of them
; on each page. So the bank is the high byte of a row's number, and X is the low byte.

.include "ai/ai.inc"
.include "ai/relative_ranks.inc"
.include "system/hardware.inc"

HALF = UNITS / 2

.segment "AI_ZP": zeropage
row_page:  .res 1               ; the high byte of the row's number
row_count: .res 1
wants_chance: .res 1            ; $80 if rows go to the table of chances, and else 0

.segment "RANKING_ZP": zeropage
units_lo:  .res UNITS
units_hi:  .res UNITS

.segment "AI_RAM"
ranked:       .res MOST_RANKED  ; the moves scored so far, best first
ranked_count: .res 1

.segment "RANKING"
view_row_count: .res 1
view_lo:        .res UNITS
view_hi:        .res UNITS
move:           .res 1
; The ranked moves' scores, plus $400000
scores_lo:  .res MOST_RANKED
scores_mid: .res MOST_RANKED
scores_hi:  .res MOST_RANKED

total = scratch                 ; 3 bytes

.segment "AI"
; Out: ranked = the legal moves, best first; equal scores keep their order.
; If there are too many moves, it ranks only the first ones and the last.
.proc rank_moves
    lda #0
    sta ranked_count
    jsr add_up_view
    jmp rank_each_move
.endproc

; In: A = what wants_chance is to be. Out: the units = the sum of the view's rows, and a copy of them.
.proc add_up_view
    sta wants_chance
    jsr sort_cards
    lda #0
    sta row_count
    ldx #UNITS - 1
:   sta units_lo,x
    sta units_hi,x
    dex
    bpl :-
    jsr add_view_rows
    jsr add_relative_view_rows
    lda row_count
    sta view_row_count
    ldx #UNITS - 1
:   lda units_lo,x
    sta view_lo,x
    lda units_hi,x
    sta view_hi,x
    dex
    bpl :-
    rts
.endproc

.proc rank_each_move
next_move:
    ldx ranked_count
    cpx #MOST_RANKED - 1
    bne :+
    ldx legal_count
    dex
:   lda legal,x
    sta move
    jsr add_move_rows
    lda move
    jsr add_relative_move_rows
    jsr sum_units
    jsr cap_idle_take
    jsr insert_move
    inc ranked_count
    lda ranked_count
    cmp legal_count
    beq done
    cmp #MOST_RANKED
    bne next_move
done:
    rts
.endproc

; Adds a row to the units. In: A = a row of row_page. Keeps Y and scratch.
.proc add_row
    tax
    inc row_count
    lda row_page
    bit wants_chance
    bpl :+
    jmp add_chance_row
:   jsr set_data_bank
    .assert .bank(network) = 0, lderror, "the network's banks are counted from 0"
    clc
    .repeat ::UNITS, unit
        lda units_lo + unit
        adc DATA_WINDOW + unit * 256,x
        sta units_lo + unit
        bcc :+
        inc units_hi + unit
        clc
    :
    .endrepeat
    rts
.endproc

; Out: total = the first half of the units less the second, each clipped at zero.
; Leaves the units as the view alone made them, ready for the next move.
.proc sum_units
    zero = scratch + 3          ; 2 bytes: the sum that means zero, as each weight is stored plus 128
    lda row_count
    lsr
    sta zero + 1
    lda #0
    sta total
    sta total + 1
    ror
    sta zero
    lda #$40
    sta total + 2

    ldx #UNITS - 1
next_unit:
    sec
    lda units_lo,x
    sbc zero
    tay
    lda units_hi,x
    sbc zero + 1
    bcc restore
    cpx #HALF
    bcs subtract
    pha
    tya
    adc total
    sta total
    pla
    adc total + 1
    sta total + 1
    bcc restore
    inc total + 2
    bcs restore
subtract:
    eor #$FF
    pha
    tya
    eor #$FF
    adc total
    sta total
    pla
    adc total + 1
    sta total + 1
    bcs restore
    dec total + 2
restore:
    lda view_lo,x
    sta units_lo,x
    lda view_hi,x
    sta units_hi,x
    dex
    bpl next_unit
    lda view_row_count
    sta row_count
    rts
.endproc

; In a duel, a take of one card with plenty of plain covers scores no more than the best other move. It is scored last.
.proc cap_idle_take
    covers = scratch + 3
    lda move
    cmp #MOVE_TAKE
    bne done
    jsr count_seats_left
    cmp #2
    bne done
    ldx attack_count
    dex
    bne done
    stx covers
    ldy legal_count
next_move:
    ldx legal - 1,y
    cpx #RED_JOKER
    bcs :+
    lda traits,x
    and #IS_STRONG
    bne :+
    inc covers
:   dey
    bne next_move
    lda covers
    cmp #PLENTY_OF_COVERS
    bcc done
    lda scores_lo
    cmp total
    lda scores_mid
    sbc total + 1
    lda scores_hi
    sbc total + 2
    bcs done
    lda scores_lo
    sta total
    lda scores_mid
    sta total + 1
    lda scores_hi
    sta total + 2
done:
    rts
.endproc

; Inserts the move into `ranked`, in the order of the scores. In: total = its score.
.proc insert_move
    ldx ranked_count
    beq place
compare:
    lda scores_lo - 1,x
    cmp total
    lda scores_mid - 1,x
    sbc total + 1
    lda scores_hi - 1,x
    sbc total + 2
    bcs place
    lda ranked - 1,x
    sta ranked,x
    lda scores_lo - 1,x
    sta scores_lo,x
    lda scores_mid - 1,x
    sta scores_mid,x
    lda scores_hi - 1,x
    sta scores_hi,x
    dex
    bne compare
place:
    lda move
    sta ranked,x
    lda total
    sta scores_lo,x
    lda total + 1
    sta scores_mid,x
    lda total + 2
    sta scores_hi,x
    rts
.endproc
