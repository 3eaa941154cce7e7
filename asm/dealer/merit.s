; Whether a game counts as the person's own work, and what it then does for their rating and on the ladder.

.include "dealer/dealer.inc"
.import rate_game

.segment "DEALER"
; Notes that the person has had a hint, or has seen the table in Training mode. It is saved at once, or leaving before
; the next move would undo it.
.proc note_help
    jsr is_unhelped
    beq done
    forfeit DEED_NO_HINT
    lda #HELP_IN_MATCH
    ldx talon
    bne :+
    ldx discarded
    beq :+
    lda #HELP_IN_MATCH | HELP_LATE
:   sta help_taken
    jmp save_game
done:
    rts
.endproc

; Out: Z clear if the person has had no help in this game. Keeps X and Y.
.proc is_unhelped
    lda deeds + 1
    and #>DEED_NO_HINT
    rts
.endproc

; Out: carry set if losing the loaded game would lower the rating. Help that first came in the ending doesn't prevent
; that, or one press could undo any loss. Keeps X and Y.
.proc is_rating_at_stake
    lda deal_typed
    bne no
    lda help_taken
    and #HELP_LATE
    bne yes
    jsr is_unhelped
    bne yes
no:
    clc
    rts
yes:
    sec
    rts
.endproc

; In: X = the person's seat, in a game that is over. Out: rating_note, won_rung.
.proc settle_rating
    lda #NOTE_CHOSEN
    ldy deal_typed
    bne noted
    jsr is_unhelped
    bne unhelped
    jsr side_of
    cmp durak
    bne helped
    jsr is_rating_at_stake
    bcs rated
helped:
    lda #NOTE_HELPED
    bne noted
unhelped:
    jsr find_rung
    clc
    sbc rungs_won
    bne rated
    lda durak
    cmp #1
    bne rated
    inc rungs_won
    inc won_rung
rated:
    txa
    farcall rate_game
    lda #NOTE_RATED
noted:
    sta rating_note
    rts
.endproc

; Out: A = the rung, counted from 1, if the loaded game is played on the ladder; or else 0. Keeps X and Y.
.proc find_rung
    lda which_game
    ora deal_typed
    ora rule_players
    bne none
    lda kinds + 1
    sec
    sbc #KIND_FIRST_RUNG - 1
    bcs done
none:
    lda #0
done:
    rts
    .assert GAME_FREE = 0 && PLAYERS_2 = 0, error, "find_rung needs a free game, and two players, to be 0"
.endproc

.proc forget_winnings
    lda #0
    fill_bytes won_trophies, <(rating_before - won_trophies)
    rts
.endproc
