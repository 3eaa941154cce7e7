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
    jsr tell_scene
    jsr no_sprites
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
    lda #PICTURE_ARRIVAL
    jmp paint_outdoors
.endproc

; In: A, X = a TEXT_.
.proc tell_last_words
    pha
    txa
    pha
    lda #PICTURE_ARRIVAL
    jsr draw_banner_and_panel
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
:   jsr draw_tabletop
    ldx #DECK_36
    jsr lay_out_deck
    lda #MOOD_GLAD
    sta portrait_mood
    lda who
    ldx #14
    ldy #PORTRAIT_ROW
    jsr draw_portrait
    load_text TEXT_CREDITS_HEADING
    jsr compose
    jsr print_heading
    lda who
    add_text TEXT_SASHA_CREDIT
    jsr compose
    ldy #BANNER_ROWS + 2
    jmp print_centred
.endproc
