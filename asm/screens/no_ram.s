; A board with no cartridge RAM has no canvas either, so this one picture goes straight to the PPU.

.include "screens/screens.inc"

.bss
row: .res 1

.segment "MENUS"
.proc no_ram_screen
    ldx #31
:   lda base_palette,x
    sta palette,x
    dex
    bpl :-
    lda #PICTURE_NO_RAM
    jsr open_picture
    ldy #0
    lda (source),y
    band 0, 0
    inc bands_ready
next_row:
    lda row
    ldy #ROW_BYTES
    jsr multiply
    ora #>NAMETABLES
    jsr add_upload
    ldy #1
:   lda (source),y
    sta upload_bytes,x
    inx
    iny
    cpy #ROW_BYTES + 1
    bne :-
    lda source
    adc #ROW_BYTES - 1
    sta source
    bcc :+
    inc source + 1
:   jsr wait_frame
    inc row
    lda row
    cmp #32
    bne next_row
    jsr fade_in
:   jsr wait_frame
    jmp :-
.endproc
