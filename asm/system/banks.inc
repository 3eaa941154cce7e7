; What every file needs: the shared numbers, scratch bytes, banks and arithmetic.

.ifndef SYSTEM_BANKS_INC
SYSTEM_BANKS_INC = 1

.include "constants.inc"

; Any routine may use these between its calls to others. Interrupts never do.
.globalzp scratch
.globalzp mapper_select, code_bank, data_bank, far_target
.global set_code_bank, set_data_bank, call_far, multiply

; Stores a 16-bit constant. Clobbers A.
.macro store16 variable, value
    lda #<(value)
    sta variable
    lda #>(value)
    sta variable + 1
.endmacro

; Calls a routine in any code bank, and comes back to this one. A goes in and out; X and Y are clobbered.
.macro farcall routine
    ldx #<routine
    stx far_target
    ldx #>routine
    stx far_target + 1
    ldx #<.bank(routine)
    jsr call_far
.endmacro

; Lowers A to `most` if it is above that.
.macro at_most most
    .local within
    cmp #(most) + 1
    bcc within
    lda #most
within:
.endmacro

; Jumps to entry X of a table of addresses less one. Clobbers A.
.macro jump_by_table low_bytes, high_bytes
    lda high_bytes,x
    pha
    lda low_bytes,x
    pha
    rts
.endmacro

.macro falls_into routine
    .assert * = routine, error, "this code must run on into the next routine"
.endmacro

.endif
