; Copies the canvas to the screen. Only the rows that changed are sent. A change too large for one vblank goes to the
; hidden nametable, which is shown once it is complete, so the picture never tears.

.include "system/system.inc"

ROWS = 32                       ; the last two are the attributes

.segment "CANVAS"
canvas: .res ROWS * ROW_BYTES

.segment "PICTURE"
picture: .res ROWS * ROW_BYTES  ; the canvas as last presented

.segment "STACK_PAGE"
stale: .res ROWS                ; for each row, a bit for each nametable whose copy is out of date

to = scratch + 2

.code
.proc forget_picture
    lda #3
    ldx #ROWS - 1
:   sta stale,x
    dex
    bpl :-
    rts
.endproc

; Shows the canvas, the bands and the sprites, all on one frame.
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

; Copies the canvas's changed rows to `picture`, and marks them stale. The comparison is unrolled, because it runs for
; every picture. X is the row's offset within a 256-byte page.
.proc take_changed_rows
    .repeat 4, page
    .scope
        ldy #page * 8
        ldx #0
    next_row:
        .repeat ::ROW_BYTES, column
            lda canvas + page * 256 + column,x
            cmp picture + page * 256 + column,x
            .if column & 7 = 7
                beq :++
            :   jmp changed
            :
            .else
                bne :+
            .endif
        .endrepeat
        beq skip
    changed:
        jsr take_row
    skip:
        iny
        txa
        clc
        adc #ROW_BYTES
        tax
        beq done
        jmp next_row
    done:
    .endscope
    .endrepeat
    rts
.endproc

; In: Y = a row. Keeps X and Y. Clobbers scratch 0-5.
.proc take_row
    from = scratch
    stx scratch + 4
    sty scratch + 5
    lda #3
    sta stale,y
    ldx scratch + 5
    jsr point_at_row
    lda to
    sta from
    lda to + 1
    sec
    sbc #>(picture - canvas)
    sta from + 1
    ldy #ROW_BYTES - 1
:   lda (from),y
    sta (to),y
    dey
    bpl :-
    ldx scratch + 4
    ldy scratch + 5
    rts
.endproc

; In: X = a row. Out: to = that row of the picture. Keeps X and Y. Clobbers scratch 2-3.
.proc point_at_row
    lda #0
    sta to
    txa
    .repeat 3
        lsr
        ror to
    .endrepeat
    adc #>picture
    sta to + 1
    rts
    .assert <canvas = 0 && <picture = 0 && picture > canvas, lderror, "both must start on a page, the canvas first"
.endproc

; In: Y = a nametable. Out: X = how many of its rows are stale. Keeps Y. Clobbers scratch 0.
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

; In: Y = a nametable. Queues as many of its stale rows as fit in the next vblank. Keeps Y. Clobbers scratch 2-5.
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
