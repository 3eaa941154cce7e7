; The table's sprites: the turn marker, the sword and shield, the trump suits, the cursor, its items and a flying card.

.include "screens/table/table.inc"

.segment "TABLE_RAM"
hint_shown:  .res 1
cursor_cell: .res 1             ; the CELL_ that the cursor is drawn as
flying_card: .res 1             ; a card, CARD_BACK or NONE
flying_x:    .res 1
flying_y:    .res 1
nod:         .res 1
position:    .res 1

.segment "TABLE"
.proc put_table_sprites
    lda frame_count
    lsr
    lsr
    lsr
    and #2
    sta nod
    jsr note_hurry
    jsr age_phrase
    lda flying_card
    bmi :+
    ldx flying_x
    ldy flying_y
    jsr put_card_sprite
:   lda cursor_shown
    beq waiting
    lda cursor_is_unplaced
    bne :+
    ldx cursor
    jsr put_cursor
:   jsr put_items
    jmp roles
waiting:
    jsr browse_meanwhile
    bmi roles
    jsr put_small_cursor
roles:
    jsr put_turn_mark
    jsr put_bulb
    lda #CELL_SWORD
    ldy scene_attacker
    jsr put_role
    lda #CELL_SHIELD
    ldy scene_defender
    jsr put_role
    jsr put_flags
    jsr put_lecture_arrow
    lda tutor_lives
    beq :+
    farcall put_lives
:   jsr put_target
    jsr put_trump_badges
    jmp put_dividers
.endproc

.proc put_turn_mark
    ldy scene_turn
    bmi done
    ldx seat_columns,y
    inx
    lda #PORTRAIT_ROW * 8 - 7
    cpy viewer
    bne put
    lda cursor_shown            ; the viewer needs no marker while the cursor is shown
    bne done
    ldx #OWN_COLUMN + 1
    lda #OWN_ROW * 8 - 8
put:
    ora nod
    tay
    txa
    asl
    asl
    asl
    tax
    lda #CELL_TURN
    jmp put_sprite
done:
    rts
.endproc

; In: A = the role's CELL_, Y = a seat or NONE. The icon is drawn over the corner of that seat's face.
.proc put_role
    cpy #NONE
    beq done
    pha
    lda seat_columns,y
    asl
    asl
    asl
    adc #24
    tax
    lda #PORTRAIT_ROW * 8 + 15
    cpy viewer
    bne put
    lda #OWN_ROW * 8 + 15
    ldy hand_column
    cpy #OWN_COLUMN
    bne put
    lda #GAP_ROW * 8 - 16       ; the hand is so large that it covers the face
    ldx #(OWN_COLUMN + 26) * 8
put:
    tay
    pla
    jmp put_sprite
done:
    rts
.endproc

; While the viewer has several cards to beat, a target marks the one that the card under the cursor would go on.
.proc put_target
    lda flying_card
    bpl done
    lda scene_phase
    cmp #PHASE_DEFEND
    bne done
    ldy scene_cover_count
    iny
    cpy scene_attack_count
    dey
    bcs done
    lda cursor_shown
    beq done
    ldx cursor
    cpx hand_size
    bcs :+
    jsr ways_at
    jsr find_target
:   tya
    ldx scene_attack_count
    jsr attack_column
    asl
    asl
    asl
    adc #8
    tax
    lda #BOUT_ROW * 8 - 6
    ldy tall_hands              ; tall hands push the badge and balloon into the target's row
    beq :+
    lda #BOUT_ROW * 8 + 2
:   ora nod
    sbc #1
    tay
    lda #CELL_AIM
    jmp put_sprite
done:
    rts
.endproc

; Draws the trump suit under a crown: on the tray's corner, or in the tray's middle once the talon is empty.
.proc put_trump_badges
    left = scratch + 6
    top  = scratch + 7
    lda trump_up
    beq done
    ldx #(TALON_COLUMN + 2) * 8 - 2
    ldy #BOUT_ROW * 8 + 2
    lda scene_talon
    bne :+
    ldx #TALON_COLUMN * 8 + 4
    ldy #TALON_ROW * 8 + 7
