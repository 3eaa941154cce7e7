; The puzzles' dealer. Both hands are face up, and the opponent plays perfectly. It checks each of the player's moves,
; and stops at once at one that gives up the win.

.include "tutor/tutor.inc"
.import best_exactly, rate_exactly, find_obvious, find_reason, obvious, advised, other, in_ending, reason
.export answer_puzzle

.segment "DEALER_RAM"
is_helped:   .res 1             ; 1 after a peek or a slip, which leaves the puzzle unsolved
has_slipped: .res 1             ; 1 while the position is one that the player has thrown away
chosen:      .res 1
result:      .res 1

.segment "TUTOR"
.proc answer_puzzle
    lda request
    cmp #REQUEST_OPEN
    beq open_puzzle
    cmp #REQUEST_HINT
    bne :+
    jmp show_answer
:   cmp #REQUEST_AGAIN
    bne :+
    jmp skip_puzzle
:   cmp #REQUEST_MOVE
    beq take_move
    lda tutor_waits
    beq :+
    jmp heed_press
:   jsr find_best
    jsr make_move
    jmp tell_outcome
.endproc

.proc open_puzzle
    lda #0
    sta is_helped
    sta has_slipped
    jsr load_puzzle
    lda #WHO_BORIS
    jsr set_table
    falls_into play_on
.endproc

.proc play_on
    lda #TUTOR_NONE
    falls_into send
.endproc

; In: A = a TUTOR_.
.proc send
    sta tutor_waits
    lda #MAY_HINT | MAY_AGAIN
    ldx puzzle_line
    cpx #LINE_OF_RUN
    bne :+
    lda #0
:   jmp send_snapshot
.endproc

; The position before the move is saved as a trial, so that the move can be undone.
.proc take_move
    lda has_slipped
    bne make
    farcall save_game
    lda request_value
    sta chosen
    store16 job_owed, 0
    run_job rate
    lda result
    cmp #RESULT_WIN
    bne slip
make:
    lda request_value
    jsr make_move
    jmp tell_outcome
slip:
    lda #1
    sta has_slipped
    sta is_helped
    lda chosen
    jsr make_move
    play_effect SONG_SFX_BUZZ
    lda tutor_lives
    bne lose_life
    lda phase
    cmp #PHASE_OVER
    beq tell_outcome
    lda result
    add_text TEXT_PUZZLE_LOSES
    jmp wait_for_answer
lose_life:
    load_text TEXT_PUZZLE_LIFE_LOST
    dec tutor_lives
    bne wait_for_answer
    beq end_run
rate:
    lda seat
    jsr build_view
    lda chosen
    farcall rate_exactly
    sta result
    rts
    .assert RESULT_LOSS = 0 && TEXT_PUZZLE_DRAWS = TEXT_PUZZLE_LOSES + RESULT_DRAW, error, "misordered texts"
.endproc

.proc tell_outcome
    lda phase
    cmp #PHASE_OVER
    beq :+
    jmp play_on
:   load_text TEXT_PUZZLE_LOST
    ldy has_slipped
    bne wait_for_answer
    load_text TEXT_PUZZLE_HELPED
    ldy is_helped
    bne wait_for_answer
    jsr note_solved
    bcs end_run
    load_text TEXT_PUZZLE_RIGHT
    falls_into wait_for_answer
.endproc

; In: A, X = the prompt.
.proc wait_for_answer
    sta tutor_prompt
    stx tutor_prompt + 1
    lda #TUTOR_PRESS
    jmp send
.endproc

.proc end_run
    lda #0
    sta tutor_lives
    lda puzzle_score
    sta tutor_figure
    cmp best_before
    load_text TEXT_PUZZLE_RUN_OVER
    bcc wait_for_answer
    load_text TEXT_PUZZLE_NEW_BEST
    jmp wait_for_answer
.endproc

; In: request_value = the button that answered the prompt.
.proc heed_press
    lda #0
    sta report_length
    lda request_value
    and #BUTTON_B
    tay
    lda puzzle_line
    cmp #LINE_OF_RUN
    beq in_run
    lda has_slipped
    bne slipped
    tya
    bne leave
    lda is_helped
    bne reopen
next_puzzle:
    jsr go_on_to_next
    bcs leave
reopen:
    lda #TUTOR_REOPEN
    jmp send
leave:
    lda #TUTOR_LEAVE
    jmp send
in_run:
    tya
    bne leave
    lda tutor_lives
    bne next_puzzle
    lda #LINE_OF_RUN
    jsr begin_puzzles
    jmp reopen
slipped:
    tya
    beq undo
    lda phase
    cmp #PHASE_OVER
    beq leave
    jmp play_on
undo:
    dec has_slipped
    farcall reload_game
    jsr list_legal_moves
    jmp play_on
.endproc

; The answer is set against the obvious move, for its reason.
.proc show_answer
    lda #1
    sta is_helped
    jsr find_best
    sta advised
    lda #REASON_NO_WIN
    ldx has_slipped
    bne general
    farcall find_obvious
    lda obvious
    sta other
    lda #REASON_SKIPS_ENDINGS
    sta in_ending
    farcall find_reason
    bcs explained
    lda #REASON_SURE_WIN
general:
    sta reason
explained:
    farcall send_advice
    rts
.endproc

; Out: A = the best move.
.proc find_best
    store16 job_owed, 0
    run_job search
    lda chosen
    rts
search:
    lda seat
    jsr build_view
    farcall best_exactly
    sta chosen
    rts
.endproc
