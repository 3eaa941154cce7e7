; The table's sprites: whose move, the roles, the trump suits, the cursor and its items, and one card in the air.

.include "screens/table/table.inc"

.segment "TABLE_RAM"
hint_shown:  .res 1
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
    ldx cursor
    jsr put_cursor
    jsr put_items
    jmp roles
waiting:
    jsr browse_meanwhile
    bmi roles
    jsr put_small_cursor
roles:
    jsr put_turn_mark
    lda #CELL_SWORD
    ldy scene_attacker
    jsr put_role
    lda #CELL_SHIELD
    ldy scene_defender
    jsr put_role
    jsr put_flags
    jsr put_lecture_arrow
    jsr put_target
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
    lda cursor_shown            ; the cursor tells it better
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

; In: A = the cell, Y = a seat or NONE. It lies over the corner of that seat's face.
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
    lda #GAP_ROW * 8 - 16       ; so large a hand leaves no face
    ldx #(OWN_COLUMN + 26) * 8
put:
    tay
    pla
    jmp put_sprite
done:
    rts
.endproc

; An arrow over the attack card to be beaten: the oldest, or the one that the card under the cursor would go on.
.proc put_target
    lda flying_card
    bpl done
    lda scene_phase
    cmp #PHASE_DEFEND
    bne done
    ldy scene_cover_count
    cpy scene_attack_count
    bcs done
    lda cursor_shown
    beq :+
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
    ldy tall_hands              ; they push the badge and the balloons down into its row
    beq :+
    lda #BOUT_ROW * 8 + 2
:   ora nod
    sbc #1
    tay
    lda #CELL_ARROW
    jmp put_sprite
done:
    rts
.endproc

; Crowned, on the tray's corner; or in its middle once the talon is gone.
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

; Out: X, Y = the top left of what lies at place X, raised if it can be played; carry set if it is.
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

; In: X = its place. It keeps to the right of a card's corner, where the crown is, if the cards leave room.
.proc put_cursor
    cpx hand_size
    bcs on_item
    lda hand_in_strips
    bne put_small_cursor
    jsr locate
    ldy #(HAND_ROW - 1) * 8 - 16
    bcs :+
    lda hand_size               ; among overlapped cards it stays clear of a raised neighbour's corner
    cmp #HAND_WIDTH / 3 + 1
    bcs :+
    ldy #HAND_ROW * 8 - 16
:   txa
    ldx hand_size
    cpx #(HAND_WIDTH - 1) / 2 + 1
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
    ldy hand_in_strips
    beq :+
    adc #4
:   tay
put:
    tya
    sec
    sbc nod
    tay
    lda #CELL_HAND
    lsr hint_shown
    bcc :+
    lda #CELL_BULB
:   rol hint_shown
    jmp put_sprite
.endproc

; In: X = a card's place. It keeps to the card's own free row.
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

; A little clear of the last card.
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
