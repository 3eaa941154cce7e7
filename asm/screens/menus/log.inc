; The log of bouts.

.include "screens/screens.inc"

FIRST_ROW  = PANEL_ROW + 1
RESULT_ROW = 22
PER_PAGE   = 5

; log.s
.global bout, first_event, offers_memory, prefers_memory
; log_page.s
.global draw_log
