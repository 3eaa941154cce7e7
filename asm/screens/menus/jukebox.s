; The jukebox: its page, and the routines behind its lines.

.include "screens/menus/menus.inc"
.import has_prize, music_playing
.export draw_jukebox, play_tune, play_table_tune, has_table_tune, is_tune_won

.segment "MENUS"
.proc draw_jukebox
    lda #PICTURE_JUKEBOX
    jsr draw_banner_and_panel
    lda #BANNER_ROWS + 2
    jsr draw_list
    jmp print_on_ribbon
.endproc

; In: A = a table tune, counted from 0.
.proc play_table_tune
    clc
    adc #SONG_TABLE1
    falls_into play_tune
.endproc

; In: A = a SONG_. It starts again if it is playing.
.proc play_tune
    sta music_playing
    sta music_request
    rts
.endproc

; In: A = a table tune, counted from 0. Out: carry set if the cartridge has it.
.proc has_table_tune
    tax
    inx
    stx scratch
    lda table_tune_count
    cmp scratch
    rts
.endproc

; In: A = a prize's SONG_, or the arrival's. Out: carry set if it has been won.
.proc is_tune_won
    cmp #SONG_ARRIVAL
    bne prize
    ldx leg_count
    lda leg_stars - 1,x
    lsr
    rts
prize:
    pha
    lda #<(option_tune - option_back)
    jsr has_prize
    clc
    adc #SONG_TRAIN - 1
    sta scratch + 1
    pla
    sta scratch
    lda scratch + 1
    cmp scratch
    rts
.endproc
