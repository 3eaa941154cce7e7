; A person's turn: the cursor, the prompt, and refusals.

.include "screens/table/table.inc"

.segment "TABLE_RAM"
usual_prompt: .res 1            ; 1 while the line is the phase's own prompt

.segment "TABLE"
; Out: A = a legal move.
.proc ask_person
    lda view_pads
    sta pad_mask
    ldx viewer
    stx scene_turn
    lda hand_open
    bne :+
    jsr hand_over
:   lda #NONE
    sta hinted_move
    jsr list_hand
    jsr find_playable_card
    play_effect SONG_SFX_TURN
    inc cursor_shown
    jsr show_prompt
    lda #REACTION_FRAMES
    jsr end_runs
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

.proc close_prompt
    lda #0
    sta cursor_shown
    sta hint_shown
    load_text TEXT_TABLE_WAIT
    jmp set_prompt
.endproc

; The hand stays closed until its owner's pad presses A.
.proc hand_over
    lda #MOOD_CALM
    sta moods,x
    lda table_characters,x
    jsr set_name
    lda pad_mask
    jsr set_number
    load_text TEXT_TABLE_HAND_OVER
    jsr set_prompt
    jsr redraw
    lda #REACTION_FRAMES
    jsr end_runs
:   jsr wait_press
    and #BUTTON_A
    beq :-
    inc hand_open
    rts
.endproc

; With no playable card, the cursor rests on the Take or Pass item.
.proc find_playable_card
    ldx #0
next_card:
    ldy hand_cards,x
    lda view_ways,y
    bne found
    inx
    cpx hand_size
    bne next_card
found:
    stx cursor
    rts
.endproc

; Says what the buttons do, with the cursor where it is.
.proc show_prompt
    lda #0
    sta usual_prompt
    ldx cursor
    cpx hand_size
    beq on_item
    ldy hand_cards,x
    lda view_ways,y
    cmp #WAY_TRANSFER
    beq transfer_only
    bcs several_ways
    inc usual_prompt
    lda scene_phase
    add_text TEXT_PROMPT_LEAD - PHASE_LEAD
    jmp show_line
on_item:
    lda scene_phase
    add_text TEXT_ITEM_MORE - PHASE_MORE
    jmp show_line
transfer_only:
    load_text TEXT_PROMPT_TRANSFER
    jmp show_line
several_ways:
    load_text TEXT_PROMPT_WAYS
    falls_into show_line
.endproc

; In: A, X = a TEXT_.
.proc show_line
    jsr set_prompt
    jmp redraw
.endproc

; Out: A = the move.
.proc await_move
next_press:
    wait_for_press_or answer_call
    on_press BUTTON_LEFT | BUTTON_RIGHT, step
    on_press BUTTON_A | BUTTON_B, play
    on_press BUTTON_START, decline
    on_press BUTTON_UP, hint
    lda view_rights
    and #MAY_LOG
    beq next_press
    lda #0
    sta select_leaves
    go_to_screen log_screen

step:
    jsr move_cursor
    jmp next_press
hint:
    lda view_rights
    and #MAY_HINT
    beq :+
    jsr show_hint
    lsr usual_prompt
:   jmp next_press
decline:
    lda scene_phase
    beq refuse
    jmp declining_move
play:
    ldx cursor
    cpx hand_size
    beq decline
    ldy hand_cards,x
    lda view_ways,y
    beq refuse
    tya
    jsr choose_way
    bcs cancelled
    rts
cancelled:
    jsr show_prompt
    lda #0
    jsr end_runs
    jmp next_press
refuse:
    play_effect SONG_SFX_BUZZ
    lsr usual_prompt
    jsr find_reason
    jsr show_line
    jmp next_press
.endproc

; Out: A = the move that the item after the hand stands for.
.proc declining_move
    lda scene_phase
    cmp #PHASE_DEFEND
    bne :+
    lda #MOVE_TAKE
    rts
:   lda #MOVE_PASS
    rts
.endproc

; Out: A, X = the text that says why the card under the cursor, or Start, is refused.
.proc find_reason
    ldx cursor
    ldy hand_cards,x
    lda card_ranks,y
    cmp view_barred_rank
    beq barred
    lda scene_phase
    add_text TEXT_REFUSE_LEAD - PHASE_LEAD
    rts
barred:
    load_text TEXT_REFUSE_NO_ROOM
    ldy view_bar
    cpy #BAR_TOO_LATE
    bne :+
    load_text TEXT_REFUSE_TOO_LATE
:   rts
.endproc

; In: A = a host's call.
.proc answer_call
    cmp #CALL_NEWS
    bne :+
    jmp answer_news
:   cmp #CALL_POINT
    bne done
    jsr find_pointed_place
    bpl :+
    jmp point_at_nothing
:   jsr place_cursor
    jsr declining_move
    ldx cursor
    cpx hand_size
    beq :+
    lda hand_cards,x
:   ldx #BUTTON_A
    jmp answer_pointing
done:
    rts
.endproc

; In: Y = the presses. The cursor shows on the next frame; the line follows only if it must change.
.proc move_cursor
    last = scratch
    ldx hand_size
    lda scene_phase
    bne :+
    dex                         ; a lead has no Pass item
:   stx last
    ldx cursor
    tya
    and #BUTTON_LEFT
    bne left
    cpx last
    inx
    bcc moved
    ldx #0
    beq moved
left:
    dex
    bpl moved
    ldx last
moved:
    falls_into place_cursor
.endproc

; In: X = a place in the hand, or hand_size for the item.
.proc place_cursor
    stx cursor
    lda #0
    sta hint_shown
    play_effect SONG_SFX_CURSOR
    lda usual_prompt
    beq changes
    cpx hand_size
    beq changes
    ldy hand_cards,x
    lda view_ways,y
    cmp #WAY_TRANSFER
    bcs changes
    rts
changes:
    jsr wait_frame
    jmp show_prompt
.endproc
