; The end of a game: the durak or the draw, and the score of a match.

.include "screens/screens.inc"
.import draw_guests, put_medals, has_lost, start_ceremony, put_epaulettes

VERDICT_ROW = BANNER_ROWS + 2
SCORE_ROW   = VERDICT_ROW + 6
; Presses are ignored for this long, because a stray Start would deal again and lose this game's log.
READING_FRAMES = 45

.segment "MENU_RAM"
index: .res 1
won:   .res 1                   ; set if the ending gets confetti

.segment "MENUS"
.proc game_over_screen
    jsr start_screen
    set_sprite_hook put_ending_sprites
    jsr start_ceremony
    lda #0
    sta won
    lda view_durak
    bmi drawn
    jsr draw_durak
    jmp told
drawn:
    jsr draw_drawn
told:
    jsr draw_praise
    jsr draw_score
    bcs :+
    jsr draw_trophy
    bcs :+
    jsr draw_missed_place
    bcs :+
    lda table_deal_shown
    beq :+
    lda #<table_deal
    ldx #>table_deal
    jsr set_deal_number
    centre TEXT_OVER_DEAL, FOOTER_ROW - 2
:   jsr compose_keys
    ldy #FOOTER_ROW
    jsr print_centred
    jsr present
    jsr fade_in
    lda #READING_FRAMES
    jsr end_runs

next_press:
    jsr wait_press
    on_press BUTTON_A | BUTTON_B | BUTTON_SELECT, leave_game
    on_press BUTTON_START, again
    tya
    and #BUTTON_DOWN
    beq next_press
    lda view_rights
    and #MAY_REVIEW
    beq :+
    go_to_screen review_screen
:   lda view_rights
    and #MAY_LOG
    beq next_press
    go_to_screen log_screen
again:
    jsr is_leg_passed
    beq :+
    jmp leave_game
:   lda view_rights
    and #MAY_AGAIN
    beq next_press
    ask REQUEST_AGAIN
    go_to_screen table_screen
.endproc

; Prints a new trophy's name. After a match game or a draw, it goes in the deal number's row.
; Out: carry set if it used that row.
.proc draw_trophy
    ldy #VERDICT_ROW + 4
    lda view_durak
    bmi crowded
    ldx table_match
    dex
    bne crowded
    jsr print_new_trophy
    clc
    rts
crowded:
    ldy #FOOTER_ROW - 2
    jsr print_new_trophy
    lda table_trophy
    cmp #1
    rts
.endproc

; Out: Z clear if this game passed a leg, so that the arrival scene comes next.
.proc is_leg_passed
    lda table_leg
    beq :+
    lda table_passed
:   rts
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

; Tells a player who wasn't the durak that they still missed the leg's goal. Out: carry set if it printed that.
.proc draw_missed_place
    jsr is_leg_failed
    bcc done
    ldx view_seat
    jsr has_lost
    clc
    beq done
    centre TEXT_GOAL_MISSED, FOOTER_ROW - 2
    sec
done:
    rts
.endproc

.proc compose_keys
    lda table_practice
    beq :+
    load_text TEXT_KEYS_PRACTICE
    jmp compose
:   jsr choose_keys
    lda view_rights
    and #MAY_REVIEW
    beq :+
    lda #TEXT_KEYS_LEAVE_REVIEW - TEXT_KEYS_LEAVE
:   sta scratch
    tya
    clc
    adc scratch
    add_text TEXT_KEYS_LEAVE
    jmp compose
.endproc

; Out: Y = the keys' text, counted from TEXT_KEYS_LEAVE.
.proc choose_keys
    ldy #TEXT_KEYS_PASSED - TEXT_KEYS_LEAVE
    jsr is_leg_passed
    bne done
    ldy #0
    lda view_rights
    and #MAY_AGAIN
    beq done
    ldy #TEXT_KEYS_BETWEEN - TEXT_KEYS_LEAVE
    lda table_match_over
    beq done
    ldy #TEXT_KEYS_OVER - TEXT_KEYS_LEAVE
    lda table_leg
    beq done
    ldy #TEXT_KEYS_FAILED - TEXT_KEYS_LEAVE
done:
    rts
.endproc

