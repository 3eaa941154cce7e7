; The local dealer: it alone knows the deck and every hand. It plays the computers' seats, and saves every move.

.include "dealer/mailbox.inc"
.include "saves/saves.inc"
.include "system/system.inc"

; local.s
.global answer_locally, served_seat, fresh_deal
; session.s
.global open_game, start_match, start_shared_game, start_next_game, redeal, commit_move, note_places, count_people, typed_number
; record.s
.global settle_game, count_as_lost

; giving_up.s
.global find_cost_of_giving_up, give_up_game
; merit.s
.global note_help, is_unhelped, is_rating_at_stake, settle_rating, find_rung, forget_winnings
; deeds.s
.global start_deeds, note_deeds, finish_deeds
; trophies.s
.global award_deeds, award_and_save
; computers.s
.global think_ahead, finish_thought, choose_at_once, choose_as_hard, find_hint, send_advice, look_from_seat, thinking
; snapshots.s
.global write_snapshot, add_event
; recall.s
.global recall_bout, play_on_from, rewind, replay_move, measure_hidden_replay

; Generated
.global find_shown_durak
.global kind_pads, kind_is_person, kind_levels, kind_rights, kind_players, kind_searches
.global bound_fixed, bound_per_card, bound_per_other, bound_per_move, bound_most_scored

; Sets a DEED_ bit in `deeds`. Clobbers A.
.macro earn deed
    lda deeds + ((deed) > $FF)
    ora #<((deed) | (deed) >> 8)
    sta deeds + ((deed) > $FF)
.endmacro

.macro forfeit deed
    lda deeds + ((deed) > $FF)
    and #<~((deed) | (deed) >> 8)
    sta deeds + ((deed) > $FF)
.endmacro

; Runs a routine as the background job, and waits until it has ended and the budget in job_owed is spent.
.macro run_job routine
    far_address routine
    jsr start_job
    jsr wait_for_job
.endmacro
