; The journal. A move takes six bits, so a group of four moves takes three bytes.
; durak_nes/saves/journal.py has the codes.
; The free game's journal grows up from the start of the area, and the journey's grows down from its end.
; A trial shares its first moves with the game that it branched from, and stores its own after that game's last move.

.include "saves/saves.inc"

group = scratch                 ; 2 bytes
code  = scratch + 2
bits  = scratch + 3

.bss
move_number:  .res 2
journal_side: .res 1            ; GAME_FREE or GAME_JOURNEY: whose end of the area is in use
journal_room: .res 2            ; in moves
fork_at:      .res 2            ; the number of a trial's first move of its own
fork_gap:     .res 2            ; how many positions further on a trial's own moves are stored

.segment "DEALER"
; In: A = GAME_FREE or GAME_JOURNEY.
.proc open_journal
    sta journal_side
    store16 fork_at, $FFFF
    rts
.endproc

.proc clear_journal
    store16 journal_length, 0
    store16 journal_check, $FFFF
    lda #LOG_WHOLE
    sta log_state
    rts
.endproc

; In: A = a move. It becomes permanent when the game is next saved. Once a journal has filled up, it takes no more.
.proc add_to_journal
    ldx log_state
    bne done
    jsr encode
    sta code
    copy16 journal_length, move_number
    jsr find_place
    compare16 group, journal_room
    bcs full
    jsr find_group
    jsr write_code
    copy16 journal_check, check
    lda code
    jsr add_to_check
    copy16 check, journal_check
    inc16 journal_length
done:
    rts
full:
    lda #LOG_FULL
    sta log_state
    rts
    .assert LOG_WHOLE = 0, error, "add_to_journal needs whole to be the first of LOG_STATES"
.endproc

; In: move_number, and the engine just before that move. Out: A = the move.
.proc read_move
    jsr read_code
    cmp #JOURNAL_PASS
    bcc done
    cmp #JOURNAL_TRANSFER
    bcs handing_on
    adc #MOVE_PASS - JOURNAL_PASS
done:
    rts
handing_on:
    ldx #MOVE_TRANSFER
    cmp #JOURNAL_SHOW
    bcc :+
    ldx #MOVE_SHOW
:   stx code
    eor attacks                 ; take the suit from the code, and the rank from the attack
    and #3
    eor attacks
    ora code
    rts
    .assert JOURNAL_TRANSFER & 3 = 0 && JOURNAL_SHOW & 3 = 0, error, "both codes must be multiples of 4"
.endproc

; Out: A = 0, and Z set, if the journal matches the CRC that was saved with the game.
.proc is_journal_whole
    lda log_state
    cmp #LOG_LOST
    beq damaged
    jsr check_first_moves
    lda check
    eor journal_check
    bne done
    lda check + 1
    eor journal_check + 1
done:
    rts
damaged:
    lda #1
    rts
.endproc

; Out: check = the CRC of the first journal_length moves.
.proc check_first_moves
    store16 move_number, 0
    jsr start_check
next_move:
    compare16 move_number, journal_length
    bcs done
    jsr read_code
    jsr add_to_check
    inc16 move_number
    jmp next_move
done:
    rts
.endproc

; In: A = a move. Out: A = its code.
.proc encode
    cmp #MOVE_TRANSFER
    bcc done
    cmp #MOVE_PASS
    bcc handing_on
    sbc #MOVE_PASS - JOURNAL_PASS
done:
    rts
handing_on:
    cmp #MOVE_SHOW
    and #3
    bcs :+
    ora #JOURNAL_TRANSFER
    rts
:   ora #JOURNAL_SHOW
    rts
.endproc

; In: move_number. Out: A = its code. Clobbers scratch 0-3.
.proc read_code
    jsr find_place
    jsr find_group
    cpy #3
    beq fourth
    lda (group),y
    and #$3F
    rts
fourth:
    ldy #0
    sty code
:   lda (group),y
    asl
    rol code
    asl
    rol code
    iny
    cpy #3
    bne :-
    lda code
    rts
.endproc

; In: group, Y = the move's index in it, code. Each byte is written only once, and its other bits are preserved, so a
; power cut can't damage an earlier move.
.proc write_code
    cpy #3
    beq fourth
    lda (group),y
    and #$C0
    ora code
    sta (group),y
    rts
fourth:
    lda code
    sta bits
    dey
:   lda (group),y
    asl
    asl
    lsr bits
    ror
    lsr bits
    ror
    sta (group),y
    dey
    bpl :-
    rts
.endproc

; In: move_number. Out: group = the move's position, counted in moves from this game's end of the area.
.proc find_place
    copy16 move_number, group
    compare16 move_number, fork_at
    bcc done
    clc
    lda group
    adc fork_gap
    sta group
    lda group + 1
    adc fork_gap + 1
    sta group + 1
done:
    rts
.endproc

; In: group, from find_place. Out: group = the address of the move's three bytes, Y = its index among their four moves.
.proc find_group
    lda group
    and #3
    tay
    lda group + 1               ; offset = n - n / 4, where n is the position of the group's first move
    lsr
    sta bits
    lda group
    ror
    lsr bits
    ror
    eor #$FF
    tax
    tya
    eor group
    sta group
    txa
    sec
    adc group
    sta group
    lda group + 1
    sbc bits
    ldx journal_side
    bne downwards
    clc
    adc #>JOURNAL_ADDRESS
    sta group + 1
    rts
downwards:
    sta group + 1
    sec
    lda #<(JOURNAL_ADDRESS + JOURNAL_BYTES - 3)
    sbc group
    sta group
    lda #>(JOURNAL_ADDRESS + JOURNAL_BYTES - 3)
    sbc group + 1
    sta group + 1
    rts
    .assert GAME_FREE = 0 && <JOURNAL_ADDRESS = 0, error, "needs GAME_FREE = 0, and a page-aligned journal"
.endproc
