; The end of a game: the durak or the draw, and the score of a match.

.include "screens/menus/menus.inc"

VERDICT_ROW = BANNER_ROWS + 2
SCORE_ROW   = 20

.bss
index: .res 1

.segment "MENUS"
.proc game_over_screen
    jsr start_screen
    lda durak
    bmi drawn
    jsr draw_durak
    jmp told
drawn:
    jsr draw_drawn
told:
    jsr draw_score
    lda #<deal_number
    ldx #>deal_number
    jsr set_deal_number
    centre TEXT_OVER_DEAL, FOOTER_ROW - 2
    lda #TEXT_KEYS_OVER
    ldx status
    cpx #STATUS_BETWEEN
    bne :+
    lda #TEXT_KEYS_BETWEEN
:   ldy #FOOTER_ROW
    jsr print_centred
    jsr present
    jsr fade_in

next_press:
    jsr wait_press
    on_press BUTTON_START, start_next_game
    on_press BUTTON_A | BUTTON_B | BUTTON_SELECT, leave_to_title
    tya
    and #BUTTON_DOWN
    beq next_press
    go_to_screen log_screen
.endproc

.proc draw_durak
    tax
    lda characters,x
    pha
    clc
    adc #PICTURE_ENDINGS
    jsr draw_backdrop
    pla
    pha
    jsr set_name
    centre TEXT_OVER_DURAK, VERDICT_ROW
    pla
    ldx #OCCASION_LOSE
    jsr compose_phrase
    centre NONE, VERDICT_ROW + 2

    ldx durak
    lda kinds,x
    cmp #KIND_EASY
    bcs celebrate
    jsr count_people
    cmp #1
    bne celebrate
    lda #SONG_LOSE
    jmp play_music
celebrate:
    store16 sprite_hook, put_confetti
    lda #SONG_WIN
    jmp play_music
.endproc

.proc put_confetti
    lda #CELL_CONFETTI
    jmp put_falling
.endproc

.proc draw_drawn
    lda #PICTURE_ENDINGS + CHARACTERS
    jsr draw_backdrop
    centre TEXT_OVER_DRAW, VERDICT_ROW
    jsr count_seats_left
    tax
    lda #TEXT_OVER_TOGETHER
    cpx #0
    beq :+
    lda #TEXT_OVER_STUCK
:   ldy #VERDICT_ROW + 1
    jsr print_centred
    lda #SONG_DRAW
    jmp play_music
.endproc

.proc draw_backdrop
    jsr draw_banner
    ldy #VERDICT_ROW - 1
    jmp draw_panel
.endproc

; Each seat's losses, three to a row, and how the match stands.
.proc draw_score
    lda match_length
    cmp #1
    beq done
    ldx #0
next:
    stx index
    lda losses,x
    jsr set_number
    ldx index
    lda characters,x
    jsr set_name
    ldy index
    ldx columns,y
    lda rows,y
    tay
    lda #TEXT_OVER_SCORE
    jsr print_at
    ldx index
    inx
    cpx players
    bne next

    lda match_length
    jsr set_number
    lda #TEXT_OVER_MATCH_GOES_ON
    ldx status
    cpx #STATUS_BETWEEN
    beq :+
    ldx durak
    lda characters,x
    jsr set_name
    lda #TEXT_OVER_MATCH_LOST
:   ldy #SCORE_ROW + 2
    jmp print_centred
done:
    rts
columns: .byte 3, 13, 22, 3, 13, 22
rows:    .byte SCORE_ROW, SCORE_ROW, SCORE_ROW, SCORE_ROW + 1, SCORE_ROW + 1, SCORE_ROW + 1
.endproc
