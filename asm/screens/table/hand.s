; The seat at the bottom: its portrait and its hand, with the playable cards raised.

.include "screens/table/table.inc"

MOST_OVERLAPPED = HAND_WIDTH - 2
MOST_BACKS      = 17
WIDE_COLUMN     = OWN_COLUMN    ; where a hand starts that needs the portrait's room too

.segment "TABLE_RAM"
ways:           .res CARDS      ; by card: WAY_ bits, while a person chooses
hand_cards:     .res CARDS
hand_size:      .res 1
; Where each card lies when it isn't raised, and after them the Take or Pass item
hand_columns:   .res CARDS + 1
hand_rows:      .res CARDS + 1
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
    ldx hand_order,y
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
    pitch = scratch
    first = scratch + 1
    per_strip = scratch + 2
    row = scratch + 3
    lda #HAND_ROW
    sta row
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
    sta first
    ldx #0
next_card:
    sta hand_columns,x
    tay
    lda row
    sta hand_rows,x
    cpx hand_size
    beq place_item
    inx
    tya
    clc
    adc pitch
    cpx per_strip
    bne next_card
    ldy hand_in_strips
    beq next_card
    lda #HAND_ROW + 3
    sta row
    lda first
    bne next_card
place_item:
    lda hand_in_strips
    bne after_strips
    tya
    sec
    sbc pitch
    adc #3 - 1
    bne :+
after_strips:
    lda first
    clc
    adc per_strip
:   sta hand_columns,x
    rts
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
    lda hand_columns
    cmp #WIDE_COLUMN
    bne draw_own_portrait
    ldy #OWN_ROW - 1
    bne draw_own_count
.endproc

.proc draw_own_portrait
    ldy viewer
    lda moods,y
    sta portrait_mood
    lda characters,y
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
    ldy hand_cards,x
    tya
    pha
    lda ways,y
    ldy hand_rows,x
    cmp #0
    beq :+
    dey
:   lda hand_columns,x
    tax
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
    sta hand_columns
next_back:
    lda #CARD_BACK
    ldx hand_columns
    ldy #HAND_ROW
    jsr print_card
    inc hand_columns
    dec index
    bne next_back
done:
    rts
.endproc
