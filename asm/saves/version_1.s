; Converts a save from format 1 to format 2. The new save is written where it doesn't overlap the old one, which stays
; valid until a single byte is cleared at the end. So a power cut only makes the conversion start again.
; This code uses no variables in the cartridge's RAM, because the old save still occupies it.

.include "saves/saves.inc"

.bss
old_slot:   .res 1
old_length: .res 2
old_check:  .res 2
old_number: .res 2

.segment "DEALER"
.proc migrate_version_1
    ldx #SLOT_OLD_1
    ldy #SLOT_OLD_2
    jsr newer_slot
    bmi done
    stx old_slot
    jsr migrate_game
    jsr migrate_profile
    lda old_slot
    eor #SLOT_OLD_1 ^ SLOT_OLD_2
    tax
    jsr unseal_slot
    ldx old_slot
    jsr unseal_slot
    ldx #SLOT_PROFILE_2         ; these slots overlap the old journal, so mark them as empty
    jsr unseal_slot
    ldx #SLOT_JOURNEY
    jsr unseal_slot
    ldx #SLOT_SHARED
    jmp unseal_slot
done:
    rts
.endproc

.proc migrate_game
    ldx old_slot
    jsr point_at_slot
    ldx #GAME_BYTES
next_byte:
    lda game_sources - 1,x
    beq :+
    tay
    lda (slot),y
:   sta game_fields - 1,x
    dex
    bne next_byte
    lda status
    cmp #STATUS_PLAYING
    bne :+
    inc serial                  ; so that this game differs from the last one that was counted
:   jsr migrate_journal
    store16 fields, game_fields - PAYLOAD_AT
    ldx #SLOT_FREE
    lda #0
    jmp write_slot
    .assert GAME_FREE = 0 && game_fields < $0800, lderror, "needs GAME_FREE = 0, and the game in console RAM"
.endproc

; In: slot = the old save's slot.
.proc migrate_journal
    ldy #OLD_LENGTH_AT
    ldx #0
:   lda (slot),y
    sta old_length,x
    iny
    inx
    cpx #4
    bne :-
    .assert OLD_CHECK_AT = OLD_LENGTH_AT + 2, error, "migrate_journal needs the old journal's CRC to follow its length"
    lda #GAME_FREE
    jsr open_journal
    store16 journal_room, JOURNAL_MOVES
    jsr clear_journal
    compare16 journal_room, old_length
    bcc lost

    jsr start_check
    store16 old_number, 0
check_next:
    jsr read_old_move
    bcs checked
    jsr add_to_check
    jmp check_next
checked:
    lda check
    cmp old_check
    bne lost
    lda check + 1
    cmp old_check + 1
    bne lost

    store16 old_number, 0
copy_next:
    jsr read_old_move
    bcs copied
    jsr add_to_journal
    jmp copy_next
copied:
    compare16 old_length, journal_room
    bcc done
    lda #LOG_FULL               ; the old journal was full, so later moves may be missing
    bne stopped
lost:
    lda #LOG_LOST
stopped:
    sta log_state
done:
    rts
.endproc

; Out: A = the next move, or carry set after the last. Clobbers scratch 0-1.
.proc read_old_move
    compare16 old_number, old_length
    bcs done
    lda old_number
    sta slot
    lda old_number + 1
    adc #>OLD_JOURNAL_ADDRESS
    sta slot + 1
    inc16 old_number
    ldy #0
    lda (slot),y
done:
    rts
    .assert <OLD_JOURNAL_ADDRESS = 0, error, "read_old_move needs the old journal to start on a page"
.endproc

; Copies directly from slot to slot, because the profile's variables overlap the old save.
.proc migrate_profile
    old = scratch + 2
    ldx old_slot
    jsr point_at_slot
    copy16 slot, old
    ldx #SLOT_PROFILE_1
    jsr unseal_slot
    ldx #PROFILE_START_BYTES
next_byte:
    lda profile_sources - 1,x
    beq :+
    tay
    lda (old),y
:   pha
    txa
    clc
    adc #PAYLOAD_AT - 1
    tay
    pla
    sta (slot),y
    dex
    bne next_byte
    txa
    ldx #SLOT_PROFILE_1
    jmp seal_slot
.endproc
