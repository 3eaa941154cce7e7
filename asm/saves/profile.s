; The profile: options, the custom table and the record, in two slots that are written in turn.

.include "saves/saves.inc"

.bss
profile_slot:     .res 1        ; the one written last
profile_sequence: .res 1

.segment "DEALER"
; At power-on, once no newer version's save is in the way.
.proc open_saves
    jsr migrate_version_1
    jsr write_label
    ldx #SLOT_PROFILE_1
    ldy #SLOT_PROFILE_2
    jsr newer_slot
    bmi start_clean
    stx profile_slot
    store16 fields, profile_fields - PAYLOAD_AT
    jsr read_slot
    sta profile_sequence
    rts
start_clean:
    ldx #PROFILE_BYTES
:   lda default_profile - 1,x
    sta profile_fields - 1,x
    dex
    bne :-
    stx profile_sequence
    lda #SLOT_PROFILE_2
    sta profile_slot
    falls_into save_profile
.endproc

.proc save_profile
    lda profile_slot
    eor #SLOT_PROFILE_1 ^ SLOT_PROFILE_2
    sta profile_slot
    tax
    store16 fields, profile_fields - PAYLOAD_AT
    inc profile_sequence
    lda profile_sequence
    jmp write_slot
.endproc
