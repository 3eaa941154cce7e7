; The screens other than the table. Those that set up a game write directly to the local dealer's session.

.include "screens/screens.inc"
.include "game/game.inc"
.include "session_fields.inc"

VALUE_EDGE = 28                 ; values end just left of this column

; menu.s
.global menu, menu_cursor, shown_lines, shown_count, last_step, value_before
.global open_menu, menu_screen, draw_menu, list_lines, point_at_line, step_round, line_value
; menu_page.s
.global line_rows, line_columns, line_margin, draw_settings_page, draw_list, list_row, compose_label, draw_keys, put_pointer
.global declare_lines, holds_still, draw_new_trophy
; title.s
.global draw_title, redraw_title_keys, is_fixed_line
; play.s
.global draw_custom_table
; new_game.s
.global confirm_new_game, is_game_unfinished, sit_down
; custom_rules.s
.global deal_is_typed

; From the local dealer
.global open_game, start_match, start_shared_game, find_rung, save_profile, typed_number, is_other_journeys

; Generated from durak_nes/generate/menus.py, which names the routines that each file exports
.global menu_firsts, menu_parents, menu_start_runs_lo, menu_start_runs_hi
.global menu_pages_lo, menu_pages_hi, menu_headings_lo, menu_headings_hi, menu_keys_lo, menu_keys_hi
.global line_labels_lo, line_labels_hi, line_values_lo, line_values_hi, line_helps_lo, line_helps_hi
.global line_value_counts, line_help_counts, line_submenus, line_numbers, line_icons, line_cards_lo, line_cards_hi
.global line_masks, line_variables_lo, line_variables_hi, line_actions_lo, line_actions_hi, line_conditions_lo
.global line_conditions_hi
.global cartridge_rules, title_columns, level_kinds
