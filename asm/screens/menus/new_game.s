; Starting a game from a menu, which first asks before giving up an unfinished one.

.include "screens/menus/menus.inc"
.export podkidnoy, continue_game
.import find_cost_of_giving_up, give_up_game

QUESTION_ROW = BANNER_ROWS + 2

.segment "MENU_RAM"
index: .res 1

.segment "MENUS"
; Out: carry set if there is a game or a match to continue.
.proc is_game_unfinished
    lda status
    cmp #STATUS_PLAYING
    rts
    .assert STATUS_BETWEEN > STATUS_PLAYING && STATUS_FINISHED < STATUS_PLAYING, error, "misordered STATUSES"
.endproc

; Out: carry set if there is no unfinished game, or the player gives it up.
.proc confirm_new_game
    jsr is_game_unfinished
    bcs :+
    sec
    rts
:   farcall find_cost_of_giving_up
    pha
    jsr no_sprites
    lda #PICTURE_TITLE
    jsr draw_banner_and_panel
    farcall is_other_journeys
    lda #0
    rol
    add_text TEXT_TITLE_REPLACE
    jsr compose
    ldy #QUESTION_ROW + 1
    jsr print_centred
    pla
    beq :+
    add_text TEXT_TITLE_COUNTS_AS_LOST - COST_LOSS
    jsr compose
    ldy #QUESTION_ROW + 5
    jsr print_centred
:   centre TEXT_TITLE_REPLACE_KEYS, QUESTION_ROW + 8
    jsr present
    jsr fade_in
    lda #REACTION_FRAMES
    jsr end_runs
next_press:
    jsr wait_press
    on_press BUTTON_B | BUTTON_SELECT, no
    on_press BUTTON_A, yes
    beq next_press
no:
    play_effect SONG_SFX_CANCEL
    lda #0
    jsr end_runs
    clc
    rts
yes:
    farcall give_up_game
    sec
    rts
.endproc

; In: A = the deck.
.proc podkidnoy
    pha
    jsr confirm_new_game
    bcs :+
    pla
    rts
:   copy_bytes cartridge_rules, rules, RULE_BYTES
    pla
    sta rule_deck
    falls_into seat_three
.endproc

; Seats the person and two other characters, chosen at random.
.proc seat_three
    lda #KIND_PAD_1
    sta kinds
    ldx option_level
    lda level_kinds,x
    sta kinds + 1
    sta kinds + 2
    lda #1
    sta match_length

    lda #(CHARACTERS - 1) * (CHARACTERS - 2)
    jsr whim_below
    ldx #0                      ; turn the number into two different offsets from the person's character
    sec
:   inx
    sbc #CHARACTERS - 2
    bcs :-
    adc #CHARACTERS - 1
    stx index
    cmp index
    adc #0
    jsr step_from_person
    sta characters + 2
    txa
    jsr step_from_person
    sta characters + 1
    lda option_character
    sta characters
    lda #0
    beq sit_down

step_from_person:
    clc
    adc option_character
    cmp #CHARACTERS
    bcc :+
    sbc #CHARACTERS
:   rts
.endproc

; In: the session, and A, as start_match takes them.
.proc sit_down
    farcall start_match
    falls_into continue_game
.endproc

.proc continue_game
    go_to_screen table_screen
.endproc
