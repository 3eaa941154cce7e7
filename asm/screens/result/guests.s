; The guests: the players other than the durak, drawn into the ending's picture in the order in which they went out.
; It has room for four.

.include "screens/screens.inc"
.export draw_guests, put_medals, has_lost

FACE_BYTES = 16
GUEST_ROW  = 8

.segment "MENU_RAM"
guests_picture: .res 1
guest_count:    .res 1
winner_count:   .res 1          ; how many guests share first place; they are drawn first
place:          .res 1
seat:           .res 1
has_viewer:     .res 1

.segment "RESULT"
columns: .byte 2, 6, 22, 26
MOST_GUESTS = * - columns

; In: A = the durak's character, or CAST for a draw, whose picture is on the canvas. A mod's picture may have no room for
; guests, and gets none.
.proc draw_guests
    clc
    adc #PICTURE_GUESTS
    sta guests_picture
    jsr open_picture
    ldy #0
    sty guest_count
    sty winner_count
    sty place
    sty has_viewer
    lda (source),y
    beq done
next_place:
    inc place
    lda place
    cmp #MAX_SEATS + 1
    bcc :+
    lda #0                      ; last, seats with no place: still in, or out in a save without places
:   jsr draw_those_placed
    lda place
    cmp #MAX_SEATS + 1
    bne next_place
done:
    rts
.endproc

; In: A = a finishing place.
.proc draw_those_placed
    ldx #0
next_seat:
    cmp view_places,x
    bne skip
    jsr has_lost
    beq loser
    lda table_characters,x
    cmp #CHARACTERS             ; the pictures have no room for the conductor
    bcs loser
    stx seat
    jsr has_room
    bcs loser
    jsr draw_guest
    ldx seat
loser:
    lda view_places,x
skip:
    inx
    cpx table_seats
    bne next_seat
    rts
.endproc

; In: X = a seat. Out: Z set if it is the durak, or of the losing team. Keeps X.
.proc has_lost
    txa
    eor view_durak
    bmi done
    ldy table_teams
    beq :+
    and #1
:   cmp #0
done:
    rts
.endproc

; In: X = a guest's seat. Out: carry clear if it gets a place. The last place is kept for the viewer. Keeps X.
.proc has_room
    cpx view_seat
    bne other
    inc has_viewer
compare:
    lda guest_count
    cmp #MOST_GUESTS
    rts
other:
    lda has_viewer
    bne compare
    ldx view_seat
    jsr has_lost
    php
    ldx seat
    plp
    beq compare
    lda guest_count
    cmp #MOST_GUESTS - 1
    rts
.endproc

.proc draw_guest
    lda guests_picture
    jsr open_picture
    ldx seat
    lda table_characters,x
    pha
    ldy #FACE_BYTES
    jsr multiply
    iny
    tya
    jsr advance_source
    jsr locate_guest
    pla
    jsr draw_face
    ldx seat
    lda view_places,x
    beq done
    cmp #1
    bne :+
    inc winner_count
:   adc #GLYPH_0 - 1
    ldy #1                      ; the pen is now below the face
    sta (pen),y
done:
    inc guest_count
    rts
.endproc

; Out: X, Y = the column and row of the next guest. With fewer than three guests, they stand right beside the durak.
.proc locate_guest
    lda guest_count
    falls_into locate_nth_guest
.endproc

; In: A = which guest.
.proc locate_nth_guest
    ldx table_seats
    cpx #4
    bcs :+
    ldx view_durak
    bmi :+
    adc #1
:   tax
    ldy #GUEST_ROW
    lda columns,x
    tax
    rts
.endproc

; Draws at most two medals, because a scanline has no more sprites to spare beside the confetti.
.proc put_medals
    lda winner_count
    at_most 2
    sta place
next:
    dec place
    bmi done
    lda place
    jsr locate_nth_guest
    txa
    asl
    asl
    asl
    adc #4
    tax
    tya
    asl
    asl
    asl
    adc #30
    tay
    lda #CELL_MEDAL
    jsr put_sprite
    jmp next
done:
    rts
.endproc
