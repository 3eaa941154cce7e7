; The background: one job, which runs on a stack of its own in the time that frames leave over.
;
; A job may read hidden cards, so when it ends must not show. It is given a length from public facts, frames pay that
; off at fixed rates, and whoever waits for the job waits until it is paid.

.include "system/system.inc"

; What a frame with no sprites to put leaves to the job, in units of 1,024 cycles
SPARE_WHEN_STILL = 23
; Each side has its own scratch, far_target and the factor of multiply, which lie together.
OWN_BYTES = SCRATCH_BYTES + 4
.assert far_target = scratch + SCRATCH_BYTES, lderror, "background.s needs far_target to follow scratch in RAM"

.zeropage
in_background: .res 1

.bss
job_owed:    .res 2             ; units still to be paid
job_running: .res 1
job_was_late: .res 1            ; some job has outlasted its length: the tests watch for this
front_stack: .res 1
back_stack:  .res 1

.macro push_job
    lda mapper_select
    pha
    push_banks
    .repeat ::OWN_BYTES, index
        lda scratch + index
        pha
    .endrepeat
.endmacro

.macro push_banks
    lda code_bank
    pha
    lda data_bank
    pha
.endmacro

.macro pull_banks
    pla
    jsr set_data_bank
    pla
    jsr set_code_bank
.endmacro

.code
; Gives up the job, if there is one.
.proc stop_job
    far_address do_nothing
    lda #0
    sta job_owed
    sta job_owed + 1
    falls_into start_job
.endproc

; In: far_target, X = its bank; job_owed = its length, or 0 if it may take its time.
.proc start_job
    txa
    tay
    tsx
    stx front_stack
    ldx #<BACKGROUND_STACK
    txs
    lda #>enter                 ; as if an NMI had come just before the job's first instruction
    pha
    lda #<enter
    pha
    lda #0
    pha                         ; the flags, with interrupts on
    pha                         ; A
    tya
    pha                         ; X
    pha                         ; Y
    push_job
    tsx
    stx back_stack
    ldx front_stack
    txs
    lda #1
    sta job_running
    rts
enter:
    jsr call_far
    dec job_running
    falls_into idle_loop
.endproc

.proc idle_loop
    jmp idle_loop
.endproc

; Comes back at the end of the next NMI.
.proc run_background
    push_banks
    tsx
    stx front_stack
    ldx back_stack
    txs
    .repeat ::OWN_BYTES, index
        pla
        sta scratch + OWN_BYTES - 1 - index
    .endrepeat
    pull_banks
    pla
    sta mapper_select
    inc in_background
    jmp leave_interrupt
.endproc

; The end of an NMI that found the background running.
.proc leave_background
    dec in_background
    push_job
    tsx
    stx back_stack
    ldx front_stack
    txs
    pull_banks
    cli
    rts
.endproc

; In: A = the units that a frame has left to the job.
.proc credit_job
    sta scratch
    lda job_owed
    ora job_owed + 1
    beq done
    lda job_owed
    clc                         ; one less again, so that a borrow means that it is paid
    sbc scratch
    sta job_owed
    lda job_owed + 1
    sbc #0
    sta job_owed + 1
    bcc paid
    inc16 job_owed
done:
    rts
paid:
    lda #0
    sta job_owed
    sta job_owed + 1
    lda job_running
    ora job_was_late
    sta job_was_late
    rts
.endproc

; The sprites move on every fourth frame, or after a press. The other frames go to the job whole.
.proc wait_for_job
again:
    lda job_owed
    ora job_owed + 1
    ora job_running
    beq done
    lda pressed
    ora pressed + 1
    and #BUTTON_LEFT | BUTTON_RIGHT
    bne moving
    lda frame_count
    and #3
    bne still
moving:
    jsr wait_frame
    jmp again
still:
    jsr finish_frame
    lda #SPARE_WHEN_STILL
    jsr credit_job
    jmp again
done:
    rts
.endproc
