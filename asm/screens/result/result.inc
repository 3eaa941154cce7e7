; The result of a game: its outcome, and then on the stage below it each thing that it won.

.include "screens/screens.inc"

; guests.s, epaulettes.s
.global draw_guests, put_medals, has_lost, start_ceremony, put_epaulettes
; outcome.s
.global draw_outcome, is_celebrated, is_leg_failed, draw_praise, draw_score
; stage.s
.global list_shows, draw_stage, put_stage_sprites, step_stage, run_stage, declare_stage, which, stage_cell, stage_card
.global picture_left
; rewards.s
.global draw_code, draw_star, draw_trophy, draw_prize, draw_rung, draw_rating

PICTURE_TOP = REWARD_ROW * 8
