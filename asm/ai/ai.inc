; The computer players: the twin of durak_nes/ai. They read the view, never the hidden cards.

.include "game/game.inc"

; levels.s
.globalzp canvas_is_busy
.global choose_move, choose_hard, is_searched
.global ranked, ranked_count

; rungs.s
.global choose_as_rung
; scoring.s, terms.s
.globalzp profile, score, few, choice_count
.global choose_by_weights, choose_among_ranked, score_move
; facts.s
.global count_plain_partners, count_discarded_copies, count_table_trumps
.global measure_exposure, count_loose_copies, is_hopeless, can_be_beaten

; features.s, move_features.s
.globalzp rival, third, stage
.global whose, held_of_rank, plain_of_rank, rival_known, strong
.global sort_cards, add_view_rows, add_move_rows

; relative_ranks.s, move_relative_ranks.s
.global add_relative_view_rows, add_relative_move_rows

; network.s
.globalzp row_page, units_lo, units_hi
.global rank_moves, add_up_view, sum_units, add_row, scores_lo, scores_mid, scores_hi

; chances.s
.global chance_of_move, add_chance_row
; ending.s
.global best_in_ending

; Generated
.global profiles_lo, profiles_hi, network, talon_steps, kind_of_phase, hards_ticks_lo, hards_ticks_hi, chance_steps
.global rung_margins_lo, rung_margins_hi, rung_foresights

; Where Hard thinks a card is
.enum
    MINE
    RIVALS
    OTHERS
    UNSEEN
    ON_TABLE
    GONE
.endenum

; Adds the network's row `offset` + A, of the page in row_page. Keeps Y and scratch.
.macro feature offset
    clc
    adc #offset
    jsr add_row
.endmacro
