; The computers' moves and the hint. Each is worked out by a background job, called a thought.
; A thought's time budget depends only on public facts, as in durak_nes/ai/thinking.py.

.include "dealer/dealer.inc"
.importzp canvas_is_busy
.import choose_move, is_searched, find_advice, advised, other, reason, reason_card

VIEW_UNITS = 24

.segment "DEALER_RAM"
thinking: .res 1                ; set once a thought has begun for the seat to move
kind:     .res 1
chosen:   .res 1

.segment "DEALER"
; Sets a computer thinking, if it is to move. The table goes on drawing, so a long search must wait for the canvas.
.proc think_ahead
    lda phase
    cmp #PHASE_OVER
    beq done
    jsr find_kind
    bmi done
    inc canvas_is_busy
    bne begin_thought
done:
    rts
.endproc

.proc begin_thought
    inc thinking
    jsr measure_thought
    far_address think
    jmp start_job
.endproc

; Out: A = the move of the computer whose turn it is.
.proc finish_thought
    lda thinking
    bne :+
    jsr find_kind
    jsr begin_thought
:   lda #0
    sta canvas_is_busy
    jsr wait_for_job
    falls_into adopt_thought
.endproc

; A thought works on a copy of the players' random stream, so abandoning it changes nothing. This commits the copy.
.proc adopt_thought
    copy_bytes stream, players_stream, 8
    lda #0
    sta thinking
    lda chosen
    rts
.endproc

; Gives the same move as finish_thought, without waiting for the time budget.
.proc choose_at_once
    jsr stop_job
    jsr find_kind
    jsr think
    jmp adopt_thought
.endproc

.proc think
    copy_bytes players_stream, stream, 8
    falls_into decide
.endproc

; In: kind, stream. Out: chosen.
.proc decide
    lda seat
    jsr build_view
    ldx kind
    lda kind_players,x
    cmp #PROFILE_NORMAL
    bne :+
    ldx seat                    ; Normal plays as the seat's character
    lda characters,x
    clc
    adc #PROFILE_SASHA
:   farcall choose_move
    sta chosen
    rts
.endproc

; Out: A = Hard's move for the seat that is to move, in a game that hides nothing any more.
.proc choose_as_hard
    lda #KIND_HARD
    sta kind
    store16 job_owed, 0
    run_job decide
    lda chosen
    rts
.endproc

; Out: the hint_ fields, for the person to move. The game itself doesn't change.
.proc find_hint
    jsr note_help
    lda seat
    jsr look_from_seat
    copy16 journal_length, stream ; the players' stream depends on the hidden hands, so a hint has its own
    store16 stream + 2, 0
    lda #PLAYER_STREAM
    jsr seed_stream
    run_job find_advice
    falls_into send_advice
.endproc

.proc send_advice
    lda advised
    sta hint_move
    lda reason
    sta hint_reason
    lda reason_card
    sta hint_card
    lda other
    sta hint_other
    rts
.endproc

; In: A = a seat. Out: its view; job_owed = 0. Making a view reads the hidden cards, so it has a time budget.
.proc look_from_seat
    sta chosen
    store16 job_owed, VIEW_UNITS
    run_job look
    rts
look:
    lda chosen
    jmp build_view
.endproc

; Out: kind = the kind of the seat to move; N set if it is a person's.
.proc find_kind
    ldx seat
    ldy kinds,x
    sty kind
    lda kind_players,y
    rts
.endproc

; In: kind. Out: carry clear if the thought may search the exact ending.
.proc will_search
    ldx kind
    sec
    lda kind_searches,x
    beq :+
    farcall is_searched
:   rts
.endproc

; In: kind. Out: job_owed = the thought's time budget. A search of the ending gets none, because no card is hidden.
.proc measure_thought
    store16 job_owed, 0
    jsr will_search
    bcc done
    jsr count_most_moves
    ldx kind
    cmp bound_most_scored,x
    bcc :+
    lda bound_most_scored,x
:   ldy bound_per_move,x
    jsr add_product
    ldx seat
    lda counts,x
    ldx kind
    ldy bound_per_card,x
    jsr add_product
    lda bound_fixed,x
    ldy #1
    jsr add_product

    ldx players
    lda #0
next_seat:
    dex
    bmi measured
    cpx seat
    beq next_seat
    cmp counts,x
    bcs next_seat
    lda counts,x
    bcc next_seat
measured:
    clc
    adc attack_count
    adc cover_count
    ldx kind
    ldy bound_per_other,x
add_product:
    jsr multiply
    pha
    tya
    clc
    adc job_owed
    sta job_owed
    pla
    adc job_owed + 1
    sta job_owed + 1
done:
    rts
.endproc

; Out: A = an upper bound on how many moves with a card the seat to move has, whatever cards it holds.
.proc count_most_moves
    ldx seat
    lda counts,x
    ldy phase
    beq done
    cpy #PHASE_DEFEND
    bne adding
    ldy rule_transfer
    beq done
    clc
    adc #5                      ; up to three transfers and two shows
    rts
adding:
    lda attack_count
    clc
    adc cover_count
    sta scratch
    asl
    adc scratch
    adc #2                      ; three more cards of each table card's rank, plus two jokers
    cmp counts,x
    bcc done
    lda counts,x
done:
    rts
    .assert PHASE_LEAD = 0, error, "count_most_moves needs lead to be the first of PHASES"
.endproc
