; The list of lessons.

.include "screens/menus/menus.inc"
.import tutor_number
.export draw_lessons, take_lesson

.segment "MENU_RAM"
index: .res 1

.segment "MENUS"
; Returns to the list after a lesson. If that lesson has been finished, the cursor moves on to the next.
.proc lessons_screen
    lda #GAME_FREE
    farcall open_game
    lda #SONG_TITLE
    jsr play_music
    lda #MENU_LESSONS
    sta menu
    lda tutor_number
    jsr find_lesson_bit
    and lessons_done,x
    cmp #1
    lda tutor_number
    adc #LINE_LESSONS_BEATING
    at_most LINE_LESSONS_BEATING + LESSONS - 1
    jsr point_at_line
    go_to_screen menu_screen
.endproc

; A star marks each lesson that has been finished.
.proc draw_lessons
    jsr draw_settings_page
    ldx #LESSONS - 1
next:
    stx index
    txa
    jsr find_lesson_bit
    and lessons_done,x
    beq skip
    ldx index
    ldy line_rows,x
    bmi skip
    ldx #VALUE_EDGE - 3
    jsr seek
    lda #GLYPH_OUT
    ldy #0
    sta (pen),y
skip:
    ldx index
    dex
    bpl next
    jsr draw_new_trophy
    lda #MOOD_GLAD
    sta portrait_mood
    lda #WHO_NINA
    ldx #8
    ldy #PORTRAIT_ROW
    jmp draw_portrait
.endproc

; In: A = the lesson.
.proc take_lesson
    sta tutor_number
    lda #DEALER_LESSON
    jsr change_dealer
    go_to_screen table_screen
.endproc
