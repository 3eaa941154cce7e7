; Props: faces and trophies shown as sprites, as durak_nes/generate/art/props.py stores them. A screen can show one at a
; time, and it takes the first and last of the sprites' palettes.

.include "screens/screens.inc"

FRAMED_ROW = BANNER_ROWS - 4

.bss
prop_width: .res 1              ; in tiles; 0 if no prop is loaded

.segment "MENU_RAM"
prop_half:  .res 1
prop_left:  .res 1
prop_top:   .res 1
prop_tiles: .res 4 * PROP_ROWS

.code
; Draws a frame that stands on a banner's ribbon, with a face in it. In: A = one of the cast, X = an even column,
; portrait_mood.
.proc draw_framed_face
    pha
    ldy #FRAMED_ROW
    jsr seek
    txa
    pha
    lsr
    tax
    ldy #FRAMED_ROW / 2
    .repeat 2
        jsr colour_block
    .endrepeat
    jsr colour_block
    ldx #6
    ldy #6
    lda #TILE_PANEL
    jsr draw_frame
    pla
    tiles_to_pixels
    adc #8
    tax
    ldy #(FRAMED_ROW + 1) * 8
    pla
    jmp load_face
colour_block:
    lda #0
    jsr set_block_palette
    iny
    lda #0
    jsr set_block_palette
    dey
    inx
    rts
.endproc

; In: A = one of the cast; X, Y = its place in pixels; portrait_mood, which is calm or glad.
.proc load_face
    asl
    adc portrait_mood
    adc #PICTURE_FACES
    .assert PROP_MOODS = 2, error, "load_face needs a prop to have two moods"
    falls_into load_prop
.endproc

; In: A = a prop's PICTURE_; X, Y = its place in pixels.
.proc load_prop
    stx prop_left
    sty prop_top
    jsr open_picture
    ldy #0
    lda (source),y
    sta prop_half
    iny
    lda (source),y
    sta prop_width
    .repeat 6, colour
        iny
        lda (source),y
        sta palette + 17 + colour + 9 * (colour / 3)
    .endrepeat
:   iny
    lda (source),y
    sta prop_tiles - PROP_HEADER,y
    cpy #PROP_HEADER + 4 * PROP_ROWS - 1
    bne :-
    jmp forget_picture          ; only a whole new picture brings its colours with it
.endproc

; Draws the loaded prop, if there is one. For a sprite hook.
.proc put_prop
    attributes = scratch + 2
    index      = scratch + 3
    column     = scratch + 4
    lda prop_width
    beq done
    lda prop_half
    asl
    adc props_bank
    sta card_bank
    lda #0
    sta attributes
    sta index
    ldy prop_top
next_row:
    lda #0
    sta column
next_tile:
    lda column
    tiles_to_pixels
    adc prop_left
    pha
    ldx index
    lda prop_tiles,x
    sta scratch
    pla
    tax
    lda scratch
    jsr put_tile
    inc index
    inc column
    lda column
    cmp prop_width
    bne next_tile
    tya
    adc #8 - 1
    tay
    sec
    sbc prop_top
    cmp #PROP_ROWS / 2 * 8
    bcc next_row
    ldx #3
    stx attributes
    cmp #PROP_ROWS * 8
    bne next_row
done:
    rts
.endproc

; Lets put_sprite draw the icons in this frame, in place of a card or a prop. Keeps X and Y.
.proc use_icons
    lda props_bank
    sta card_bank
    rts
.endproc
