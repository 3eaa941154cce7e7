; The position of the exact ending, shared by its set-up (ending.s) and its search (search.s).
; Cards are numbered from the dearest, 0, to the cheapest, and the search's moves use those numbers.

US       = 0
THEM     = 1
NOBODY   = $FF
MOST_LAID = MOST_DEPTH + MAX_ATTACKS

.globalzp live_count, nodes_left, goal, doubt
.globalzp now_phase, now_attacker, now_limit, bout_start, bout_end, next_cover, held
.global owners, live_ranks, live_reach, live_power, live_group, live_threshold, live_trump
.global rank_bouts, shown_bouts, laid_attacks, laid_covers
.global reaches
