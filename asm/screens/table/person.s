; The viewer's turn: the prompt, the buttons, and refusals.

.include "screens/table/table.inc"

.segment "TABLE_RAM"
usual_prompt: .res 1            ; 1 while the bar shows the standard prompt for this phase

.segment "TABLE"
; Out: A = a legal move. There is no prompt if the viewer has already chosen, with a held cover or a pass for the bout.
.proc ask_person
    ldx viewer
    ldy scene_phase
    cpy #PHASE_THROW
    bcc :+
    lda bit_masks,x
    and bout_passers
    beq :+
    lda #MOVE_PASS
    rts
:   ldy scene_cover_count
    lda held_covers,y
    bmi prompt
    rts
prompt:
    stx scene_turn
    lda view_pads
    sta pad_mask
    lda speaker
    cmp viewer
    bne :+
    jsr let_phrase_be_read
    jsr hush
:   lda hand_open
    bne :+
    jsr hand_over
:   lda #NONE
    sta hinted_move
    jsr list_hand
    jsr start_cursor
    play_effect SONG_SFX_TURN
    jsr renew_prompt
    jsr await_move
    pha
    jsr close_prompt
    pla
    cmp #MOVE_PASS
    bne done
    play_effect SONG_SFX_PASS
    jsr land
    lda #MOVE_PASS
done:
    rts
.endproc

.proc renew_prompt
    jsr show_prompt
    lda #REACTION_FRAMES
    jmp end_runs
.endproc

.proc close_prompt
    jsr drop_hint
    lda #0
    sta cursor_shown
    load_text TEXT_TABLE_WAIT
    jmp set_prompt
.endproc

; Removes the hint, if one is shown, and the strip with its reason.
.proc drop_hint
    lda #CELL_HAND
    sta cursor_cell
    lda #0
    sta hint_shown
    sta cursor_is_unplaced
    rts
.endproc

; At a shared console, the hand stays face down until its owner presses A on their own pad.
.proc hand_over
    ldx viewer
    lda #MOOD_CALM
    sta moods,x
    jsr name_seat
    lda pad_mask
    jsr set_number
    load_text TEXT_TABLE_HAND_OVER
    jsr set_prompt
    jsr redraw
    lda #REACTION_FRAMES
    jsr end_runs
:   wait_for_press hooks
    and #BUTTON_A
    beq :-
    inc hand_open
    rts
hooks:
    prompt_hooks declare
declare:
    button_target 0, OWN_ROW * 8, FULL_WIDTH, (FOOTER_ROW + 2 - OWN_ROW) * 8, BUTTON_A
    rts
.endproc

; Shows what the buttons do at the cursor's current position.
.proc show_prompt
    jsr choose_prompt
    falls_into show_line
.endproc

; In: A, X = a TEXT_.
.proc show_line
    jsr set_prompt
    jmp redraw
.endproc

; Out: A, X = the prompt's text; usual_prompt.
.proc choose_prompt
    lda #0
    sta usual_prompt
    lda cursor_is_unplaced
    beq :+
    load_text TEXT_PROMPT_UNPLACED
    rts
:   ldx cursor
    cpx hand_size
    beq on_item
    bcs on_second_item
    lda hand_cards,x
    jsr find_held
    bpl on_held
    jsr ways_at
    and #WAY_LATER - 1
    cmp #WAY_TRANSFER
    beq transfer_only
    bcs several_ways
    inc usual_prompt
    jsr is_holding
    bpl holding
    lda scene_phase
    bne by_phase
    ldy dealer
    cpy #DEALER_LESSON
    bcc leading
    lda tutor_lives
    cmp #1
    tya
    adc #0
    add_text TEXT_PROMPT_LESSON - DEALER_LESSON ; three texts: a lesson, a puzzle, and a puzzle of a run
    rts
leading:
    lda view_rights
    and #MAY_HINT
    beq :+
    load_text TEXT_PROMPT_LEAD
    rts
:   load_text TEXT_PROMPT_NO_HINT
    rts
by_phase:
    add_text TEXT_PROMPT_LEAD - PHASE_LEAD
    rts
holding:
    load_text TEXT_PROMPT_OLDER
    rts
on_held:
    load_text TEXT_ITEM_HELD
    rts
on_item:
    lda scene_phase
    add_text TEXT_ITEM_MORE - PHASE_MORE
    rts
on_second_item:
    load_text TEXT_ITEM_BOUT
    rts
transfer_only:
    load_text TEXT_PROMPT_TRANSFER
    rts
several_ways:
    load_text TEXT_PROMPT_WAYS
    rts
.endproc

