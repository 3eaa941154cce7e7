; The rating as the record and the result show it: its figure, its title's card, and its course.

.include "ladder/ladder.inc"
.export draw_rating_page, lay_out_titles, draw_rating_change

GRAPH_TOP    = PANEL_ROW + 7
GRAPH_ROWS   = 7
GRAPH_BOTTOM = GRAPH_TOP + GRAPH_ROWS - 1
GRAPH_LEFT   = 3
BAR_COLUMNS  = 2
; The lowest point of the course is this many levels high.
LOWEST_LEVELS = 4
PROGRESS_CELLS = 10

.segment "MENU_RAM"
title:  .res 1
lowest: .res 1
shrink: .res 1                  ; how many times the course is halved, to fit the graph
point:  .res 1
levels: .res 1
row:    .res 1

.segment "LADDER"
; The titles reached lie face up on the tabletop.
.proc lay_out_titles
    jsr find_points
    jsr find_title
    sta title
    jsr clear_line
    ldy #0
next_title:
    lda title_cards,y
    cpy title
    beq :+
    bcc :+
    lda #CARD_BACK
:   jsr append_glyph
    iny
    cpy #TITLES
    bne next_title
    jmp lay_out_cards
.endproc

; In: points, title.
.proc draw_rating_page
    load_text TEXT_LABEL_RECORD
    jsr compose
    jsr print_heading
    jsr compose_rating
    ldx #GRAPH_LEFT + 1
    ldy #PANEL_ROW + 2
    jsr print_line_at
    jsr name_title
    load_text TEXT_REWARD_TITLE
    jsr compose
    ldx #GRAPH_LEFT + 1
    ldy #PANEL_ROW + 4
    jsr print_line_at
    jsr soften_from_pen
    jsr compose_progress
    ldx #GRAPH_LEFT + 1
    ldy #PANEL_ROW + 5
    jsr print_line_at
    lda rated_games
    bne draw_course
    centre TEXT_RECORD_NO_RATING, GRAPH_TOP + 1
    rts
.endproc

.proc draw_course
    lda band_pages + 3
    band 5, 0
    lda band_pages + 3
    band 3, PANEL_LINE, LINE_IN(GRAPH_TOP - 1)
    lda #PAGE_GRAPH_IN_PANEL
    jsr language_page
    band 4, (LINE_IN(GRAPH_TOP - 1)), LINE_IN(GRAPH_BOTTOM + 1)
    jsr scale_course
    ldx #COURSE_POINTS - 1
next_point:
    stx point
    lda rating_course,x
    jsr to_levels
    sta levels
    jsr draw_bar
    ldx point
    dex
    bpl next_point
    rts
.endproc

; Out: lowest, shrink.
.proc scale_course
    highest = scratch
    lda #0
    sta highest
    sta shrink
    lda #$FF
    sta lowest
    ldx #COURSE_POINTS - 1
next_point:
    lda rating_course,x
    beq skip
    cmp lowest
    bcs :+
    sta lowest
:   cmp highest
    bcc skip
    sta highest
skip:
    dex
    bpl next_point
    lda highest
    sec
    sbc lowest
:   cmp #GRAPH_ROWS * GRAPH_LEVELS - LOWEST_LEVELS + 1
    bcc done
    lsr
    inc shrink
    bne :-
done:
    rts
.endproc

; In: A = a point of the course, and Z to match. Out: A = its bar's height, or 0 if there is no such point yet.
.proc to_levels
    beq done
    sec
    sbc lowest
    ldy shrink
:   dey
    bmi :+
    lsr
    bpl :-
:   clc
    adc #LOWEST_LEVELS
done:
    rts
.endproc

; In: point, levels. A bar is red if the rating fell from the one before, and an empty place has a dim line.
.proc draw_bar
    colour = scratch
    ldy #0
    ldx point
    beq :+
    lda rating_course,x
    cmp rating_course - 1,x
    bcs :+
    ldy #red - white
:   lda levels
    bne :+
    inc levels
    ldy #dim - white
:   sty colour
    lda #GRAPH_BOTTOM
    sta row
