; The one way in to the computer players.

.include "ai/ai.inc"

.segment "AI"
; In: A = a PROFILE_ or PLAYER_HARD; the view, the legal moves, and the player's stream.
; Out: A = the move. Clobbers scratch and the data bank.
.proc choose_move
    ldx legal_count
    dex
    beq forced
    cmp #PLAYER_HARD
    beq choose_hard
    farcall choose_by_weights
    rts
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
    jsr is_ending
    bcs first_choice
    jmp best_in_ending
first_choice:
    lda ranked
    rts
.endproc
