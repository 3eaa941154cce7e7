; The middle of the table: the talon in its tray, the bout, and the discard pile.

.include "screens/table/table.inc"

RUNNER_COLUMN = 7

.segment "TABLE_RAM"
pair: .res 1

.segment "TABLE"
; The trump card lies under the talon. Once it has been drawn, only the badge with its suit remains.
.proc draw_talon
    ldx #TRAY_COLUMN
    ldy #BOUT_ROW
    jsr seek
    lda #TILE_TRAY
    ldx #CARD_COLUMNS + 2
    ldy #GAP_ROW - BOUT_ROW
    jsr draw_frame
    ldx #TALON_COLUMN
    ldy #TALON_ROW
    jsr seek
    lda scene_talon
    beq count
    cmp #1
    bne :+
    lda trump_up
    beq :+
    lda view_trump
    ldy #CARD_ROWS - 1
    jsr print_card_rows
    jmp count
:   lda #CARD_BACK
    ldx trump_up
    beq :+
    lda view_trump
:   ldy #CARD_ROWS - 1
    jsr print_card_rows
    lda trump_up
    beq count
    ldx #TALON_COLUMN
    ldy #TALON_ROW + 2
    jsr seek
    lda #CARD_BACK
    ldy #2
    jsr print_card_rows
count:
    ldx #TALON_COLUMN
    ldy #GAP_ROW - 1
    jsr seek
    lda #GLYPH_CARDS
    ldy #0
    sta (pen),y
    inc pen
    lda scene_talon
    ldy #GLYPH_SPACE
    jmp draw_digits
.endproc

.proc draw_bout
    ldx #RUNNER_COLUMN
    ldy #BOUT_ROW + 3
    jsr seek
    lda #TILE_RUNNER
    ldy #DISCARD_COLUMN - RUNNER_COLUMN - 3
    jsr draw_pattern
    jsr draw_discards
    lda #0
    sta pair
next_pair:
    ldx pair
    cpx scene_attack_count
    beq done
    lda scene_attacks,x
    ldy #BOUT_ROW
    jsr draw_in_pair
    ldx pair
    lda held_covers,x
    cpx scene_cover_count
    bcs :+
    lda scene_covers,x
:   tay
    bmi :+
    ldy #BOUT_ROW + 1
    jsr draw_in_pair
:   inc pair
    bne next_pair
done:
    rts

; A cover lies a row down and a column to the right, so the attack card's corner stays in sight.
draw_in_pair:
    pha
    sty scratch
    lda pair
    ldx scene_attack_count
    jsr attack_column
    clc
    adc scratch
    sbc #BOUT_ROW - 1
    tax
    ldy scratch
    pla
    jmp print_card
.endproc

; In: A = which attack card, X = how many there are. Out: A = its column. Keeps X.
; The more attack cards there are, the closer together they lie, so that they stay clear of the discard pile.
.proc attack_column
    ldy pitches - 1,x
    jsr multiply
    tya
    clc
    adc firsts - 1,x
    rts
pitches: .byte 5, 5, 5, 5, 4, 3
firsts:  .byte 7, 7, 7, 7, 6, 7
.assert * - firsts = MAX_ATTACKS, error, "attack_column needs an entry in firsts for each number of attack cards"
.endproc

.proc draw_discards
    lda scene_discards
    beq done
    ldx #DISCARD_COLUMN
    ldy #TALON_ROW
    jsr seek
    store16 source, tiles
    ldx #3
    ldy #4
    jmp copy_rectangle
done:
    rts
tiles:
    .repeat 12, index
        .byte TILE_DISCARDS + index
    .endrepeat
.endproc
