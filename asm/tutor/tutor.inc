; The dealers for lessons and puzzles. They use the engine's and the session's variables, and leave the saved games alone.

.include "dealer/dealer.inc"

; The two lines of the puzzles' menu that follow the themes
LINE_OF_RUN = THEMES
LINE_OF_OWN = THEMES + 1

reader = scratch + 4            ; 2 bytes

; table.s
.global tutor_number, set_table, send_snapshot, make_move
; puzzle_order.s
.global puzzle_line, puzzle_score, best_before, won_trophy
.global begin_puzzles, load_puzzle, skip_puzzle, go_on_to_next, note_solved
; own_endings.s
.global keep_ending, count_own_endings, unpack_own_ending, drop_own_ending
; Generated, as durak_nes/generate/school_tables.py describes
.global tutor_rules, lessons_lo, lessons_hi, puzzles_lo, puzzles_hi
.global puzzle_count, puzzles_by_grade, puzzles_by_theme, theme_starts
