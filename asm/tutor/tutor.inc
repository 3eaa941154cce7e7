; The dealers of lessons and puzzles. They borrow the engine and the session, and save neither.

.include "dealer/dealer.inc"

reader = scratch + 4            ; 2 bytes

; table.s
.global tutor_number, set_table, send_snapshot, make_move
; Generated, as durak_nes/generate/school_tables.py describes
.global tutor_rules, lessons_lo, lessons_hi, puzzles_lo, puzzles_hi
