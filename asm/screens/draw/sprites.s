; Routines that a screen's sprite hook calls to draw sprites. Positions are passed in X and Y, in pixels.
; They clobber scratch 0-5, and put_card_sprite and put_falling also clobber 6-7.

.include "screens/screens.inc"

FLAKES    = 13
FALL_ROWS = (BANNER_ROWS - 1) * 8

left       = scratch
top        = scratch + 1
attributes = scratch + 2
index      = scratch + 3
column     = scratch + 4

.bss
fallen: .res 1

.code
; In: A = a CELL_, which is 16x16 pixels of the sprite sheet. Its empty quarters use no sprites.
.proc put_sprite
    jsr start_cell
next_quarter:
    ldx index
    lda cell_tiles,x
    beq skip
    pha
    txa
    and #3
    tax
    lda top
    clc
    adc quarter_tops,x
    tay
    lda left
    clc
    adc quarter_lefts,x
    tax
    pla
    jsr put_tile
skip:
    inc index
    lda index
    and #3
    bne next_quarter
    rts
quarter_lefts: .byte 0, 8, 0, 8
quarter_tops:  .byte 0, 0, 8, 8
.endproc

; In: A = a CELL_ of one tile, to be drawn upside down.
.proc put_upturned_tile
    jsr start_cell
    ora #FLIP_UP_DOWN
    sta attributes
    ldx index
    lda cell_tiles,x
    ldx left
    falls_into put_tile
.endproc

; In: A = a tile, attributes. Keeps Y. Clobbers scratch 5.
.proc put_tile
    stx scratch + 5
    ldx oam_next
    sta oam + 1,x
    dey                         ; the PPU draws a sprite one line down
    tya
    iny
    sta oam,x
    lda attributes
    sta oam + 2,x
    lda scratch + 5
    sta oam + 3,x
    txa
    clc
    adc #4
    sta oam_next
    rts
.endproc

; Out: A = attributes. Keeps Y. Clobbers scratch 0-3.
.proc start_cell
    stx left
    sty top
    tax
    asl
    asl
    sta index
    lda cell_palettes,x
    sta attributes
    rts
.endproc

; In: A = a card or CARD_BACK. A frame can show only one card as sprites, because the card selects a CHR bank.
.proc put_card_sprite
    stx left
    sty top
    farcall put_cards_tiles
    rts
.endproc

; It lies beside its large table of tiles, for which the fixed bank has no room.
.segment "FLYING"
.proc put_cards_tiles
    tiles = scratch + 6
    cmp #CARD_BACK
    bne :+
    clc
    adc backs
:   tax
    lda flying_tiles_lo,x
    sta tiles
    lda flying_tiles_hi,x
    sta tiles + 1
    ldy language
    lda card_banks_by_language,y
    clc
    adc card_bank_steps,x
    sta card_bank
    lda #0
    sta attributes
    sta index
next_row:
    lda left
    sta column
next_tile:
    ldy index
    lda (tiles),y
    ldx column
    ldy top
    jsr put_tile
    inc index
    lda column
    clc
    adc #8
    sta column
    sec
    sbc left
    cmp #CARD_COLUMNS * 8
    bne next_tile
    tya
    adc #8 - 1
    sta top
    lda index
    cmp #CARD_COLUMNS * CARD_ROWS
    bne next_row
    rts
.endproc

.code
; In: A = CELL_SNOW or CELL_CONFETTI, to fall across the banner.
; The flakes are evenly spaced from top to bottom, so they never crowd one scanline.
.proc put_falling
    cell = scratch + 6
    flake = scratch + 7
    sta cell
    lda frame_count
    lsr
    lda fallen
    adc #0
    cmp #FALL_ROWS
    bcc :+
    lda #0
:   sta fallen

    ldx #FLAKES - 1
next_flake:
    stx flake
    txa
    ldy #FALL_ROWS / FLAKES
    jsr multiply
    tya
    sec                         ; add one, because a sprite can't start on scanline 0
    adc fallen
    cmp #FALL_ROWS + 1
    bcc :+
    sbc #FALL_ROWS
:   tay
    lsr
    lsr
    and #7
    tax
    lda sway,x
    ldx flake
    clc
    adc lefts,x
    tax
    lda cell
    jsr put_sprite
    ldx flake
    dex
    bpl next_flake
    rts
sway:  .byte 0, 1, 2, 3, 3, 2, 1, 0
lefts: .byte 20, 148, 84, 212, 44, 180, 116, 236, 8, 164, 68, 196, 128
.endproc