; Out: A = the move.
.proc await_move
next_press:
    wait_for_press hand_hooks
    and #BUTTON_LEFT | BUTTON_RIGHT | BUTTON_A | BUTTON_B
    beq placed
    lda cursor_is_unplaced
    beq placed
    ldx cursor
    jsr place_cursor
    jmp next_press
placed:
    on_press BUTTON_LEFT | BUTTON_RIGHT, step
    on_press BUTTON_A | BUTTON_B, choose
    on_press BUTTON_START, decline
    on_press BUTTON_UP, hint
    lda view_rights
    and #MAY_LOG
    bne log
    lda view_rights
    and #MAY_AGAIN
    beq next_press
    ldx dealer
    cpx #DEALER_PUZZLE
    bne next_press
    ask REQUEST_AGAIN
    go_to_screen table_screen
log:
    lda #0
    sta select_leaves
    go_to_screen log_screen
step:
    lda hand_size
    clc
    adc item_count
    ldx cursor
    jsr step_cursor
    jsr place_cursor
    jmp next_press
hint:
    lda view_rights
    and #MAY_HINT
    beq ignored
    jsr show_hint
    lsr usual_prompt
ignored:
    jmp next_press
choose:
    ldx cursor
    cpx hand_size
    beq decline
    bcs pass_for_bout
    jsr choose_card
    bcc done
    jmp next_press
pass_for_bout:
    ldx viewer
    lda bit_masks,x
    ora bout_passers
    sta bout_passers
decline:
    lda item_count
    bne declining_move
    jsr refuse
    jmp next_press
done:
    rts
.endproc

; Out: A = the move that the first item stands for.
.proc declining_move
    lda scene_phase
    cmp #PHASE_DEFEND
    bne :+
    lda #MOVE_TAKE
    rts
:   lda #MOVE_PASS
    rts
.endproc

; In: X = the cursor. Out: A = the move; or carry set if the card was refused, held, or taken back.
.proc choose_card
    lda hand_cards,x
    jsr find_held
    bpl take_back
    jsr ways_at
    bne :+
    lda table_tutored           ; in a lesson, send the move anyway, and the teacher explains the mistake
    eor #1
    lsr
    lda hand_cards,x
    bcc done
    jsr refuse
    sec
    rts
:   jsr drop_hint
    ldx cursor
    lda hand_cards,x
    jsr choose_way
    bcc done
    tay
    bmi changed
    ldx cursor
    lda hand_cards,x
    jsr hold_cover
    jsr start_cursor
    jmp changed
take_back:
    lda #NONE
    sta held_covers,y
    play_effect SONG_SFX_CANCEL
changed:
    jsr show_prompt
    lda #0
    jsr end_runs
    sec
done:
    rts
.endproc

; Says why the card under the cursor, or Start, is refused.
.proc refuse
    play_effect SONG_SFX_BUZZ
    lsr usual_prompt
    ldx cursor
    ldy hand_cards,x
    lda card_ranks,y
    cmp view_barred_rank
    beq barred
    lda scene_phase
    add_text TEXT_REFUSE_LEAD - PHASE_LEAD
    jmp show_line
barred:
    load_text TEXT_REFUSE_NO_ROOM
    ldy view_bar
    cpy #BAR_TOO_LATE
    bcc :+
    tya
    add_text TEXT_REFUSE_TOO_LATE - BAR_TOO_LATE
:   jmp show_line
.endproc

hand_hooks: prompt_hooks declare_hand, place_cursor, answer_call, name_pointed_move

; In: A = a host's call.
.proc answer_call
    cmp #CALL_NEWS
    bne :+
    jmp answer_news
:   cmp #CALL_SAY
    bne :+
    jmp answer_say
:   rts
.endproc

; Tells the host which card or move A would play. It asks for a second touch if the card is only partly visible, or if
; the finger was on the bar's "A", which is easy to hit by mistake because it lies just under the hand.
.proc name_pointed_move
    lda pointed_button
    cmp #BUTTON_A
    bne done
    jsr declining_move
    ldx cursor
    cpx hand_size
    bcs named
    lda target_item
    bmi small
    lda hand_size
    cmp #MOST_SIDE_BY_SIDE + 1
    bcc card
small:
    inc pointed_is_small
card:
    lda hand_cards,x
named:
    sta pointed
done:
    rts
.endproc

; In: X = a position in the hand. The cursor moves on the next frame. The bar is redrawn only if its text may change.
.proc place_cursor
    stx cursor
    jsr drop_hint
    play_effect SONG_SFX_CURSOR
    lda usual_prompt
    pha
    jsr choose_prompt
    pla
    and usual_prompt
    beq :+
    rts
:   jsr wait_frame
    jmp show_prompt
.endproc
