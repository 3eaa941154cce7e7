; Battery RAM: two snapshots, written in turn, and the journal of the game's moves.
; A snapshot's first byte is cleared before it is written and set after, so a cut-off one never counts.

.include "system/system.inc"

.segment "BATTERY"
slots:   .res 2 * SLOT_BYTES
journal: .res JOURNAL_BYTES

.bss
newest:   .res 1                ; the slot to load
sequence: .res 1

slot  = scratch
check = scratch + 2

.rodata
signature: .byte SAVE_SIGNATURE
.assert * - signature = SLOT_SEQUENCE, error
.assert <slots = 0 && SLOT_BYTES = 256, lderror, "a slot is a page"

.code
.proc save_game
    lda newest
    eor #1
    pha
    jsr point_at_slot
    ldy #0
    tya
    sta (slot),y
    ldy #SLOT_SEQUENCE - 1
:   lda signature,y
    sta (slot),y
    dey
    bne :-
    inc sequence
    lda sequence
    ldy #SLOT_SEQUENCE
    sta (slot),y
    iny
:   lda saved - SLOT_PAYLOAD,y
    sta (slot),y
    iny
    cpy #SLOT_CHECK
    bne :-
    jsr check_slot
    lda check
    sta (slot),y
    iny
    lda check + 1
    sta (slot),y
    ldy #0
    lda signature
    sta (slot),y
    pla
    sta newest
    rts
.endproc

; Brings back what was saved last.
.proc load_save
    lda newest
    jsr point_at_slot
    ldy #SLOT_SEQUENCE
    lda (slot),y
    sta sequence
    iny
:   lda (slot),y
    sta saved - SLOT_PAYLOAD,y
    iny
    cpy #SLOT_CHECK
    bne :-
    rts
.endproc

; At power-on: loads the newer whole snapshot, or starts clean.
.proc open_saves
    lda #1
    jsr is_whole
    php
    lda #0
    jsr is_whole
    beq first_is_whole
    plp
    bne start_clean
second:
    lda #1
    bne found
first_is_whole:
    plp
    bne first
    lda slots + SLOT_SEQUENCE
    sec
    sbc slots + SLOT_BYTES + SLOT_SEQUENCE
    bmi second
first:
    lda #0
found:
    sta newest
    jsr load_save
    jsr check_journal
    beq done
    lda #STATUS_NONE
    sta status
    jsr clear_journal
    jmp save_game
done:
    rts
.endproc

.proc start_clean
    ldx #SLOT_CHECK - SLOT_PAYLOAD
    lda #0
    sta newest
    sta sequence
:   sta saved - 1,x
    dex
    bne :-
:   lda default_profile,x
    sta saved,x
    inx
    cpx #PROFILE_BYTES
    bne :-
    jsr clear_journal
    jmp save_game
    .assert STATUS_NONE = 0, error
.endproc

.proc clear_journal
    ldx #0
    stx journal_length
    stx journal_length + 1
    dex
    stx journal_check
    stx journal_check + 1
    rts
.endproc

; In: A = a move. It counts once a snapshot says so. A full journal takes no more.
.proc add_to_journal
    ldx journal_length + 1
    cpx #>JOURNAL_BYTES
    beq done
    pha
    txa
    adc #>journal
    sta slot + 1
    lda #<journal
    sta slot
    ldx journal_check
    stx check
    ldx journal_check + 1
    stx check + 1
    ldy journal_length
    pla
    sta (slot),y
    jsr add_to_check
    lda check
    sta journal_check
    lda check + 1
    sta journal_check + 1
    inc journal_length
    bne done
    inc journal_length + 1
done:
    rts
    .assert <JOURNAL_BYTES = 0, error
.endproc

; Out: Z set if the journal is what the snapshot says it is.
.proc check_journal
    store16 slot, journal
    jsr start_check
next_byte:
    cpy journal_length
    bne :+
    lda slot + 1
    sbc #>journal
    cmp journal_length + 1
    beq compare
:   lda (slot),y
    jsr add_to_check
    iny
    bne next_byte
    inc slot + 1
    bpl next_byte
    rts
compare:
    lda check
    cmp journal_check
    bne done
    lda check + 1
    cmp journal_check + 1
done:
    rts
.endproc

; In: A = a slot. Out: Z set if it holds a whole snapshot of this version.
.proc is_whole
    jsr point_at_slot
    ldy #SLOT_SEQUENCE - 1
:   lda (slot),y
    cmp signature,y
    bne done
    dey
    bpl :-
    jsr check_slot
    lda (slot),y
    cmp check
    bne done
    iny
    lda (slot),y
    cmp check + 1
done:
    rts
.endproc

.proc point_at_slot
    clc
    adc #>slots
    sta slot + 1
    lda #<slots
    sta slot
    rts
.endproc

; Out: check = the CRC of the slot's sequence number and payload, Y = SLOT_CHECK.
.proc check_slot
    jsr start_check
    ldy #SLOT_SEQUENCE
:   lda (slot),y
    jsr add_to_check
    iny
    cpy #SLOT_CHECK
    bne :-
    rts
.endproc

; Out: Y = 0.
.proc start_check
    ldy #$FF
    sty check
    sty check + 1
    iny
    rts
.endproc

; In: A = a byte. Keeps Y.
.proc add_to_check
    eor check + 1
    tax
    lda check
    eor crc_hi,x
    sta check + 1
    lda crc_lo,x
    sta check
    rts
.endproc