.proc draw_durak
    tax
    lda table_characters,x
    pha
    clc
    adc #PICTURE_ENDINGS
    jsr draw_backdrop
    ldx view_durak
    jsr name_seat
    lda table_match
    cmp #2
    lda #0
    bcc :+
    lda table_match_over
:   asl
    ora table_teams
    add_text TEXT_OVER_DURAK    ; four texts: a seat, a team, and the same two for a finished match
    jsr compose
    ldy #VERDICT_ROW
    jsr print_centred
    pla
    ldx view_epaulettes
    beq no_epaulettes
    txa
    add_text TEXT_OVER_EPAULETTE - 1
    jsr compose
    jmp second_line
no_epaulettes:
    ldx table_match
    dex
    bne :+                      ; no phrase in a match, because the score needs the room
    ldx #OCCASION_LOSE
    jsr open_phrases
    jsr whim_below
    jsr compose_phrase
second_line:
    ldy #VERDICT_ROW + 2
    jsr print_centred

:   lda table_shared            ; a shared console always celebrates, whoever lost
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
    jmp play_music
celebrate:
    inc won
    lda #SONG_WIN
    jmp play_music
.endproc

.proc put_ending_sprites
    jsr put_epaulettes
    jsr put_medals
    lda won
    beq :+
    lda #CELL_CONFETTI
    jmp put_falling
:   rts
.endproc

.proc draw_drawn
    lda #PICTURE_ENDINGS + CAST
    jsr draw_backdrop
    centre TEXT_OVER_DRAW, VERDICT_ROW
    ldx table_match
    dex
    bne sound
    ldx table_seats
    lda #1
:   and view_out - 1,x
    dex
    bne :-
    eor #1
    add_text TEXT_OVER_TOGETHER
    .assert TEXT_OVER_STUCK = TEXT_OVER_TOGETHER + 1, error, "needs stuck to follow together in the catalogue"
    jsr compose
    ldy #VERDICT_ROW + 2
    jsr print_centred
sound:
    lda #SONG_DRAW
    jmp play_music
.endproc

; In: A = the ending's PICTURE_.
.proc draw_backdrop
    pha
    jsr draw_banner
    pla
    jsr draw_guests
    ldy #VERDICT_ROW - 1
    jmp draw_panel
.endproc

; Names the seat that went out first, or the winning team. After a practice game, it says "practice" instead.
.proc draw_praise
    lda table_practice
    beq :+
    load_text TEXT_OVER_PRACTICE
    jmp tell
:   ldx table_match
    dex
    beq :+
    lda view_epaulettes         ; the epaulettes' text is using this row
    bne done
:   lda table_teams
    beq first_out
    lda view_durak
    bmi done
    ldx view_seat               ; name the viewer if their team won, or else a seat on the other team
    jsr has_lost
    bne :+
    txa
    eor #1
    tax
:   jsr name_seat
    load_text TEXT_OVER_TEAM_WINS
    jmp tell
first_out:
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
tell:
    jsr compose
    ldy #VERDICT_ROW + 2
    ldx table_match
    dex
    bne :+
    ldy #VERDICT_ROW + 6
:   jmp print_centred
done:
    rts
.endproc

; Prints each seat's losses in the match, three to a row, under a heading.
; Out: carry set if that leaves no row for the deal number.
.proc draw_score
    lda table_match
    cmp #2
    bcc done
    jsr set_number
    centre TEXT_OVER_MATCH_GOES_ON, SCORE_ROW - 2
    ldx #0
next:
    stx index
    lda table_losses,x
    jsr set_number
    ldx index
    jsr name_seat
    load_text TEXT_OVER_SCORE
    jsr compose
    ldy index
    lda table_seats
    cmp #2
    bne :+
    ldx duel_columns,y
    bne placed
:   ldx columns,y
placed:
    lda rows,y
    tay
    jsr print_line_at
    ldx index
    inx
    cpx table_seats
    bne next

    lda table_seats
    cmp #4
done:
    rts
duel_columns: .byte 7, 18
columns: .byte 3, 13, 22, 3, 13, 22
rows:    .byte SCORE_ROW, SCORE_ROW, SCORE_ROW, SCORE_ROW + 2, SCORE_ROW + 2, SCORE_ROW + 2
.endproc
