; The computers' moves and the hint, thought out in the background.
; A thought's length comes from public facts alone, as in durak_nes/ai/thinking.py.

.include "dealer/dealer.inc"
.import choose_move, is_ending

.segment "DEALER_RAM"
thinking: .res 1                ; a job has begun on the move of the seat at its turn
level:    .res 1
chosen:   .res 1

.segment "DEALER"
; Sets a computer thinking, if it is to move. The search needs the canvas, so that waits until the table does.
.proc think_ahead
    lda phase
    cmp #PHASE_OVER
    beq done
    jsr find_level
    bmi done
    jsr will_search
    bcs begin_thought
done:
    rts
.endproc

.proc begin_thought
    inc thinking
    jsr measure_thought
    far_address think
    jmp start_job
.endproc

; Out: A = the move of the computer at its turn.
.proc finish_thought
    lda thinking
    bne :+
    jsr find_level
    jsr begin_thought
:   jsr wait_for_job
    falls_into adopt_thought
.endproc

; A thought draws on a copy of the players' stream, so one that is given up leaves no trace.
.proc adopt_thought
    copy_bytes stream, players_stream, 8
    lda #0
    sta thinking
    lda chosen
    rts
.endproc

; The same move as finish_thought gives, with no wait.
.proc choose_at_once
    jsr stop_job
    jsr find_level
    jsr think
    jmp adopt_thought
.endproc

.proc think
    copy_bytes players_stream, stream, 8
    falls_into decide
.endproc

; In: level, stream. Out: chosen.
.proc decide
    lda seat
    jsr build_view
    ldx level
    lda players_by_level,x
    bpl :+
    ldx seat
    lda characters,x
    clc
    adc #PROFILE_SASHA
:   farcall choose_move
    sta chosen
    rts
players_by_level: .byte PROFILE_EASY, NONE, PLAYER_HARD ; Normal plays as the seat's character
.assert * - players_by_level = LEVELS, error, "decide needs a player for each of LEVELS"
.endproc

; Out: hint_move = Hard's move from the view of the person at its turn. The game itself doesn't change.
.proc find_hint
    forfeit DEED_NO_HINT
    jsr save_game               ; or leaving the table before the next move would win the deed back
    lda #LEVEL_HARD
    sta level
    jsr measure_thought
    run_job think_of_hint
    lda chosen
    sta hint_move
    jsr find_reason
    sta hint_reason
    rts
.endproc

; The players' stream has been through the hidden hands, so a hint has one of its own.
.proc think_of_hint
    copy16 journal_length, stream
    store16 stream + 2, 0
    lda #PLAYER_STREAM
    jsr seed_stream
    jmp decide
.endproc

; Out: level = that of the seat at its turn, or NONE for a person's; N to match.
.proc find_level
    ldx seat
    ldy kinds,x
    lda kind_levels,y
    sta level
    rts
.endproc

; In: level. Out: carry clear if the thought will search the exact ending.
.proc will_search
    lda level
    cmp #LEVEL_HARD
    sec
    bne :+
    farcall is_ending
:   rts
.endproc

; In: level. Out: job_owed. In the exact ending nothing is hidden, and the search takes its time.
.proc measure_thought
    store16 job_owed, 0
    jsr will_search
    bcc done
    jsr count_most_moves
    ldx level
    cmp bound_most_scored,x
    bcc :+
    lda bound_most_scored,x
:   ldy bound_per_move,x
    jsr add_product
    ldx seat
    lda counts,x
    ldx level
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
    ldx level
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

; Out: A = the most moves with a card that the seat at its turn could have, whatever it holds.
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
    adc #5                      ; three cards may transfer, and two be shown
    rts
adding:
    lda attack_count
    clc
    adc cover_count
    sta scratch
    asl
    adc scratch
    adc #2                      ; each card on the table lets in three of its rank, and there are two jokers
    cmp counts,x
    bcc done
    lda counts,x
done:
    rts
    .assert PHASE_LEAD = 0, error, "count_most_moves needs lead to be the first of PHASES"
.endproc
