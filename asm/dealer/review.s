; The review's dealer. It shows a finished game one step at a time, plays a better line, and starts a practice game.
; A step is any move but a pass that the reviewed seat didn't choose, or else the end of the game.

.include "coach/coach.inc"
.include "dealer/review.inc"
.import change_dealer

.segment "COACH"
.proc answer_review
    lda request
    pha
    jsr stop_study
    pla
    cmp #REQUEST_PAUSE
    beq done
    cmp #REQUEST_STUDY
    bne :+
    jmp start_study
:   ldx #0
    stx is_in_step
    cmp #REQUEST_STEP
    beq find_step
    cmp #REQUEST_OPEN
    beq open_review
    cmp #REQUEST_PLAY_ON
    bne play_line
    farcall play_on_from
done:
    rts
.endproc

; If the game's moves are lost, review_columns is 0.
.proc open_review
    jsr load_reviewed_game
    bcc send_position
    lda #0
    sta review_columns
    rts
.endproc

; In: request = REQUEST_MOVE with its move, or REQUEST_NEXT for Hard's.
.proc play_line
    cmp #REQUEST_MOVE
    bne :+
    lda request_value
    jmp play
:   farcall choose_as_hard
play:
    jsr play_move
    jmp send_snapshot
.endproc

.proc send_position
    lda #0
    sta report_length
    jsr list_legal_moves
    falls_into send_snapshot
.endproc

.proc send_snapshot
    lda review_seat
    sta served_seat
    farcall write_snapshot
    lda #0
    sta table_shared
    sta view_rights
    lda #TEXT_TABLE_LINE - TEXT_TABLE_TRAINING
    sta table_practice          ; the badge, which shows only while a better line is played
    rts
.endproc

; Sends the first step from move request_value on that lies in column step_column or later.
.proc find_step
    jsr rewind_review
    store16 step_before, 0
next_move:
    lda #0
    sta step_is_choice
    lda #NONE
    sta step_move
    compare16 move_number, journal_length
    bcs found
    jsr is_choice
    rol step_is_choice
    farcall read_move
    sta step_move
    eor #MOVE_PASS
    ora step_is_choice
    beq skip
    compare16 move_number, request_value
    bcc earlier
    lda replay_column
    cmp step_column
    bcs found
earlier:
    copy16 move_number, step_before
skip:
    jsr advance_review
    jmp next_move
found:
    copy16 move_number, step_number
    lda replay_column
    sta step_column
    jsr send_position
    falls_into explain_step
.endproc

; Out: step_mark; and for a mark, the hint_ fields.
.proc explain_step
    ldx mark_count
next_mark:
    dex
    stx step_mark
    bmi done
    lda mark_moves_lo,x
    cmp step_number
    bne next_mark
    lda mark_moves_hi,x
    cmp step_number + 1
    bne next_mark
    lda mark_betters,x
    sta advised
    lda mark_grounds,x
    pha
    beq :+
    lda #REASON_SKIPS_ENDINGS
:   sta in_ending
    lda seat
    jsr build_view
    jsr find_obvious
    lda step_move
    cmp advised
    bne :+
    lda obvious
:   sta other
    jsr find_reason
    pla
    bcs :+
    tax
    lda general_reasons,x
    sta reason
:   farcall send_advice
done:
    rts
general_reasons: .byte REASON_LIKELY, REASON_SURE_DRAW, REASON_SURE_WIN
.endproc

; Hands the table back to the dealer whose game was reviewed.
.proc close_review
    jsr stop_study
    ldx #DEALER_HOST
    lda reviewing
    cmp #REVIEWING_HOSTS
    beq :+
    lda journal_side
    farcall open_game
    ldx #DEALER_LOCAL
:   txa
    jsr change_dealer
    lda #REVIEWING_NONE
    sta reviewing
    rts
.endproc
