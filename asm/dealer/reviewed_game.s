; The game under review: loading it from the save or from a host, and replaying it.

.include "dealer/review.inc"

.bss
bouts_a_column: .res 1
bouts_left:     .res 1          ; of the replay's column
replay_column:  .res 1
; Which game and seat the study's results belong to
studied_game:   .res 5

.segment "COACH_RAM"
record_index: .res 1            ; in event_cards
filled:       .res 1

.segment "COACH"
; Out: review_people, review_columns; carry set if the game's moves are lost. A study of another game or seat is reset.
.proc load_reviewed_game
    lda reviewing
    cmp #REVIEWING_HOSTS
    bne own
    jsr load_hosts_game
    jmp loaded
own:
    lda journal_side
    farcall load_game
loaded:
    lda log_state
    bne lost
    farcall is_journal_whole
    bne lost
    jsr list_people
    jsr plan_columns
    jsr keep_or_reset_study
    clc
    rts
lost:
    sec
    rts
    .assert LOG_WHOLE = 0, error, "load_reviewed_game needs whole to be the first of LOG_STATES"
.endproc

.proc list_people
    lda #0
    sta review_people
    ldx players
next:
    ldy kinds - 1,x
    lda kind_is_person,y
    lsr
    rol review_people
    dex
    bne next
    rts
.endproc

.proc keep_or_reset_study
    differs = scratch
    lda #0
    sta differs
    tax
    lda journal_check
    jsr note
    lda journal_check + 1
    jsr note
    lda journal_length
    jsr note
    lda deck
    jsr note
    lda review_seat
    ora #$80                    ; so that the zeros after a reset match no game
    jsr note
    lda differs
    beq :+
    jmp reset_study
:   rts
note:
    cmp studied_game,x
    sta studied_game,x
    beq :+
    inc differs
:   inx
    rts
.endproc

; Counts the bouts, and shares them out among the graph's columns.
.proc plan_columns
    store16 bout_count, 0
    farcall rewind
next_move:
    lda phase
    bne :+
    inc16 bout_count
:   farcall replay_move
    compare16 move_number, journal_length
    bcc next_move
    lda #MOST_COLUMNS
    jsr share_bouts
    sta bouts_a_column
    jsr share_bouts
    sta review_columns
    rts
    .assert PHASE_LEAD = 0, error, "plan_columns needs lead to be the first of PHASES"
.endproc

; In: A = a divisor. Out: A = bout_count divided by it, rounded up.
.proc share_bouts
    divisor = scratch
    sta divisor
    ldy #0
    ldx bout_count + 1
    lda bout_count
    clc                         ; subtracts one more, which rounds up
again:
    iny
    sbc divisor
    bcs again
    sec
    dex
    bpl again
    tya
    rts
.endproc

.proc rewind_review
    lda #0
    sta replay_column
    lda bouts_a_column
    sta bouts_left
    farcall rewind
    rts
.endproc

.proc advance_review
    farcall replay_move
    lda phase
    bne done
    dec bouts_left
    bne done
    lda bouts_a_column
    sta bouts_left
    inc replay_column
done:
    rts
.endproc

; Out: carry set if the reviewed seat is to move, and has several moves, which are then listed.
.proc is_choice
    lda seat
    cmp review_seat
    clc
    bne :+
    jsr list_legal_moves
    lda legal_count
    cmp #2
:   rts
.endproc

; Reads the host's record into a trial, which uses the journal's free room and leaves the saved games alone.
.proc load_hosts_game
    lda #REQUEST_NONE
    sta request
    lda #DEALER_HOST
    sta dealer
    lda #REQUEST_OPEN
    jsr ask_dealer
    lda #GAME_FREE
    farcall load_game
    copy16 journal_length, fork_gap
    store16 fork_at, 0
    sta request_value
    sta request_value + 1
    sta record_index
    sta event_count
    farcall clear_journal
    jsr seat_hosts_table
    jsr read_deal
next_move:
    jsr read_record
    bcs done
    farcall add_to_journal
    jmp next_move
done:
    lda #DEALER_REVIEW
    sta dealer
    jmp take_up_rules
.endproc

; If the player tries a move again, Hard plays everyone else.
.proc seat_hosts_table
    copy_bytes table_characters, characters, MAX_SEATS
    lda #KIND_HARD
    fill_bytes kinds, MAX_SEATS
    ldx view_seat
    stx review_seat
    lda #KIND_PAD_1
    sta kinds,x
    lda #GAME_TRIAL
    sta which_game
    lda #0
    sta leg
    sta leg_hour
    rts
.endproc

.proc read_deal
    ldx #0
next_rule:
    stx filled
    jsr read_record
    ldx filled
    sta rules,x
    inx
    cpx #RULE_BYTES
    bne next_rule
    jsr read_record
    sta leader
    ldx #0
next_card:
    stx filled
    jsr read_record
    sta trump_card
    ldx filled
    sta deck,x
    inx
    cpx table_deck
    bne next_card
    rts
.endproc

; Out: A = the next byte of the host's record, or carry set at its end.
.proc read_record
    ldx record_index
    cpx event_count
    bcc ready
    lda #REQUEST_RECORD
    jsr ask_dealer
    ldx #0
    cpx event_count
    bcs done
ready:
    lda event_cards,x
    inx
    stx record_index
    inc16 request_value
done:
    rts
.endproc
