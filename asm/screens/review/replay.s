; The review's replay: the table at each step of the game. At the player's own choice it shows the hand before the move,
; with the cursor on that move. Any other move is shown as just made.

.include "screens/review/review.inc"

EVERY_SEAT = (1 << MAX_SEATS) - 1

.segment "TABLE_RAM"
marks_shown: .res 1             ; mark_changes, as of the last step

.segment "REVIEW"
; In: step_number and step_column, as for REQUEST_STEP. Practice and lessons return here.
.proc replay_screen
    lda dealer
    cmp #DEALER_REVIEW
    beq :+
    lda #DEALER_REVIEW
    jsr change_dealer
    ask REQUEST_OPEN
    lda #SONG_TITLE
    jsr play_music
:   jsr start_screen
    jsr show_step
    jsr fade_in
next_press:
    wait_for_press replay_hooks
    beq news
    on_press BUTTON_B | BUTTON_SELECT, leave
    on_press BUTTON_A, choose
    on_press BUTTON_DOWN | BUTTON_START, next_mark
    on_press BUTTON_UP, turn_hands
    on_press BUTTON_RIGHT, forwards
    copy16 step_before, step_number
    jmp stepped
forwards:
    lda step_move
    cmp #NONE
    beq next_press
    inc16 step_number
stepped:
    lda #0
    sta step_column
show:
    play_effect SONG_SFX_PAGE
renew:
    jsr show_step
    jmp next_press
news:
    lda mark_changes
    cmp marks_shown
    bne renew
    lda review_strip
    cmp #STRIP_GRAPH
    bne :+
    farcall redraw
:   ask REQUEST_STUDY
    jmp next_press
turn_hands:
    lda review_open
    eor #EVERY_SEAT
    sta review_open
    jmp show
next_mark:
    ask REQUEST_PAUSE
    inc16 step_number
    lda #NONE
    sta wanted_column
    jsr find_mark
    bmi leave
    jsr aim_at_mark
    lda #0
    sta review_open
    jmp show
choose:
    lda step_is_choice
    beq forwards
    ask REQUEST_PAUSE
    lda step_mark
    bpl :+
    jmp try_again
:   jsr offer_more
    jmp renew
leave:
    play_effect SONG_SFX_CANCEL
    ask REQUEST_PAUSE
    go_to_screen overview_screen
.endproc

replay_hooks: prompt_hooks declare_replay, focus_bar

; The table's left half steps back, and its right half forwards. A face turns the hands over.
.proc declare_replay
    button_target 0, 8, FULL_WIDTH, NAME_ROW * 8, BUTTON_UP
    button_target 0, BOUT_ROW * 8, 128, (BAR_ROW - BOUT_ROW) * 8, BUTTON_LEFT
    button_target 128, BOUT_ROW * 8, 127, (BAR_ROW - BOUT_ROW) * 8, BUTTON_RIGHT
    lda review_strip
    cmp #STRIP_GRAPH
    bne :+
    jmp declare_columns
:   rts
.endproc

; In: A = a bar of the graph. Goes to that bout's first step.
.proc focus_bar
    sta step_column
    store16 step_number, 0
    play_effect SONG_SFX_PAGE
    falls_into show_step
.endproc

.proc show_step
    copy16 step_number, request_value
    ask REQUEST_STEP
    lda mark_changes
    sta marks_shown
    farcall clear_scene
    farcall scene_from_view
    farcall calm_down
    jsr choose_strip
    lda step_is_choice
    beq :+
    jsr show_choice
    jmp prompted
:   jsr show_move
prompted:
    sta prompt_text
    stx prompt_text + 1
    farcall renew_prompt_text
    set_sprite_hook put_replay_sprites
    farcall redraw
    lda #REQUEST_STUDY
    jmp ask_dealer
.endproc

.proc choose_strip
    ldx #STRIP_HANDS
    lda review_open
    bne chosen
    ldx #STRIP_GRAPH
    lda step_mark
    bmi chosen
    ldx #STRIP_WORDS
chosen:
    stx review_strip
    rts
.endproc

; Out: A, X = the prompt.
.proc show_choice
    lda step_move
    farcall point_at_move
    ldx step_mark
    bpl marked
    load_text TEXT_REVIEW_CHOICE
    rts
marked:
    lda #MOST_OVERLAPPED        ; a larger hand leaves no room for the marks, so there the cursor stays
    cmp hand_size
    lda #0
    rol
    sta cursor_is_unplaced
    lda item_count              ; a scanline has too few sprites for the marks and both items
    at_most 1
    sta item_count
    load_text TEXT_REVIEW_MARK
    rts
.endproc

; Lays the move's card on the table. Out: A, X = the prompt, with {name} set.
.proc show_move
    lda step_move
    cmp #NONE
    bne :+
    ldx view_durak
    bmi ended
    lda #MOOD_SOUR
    sta moods,x
ended:
    load_text TEXT_REVIEW_END
    rts
:   and #CARD_BITS
    sta card
    ldx view_mover
    stx actor
    stx scene_turn
    jsr name_seat
    lda step_move
    bpl lay_card
    cmp #MOVE_TAKE
    beq take
    load_text TEXT_REVIEW_SHOW
    rts
take:
    ldx actor
    lda #MOOD_SOUR
    sta moods,x
    load_text TEXT_REVIEW_TAKE
    rts
lay_card:
    farcall leave_hand
    lda card
    bit step_move
    bvs lay_attack
    ldx view_phase
    cpx #PHASE_DEFEND
    bne lay_attack
    ldx scene_cover_count
    sta scene_covers,x
    inc scene_cover_count
    load_text TEXT_REVIEW_COVER
    rts
lay_attack:
    ldx scene_attack_count
    sta scene_attacks,x
    inc scene_attack_count
    load_text TEXT_REVIEW_ATTACK
    bit step_move
    bvc :+
    load_text TEXT_REVIEW_TRANSFER
:   rts
    .assert MOVE_TRANSFER = $40, error, "show_move needs a transfer to set bit 6"
.endproc

.proc put_replay_sprites
    lda cursor_is_unplaced
    beq graph
    ldx step_mark
    lda #CELL_STAR
    ldy mark_weights,x
    bpl :+
    lda #CELL_BULB
    ldx hint_move
    jsr put_on_move
    lda #CELL_CROSS
:   ldx step_move
    jsr put_on_move
graph:
    lda review_strip
    cmp #STRIP_GRAPH
    bne :+
    jsr put_graph_cursor
:   farcall put_table_sprites
    rts
.endproc

; In: A = a CELL_, X = a move. The cell lies on the move's card, or above an item or a card that is mostly hidden.
.proc put_on_move
    pha
    txa
    pha
    farcall column_of_move
    tiles_to_pixels
    tax
    pla
    ldy #(HAND_ROW - 1) * 8
    cmp #MOVE_PASS
    lda #2
    bcs shift
    ldy #(HAND_ROW + 1) * 8
    lda hand_size
    cmp #MOST_SIDE_BY_SIDE + 1
    lda #4
    bcc shift
    lda hand_size
    cmp #MOST_TWO_WIDE + 1
    lda #0
    bcc shift
    ldy #(HAND_ROW - 3) * 8
    lda #<-4
shift:
    stx scratch
    clc
    adc scratch
    tax
    pla
    jmp put_sprite
.endproc
