; The puzzles, as a grid: a card for each unsolved one, and a star for each solved one.

.include "screens/menus/menus.inc"
.import tutor_number, puzzle_verdict, puzzle_count, puzzle_grades

GRID_COLUMNS = 24
GRID_COLUMN  = (ROW_BYTES - GRID_COLUMNS) / 2
GRID_ROW     = 12

.bss
puzzle: .res 1                  ; the puzzle under the cursor

.segment "MENU_RAM"
index: .res 1

.segment "TRAIN"
.proc puzzles_screen
    lda #GAME_FREE
    farcall open_game
    lda #SONG_TITLE
    jsr play_music
    lda puzzle_verdict
    cmp #TEXT_PUZZLE_SOLVED - TEXT_PUZZLE_TASK
    bne :+
    play_effect SONG_SFX_OUT
:   lda puzzle_verdict
    cmp #TEXT_PUZZLE_PEEKED - TEXT_PUZZLE_TASK
    bcs :+
    jsr find_unsolved
:   set_sprite_hook put_grid_cursor
    jsr draw_puzzles
    jsr fade_in
    lda #0
    sta puzzle_verdict
    lda #REACTION_FRAMES
    jsr end_runs
next_press:
    wait_for_press grid_hooks
    on_press BUTTON_A | BUTTON_START, play
    on_press BUTTON_B | BUTTON_SELECT, leave
    ldx #3
:   tya
    and directions,x
    bne :+
    dex
    bne :-
:   lda steps,x
    clc
    adc puzzle
    cmp puzzle_count
    bcs next_press
    jsr point_at_puzzle
    jmp next_press
play:
    play_effect SONG_SFX_CONFIRM
    lda puzzle
    sta tutor_number
    lda #DEALER_PUZZLE
    jsr change_dealer
    go_to_screen table_screen
leave:
    play_effect SONG_SFX_CANCEL
    go_to_screen menu_screen
directions: .byte BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, BUTTON_DOWN
steps:      .lobytes -1, 1, -GRID_COLUMNS, GRID_COLUMNS
.endproc

; In: A = the puzzle.
.proc point_at_puzzle
    sta puzzle
    play_effect SONG_SFX_CURSOR
    jsr wait_frame
    jmp draw_puzzles
.endproc

; Moves the cursor forward to the first unsolved puzzle, if there is one.
.proc find_unsolved
    ldy puzzle
next:
    jsr is_solved
    bne :+
    sty puzzle
    rts
:   iny
    cpy puzzle_count
    bne next
    rts
.endproc

; In: Y = a puzzle. Out: Z clear if it is solved. Keeps Y. Clobbers scratch 0.
.proc is_solved
    tya
    jsr find_bit
    and puzzles_solved,x
    rts
.endproc

.proc draw_puzzles
    jsr start_screen
    jsr draw_room
    jsr draw_own_face
    ldy #EDGE_ROW + 1
    jsr draw_panel
    ldy #EDGE_ROW + 1
    jsr print_new_trophy
    lda puzzle_verdict
    add_text TEXT_PUZZLE_TASK
    jsr compose
    ldy #EDGE_ROW + 3
    jsr print_centred
    centre TEXT_KEYS_PUZZLES, FOOTER_ROW
    ldx puzzle
    inx
    txa
    jsr set_number
    load_text TEXT_PUZZLE_NUMBER
    jsr compose
    ldx puzzle
    lda puzzle_grades,x
    add_text TEXT_GRADE_TWO
    jsr append_word
    ldy #FOOTER_ROW - 2
    jsr print_centred

    ldy #0
next:
    sty index
    tya
    jsr locate_cell
    jsr seek
    ldy index
    jsr is_solved
    cmp #1
    lda #GLYPH_CARDS
    bcc :+
    lda #GLYPH_OUT
:   ldx #0
    sta (pen,x)
    iny
    cpy puzzle_count
    bne next
    jmp present
.endproc

; In: A = a puzzle. Out: X, Y = its column and row.
.proc locate_cell
    ldy #GRID_ROW - 2
    sec
:   iny
    iny
    sbc #GRID_COLUMNS
    bcs :-
    adc #GRID_COLUMNS + GRID_COLUMN
    tax
    rts
.endproc

.proc put_grid_cursor
    lda puzzle
    jsr locate_cell
    txa
    asl
    asl
    asl
    tax
    dey
    tya
    asl
    asl
    asl
    tay
    lda #CELL_ARROW
    jmp put_sprite
.endproc

grid_hooks: prompt_hooks declare_cells, point_at_puzzle

; A cell is too small for a finger to hit reliably, so the first touch only selects it, and a second opens it.
.proc declare_cells
    cell = scratch
    lda #0
    sta cell
next:
    target_shape 8, 16, 0
    lda cell
    cmp puzzle
    bne :+
    ldx #BUTTON_START
    stx candidate_button
:   jsr locate_cell
    txa
    tiles_to_pixels
    tax
    tya
    tiles_to_pixels
    sbc #4 - 1                  ; the shifts left the carry clear
    tay
    lda cell
    jsr add_target
    inc cell
    lda cell
    cmp puzzle_count
    bne next
    rts
.endproc
