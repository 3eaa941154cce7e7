; A friend's deal: typing its code on a keyboard, and starting its game.

.include "ladder/ladder.inc"
.export print_code

CODE_ROW    = PANEL_ROW + 2
KEYS_ROW    = CODE_ROW + 3
KEYS_COLUMN = 5
KEYS_ACROSS = 8
KEY_COLUMNS = 3
KEYS        = 1 << SYMBOL_BITS
GROUP       = 4                 ; a code is shown in groups of this many symbols

.segment "MENU_RAM"
key:      .res 1
typed:    .res 1                ; how many symbols
is_wrong: .res 1
index:    .res 1

.segment "LADDER"
.proc code_screen
    lda #0
    fill_bytes table_code, CODE_SYMBOLS
    sta is_wrong
    beq start_typing
.endproc

; A host has written table_code. If it is no code, the player sees it on the keyboard's screen, and can mend it.
.proc shared_game_screen
    lda #GAME_FREE
    farcall open_game
    lda #MENU_PLAY
    sta menu
    jsr play_code
    lda is_wrong
    bne start_typing
    jmp leave_to_title
.endproc

.proc start_typing
    jsr measure_code
    stx typed
    lda #0
    sta key
redraw:
    set_sprite_hook put_key_cursor
    jsr draw_keyboard
    jsr fade_in
next_press:
    wait_for_press key_hooks
    on_press BUTTON_A, type
    on_press BUTTON_B, erase
    on_press BUTTON_SELECT, leave
    on_press BUTTON_START, start
    ldx #3
:   tya
    and bit_masks,x
    bne :+
    dex
    bne :-
:   lda key
    clc
    adc steps,x
    and #KEYS - 1
    jsr focus_key
    jmp next_press
type:
    ldx typed
    cpx #CODE_SYMBOLS
    beq next_press
    lda key
    sta table_code,x
    inc typed
    bne changed
erase:
    dec typed
    bmi leave
    ldx typed
    lda #0
    sta table_code,x
changed:
    play_effect SONG_SFX_PAGE
    lda #0
    sta is_wrong
    jsr draw_keyboard
    jmp next_press
start:
    jsr play_code
    jmp redraw
leave:
    play_effect SONG_SFX_CANCEL
    go_to_screen menu_screen
steps: .lobytes 1, -1, KEYS_ACROSS, -KEYS_ACROSS
.assert BUTTON_RIGHT = 1 && BUTTON_LEFT = 2 && BUTTON_DOWN = 4 && BUTTON_UP = 8, error, "steps is in the buttons' order"
.endproc

; Starts the game of table_code, or goes on with it if it is the unfinished one.
; It returns only if the code is wrong, with is_wrong set, or if the player keeps another unfinished game.
.proc play_code
    jsr read_code
    lda #0
    rol
    eor #1
    sta is_wrong
    beq sound
    play_effect SONG_SFX_BUZZ
    rts
sound:
    jsr is_under_way
    beq play
    farcall confirm_new_game
    bcs :+
    rts
:   copy_bytes SET {deal_number}, typed_number, 4
    copy_bytes SET {kinds}, kinds, MAX_SEATS
    copy_bytes SET {characters}, characters, MAX_SEATS
    copy_bytes SET {rules}, rules, RULE_BYTES
    lda SET {leader}
    sta leader
    farcall start_shared_game
play:
    go_to_screen table_screen
.endproc

; Out: Z set if the unfinished game was started from the code in `setting`.
.proc is_under_way
    lda status
    cmp #STATUS_PLAYING
    bne done
    lda deal_typed
    cmp #DEAL_SHARED
    bne done
    ldy #CODE_BITS
next_bit:
    ldx code_offsets - 1,y
    lda game_fields,x
    eor setting,x
    and code_masks - 1,y
    bne done
    dey
    bne next_bit
done:
    rts
.endproc

key_hooks: prompt_hooks declare_keys, focus_key