:   lda view_trump
    cmp #RED_JOKER
    bcc :+
    ldy #BOUT_ROW * 8 + 6
:   stx left
    sty top
    tya
    sec
    sbc #8
    tay
    lda #CELL_CROWN
    jsr put_sprite
    lda view_trump
    cmp #RED_JOKER
    bcc put_badge
    eor #RED_JOKER ^ 1          ; diamonds and hearts for the red joker, clubs and spades for the black
    pha
    jsr put_badge
    lda top
    clc
    adc #16
    sta top
    pla
    eor #3
put_badge:
    and #3
    clc
    adc #CELL_CLUBS
    ldx left
    ldy top
    jmp put_sprite
done:
    rts
.endproc

.proc put_dividers
    lda dividers
    beq done
    ldx table_seats
next:
    dex
    bmi done
    stx position
    cpx viewer
    beq next
    lda scene_counts,x
    beq next
    ldy #BACKS_ROW * 8
    jsr put_one
    ldy #BACKS_ROW * 8 + 16
    jsr put_one
    jmp next
put_one:
    lda hand_starts,x
    asl
    asl
    asl
    tax
    dex
    lda #CELL_DIVIDER
    jsr put_sprite
    ldx position
done:
    rts
.endproc

; In: X = a position in the hand. Out: X, Y = its top left, in pixels; carry set if it is a playable, raised card.
.proc locate
    lda #0
    cpx hand_size
    bcs :+
    jsr ways_at
:   cmp #1
    php
    jsr locate_place
    plp
    php
    bcc :+
    dey
:   asl
    asl
    asl
    tax
    tya
    asl
    asl
    asl
    tay
    plp
    rts
.endproc

; In: X = the cursor's position. If the cards leave room, the cursor is drawn to the right of the card's corner, so that
; it doesn't hide the crown.
.proc put_cursor
    cpx hand_size
    bcs on_item
    lda hand_in_strips
    bne put_small_cursor
    jsr locate
    ldy #(HAND_ROW - 1) * 8 - 16
    bcs :+
    lda hand_size               ; if the cards overlap, stay high, clear of a raised neighbour's corner
    cmp #HAND_WIDTH / 3 + 1
    bcs :+
    ldy #HAND_ROW * 8 - 16
:   txa
    ldx hand_size
    cpx #MOST_TWO_WIDE + 1
    bcs narrow
    adc #4 + 4
narrow:
    sbc #4 - 1 + 1
    tax
    jmp put
on_item:
    jsr locate_item
    tya
    sec
    sbc #16
    ldy hand_size
    cpy #MOST_TWO_WIDE
    bcc :+
    adc #4
:   tay
put:
    tya
    sec
    sbc nod
    tay
    lda cursor_cell
    jmp put_sprite
.endproc

; In: X = a card's position. Draws a small arrow in the free row: above the card, or below it if the card is raised.
.proc put_small_cursor
    jsr locate
    tya
    bcc :+
    adc #16 - 1
    tay
    lda #CELL_ARROW
    jmp put_upturned_tile
:   sbc #8 - 1
    tay
    lda #CELL_ARROW
    jmp put_sprite
.endproc

; Like locate, but two pixels to the right, to leave a gap after the last card.
.proc locate_item
    jsr locate
    inx
    inx
    rts
.endproc

.proc put_items
    lda item_count
    beq done
    lsr
    beq :+
    ldx hand_size
    inx
    jsr locate_item
    lda #CELL_PASS_BOUT
    jsr put_sprite
:   ldx hand_size
    jsr locate_item
    lda scene_phase
    cmp #PHASE_DEFEND
    beq :+
    lda #CELL_PASS
    jmp put_sprite
:   lda #CELL_TAKE
    jmp put_sprite
done:
    rts
.endproc
