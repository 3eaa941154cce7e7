; The table. It draws from its own copy of the game, the scene, which it updates one dealer's event at a time.
; The viewer is the seat shown at the bottom. The bar is the strip of text below the viewer's hand.

.include "screens/screens.inc"

NAME_ROW    = 7
BACKS_ROW   = 8
BALLOON_ROW = 10
BOUT_ROW    = 13
TRAY_COLUMN = 1
TALON_COLUMN = TRAY_COLUMN + 1
TALON_ROW   = BOUT_ROW + 1
DISCARD_COLUMN = 27
GAP_ROW     = 19                ; between the bout and the hand
OWN_ROW     = 20
OWN_COLUMN  = 2
HAND_ROW    = 21
HAND_COLUMN = 8
HAND_WIDTH  = 18
; From MOST_TWO_WIDE cards up, the two items lie one above the other, and leave the hand this width.
WIDE_HAND   = HAND_WIDTH + 2
MOST_SIDE_BY_SIDE = HAND_WIDTH / CARD_COLUMNS
MOST_TWO_WIDE     = (WIDE_HAND - 1) / 2
MOST_OVERLAPPED   = WIDE_HAND - 2
BAR_ROW     = 25

; What the strip shows. It is a black band that covers the other seats' cards and the balloon.
.enum
    STRIP_NONE
    STRIP_WORDS
    STRIP_HANDS
    STRIP_GRAPH
.endenum

; scene.s
.global scene_places, scene_counts, scene_out, scene_talon, scene_idle, scene_discards
.global scene_attacks, scene_covers, scene_attack_count, scene_cover_count
.global ask_for_next_move, put_bulb, ponderer
.global strip, review_strip, rival_is_large
.global scene_attacker, scene_defender, scene_turn, scene_phase, moods, trump_up
.global viewer, hand_open, skipping, skip_offered, bout_passers
.global clear_scene, scene_from_view, calm_down, redraw, draw_scene, draw_seat_count, draw_digits, is_face_up
; bout.s
.global draw_talon, draw_bout, attack_column
; seats.s
.global seat_columns, hand_starts, tall_hands, dividers, draw_seats
; hand.s
.globalzp hand_order
.global is_trump
.global hand_cards, hand_size, hand_column, hand_in_strips, list_hand, locate_place, ways_at, draw_own_seat
; held.s
.global held_covers, release_covers, find_held, hold_cover, is_holding, find_target
; speech.s
.global set_prompt, prompt_text, renew_prompt_text, say, announce, announce_line, hush, draw_bar, draw_speech, place_balloon, balloon_column
.global speech, speaker
; talk.s
.global answer_say, keep_prompt, recall_speech, has_rare_glyph, put_flags, tell_stand_in, told_place
.global start_talk, note_event, talk_of_bout, close_last_bout, talk_after_bout, talk_of_event, speak_if_free, age_phrase, let_phrase_be_read
; marks.s
.global put_table_sprites, cursor_cell, nod, hint_shown, flying_card, flying_x, flying_y
; cursor.s
.global cursor, cursor_shown, cursor_is_unplaced, point_at_move, place_of_move, column_of_move
.global item_count, start_cursor, step_cursor, browse_meanwhile, browsed_card, declare_hand
; motion.s
.global pause, rest, landed_at, note_hurry, is_hurried, fly, fly_quickly, leave_from, land
.global head_for_hand, head_for_card, head_for_attack, head_for_cover, head_for
; events.s, bout_end.s
.global act_out_events, leave_hand, actor, card, swept, put_in_hand, picked_up, bito, went_out, tell_news
; person.s, choice.s, hint.s
.global ask_person, close_prompt, answer_call, choose_way, is_choosing_way, show_hint, hinted_move
; lecture.s
.global take_up_lecture, hear_lecture, lecture, put_lecture_arrow
; turns.s
.global answer_news, await_others
; strip.s, rival_cards.s
.global blank_strip, draw_strip, draw_large_cards, put_lives
; Generated
.global hand_orders_lo, hand_orders_hi, rank_order, trump_kinds
