; Making a deal's code and reading one. durak_nes/ladder/codes.py describes it.

.include "ladder/ladder.inc"

body = table_code + CHECK_SYMBOLS
BODY_SYMBOLS = CODE_SYMBOLS - CHECK_SYMBOLS

.segment "MENU_RAM"
setting: .res SETTING_BYTES     ; laid out as a saved game's first fields

place  = scratch                ; the symbol that holds the present bit, and that bit's mask
weight = scratch + 1

.segment "LADDER"
; Out: table_code, for the loaded game.
.proc write_code
    lda #0
    fill_bytes body, BODY_SYMBOLS
    jsr start_bits
next_bit:
    lda code_seats,y
    cmp players
    bcs skip
    ldx code_offsets,y
    lda game_fields,x
    eor usual_setting,x
    and code_masks,y
    beq skip
    ldx place
    lda body,x
    ora weight
    sta body,x
skip:
    jsr step_bit
    bne next_bit
    jsr find_check
    sta table_code
    sty table_code + 1
    rts
.endproc

; In: table_code. Out: setting; carry set if the code is sound, and its table is one that can be played.
.proc read_code
    jsr find_check
    cmp table_code
    bne unsound
    cpy table_code + 1
    bne unsound
    copy_bytes usual_setting, setting, SETTING_BYTES
    jsr start_bits
next_bit:
    ldx place
    lda body,x
    and weight
    beq skip
    ldx code_offsets,y
    lda setting,x
    eor code_masks,y
    sta setting,x
skip:
    jsr step_bit
    bne next_bit
    ldy #CODE_LIMITS - 1
next_limit:
    ldx limited_offsets,y
    lda setting,x
    cmp code_limits,y
    bcs unsound
    dey
    bpl next_limit
    bmi check_table
.endproc

.proc unsound
    clc
    rts
.endproc

.proc check_table
    seats = scratch
    ldx SET {rule_players}
    inx
    inx
    stx seats
    .assert PLAYERS_2 = 0 && DECK_24 = 0, error, "check_table needs 2 players and 24 cards to be the first values"
    lda SET {rule_deck}
    bne :+
    cpx #24 / HAND_SIZE + 1
    bcs unsound
:   lda SET {rule_teams}
    beq :+
    txa
    lsr
    bcs unsound
    cmp #1
    beq unsound
:   lda SET {leader}
    cmp #NONE
    beq next_seat
    and #7
    sta SET {leader}
    cmp seats
    bcs unsound
next_seat:                      ; the conductor has no style, and no face for the seat at the bottom
    dex
    lda SET {characters},x
    cmp #WHO_CONDUCTOR
    bne :+
    txa
    beq unsound
    lda SET {kinds},x
    cmp #KIND_HARD
    bcc unsound
:   txa
    bne next_seat
    sec
    rts
.endproc

; Out: Y = 0, for the first bit.
.proc start_bits
    ldy #1
    sty weight
    dey
    sty place
    rts
.endproc

; In: Y = a bit. Out: Y = the next; Z set after the last.
.proc step_bit
    asl weight
    lda weight
    cmp #1 << SYMBOL_BITS
    bne :+
    lda #1
    sta weight
    inc place
:   iny
    cpy #CODE_BITS
    rts
.endproc

; Out: A, Y = the two symbols of the check. Adding up the running sums from the end weights each symbol by its place.
.proc find_check
    sum      = scratch
    weighted = scratch + 1
    lda #0
    sta sum
    lda #CHECK_START
    sta weighted
    ldx #BODY_SYMBOLS - 1
:   lda body,x
    clc
    adc sum
    sta sum
    clc
    adc weighted
    sta weighted
    dex
    bpl :-
    and #(1 << SYMBOL_BITS) - 1
    tay
    lda sum
    clc
    adc #CHECK_START
    and #(1 << SYMBOL_BITS) - 1
    rts
.endproc
