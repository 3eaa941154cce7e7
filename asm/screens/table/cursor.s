; The cursor in the viewer's hand, both at a prompt and while the others play.
; It moves over the cards and then the "items", which are the icons for Take or Pass, and for Pass for this bout.

.include "screens/table/table.inc"

.segment "TABLE_RAM"
cursor:       .res 1            ; a position in the hand; the items follow the cards
cursor_shown: .res 1            ; 1 while the viewer is choosing
cursor_is_unplaced: .res 1      ; 1 while a lesson's question shows no cursor, so as to suggest no answer
item_count:   .res 1            ; how many items this phase has: 0, 1 or 2
browsed_card: .res 1            ; the card that the viewer moved to while waiting, or NONE

.segment "TABLE"
; Puts the cursor on the card that the viewer moved to while waiting, if that can be played.
; Otherwise it goes on the first plain card that can be played. With none, it goes on the first trump or joker; but on
; Pass if the viewer may pass, so that a habitual A never gives a trump away. With no card to play, it goes on the item.
; In a lesson it goes on the move that the teacher asks for.
.proc start_cursor
    ldy scene_phase
    lda items_of_phases,y
    sta item_count
    lda #1
    sta cursor_shown
    and table_tutored
    beq unguided
    lda tutor_card
    cmp #NONE
    beq :+
    jsr place_of_move
    jmp found
:   inc cursor_is_unplaced
unguided:
    jsr find_browsed
    bmi from_first
    jsr ways_at
    bne found
from_first:
    ldx hand_size
    stx cursor
next_card:
    dex
    bmi searched
    jsr ways_at
    and #WAY_LATER - 1
    beq next_card
    jsr is_strong_at
    bcc choose
    lda scene_phase
    beq :+
    cmp #PHASE_DEFEND
    bne next_card
:   txa
    pha
    ldx cursor
    cpx hand_size
    bcs :+
    jsr is_strong_at
:   pla
    tax
    bcc next_card
choose:
    stx cursor
    jmp next_card
searched:
    ldx cursor
found:
    stx cursor
    lda #NONE
    sta browsed_card
    rts
items_of_phases: .byte 0, 1, 1, 2, 2
.assert * - items_of_phases = PHASE_OVER, error, "start_cursor needs an item for each phase"
.endproc

; In: X = a card's position in the hand. Out: carry set if it is a trump or a joker. Keeps X.
.proc is_strong_at
    lda hand_cards,x
    cmp #RED_JOKER
    bcs :+
    jmp is_trump
:   rts
.endproc

; In: A = one of the viewer's legal moves. Shows the cursor on it.
.proc point_at_move
    pha
    jsr list_hand
    jsr start_cursor
    pla
    jsr place_of_move
    stx cursor
    rts
.endproc

; In: A = one of the viewer's legal moves. Out: X = its position in the hand.
.proc place_of_move
    ldx hand_size
    cmp #MOVE_PASS
    bcs done
    and #CARD_BITS
:   dex
    cmp hand_cards,x
    bne :-
done:
    rts
.endproc

; In: A = one of the viewer's legal moves. Out: A = the column of its card or item.
.proc column_of_move
    jsr place_of_move
    jmp locate_place
.endproc

; Out: X = the browsed card's position in the hand, or NONE if it has left the hand; N to match.
.proc find_browsed
    ldx hand_size
    lda browsed_card
:   dex
    bmi done
    cmp hand_cards,x
    bne :-
    txa
done:
    rts
.endproc

; In: X = a position, A = how many there are, Y = the presses. Out: X = the next to the left or right, wrapping round.
.proc step_cursor
    count = scratch
    sta count
    tya
    and #BUTTON_LEFT
    bne left
    inx
    cpx count
    bcc done
    ldx #0
done:
    rts
left:
    dex
    bpl done
    ldx count
    dex
    rts
.endproc

; Lets the viewer move the cursor while waiting. Runs every frame. Out: X = the position to mark, or NONE; N to match.
.proc browse_meanwhile
    lda review_strip            ; in the review, Left and Right step through the game
    bne unmarked
    lda hand_size
    beq nothing
    ldx pad_mask
    cpx #%10
    lda pressed
    bcc :+
    bne both
    lda #0
both:
    ora pressed + 1
:   and #BUTTON_LEFT | BUTTON_RIGHT
    beq find_browsed
    tay
    jsr forget_directions
    jsr find_browsed
    lda hand_size
    jsr step_cursor
    lda hand_cards,x
    sta browsed_card
    play_effect SONG_SFX_CURSOR
    txa
    rts
nothing:
    jsr forget_directions
unmarked:
    ldx #NONE
    rts
forget_directions:
    ldx #1
:   lda pressed,x
    and #<~(BUTTON_LEFT | BUTTON_RIGHT)
    sta pressed,x
    dex
    bpl :-
    rts
.endproc

; Declares a target for each card and item. It goes from left to right, because each card overlaps the one before it. A
; card's target includes the row that the card rises into, and reaches down to the bar's text.
.proc declare_hand
    place = scratch
    lda #0
    sta place
    beq compare
next:
    ldy hand_in_strips
    cpx hand_size
    bcc :+
    ldy #2
    lda hand_size
    cmp #MOST_TWO_WIDE
    bcc :+
    iny
:   ldx widths,y
    lda heights,y
    tay
    lda #BUTTON_A
    jsr set_target_shape
    ldx place
    jsr locate_place
    tiles_to_pixels
    tax
    dey
    tya
    tiles_to_pixels
    tay
    lda place
    jsr add_target
    inc place
compare:
    lda hand_size
    clc
    adc item_count
    ldx place
    cmp place
    bne next
    rts
; The sizes for a whole card, a card in a strip, an item, and an item above or below another
widths:  .byte CARD_COLUMNS * 8, 16, 16, 16
heights: .byte (FOOTER_ROW - HAND_ROW + 1) * 8, 24, (FOOTER_ROW - HAND_ROW) * 8, 24
.endproc
