; The seats across the table: portraits, names, counts and hands.

.include "screens/table/table.inc"

LEFT_LIMIT  = 2
RIGHT_LIMIT = 31

.segment "TABLE_RAM"
; Indexed by seat
seat_columns: .res MAX_SEATS    ; the column of the portrait
hand_starts:  .res MAX_SEATS
hand_widths:  .res MAX_SEATS
; The other seats, from left to right
across:       .res MAX_SEATS - 1
across_count: .res 1
tall_hands:   .res 1            ; not 0 if some hand takes two strips
dividers:     .res 1            ; 1 if the hands touch, so that sprites must separate them
widest:       .res 1            ; the most columns that a hand may take before it is folded to half width
most_backs:   .res 1
gap:          .res 1
position:     .res 1
this_seat:    .res 1
column:       .res 1
row:          .res 1
order:        .res 1

.segment "TABLE"
.proc draw_seats
    jsr arrange_seats
    jsr draw_plates
    jsr fit_hands
    lda #RIGHT_LIMIT
    jsr place_hands
    lda #0
    sta position
next:
    ldy position
    lda across,y
    sta this_seat
    jsr draw_person
    jsr draw_hand
    inc position
    lda position
    cmp across_count
    bne next
    rts
.endproc

; The other seats are drawn from left to right, in clockwise order from the viewer.
.proc arrange_seats
    ldx table_seats
    dex
    stx across_count
    lda seats_first_columns - 1,x
    sta position
    ldx viewer
    lda #OWN_COLUMN
    sta seat_columns,x
    ldy #0
next:
    inx
    cpx table_seats
    bne :+
    ldx #0
:   txa
    sta across,y
    sty order
    ldy position
    lda seats_columns,y
    sta seat_columns,x
    inc position
    ldy order
    iny
    cpy across_count
    bne next
    rts
.endproc

; Fits the hands across the screen. It tries the roomy widths, then folds the hands, and then drops the gaps between
; them, which always fits.
.proc fit_hands
    ldx across_count
    lda roomy - 1,x
    sta widest
    sta most_backs
    lda #1
    sta gap
    jsr measure_hands
    bcc done
    lda #1
    sta widest
    lda #3
    sta most_backs
    jsr measure_hands
    bcc done
    dec gap
done:
    lda gap
    eor #1
    sta dividers
    rts
roomy: .byte 16, 11, 8, 5, 5
.endproc

; Out: hand_widths, tall_hands; carry set if they don't fit.
.proc measure_hands
    total = scratch
    lda #0
    sta tall_hands
    sta total
    ldy across_count
next:
    ldx across - 1,y
    jsr is_face_up
    lda scene_counts,x
    beq measured
    bcs face_up
    jsr measure_backs
    jmp measured
face_up:
    cmp widest
    bcc measured
    beq measured
    inc tall_hands
    lsr
    adc #0
measured:
    sta hand_widths,x
    sec
    adc total
    sta total
    dey
    bne next
    cmp #RIGHT_LIMIT - LEFT_LIMIT + 2
    rts
.endproc

; In: A = how many cards. Out: A = their columns, and carry set if two share each column. Keeps X and Y.
; The last card back is drawn in full, and takes two columns.
.proc measure_backs
    cmp widest
    bcs close
    pha
    lda across_count
    cmp #3
    pla
    bcs close
    adc #1
    rts
close:
    lsr
    clc
    adc #2
    cmp most_backs
    bcc :+
    lda most_backs
:   sec
    rts
.endproc

; Each hand, or name, lies under its portrait unless its neighbours push it aside.
; In: hand_widths, gap, A = the column before which they must end. Out: hand_starts.
.proc place_hands
    edge = scratch
    half = scratch + 1
    pha
    lda #LEFT_LIMIT
    sta edge
    ldy #0
rightwards:
    ldx across,y
    lda hand_widths,x
    lsr
    sta half
    lda seat_columns,x
    clc
    adc #2
    sec
    sbc half
    bcc pushed
    cmp edge
    bcs :+
pushed:
    lda edge
:   sta hand_starts,x
    clc
    adc hand_widths,x
    adc gap
    sta edge
    iny
    cpy across_count
    bne rightwards

    pla
leftwards:
    ldx across - 1,y
    sec
    sbc hand_widths,x
    cmp hand_starts,x
    bcs :+
    sta hand_starts,x
:   lda hand_starts,x
    sec
    sbc gap
    dey
    bne leftwards
    rts
.endproc

.proc draw_person
    ldy this_seat
    lda moods,y
    sta portrait_mood
    lda table_characters,y
    ldx seat_columns,y
    ldy #PORTRAIT_ROW
    jsr draw_portrait

    ldy this_seat
    ldx seat_columns,y
    inx
    tya
    ldy #EDGE_ROW
    jsr draw_seat_count
    ldy this_seat
    lda scene_counts,y
    cmp #10
    bcc :+
    dec pen                     ; the icon keeps two digits from running into the table's edge
    lda #GLYPH_CARDS
    ldy #0
    sta (pen),y
