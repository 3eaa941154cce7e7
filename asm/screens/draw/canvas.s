; Drawing tiles on the canvas. Sizes are given as X = columns, Y = rows.

.include "screens/screens.inc"

ATTRIBUTES = canvas + 30 * ROW_BYTES

.zeropage
pen:    .res 2                  ; the address on the canvas at which to draw
source: .res 2                  ; the address of the data being read

width  = scratch
height = scratch + 1
tile   = scratch + 2

.code
; Moves the pen. In: X = column, Y = row. Keeps A, X and Y.
.proc seek
    pha
    lda #0
    sta pen
    tya
    .repeat 3
        lsr
        ror pen
    .endrepeat
    adc #>canvas
    sta pen + 1
    txa
    ora pen
    sta pen
    pla
    rts
.endproc

; Moves the pen down one row. Keeps X and Y.
.proc pen_down
    lda pen
    clc
    adc #ROW_BYTES
    sta pen
    bcc :+
    inc pen + 1
:   rts
.endproc

; In: A = how many bytes. Keeps X and Y.
.proc advance_source
    clc
    adc source
    sta source
    bcc :+
    inc source + 1
:   rts
.endproc

; Fills the canvas with felt, in the table's palette.
.proc clear_canvas
    jsr forget_key_lines
    lda #TILE_FELT
    ldx #63
:   .repeat 15, part
        sta canvas + part * 64,x
    .endrepeat
    dex
    bpl :-
    lda #0
    fill_bytes ATTRIBUTES, 64
    rts
.endproc

; In: pen, source, the size. Leaves the pen below the rectangle, and source after it. Clobbers scratch 0.
.proc copy_rectangle
    stx width
    tya
    tax
next_row:
    ldy width
    dey
:   lda (source),y
    sta (pen),y
    dey
    bpl :-
    lda source
    clc
    adc width
    sta source
    bcc :+
    inc source + 1
:   jsr pen_down
    dex
    bne next_row
    rts
.endproc

; In: Y = the top row of a black panel as wide as the screen, which reaches to below the footer.
.proc draw_panel
    ldx #1
    jsr seek
    tya
    eor #$FF
    clc
    adc #FOOTER_ROW + 3
    tay
    ldx #30
    lda #TILE_PANEL
    falls_into draw_frame
.endproc

; In: pen, A = the first of a frame's eight tiles, the size. The inside is blank. Clobbers scratch 0-2.
.proc draw_frame
    sta tile
    dex
    stx width
    dey
    dey
    sty height
    jsr edge_row
inner_row:
    lda #GLYPH_SPACE
    jsr fill_row
    lda tile
    clc
    adc #3
    sta (pen),y
    adc #1
    jsr end_row
    dec height
    bne inner_row
    lda tile
    clc
    adc #5
edge_row:
    clc
    adc #1
    jsr fill_row
    sbc #0
    sta (pen),y
    adc #1
end_row:
    ldy width
    sta (pen),y
    jmp pen_down
fill_row:
    ldy width
:   sta (pen),y
    dey
    bne :-
    rts
.endproc

; In: Y = the row of the table's far edge.
.proc draw_edge
    ldx #0
    jsr seek
    lda #TILE_EDGE
    ldy #ROW_BYTES - 1
    falls_into draw_pattern
.endproc

; In: pen, A = the first of two tiles that alternate, Y = how many to draw, minus one. Clobbers scratch 2.
.proc draw_pattern
    sta tile
:   tya
    and #1
    clc
    adc tile
    sta (pen),y
    dey
    bpl :-
    rts
.endproc

; In: A = a palette; X, Y = the column and row of a 16x16 block. Keeps X and Y. Clobbers scratch 4-7.
.proc set_block_palette
    bits = scratch + 4
    cell = scratch + 5
    column = scratch + 6
    row = scratch + 7
    stx column
    sty row
    tax
    lda everywhere,x
    sta bits
    lda column
    lsr
    sta cell
    tya
    and #1
    rol
    tax
    tya
    and #<~1
    asl
    asl
    ora cell
    tay
    lda bits
    eor ATTRIBUTES,y
    and corners,x
    eor ATTRIBUTES,y
    sta ATTRIBUTES,y
    ldx column
    ldy row
    rts
everywhere: .byte $00, $55, $AA, $FF
corners:    .byte $03, $0C, $30, $C0
.endproc
