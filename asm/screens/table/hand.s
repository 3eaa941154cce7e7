; The seat at the bottom: its portrait and its hand, with the playable cards raised.

.include "screens/table/table.inc"

MOST_OVERLAPPED = HAND_WIDTH - 2
MOST_BACKS      = 17
WIDE_COLUMN     = OWN_COLUMN    ; where a hand starts that needs the portrait's room too

.zeropage
hand_order: .res 2              ; the cards in the order of a hand, for this game's trumps

.segment "TABLE_RAM"
hand_cards:     .res CARDS
hand_size:      .res 1
hand_column:    .res 1          ; of the first card
pitch:          .res 1
per_strip:      .res 1
hand_in_strips: .res 1
index:          .res 1

.segment "TABLE"
; Out: hand_cards and hand_size; empty if the hand is face down.
.proc list_hand
    lda #0
    sta hand_size
    sta index
    ldx viewer
    jsr is_face_up
    bcc done
next_card:
    ldy index
    lda (hand_order),y
    tax
    lda scene_places,x
    cmp viewer
    bne :+
    txa
    ldx hand_size
    sta hand_cards,x
    inc hand_size
:   inc index
    cpy #CARDS - 1
    bne next_card
done:
    rts
.endproc

; Up to 7 cards lie side by side, up to 19 overlap, and more become two strips of indexes.
.proc lay_out_hand
    ldx hand_size
    stx per_strip
    ldy #1
    sty hand_in_strips
    cpx #MOST_OVERLAPPED + 1
    bcs strips
    dec hand_in_strips
    cpx #(HAND_WIDTH - 1) / 2 + 1
    bcs :+
    iny
    cpx #HAND_WIDTH / 3 + 1
    bcs :+
    iny
:   sty pitch
    txa
    jsr multiply
    tya                         ; centre it: the last card is three columns wide
    sec
    sbc pitch
    eor #$FF
    sec
    adc #HAND_WIDTH - 3
    lsr
    clc
    adc #HAND_COLUMN
    bne place_cards
strips:
    sty pitch
    txa
    lsr
    adc #0
    sta per_strip
    cmp #HAND_WIDTH + 1
    lda #HAND_COLUMN
    bcc place_cards
    lda #WIDE_COLUMN

place_cards:
    sta hand_column
    rts
.endproc

; In: X = a place in the hand, or hand_size for the item after it.
; Out: A = its column, Y = its row when it isn't raised. Keeps X. Clobbers scratch 7.
.proc locate_place
    row = scratch + 7
    lda #HAND_ROW
    sta row
    txa
    ldy hand_in_strips
    beq whole_cards
    cpx per_strip
    bcc in_row
    ldy #HAND_ROW + 3
    sty row
    sbc per_strip
    cpx hand_size
    bne in_row
    lda per_strip
    bne in_row
whole_cards:
    ldy pitch
    lda #0
    clc
:   stx row
    adc row
    dey
    bne :-
    ldy #HAND_ROW
    sty row
    cpx hand_size
    bne in_row
    sbc pitch                   ; the last card shows whole
    clc
    adc #CARD_COLUMNS
in_row:
    clc
    adc hand_column
    ldy row
    rts
.endproc

; In: X = a place in the hand. Out: A = its WAY_ bits, which are 0 unless the viewer is choosing; Z to match. Keeps X.
.proc ways_at
    lda cursor_shown
    beq :+
    ldy hand_cards,x
    lda view_ways,y
:   rts
.endproc

; The panel hides the foot of the cards that aren't raised, but strips lie over it.
.proc draw_own_seat
    jsr list_hand
    jsr lay_out_hand
    lda hand_in_strips
    bne :+
    jsr draw_cards
    jsr draw_closed_hand
:   jsr draw_prompt
    lda hand_in_strips
    beq draw_own_portrait
    jsr draw_cards
    lda hand_column
    cmp #WIDE_COLUMN
    bne draw_own_portrait
    ldy #OWN_ROW - 1
    bne draw_own_count
.endproc

.proc draw_own_portrait
    ldy viewer
    lda moods,y
    sta portrait_mood
    lda table_characters,y
    pha
    inc portrait_in_hand_page
    ldx #OWN_COLUMN
    ldy #OWN_ROW
    jsr draw_portrait
    pla
    jsr set_name
    ldx #OWN_COLUMN - 1
    ldy #OWN_ROW + 4
    jsr seek
    ldy #0
    lda #TILE_PLATE
    sta (pen),y
    inc pen
    jsr print_line
    ldy line_length
    cpy #HAND_COLUMN - OWN_COLUMN
    bcs :+
    lda #TILE_PLATE + 1
    sta (pen),y
:   ldy #OWN_ROW + 5
    falls_into draw_own_count
.endproc

; In: Y = row.
.proc draw_own_count
    lda viewer
    ldx #OWN_COLUMN + 1
    jmp draw_seat_count
.endproc

.proc draw_cards
    lda #0
    sta index
next_card:
    ldx index
    cpx hand_size
    beq done
    inc index
    lda hand_cards,x
    pha
    jsr ways_at
    php
    jsr locate_place
    plp
    beq :+
    dey
:   tax
    lda hand_in_strips
    lsr
    pla
    bcs :+
    jsr print_card
    jmp next_card
:   jsr print_index
    jmp next_card
done:
    rts
.endproc

.proc draw_closed_hand
    ldx viewer
    jsr is_face_up
    bcs done
    lda scene_counts,x
    beq done
    at_most MOST_BACKS
    sta index
    eor #$FF
    sec
    adc #2 * HAND_COLUMN + HAND_WIDTH - 2
    lsr
    sta hand_column
next_back:
    lda #CARD_BACK
    ldx hand_column
    ldy #HAND_ROW
    jsr print_card
    inc hand_column
    dec index
    bne next_back
done:
    rts
.endproc

; In: point_x, point_y. Out: X = the place in the hand that is seen there, hand_size for the item, or NONE; N to match.
.proc find_pointed_place
    column = scratch
    row    = scratch + 1
    top    = scratch + 2
    lda point_x
    lsr
    lsr
    lsr
    sta column
    lda point_y
    lsr
    lsr
    lsr
    sta row
    ldx hand_size               ; from the last, which lies on top
    lda scene_phase
    bne next_place
    dex                         ; a lead has no item
next_place:
    jsr locate_place
    sty top
    ldy hand_in_strips
    eor #$FF
    sec
    adc column
    cpx hand_size
    bne :+
    lsr                         ; the item is two columns wide
    bne skip
:   cmp widths,y
    bcs skip
    lda row
    sec
    sbc top
    clc
    adc #1                      ; a raised card's row counts, raised or not
    cmp heights,y
    bcc found
skip:
    dex
    bpl next_place
found:
    txa
    rts
widths:  .byte CARD_COLUMNS, 1
heights: .byte CARD_ROWS, 3
.endproc
