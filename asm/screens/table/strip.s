; The strip: a black band over the other seats' cards, for a hint's reason, and for the review's marks and graph.

.include "screens/review/review.inc"

STRIP_ROWS = BOUT_ROW - BACKS_ROW

.segment "REVIEW"
.proc blank_strip
    ldx #ROW_BYTES - 1
    lda #GLYPH_SPACE
:   .repeat ::STRIP_ROWS, row
        sta canvas + (BACKS_ROW + row) * ROW_BYTES,x
    .endrepeat
    dex
    bpl :-
    rts
.endproc

.proc draw_strip
    lda review_strip
    beq hint
    cmp #STRIP_HANDS
    bcc mark
    beq done
    lda #STRIP_ROWS - 2
    ldy #BOUT_ROW - 2
    jmp draw_graph
mark:
    jsr compose_verdict
    ldy #BACKS_ROW
    jsr print_centred
    jsr compose_reason
    lda #1
    ldy #BACKS_ROW + 2
    jmp print_spaced
hint:
    jsr compose_reason
    ldy #BACKS_ROW + 1
    jmp print_centred
done:
    rts
.endproc

.proc compose_reason
    ldx view_defender
    jsr name_seat
    lda hint_card
    cmp #CARDS
    bcs :+
    jsr set_card
:   lda hint_reason
    add_text FIRST_REASON_TEXT
    jmp compose
.endproc

; A mistake reads "9? Better: 7 +12%", and a fine move "7! Not 9 +12%". A proof names its result instead of its worth.
.proc compose_verdict
    jsr clear_line
    ldx step_mark
    lda mark_weights,x
    bpl fine
    lda step_worse
    jsr append_move
    load_text TEXT_MARK_QUERY
    jsr append_text
    ldx step_mark
    lda mark_grounds,x
    add_text TEXT_MARK_DOUBT
    jsr append_word
    lda hint_move
    jmp second_move
fine:
    lda hint_move
    jsr append_move
    load_text TEXT_MARK_FINE
    jsr append_text
    load_text TEXT_MARK_INSTEAD
    jsr append_word
    lda step_worse
second_move:
    pha
    lda #GLYPH_SPACE
    jsr append_glyph
    pla
    jsr append_move
    ldx step_mark
    lda mark_grounds,x
    bne done
    lda mark_weights,x
    and #<~IS_MISTAKE
    jsr set_number
    load_text TEXT_MARK_WORTH
    jmp append_word
done:
    rts
.endproc

; In: A = a move.
.proc append_move
    cmp #MOVE_TRANSFER
    bcs :+
    jmp append_card
:   cmp #MOVE_PASS
    bcc handing_on
    and #1
    add_text TEXT_MARK_PASS
    jmp append_text
handing_on:
    pha
    and #CARD_BITS
    jsr set_card
    pla
    asl
    lda #0
    rol
    add_text TEXT_MARK_TRANSFER
    jmp append_text
    .assert MOVE_TAKE = MOVE_PASS + 1 && MOVE_SHOW = $80, error, "append_move needs other codes"
.endproc
