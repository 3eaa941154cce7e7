; The blinking bulb over a seat that thinks for long in an ending. Elsewhere a long wait is never marked, because with
; hidden cards it could tell something about a hand.

.include "screens/table/table.inc"

; The bulb appears after this many frames, and then blinks at the same pace.
BLINK_FRAMES = 32

.segment "TABLE_RAM"
ponderer:       .res 1          ; a seat, or NONE
pondered_since: .res 1          ; a value of frame_count

.segment "TABLE"
; Asks the dealer for the next move, and shows the bulb meanwhile if this is an ending.
.proc ask_for_next_move
    lda view_talon
    bne asking
    tay
    ldx table_seats
count_hands:
    lda view_counts - 1,x
    beq :+
    iny
:   dex
    bne count_hands
    cpy #3
    bcs asking
    lda view_mover
    sta ponderer
    lda frame_count
    sta pondered_since
asking:
    ask REQUEST_NEXT
    lda #NONE
    sta ponderer
    rts
.endproc

.proc put_bulb
    ldy ponderer
    bmi done
    cpy viewer
    beq done
    lda frame_count
    sec
    sbc pondered_since
    and #BLINK_FRAMES
    beq done
    lda seat_columns,y
    asl
    asl
    asl
    adc #24
    tax
    ldy #PORTRAIT_ROW * 8 - 6
    lda #CELL_BULB
    jmp put_sprite
done:
    rts
.endproc
