; The seat at the bottom: its face and its hand, with the playable cards raised and a crown over each trump.

.include "screens/table/table.inc"

MOST_BACKS      = HAND_WIDTH - 2
FEWEST_IN_STRIP = MOST_OVERLAPPED / 2 + 1
STRIP_ROW       = OWN_ROW
STRIP_PITCH     = 3

.zeropage
hand_order: .res 2              ; points at a list of all the cards, in the order of a sorted hand

.segment "TABLE_RAM"
hand_cards:     .res CARDS
hand_size:      .res 1
hand_column:    .res 1          ; the column of the first card
pitch:          .res 1          ; from one card to the next, in sixteenths of a column
hand_end:       .res 1          ; the column after the last card
per_strip:      .res 1
hand_in_strips: .res 1
which_row:      .res 1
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

; Up to 6 cards lie side by side, and more overlap evenly across the whole width. Over 18 become two strips of corners.
.proc lay_out_hand
    lda #HAND_COLUMN
    sta hand_column
    ldx hand_size
    cpx #MOST_OVERLAPPED + 1
    lda #0
    rol
    sta hand_in_strips
    bne strips
    lda pitches,x
    sta pitch
    lda widths,x
    cmp #HAND_WIDTH
    bcs measured
    eor #$FF                    ; centre a small hand
    sec
    adc #HAND_WIDTH
    lsr
    clc
    adc #HAND_COLUMN
    sta hand_column
    lda widths,x
    bpl measured
strips:
    txa
    lsr
    adc #0
    sta per_strip
    tax
    ldy #16
    cpx #WIDE_HAND
    bcs :+
    ldy strip_pitches - FEWEST_IN_STRIP,x
    lda #WIDE_HAND
:   sty pitch
    cmp #WIDE_HAND + 1
    bcc measured
    ldx #OWN_COLUMN             ; the strips are so long that they replace the face
    stx hand_column
measured:
    clc
    adc hand_column
    sta hand_end
    rts

widths:
    .repeat ::MOST_OVERLAPPED + 1, cards
        .byte .min(CARD_COLUMNS * cards, HAND_WIDTH + 2 * (cards >= MOST_TWO_WIDE))
    .endrepeat
; Each pitch is rounded up, so that the last card ends just where the width does.
pitches:
    .byte 0, 0
    .repeat ::MOST_OVERLAPPED - 1, more
        .byte .min(16 * CARD_COLUMNS, (16 * (HAND_WIDTH + 2 * (more + 2 >= MOST_TWO_WIDE) - CARD_COLUMNS) + more) / (more + 1))
    .endrepeat
strip_pitches:
    .repeat ::WIDE_HAND - ::FEWEST_IN_STRIP, more
        .byte (16 * (WIDE_HAND - 2) + FEWEST_IN_STRIP + more - 2) / (FEWEST_IN_STRIP + more - 1)
    .endrepeat
.endproc

; In: X = a position in the hand; the items follow the cards.
; Out: A = its column, Y = its row when it isn't raised. Keeps X and scratch.
.proc locate_place
    txa
    sec
    sbc hand_size
    bcs item
    txa
    ldy hand_in_strips
    beq :+
    cmp per_strip
    bcc :+
    sbc per_strip
    iny
:   sty which_row
    ldy pitch
    jsr multiply_by_sixteenths
    clc
    adc hand_column
    ldy which_row
    bpl in_row
item:
    ldy hand_size
    cpy #MOST_TWO_WIDE
    bcs stacked
    asl                         ; an item is two columns wide
    adc hand_end
    ldy #HAND_ROW + 1
    rts
stacked:
    tay
    iny
    lda hand_end
in_row:
    pha
    lda rows,y
    tay
    pla
    rts
rows: .byte HAND_ROW, STRIP_ROW, STRIP_ROW + STRIP_PITCH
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

; The hand's page of tiles has the viewer's face and the letters of the character's name. It has no alphabet, so a
; person's own name goes in the bar.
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
    ldx viewer
    lda table_characters,x
    adc #PICTURE_OWN_NAMES
    jsr open_picture
    ldy #HAND_COLUMN - 1
:   lda (source),y
    sta canvas + (OWN_ROW + 4) * ROW_BYTES,y
    dey
    bpl :-
done:
    rts
    .assert OWN_PLATE_COLUMNS = HAND_COLUMN, error, "the own plate must end where the hand starts"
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
    pha
    lda hand_in_strips
    bne corner
    pla
    jmp print_card
corner:
    pla
    jsr print_index
    lda per_strip
    cmp #WIDE_HAND
    bcs done
    ldy #1                      ; there may be room for a second column, which the next card otherwise covers
    lda (source),y
    sta (pen),y
    ldy #CARD_COLUMNS + 1
    lda (source),y
    ldy #ROW_BYTES + 1
    sta (pen),y
done:
    rts
.endproc

; Draws a crown above a trump. A raised card in a strip has no free row above it, so its crown goes below.
.proc draw_crown
    lda trump_up
    beq done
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
