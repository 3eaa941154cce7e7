; The background job. It has its own stack, and runs in the CPU time that is left over in each frame.
;
; A job may read hidden cards, so the player must not be able to see how long it really takes. Each job is given a time
; budget, worked out from public facts. Every frame subtracts a fixed amount from the budget, and code that waits for
; the job waits until the whole budget is spent.

.include "system/system.inc"
.importzp canvas_is_busy

; The time that the job gets in a frame that draws no sprites, in units of 1,024 cycles
SPARE_WHEN_STILL = 23
; A switch to or from the job saves these adjacent bytes: scratch, far_target and multiply's factor.
OWN_BYTES = SCRATCH_BYTES + 4
.assert far_target = scratch + SCRATCH_BYTES, lderror, "background.s needs far_target to follow scratch in RAM"

.zeropage
in_background: .res 1

.bss
job_owed:    .res 2             ; what is left of the time budget, in units
job_running: .res 1
wakes_prompt: .res 1            ; a job sets this to end the wait for a press
job_was_late: .res 1            ; set if any job has overrun its budget; the tests watch for this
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
; Abandons the job, if there is one.
.proc stop_job
    far_address do_nothing
    lda #0
    sta canvas_is_busy
    sta wakes_prompt
    sta job_owed
    sta job_owed + 1
    falls_into start_job
.endproc

; In: far_target, X = its bank; job_owed = how long the job must seem to take, in units of 1,024 cycles.
; That hides a computer's real thinking time from the player. With 0, the job ends as soon as it is done.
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

; Switches to the job. Returns at the end of the next NMI.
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

; Switches back from the job. The NMI handler ends here if it interrupted the job.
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

; Subtracts one frame's time from the budget. In: A = the units that the frame gave the job.
.proc credit_job
    sta scratch
    lda job_owed
    ora job_owed + 1
    beq done
    lda job_owed
    clc                         ; subtracts one extra, so that reaching exactly 0 also borrows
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

; Waits until the job has ended and its budget is spent. To give the job more time, the sprites are redrawn only on
; every fourth frame, or when Left or Right is pressed.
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
