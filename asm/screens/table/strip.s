; The strip: a black band over the other seats' cards, for a lesson's text, a hint's reason, and the review's marks and graph.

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
    lda table_tutored
    bne draw_lecture
    lda review_strip
    beq hint
    cmp #STRIP_HANDS
    bcc mark
    beq done
    lda #STRIP_ROWS - 2
    ldy #BOUT_ROW - 2
    jmp draw_graph
mark:
    lda #GLYPH_SPACE            ; three rows of text need the names' row too
    fill_bytes canvas + NAME_ROW * ROW_BYTES, ROW_BYTES
    jsr compose_verdict
    ldy #NAME_ROW
    jsr print_centred
hint:
    jsr compose_reason
    ldy #BACKS_ROW + 1
    jmp print_centred
done:
    rts
.endproc

; While the table has an announcement, that replaces the lesson's text.
.proc draw_lecture
    lda speech
    bne news
    lda lecture
    ldx lecture + 1
    beq done
    jsr compose
    ldy #BACKS_ROW + 1
    jmp print_centred
news:
    farcall recall_speech
    farcall place_balloon
    ldx balloon_column
    inx
    ldy #BALLOON_ROW
    jmp print_line_at
done:
    rts
.endproc

.proc compose_reason
    ldx view_defender
    jsr name_seat
    ldx hint_reason
    lda reason_names_spent,x
    beq :+
    jsr clear_line
    lda hint_other
    and #CARD_BITS
    jsr append_card
    jsr keep_word
:   lda hint_card
    cmp #CARDS
    bcs :+
    jsr set_card
:   lda hint_reason
    add_text FIRST_REASON_TEXT
    jmp compose
.endproc

; A mistake reads "9? Better: 7, odds +12%", and a fine move "7! Not 9, odds +12%". A proof has no odds.
.proc compose_verdict
    jsr clear_line
    ldx step_mark
    lda mark_weights,x
    bpl fine
    lda hint_other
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
    lda hint_other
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
    jmp append_text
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