; Touching the room above the keys leaves.
.proc declare_keys
    button_target 0, 0, FULL_WIDTH, PLATE_ROW * 8, BUTTON_SELECT
    place = scratch
    target_shape KEY_COLUMNS * 8, 16, BUTTON_A
    lda #KEYS - 1
    sta place
next_key:
    lda place
    jsr locate_key
    dex
    txa
    tiles_to_pixels
    tax
    tya
    tiles_to_pixels
    sbc #4 - 1
    tay
    lda place
    jsr add_target
    dec place
    bpl next_key
    rts
.endproc

; In: A = a key.
.proc focus_key
    sta key
    play_effect SONG_SFX_CURSOR
    rts
.endproc

; In: A = a key. Out: X, Y = its column and row. Keeps scratch.
.proc locate_key
    pha
    and #KEYS_ACROSS - 1
    ldy #KEY_COLUMNS
    jsr multiply
    tya
    clc
    adc #KEYS_COLUMN
    tax
    pla
    lsr
    lsr
    and #<~1
    clc
    adc #KEYS_ROW
    tay
    rts
    .assert KEYS_ACROSS = 8, error, "locate_key divides by shifting"
.endproc

.proc draw_keyboard
    jsr start_screen
    jsr draw_tabletop
    lda #CARD_BACK
    fill_bytes line, HAND_SIZE
    lda #HAND_SIZE
    sta line_length
    jsr lay_out_cards
    jsr draw_own_face
    load_text TEXT_DOOR_CODE
    jsr compose
    jsr print_heading
    lda is_wrong
    add_text TEXT_CODE_PROMPT
    jsr compose
    ldy #FOOTER_ROW - 2
    jsr print_centred
    centre TEXT_KEYS_CODE, FOOTER_ROW
    ldy #FOOTER_ROW - 2
    jsr soften_row
    ldy #CODE_ROW
    jsr soften_row
    ldx typed
    jsr compose_code
    lda #TILE_SWATCHES
    jsr append_glyph
    lda #ROW_BYTES + 1
    sec
    sbc line_length
    lsr
    tax
    ldy #CODE_ROW
    jsr print_line_at
    ldx #2
    ldy #CODE_ROW + 1
    jsr seek
    lda #TILE_PANEL + 6         ; the frame's lower edge rules the code off from the keys
    ldy #ROW_BYTES - 5
:   sta (pen),y
    dey
    bpl :-
    lda #KEYS - 1
    sta index
next_key:
    ldy index
    lda (source),y
    pha
    tya
    jsr locate_key
    jsr seek
    pla
    ldy #0
    sta (pen),y
    dec index
    bpl next_key
    jmp present
.endproc

; Out: X = how many symbols table_code has, without the zeros at its end.
.proc measure_code
    ldx #CODE_SYMBOLS
:   lda table_code - 1,x
    bne done
    dex
    bne :-
done:
    rts
.endproc

; In: A = a row.
.proc print_code
    pha
    jsr measure_code
    jsr compose_code
    pla
    tay
    jmp print_centred
.endproc

; In: X = how many of table_code's symbols. Out: the line; source = the glyph of each symbol.
.proc compose_code
    count = scratch
    stx count
    load_text TEXT_CODE_SYMBOLS
    jsr open_entry
    jsr clear_line
    stx index
    jmp compare
next_symbol:
    txa
    beq :+
    and #GROUP - 1
    bne :+
    jsr append_glyph
    .assert GLYPH_SPACE = 0, error, "compose_code needs a space to be 0"
:   ldx index
    lda table_code,x
    and #KEYS - 1
    tay
    lda (source),y
    jsr append_glyph
    inc index
compare:
    ldx index
    cpx count
    bne next_symbol
    rts
.endproc

.proc put_key_cursor
    lda key
    jsr locate_key
    txa
    tiles_to_pixels
    sbc #9 - 1
    tax
    tya
    tiles_to_pixels
    tay
    lda #CELL_POINTER
    jmp put_sprite
.endproc
