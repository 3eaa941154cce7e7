; The table's loop: act out the dealer's snapshot, then send the viewer's move or ask for the next snapshot.

.include "screens/table/table.inc"

; The pause between one card's landing and the next card's flight
DWELL_FRAMES = 14

.segment "TABLE"
.proc table_screen
    lda #0
    sta table_trophy
    ask REQUEST_OPEN
    jsr start_screen
    jsr clear_scene
    lda event_count
    bne dealing
    lda view_phase
    cmp #PHASE_OVER
    bne :+
    jmp leave_table
:   jsr scene_from_view
    jsr calm_down
    jsr find_status
    jmp open_table
dealing:
    lda table_deal_shown
    bne :+
    load_text TEXT_TABLE_DEALING
    jmp open_table
:   lda #<table_deal
    ldx #>table_deal
    jsr set_deal_number
    load_text TEXT_TABLE_DEAL
    falls_into open_table
.endproc

; In: A, X = the first prompt. The choice of tune and the seed for whims depend only on what everyone can see.
.proc open_table
    jsr set_prompt
    lda view_trump
    sta whims
    sta whims + 1
    ldx #0
    stx frame_count
    stx landed_at
    lda event_count
    cmp #1
    jsr start_talk
    jsr choose_tune
    jsr play_music
    set_sprite_hook put_table_sprites
    jsr redraw
    jsr fade_in
    lda #BUTTON_SELECT
    sta select_leaves
    jsr act_out_events
    falls_into take_turns
.endproc

.proc take_turns
next_turn:
    lda tutor_waits
    bne tutored
    lda view_phase
    cmp #PHASE_OVER
    bne :+
    jmp end_game
:   lda view_asked
    beq others
    jsr ask_person
    sta request_value
    ask REQUEST_MOVE
    jsr act_out_events
    jmp next_turn
tutored:
    cmp #TUTOR_REOPEN
    bcc lecture
    beq :+
    jmp leave_game
:   go_to_screen table_screen
lecture:
    jsr hear_lecture
    ask REQUEST_NEXT
    jsr act_out_events
    jmp next_turn
others:
    jsr offer_skip
    lda skipping
    bne skip
    jsr await_others
    jmp next_turn
skip:
    ask REQUEST_SKIP
    jsr scene_from_view
    jsr calm_down
    jsr redraw
    jmp next_turn
.endproc

; Out: A = a SONG_. The endgame tune plays once the talon has run out, but not if the deal itself used every card.
.proc choose_tune
    lda view_talon
    ora table_tutored
    bne usual
    lda table_seats
    ldy #HAND_SIZE
    jsr multiply
    cpy table_deck
    beq usual
    lda #SONG_ENDGAME
    rts
usual:
    lda #SONG_TRAIN
    ldx table_leg
    bne done
    lda option_tune
    beq in_turn
    clc
    adc #SONG_TRAIN - 1
done:
    rts
in_turn:
    lda view_trump
    sec
:   sbc table_tune_count
    bcs :-
    adc table_tune_count
    adc #SONG_TABLE1 - 1
    rts
.endproc

.proc end_game
    ldx view_durak
    bmi :+
    lda #MOOD_SOUR
    sta moods,x
:   jsr redraw
    lda #45
    jsr pause
    falls_into leave_table
.endproc

.proc leave_table
    lda #0
    sta select_leaves
    lda dealer
    cmp #DEALER_LESSON
    bcc :+
    jmp leave_game
:   go_to_screen game_over_screen
.endproc

; Answers CALL_NEWS: abandons the viewer's prompt, and asks the host for the next snapshot.
.proc answer_news
    ldx #$FF
    txs
    lda #CALL_NONE
    sta host_call
    jsr drop_prompt
    jsr close_prompt
    jsr hush
    jsr release_covers
    jsr await_others
    jmp take_turns
.endproc

; Waits for another seat's move. A thrower gets the turn marker only once it has played a card, so that nobody can tell
; a chosen pass from a forced one.
.proc await_others
    lda view_phase
    beq in_the_open
    cmp #PHASE_DEFEND
    bne quietly
in_the_open:
    ldx view_mover
    stx scene_turn
    lda #MOOD_THINKING
    sta moods,x
    jsr set_status
    jsr redraw
    jsr ask_for_next_move
    lda event_count
    beq act
    bne dwell
quietly:
    jsr show_status
    jsr ask_for_next_move
    lda event_count
    beq act
    lda event_kinds
    and #EVENT_BITS
    cmp #EVENT_PASS
    beq act
    lda event_kinds
    lsr
    lsr
    lsr
    lsr
    sta scene_turn
dwell:
    lda #DWELL_FRAMES
    jsr rest
act:
    jmp act_out_events
    .assert PHASE_LEAD = 0, error, "await_others needs lead to be the first of PHASES"
.endproc

; Every thrower's turn looks the same, so the table is redrawn only for the first of them.
.proc show_status
    lda view_phase
    cmp #PHASE_MORE
    beq done
    lda scene_turn
    bmi done
    lda #NONE
    sta scene_turn
    jsr set_status
    jmp redraw
done:
    rts
.endproc

; Puts the status in the bar. The status names the attacker or the defender, and never a thrower.
.proc set_status
    jsr find_status
    jmp set_prompt
.endproc

; Out: A, X = the status's text, with {name} set.
.proc find_status
    lda view_rights
    and #MAY_SKIP
    beq :+
    load_text TEXT_TABLE_SKIP
    rts
:   ldx view_attacker
    lda view_phase
    cmp #PHASE_DEFEND
    bcc :+
    ldx view_defender
:   jsr name_seat
    lda view_phase
    add_text TEXT_STATUS_LEAD - PHASE_LEAD
    rts
.endproc

; Lets the player skip to the end. Presses made before the bar offered that are ignored.
.proc offer_skip
    lda view_rights
    and #MAY_SKIP
    beq done
    lda #%11
    sta pad_mask
    lda skip_offered
    bne offered
    inc skip_offered
    lda #REACTION_FRAMES
    jmp end_runs
offered:
    jsr take_presses
    and #BUTTON_A | BUTTON_B | BUTTON_START
    beq done
    sta skipping
    jmp hush
done:
    rts
.endproc
