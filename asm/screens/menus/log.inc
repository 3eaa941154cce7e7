; The log of bouts. Once the game is over, it also shows the coach's review.

.include "screens/screens.inc"

FIRST_ROW  = 5
RESULT_ROW = 22
PER_PAGE   = 8

; log.s
.global bout, first_event, recall
; log_page.s
.global draw_log, append_spaced_card
; review.s
.global is_reviewing, await_review, open_at_first_mark, select_on_page, heed_in_review, draw_verdict, put_review_sprites
.global declare_moves, select
