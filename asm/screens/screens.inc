; What the screens share. They learn of the game from the mailbox alone, and never decide what is legal.

.include "dealer/mailbox.inc"
.include "system/system.inc"

; Rows and columns of the layouts that several screens use
EDGE_ROW        = 6
BANNER_ROWS     = 14
FOOTER_ROW      = 26
PORTRAIT_ROW    = 2
; A page with a tabletop has a heading, then the tops of some cards, and then its panel.
PLATE_ROW       = 7
PANEL_ROW       = 11
PANEL_LINE      = PANEL_ROW * 8
MOST_LAID       = 15            ; how many cards fit on it
; On the result: the top of a reward's picture, and where the rating's words start beside it
REWARD_ROW      = 20
RATING_COLUMN   = 9
; In pixels: the widest possible target, and the top of the footer's targets
FULL_WIDTH = 255
FOOTER_TOP = FOOTER_ROW * 8 - 4

; How many frames a player needs to see a new prompt. An earlier press was meant for something else, and is ignored.
REACTION_FRAMES = 12

; draw/canvas.s
.globalzp pen, source
.global seek, pen_down, advance_source, clear_canvas, copy_rectangle, draw_frame, draw_panel
.global draw_edge, draw_pattern, set_block_palette
; draw/pictures.s
.global start_runs, next_of_runs, unpack_rectangle
.global language, open_entry, open_picture, draw_picture, language_page, start_screen, draw_banner, draw_room
.global print_card, print_card_rows, print_index, open_card, draw_portrait, draw_face, portrait_mood
.global draw_own_face, room_hour, backs, find_rivals_column, seats_first_columns, seats_columns
; draw/text.s, text_numbers.s, text_printing.s
.globalzp pairs
.global line, line_length, compose, append_text, append_glyph, append_card, open_phrases, compose_phrase, clear_line
.global note_keys_of, append_source, append_word, compose_stand_in
.global name_seat, set_name, set_word, keep_word, cut_word, set_number, set_wide_number, set_card, set_deal_number
.global print_line, print_line_at, print_centred
; draw/furniture.s
.global print_plate, print_heading, print_on_ribbon, print_on_ribbon_at, draw_tabletop, lay_out_cards, lay_out_deck
.global draw_banner_and_panel, draw_tabletop_in_company, print_value, soften_from_pen, soften_row
; draw/props.s
.global prop_width, load_prop, load_face, put_prop, draw_framed_face, use_icons
; draw/sprites.s
.global put_tile, put_sprite, put_upturned_tile, put_card_sprite, put_falling
; ambience.s
.global whim_below, play_music
; prompts.s
.globalzp listening
.global wait_press, wait_with_hooks, step_sideways, drop_prompt, waiting_for_press, answer_between_prompts

; targets.s
.global set_target_shape, add_target, add_button_target, begin_target_search, candidate_button, candidate_width
.global note_key_line, place_key_lines, forget_key_lines, printed_key_lines, noted_key_lines
; main.s
.globalzp select_leaves
.global leave_to_title, leave_game, change_dealer, open_cartridge

; The screens
.global title_screen, table_screen, game_over_screen, log_screen, rules_screen, browse_screen, record_screen
.global review_screen, replay_screen, memory_screen
.global lessons_screen, puzzles_screen, map_screen, ladder_screen, code_screen, shared_game_screen
.global trophies_screen, no_ram_screen, newer_save_screen

; Generated
.global language_count, pairs_lo, pairs_hi
.global directories, card_banks_by_language, card_bank_steps, book_lengths, card_ranks, bit_masks
.global card_tiles_lo, card_tiles_hi, portrait_tiles_lo, portrait_tiles_hi, flying_tiles_lo, flying_tiles_hi
.global own_face_tiles, portrait_palettes, cell_tiles, cell_palettes, base_palette, felts, props_bank, soft_palette, deck_first_cards

; Sets band `index` to show the page of tiles in A. The band starts at scanline `from`, and ends at scanline `until`, or
; at the bottom of the screen if `until` is left out.
.macro band index, from, until
    .assert index < MOST_BANDS, error, "too many bands"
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

; The longest line that keeps clear of a television's edges
TEXT_WIDTH = 28

; A scanline well inside a row of tiles
.define LINE_IN(row) ((row) * 8 + 3)

.macro print text, column, row
    load_text text
    jsr compose
    ldx #column
    ldy #row
    jsr print_line_at
.endmacro

.macro centre text, row
    load_text text
    jsr compose
    ldy #row
    jsr print_centred
.endmacro

.macro ask request
    lda #request
    jsr ask_dealer
.endmacro

; Branches if any of the buttons is among the presses in Y. Clobbers A.
.macro on_press buttons, target
    tya
    and #buttons
    beq * + 5
    jmp target
.endmacro

; Lists the routines that answer a host's calls while a screen waits for a press. All must be in the screen's bank, and
; all but the first are optional.
;   declare      declares the screen's targets, with add_target
;   focus        gets A and X = the item of the target that was pointed at, and moves the cursor there
;   other_calls  gets A = any CALL_ that is not about targets
;   after_point  may change `pointed`, `pointed_button` and `pointed_is_small` after any point
.macro prompt_hooks declare, focus, other_calls, after_point
    .addr declare
    optional_hook focus
    optional_hook other_calls
    optional_hook after_point
.endmacro
HOOK_DECLARE     = 0
HOOK_FOCUS       = 2
HOOK_OTHER_CALLS = 4
HOOK_AFTER_POINT = 6

.macro optional_hook routine
    .ifblank routine
        .addr do_nothing
    .else
        .addr routine
    .endif
.endmacro

; Waits for a press. `hooks` is the label of a prompt_hooks list. Out: A and Y = the buttons.
.macro wait_for_press hooks
    lda #<hooks
    ldx #>hooks
    jsr wait_with_hooks
.endmacro

; Sets the size, in pixels, and the button of the targets that follow. A target with button 0 only moves the cursor.
.macro target_shape width, height, button
    ldx #width
    ldy #height
    lda #button
    jsr set_target_shape
.endmacro

; Declares a target, in pixels, that only presses a button.
.macro button_target left, top, width, height, button
    target_shape width, height, button
    ldx #left
    ldy #top
    jsr add_button_target
.endmacro

; Multiplies A by 8.
.macro tiles_to_pixels
    asl
    asl
    asl
.endmacro
