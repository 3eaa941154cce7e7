; The single entry point of the computer players.

.include "ai/ai.inc"

.segment "VIEW_ZP": zeropage
canvas_is_busy: .res 1          ; the table may yet draw, so the search must not use the canvas

.segment "AI"
; In: A = a PROFILE_, PLAYER_HARD, or PLAYER_HARD plus a rung's number; the view, the legal moves, and the player's stream.
; Out: A = the move. Clobbers scratch and the data bank.
.proc choose_move
    ldx legal_count
    dex
    beq forced
    cmp #PLAYER_HARD
    beq choose_hard
    bcs rung
    farcall choose_by_weights
    rts
rung:
    sbc #PLAYER_HARD + 1
    jmp choose_as_rung
forced:
    lda legal
    rts
.endproc

.proc choose_hard
    jsr rank_moves
    lda idle
    cmp #MOST_IDLE
    bcc calm
    jsr stream_byte
    cmp #CIRCLE_BREAKING
    bcs first_choice
    lda ranked + 1
    rts
calm:
    jsr is_searched
    bcs first_choice
    farcall best_in_ending
    rts
first_choice:
    lda ranked
    rts
.endproc

; Out: carry clear if Hard would search: two seats are left, with no talon and few enough cards, which aren't circling.
; A is then how many cards are in play.
.proc is_searched
    lda idle
    cmp #MOST_IDLE
    bcs done
    lda talon
    cmp #1
    bcs done
    jsr count_seats_left
    cmp #3
    bcs done
    ldx rule_deck
    lda deck_sizes,x
    sec
    sbc discarded
    cmp #MOST_CARDS + 1
done:
    rts
.endproc
