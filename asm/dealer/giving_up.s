; Giving up an unfinished game to start a new one. It counts as a loss, because otherwise a player who was about to lose
; could keep their streak. Before the player's first move only the rating falls, or they could wait for a good hand.

.include "dealer/dealer.inc"
.import rate_loss

.segment "DEALER_RAM"
person:    .res 1
has_moved: .res 1

.segment "DEALER"
.proc give_up_game
    jsr find_cost_of_giving_up
    beq done
    cmp #COST_RATING
    beq :+
    ldy person
    jsr count_as_lost
    jsr is_rating_at_stake
    bcc counted
:   lda person
    farcall rate_loss
counted:
    ldx which_game
    lda serial
    sta counted_serials,x
    jsr award_and_save
    lda #STATUS_NONE
    sta status
    jmp save_game
done:
    rts
.endproc

; Out: A = the COST_ of giving up the loaded game, and Z to match. There is one only if the game would go into the
; record, and the person can still lose it.
.proc find_cost_of_giving_up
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
    bne done
    jsr is_rating_at_stake
    bcc no
    lda #COST_RATING
done:
    rts
no:
    lda #COST_NONE
    rts
    .assert COST_NONE = 0 && COST_LOSS = 1, error, "find_cost_of_giving_up needs has_moved to be a COST_"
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
