; The review, which is the log of a finished game. It shows the coach's marks, and lets the player pick a person's move
; and play on from there.

.include "screens/menus/log.inc"

TRACK_ROW  = 16
FIRST_MARK = 2                  ; the value in event_notes that stands for the first mark

.segment "MENU_RAM"
selected:  .res 1               ; an event, or NONE
last_mark: .res 1               ; the mark that was last jumped to

.segment "MENUS"
; Out: carry set if the dealer offers a review. Keeps X and Y.
.proc is_reviewing
    lda view_rights
    and #MAY_REVIEW
    cmp #1
    rts
.endproc

; Shows a progress screen while the coach works. The coach's search uses the canvas's memory, so only sprites can move.
; If the player stops waiting, the log's first request stops the coach's job.
.proc await_review
    jsr is_reviewing
    bcc done
    lda review_done
    bne done
    sta review_progress
    load_text TEXT_COACH_THINKING
    jsr draw_wait
    jsr fade_in
    ask REQUEST_REVIEW
next_frame:
    jsr wait_frame
    jsr take_presses
    and #BUTTON_B | BUTTON_SELECT
    bne over
    lda review_done
    beq next_frame
    lda mark_count
    bne over
    load_text TEXT_COACH_NO_MARKS
    jsr draw_wait
    lda #75
    jsr wait_frames
over:
    jsr fade_out
    jmp no_sprites
done:
    rts
.endproc

; In: A, X = a TEXT_.
.proc draw_wait
    jsr compose
    set_sprite_hook put_progress
    jsr start_screen
    ldy #1
    jsr draw_panel
    ldy #TRACK_ROW - 6
    jsr print_centred
    centre TEXT_KEYS_REVIEWING, FOOTER_ROW
    ldx #3
    ldy #TRACK_ROW
    jsr seek
    lda #TILE_EDGE
    ldy #ROW_BYTES - 2 * 3 - 1
    jsr draw_pattern
    lda #TILE_FELT
    ldx #ROW_BYTES - 2 * 3 - 1
:   .repeat 3, row
        sta canvas + (TRACK_ROW - 1 - row) * ROW_BYTES + 3,x
    .endrepeat
    dex
    bpl :-
    jmp present
.endproc

; The train shows the progress. It keeps rocking, so that a long search doesn't look like a hang.
.proc put_progress
    lda review_progress
    clc
    adc #3 * 8
    tax
    ldy #TRACK_ROW * 8 - 16
    lda frame_count
    and #8
    beq :+
    dey
:   lda #CELL_TRAIN
    jmp put_sprite
.endproc

.proc open_at_first_mark
    lda #NONE
    sta last_mark
    jsr is_reviewing
    bcc select_on_page
    lda mark_count
    beq select_on_page
    falls_into go_to_next_mark
.endproc

.proc go_to_next_mark
    ldx last_mark
    inx
    cpx mark_count
    bcc :+
    ldx #0
:   stx last_mark
    lda mark_bouts_lo,x
    sta bout
    lda mark_bouts_hi,x
    sta bout + 1
    jsr recall
    lda last_mark
    clc
    adc #FIRST_MARK
    ldx event_count
:   dex
    bmi select_on_page
    cmp event_notes,x
    bne :-
    falls_into select
.endproc

; In: X = an event. Selects it, and turns to its page. Out: carry set.
.proc select
    stx selected
    txa
    and #<-PER_PAGE
    sta first_event
    sec
    rts
.endproc

; Selects the first move on the page that a person made, if there is one.
.proc select_on_page
    lda #NONE
    sta selected
    jsr is_reviewing
    bcc done
    ldx first_event
next:
    cpx event_count
    bcs done
    lda event_notes,x
    bne select
    inx
    txa
    and #PER_PAGE - 1
    bne next
done:
    rts
.endproc

; In: Y = the presses. Out: carry set if the review handled them; otherwise Y is unchanged.
.proc heed_in_review
    jsr is_reviewing
    bcc done
    on_press BUTTON_UP, up
    on_press BUTTON_DOWN, down
    on_press BUTTON_A, play_on
    tya
    and #BUTTON_START
    beq not_ours
    lda mark_count
    beq heeded
    jsr go_to_next_mark
heeded:
    sec
    rts
not_ours:
    clc
done:
    rts
up:
    ldx selected
    bpl :+
    ldx first_event
:   dex
    bmi heeded
    lda event_notes,x
    beq :-
    bne select
down:
    ldx selected
    bpl :+
    ldx first_event
:   inx
    cpx event_count
    bcs heeded
    lda event_notes,x
    beq :-
    bne select
play_on:
    lda selected
    bmi heeded
    sta request_value
    play_effect SONG_SFX_CONFIRM
    ask REQUEST_PLAY_ON
    go_to_screen table_screen
.endproc

; Prints the coach's verdict on the selected move. Out: carry set if that move has one.
.proc draw_verdict
    clc
    ldx selected
    bmi done
    lda event_notes,x
    sec
    sbc #FIRST_MARK
    bcc done
    tax
    lda mark_betters,x
    pha
    lda mark_severities,x
    sbc #MOST_DOUBT
    bcs :+
    lda #0
:   add_text TEXT_COACH_DOUBT
    jsr compose
    pla
    pha
    jsr append_verb
    pla
    cmp #MOVE_PASS
    bcs :+
    and #CARD_BITS
    jsr append_spaced_card
:   ldy #RESULT_ROW + 2
    jsr print_centred
    sec
done:
    rts
.endproc

; In: A = a move. Appends its verb. Simply playing a card has no verb.
.proc append_verb
    ldx #3
:   cmp firsts,x
    bcs :+
    dex
    bpl :-
    rts
:   txa
    add_text TEXT_COACH_TRANSFER
    jmp append_word
firsts: .byte MOVE_TRANSFER, MOVE_SHOW, MOVE_PASS, MOVE_TAKE
.endproc

.proc put_review_sprites
    event = scratch + 6
    jsr is_reviewing
    bcc done
    ldx first_event
next:
    cpx event_count
    bcs done
    stx event
    cpx selected
    bne :+
    jsr find_event_top
    ldx #9 * 8 - 2
    lda #CELL_POINTER
    jsr put_sprite
    ldx event
:   lda event_notes,x
    cmp #FIRST_MARK
    bcc :+
    jsr find_event_top
    .repeat 4
        dey
    .endrepeat
    ldx #(ROW_BYTES - 4) * 8 + 2
    lda #CELL_BULB
    jsr put_sprite
:   ldx event
    inx
    txa
    and #PER_PAGE - 1
    bne next
done:
    rts
.endproc

; In: X = an event on the page. Out: Y = the top of its row, in pixels; carry clear. Keeps X.
.proc find_event_top
    txa
    and #PER_PAGE - 1
    asl
    adc #FIRST_ROW
    asl
    asl
    asl
    tay
    rts
.endproc

; A target for each of the people's moves on the page. A touch selects the move, and only the footer's A retries it.
.proc declare_moves
    event = scratch
    jsr is_reviewing
    bcc done
    target_shape (ROW_BYTES - 2) * 8, 16, 0
    ldx first_event
next:
    cpx event_count
    bcs done
    stx event
    lda event_notes,x
    beq skip
    jsr find_event_top
    tya
    sbc #4 - 1                  ; the carry is clear
    tay
    txa
    ldx #8
    jsr add_target
skip:
    ldx event
    inx
    txa
    and #PER_PAGE - 1
    bne next
done:
    rts
.endproc
