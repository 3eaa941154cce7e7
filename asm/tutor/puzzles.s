; The puzzles' dealer. Both hands are face up, and the opponent plays perfectly.

.include "tutor/tutor.inc"
.import best_exactly
.export answer_puzzle, puzzle_verdict

.bss
puzzle_verdict: .res 1          ; the result's text, as an offset from TEXT_PUZZLE_TASK

.segment "DEALER_RAM"
peeked: .res 1
chosen: .res 1
wins:   .res 1

.segment "TUTOR"
.proc answer_puzzle
    lda request
    cmp #REQUEST_OPEN
    beq open_puzzle
    cmp #REQUEST_HINT
    beq show_answer
    cmp #REQUEST_MOVE
    bne :+
    lda request_value
    jmp play
:   jsr find_best
play:
    jsr make_move
    lda phase
    cmp #PHASE_OVER
    bne send
    jsr judge
send:
    lda #MAY_HINT
    jmp send_snapshot
.endproc

.proc open_puzzle
    ldx tutor_number
    lda puzzles_lo,x
    sta reader
    lda puzzles_hi,x
    sta reader + 1
    lda #0
    sta peeked
    lda #WHO_BORIS
    jsr set_table
    jmp answer_puzzle::send
.endproc

.proc show_answer
    lda #TEXT_PUZZLE_PEEKED - TEXT_PUZZLE_SOLVED
    sta peeked
    jsr find_best
    sta hint_move
    lda #REASON_NO_WIN
    sec
    sbc wins
    sta hint_reason
    rts
    .assert REASON_ANSWER = REASON_NO_WIN - 1, error, "show_answer needs no_win to follow answer in PUZZLE_REASONS"
.endproc

; Out: A = the best move; wins = 1 if it wins, or else 0.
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
    lda #0
    rol
    sta wins
    rts
.endproc

.proc judge
    lda #TEXT_PUZZLE_FAILED - TEXT_PUZZLE_TASK
    ldx durak
    dex
    bne told
    lda peeked
    bne :+
    lda tutor_number
    jsr find_bit
    ora puzzles_solved,x
    sta puzzles_solved,x
    farcall award_and_save
:   lda peeked
    clc
    adc #TEXT_PUZZLE_SOLVED - TEXT_PUZZLE_TASK
told:
    sta puzzle_verdict
    rts
.endproc
