; The review's dealer, and the study that it runs.

.include "dealer/dealer.inc"

; review.s
.global answer_review, close_review
; reviewed_game.s
.global load_reviewed_game, rewind_review, advance_review, is_choice, replay_column
; asm/coach/study.s
.global reset_study, start_study, stop_study, is_in_step
; asm/tutor/own_endings.s
.global keep_ending
