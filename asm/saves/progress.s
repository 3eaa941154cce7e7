; Counting the stars, prizes and solved puzzles in the profile.

.include "system/system.inc"
.import bit_masks

total = scratch

.code
; Out: A = how many stars have been won. Clobbers scratch 0.
.proc count_stars
    ldx #0
    ldy leg_count
    bne count_bits
.endproc

.proc count_solved
    ldx #<(puzzles_solved - leg_stars)
    ldy #MOST_PUZZLES / 8
    falls_into count_bits
.endproc

; In: X = the first byte's offset from leg_stars; Y = how many bytes.
.proc count_bits
    lda #0
    sta total
next_byte:
    lda leg_stars,x
next_bit:
    lsr
    bcc :+
    inc total
    bcs next_bit
:   bne next_bit
    inx
    dey
    bne next_byte
    lda total
    rts
.endproc

; In: A = stars. Out: A and X = how many prizes they win.
.proc count_prizes
    ldx #0
:   cmp prize_stars,x
    bcc :+
    inx
    cpx #PRIZES
    bne :-
:   txa
    rts
.endproc

; In: A = the number of a bit. Out: X = its byte, A = its mask. Keeps Y. Clobbers scratch 0.
.proc find_bit
    pha
    and #7
    tax
    pla
    lsr
    lsr
    lsr
    pha
    lda bit_masks,x
    sta total
    pla
    tax
    lda total
    rts
.endproc

; In: A = a lesson. Out: X = its byte's offset from lessons_done, A = its mask.
.proc find_lesson_bit
    ldy #0
    cmp #RULES_LESSONS
    bcc :+
    sbc #RULES_LESSONS
    ldy #<(skills_done - lessons_done)
:   tax
    lda bit_masks,x
    pha
    tya
    tax
    pla
    rts
.endproc
