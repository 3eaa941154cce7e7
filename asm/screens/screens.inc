; What the screens share. They ask game/ what is legal, and never decide it.

.include "game/game.inc"
.include "system/system.inc"

LINE_BYTES = 64
; Rows and columns of the layouts that several screens use
EDGE_ROW        = 6
BANNER_ROWS     = 14
FOOTER_ROW      = 26
PORTRAIT_ROW    = 2

; draw/canvas.s
.globalzp pen, source
.global seek, pen_down, clear_canvas, copy_rectangle, draw_frame, draw_panel
.global draw_edge, draw_pattern, set_block_palette
; draw/pictures.s
.global open_blob, open_picture, draw_picture, language_page, start_screen, draw_banner, draw_room
.global print_card, print_card_rows, print_index, draw_portrait, portrait_mood, portrait_in_hand_page
; draw/text.s
.global line, line_length, compose, append_text, append_glyph, compose_phrase, clear_line
.global set_name, set_word, set_number, set_wide_number, set_deal_number
.global print_line, print_at, print_centred
; draw/sprites.s
.global put_sprite, put_upturned_tile, put_card_sprite, put_falling
; ambience.s
.global whim_below, play_music
; session.s
.global start_match, start_next_game, redeal, resume_game, commit_move, count_people
.global next_deal_number, chosen_deal_bits

; The screens
.global table_screen, deal_screen, game_over_screen, log_screen
.global rules_screen, browse_screen, options_screen, custom_screen

; Generated
.global text_directories, phrase_directories, picture_directories, sprite_banks_by_language
.global card_tiles_lo, card_tiles_hi, portrait_tiles_lo, portrait_tiles_hi, hand_portrait_tiles_lo
.global hand_portrait_tiles_hi, portrait_palettes, cell_tiles, cell_palettes, base_palette
.global cartridge_rules, traditional_rules

; Starts band `index` with the page in A, to last until scanline `until`, or to the bottom.
; `from` is the line on which it starts.
.macro band index, from, until
    sta band_pages + index
    .ifblank until
        lda #0
    .elseif index = 0
        lda #until
    .else
        lda #(until) - (from) - 1
    .endif
    sta band_gaps + index
.endmacro

; A scanline well inside a row of tiles
.define LINE_IN(row) ((row) * 8 + 3)

.macro print text, column, row
    lda #text
    ldx #column
    ldy #row
    jsr print_at
.endmacro

.macro centre text, row
    lda #text
    ldy #row
    jsr print_centred
.endmacro

; Branches if any of the buttons is among the presses in Y. Clobbers A.
.macro on_press buttons, target
    tya
    and #buttons
    beq * + 5
    jmp target
.endmacro
