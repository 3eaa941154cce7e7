; A puzzle's side of the table: the rival's cards at full size, the puzzle's number or the run's score, and the lives.

.include "screens/table/table.inc"

FIGURE_COLUMN = 3
MOST_SPREAD   = 9               ; more cards than this overlap

.segment "TABLE_RAM"
owner:  .res 1
order:  .res 1
column: .res 1
spacing:  .res 1

.segment "REVIEW"
; In: A = the rival's seat.
.proc draw_large_cards
    sta owner
    jsr draw_figure
    ldx owner
    lda scene_counts,x
    beq done
    ldy #CARD_COLUMNS
    cmp #MOST_SPREAD + 1
    bcc :+
    dey
:   sty spacing
    jsr multiply
    tya
    sec
    sbc spacing
    eor #$FF
    sec
    adc #ROW_BYTES - CARD_COLUMNS + 1
    lsr
    sta column
    lda #0
    sta order
next_card:
    ldy order
    lda (hand_order),y
    tax
    ldy scene_places,x
    cpy owner
    bne :+
    ldx column
    ldy #BACKS_ROW
    jsr print_card
    lda column
    clc
    adc spacing
    sta column
:   inc order
    lda order
    cmp #CARDS
    bne next_card
done:
    rts
.endproc

.proc draw_figure
    lda tutor_figure
    jsr set_number
    jsr clear_line
    lda #TILE_PLATE
    jsr append_glyph
    lda tutor_lives
    beq :+
    lda #GLYPH_OUT
    jsr append_glyph
:   load_text TEXT_RECORD_FIGURE
    jsr append_text
    lda #TILE_PLATE + 1
    jsr append_glyph
    ldx #FIGURE_COLUMN
    ldy #NAME_ROW
    jmp print_line_at
.endproc

; In: A = how many lives are left.
.proc put_lives
    left = scratch + 6
    sta left
next:
    lda left
    asl
    asl
    asl
    asl
    eor #$FF
    sec
    adc #(ROW_BYTES - 2) * 8
    tax
    ldy #NAME_ROW * 8 - 2
    lda #CELL_LIFE
    jsr put_sprite
    dec left
    bne next
    rts
.endproc
