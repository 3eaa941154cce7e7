; The table. It draws a scene of its own, which follows the dealer's events one at a time.

.include "screens/screens.inc"

NAME_ROW    = 7
BACKS_ROW   = 8
BALLOON_ROW = 10
BOUT_ROW    = 13
BOUT_COLUMN = 7
BOUT_PITCH  = 4
TALON_COLUMN = 2
OWN_ROW     = 20
OWN_COLUMN  = 2
HAND_ROW    = 21
HAND_COLUMN = 7
HAND_WIDTH  = 21
TEXT_WIDTH  = 28

; scene.s
.global scene_places, scene_counts, scene_out, scene_talon, scene_idle
.global scene_attacks, scene_covers, scene_attack_count, scene_cover_count
.global scene_attacker, scene_defender, scene_turn, scene_phase, moods, trump_up
.global viewer, hand_open, skipping, skip_offered
.global clear_scene, scene_from_view, calm_down, redraw, draw_scene, draw_seat_count, is_face_up
; seats.s
.global seat_columns, hand_starts, tall_hands, dividers, draw_seats
; hand.s
.globalzp hand_order
.global hand_cards, hand_size, hand_column, hand_in_strips, locate_place, ways_at
.global list_hand, find_pointed_place, draw_own_seat
; speech.s
.global set_prompt, say, announce, announce_line, hush, draw_prompt, balloon_column, draw_speech
; marks.s
.global put_table_sprites, cursor, cursor_shown, hint_shown, flying_card, flying_x, flying_y
; motion.s
.global pause, rest, landed_at, fly, fly_quickly, leave_from, head_for_hand, head_for_card, head_for_bout, head_for, land
; events.s
.global act_out_events
; person.s, choice.s, hint.s
.global ask_person, close_prompt, answer_call, choose_way, show_hint, hinted_move
; turns.s
.global answer_news
; Generated
.global hand_orders_lo, hand_orders_hi
