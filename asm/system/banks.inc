; What every file needs: the shared numbers, scratch bytes, banks and arithmetic.
;
; The calling convention. A routine's header names what goes In and comes Out. It may clobber A, X, Y, the flags,
; scratch and the data bank, and it keeps the code bank. A header that says "Keeps" names the registers that survive;
; that routine also keeps all the scratch bytes, but for those that it says it clobbers. Tests hold the ROM to this.

.ifndef SYSTEM_BANKS_INC
SYSTEM_BANKS_INC = 1

.include "constants.inc"

; Interrupts never use the scratch bytes, and the background job has its own copy of them.
SCRATCH_BYTES = 8
.globalzp scratch
.globalzp mapper_select, code_bank, data_bank, far_target
.global set_code_bank, set_data_bank, call_far, jump_to_target, multiply, multiply_by_sixteenths

; Stores a 16-bit constant. Clobbers A.
.macro store16 variable, value
    lda #<(value)
    sta variable
    lda #>(value)
    sta variable + 1
.endmacro

; Out: far_target and X = the address and the bank of a routine. Keeps A and Y.
.macro far_address routine
    ldx #<routine
    stx far_target
    ldx #>routine
    stx far_target + 1
    ldx #<.bank(routine)
.endmacro

; Calls a routine in any code bank, then restores the caller's bank. A and the carry are passed both ways, and on return
; N and Z match A. The build fails if code names a label in another bank without also taking its bank.
.macro farcall routine
    far_address routine
    jsr call_far
.endmacro

; Copies up to 128 bytes. Clobbers A and X.
.macro copy_bytes from, to, count
    .local next
    ldx #(count) - 1
next:
    lda from,x
    sta to,x
    dex
    bpl next
.endmacro

; Sets up to 128 bytes to A. Leaves X = NONE.
.macro fill_bytes to, count
    .local next
    ldx #(count) - 1
next:
    sta to,x
    dex
    bpl next
.endmacro

.macro copy16 from, to
    lda from
    sta to
    lda from + 1
    sta to + 1
.endmacro

.macro inc16 variable
    .local done
    inc variable
    bne done
    inc variable + 1
done:
.endmacro

; Sets the carry if the first is at least the second. Clobbers A.
.macro compare16 first, second
    lda first
    cmp second
    lda first + 1
    sbc second + 1
.endmacro

; Lowers A to `most` if it is above that.
.macro at_most most
    .local within
    cmp #(most) + 1
    bcc within
    lda #most
within:
.endmacro

; Jumps to entry X of a table in which each entry is an address minus one. Clobbers A.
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
