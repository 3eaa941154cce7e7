; The coach reviews a finished game in the background, and lists the people's worst moves in the mailbox as "marks". It
; is the twin of durak_nes/ai/coach.py. Starting another job ends the review early, and the marks found so far stay.

.include "dealer/dealer.inc"
.import judge_move, better_move

; The value of review_progress when the review is complete
FULL_PROGRESS = 192

.segment "DEALER_RAM"
mark_moves_lo: .res MOST_MARKS
mark_moves_hi: .res MOST_MARKS
bout:          .res 2
progress_part: .res 2

.segment "DEALER"
.proc start_review
    jsr forget_review
    sta job_owed
    sta job_owed + 1
    far_address review
    jmp start_job
.endproc

; Out: A = 0.
.proc forget_review
    lda #0
    sta review_progress
    sta review_done
    sta mark_count
    rts
.endproc

.proc review
    jsr is_journal_whole
    bne done
    jsr rewind
    store16 bout, 0
    store16 progress_part, 0
next_move:
    compare16 move_number, journal_length
    bcs replayed
    lda attack_count
    bne :+
    inc16 bout
:   jsr consider_move
    jsr replay_move
    jsr advance_progress
    jmp next_move
replayed:
    jsr reload_game
done:
    inc review_done
    rts
.endproc

.proc advance_progress
    lda progress_part
    clc
    adc #FULL_PROGRESS
    sta progress_part
    bcc next_step
    inc progress_part + 1
next_step:
    lda progress_part
    sec
    sbc journal_length
    tax
    lda progress_part + 1
    sbc journal_length + 1
    bcc done
    sta progress_part + 1
    stx progress_part
    inc review_progress
    bne next_step
done:
    rts
.endproc

.proc consider_move
    ldx seat
    ldy kinds,x
    lda kind_pads,y
    beq done
    jsr list_legal_moves
    ldx legal_count
    dex
    beq done
    lda seat
    jsr build_view
    jsr read_move
    farcall judge_move
    bne add_mark
done:
    rts
.endproc

; In: A = the mistake's severity. If the list is full, the mildest mark is dropped, which may be this one.
; Of equally mild marks, the latest is dropped.
.proc add_mark
    severity = scratch
    sta severity
    ldx mark_count
    cpx #MOST_MARKS
    bne place
    ldy #MOST_MARKS - 1
find_mildest:
    cmp mark_severities,y
    bcc :+
    beq :+
    lda mark_severities,y
    sty scratch + 1
    ldx scratch + 1
:   dey
    bpl find_mildest
    cpx #MOST_MARKS
    beq done
    dec mark_count
close_up:
    cpx mark_count
    beq place
    .repeat 4, field
        lda mark_bouts_lo + field * MOST_MARKS + 1,x
        sta mark_bouts_lo + field * MOST_MARKS,x
    .endrepeat
    lda mark_moves_lo + 1,x
    sta mark_moves_lo,x
    lda mark_moves_hi + 1,x
    sta mark_moves_hi,x
    inx
    bne close_up
place:
    lda severity
    sta mark_severities,x
    lda better_move
    sta mark_betters,x
    lda bout
    sta mark_bouts_lo,x
    lda bout + 1
    sta mark_bouts_hi,x
    lda move_number
    sta mark_moves_lo,x
    lda move_number + 1
    sta mark_moves_hi,x
    inc mark_count
done:
    rts
    .assert mark_severities = mark_bouts_lo + 3 * MOST_MARKS, lderror, "the mark_ lists must be adjacent"
.endproc

; In: the engine just before move_number. Out: A = that move's entry for event_notes, and Z to match.
; The entry is 1 for a person's move, or 2 plus its mark's index. It is 0 for a computer's move, or with no review.
.proc note_of_move
    lda view_rights
    and #MAY_REVIEW
    beq done
    ldx seat
    ldy kinds,x
    lda kind_pads,y
    beq done
    ldx mark_count
next_mark:
    dex
    bmi found
    lda mark_moves_lo,x
    cmp move_number
    bne next_mark
    lda mark_moves_hi,x
    cmp move_number + 1
    bne next_mark
found:
    inx
    inx
    txa
done:
    rts
.endproc
