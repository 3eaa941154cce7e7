; The network's second output: the chance of escaping the durak after a move. It is the twin of durak_nes/ai/chances.py.
;
; Its table has CHANCE_UNITS pages for each 256 rows, so one bank holds the pages of eight times as many rows.

.include "ai/ai.inc"

.segment "AI"
; In: A = a legal move, and the view. Out: A = the chance, in 256ths.
.proc chance_of_move
    sum = scratch               ; 2 bytes
    pha
    lda #$80
    jsr add_up_view
    pla
    pha
    jsr add_move_rows
    pla
    jsr add_relative_move_rows

    ; sum_units adds the first half of all the units, and subtracts the second. Those that got no rows count as zero.
    jsr sum_units
    lda sum + 2
    cmp #$40
    php
    beq positive
    lda #0
    sec
    sbc sum
    sta sum
    lda #0
    sbc sum + 1
    sta sum + 1
positive:
    .repeat ::CHANCE_SHIFT
        lsr sum + 1
        ror sum
    .endrepeat
    lda #CHANCE_STEPS - 1
    ldx sum + 1
    bne :+
    lda sum
    at_most CHANCE_STEPS - 1
:   tax
    lda chance_steps,x
    plp
    beq :+
    eor #$FF                    ; the curve is symmetrical
:   rts
.endproc

; The body of add_row for this table. In: A = the row's page, X = the row. Keeps Y and scratch.
.proc add_chance_row
    PAGES_A_BANK = 32 / CHANCE_UNITS
    HALF = CHANCE_UNITS / 2
    weights = far_target        ; free while no far call is being made
    stx weights
    pha
    and #PAGES_A_BANK - 1
    asl
    asl
    ora #>DATA_WINDOW
    sta weights + 1
    pla
    lsr
    lsr
    lsr
    clc
    adc #FIRST_CHANCE_BANK
    jsr set_data_bank
    ldx #0
    .repeat ::CHANCE_UNITS, unit
        lda (weights,x)
        clc
        adc units_lo + unit / HALF * UNITS / 2 + unit .mod HALF
        sta units_lo + unit / HALF * UNITS / 2 + unit .mod HALF
        bcc :+
        inc units_hi + unit / HALF * UNITS / 2 + unit .mod HALF
    :   inc weights + 1
    .endrepeat
    rts
    .assert CHANCE_UNITS = 4, error, "add_chance_row needs CHANCE_UNITS to be 4"
.endproc
