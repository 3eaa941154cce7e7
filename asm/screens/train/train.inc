; The night train's screens. Like the menus, they write directly to the local dealer's session.

.include "screens/menus/menus.inc"

; legs.s
.global leg_index, leg_bytes, load_leg, leg_text, compose_leg_title, start_leg
; story.s
.global story_screen, arrival_screen, tell_scene, paint_outdoors, wait_to_go_on
; finale.s
.global finale_screen
; Generated, as durak_nes/generate/journey_tables.py describes
.global legs_lo, legs_hi, stations_x, stations_y, journey_cast
