; The profile: options, the custom table and the player's progress. It is stored in two parts, the "start" and the
; "rest". Each part has two slots, which are written alternately. Saving writes the rest first, and loading reads the
; rest from the slot that is paired with the newest start. So after a power cut, both parts come from the same save.

.include "saves/saves.inc"

TO_REST = SLOT_REST_1 - SLOT_PROFILE_1
rest_fields = profile_fields + PROFILE_START_BYTES

.bss
profile_slot:     .res 1        ; the slot that was written last
profile_sequence: .res 1

.segment "DEALER"
; Runs at power-on, after any save from a newer version has been erased.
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
    jmp read_rest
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
    inc profile_sequence
    clc
    adc #TO_REST
    tax
    store16 fields, rest_fields - PAYLOAD_AT
    lda profile_sequence
    jsr write_slot
    ldx profile_slot
    store16 fields, profile_fields - PAYLOAD_AT
    lda profile_sequence
    jmp write_slot
.endproc

; Reads the rest from the slot paired with the start or, if that is damaged, from the other slot.
; An older save has neither slot, so its rest is filled with zeros.
.proc read_rest
    lda profile_slot
    clc
    adc #TO_REST
    tax
    jsr is_whole
    beq read
    txa
    eor #SLOT_REST_1 ^ SLOT_REST_2
    tax
    jsr is_whole
    beq read
    lda #0
    fill_bytes rest_fields, PROFILE_BYTES - PROFILE_START_BYTES
    rts
read:
    store16 fields, rest_fields - PAYLOAD_AT
    jmp read_slot
.endproc
