; The saved games: the free game and the journey's. Each is written alternately to its own "home" slot and to one shared
; slot, so a power cut always leaves a good copy. A trial (see play_on_from) uses only the shared slot.

.include "saves/saves.inc"

SLOT_HOMES = SLOT_FREE - GAME_FREE
.assert SLOT_JOURNEY = SLOT_HOMES + GAME_JOURNEY, error, "games.s needs the games' slots to be in the order of GAMES"
WHICH_AT  = PAYLOAD_AT + which_game - game_fields
LENGTH_AT = PAYLOAD_AT + journal_length - game_fields

.bss
game_slot:     .res 1           ; the slot that was written last
game_sequence: .res 1

.segment "DEALER"
; In: A = GAME_FREE or GAME_JOURNEY. If that game has no save, `status` becomes STATUS_NONE.
.proc load_game
    pha
    eor #GAME_FREE ^ GAME_JOURNEY
    jsr measure_journal_room
    pla
    pha
    jsr open_journal
    pla
    pha
    jsr find_game
    bmi none
    pla
    stx game_slot
    jmp reload_game
none:
    lda #0
    sta game_sequence
    ldx #GAME_BYTES
:   sta game_fields - 1,x
    dex
    bne :-
    lda #SLOT_SHARED
    sta game_slot
    pla
    sta which_game
    rts
    .assert STATUS_NONE = 0, error, "load_game needs none to be the first of STATUSES"
.endproc

; Brings back the loaded game as it was last saved.
.proc reload_game
    ldx game_slot
    store16 fields, game_fields - PAYLOAD_AT
    jsr read_slot
    sta game_sequence
    rts
.endproc

.proc save_game
    lda which_game
    cmp #GAME_TRIAL
    beq to_shared
    clc
    adc #SLOT_HOMES
    cmp game_slot
    bne write
to_shared:
    jsr send_sharer_home
    lda #SLOT_SHARED
write:
    sta game_slot
    tax
    store16 fields, game_fields - PAYLOAD_AT
    inc game_sequence
    lda game_sequence
    jmp write_slot
.endproc

; If the shared slot holds the newest save of another game, this copies it to that game's home slot.
.proc send_sharer_home
    jsr read_sharer
    cmp which_game
    beq done
    cmp #GAME_TRIAL
    bcs done
    jsr find_game
    cpx #SLOT_SHARED
    bne done
    jsr read_sharer
    clc
    adc #SLOT_HOMES
    tax
    copy16 slot, fields
    ldy #SEQUENCE_AT
    lda (slot),y
    jmp write_slot
done:
    rts
.endproc

; In: A = GAME_FREE or GAME_JOURNEY. Out: X = the slot with its newest save, or NONE; N to match.
.proc find_game
    pha
    jsr read_sharer
    sta scratch
    pla
    ldy #SLOT_SHARED
    cmp scratch
    beq :+
    ldy #NONE
:   clc
    adc #SLOT_HOMES
    tax
    jmp newer_slot
.endproc

; Out: A = the game that the shared slot says it holds; slot.
.proc read_sharer
    ldx #SLOT_SHARED
    jsr point_at_slot
    ldy #<WHICH_AT
    lda (slot),y
    rts
.endproc

; The two saved games share the journal's area.
; In: A = the other game. Out: journal_room = how many moves fit in the space that it leaves, in whole groups of four.
.proc measure_journal_room
    jsr find_game
    store16 journal_room, JOURNAL_MOVES
    txa
    bmi done
    jsr point_at_slot
    ldy #<LENGTH_AT
    sec
    lda #<JOURNAL_MOVES
    sbc (slot),y
    and #<~3
    sta journal_room
    iny
    lda #>JOURNAL_MOVES
    sbc (slot),y
    sta journal_room + 1
done:
    rts
.endproc
