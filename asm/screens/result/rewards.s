; Each kind of reward as the stage shows it: a picture, and words beside it. `which` says which star, trophy or prize.

.include "screens/result/result.inc"
.import compose_star, draw_rating_change, print_code

; A picture and the gap after it
PICTURE_COLUMNS = CARD_COLUMNS + 1

.segment "MENU_RAM"
words_column: .res 1

.segment "RESULT"
.proc draw_code
    centre TEXT_REWARD_CODE, REWARD_ROW + 1
    lda #REWARD_ROW + 3
    farcall print_code
    rts
.endproc

.proc draw_star
    lda #CELL_STAR
    sta stage_cell
    lda which
    farcall compose_star
    load_text TEXT_REWARD_STAR
    jmp print_reward
.endproc

.proc draw_trophy
    lda which
    add_text TEXT_TROPHY_SAFE
    jsr compose
    load_text TEXT_REWARD_TROPHY
    jsr print_reward
    lda picture_left
    ora #4
    tax
    ldy #PICTURE_TOP + 4
    lda which
    clc
    adc #PICTURE_TROPHY_PROPS
    jmp load_prop
.endproc

; A back or a felt is shown as itself, and a tune as notes.
.proc draw_prize
    load_text TEXT_REWARD_IN_OPTIONS
    jsr compose
    jsr find_prize
    add_text TEXT_REWARD_BACK
    jsr print_reward
    jsr find_prize
    beq back
    lsr
    bcs felt
    lda #CELL_JUKEBOX
    sta stage_cell
    rts
back:
    stx backs
    lda #CARD_BACK
    jmp show_card
felt:
    lda felts,x
    sta palette + 1
    jmp draw_felt
find_prize:                     ; A = its kind, and Z to match; X = its value
    ldx #0
    lda which
    sec
:   inx
    sbc #PRIZE_KINDS
    bcs :-
    adc #PRIZE_KINDS
    rts
.endproc

.proc draw_rung
    lda #CELL_LADDER
    sta stage_cell
    ldx view_durak
    jsr name_seat
    lda table_rung
    jsr set_number
    load_text TEXT_REWARD_BEATEN
    jsr compose
    load_text TEXT_REWARD_RUNG
    falls_into print_reward
.endproc

; In: A, X = the TEXT_ of what was won; the line, which says more. Out: picture_left.
; The picture and the words are centred together, but the words get at least the room of a usual first line.
.proc print_reward
    USUAL_WIDTH = 16
    pha
    txa
    pha
    lda #USUAL_WIDTH
    cmp line_length
    bcs :+
    lda line_length
:   eor #$FF
    sec
    adc #ROW_BYTES + PICTURE_COLUMNS
    lsr
    jsr place_picture
    ldy #REWARD_ROW + 3
    jsr print_line_at
    pla
    tax
    pla
    jsr compose
    lda #ROW_BYTES - 2
    sec
    sbc line_length
    cmp words_column
    bcc :+
    lda words_column
:   tax
    ldy #REWARD_ROW + 1
    jmp print_line_at
.endproc

; In: A = the column of the words. Out: X = the same; words_column, picture_left.
.proc place_picture
    sta words_column
    tax
    sec
    sbc #PICTURE_COLUMNS
    tiles_to_pixels
    sta picture_left
    rts
.endproc

.proc draw_rating
    lda rating_note
    cmp #NOTE_RATED
    beq rated
    add_text TEXT_REWARD_HELPED - NOTE_HELPED
    jsr compose
    load_text TEXT_REWARD_UNRATED
    jsr print_reward
    lda #CARD_BACK
    ldx option_back
    stx backs
    bpl show_card
rated:
    lda #RATING_COLUMN
    jsr place_picture
    farcall draw_rating_change
    falls_into show_card
.endproc

; In: A = a card. Its sprites are clear where a card on the table shows the felt, so there is felt behind them.
.proc show_card
    sta stage_card
    falls_into draw_felt
.endproc

.proc draw_felt
    lda #TILE_FELT
    ldx words_column
    ldy #CARD_COLUMNS
:   .repeat ::CARD_ROWS, row
        sta canvas + (REWARD_ROW + row) * ROW_BYTES - PICTURE_COLUMNS,x
    .endrepeat
    inx
    dey
    bne :-
    rts
.endproc
