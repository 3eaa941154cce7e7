; The rating, the ladder and the deals' codes. Like the menus, they use the local dealer's session directly.

.include "screens/menus/menus.inc"

; rating.s
.global rate_game, rate_loss, find_points, find_title, points
; codes.s
.global write_code, read_code, setting
; Generated, by durak_nes/generate/ladder_tables.py
.global rung_characters, title_cards, swings, odds_lo, odds_hi, ratings_lo, ratings_hi
.global code_offsets, code_masks, code_seats, usual_setting, limited_offsets, code_limits, game_fields

; The address in `setting` of a field of the saved game
.define SET(field) setting + (field) - game_fields
