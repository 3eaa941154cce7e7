; Filling in a text's {number}, {card} or {deal}.

.include "screens/screens.inc"
.import number

.code
; In: A = the value for {number}. Clobbers scratch 5-7.
.proc set_number
    ldx #0
    falls_into set_wide_number
.endproc

; In: A, X = a number up to 9,999, low and high.
.proc set_wide_number
    value = scratch + 6
    digit = scratch + 5
    sta value
    stx value + 1
    ldy #0
    ldx #3
next_power:
    lda #GLYPH_0
    sta digit
subtract:
    lda value
    cmp powers_lo,x
    lda value + 1
    sbc powers_hi,x
    bcc write
    sta value + 1
    lda value
    sbc powers_lo,x
    sta value
    inc digit
    bne subtract
write:
    lda digit
    cmp #GLYPH_0
    bne keep
    cpy #0
    bne keep
    cpx #0
    bne skip
keep:
    sta number,y
    iny
skip:
    dex
    bpl next_power
    bmi end_number
powers_lo: .lobytes 1, 10, 100, 1000
powers_hi: .hibytes 1, 10, 100, 1000
.endproc

; In: A = a card. Sets {card} to its rank and suit. Clobbers source.
.proc set_card
    jsr open_card
    ldy #0
    lda (source),y
    sta number
    ldy #CARD_COLUMNS
    lda (source),y
    sta number + 1
    ldy #2
    bne end_number
.endproc

; In: A, X = the address of a deal number, low and high. Sets {deal} to that number, in hexadecimal.
.proc set_deal_number
    sta source
    stx source + 1
    ldy #3
    ldx #0
next_byte:
    lda (source),y
    lsr
    lsr
    lsr
    lsr
    jsr write_digit
    lda (source),y
    and #$0F
    jsr write_digit
    dey
    bpl next_byte
    ldy #8
    bne end_number
write_digit:
    clc
    adc #GLYPH_0
    sta number,x
    inx
    rts
.endproc

.proc end_number
    lda #CODE_END_TEXT
    sta number,y
    rts
.endproc