:   rts
.endproc

; Shortens the longest names until they all fit, and draws them. They borrow the hands' variables for their places.
.proc draw_plates
    total = column
    lda #NAME_WIDTH + 1
    sta widest
shorten:
    dec widest
    lda #LEFT_LIMIT - 1
    sta total
    ldy across_count
measure:
    jsr name_across
    ldx this_seat
    sta hand_widths,x
    sec
    adc total
    sta total
    ldy position
    dey
    bne measure
    cmp #RIGHT_LIMIT + 1
    bcs shorten
    ldx #1
    stx gap
    cmp #RIGHT_LIMIT - 1        ; the names keep a column further from the edge if they can
    bcs :+
    lda #RIGHT_LIMIT - 1
:   jsr place_hands
    ldy #1
draw:
    jsr name_across
    jsr use_plates_letters
    ldy this_seat
    ldx hand_starts,y
    jsr draw_plate
    ldy position
    iny
    cpy table_seats
    bne draw
    rts

; In: Y = a position across the table, from 1. Out: position, this_seat, the line, and A = its length.
name_across:
    sty position
    ldx across - 1,y
    stx this_seat
    jsr name_seat
    lda line_length
    cmp widest
    bcc :+
    lda widest
    sta line_length
:   rts
.endproc

; Renumbers the line's rare letters for the plates' page. The strip's page has every letter in its usual place.
.proc use_plates_letters
    lda strip
    bne done
    ldx line_length
next_glyph:
    lda line - 1,x
    cmp #TILE_RARE
    bcc :+
    sbc #TILE_RARE - TILE_RARE_ON_PLATES
    sta line - 1,x
:   dex
    bne next_glyph
done:
    rts
.endproc

; Draws a name plate. In: the line, X = its column. Its ends are rounded unless a neighbour's name is in the way.
.proc draw_plate
    dex
    ldy #NAME_ROW
    jsr seek
    ldy #0
    lda (pen),y
    cmp #TILE_FELT
    beq free
    tya
    beq :+
free:
    lda #TILE_PLATE
:   sta (pen),y
    inc pen
    jsr print_line
    ldy line_length
    lda #TILE_PLATE + 1
    sta (pen),y
    rts
    .assert GLYPH_SPACE = 0, error, "draw_plate needs a space to be 0"
.endproc

.proc draw_hand
    lda rival_is_large
    beq :+
    lda this_seat
    farcall draw_large_cards
    rts
:   lda strip
    beq :+
    cmp #STRIP_HANDS
    beq :+
    lda #0
    sta dividers
    rts
:   ldx this_seat
    lda hand_widths,x
    beq done
    jsr is_face_up
    bcs draw_indexes

    lda hand_starts,x
    tax
    ldy #BACKS_ROW
    jsr seek
    jmp draw_backs
done:
    rts
.endproc

.proc draw_indexes
    lda hand_starts,x
    sta column
    lda #BACKS_ROW
    sta row
    lda #0
    sta order
next_card:
    ldy order
    lda (hand_order),y
    tax
    lda scene_places,x
    cmp this_seat
    bne skip
    txa
    ldx column
    ldy row
    jsr print_index
    inc column
    ldx this_seat
    lda column
    sec
    sbc hand_starts,x
    cmp hand_widths,x
    bne skip
    lda hand_starts,x
    sta column
    lda #BACKS_ROW + 2
    sta row
skip:
    inc order
    lda order
    cmp #CARDS
    bne next_card
    rts
.endproc

; In: pen. Each seat has four tiles for a full card back, and four "sliver" tiles for the edges of overlapped cards.
; Each of the two rows has one sliver with two edges, and one with a single edge.
.proc draw_backs
    whole   = scratch
    filler  = scratch + 1
    first   = scratch + 2
    width   = scratch + 3
    ldx this_seat
    lda hand_widths,x
    sta width
    txa
    asl
    asl
    adc #TILE_BACKS
    sta whole
    sta filler
    sta first
    lda scene_counts,x
    jsr measure_backs
    bcc draw_rows
    lda whole
    adc #<(TILE_SLIVERS - TILE_BACKS - 1)
    sta filler
    sta first
    lda scene_counts,x
    lsr
    bcs draw_rows
    adc #2
    cmp width
    bne draw_rows               ; the hand has more cards than its width can show
    inc first
draw_rows:
    jsr draw_row
draw_row:
    lda first
    ldy #0
:   sta (pen),y
    lda filler
    iny
    cpy width
    bcc :-
    ldx whole
    inx
    txa
    dey
    sta (pen),y
    lda whole
    dey
    sta (pen),y
    ldx #2
:   inc whole,x
    inc whole,x
    dex
    bpl :-
    jmp pen_down
.endproc
