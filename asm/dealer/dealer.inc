; The local dealer: it alone knows the deck and every hand. It plays the computers' seats, and saves every move.

.include "dealer/mailbox.inc"
.include "saves/saves.inc"
.include "system/system.inc"

; local.s
.global answer_locally, served_seat, fresh_deal
; session.s
.global open_game, start_match, start_next_game, redeal, commit_move, note_places, count_people, typed_number
; record.s
.global settle_game
; computers.s
.global think_ahead, finish_thought, choose_at_once, find_hint, thinking
; reasons.s
.global find_reason
; letters.s
.global write_letter, add_event
; recall.s
.global recall_bout, play_on_from

; Generated
.global find_shown_durak
.global kind_pads, kind_levels, kind_rights, kind_open_in_training
.global bound_fixed, bound_per_card, bound_per_other, bound_per_move, bound_most_scored

; Runs a routine in the background, and waits out job_owed.
.macro run_job routine
    far_address routine
    jsr start_job
    jsr wait_for_job
.endmacro
