; Text is composed in `line`, with its name and number filled in.

.include "screens/screens.inc"
.import women, plurals
.export number

.zeropage
pairs: .res 2                   ; points at the language's table of packed glyph pairs

.bss
line:        .res LINE_BYTES
line_length: .res 1
; The text to insert for {name}, and for {number} or {card}. Both end in CODE_END_TEXT.
word:   .res WORD_GLYPHS + 1
number: .res 8 + 1
gender: .res 1                  ; of {name}: FORM_HE or FORM_SHE

.code
; Out: X = 0.
.proc clear_line
    ldx printed_key_lines
    stx noted_key_lines
    ldx #0
    stx line_length
    rts
.endproc

; In: A, X = a TEXT_. Out: line, line_length. Clobbers scratch 6-7.
.proc compose
    ldy printed_key_lines
    sty noted_key_lines
    ldy #0
    sty line_length
    falls_into append_text
.endproc

; In: A, X = a TEXT_.
.proc append_text
    jsr note_keys_of
    falls_into append_source
.endproc

; In: the text at (source),y. Out: Y = the offset just after it.
.proc append_source
next_glyph:
    lda (source),y
    iny
    cmp #CODE_END_TEXT
    beq done
    ldx #NAME_WIDTH
    cmp #CODE_WORD
    beq shorten
    ldx #number - word
    cmp #CODE_NUMBER
    beq insert
    sty scratch + 6
    cmp #FORM_HE
    bcc glyph
    cmp #FORM_ANY
    bcc form
    beq next_glyph
glyph:
    jsr append_packed
    ldy scratch + 6
    bne next_glyph
form:
    jsr is_right_form
    beq next_glyph
:   lda (source),y              ; skip to the next form's code
    iny
    sec
    sbc #FORM_HE
    cmp #FORM_ANY + 1 - FORM_HE
    bcs :-
    dey
    bne next_glyph
shorten:
    lda (source),y              ; each repeat of the code takes a letter off the longest name
    cmp #CODE_WORD
    bne :+
    iny
    dex
    jsr cut_word
    bne shorten
:   ldx #0
insert:
    lda word,x
    cmp #CODE_END_TEXT
    beq next_glyph
    stx scratch + 6
    jsr append_glyph
    ldx scratch + 6
    inx
    bne insert
done:
    rts
.endproc

; In: A = a FORM_; scratch 6 = Y. Out: Z set if it is the form for {name}'s gender, or for {number}. Keeps Y.
; durak_nes/generate/text/forms.py describes the table of plurals.
.proc is_right_form
    cmp #FORM_PLURAL_0
    bcs plural
    cmp gender
    rts
plural:
    pha
    ldx #0
:   inx
    lda number,x
    bpl :-
    lda language
    asl
    asl
    adc language
    asl
    adc number - 1,x
    tay
    lda plurals - GLYPH_0,y
    dex
    beq found
    lsr
    lsr
    ldy number - 1,x
    cpy #GLYPH_0 + 1
    beq found
    lsr
    lsr
found:
    and #3
    clc
    adc #FORM_PLURAL_0
    sta scratch + 7
    ldy scratch + 6
    pla
    cmp scratch + 7
    rts
.endproc

; In: X = a character. Keeps Y.
.proc note_gender
    lda bit_masks,x
    ldx language
    and women,x
    cmp #1
    lda #FORM_HE
    adc #0
    sta gender
    rts
.endproc

; If the text is a key line (see targets.s), its keys become targets once print_centred has printed `line`.
; In: A, X = a TEXT_. Out: source = the text, Y = where its glyphs start.
.proc note_keys_of
    jsr open_entry
    ldy #0
    lda (source),y
    cmp #CODE_KEY_LINE
    bne :+
    jmp note_key_line
:   rts
.endproc

; In: A = a glyph, or a pair as durak_nes/generate/text/packing.py makes them.
.proc append_packed
again:
    cmp #FIRST_PAIR + PAIRS
    bcs append_glyph
    cmp #FIRST_PAIR
    bcc append_glyph
    sbc #FIRST_PAIR
    asl
    tay
    iny
    lda (pairs),y
    pha
    dey
    lda (pairs),y
    jsr append_packed
    pla
    jmp again
