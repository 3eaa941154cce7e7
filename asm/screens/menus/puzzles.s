; The puzzles' menu: the themes, the run of three lives, and the player's own endings.

.include "screens/menus/menus.inc"
.import begin_puzzles, count_puzzles, count_solved_puzzles, won_trophy
.export draw_puzzles, take_puzzles, has_puzzles

.segment "MENU_RAM"
index: .res 1
kind:  .res 1                   ; the line's number in its menu

.segment "MENUS"
; Returns to the menu after a puzzle.
.proc puzzles_screen
    lda #GAME_FREE
    farcall open_game
    lda #SONG_TITLE
    jsr play_music
    lda won_trophy
    sta table_trophy
    lda #0
    sta won_trophy
    lda #MENU_PUZZLES
    sta menu
    go_to_screen menu_screen
.endproc

; In: A = a line. Out: carry set if it has any puzzle.
.proc has_puzzles
    farcall count_puzzles
    cmp #1
    rts
.endproc

; In: A = a line.
.proc take_puzzles
    pha
    jsr has_puzzles
    bcs :+
    pla
    play_effect SONG_SFX_BUZZ
    rts
:   lda #DEALER_PUZZLE
    jsr change_dealer
    pla
    farcall begin_puzzles
    go_to_screen table_screen
.endproc

.proc draw_puzzles
    jsr draw_settings_page
    ldx shown_count
next_line:
    dex
    stx index
    lda line_rows,x
    bmi :+
    ldy shown_lines,x
    lda line_numbers,y
    sta kind
    jsr compose_progress
    ldx index
    ldy line_rows,x
    lda #VALUE_EDGE
    jsr print_value
:   ldx index
    bne next_line
    jsr draw_new_trophy
    jmp draw_own_face
.endproc

; A theme shows how many of its puzzles are solved, the run its best score, and the player's own endings their number.
.proc compose_progress
    jsr clear_line
    lda kind
    cmp #THEMES
    beq run
    bcs total
    farcall count_solved_puzzles
    jsr append_figure
    load_text TEXT_RECORD_STROKE
    jsr append_text
total:
    lda kind
    farcall count_puzzles
    jmp append_figure
run:
    lda #GLYPH_OUT
    jsr append_glyph
    lda best_run
    falls_into append_figure
.endproc

.proc append_figure
    jsr set_number
    load_text TEXT_RECORD_FIGURE
    jmp append_text
.endproc
