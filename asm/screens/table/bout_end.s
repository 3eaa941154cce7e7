; The events that end a bout: the cards go to the defender or the discards, and seats get out.

.include "screens/table/table.inc"

LAST_LOOK_FRAMES = 18

.segment "TABLE_RAM"
gathered_attacks: .res 1
gathered_covers:  .res 1

.segment "TABLE"
.proc picked_up
    jsr talk_of_bout
    beq :+
    jsr redraw
:   lda #LAST_LOOK_FRAMES
    jsr rest
    jsr gather_table
    play_effect SONG_SFX_DEAL
    ldx actor
    jsr head_for_hand
    jsr fly
next_attack:
    lda gathered_attacks
    beq next_cover
    dec gathered_attacks
    ldx gathered_attacks
    lda scene_attacks,x
    jsr put_in_hand
    jmp next_attack
next_cover:
    dec gathered_covers
    bmi table_cleared
    ldx gathered_covers
    lda scene_covers,x
    jsr put_in_hand
    jmp next_cover
.endproc

.proc bito
    lda #LAST_LOOK_FRAMES
    jsr rest
    jsr talk_of_bout
    bne :+
    load_text TEXT_TABLE_BITO
    jsr tell_news
:   jsr redraw
    lda #24
    jsr pause
    jsr gather_table
    lda #CARD_BACK
    sta flying_card
    play_effect SONG_SFX_BITO
    ldx #DISCARD_COLUMN
    ldy #TALON_ROW
    jsr head_for
    jsr fly
    lda #1
    sta scene_discards
    falls_into table_cleared
.endproc

.proc table_cleared
    inc swept
    lda #0
    sta bout_passers
    lda speaker
    bpl :+
    jsr hush
:   jmp land
.endproc

; Replaces the cards on the table with one flying card, which shows the first attack card.
.proc gather_table
    lda scene_cover_count
    sta gathered_covers
    ldx scene_attack_count
    stx gathered_attacks
    txa
    lsr
    jsr head_for_attack
    lda scene_attacks
    jsr leave_from
    lda #0
    sta scene_attack_count
    sta scene_cover_count
    jmp redraw
.endproc

.proc went_out
    ldx actor
    inc scene_out,x
    lda #MOOD_GLAD
    sta moods,x
    load_text TEXT_NEWS_OUT
    jsr tell_news
    play_effect SONG_SFX_OUT
    jsr redraw
    lda #50
    jsr pause
    lda #OCCASION_OUT
    ldx actor
    jmp speak_if_free
.endproc
