; What is said in the compartment: before a leg, and on arriving.

.include "screens/train/train.inc"

TITLE_ROW   = EDGE_ROW + 3
SPEAKER_ROW = BANNER_ROWS

.segment "MENU_RAM"
scene:     .res 2               ; the scene's TEXT_
offset:    .res 2               ; the current page's offset within that text
painter:   .res 2               ; a routine in this bank that draws the picture behind the text
speaker_row: .res 1
speaker:   .res 1               ; one of the cast, or NONE
speaker_x: .res 1               ; the column of the speaker's face, for the marker; or 0
passenger: .res 1
stars:     .res 1               ; how many are shown
prize:     .res 1

.segment "TRAIN"
.proc story_screen
    lda #0
    sta stars
    lda #FIRST_LEG_STORY - FIRST_LEG_TO
    jsr tell_in_compartment
    jmp start_leg
.endproc

; The profile keeps `arrival` set until the whole scene has been seen, so the scene plays again after a power cut.
.proc arrival_screen
    ldx leg_index
    ldy leg_stars,x
    lda star_counts,y
    sta stars
    play_effect SONG_SFX_OUT
    lda #FIRST_LEG_AFTER - FIRST_LEG_TO
    jsr tell_in_compartment
    jsr tell_prizes
    ldx leg_index
    inx
    cpx leg_count
    bne :+
    go_to_screen finale_screen
:   lda #0
    sta arrival
    farcall save_profile
    go_to_screen map_screen
star_counts: .byte 0, 1, 1, 2, 1, 2, 2, 3
.endproc

.proc tell_prizes
    lda stars_before
    jsr count_prizes
    sta prize
next_prize:
    jsr count_stars
    jsr count_prizes
    cmp prize
    beq done
    bcc done
    lda #NONE
    sta speaker
    jsr paint_compartment
    lda prize
    sec
:   sbc #PRIZE_KINDS
    bcs :-
    adc #PRIZE_KINDS
    add_text TEXT_PRIZE_BACK
    jsr compose
    ldy #SPEAKER_ROW + 1
    jsr print_centred
    play_effect SONG_SFX_TRUMP
    jsr wait_to_go_on
    inc prize
    bne next_prize
done:
    rts
.endproc

; In: A = which of the leg's texts.
.proc tell_in_compartment
    pha
    jsr load_leg
    lda #0
    sta speaker_x
    set_sprite_hook put_story_sprites
    store16 far_target, paint_compartment
    pla
    jsr leg_text
    ldy #SPEAKER_ROW
    falls_into tell_scene
.endproc

; In: A, X = the scene's TEXT_; far_target = its painter, Y = the row of the speaker's name. Start skips the rest.
.proc tell_scene
    sta scene
    stx scene + 1
    sty speaker_row
    copy16 far_target, painter
    store16 offset, 0
next_page:
    jsr open_page
    ldy #0
    lda (source),y
    cmp #END_OF_SCENE
    beq done
    sta speaker
    copy16 painter, far_target
    jsr jump_to_target
    lda speaker
    bmi :+
    jsr set_name
    load_text TEXT_STORY_SPEAKER
    jsr compose
    ldy speaker_row
    jsr print_centred
:   jsr open_page
    jsr clear_line
    ldy #1
    jsr append_source
    tya
    clc
    adc offset
    sta offset
    bcc :+
    inc offset + 1
:   ldy speaker_row
    iny
    lda speaker
    bmi :+
    iny
:   jsr print_centred
    jsr wait_to_go_on
    and #BUTTON_START
    beq next_page
done:
    rts

open_page:
    lda scene
    ldx scene + 1
    jsr open_entry
    lda offset
    jsr advance_source
    lda source + 1
    clc
    adc offset + 1
    sta source + 1
    rts
.endproc

; Shows the page. Out: A = the buttons that turned it.
.proc wait_to_go_on
    centre TEXT_KEYS_STORY, FOOTER_ROW
    jsr present
    jsr fade_in
    lda #REACTION_FRAMES
    jsr end_runs
:   wait_for_press hooks
    and #BUTTON_A | BUTTON_B | BUTTON_START
    beq :-
    tax
    play_effect SONG_SFX_PAGE
    txa
    rts
hooks:
    prompt_hooks declare
declare:
    button_target 0, 0, FULL_WIDTH, FOOTER_TOP, BUTTON_A
    rts
.endproc

; Draws the compartment, with each passenger in the position that they will have at the table.
.proc paint_compartment
    jsr start_screen
    lda leg_bytes + LEG_SETTINGS
    sta room_hour
    jsr draw_room
    ldy #EDGE_ROW + 1
    jsr draw_panel
    jsr compose_leg_title
    ldy #TITLE_ROW
    jsr print_centred
    lda #0
    sta speaker_x
    ldy leg_bytes + LEG_RULES + rule_players - rules
next_seat:
    sty passenger
    ldx leg_bytes + LEG_RULES + rule_players - rules
    tya
    clc
    adc seats_first_columns,x
    tax
    lda seats_columns,x
    tax
    lda #MOOD_CALM
    sta portrait_mood
    lda leg_bytes + LEG_CHARACTERS + 1,y
    cmp speaker
    bne :+
    stx speaker_x
    inc portrait_mood
    .assert MOOD_GLAD = MOOD_CALM + 1 && PLAYERS_2 = 0, error, "glad must follow calm, and PLAYERS_2 be 0"
:   ldy #PORTRAIT_ROW
    jsr draw_portrait
    ldy passenger
    dey
    bpl next_seat
    rts
.endproc

.proc put_story_sprites
    left = scratch + 6
    count = scratch + 7
    lda speaker_x
    beq :+
    asl
    asl
    asl
    adc #8
    tax
    ldy #PORTRAIT_ROW * 8 - 7
    lda #CELL_TURN
    jsr put_sprite
:   ldx stars
    beq done
    stx count
    lda lefts - 1,x
next_star:
    sta left
    tax
    ldy #(TITLE_ROW + 3) * 8 - 4
    lda #CELL_STAR
    jsr put_sprite
    lda left
    clc
    adc #24
    dec count
    bne next_star
done:
    rts
lefts: .byte 120, 108, 96
.endproc
