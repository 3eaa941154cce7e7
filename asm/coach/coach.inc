; Hints and the review's judgements: the twin of durak_nes/coach. They follow from the mover's view alone.

.include "ai/ai.inc"

; situation.s
.global hidden_counts, unseen_total, count_hidden, survey, foe_cards
; reasons.s
.global advised, other, in_ending, reason, reason_card, find_reason
.global measured, own_card, power, is_spent, is_plain, is_strong, is_take, is_cover, is_addition, is_attack
; card_tests.s
.global is_high_attack, is_kept_and_strong, is_kept_in_suit, is_paired_attack, is_partner, is_surely_let_in
.global is_trump_on_table, is_unbeaten_later_attack, is_unbeaten_throw, may_be_let_in, may_beat, may_beat_in_suit
.global may_fail_to_beat, surely_beats_in_suit, can_pair
; hints.s
.global obvious, gap, find_obvious, measure_gap, advise_by_scores, find_advice
; proofs.s
.global prefer_obvious, judge_ending, solve_playout, best_exactly
; judge.s
.global played, judged_chance, verdict_points, verdict_ground, judge_at_a_glance, judge_by_playouts
; playouts.s
.global playout_seat, is_certain, forget_playouts, begin_playouts, escapes, end_guessing, is_guessing

; Generated
.global reason_measures_lo, reason_measures_hi, reason_kinds, points_of_leads

; The bits of an entry of foe_cards
IS_SURE     = $80
IS_POSSIBLE = $40
