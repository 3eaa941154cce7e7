; The session: the seating, the deal and the match around a game. It is saved after every move.

.include "dealer/dealer.inc"

; The shuffle's time depends on the deck that comes out, so a deal runs as a job with this time budget.
DEAL_UNITS = 110

.import leader_steps

.bss
typed_number: .res 4
covers_before: .res 1

.segment "DEALER"
; In: A = GAME_FREE or GAME_JOURNEY. Loads that saved game, for the table to show or for start_match to replace.
.proc open_game
    jsr load_game
    jsr settle_game
    jsr forget_winnings
    ldx #3
:   lda entropy,x               ; mix in the last deal, so that the same timing can't repeat it
    eor deal_number,x
    sta entropy,x
    dex
    bpl :-
    inx
    stx fresh_deal
    falls_into seat_viewer
.endproc

.proc seat_viewer
    jsr count_people
    sty served_seat
    rts
.endproc

; In: rules, kinds, characters, leader, and typed_number for the deal.
.proc start_shared_game
    lda #1
    sta match_length
    lda #DEAL_SHARED
    bne start_with_leader
.endproc

; In: rules, kinds, characters, match_length, next_leader; A = DEAL_TYPED if the first deal is typed_number, else 0.
.proc start_match
    ldx #NONE
    stx leader
    falls_into start_with_leader
.endproc

.proc start_with_leader
    sta deal_typed
    lda #0
    sta help_taken
    fill_bytes losses, MAX_SEATS
    ldx leg
    bne deal
    ldx rule_players            ; only the compartment has the conductor's face
    tay
next_seat:
    lda characters + 1,x
    cmp #WHO_CONDUCTOR
    bne :+
    ldy #HOUR_NIGHT
:   dex
    bpl next_seat
    sty leg_hour
    bmi deal
    .assert PLAYERS_2 = 0, error, "start_with_leader needs 2 to be the first value of players"
.endproc

; Starts the next game of the match or, if the match is over, a new match at the same table.
.proc start_next_game
    lda #0
    ldx status
    cpx #STATUS_BETWEEN
    bne start_match
    sta deal_typed
    jsr find_shown_durak
    bmi found
    ldy next_leader
    clc
    adc leader_steps,y
    tax
    bpl :+
    ldx players
    dex
:   cpx players
    bne found
    ldx #0
found:
    stx leader
    falls_into deal
.endproc

.proc deal
    lda deal_typed
    bne typed
    copy_bytes entropy, deal_number, 4
    bmi numbered
typed:
    copy_bytes typed_number, deal_number, 4
    lda #0                      ; a typed number is used only once
    fill_bytes typed_number, 4
numbered:
    store16 job_owed, DEAL_UNITS
    run_job deal_and_save
    lda #1
    sta fresh_deal
    jmp seat_viewer
.endproc

.proc deal_and_save
    jsr redeal
    jsr load_deal_number
    lda #PLAYER_STREAM
    jsr seed_stream
    copy_bytes stream, players_stream, 8
    jsr clear_journal
    jsr start_deeds
    jsr forget_winnings
    lda #0
    fill_bytes out_places, MAX_SEATS
    lda #STATUS_PLAYING
    sta status
    ldy which_game
    ldx counted_serials,y
    inx
    stx serial
    jmp save_game
.endproc

; Puts the engine at the start of the game that deal_number and leader describe. A host's game has no deal number,
; and its deck is in place already.
.proc redeal
    lda reviewing
    cmp #REVIEWING_HOSTS
    beq :+
    jsr load_deal_number
    jsr shuffle_deck
:   lda leader
    jmp start_game
.endproc

.proc load_deal_number
    copy_bytes deal_number, stream, 4
    rts
.endproc

; In: A = a legal move, from any kind of seat. Plays it and saves.
.proc commit_move
    pha
    jsr add_to_journal
    pla
    ldx cover_count
    stx covers_before
    jsr play_move
    jsr note_places
    lda covers_before
    jsr note_deeds
    lda phase
    cmp #PHASE_OVER
    bne :+
    jsr score_match
:   jsr save_game
    jmp settle_game
.endproc

; Records the finishing place of each seat that has just gone out. Seats that go out after the same bout share one.
.proc note_places
    place = scratch
    jsr count_seats_left
    eor #$FF
    sec
    adc players
    sta place
    ldy report_length
uncount:
    lda report_events - 1,y
    cmp #EVENT_OUT
    bne next_seat_out
    dec place
    dey
    bne uncount
next_seat_out:
    cpy report_length
    beq done
    ldx report_seats,y
    lda place
    sta out_places,x
    inc out_places,x
    iny
    bne next_seat_out
done:
    rts
.endproc

; Out: X = the durak, or the losing team's lowest seat that holds cards; or NONE. N to match. Keeps Y.
.proc find_shown_durak
    ldx durak
    bmi done
    ldx #NONE
    jsr next_seat
done:
    txa
    rts
.endproc

.proc score_match
    ldy #STATUS_FINISHED
    lda durak
    bmi drawn
    ldx players
next:
    dex
    jsr side_of
    cmp durak
    bne :+
    inc losses,x
:   txa
    bne next
    ldx durak
    lda losses,x
    cmp match_length
    beq done
    bne goes_on
drawn:
    lda match_length
    cmp #1
    beq done
goes_on:
    ldy #STATUS_BETWEEN
done:
    sty status
    rts
.endproc

; Out: A = how many seats are people's, Y = the first of them, or 0.
.proc count_people
    people = scratch
    first  = scratch + 1
    lda #0
    sta people
    sta first
    ldx players
next:
    dex
    bmi done
    ldy kinds,x
    lda kind_pads,y
    beq next
    inc people
    stx first
    bne next
done:
    ldy first
    lda people
    rts
.endproc
