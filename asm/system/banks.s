; Bank switching. A switch takes two writes, and an interrupt can come between them. So each value is also stored in
; RAM, from where the interrupt handler restores it.

.include "system/banks.inc"
.include "system/hardware.inc"

.segment "SCRATCH": zeropage
scratch:    .res SCRATCH_BYTES
far_target: .res 2
factor:     .res 2

.segment "MAPPER": zeropage
mapper_select: .res 1
code_bank:     .res 1
data_bank:     .res 1

.code
; In: A = the bank for $8000. Keeps X and Y.
.proc set_code_bank
    sta code_bank
    lda #SELECT_CODE
    sta mapper_select
    sta MMC3_SELECT
    lda code_bank
    sta MMC3_BANK
    rts
.endproc

; In: A = the bank for $A000. Keeps X, Y and the carry.
.proc set_data_bank
    sta data_bank
    lda #SELECT_DATA
    sta mapper_select
    sta MMC3_SELECT
    lda data_bank
    sta MMC3_BANK
    rts
.endproc

; The body of farcall. In: X = bank, far_target = address.
.proc call_far
    tay
    lda code_bank
    pha
    txa
    jsr set_code_bank
    tya
    jsr jump_to_target
    tay
    pla
    jsr set_code_bank
    tya
    rts
.endproc

.proc jump_to_target
    jmp (far_target)
.endproc

; In: A, Y. Out: their product, high byte in A and low byte in Y. Keeps X and scratch.
.proc multiply
    sty factor + 1
    lsr
    sta factor
    lda #0
    ldy #8
next_bit:
    bcc :+
    clc
    adc factor + 1
:   ror
    ror factor
    dey
    bne next_bit
    ldy factor
    rts
.endproc

; In: A, Y. Out: A = A times Y / 16, which must be below 256. Keeps X and scratch.
.proc multiply_by_sixteenths
    jsr multiply
    sty factor
    .repeat 4
        asl factor
        rol
    .endrepeat
    rts
.endproc
