; The review's first screen: the accuracy, the graph, and the coach's word on the game. It fills in as the study goes on.

.include "screens/review/review.inc"

HEADING_ROW  = 9
GRAPH_ROWS   = 8
GRAPH_BOTTOM = HEADING_ROW + 1 + GRAPH_ROWS
LEGEND_ROW   = GRAPH_BOTTOM + 2
; The least accuracy for each kind of praise
GOOD_ACCURACY = 92
FAIR_ACCURACY = 78

.segment "TABLE_RAM"
wanted_column: .res 1
mistake_count: .res 1
swatch:        .res 1

.segment "REVIEW"
; Begins the review of the game that has just ended. If its moves are lost, this shows the log instead.
.proc review_screen
    ldx dealer
    inx
    stx reviewing
    lda view_seat
    sta review_seat
    lda #0
    sta review_open
    sta step_column
    lda #DEALER_REVIEW
    jsr change_dealer
    ask REQUEST_OPEN
    lda review_columns
    bne :+
    farcall close_review
    go_to_screen log_screen
:   go_to_screen overview_screen
    .assert REVIEWING_OWN = DEALER_LOCAL + 1 && REVIEWING_HOSTS = DEALER_HOST + 1, error, "misordered REVIEWING"
.endproc

.proc overview_screen
    lda #SONG_TITLE
    jsr play_music
    set_sprite_hook put_graph_cursor
    jsr draw_overview
    jsr fade_in
next_press:
    wait_for_press overview_hooks
    beq refresh
    on_press BUTTON_B | BUTTON_SELECT, leave
    on_press BUTTON_A, open_bout
    on_press BUTTON_DOWN | BUTTON_START, open_first_mark
    on_press BUTTON_UP, next_person
    lda step_column
    ldx review_columns
    jsr step_sideways
    sta step_column
    jmp next_press
next_person:
    jsr find_next_person
    cpx review_seat
    beq next_press
    play_effect SONG_SFX_PAGE
    txa
    pha
    ask REQUEST_PAUSE
    pla
    sta review_seat
    ask REQUEST_OPEN
refresh:
    jsr draw_overview
    jmp next_press
leave:
    play_effect SONG_SFX_CANCEL
    farcall close_review
    go_to_screen table_screen
open_first_mark:
    lda #0
    sta step_column
    lda #NONE
    bne open
open_bout:
    lda step_column
open:
    sta wanted_column
    play_effect SONG_SFX_CONFIRM
    ask REQUEST_PAUSE
    store16 step_number, 0
    sta review_open
    jsr find_mark
    bmi :+
    jsr aim_at_mark
:   go_to_screen replay_screen
.endproc

overview_hooks: prompt_hooks declare_columns, focus_column

; In: A = a bar. A second touch opens it.
.proc focus_column
    cmp step_column
    sta step_column
    bne :+
    lda #BUTTON_A
    sta pointed_button
:   play_effect SONG_SFX_CURSOR
    rts
.endproc

; Out: X = the next seat that a person played.
.proc find_next_person
    ldx review_seat
next:
    inx
    cpx table_seats
    bne :+
    ldx #0
:   lda bit_masks,x
    and review_people
    beq next
    rts
.endproc

; Out: X = the first mark from step_number on that lies in wanted_column, or anywhere if that is NONE; or X = NONE.
; N matches X.
.proc find_mark
    ldx #NONE
    ldy mark_count
next_mark:
    dey
    bmi done
    lda wanted_column
    bmi :+
    cmp mark_columns,y
    bne next_mark
:   lda mark_moves_lo,y
    cmp step_number
    lda mark_moves_hi,y
    sbc step_number + 1
    bcc next_mark
    txa
    bmi earliest
    lda mark_moves_lo,y
    cmp mark_moves_lo,x
    lda mark_moves_hi,y
    sbc mark_moves_hi,x
    bcs next_mark
earliest:
    tya
    tax
    bpl next_mark
done:
    txa
    rts
.endproc

