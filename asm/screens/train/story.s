; What is said on the journey: in the compartment before a leg, and at the station after it.

.include "screens/train/train.inc"

SPEAKER_ROW  = BANNER_ROWS + 2
FACE_COLUMN  = 2
PLATE_COLUMN = FACE_COLUMN + 7

.segment "MENU_RAM"
scene:     .res 2               ; the scene's TEXT_
offset:    .res 2               ; the current page's offset within that text
painter:   .res 2               ; a routine in this bank that draws the picture behind the text
speaker:   .res 1               ; one of the cast, or NONE
speaker_x: .res 1               ; the column of the speaker's face, for the marker; or 0
passenger: .res 1
prize:     .res 1

.segment "TRAIN"
.proc story_screen
    jsr load_leg
    store16 far_target, paint_compartment
    lda #FIRST_LEG_STORY - FIRST_LEG_TO
    jsr leg_text
    jsr tell_scene
    jmp start_leg
.endproc

; The profile keeps `arrival` set until the whole scene has been seen, so the scene plays again after a power cut.
.proc arrival_screen
    play_effect SONG_SFX_OUT
    jsr load_leg
    store16 far_target, paint_station
    lda #FIRST_LEG_AFTER - FIRST_LEG_TO
    jsr leg_text
    jsr tell_scene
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
.endproc

; The result has shown them, but the player may have left it early.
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
    ldx #0
    stx speaker_x
    dex
    stx speaker
    jsr paint_station
    lda prize
    sec
:   sbc #PRIZE_KINDS
    bcs :-
    adc #PRIZE_KINDS
    add_text TEXT_REWARD_BACK
    jsr compose
    ldy #SPEAKER_ROW + 3
    jsr print_centred
    centre TEXT_REWARD_IN_OPTIONS, SPEAKER_ROW + 5
    jsr wait_to_go_on
    inc prize
    bne next_prize
done:
    rts
.endproc

; In: A, X = the scene's TEXT_; far_target = its painter. Start skips the rest.
.proc tell_scene
    sta scene
    stx scene + 1
    copy16 far_target, painter
    set_sprite_hook put_story_sprites
    store16 offset, 0
next_page:
    jsr open_page
    ldy #0
    lda (source),y
    cmp #END_OF_SCENE
    beq done
    sta speaker
    lda #0
    sta speaker_x
    lda #MOOD_GLAD
    sta portrait_mood
    copy16 painter, far_target
    jsr jump_to_target
    lda speaker
    bmi :+
    jsr set_name
    load_text TEXT_STORY_SPEAKER
    jsr compose
    ldy #SPEAKER_ROW
    jsr print_speaker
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
:   ldy #SPEAKER_ROW + 1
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

; In: the line, Y = row. In the compartment, the name stands beside the speaker's frame. A station's picture
; has its own palettes, and so no soft colour.
.proc print_speaker
    lda room_hour
    bne :+
    jmp print_centred
:   ldx #FACE_COLUMN + 6
    ldy #PANEL_ROW + 3
    jsr print_line_at
    jmp soften_from_pen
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

; A leg with no picture of its station ends in the compartment.
.proc paint_station
    lda leg_index
    clc
    adc #PICTURE_STATIONS
    pha
    jsr open_picture
    ldy #0
    lda (source),y
    bne :+
    pla
    jmp paint_compartment
:   pla
    jsr paint_outdoors
    lda #0
    jsr leg_text
    jsr compose
    ldx #PLATE_COLUMN
    jmp print_on_ribbon_at
.endproc

; In: A = a PICTURE_. The speaker's face stands in a frame in front of it.
.proc paint_outdoors
    jsr draw_banner_and_panel
    lda speaker
    bmi :+
    ldx #FACE_COLUMN
    jmp draw_framed_face
:   rts
.endproc

; Draws the compartment, with each passenger in the position that they will have at the table.
.proc paint_compartment
    jsr start_screen
    lda leg_bytes + LEG_SETTINGS
    sta room_hour
    jsr draw_tabletop
    jsr compose_leg_title
    jsr print_heading
    ldx leg_bytes + LEG_RULES
    jsr lay_out_deck
    lda speaker
    bmi :+
    ldx #FACE_COLUMN - 1
    ldy #PANEL_ROW
    jsr seek
    ldx #6
    ldy #6
    lda #TILE_PANEL
    jsr draw_frame
    lda speaker
    ldx #FACE_COLUMN * 8
    ldy #(PANEL_ROW + 1) * 8
    jsr load_face
:   ldy leg_bytes + LEG_RULES + rule_players - rules
next_seat:
    sty passenger
    ldx leg_bytes + LEG_RULES + rule_players - rules
    jsr find_rivals_column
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
    jsr put_prop
    lda speaker_x
    beq done
    tiles_to_pixels
    adc #8
    tax
    ldy #PORTRAIT_ROW * 8 - 7
    lda #CELL_TURN
    jmp put_sprite
done:
    rts
.endproc