next_row:
    lda point
    asl
    adc #GRAPH_LEFT + 1
    tax
    ldy row
    jsr seek
    lda levels
    at_most GRAPH_LEVELS
    pha
    clc
    adc colour
    tax
    lda white,x
    ldy #0
    sta (pen),y
    adc #GRAPH_TILES            ; the last column has the gap
    iny
    sta (pen),y
    pla
    eor #$FF
    sec
    adc levels
    sta levels
    dec row
    lda row
    cmp #GRAPH_TOP - 1
    bne next_row
    rts
    .assert BAR_COLUMNS = 2, error, "draw_bar draws two columns"
; For each colour, the tile of each height. durak_nes/generate/art/graph.py gives the tiles' order.
white:
    .repeat ::GRAPH_LEVELS + 1, top
        .byte TILE_GRAPH + top * (top + 1) * (top + 2) / 6 + top * (top + 1) / 2 + top
    .endrepeat
red:
    .repeat ::GRAPH_LEVELS + 1, top
        .byte TILE_GRAPH + top * (top + 1) * (top + 2) / 6 + top * (top + 1) / 2
    .endrepeat
dim:
    .byte TILE_GRAPH, TILE_GRAPH + 1
.endproc

; In: points. Out: the line.
.proc compose_rating
    lda points
    ldx points + 1
    jsr set_wide_number
    load_text TEXT_REWARD_RATING
    jmp compose
.endproc

; In: title. Out: A, X = the TEXT_ of its card's rank.
.proc find_title_text
    ldx title
    ldy title_cards,x
    lda card_ranks,y
    add_text TEXT_RANK_2
    rts
.endproc

.proc name_title
    jsr find_title_text
    jmp set_word
.endproc

; Draws the rating that the finished game has left, beside the result's picture. Out: A = the card for that picture.
.proc draw_rating_change
    copy16 rating_before, points
    jsr find_title
    pha
    jsr find_points
    jsr find_title
    sta title
    jsr name_title
    pla
    cmp title
    lda #0
    rol
    eor #1
    add_text TEXT_REWARD_TITLE
    jsr compose
    ldx #RATING_COLUMN
    ldy #REWARD_ROW + 2
    jsr print_line_at
    jsr compose_rating
    jsr append_change
    ldx #RATING_COLUMN
    ldy #REWARD_ROW
    jsr print_line_at
    jsr compose_progress
    ldx #RATING_COLUMN
    ldy #REWARD_ROW + 4
    jsr print_line_at
    ldx title
    lda title_cards,x
    rts
.endproc

; No game moves the rating by as much as 256.
.proc append_change
    ldy #0
    lda points
    sec
    sbc rating_before
    tax
    compare16 points, rating_before
    txa
    bcs :+
    iny
    eor #$FF
    adc #1
:   sty point
    jsr set_number
    lda point
    add_text TEXT_REWARD_GAIN
    jmp append_word
.endproc

; Out: the line = a bar that shows how near the next title is, and the rating that it needs.
.proc compose_progress
    ldx title
    cpx #TITLES - 1
    bne :+
    load_text TEXT_REWARD_TOP_TITLE
    jmp compose
:   lda ratings_lo + KIND_FIRST_RUNG + 1,x
    sec
    sbc points
    sta levels                  ; the points still needed
    lda ratings_hi + KIND_FIRST_RUNG + 1,x
    sbc points + 1
    beq :+
    lda #RUNG_STEP
    sta levels
:   ldy ratings_lo + KIND_FIRST_RUNG + 1,x
    lda ratings_hi + KIND_FIRST_RUNG + 1,x
    tax
    tya
    jsr set_wide_number
    jsr clear_line
    lda #RUNG_STEP - RUNG_STEP / PROGRESS_CELLS
next_cell:
    tay
    lda #TILE_SWATCHES
    cpy levels
    bcs :+
    lda #TILE_SWATCHES + 2
:   jsr append_glyph
    tya
    sec
    sbc #RUNG_STEP / PROGRESS_CELLS
    bcs next_cell
    load_text TEXT_REWARD_NEXT
    jmp append_word
.endproc