; In: X = a mark. Makes it the step to show.
.proc aim_at_mark
    lda mark_moves_lo,x
    sta step_number
    lda mark_moves_hi,x
    sta step_number + 1
    lda #0
    sta step_column
    rts
.endproc

.proc draw_overview
    ask REQUEST_PAUSE
    jsr start_screen
    lda table_hour
    sta room_hour
    jsr draw_room
    ldy #EDGE_ROW + 1
    jsr draw_panel
    jsr set_graph_bands
    ldx review_seat
    jsr name_seat
    load_text TEXT_REVIEW_UNRATED
    ldy review_stage
    beq :+
    lda review_accuracy
    jsr set_number
    load_text TEXT_REVIEW_HEADING
:   jsr compose
    ldy #HEADING_ROW
    jsr print_centred
    jsr soften_from_pen
    lda #GRAPH_ROWS
    ldy #GRAPH_BOTTOM
    jsr draw_graph
    jsr draw_legend
    jsr draw_counts
    jsr draw_judgement
    jsr find_next_person
    txa
    eor review_seat
    cmp #1
    lda #0
    rol
    add_text TEXT_REVIEW_KEYS
    jsr compose
    ldy #FOOTER_ROW
    jsr print_centred
    jsr present
    lda #REQUEST_STUDY
    jmp ask_dealer
.endproc

.proc set_graph_bands
    lda band_pages + 1
    band 3, 0
    lda band_pages + 3
    band 1, (LINE_IN(EDGE_ROW)), LINE_IN(HEADING_ROW + 1)
    lda #PAGE_GRAPH_IN_PANEL
    jsr language_page
    band 2, (LINE_IN(HEADING_ROW + 1)), LINE_IN(GRAPH_BOTTOM + 1)
    rts
.endproc

.proc draw_legend
    jsr clear_line
    stx swatch
next:
    lda swatch
    clc
    adc #TILE_SWATCHES
    jsr append_glyph
    lda swatch
    add_text TEXT_REVIEW_CHANCE
    jsr append_text
    lda #GLYPH_SPACE
    jsr append_glyph
    inc swatch
    lda swatch
    cmp #3
    bne next
    lda #ROW_BYTES + 1
    sbc line_length
    lsr
    tax
    ldy #LEGEND_ROW
    jmp print_line_at
.endproc

; Out: mistake_count.
.proc draw_counts
    ldy #0
    ldx mark_count
:   dex
    bmi :+
    lda mark_weights,x
    bpl :-
    iny
    bne :-
:   sty mistake_count
    tya
    jsr set_number
    load_text TEXT_REVIEW_MISTAKE_COUNT
    jsr compose
    lda #GLYPH_SPACE
    jsr append_glyph
    lda mark_count
    sec
    sbc mistake_count
    jsr set_number
    load_text TEXT_REVIEW_FINE_COUNT
    jsr append_word
    ldy #LEGEND_ROW + 2
    jmp print_centred
.endproc

; The teacher's face, and her word on the game once the study is done.
.proc draw_judgement
    ldx review_stage
    ldy #MOOD_THINKING
    cpx #STAGE_DONE
    bne chosen
    ldy #MOOD_GLAD
    lda review_accuracy
    cmp #GOOD_ACCURACY
    bcc not_good
    lda mistake_count
    beq chosen
    inx
    bne chosen
not_good:
    ldy #MOOD_CALM
    ldx #TEXT_REVIEW_FAIR - TEXT_REVIEW_THINKING
    cmp #FAIR_ACCURACY
    bcs chosen
    inx
chosen:
    sty portrait_mood
    txa
    add_text TEXT_REVIEW_THINKING
    jsr compose
    ldy #LEGEND_ROW + 4
    jsr print_centred
    jsr soften_from_pen
    lda #WHO_NINA
    ldx #8
    ldy #PORTRAIT_ROW
    jmp draw_portrait
    .assert TEXT_REVIEW_FLAWLESS = TEXT_REVIEW_THINKING + STAGE_DONE, error, "each stage needs its text"
.endproc
