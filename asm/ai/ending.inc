; The position of the exact ending, shared by its set-up and its search.
; Cards are numbered from the dearest, 0, to the cheapest, and the search's moves use those numbers.

MOST_LAID = MOST_DEPTH + MAX_ATTACKS

.globalzp live_count, ticks_left, scan_cost, spare_laps, goal, doubt
.globalzp now_phase, now_attacker, now_limit, bout_start, bout_end, next_cover, held
.globalzp owners, live_ranks, live_reach, live_power, live_group, live_threshold
.global live_trump, rank_bouts, shown_bouts, laid_attacks, laid_covers
.globalzp mover, answer
; ending.s
.global count_live_cards, set_up_position, reach_by
; search.s
.global reaches, try_move, leave_position
; ending_moves.s
.global next_play, next_transfer, next_show
; solved.s
.global forget_solved, recall_position, remember_position
