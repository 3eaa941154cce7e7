; The review of a finished game. Its overview has the graph, and its replay steps through the game at the table.
; The study may be using the canvas, so each screen asks its dealer for something before it draws.

.include "screens/table/table.inc"

; graph.s
.global draw_graph, put_graph_cursor, declare_columns
; overview.s
.global overview_screen, find_mark, wanted_column, aim_at_mark
; better_line.s
.global offer_more, try_again
; From the review's dealer, and generated
.global close_review, tutor_number, reason_lessons, reason_names_spent
