; The lessons' dealer: it follows a script, and refuses any other move with a reason.

.include "tutor/tutor.inc"
.export answer_lesson

REASON_BYTES = 3

.segment "DEALER_RAM"
step: .res 2

.segment "TUTOR"
.proc answer_lesson
    lda #0
    sta report_length
    lda request
    cmp #REQUEST_OPEN
    beq open_lesson
    jsr open_step
    ldy #STEP_MOVE
    lda (reader),y
    cmp #NONE
    beq advance
    ldx request
    cpx #REQUEST_MOVE
    bne :+
    cmp request_value
    beq :+
    jmp refuse
:   jsr make_move
advance:
    jsr open_step
    ldy #STEP_REASONS
    lda (reader),y
    asl
    adc (reader),y
    .assert REASON_BYTES = 3, error, "answer_lesson needs a reason to take three bytes"
    adc #STEP_BYTES
    adc step
    sta step
    bcc send_step
    inc step + 1
    bne send_step
.endproc

.proc open_lesson
    ldx tutor_number
    lda lessons_lo,x
    sta reader
    lda lessons_hi,x
    sta reader + 1
    lda #WHO_NINA
    jsr set_table
    sta step
    stx step + 1
    falls_into send_step
.endproc

; Sends the current step. A step with only text waits for a press, and one with text and a move asks for that move.
; A step with neither ends the lesson.
.proc send_step
    lda #0
    jsr send_snapshot
    jsr open_step
    ldy #STEP_X
    lda (reader),y
    sta tutor_x
    iny
    lda (reader),y
    sta tutor_y
    ldx #1
    stx table_tutored
    dex
    stx view_asked
    stx tutor_waits
    ldy #STEP_MOVE
    lda (reader),y
    tax
    ldy tutor_number            ; the second course asks questions, so its cursor suggests no answer
    cpy #RULES_LESSONS
    bcc :+
    lda #NONE
:   sta tutor_card
    store16 tutor_prompt, TEXT_PROMPT_GO_ON
    ldy #STEP_WORDS
    jsr send_words
    beq silent
    inx
    beq :+
    inc view_asked
    rts
:   inc tutor_waits
done:
    rts
silent:
    inx
    bne done
    lda #PHASE_OVER
    sta view_phase
    lda tutor_number
    jsr find_lesson_bit
    ora lessons_done,x
    sta lessons_done,x
    farcall award_and_save
    rts
    .assert NONE = $FF, error, "send_step needs NONE to be 255"
.endproc

.proc refuse
    jsr send_step
    ldy #STEP_BYTES - REASON_BYTES
next_reason:
    .repeat ::REASON_BYTES
        iny
    .endrepeat
    lda (reader),y
    cmp request_value
    beq found
    cmp #NONE
    bne next_reason
found:
    iny
    falls_into send_words
.endproc

; In: Y = the offset of a text's number in the step. Out: Z set if there is no text. Keeps X.
.proc send_words
    lda (reader),y
    sta tutor_text
    iny
    lda (reader),y
    sta tutor_text + 1
    rts
.endproc

.proc open_step
    copy16 step, reader
    rts
.endproc
