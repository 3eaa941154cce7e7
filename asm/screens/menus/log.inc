; The log of bouts.

.include "screens/screens.inc"

FIRST_ROW  = 5
RESULT_ROW = 22
PER_PAGE   = 8

; log.s
.global bout, first_event, offers_memory, prefers_memory
; log_page.s
.global draw_log
