; The title screen, and what its menu's lines do. title_page.s draws it.

.include "screens/menus/menus.inc"
.export switch_training, next_language, read_rules, browse_cards, board_train, climb_ladder, continue_journey
.export is_newcomer, has_played, is_leg_unfinished, is_language_offered, is_language_set_here, show_record, show_trophies
.import find_waiting_leg

.bss
has_waiting_leg: .res 1         ; bit 7 is clear if the night train has an unfinished game

.segment "MENUS"
; The cursor starts on the first line, which is an unfinished game if there is one.
.proc title_screen
    lda #GAME_JOURNEY
    farcall open_game
    farcall find_waiting_leg
    sta has_waiting_leg
    lda #GAME_FREE
    farcall open_game
    lda #0
    sta table_trophy
    lda #MENU_TITLE
    sta menu
    jsr is_game_unfinished
    lda #LINE_TITLE_CONTINUE
    bcs :+
    jsr is_leg_unfinished
    lda #LINE_TITLE_RIDE_ON
    bcs :+
    lda #LINE_TITLE_PLAY
:   jsr point_at_line
    jmp menu_screen
.endproc

.proc is_leg_unfinished
    lda #$7F
    cmp has_waiting_leg
    rts
.endproc

; Out: carry set if the cursor is on one of the title's five lines on which A switches Training mode. Keeps Y.
.proc is_fixed_line
    ldx menu_cursor
    lda shown_lines,x
    cmp #LINE_TITLE_DURAK24
    rts
    .assert LINE_TITLE_BROWSE + 1 = LINE_LEARN_LESSONS, error, "is_fixed_line needs those five to be the title's last"
.endproc

; Out: carry set if no game or lesson has ever been begun here.
.proc is_newcomer
    lda status
    ora lessons_done
    ora skills_done
    ora leg_stars
    ora rated_games
    ldx #LEVELS * RECORD_BYTES
:   ora records - 1,x
    dex
    bne :-
    eor #$FF
    cmp #$FF
    rts
.endproc

.proc has_played
    jsr is_newcomer
    rol
    eor #1
    lsr
    rts
.endproc

; A newcomer finds the language on the title, and anyone else in Options.
.proc is_language_offered
    jsr is_newcomer
    bcs has_languages
    rts
.endproc

.proc is_language_set_here
    jsr has_played
    bcs has_languages
    rts
.endproc

.proc has_languages
    lda language_count
    cmp #2
    rts
.endproc

.proc switch_training
    lda training
    eor #1
    sta training
    farcall save_profile
    play_effect SONG_SFX_PAGE
    jmp draw_menu
.endproc

.proc next_language
    lda #1
    sta last_step
    lda option_language
    ldx language_count
    jsr step_round
    sta option_language
    farcall save_profile
    go_to_screen menu_screen
.endproc

.proc continue_journey
    lda #GAME_JOURNEY
    farcall open_game
    go_to_screen table_screen
.endproc

.proc climb_ladder
    go_to_screen ladder_screen
.endproc

.proc board_train
    go_to_screen map_screen
.endproc

.proc read_rules
    go_to_screen rules_screen
.endproc

.proc browse_cards
    go_to_screen browse_screen
.endproc

.proc show_record
    go_to_screen record_screen
.endproc

.proc show_trophies
    go_to_screen trophies_screen
.endproc
