; The ladder: a step for each rung. The player may look at any, and play the beaten ones and the next.

.include "ladder/ladder.inc"

NAME_ROW    = BANNER_ROWS + 2
FACE_COLUMN = 24
; In ladder.png, the top left corner of the first step, and the size of each
STEP_LEFT   = 32
STEP_TOP    = 104
STEP_WIDTH  = 16
STEP_HEIGHT = 8

.segment "MENU_RAM"
rung:         .res 1            ; the chosen one, counted from 0
waiting_rung: .res 1            ; the one with an unfinished game, or NONE

.segment "LADDER"
.proc ladder_screen
    lda #GAME_FREE
    farcall open_game
    lda #SONG_TITLE
    jsr play_music
    farcall is_game_unfinished
    lda #0
    bcc :+
    farcall find_rung
:   tax
    dex
    stx waiting_rung
    txa
    bpl :+
    lda rungs_won
    at_most RUNGS - 1
:   sta rung
redraw:
    set_sprite_hook put_ladder_sprites
    jsr draw_ladder
    jsr fade_in
next_press:
    wait_for_press ladder_hooks
    on_press BUTTON_A | BUTTON_START, play
    on_press BUTTON_B | BUTTON_SELECT, leave_to_title
    tya
    and #BUTTON_LEFT | BUTTON_DOWN
    beq :+
    ldy #BUTTON_LEFT
:   lda rung
    ldx #RUNGS
    jsr step_sideways
    jsr focus_rung
    jmp next_press
play:
    lda rung
    cmp waiting_rung
    beq resume
    lda rungs_won
    cmp rung
    bcs :+
    play_effect SONG_SFX_BUZZ
    bne next_press
:   play_effect SONG_SFX_CONFIRM
    farcall confirm_new_game
    bcc redraw
    jsr seat_rung
resume:
    go_to_screen table_screen
.endproc

; A rung's character can't also be the player's, who then plays as the first character, who has no rung.
.proc seat_rung
    copy_bytes usual_setting + rules - game_fields, rules, RULE_BYTES
    lda #PLAYERS_2
    sta rule_players
    lda #KIND_PAD_1
    sta kinds
    ldx rung
    txa
    clc
    adc #KIND_FIRST_RUNG
    sta kinds + 1
    lda rung_characters,x
    sta characters + 1
    eor option_character
    beq :+
    lda option_character
:   sta characters
    lda #1
    sta match_length
    lda #DEAL_RANDOM
    farcall start_match
    rts
.endproc

ladder_hooks: prompt_hooks declare_steps, focus_rung

; Touching a step chooses its rung, and touching the chosen one plays it.
.proc declare_steps
    step = scratch
    lda #RUNGS - 1
    sta step
next_step:
    target_shape STEP_WIDTH, 40, 0
    lda step
    cmp rung
    bne :+
    ldx #BUTTON_A
    stx candidate_button
:   jsr locate_step
    tya
    sec
    sbc #24
    tay
    lda step
    jsr add_target
    dec step
    bpl next_step
    rts
.endproc

; In: A = a rung.
.proc focus_rung
    sta rung
    jsr wait_frame
    falls_into draw_ladder
.endproc

.proc draw_ladder
    lda #PICTURE_LADDER
    jsr draw_banner_and_panel
    load_text TEXT_MENU_LADDER
    jsr compose
    ldx #2
    jsr print_on_ribbon_at
    lda #MOOD_CALM
    sta portrait_mood
    ldx rung
    lda rung_characters,x
    pha
    ldx #FACE_COLUMN
    jsr draw_framed_face
    pla
    jsr set_name
    ldx rung
    inx
    txa
    jsr set_number
    lda rung
    add_text TEXT_RUNG_1
    jsr compose
    ldy #NAME_ROW
    jsr print_centred
    lda rung
    add_text TEXT_RUNG_ABOUT_1
    jsr compose
    ldy #NAME_ROW + 2
    jsr print_centred
    jsr draw_ratings
    jsr find_status
    add_text TEXT_LADDER_BEATEN
    jsr compose
    ldy #NAME_ROW + 8
    jsr print_centred
    centre TEXT_KEYS_LADDER, FOOTER_ROW
    jmp present
.endproc

.proc draw_ratings
    ldy rung
    lda ratings_lo + KIND_FIRST_RUNG,y
    ldx ratings_hi + KIND_FIRST_RUNG,y
    jsr set_wide_number
    load_text TEXT_LADDER_RIVAL
    jsr compose
    lda #GLYPH_SPACE
    jsr append_glyph
    jsr append_glyph
    jsr find_points
    lda points
    ldx points + 1
    jsr set_wide_number
    load_text TEXT_LADDER_OWN
    jsr append_word
    ldy #NAME_ROW + 6
    jmp print_centred
.endproc

; Out: A = the chosen rung's status, counted from TEXT_LADDER_BEATEN.
.proc find_status
    ldx rung
    lda #TEXT_LADDER_WAITING - TEXT_LADDER_BEATEN
    cpx waiting_rung
    beq done
    lda #TEXT_LADDER_NEXT - TEXT_LADDER_BEATEN
    cpx rungs_won
    beq done
    lda #0
    bcc done
    lda #TEXT_LADDER_LOCKED - TEXT_LADDER_BEATEN
done:
    rts
.endproc

; In: A = a rung. Out: X, Y = the top left corner of its step. Keeps scratch.
.proc locate_step
    tiles_to_pixels
    pha
    asl
    adc #STEP_LEFT
    tax
    pla
    eor #$FF
    sec
    adc #STEP_TOP
    tay
    rts
    .assert STEP_WIDTH = 16 && STEP_HEIGHT = 8, error, "locate_step multiplies by shifting"
.endproc

; A flag stands on each step that is won, and the cursor hangs over the chosen one.
.proc put_ladder_sprites
    step = scratch + 6
    jsr put_prop
    lda rung
    jsr locate_step
    lda frame_count
    and #$10
    cmp #1
    tya
    sbc #16
    ldy rung
    cpy rungs_won
    bcs :+
    sbc #14
:   tay
    lda #CELL_HAND
    jsr put_sprite
    lda rungs_won
    sta step
next_step:
    dec step
    bmi done
    lda step
    jsr locate_step
    tya
    sec
    sbc #16
    tay
    lda #CELL_FLAG
    jsr put_sprite
    jmp next_step
done:
    rts
.endproc
