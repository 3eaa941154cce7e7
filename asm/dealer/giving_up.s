; Giving up an unfinished game to start a new one. It counts as a loss, because otherwise a player who was about to lose
; could keep their streak.

.include "dealer/dealer.inc"

.segment "DEALER_RAM"
person:    .res 1
has_moved: .res 1

.segment "DEALER"
.proc give_up_game
    jsr would_lose_game
    bcc done
    ldy person
    jsr count_as_lost
    lda #STATUS_NONE
    sta status
    jmp save_game
done:
    rts
.endproc

; Out: carry set if giving up the loaded game would count as a loss. It does if the game would go into the record, the
; person has made a move, and the person can still lose.
.proc would_lose_game
    lda status
    cmp #STATUS_PLAYING
    bne no
    ldx which_game
    lda serial
    cmp counted_serials,x
    beq no
    jsr is_other_journeys       ; another journey's game can't be finished on this cartridge
    bcs no
    jsr count_people
    cmp #1
    bne no
    sty person
    lda rule_teams
    bne :+
    lda out,y
    bne no
:   jsr measure_hidden_replay
    run_job look_for_own_move
    lda has_moved
    lsr
    rts
no:
    clc
    rts
.endproc

; Replays the game up to the person's first move. Forced passes, which are made for them, don't count.
; Out: has_moved, which is also set if the journal can't be read.
.proc look_for_own_move
    lda #1
    sta has_moved
    jsr is_journal_whole
    bne done
    jsr rewind
next_move:
    compare16 move_number, journal_length
    bcs never_moved
    lda seat
    cmp person
    bne :+
    jsr list_legal_moves
    lda legal
    cmp #MOVE_PASS
    bne replayed
:   jsr replay_move
    jmp next_move
never_moved:
    dec has_moved
replayed:
    jmp reload_game
done:
    rts
.endproc
