; The map. The player can choose any leg that they have reached, and its goal and feats are shown below.

.include "screens/train/train.inc"
.export find_waiting_leg, compose_star

TITLE_ROW = BANNER_ROWS + 2
STARS_ROW = TITLE_ROW + 4
STARS     = 3
GOAL_COLUMN = 6

.segment "MENU_RAM"
reached: .res 1                 ; how many stations the cursor can move to
index:   .res 1

.segment "TRAIN"
.proc map_screen
    lda #GAME_JOURNEY
    farcall open_game
    lda #SONG_TRAIN
    jsr play_music
    ldx arrival
    dex
    cpx leg_count
    bcs :+
    stx leg_index
    go_to_screen arrival_screen
:   lda #0
    sta arrival                 ; it may be left over from another journey, with more legs
    jsr find_place
    set_sprite_hook put_map_sprites
    jsr draw_map
    jsr fade_in
next_press:
    wait_for_press map_hooks
    on_press BUTTON_A | BUTTON_START, ride
    on_press BUTTON_B | BUTTON_SELECT, leave_to_title
    tya
    and #BUTTON_LEFT | BUTTON_RIGHT
    beq next_press
    lda leg_index
    ldx reached
    jsr step_sideways
    jsr focus_leg
    jmp next_press
.endproc

map_hooks: prompt_hooks declare_stations, focus_leg

; Touching a station that has been reached moves the train there, and touching the train starts that leg.
.proc declare_stations
    station = scratch
    lda #0
    sta station
next:
    target_shape 20, 28, 0
    ldy station
    cpy leg_index
    bne :+
    lda #BUTTON_START
    sta candidate_button
:   lda stations_x,y
    sec
    sbc #10
    tax
    lda stations_y,y
    sec
    sbc #17
    tay
    lda station
    jsr add_target
    inc station
    lda station
    cmp reached
    bne next
    rts
.endproc

; In: A = a leg.
.proc focus_leg
    sta leg_index
    jmp draw_map
.endproc

; Out: reached; leg_index = the leg with an unfinished game, or else the farthest one reached.
.proc find_place
    ldx #NONE
:   inx
    cpx leg_count
    beq :+
    lda leg_stars,x
    bne :-
:   stx leg_index
    inx
    stx reached
    jsr find_waiting_leg
    bmi :+
    stx leg_index
:   rts
.endproc

; Out: Z set if the selected leg has an unfinished game.
.proc is_waiting_here
    jsr find_waiting_leg
    cpx leg_index
    rts
.endproc

; Out: A and X = the leg with an unfinished game, or NONE; N to match.
.proc find_waiting_leg
    lda status
    cmp #STATUS_PLAYING
    bcc none
    farcall is_other_journeys
    bcs none
    ldx leg
    dex
    cpx leg_count               ; a save with no journey id may be from a longer journey
    bcs none
    txa
    rts
none:
    ldx #NONE
    txa
    rts
.endproc

.proc ride
    play_effect SONG_SFX_CONFIRM
    jsr is_waiting_here
    bne :+
    go_to_screen table_screen
:   lda leg_index
    cmp leg_count
    bne :+
    go_to_screen finale_screen
:   farcall confirm_new_game
    bcs :+
    go_to_screen map_screen
:   go_to_screen story_screen
.endproc

.proc draw_map
    lda #PICTURE_MAP
    jsr draw_banner_and_panel
    jsr draw_star_count
    jsr is_waiting_here
    php
    pla
    lsr
    and #1
    add_text TEXT_KEYS_MAP
    jsr compose
    ldy #FOOTER_ROW
    jsr print_centred
    lda leg_index
    cmp leg_count
    bne :+
    centre TEXT_MAP_ENDING, STARS_ROW
    jmp present

:   jsr load_leg
    jsr compose_leg_title
    ldy #TITLE_ROW
    jsr print_centred
    lda #FIRST_LEG_ABOUT - FIRST_LEG_TO
    jsr leg_text
    jsr compose
    ldy #TITLE_ROW + 2
    jsr print_centred
    ldy #0
next_star:
    sty index
    tya
    jsr compose_loaded_star
    lda index
    asl
    adc #STARS_ROW
    tay
    ldx #GOAL_COLUMN - 2
    jsr seek
    lda #GLYPH_CARDS            ; a bullet, which the star's sprite covers once it is won
    ldy #0
    sta (pen),y
    inc pen
    inc pen
    jsr print_line
    ldy index
    iny
    cpy #STARS
    bne next_star
    jmp present
.endproc

; In: A = one of the stars of the leg that was just played. Out: the line = what earns it.
.proc compose_star
    pha
    ldx table_leg
    dex
    stx leg_index
    jsr load_leg
    pla
    falls_into compose_loaded_star
.endproc

; In: A = a star, and Z to match.
.proc compose_loaded_star
    bne feat
    jsr find_goal
    jmp compose
feat:
    tay
    lda leg_bytes + LEG_FEAT_TEXTS - 1,y
    add_text TEXT_FEAT_FIRST_OUT
    jmp compose
.endproc

; Prints the total of stars on the ribbon.
.proc draw_star_count
    jsr count_stars
    jsr set_number
    jsr clear_line
    lda #GLYPH_OUT
    jsr append_glyph
    load_text TEXT_RECORD_FIGURE
    jsr append_word
    ldx #TEXT_EDGE - 5
    jmp print_on_ribbon_at
.endproc

; Out: A, X = the text of the leg's goal, with {number} set.
.proc find_goal
    lda leg_bytes + LEG_SETTINGS + leg_place - leg_hour
    pha
    jsr set_number
    pla
    ldy #TEXT_GOAL_FIRST - TEXT_GOAL_SAFE
    cmp #1
    beq found
    iny
    .assert TEXT_GOAL_PLACE = TEXT_GOAL_FIRST + 1, error, "needs place to follow first in the catalogue's goals"
    cmp #MAX_SEATS
    bne found
    ldy #TEXT_GOAL_MATCH - TEXT_GOAL_SAFE
    lda leg_bytes + LEG_MATCH
    cmp #1
    bne found
    ldy leg_bytes + LEG_RULES + rule_teams - rules
    .assert TEXT_GOAL_TEAM = TEXT_GOAL_SAFE + TEAMS_ON, error, "needs team to follow safe in the catalogue's goals"
found:
    tya
    add_text TEXT_GOAL_SAFE
    rts
.endproc

.proc put_map_sprites
    stars = scratch + 6
    top   = scratch + 7
    ldy leg_index
    lda frame_count
    and #$10
    cmp #1
    lda stations_y,y
    sbc #17
    pha
    lda stations_x,y
    sbc #8
    tax
    pla
    tay
    lda #CELL_TRAIN
    jsr put_sprite
    ldy leg_index
    cpy leg_count
    beq done
    lda leg_stars,y
    sta stars
    ldx stations_x + 1,y
    dex
    dex
    dex
    lda stations_y + 1,y
    sec
    sbc #16
    tay
    lda #CELL_FLAG
    jsr put_sprite
    lda #STARS_ROW * 8 - 5
next_star:
    sta top
    lsr stars
    bcc :+
    tay
    ldx #(GOAL_COLUMN - 2) * 8 - 4
    lda #CELL_STAR
    jsr put_sprite
:   lda top
    clc
    adc #16
    ldx stars
    bne next_star
done:
    rts
.endproc
