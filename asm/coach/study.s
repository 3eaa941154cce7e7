; The study: the background job that goes through a finished game, and fills in the review's fields of the mailbox. It
; is the twin of durak_nes/coach/review.py.
;
; It first judges every choice at a glance, which completes the graph, and then goes through again for the playouts.
; The job ends whenever it has news, because a screen can draw only while no search is using the canvas. It may also be
; stopped at any time. It then replays the game up to where it was, and goes on.

.include "coach/coach.inc"
.include "dealer/review.inc"

.bss
studied:     .res 2             ; how many moves this pass has finished
last_chance: .res 1
choices:     .res 2
penalties:   .res 3             ; times ACCURACY_A_POINT
is_writing:  .res 1             ; 1 while the job must not be stopped
is_in_step:  .res 1             ; 1 if the engine is at the move that the study has reached

.segment "COACH_RAM"
has_news: .res 1

.segment "COACH"
.proc reset_study
    lda #0
    fill_bytes studied, is_writing - studied
    sta review_stage
    sta review_columns_done
    sta mark_count
    lda #EVEN_CHANCE
    sta last_chance
    jmp forget_playouts
    .assert STAGE_GLANCING = 0, error, "reset_study needs glancing to be the first of STAGES"
.endproc

.proc start_study
    lda review_stage
    cmp #STAGE_DONE
    beq :+
    store16 job_owed, 0
    far_address study
    jmp start_job
:   rts
.endproc

; Stops the job, and leaves the engine with the real deck.
.proc stop_study
again:
    lda is_writing
    beq stop
    lda job_running
    beq broken
    jsr finish_frame
    jmp again
broken:
    dec is_writing              ; a host's call ended the job while it was writing
    jsr reset_study
stop:
    jsr stop_job
    jmp end_guessing
.endproc

.proc study
    lsr is_in_step
    bcs next_move
    jsr rewind_review
:   compare16 move_number, studied
    bcs next_move
    jsr advance_review
    jmp :-
next_move:
    lda #0
    sta has_news
    sta verdict_points
    jsr is_choice
    bcc write
    jsr judge_choice
    sec
write:
    inc is_writing
    bcc :+
    jsr note_choice
:   jsr finish_move
    dec is_writing
    lda has_news
    beq next_move
    inc is_writing
    lda studied
    ora studied + 1
    cmp #1
    rol is_in_step
    inc wakes_prompt
    dec is_writing
    rts
.endproc

.proc judge_choice
    lda review_stage
    beq glance
    lda #LATEST_TALON
    cmp talon
    bcc done
    farcall is_searched
    bcc done
glance:
    lda seat
    jsr build_view
    farcall read_move
    jsr judge_at_a_glance
    bcc done
    lda review_stage
    beq done
    jmp judge_by_playouts
done:
    rts
.endproc

.proc note_choice
    jsr forget_playouts
    lda review_stage
    bne :+
    inc16 choices
    lda judged_chance
    sta last_chance
:   lda verdict_points
    beq done
    ldx advised
    cpx played
    beq weighed
    at_most MOST_PENALTY
    ldy #ACCURACY_A_POINT
    jsr multiply
    tya
    clc
    adc penalties
    sta penalties
    bcc :+
    inc16 penalties + 1
:   lda verdict_ground
    cmp #GROUND_WIN
    bne :+
    farcall keep_ending
:   lda verdict_points
    ora #IS_MISTAKE
weighed:
    ldx verdict_points
    cpx #LEAST_POINTS
    bcs add_mark
done:
    rts
    .assert MOST_PENALTY * ACCURACY_A_POINT < 256, error, "note_choice needs a penalty to fit a byte"
.endproc

; In: A = the mark's weight. If the list is full, the lightest mark is dropped, which may be this one. Of equally light
; marks, the latest is dropped.
.proc add_mark
    ldx mark_count
    sta mark_weights,x
    lda advised
    sta mark_betters,x
    lda verdict_ground
    sta mark_grounds,x
    lda replay_column
    sta mark_columns,x
    lda move_number
    sta mark_moves_lo,x
    lda move_number + 1
    sta mark_moves_hi,x
    inc mark_changes
    inc has_news
    cpx #MOST_MARKS
    beq drop_lightest
    inc mark_count
    rts
.endproc

; In: X = MOST_MARKS, the spare place at the end of each list.
.proc drop_lightest
    ldy #MOST_MARKS - 1
next_mark:
    lda mark_moves_lo,y
    cmp mark_moves_lo,x
    lda mark_moves_hi,y
    sbc mark_moves_hi,x
    lda mark_weights,x          ; the carry is set if mark Y is the later
    sbc mark_weights,y
    bcc :+
    tya
    tax
:   dey
    bpl next_mark
    .repeat ::MARK_FIELDS, field
        lda mark_moves_lo + field * (MOST_MARKS + 1) + MOST_MARKS
        sta mark_moves_lo + field * (MOST_MARKS + 1),x
    .endrepeat
    rts
.endproc

; Plays the move that has been judged.
.proc finish_move
    lda replay_column
    pha
    jsr advance_review
    inc16 studied
    pla
    ldx review_stage
    bne :+
    jsr plot_chance
:   compare16 studied, journal_length
    bcc :+
    store16 studied, 0
    lda review_columns
    sta review_columns_done
    inc review_stage
    inc has_news
:   lda has_news
    bne measure_accuracy
    rts
.endproc

.proc measure_accuracy
    left = scratch              ; 3 bytes
    copy_bytes penalties, left, 3
    ldy #100
    lda choices
    ora choices + 1
    beq done
again:
    sec
    lda left
    sbc choices
    sta left
    lda left + 1
    sbc choices + 1
    sta left + 1
    lda left + 2
    sbc #0
    sta left + 2
    bcc done
    dey
    bne again
done:
    sty review_accuracy
    rts
.endproc

; In: A = the column of the move that has just been played.
.proc plot_chance
    tay
    ldx review_seat
    lda phase
    cmp #PHASE_OVER
    beq over
    lda rule_teams
    bne plot
    lda out,x
    beq plot
safe:
    lda #100
    bne settled
over:
    jsr side_of
    eor durak
    bne safe
settled:
    sta last_chance
plot:
    lda last_chance
    sta review_chances,y
    cpy replay_column
    beq :+
    inc review_columns_done
    inc has_news
:   rts
.endproc
