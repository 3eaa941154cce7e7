; A person's turn: the cursor, the prompt, and refusals.

.include "screens/table/table.inc"

.segment "TABLE_RAM"
usual_prompt: .res 1            ; 1 while the line is the phase's own prompt

.segment "TABLE"
; Out: A = a legal move.
.proc ask_person
    lda people
    cmp #1
    bne among_friends
    lda legal
    cmp #MOVE_PASS
    bne choose
    rts
among_friends:
    jsr hand_over
choose:
    ldx seat
    stx scene_turn
    jsr mark_ways
    jsr list_hand
    jsr find_playable_card
    play_effect SONG_SFX_TURN
    inc cursor_shown
    jsr show_prompt
    jsr take_presses            ; presses made before the prompt don't count
    jsr await_move
    pha
    lda #0
    sta cursor_shown
    sta hint_shown
    jsr clear_ways
    lda #TEXT_TABLE_WAIT
    jsr set_prompt
    pla
    cmp #MOVE_PASS
    bne done
    play_effect SONG_SFX_PASS
    jsr redraw
    lda #MOVE_PASS
done:
    rts
.endproc

; Turns the table to the seat that must move, with its hand closed until its own pad presses A.
.proc hand_over
    ldx seat
    ldy kinds,x
    iny
    sty pad_mask
    .assert KIND_PAD_1 = 0 && KIND_PAD_2 = 1, error
    cpx viewer
    bne close
    lda hand_open
    bne done
close:
    stx viewer
    stx scene_turn
    lda #0
    sta hand_open
    lda characters,x
    jsr set_name
    lda pad_mask
    jsr set_number
    lda #TEXT_TABLE_HAND_OVER
    jsr set_prompt
    jsr redraw
    jsr take_presses
:   jsr wait_press
    and #BUTTON_A
    beq :-
    inc hand_open
done:
    rts
.endproc

.proc clear_ways
    lda #0
    ldx #CARDS - 1
:   sta ways,x
    dex
    bpl :-
    rts
.endproc

.proc mark_ways
    index = scratch
    lda legal_count
    sta index
next_move:
    dec index
    bmi done
    ldx index
    lda legal,x
    cmp #MOVE_PASS
    bcs next_move
    pha
    and #CARD_BITS
    tay
    pla
    asl
    rol
    rol
    and #3
    tax
    lda way_bits,x
    ora ways,y
    sta ways,y
    bne next_move
done:
    rts
way_bits: .byte WAY_PLAY, WAY_TRANSFER, WAY_SHOW
.endproc

; With no playable card, the cursor rests on the Take or Pass item.
.proc find_playable_card
    ldx #0
next_card:
    ldy hand_cards,x
    lda ways,y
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
    lda #1
    sta usual_prompt
    lda phase
    ldx cursor
    cpx hand_size
    bne on_card
    lsr usual_prompt
    adc #TEXT_ITEM_MORE - PHASE_MORE - 1
    bne show_line
on_card:
    clc
    adc #TEXT_PROMPT_LEAD
    cmp #TEXT_PROMPT_DEFEND
    bne show_line
    ldy hand_cards,x
    ldx ways,y
    cpx #WAY_TRANSFER
    bcc show_line
    lsr usual_prompt
    lda #TEXT_PROMPT_TRANSFER
    cpx #WAY_TRANSFER
    beq show_line
    lda #TEXT_PROMPT_WAYS
    falls_into show_line
.endproc

; In: A = a TEXT_.
.proc show_line
    jsr set_prompt
    jmp redraw
.endproc

; Out: A = the move.
.proc await_move
next_press:
    jsr wait_press
    on_press BUTTON_LEFT | BUTTON_RIGHT, step
    on_press BUTTON_A | BUTTON_B, play
    on_press BUTTON_START, decline
    on_press BUTTON_UP, hint
    go_to_screen log_screen

step:
    jsr move_cursor
    jmp next_press
hint:
    jsr show_hint
    lsr usual_prompt
    jmp next_press
decline:
    lda phase
    beq refuse
    ldx legal_count
    lda legal - 1,x
    rts
play:
    ldx cursor
    cpx hand_size
    beq decline
    ldy hand_cards,x
    lda ways,y
    beq refuse
    tya
    jsr choose_way
    bcs cancelled
    rts
cancelled:
    jsr show_prompt
    jmp next_press
refuse:
    play_effect SONG_SFX_BUZZ
    lsr usual_prompt
    jsr find_reason
    jsr show_line
    jmp next_press
.endproc

; Out: A = why the card under the cursor, or Start, is refused.
.proc find_reason
    lda phase
    cmp #PHASE_DEFEND
    bne by_phase
    lda rule_transfer
    beq by_phase
    ldx cursor
    ldy hand_cards,x
    ldx attacks
    lda card_ranks,x
    cmp card_ranks,y
    bne by_phase
    lda #TEXT_REFUSE_NO_ROOM
    ldx cover_count
    beq done
    lda #TEXT_REFUSE_TOO_LATE
done:
    rts
by_phase:
    lda phase
    clc
    adc #TEXT_REFUSE_LEAD
    rts
.endproc

; In: Y = the presses. The cursor shows on the next frame; the line follows only if it must change.
.proc move_cursor
    last = scratch
    ldx hand_size
    lda phase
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
    stx cursor
    lda #0
    sta hint_shown
    play_effect SONG_SFX_CURSOR
    lda usual_prompt
    beq changes
    cpx hand_size
    beq changes
    ldy hand_cards,x
    lda ways,y
    cmp #WAY_TRANSFER
    bcs changes
    rts
changes:
    jsr wait_frame
    jmp show_prompt
.endproc
