; Recalling earlier bouts, by replaying the game's journal from the deal.

.include "dealer/dealer.inc"

; A replay reads hidden cards, so it runs as a job. Its time budget is this many units, plus 1.5 for each move.
REPLAY_UNITS = 64

.segment "DEALER_RAM"
keeping: .res 1                 ; set if the bout being replayed may be the one that was asked for

.segment "DEALER"
; In: request_value = a bout, counted from 1; or 0 for the last. Out: its events, bout_count and bout_log_state.
.proc recall_bout
    jsr measure_hidden_replay
    run_job gather_bout
    rts
.endproc

; Out: job_owed, for a replay of the whole game.
.proc measure_hidden_replay
    lda journal_length + 1
    lsr
    tax
    lda journal_length
    ror
    clc
    adc journal_length
    tay
    txa
    adc journal_length + 1
    tax
    tya
    adc #REPLAY_UNITS
    sta job_owed
    txa
    adc #0
    sta job_owed + 1
    rts
.endproc

.proc gather_bout
    store16 bout_count, 0
    sta event_count
    jsr is_journal_whole
    beq whole
    lda #LOG_LOST
    sta bout_log_state
    bne counted
whole:
    lda log_state
    sta bout_log_state
    jsr rewind
next_move:
    compare16 move_number, journal_length
    bcs replayed
    lda attack_count
    bne :+
    jsr begin_bout
:   lda keeping
    bne keep
    jsr replay_move
    jmp next_move
keep:
    jsr keep_move
    jmp next_move
replayed:
    jsr reload_game
counted:
    lda bout_count
    ora bout_count + 1
    bne :+
    inc bout_count              ; no move has been made yet, so count the bout that is about to begin
:   rts
.endproc

.proc begin_bout
    inc16 bout_count
    ldx #0
    lda request_value
    ora request_value + 1
    beq keep
    compare16 request_value, bout_count
    bcc done
keep:
    stx event_count
    lda attack_place
    sta bout_place
    inx
done:
    stx keeping
    rts
.endproc

; Replays one move, and adds its events to the log. The log leaves out passes, draws from the talon and seats going out.
.proc keep_move
    jsr replay_move
    ldy #0
next_event:
    lda report_events,y
    cmp #EVENT_ATTACK
    bcc skip
    cmp #EVENT_BITO + 1
    bcs skip
    cmp #EVENT_PASS
    beq skip
    jsr add_event
skip:
    iny
    cpy report_length
    bne next_event
    rts
.endproc

.proc rewind
    store16 move_number, 0
    jmp redeal
.endproc

.proc replay_move
    jsr read_move
    jsr apply_move
    inc16 move_number
    rts
.endproc

; Starts a trial: a practice game that branches off the loaded one.
; It leaves the record and the saved games alone.
; In: request_value = how many of the loaded game's moves to keep, which is fewer than its journal has.
.proc play_on_from
    store16 job_owed, 0
    run_job fork_game
    rts
.endproc

.proc fork_game
    compare16 request_value, fork_at
    bcs forked                  ; a host's game is a trial already, and is simply cut short
    sec
    lda journal_length
    sbc request_value
    sta fork_gap
    lda journal_length + 1
    sbc request_value + 1
    sta fork_gap + 1
    copy16 request_value, fork_at
forked:
    copy16 request_value, journal_length
    jsr check_first_moves
    copy16 check, journal_check
    lda #0
    fill_bytes out_places, MAX_SEATS
    jsr rewind
next_move:
    compare16 move_number, journal_length
    bcs replayed
    jsr replay_move
    jsr note_places
    jmp next_move
replayed:
    lda seat
    sta served_seat
    lda #GAME_TRIAL
    sta which_game
    lda #STATUS_PLAYING
    sta status
    lda #1
    sta match_length
    lda #LOG_WHOLE
    sta log_state
    sta fresh_deal
    fill_bytes losses, MAX_SEATS
    jmp save_game
    .assert LOG_WHOLE = 0, error, "fork_game needs whole to be the first of LOG_STATES"
.endproc
