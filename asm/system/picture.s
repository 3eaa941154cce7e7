; From the canvas to the screen. Only rows that changed are sent. A change too large for one vblank
; goes to the hidden nametable, which is shown once it is whole, so nothing tears.

.include "system/system.inc"

ROWS = 32                       ; the last two are the attributes

.segment "CANVAS"
canvas: .res ROWS * ROW_BYTES

.segment "PICTURE"
picture: .res ROWS * ROW_BYTES  ; the canvas as last presented

.bss
stale: .res ROWS                ; a bit for each nametable that lacks the row

from = scratch
to   = scratch + 2

.code
.proc forget_picture
    lda #3
    ldx #ROWS - 1
:   sta stale,x
    dex
    bpl :-
    rts
.endproc

; Shows the canvas, the bands and the sprites, all on one frame. Clobbers scratch.
.proc present
    jsr take_changed_rows
    ldy nametable
    jsr count_stale_rows
    cpx #MOST_UPLOADS + 1
    bcs by_flipping
    jsr queue_rows
    jmp show
by_flipping:
    jsr queue_hidden_rows
    lda upload_count
    cmp #MOST_UPLOADS
    bcc flip
    jsr finish_frame
    jmp by_flipping
flip:
    sty nametable
    jsr refresh_palette         ; a new picture may bring colours of its own
show:
    jsr draw_sprites
    lda #1
    sta bands_ready
    jmp finish_frame
.endproc

.proc take_changed_rows
    ldx #ROWS - 1
next_row:
    jsr point_at_row
    ldy #ROW_BYTES - 1
compare:
    lda (from),y
    cmp (to),y
    bne changed
    dey
    bpl compare
    bmi skip
changed:
    lda (from),y
    sta (to),y
    dey
    bpl changed
    lda #3
    sta stale,x
skip:
    dex
    bpl next_row
    rts
.endproc

; In: X = a row. Out: from = that row of the canvas, to = that row of the picture. Keeps X and Y.
.proc point_at_row
    lda #0
    sta from
    txa
    .repeat 3
        lsr
        ror from
    .endrepeat
    adc #>canvas
    sta from + 1
    adc #>(picture - canvas)
    sta to + 1
    lda from
    sta to
    rts
    .assert <canvas = 0 && <picture = 0 && picture > canvas, lderror, "both must start on a page, the canvas first"
.endproc

; In: Y = a nametable. Out: X = how many rows it lacks. Keeps Y.
.proc count_stale_rows
    count = scratch
    lda #0
    sta count
    ldx #ROWS - 1
:   lda stale,x
    and nametable_bits,y
    beq :+
    inc count
:   dex
    bpl :--
    ldx count
    rts
.endproc

; Out: Y = the hidden nametable.
.proc queue_hidden_rows
    lda nametable
    eor #1
    tay
    falls_into queue_rows
.endproc

; In: Y = a nametable. Fills the coming vblank with rows that it lacks. Keeps Y.
.proc queue_rows
    target = scratch + 4
    row = scratch + 5
    sty target
    ldx #ROWS - 1
next_row:
    lda stale,x
    and nametable_bits,y
    beq skip
    ldy upload_count
    cpy #MOST_UPLOADS
    beq done
    eor stale,x
    sta stale,x
    stx row
    jsr point_at_row
    ldy target
    lda to + 1
    sec
    sbc #>picture
    ora nametable_pages,y
    ldy to
    jsr add_upload
    ldy #0
:   lda (to),y
    sta upload_bytes,x
    inx
    iny
    cpy #ROW_BYTES
    bne :-
    ldx row
    ldy target
skip:
    dex
    bpl next_row
done:
    ldy target
    rts
.endproc

; In: A, Y = a PPU address, high and low. Out: X = where its 32 bytes go in upload_bytes.
.proc add_upload
    ldx upload_count
    inc upload_count
    sta upload_hi,x
    tya
    sta upload_lo,x
    txa
    .repeat 5
        asl
    .endrepeat
    tax
    rts
.endproc

.rodata
nametable_bits:  .byte 1, 2
nametable_pages: .byte >NAMETABLES, >(NAMETABLES + $400)
