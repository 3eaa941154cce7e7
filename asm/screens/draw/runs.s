; Unpacking the run-length encoding that durak_nes/generate/art/runs.py writes.

.include "screens/screens.inc"

.bss
run_kind:  .res 1
run_left:  .res 1
run_value: .res 1

.code
; Keeps X and Y.
.proc start_runs
    lda #0
    sta run_left
    rts
.endproc

; In: source. Out: A = the next byte. Keeps X and Y.
.proc next_of_runs
    dec run_left
    bpl same_run
    jsr take_byte
    sta run_kind
    and #LONGEST_RUN - 1
    sta run_left
    bpl take_byte
same_run:
    bit run_kind
    bpl take_byte
    bvc :+
    inc run_value
:   lda run_value
    rts
.endproc

.proc take_byte
    sty run_value
    ldy #0
    lda (source),y
    ldy run_value
    sta run_value
    inc source
    bne :+
    inc source + 1
:   rts
.endproc

; Like copy_rectangle, for run-length encoded tiles. Out: Z set.
.proc unpack_rectangle
    width = scratch
    stx width
    tya
    tax
next_row:
    ldy #0
:   jsr next_of_runs
    sta (pen),y
    iny
    cpy width
    bne :-
    jsr pen_down
    dex
    bne next_row
    rts
.endproc
