; The local dealer's answer to each request.

.include "dealer/dealer.inc"

.segment "DEALER_RAM"
served_seat: .res 1             ; the seat whose view the table gets: the person whose turn came last
fresh_deal:  .res 1             ; the report holds a deal that the table has yet to act out

.segment "DEALER"
.proc answer_locally
    ldx request
    jump_by_table answers_lo - 1, answers_hi - 1
.linecont +
.define ANSWERS open_table - 1, next_turn - 1, take_move - 1, find_hint - 1, recall_bout - 1, skip_bout - 1, \
    start_next_game - 1, do_nothing - 1, recall_cards - 1
answers_lo: .lobytes ANSWERS
answers_hi: .hibytes ANSWERS
.assert * - answers_hi = REQUEST_MEMORY, error, "answer_locally needs an answer for each of REQUESTS, up to memory"
.endproc

; Changing screens stopped the background job, so no computer is thinking any more.
.proc open_table
    lda #0
    sta thinking
    lda leg
    ora dealer
    bne :+
    lda training
    beq :+
    lda status
    cmp #STATUS_PLAYING
    bne :+
    jsr note_help
:   lsr fresh_deal
    bcs send
    jsr load_trump_tables
    jsr list_legal_moves
    falls_into send_no_events
.endproc

.proc send_no_events
    lda #0
    sta report_length
    falls_into send
.endproc

; Writes the snapshot. The next computer then thinks while the table animates it.
.proc send
    jsr write_snapshot
    jmp think_ahead
.endproc

.proc next_turn
    lda phase
    cmp #PHASE_OVER
    beq send_no_events
    ldx seat
    ldy kinds,x
    lda kind_pads,y
    bne person
    jsr finish_thought
    jmp play
person:
    cpx served_seat
    stx served_seat
    bne send_no_events
    lda view_asked
    bne send_no_events
    lda #MOVE_PASS              ; a lone person who can only pass was not asked, so pass for them
    bne play
.endproc

.proc take_move
    lda request_value
    falls_into play
.endproc

; In: A = a legal move.
.proc play
    jsr commit_move
    jmp send
.endproc

; Plays the rest of the bout with no waiting. The table asks for this only when no person is left in the game.
.proc skip_bout
next_move:
    lda phase
    cmp #PHASE_OVER
    beq done
    jsr choose_at_once
    jsr commit_move
    lda attack_count
    bne next_move
done:
    lda #0
    sta report_length
    jmp write_snapshot
.endproc

; Out: view_holders = where the viewer knows each card to be.
.proc recall_cards
    lda served_seat
    jsr look_from_seat
    copy_bytes seen, view_holders, CARDS
    rts
.endproc
