; The journey's last scene, and the credits.

.include "screens/train/train.inc"

.segment "MENU_RAM"
who: .res 1

.segment "TRAIN"
.proc finale_screen
    lda #SONG_ARRIVAL
    jsr play_music
    store16 far_target, paint_arrival
    load_text TEXT_FINALE
    ldy #BANNER_ROWS + 2
    jsr tell_scene
    lda #0
    sta who
next_credit:
    ldx who
    lda journey_cast,x
    beq skip
    jsr fade_out
    jsr draw_credit
    jsr wait_to_go_on
    and #BUTTON_START
    bne last_words
skip:
    inc who
    lda who
    cmp #CAST
    bne next_credit
last_words:
    jsr fade_out
    load_text TEXT_CREDITS_MADE
    jsr tell_last_words
    load_text TEXT_CREDITS_THANKS
    jsr tell_last_words
    lda #0
    sta arrival
    farcall save_profile
    jmp leave_to_title
.endproc

.proc paint_arrival
    jsr start_screen
    lda #PICTURE_ARRIVAL
    jsr draw_banner
    ldy #BANNER_ROWS + 1
    jmp draw_panel
.endproc

; In: A, X = a TEXT_.
.proc tell_last_words
    pha
    txa
    pha
    jsr paint_arrival
    pla
    tax
    pla
    jsr compose
    ldy #BANNER_ROWS + 3
    jsr print_centred
    jmp wait_to_go_on
.endproc

; Each character is shown at home, except the conductor, who is shown on the train.
.proc draw_credit
    jsr start_screen
    lda who
    cmp #WHO_CONDUCTOR
    bne :+
    lda #HOUR_DAWN
    sta room_hour
:   jsr draw_room
    lda #MOOD_GLAD
    sta portrait_mood
    lda who
    ldx #14
    ldy #PORTRAIT_ROW
    jsr draw_portrait
    ldy #EDGE_ROW + 1
    jsr draw_panel
    centre TEXT_CREDITS_HEADING, EDGE_ROW + 4
    lda who
    add_text TEXT_SASHA_CREDIT
    jsr compose
    ldy #BANNER_ROWS + 2
    jmp print_centred
.endproc
