; The seat at the bottom: its face and its hand, with the playable cards raised and a crown over each trump.

.include "screens/table/table.inc"

STRIP_WIDTH     = HAND_WIDTH + 2 ; wider, because the two items are stacked beside the strips
STRIP_ROW       = OWN_ROW
STRIP_PITCH     = 3

.zeropage
hand_order: .res 2              ; points at a list of all the cards, in the order of a sorted hand

.segment "TABLE_RAM"
hand_cards:     .res CARDS
hand_size:      .res 1
hand_column:    .res 1          ; the column of the first card
pitch:          .res 1
per_strip:      .res 1
hand_in_strips: .res 1
index:          .res 1
place_column:   .res 1
place_row:      .res 1

.segment "TABLE"
; Out: hand_cards and hand_size; empty if the hand is face down.
.proc list_hand
    lda #0
    sta hand_size
    ldx viewer
    jsr is_face_up
    bcc done
    ldy #0
next_card:
    lda (hand_order),y
    tax
    lda scene_places,x
    cmp viewer
    bne :+
    txa
    ldx hand_size
    sta hand_cards,x
    inc hand_size
:   iny
    cpy #CARDS
    bne next_card
done:
    rts
.endproc

; For other banks, which can't read the order's table. In: A = a place in a sorted hand of all the cards. Out: A.
.proc card_in_order
    tay
    lda (hand_order),y
    rts
.endproc

; Up to 6 cards lie side by side, and up to 16 overlap. A larger hand becomes two strips that show only the corners.
.proc lay_out_hand
    ldx hand_size
    ldy #1
    sty hand_in_strips
    sty pitch
    cpx #MOST_OVERLAPPED + 1
    bcs strips
    dec hand_in_strips
    cpx #(HAND_WIDTH - 1) / 2 + 1
    bcs :+
    iny
    cpx #MOST_SIDE_BY_SIDE + 1
    bcs :+
    iny
:   sty pitch
    txa
    jsr multiply
    tya                         ; centre the hand, allowing for the last card's full width
    sec
    sbc pitch
    eor #$FF
    sec
    adc #HAND_WIDTH - CARD_COLUMNS
    lsr
    clc
    adc #HAND_COLUMN
    bne placed
strips:
    txa
    lsr
    adc #0
    sta per_strip
    cmp #STRIP_WIDTH + 1
    lda #HAND_COLUMN
    bcc placed
    lda #OWN_COLUMN             ; the strips are so long that they replace the face
placed:
    sta hand_column
    rts
.endproc

; In: X = a position in the hand; the items follow the cards.
; Out: A = its column, Y = its row when it isn't raised. Keeps X. Clobbers scratch 7.
.proc locate_place
    lda hand_in_strips
    bne in_strips
    txa
    cpx hand_size
    bcc :+
    lda hand_size
:   ldy pitch
    jsr multiply
    txa
    sec
    sbc hand_size
    bcc card
    asl                         ; an item is two columns wide, and the last card shows whole
    adc #CARD_COLUMNS
    sec
    sbc pitch
    sty scratch + 7
    clc
    adc scratch + 7
    ldy #HAND_ROW + 1
    bne in_row
card:
    tya
    ldy #HAND_ROW
    bne in_row
in_strips:
    ldy #STRIP_ROW
    txa
    cpx hand_size
    beq item
    bcs second_item
    cpx per_strip
    bcc in_row
    sbc per_strip
    ldy #STRIP_ROW + STRIP_PITCH
    bne in_row
second_item:
    ldy #STRIP_ROW + STRIP_PITCH
item:
    lda per_strip
in_row:
    clc
    adc hand_column
    rts
.endproc

; In: X = a card's position in the hand. Out: A = its WAY_ bits, or 0 if it can't be chosen now; Z to match. Keeps X.
.proc ways_at
    lda cursor_shown
    beq done
    lda hand_cards,x
    jsr find_held
    bpl held
    ldy hand_cards,x
    lda view_ways,y
done:
    rts
held:
    lda #0
    rts
.endproc

.proc draw_own_seat
    jsr list_hand
    jsr lay_out_hand
    jsr draw_cards
    jsr draw_closed_hand
    lda viewer
    ldx #OWN_COLUMN + 4
    ldy hand_column
    cpy #OWN_COLUMN
    bne :+
    ldx #OWN_COLUMN + 26        ; the hand covers the face, so the count goes on the right
    ldy #GAP_ROW
    jmp draw_seat_count
:   ldy #OWN_ROW
    jsr draw_seat_count
    falls_into draw_viewers_face
.endproc

; The hand's page of tiles has the viewer's face and the character's name at fixed tile numbers. It has no alphabet, so
; a person's own name is not drawn.
.proc draw_viewers_face
    store16 source, own_face_tiles
    ldy viewer
    lda table_characters,y
    ldx #OWN_COLUMN
    ldy #OWN_ROW
    jsr draw_face
    ldx viewer
    jsr name_seat
    bcs done
    ldx #OWN_COLUMN - 1
    ldy #OWN_ROW + 4
    jsr seek
    ldy line_length
    iny
    lda #TILE_PLATE + 1
    sta (pen),y
    dey
:   tya
    clc
    adc #TILE_NAME - 1
    sta (pen),y
    dey
    bne :-
    lda #TILE_PLATE
    sta (pen),y
done:
    rts
.endproc

.proc draw_cards
    ldx #0
    beq compare
next_card:
    stx index
    jsr locate_place
    sta place_column
    sty place_row
    jsr ways_at
    beq :+
    dec place_row
:   jsr draw_crown
    jsr draw_place
    ldx index
    inx
compare:
    cpx hand_size
    bne next_card
    rts
.endproc

; A held cover is drawn on the table, so a card back marks its position in the hand.
.proc draw_place
    ldx index
    lda hand_cards,x
    jsr find_held
    bmi :+
    lda #CARD_BACK
:   ldx place_column
    ldy place_row
    lsr hand_in_strips
    bcs corner
    jmp print_card
corner:
    rol hand_in_strips
    jmp print_index
.endproc

; Draws a crown above a trump. A raised card in a strip has no free row above it, so its crown goes below.
.proc draw_crown
    ldx index
    lda hand_cards,x
    jsr is_trump
    bcc done
    jsr locate_place
    tax
    cpy place_row
    php
    ldy place_row
    dey
    plp
    beq :+
    lda hand_in_strips
    beq :+
    iny
    iny
    iny
:   jsr seek
    lda #TILE_CROWN
    ldy #0
    sta (pen),y
done:
    rts
.endproc

; In: A = a card. Out: carry set if it is a trump. Keeps X.
.proc is_trump
    jsr find_kind
    lda bit_masks,y
    pha
    lda view_trump
    jsr find_kind
    pla
    and trump_kinds,y
    cmp #1
    rts
find_kind:                      ; Y = the card's suit, or 4 or 5 for a joker
    cmp #RED_JOKER
    and #3
    bcc :+
    ora #4
:   tay
    rts
.endproc

.proc draw_closed_hand
    ldx viewer
    jsr is_face_up
    bcs done
    lda scene_counts,x
    beq done
    at_most MOST_OVERLAPPED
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
