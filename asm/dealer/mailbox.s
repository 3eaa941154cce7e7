; Every request from the table to a dealer goes through this file.

.include "dealer/mailbox.inc"
.include "system/system.inc"
.import open_log_if_pressed, answer_locally, answer_review, answer_lesson, answer_puzzle, answer_say

.code
; In: A = a REQUEST_, request_value. Returns once the answer is in the mailbox, always just after an NMI.
.proc ask_dealer
    sta request
    ldx dealer
    jump_by_table dealers_lo, dealers_hi
.define ANSWERERS ask_local - 1, ask_host - 1, ask_review - 1, ask_lesson - 1, ask_puzzle - 1
dealers_lo: .lobytes ANSWERERS
dealers_hi: .hibytes ANSWERERS
.assert * - dealers_hi = DEALERS, error, "ask_dealer needs an answering routine for each of DEALERS"
.endproc

.proc ask_review
    farcall answer_review
    jmp close_request
.endproc

.proc ask_lesson
    farcall answer_lesson
    jmp close_request
.endproc

.proc ask_puzzle
    farcall answer_puzzle
    jmp close_request
.endproc

.proc ask_local
    farcall answer_locally
    falls_into close_request
.endproc

; Waiting for the next frame hides how long the answer took to write.
.proc close_request
    lda #REQUEST_NONE
    sta request
    jmp finish_frame
.endproc

; Waits for the host's answer. While the table waits for someone else's move, it also shows what people say,
; and can break off to show the log.
.proc ask_host
again:
    jsr wait_frame
    ldx request
    beq done
    cpx #REQUEST_NEXT
    bne again
    lda host_call
    cmp #CALL_SAY
    bne :+
    farcall answer_say
:   lda view_rights
    and #MAY_BREAK_OFF
    beq again
    farcall open_log_if_pressed
    jmp again
done:
    rts
.endproc
