; How a game came out: the durak or the draw, who went out first, and the score of a match.

.include "screens/result/result.inc"

REMARK_ROW = BANNER_ROWS + 2
SCORE_ROW  = REWARD_ROW + 2

.segment "MENU_RAM"
index:         .res 1
is_celebrated: .res 1           ; set if the ending gets confetti

.segment "RESULT"
; Draws the ending's picture, names the durak on the ribbon under it, and starts the tune.
.proc draw_outcome
    lda #0
    sta is_celebrated
    lda #CAST
    ldx view_durak
    bmi :+
    lda table_characters,x
:   pha
    ldx table_hour
    beq :+
    clc
    adc #PICTURE_TRAIN_ENDINGS - PICTURE_ENDINGS
:   clc
    adc #PICTURE_ENDINGS
    jsr draw_banner_and_panel
    pla
    jsr draw_guests
    jsr compose_verdict
    jsr print_on_ribbon
    jsr clear_line
    jsr compose_remark
    ldy #REMARK_ROW
    jsr print_centred
    falls_into play_tune
.endproc

.proc play_tune
    lda #SONG_DRAW
    ldx view_durak
    bmi play
    lda table_shared            ; a shared console always celebrates, whoever lost
    bne celebrate
    jsr is_leg_failed
    bcs lament
    ldx view_seat
    jsr has_lost
    bne celebrate
    lda view_pads
    beq celebrate
lament:
    lda #SONG_LOSE
    bne play
celebrate:
    inc is_celebrated
    lda #SONG_WIN
play:
    jmp play_music
.endproc

.proc compose_verdict
    ldx view_durak
    bpl :+
    load_text TEXT_OVER_DRAW
    jmp compose
:   jsr name_seat
    lda table_match
    cmp #2
    lda #0
    bcc :+
    lda table_match_over
:   asl
    ora table_teams
    add_text TEXT_OVER_DURAK    ; four texts: a seat, a team, and the same two for a finished match
    jmp compose
.endproc

; The one remark that matters most. Failing any, the durak has the last word. After a draw there may be none.
.proc compose_remark
    lda table_practice
    beq :+
    load_text TEXT_OVER_PRACTICE
    jmp compose
:   jsr is_leg_failed
    bcc :+
    ldx view_seat
    jsr has_lost
    beq :+
    load_text TEXT_GOAL_MISSED
    jmp compose
:   lda view_epaulettes
    beq :+
    add_text TEXT_OVER_EPAULETTE - 1
    jmp compose
:   ldx view_durak
    bmi done
    lda table_teams
    bne compose_team_praise
    lda table_characters,x
    ldx #OCCASION_LOSE
    jsr open_phrases
    jsr whim_below
    jmp compose_phrase
done:
    rts
.endproc

; Names the viewer if their team won, or else a seat on the other team.
.proc compose_team_praise
    ldx view_seat
    jsr has_lost
    bne :+
    txa
    eor #1
    tax
:   jsr name_seat
    load_text TEXT_OVER_TEAM_WINS
    jmp compose
.endproc

; Out: carry set if this is a leg whose game or match is over, and the player has not passed it.
.proc is_leg_failed
    lda table_passed
    ora table_practice
    bne no
    lda table_leg
    beq no
    lda table_match_over
    cmp #1
    rts
no:
    clc
    rts
.endproc

; On the stage, names the seat that went out first, or says how the draw came about.
.proc draw_praise
    lda view_durak
    bmi drawn
    ldx #NONE
    ldy table_seats
next:
    dey
    bmi counted
    lda view_places,y
    cmp #1
    bne next
    cpx #NONE
    bne several
    tya
    tax
    bpl next
several:
    load_text TEXT_OVER_FIRSTS
    jmp tell
counted:
    txa
    bmi done
    jsr name_seat
    load_text TEXT_OVER_FIRST
    jmp tell
drawn:
    ldx table_seats
    lda #1
:   and view_out - 1,x
    dex
    bne :-
    eor #1
    add_text TEXT_OVER_TOGETHER
    .assert TEXT_OVER_STUCK = TEXT_OVER_TOGETHER + 1, error, "needs stuck to follow together in the catalogue"
tell:
    jsr compose
    ldy #REWARD_ROW + 1
    jmp print_centred
done:
    rts
.endproc

; Prints each seat's losses in the match under a heading: two to a row, or at a large table three.
.proc draw_score
    lda table_match
    jsr set_number
    centre TEXT_OVER_MATCH_GOES_ON, SCORE_ROW - 2
    ldx #0
next:
    stx index
    lda table_losses,x
    jsr set_number
    ldx index
    jsr name_seat
    ldy index
    lda table_seats
    cmp #5
    bcc :+
    ldx #NAME_WIDTH - 1
    jsr cut_word
    tya
    adc #4 - 1
    tay
:   tya
    pha
    load_text TEXT_OVER_SCORE
    jsr compose
    pla
    tay
    ldx columns,y
    lda rows,y
    tay
    jsr print_line_at
    ldx index
    inx
    cpx table_seats
    bne next
    rts
; Four places for a small table, and then six for a large one
columns: .byte 6, 18, 6, 18, 2, 12, 22, 2, 12, 22
rows:    .byte SCORE_ROW, SCORE_ROW, SCORE_ROW + 2, SCORE_ROW + 2
         .byte SCORE_ROW, SCORE_ROW, SCORE_ROW, SCORE_ROW + 2, SCORE_ROW + 2, SCORE_ROW + 2
.endproc
