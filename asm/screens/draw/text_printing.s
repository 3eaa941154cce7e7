; Printing the composed `line` on the canvas.

.include "screens/screens.inc"

.code
; In: a line of one row, X = column, Y = row. Leaves the pen there.
.proc print_line_at
    jsr seek
    falls_into print_line
.endproc

; Prints the line at the pen.
.proc print_line
    ldy line_length
    beq done
:   lda line - 1,y
    dey
    sta (pen),y
    bne :-
done:
    rts
.endproc

; In: the line, Y = its first row. Text with several rows is double-spaced. Clobbers scratch 4-6.
.proc print_centred
    row = scratch + 4
    start = scratch + 5
    sty row
    ldx #0
next_row:
    stx start
    dex
:   inx
    cpx line_length
    beq measured
    lda line,x
    cmp #CODE_NEW_ROW
    bne :-
measured:
    stx scratch + 6
    lda #ROW_BYTES
    clc
    adc start
    sec
    sbc scratch + 6
    lsr
    tax
    ldy row
    jsr place_key_lines
    jsr seek
    ldx start
    ldy #0
next_glyph:
    cpx scratch + 6
    beq row_done
    lda line,x
    sta (pen),y
    inx
    iny
    bne next_glyph
row_done:
    inc row
    inc row
    cpx line_length
    inx
    bcc next_row
    rts
.endproc
