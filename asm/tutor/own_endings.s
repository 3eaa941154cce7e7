; The endings that the player threw away, which the review keeps as puzzles. durak_nes/school/puzzles.py has their format.

.include "tutor/tutor.inc"

IS_KEPT       = $80
LEADS_SEVERAL = $40
; Where a card lies, in the top two bits of its byte
.enum
    OURS    = $00
    THEIRS  = $40
    ATTACK  = $80
    COVER   = $C0
.endenum

; A position is built here, in the form that set_table reads. No view is needed while a table is being set up.
unpacked = seen
; One ending. No snapshot has events while the study runs, or while a table is being set up.
packed = event_kinds

.segment "TUTOR"
; In: the mover's view of an ending that could have been won. Keeps it, if a puzzle's rules can play it, and saves.
.proc keep_ending
    jsr suits_puzzles
    bcc done
    jsr pack_ending
    jsr is_kept_already
    bcs done
    ldx #(OWN_ENDINGS - 1) * OWN_ENDING_BYTES - 1
:   lda own_endings,x
    sta own_endings + OWN_ENDING_BYTES,x
    dex
    bpl :-
    copy_bytes packed, own_endings, OWN_ENDING_BYTES
    farcall save_profile
done:
    rts
.endproc

; Out: carry set if the cartridge can search every line of the ending to its end, and can set its moment up again.
.proc suits_puzzles
    load_rule spades
    ora rule_transfer
    bne no
    lda rule_throwers
    cmp #THROWERS_NOBODY
    beq no
    lda phase
    cmp #PHASE_MORE
    beq no
    cmp #PHASE_PILE
    beq no
    lda trump_card
    cmp #RED_JOKER
    bcs no
    lda seen + RED_JOKER
    cmp #PLACE_DISCARD
    bcc no
    lda seen + BLACK_JOKER
    cmp #PLACE_DISCARD
    bcc no
    ldx rule_deck
    lda discarded
    clc
    adc #MOST_PUZZLE_CARDS
    cmp deck_sizes,x
    rts
no:
    clc
    rts
    .assert PLACE_ABSENT > PLACE_DISCARD && PLACE_DISCARD > PLACE_TABLE, error, "misordered PLACES"
.endproc

; Out: packed.
.proc pack_ending
    lda #NONE
    fill_bytes packed, OWN_ENDING_BYTES
    lda trump_card
    ldx rule_lead
    beq :+
    ora #LEADS_SEVERAL
:   ora #IS_KEPT
    sta packed
    ldy #1
    ldx #0
next_card:
    lda seen,x
    cmp #PLACE_TABLE
    bcs skip
    cmp seat
    php
    txa
    plp
    beq :+
    ora #THEIRS
:   sta packed,y
    iny
skip:
    inx
    cpx #RED_JOKER
    bne next_card
    ldx #0
next_pair:
    cpx attack_count
    beq done
    lda attacks,x
    ora #ATTACK
    sta packed,y
    iny
    cpx cover_count
    bcs :+
    lda covers,x
    ora #COVER
    sta packed,y
    iny
:   inx
    bne next_pair
done:
    rts
.endproc

; Out: carry set if `packed` is among the kept endings.
.proc is_kept_already
    lda #(OWN_ENDINGS - 1) * OWN_ENDING_BYTES
next_ending:
    pha
    tax
    ldy #0
:   lda own_endings,x
    cmp packed,y
    bne differs
    inx
    iny
    cpy #OWN_ENDING_BYTES
    bne :-
    pla
    rts
differs:
    pla
    sec
    sbc #OWN_ENDING_BYTES
    bcs next_ending
    rts
.endproc

; Out: A = how many endings are kept.
.proc count_own_endings
    ldx #0
    .repeat ::OWN_ENDINGS, index
        lda own_endings + index * OWN_ENDING_BYTES
        beq :+
        inx
    :
    .endrepeat
    txa
    rts
.endproc

; In: A = which ending.
.proc drop_own_ending
    ldy #OWN_ENDING_BYTES
    jsr multiply
next_byte:
    lda #0
    cpy #(OWN_ENDINGS - 1) * OWN_ENDING_BYTES
    bcs :+
    lda own_endings + OWN_ENDING_BYTES,y
:   sta own_endings,y
    iny
    cpy #OWN_ENDINGS * OWN_ENDING_BYTES
    bne next_byte
    rts
.endproc

; In: A = which ending. Out: reader = its position.
.proc unpack_own_ending
    ldy #OWN_ENDING_BYTES
    jsr multiply
    ldx #0
:   lda own_endings,y
    sta packed,x
    iny
    inx
    cpx #OWN_ENDING_BYTES
    bne :-
    lda packed
    and #CARD_BITS
    sta unpacked
    lda #DECK_52
    sta unpacked + 2
    lda #0
    sta unpacked + 3            ; two players
    sta unpacked + 4            ; no transfers
    bit packed
    bvc :+
    lda #LEAD_SEVERAL
:   sta unpacked + 5
    ldy #6
    lda #OURS
    jsr unpack_list
    lda #THEIRS
    jsr unpack_list
    lda #0                      ; no talon
    sta unpacked,y
    iny
    lda #ATTACK
    jsr unpack_list
    pha
    lda #COVER
    jsr unpack_list
    sta scratch
    pla
    sec
    sbc scratch
    at_most 1                   ; the rival is the attacker if a card is open
    sta unpacked + 1
    store16 reader, unpacked
    rts
.endproc

; In: A = where the cards lie, Y = where their list goes. Out: A = how many there are, Y = the place after the list.
.proc unpack_list
    where = scratch
    start = scratch + 1
    sta where
    sty start
    iny
    ldx #1
next_card:
    lda packed,x
    eor where
    cmp #RED_JOKER
    bcs :+
    sta unpacked,y
    iny
:   inx
    cpx #OWN_ENDING_BYTES
    bne next_card
    tya
    clc
    sbc start
    ldx start
    sta unpacked,x
    rts
.endproc
