; Targets: the rectangles that a finger can touch. docs/mailbox.md says how a host asks for them.
;
; No list of targets is stored. When a host asks, every target is declared in turn, and the one that answers the
; question is copied to the mailbox. The key lines go first, and then the screen's own routine. A key line is a text
; that names buttons, such as "A: beat   START: take". Where two targets overlap, the later one wins.

.include "screens/screens.inc"

MOST_KEY_LINES = 3

.bss
; The target being declared. These six are in the order of the mailbox's target_ fields.
candidate:
candidate_left:   .res 1
candidate_top:    .res 1
candidate_width:  .res 1
candidate_height: .res 1
candidate_button: .res 1
candidate_item:   .res 1
CANDIDATE_BYTES = * - candidate
targets_to_skip:  .res 1

; The key lines. Those already on the canvas come first, followed by those in `line` that are not yet printed.
printed_key_lines: .res 1
noted_key_lines:   .res 1
key_lines_lo:      .res MOST_KEY_LINES
key_lines_hi:      .res MOST_KEY_LINES
key_line_banks:    .res MOST_KEY_LINES
key_line_columns:  .res MOST_KEY_LINES
key_line_rows:     .res MOST_KEY_LINES

.code
; Call this when the canvas no longer shows any key line. Keeps X and Y.
.proc forget_key_lines
    lda #0
    sta printed_key_lines
    sta noted_key_lines
    lda #BUTTON_SELECT
    sta back_button
    rts
.endproc

; Notes a key line that is about to be added to `line`. durak_nes/generate/text/key_lines.py describes its header.
; In: source = the text, in the data bank. Out: Y = where its glyphs start.
.proc note_key_line
    ldx noted_key_lines
    cpx #MOST_KEY_LINES
    bcs measure                 ; no room: this line gets no targets, which the tests would notice
    inc noted_key_lines
    lda source
    sta key_lines_lo,x
    lda source + 1
    sta key_lines_hi,x
    lda data_bank
    sta key_line_banks,x
    lda line_length
    sta key_line_columns,x
    ldy #KEY_LINE_BACK
    lda (source),y
    beq measure
    sta back_button
measure:
    ldy #KEY_LINE_TEXT
    lda (source),y
    tay
    rts
.endproc

; Records where the key lines in `line` are being printed. In: X = the column, Y = the row. Keeps X and Y.
.proc place_key_lines
    txa
    pha
    ldx printed_key_lines
    bpl compare
next:
    pla
    pha
    clc
    adc key_line_columns,x
    sta key_line_columns,x
    tya
    sta key_line_rows,x
    inx
compare:
    cpx noted_key_lines
    bne next
    stx printed_key_lines
    pla
    tax
    rts
.endproc

; Starts the answer to CALL_POINT or CALL_TARGET, and declares the key lines' targets. Keeps the data bank.
.proc begin_target_search
    lda #0
    fill_bytes target_left, CANDIDATE_BYTES
    stx target_item
    lda point_x
    sta targets_to_skip
    lda data_bank
    pha
    ldx #0
    beq compare
next_line:
    txa
    pha
    jsr declare_key_line
    pla
    tax
    inx
compare:
    cpx printed_key_lines
    bne next_line
    pla
    jmp set_data_bank
.endproc

; In: X = the index of a printed key line.
.proc declare_key_line
    header = scratch            ; 2 bytes
    left   = scratch + 2
    top    = scratch + 3
    index  = scratch + 4
    lda key_lines_lo,x
    sta header
    lda key_lines_hi,x
    sta header + 1
    lda key_line_columns,x
    tiles_to_pixels
    sta left
    lda key_line_rows,x
    tiles_to_pixels
    sec
    sbc #4
    sta top
    lda key_line_banks,x
    jsr set_data_bank
    lda #20
    sta candidate_height
    ldy #KEY_LINE_KEYS
next_key:
    lda (header),y
    beq done
    sta candidate_button
    iny
    lda (header),y
    clc
    adc left
    tax
    iny
    lda (header),y
    sta candidate_width
    iny
    sty index
    ldy top
    jsr add_button_target
    ldy index
    bne next_key
done:
    rts
.endproc

; The body of target_shape. In: X = width, Y = height, A = a button or 0. Keeps X and Y.
.proc set_target_shape
    stx candidate_width
    sty candidate_height
    sta candidate_button
    rts
.endproc

; A target that only presses its button. In: X, Y = its left and top. Keeps X.
.proc add_button_target
    lda #NONE
    falls_into add_target
.endproc

; Declares a target of the shape last set. In: X, Y = its left and top, in pixels; A = its item. Keeps X.
.proc add_target
    sta candidate_item
    stx candidate_left
    sty candidate_top
    lda host_call
    cmp #CALL_POINT
    beq by_point
    dec targets_to_skip
    ldy targets_to_skip
    iny
    beq found
    rts
by_point:
    lda point_x
    sbc candidate_left          ; the comparison left the carry set
    bcc done
    cmp candidate_width
    bcs done
    lda point_y
    sec
    sbc candidate_top
    bcc done
    cmp candidate_height
    bcs done
found:
    ldy #CANDIDATE_BYTES - 1
:   lda candidate,y
    sta target_left,y
    dey
    bpl :-
done:
    rts
    .assert target_item - target_left = CANDIDATE_BYTES - 1, lderror, "the mailbox's target_ fields must lie together"
.endproc