.endproc

; In: A = a glyph. Out: Z clear. Keeps Y.
.proc append_glyph
    ldx line_length
    sta line,x
    inc line_length
    rts
.endproc

; In: A, X = a TEXT_. Appends a space, and then that text.
.proc append_word
    pha
    txa
    pha
    lda #GLYPH_SPACE
    jsr append_glyph
    pla
    tax
    pla
    jmp append_text
.endproc

; In: A = a card. Appends the rank and suit tiles from the card's corner, side by side.
.proc append_card
    jsr open_card
    ldy #0
    lda (source),y
    jsr append_glyph
    ldy #CARD_COLUMNS
    lda (source),y
    jmp append_glyph
.endproc

; In: A = a character, X = an OCCASION_. Out: source = its phrases, A = how many. Clobbers scratch 6-7.
.proc open_phrases
    ldy #OCCASIONS
    jsr multiply
    sty scratch + 6
    txa
    clc
    adc scratch + 6
    add_text FIRST_PHRASE
    jsr open_entry
    ldy #0
    lda (source),y
    rts
    .assert CAST * OCCASIONS <= 256, error, "open_phrases needs at most 256 pairs of a character and an occasion"
.endproc

; In: source, from open_phrases; A = which of them. Out: the line.
.proc compose_phrase
    jsr clear_line
    tax
    ldy #1
next_phrase:
    dex
    bpl :+
    jmp append_source
:   lda (source),y
    iny
    cmp #CODE_END_TEXT
    bne :-
    beq next_phrase
.endproc

; In: X = a seat. Sets {name} to the name of the person in it, or else to its character's name. Clobbers line.
; Out: carry set if it is a person's name.
.proc name_seat
    ldy name_starts,x
    lda table_names,y
    bne own
    lda table_characters,x
    jsr set_name
    clc
    rts
own:
    pha
    lda table_characters,x      ; a person goes by the gender of the face that they chose
    tax
    jsr note_gender
    pla
    jsr clear_line
:   jsr append_glyph
    iny
    cpx #NAME_WIDTH - 1
    beq :+
    lda table_names,y
    bne :-
:   jsr keep_word
    sec
    rts
name_starts:
    .repeat ::MAX_SEATS, seat
        .byte seat * NAME_WIDTH
    .endrepeat
.endproc

; In: X = a seat that is out, A = the partner who plays its place, Y = 0 for an attack or 1 for a defence.
; Out: the line. If long names leave no room for both parts, it has only the second. Clobbers {number}.
.proc compose_stand_in
    partner = number
    role    = number + 1
    sta partner
    sty role
    jsr name_seat
    load_text TEXT_STAND_IN_FOR
    jsr compose
    lda #GLYPH_SPACE
    jsr append_glyph
    ldx #NAME_WIDTH             ; name_seat overwrites the start of `line`, so save that part
:   lda line - 1,x
    pha
    dex
    bne :-
    lda line_length
    pha
    ldx partner
    jsr name_seat
    pla
    sta line_length
    ldx #0
:   pla
    sta line,x
    inx
    cpx #NAME_WIDTH
    bne :-
    jsr append_role
    lda line_length
    cmp #TEXT_WIDTH + 1
    bcs :+
    rts
:   jsr clear_line
append_role:
    lda role
    add_text TEXT_STAND_IN_ATTACK
    jmp append_text
.endproc

; In: A = a character. Sets {name} to that character's name. Clobbers line.
.proc set_name
    pha
    tax
    jsr note_gender
    pla
    add_text TEXT_SASHA_NAME
    falls_into set_word
.endproc

; In: A, X = a TEXT_. Sets {name} or {rank} to that text.
.proc set_word
    jsr compose
    falls_into keep_word
.endproc

.proc keep_word
    lda #CODE_END_TEXT
    ldx line_length
    bpl store
next:
    lda line,x
store:
    sta word,x
    dex
    bpl next
    rts
.endproc

; In: X = the most letters that {name} may have. Out: Z clear. Keeps X and Y.
.proc cut_word
    lda #CODE_END_TEXT
    sta word,x
    rts
.endproc
