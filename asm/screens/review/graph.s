; The graph of the player's chances, with a bar for each bout. On top of the chance lies what mistakes lost in that bout,
; and on top of that what luck lost: the rest of the fall from the bar before.

.include "screens/review/review.inc"

WIDEST_BAR = 4

.segment "TABLE_RAM"
bottom_row: .res 1
rows:       .res 1
left:       .res 1              ; the column of the first bar
bar_width:  .res 1
bar:        .res 1
; In levels from the bottom
chance_top:   .res 1
mistakes_top: .res 1
luck_top:     .res 1

.segment "REVIEW"
; In: A = how many rows, Y = the bottom one.
.proc draw_graph
    sta rows
    sty bottom_row
    jsr fit_bars
    lda #0
    sta bar
    sta chance_top
next_bar:
    jsr measure_bar
    jsr draw_bar_tiles
    inc bar
    lda bar
    cmp review_columns
    bne next_bar
    rts
.endproc

; Out: bar_width, left.
.proc fit_bars
    ldx #0
    lda #MOST_COLUMNS
widen:
    cmp review_columns
    bcc fitted
    sbc review_columns
    inx
    cpx #WIDEST_BAR
    bne widen
fitted:
    stx bar_width
    lsr
    clc
    adc #(ROW_BYTES - MOST_COLUMNS) / 2
    sta left
    rts
.endproc

; In: chance_top of the bar before. Out: the three tops. A bar that hasn't been studied yet is only a dim line.
.proc measure_bar
    lost = scratch
    lda chance_top
    sta luck_top
    ldx bar
    cpx review_columns_done
    bcc studied
    ldx #0
    stx chance_top
    stx mistakes_top
    inx
    stx luck_top
    rts
studied:
    jsr add_up_mistakes
    jsr to_levels
    sta lost
    ldx bar
    lda review_chances,x
    jsr to_levels
    clc
    adc lost
    sta mistakes_top
    lda rows
    asl
    asl
    cmp mistakes_top
    bcs :+
    sta mistakes_top
:   lda mistakes_top
    sec
    sbc lost
    bne :+
    lda #1                      ; a lost game still has a bar
:   sta chance_top
    cmp mistakes_top
    bcc :+
    sta mistakes_top
:   lda mistakes_top
    cmp luck_top
    bcc :+
    sta luck_top
:   rts
    .assert GRAPH_LEVELS = 4, error, "measure_bar needs a tile to have four levels"
.endproc

; Out: A = the points of the mistakes in this bar, at most 100.
.proc add_up_mistakes
    total = scratch
    lda #0
    sta total
    ldx mark_count
next_mark:
    dex
    bmi done
    lda mark_columns,x
    cmp bar
    bne next_mark
    lda mark_weights,x
    bpl next_mark
    and #<~IS_MISTAKE
    clc
    adc total
    at_most 100
    sta total
    jmp next_mark
done:
    lda total
    rts
.endproc

; In: A = hundredths. Out: A = levels, rounded up. Keeps scratch 0.
.proc to_levels
    pha
    lda rows
    ldy #256 * GRAPH_LEVELS / 100
    jsr multiply
    pla
    jsr multiply
    cpy #1
    adc #0
    rts
.endproc

.proc draw_bar_tiles
    floor = scratch             ; the levels below this row
    row   = scratch + 1
    tile  = scratch + 2
    lda #0
    sta floor
    sta row
next_row:
    lda chance_top
    jsr levels_in_row
    stx tile
    lda mistakes_top
    jsr levels_in_row
    lda tiles_before_mistakes,x
    clc
    adc tile
    sta tile
    lda luck_top
    jsr levels_in_row
    lda tiles_before_luck,x
    clc
    adc tile
    adc #TILE_GRAPH
    sta tile
    lda bar
    jsr column_of_bar
    tax
    lda bottom_row
    sec
    sbc row
    tay
    jsr seek
    ldy bar_width
    lda tile
    clc
    adc #GRAPH_TILES            ; a bar's last column has the gap
:   dey
    sta (pen),y
    lda tile
    cpy #0
    bne :-
    lda floor
    clc
    adc #GRAPH_LEVELS
    sta floor
    inc row
    lda row
    cmp rows
    bne next_row
    rts
levels_in_row:
    sec
    sbc floor
    bcs :+
    lda #0
:   at_most GRAPH_LEVELS
    tax
    rts
; durak_nes/generate/art/graph.py gives the tiles' order.
tiles_before_mistakes:
    .repeat ::GRAPH_LEVELS + 1, top
        .byte top * (top + 1) / 2
    .endrepeat
tiles_before_luck:
    .repeat ::GRAPH_LEVELS + 1, top
        .byte top * (top + 1) * (top + 2) / 6
    .endrepeat
.endproc

; In: A = a bar. Out: A = its first column. Keeps scratch.
.proc column_of_bar
    ldy bar_width
    jsr multiply
    tya
    clc
    adc left
    rts
.endproc

; Out: Y = the graph's top, in pixels.
.proc find_top
    lda bottom_row
    sec
    sbc rows
    tay
    iny
    tya
    tiles_to_pixels
    tay
    rts
.endproc

; An arrow over the bar of step_column.
.proc put_graph_cursor
    lda step_column
    jsr column_of_bar
    asl
    adc bar_width
    sbc #1 - 1                  ; the carry is clear
    asl
    asl
    tax
    jsr find_top
    tya
    sec
    sbc #7
    tay
    lda #CELL_ARROW
    jmp put_sprite
.endproc

; Declares a target for each bar, whose item is the bar's number. Touching it presses nothing.
.proc declare_columns
    lda bar_width
    tiles_to_pixels
    tax
    lda rows
    tiles_to_pixels
    tay
    lda #0
    sta bar
    jsr set_target_shape
next_bar:
    lda bar
    jsr column_of_bar
    tiles_to_pixels
    tax
    jsr find_top
    lda bar
    jsr add_target
    inc bar
    lda bar
    cmp review_columns
    bne next_bar
    rts
.endproc
