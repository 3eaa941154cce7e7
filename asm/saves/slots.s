; Save slots. Each holds a signature, a sequence number, fields and a CRC. A slot is "whole" if its signature and CRC
; are right. Its first byte is cleared before a write and set after it, so an interrupted write is never taken as whole.

.include "saves/saves.inc"

this  = scratch + 6
last  = scratch + 7

; In: A = a byte. Keeps Y.
.macro check_byte
    eor check + 1
    tax
    lda check
    eor crc_hi,x
    sta check + 1
    lda crc_lo,x
    sta check
.endmacro

.segment "DEALER"
label: .byte SAVE_LABEL

; In: X = a SLOT_. Out: slot. Keeps X and Y. Clobbers scratch 0-1.
.proc point_at_slot
    lda slots_lo,x
    sta slot
    lda slots_hi,x
    sta slot + 1
    rts
.endproc

; In: X = a slot. Out: Z set if it starts with the signature; A = its version. Keeps X. Clobbers scratch 0-1.
.proc read_version
    jsr point_at_slot
    ldy #0
:   lda (slot),y
    cmp label,y
    bne done
    iny
    cpy #VERSION_AT
    bne :-
    lda (slot),y
    cpy #VERSION_AT
done:
    rts
.endproc

; Out: carry set if a newer version has written any slot; X = that slot.
.proc has_newer_save
    ldx #SLOTS - 1
next:
    jsr read_version
    bne skip
    cmp #SAVE_VERSION + 1
    bcs done
skip:
    dex
    bpl next
    clc
done:
    rts
.endproc

.proc erase_newer_save
again:
    jsr has_newer_save
    bcc done
    jsr unseal_slot
    jmp again
done:
    rts
.endproc

; Writes the signature and version at the start of the RAM, so that any other version can tell which one made the save.
.proc write_label
    ldx #VERSION_AT
next:
    lda label,x
    cmp LABEL_ADDRESS,x
    beq :+
    sta LABEL_ADDRESS,x
:   dex
    bpl next
    rts
.endproc

; In: X = a slot. Out: Z set if it is whole; slot. Keeps X. Clobbers scratch 0-1, 4-7.
.proc is_whole
    jsr read_version
    bne done
    cmp slot_versions,x
    bne done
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

; In: X and Y = two slots; Y may be NONE. Out: X = the whole one that was written last, or NONE; N to match.
; Sequence numbers wrap round, and X wins a tie.
.proc newer_slot
    other    = scratch + 2
    sequence = scratch + 3
    sty other
    jsr is_whole
    beq first_is_whole
    ldx other
    bmi done
    jsr is_whole
    beq done
    ldx #NONE
done:
    txa
    rts
first_is_whole:
    txa
    pha
    ldy #SEQUENCE_AT
    lda (slot),y
    sta sequence
    ldx other
    bmi first
    jsr is_whole
    bne first
    ldy #SEQUENCE_AT
    lda sequence
    sec
    sbc (slot),y
    bpl first
    pla
    txa
    rts
first:
    pla
    tax
    rts
.endproc

; In: X = a whole slot, fields = where to put its fields, minus PAYLOAD_AT. Out: A = its sequence number.
.proc read_slot
    jsr point_at_slot
    ldy slot_check_ats,x
:   dey
    lda (slot),y
    sta (fields),y
    cpy #PAYLOAD_AT
    bne :-
    dey
    lda (slot),y
    rts
.endproc

; In: X = a slot, A = its sequence number, fields = where its fields are, minus PAYLOAD_AT.
.proc write_slot
    pha
    jsr unseal_slot
    ldy slot_check_ats,x
:   dey
    lda (fields),y
    sta (slot),y
    cpy #PAYLOAD_AT
    bne :-
    pla
    falls_into seal_slot
.endproc

; In: X = an unsealed slot with its fields written, slot, A = its sequence number.
.proc seal_slot
    ldy #SEQUENCE_AT
    sta (slot),y
    jsr check_slot
    lda check
    sta (slot),y
    iny
    lda check + 1
    sta (slot),y
    ldy #VERSION_AT
:   lda label,y
    sta (slot),y
    dey
    bpl :-
    rts
.endproc

; In: X = a slot. Out: slot. Keeps X. Clobbers scratch 0-1.
.proc unseal_slot
    jsr point_at_slot
    lda #0
    tay
    sta (slot),y
    rts
.endproc

; In: X = a slot, slot. Out: check = the CRC of its sequence number and fields, Y = the CRC's offset in the slot.
; Keeps X. Clobbers scratch 4-7.
.proc check_slot
    stx this
    lda slot_check_ats,x
    sta last
    jsr start_check
    ldy #SEQUENCE_AT
:   lda (slot),y                ; add_to_check is inlined, because this loop is most of a move's time
    check_byte
    iny
    cpy last
    bne :-
    ldx this
    rts
.endproc

; Keeps X and Y. Clobbers scratch 4-5.
.proc start_check
    lda #$FF
    sta check
    sta check + 1
    rts
.endproc

; In: A = a byte. Keeps Y. Clobbers scratch 4-5.
.proc add_to_check
    check_byte
    rts
.endproc
