; The dealers for lessons and puzzles. They use the engine's and the session's variables, but never save the game.

.include "dealer/dealer.inc"

reader = scratch + 4            ; 2 bytes

; table.s
.global tutor_number, set_table, send_snapshot, make_move
; Generated, as durak_nes/generate/school_tables.py describes
.global tutor_rules, lessons_lo, lessons_hi, puzzles_lo, puzzles_hi
