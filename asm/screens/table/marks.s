; The table's sprites: whose move, the roles, the trump suits, the cursor, and one card in the air.

.include "screens/table/table.inc"

.segment "TABLE_RAM"
cursor:       .res 1            ; a card of the hand, or hand_size for the Take or Pass item
cursor_shown: .res 1
hint_shown:   .res 1
flying_card:  .res 1            ; a card, CARD_BACK or NONE
flying_x:     .res 1
flying_y:     .res 1
nod:          .res 1
position:     .res 1

.segment "TABLE"
.proc put_table_sprites
    lda frame_count
    lsr
    lsr
    lsr
    and #2
    sta nod
    jsr put_turn_mark
    lda flying_card
    bmi :+
    ldx flying_x
    ldy flying_y
    jsr put_card_sprite
:   lda cursor_shown
    beq :+
    jsr put_cursor
    jsr put_item
:   lda #CELL_SWORD
    ldy scene_attacker
    jsr put_role
    lda #CELL_SHIELD
    ldy scene_defender
    jsr put_role
    jsr put_target
    jsr put_trump_badges
    jmp put_dividers
.endproc

.proc put_turn_mark
    ldx #0
    lda #$F4
    ldy scene_turn
    bmi put
    ldx seat_columns,y
    inx
    lda #PORTRAIT_ROW * 8 - 7
    cpy viewer
    bne put
    lda #$F4
    ldy hand_column
    cpy #OWN_COLUMN             ; so large a hand leaves no portrait to point at, and its cursor tells
    beq put
    lda #OWN_ROW * 8 - 7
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
.endproc

; In: A = the cell, Y = a seat or NONE.
.proc put_role
    cpy #NONE
    beq done
    pha
    lda seat_columns,y
    asl
    asl
    asl
    adc #30
    tax
    lda #PORTRAIT_ROW * 8 + 14
    cpy viewer
    bne :+
    lda #OWN_ROW * 8 - 16
    ldx #OWN_COLUMN * 8 + 26
:   tay
    pla
    jmp put_sprite
done:
    rts
.endproc

; An arrow under the attack card that must be beaten next.
.proc put_target
    lda flying_card
    bpl done
    lda scene_phase
    cmp #PHASE_DEFEND
    bne done
    lda scene_cover_count
    cmp scene_attack_count
    bcs done
    ldy #BOUT_PITCH * 8
    jsr multiply
    tya
    clc
    adc #BOUT_COLUMN * 8 + 8
    tax
    lda #(BOUT_ROW + CARD_ROWS) * 8
    ora nod
    tay
    lda #CELL_ARROW
    jmp put_upturned_tile
done:
    rts
.endproc

.proc put_trump_badges
    lda trump_up
    beq done
    lda view_trump
    cmp #RED_JOKER
    bcc one_suit
    eor #RED_JOKER ^ 1          ; diamonds and hearts for the red joker, clubs and spades for the black
    pha
    eor #3
    ldy #BOUT_ROW * 8 + 16
    jsr put_badge
    pla
one_suit:
    ldy #BOUT_ROW * 8
put_badge:
    and #3
    clc
    adc #CELL_CLUBS
    ldx #(TALON_COLUMN + CARD_COLUMNS) * 8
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

; Out: X, Y = the top left of what lies at hand place X, raised if it can be played; carry set if it is.
.proc locate
    lda #0
    cpx hand_size
    beq :+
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

.proc put_cursor
    ldx cursor
    cpx hand_size
    beq above
    lda hand_in_strips
    beq above
    jsr locate                  ; among strips, a small arrow keeps to the card's own free row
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
above:
    item_top = scratch
    jsr locate
    sty item_top
    lda #(HAND_ROW - 1) * 8 - 16 ; clear of the raised cards, whose corners it would hide
    ldy cursor
    cpy hand_size
    bne :+
    lda item_top
    sbc #16
:   sec
    sbc nod
    tay
    lda cursor
    cmp hand_size
    beq :+
    dex
    dex
    dex
:   lda #CELL_HAND
    lsr hint_shown
    bcc :+
    lda #CELL_BULB
:   rol hint_shown
    jmp put_sprite
.endproc

.proc put_item
    lda scene_phase
    beq done
    ldx hand_size
    jsr locate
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
