; The title and its menu.

.include "screens/menus/menus.inc"

PANEL_COLUMN = 5
ITEM_COLUMN  = 8
ITEM_ROW     = BANNER_ROWS + 2
CONTINUE     = TEXT_MENU_CONTINUE - TEXT_MENU_DURAK24

.bss
item:       .res 1
item_count: .res 1
index:      .res 1

.segment "MENUS"
.proc title_screen
    jsr load_save
    lda #0
    sta chosen_deal_bits
    lda #SONG_TITLE
    jsr play_music
    store16 sprite_hook, put_title_sprites
    ldx #CONTINUE
    jsr is_game_unfinished
    bcc :+
    stx item
    inx
:   stx item_count
    cpx item
    bne :+
    lda #0
    sta item
:   jsr draw_title
    jsr fade_in

next_press:
    jsr wait_press
    on_press BUTTON_START, choose
    on_press BUTTON_A | BUTTON_B, switch_training
    ldx #1
    on_press BUTTON_DOWN | BUTTON_SELECT, move
    ldx #<-1
    tya
    and #BUTTON_UP
    beq next_press
move:
    stx last_step
    lda item
    ldx item_count
    jsr step_round
    sta item
    play_effect SONG_SFX_CURSOR
    jmp next_press
switch_training:
    lda training
    eor #1
    sta training
    jsr save_game
    play_effect SONG_SFX_PAGE
    jsr draw_title
    jmp next_press
choose:
    play_effect SONG_SFX_CONFIRM
    ldx item
    jump_by_table actions_lo, actions_hi
.linecont +
.define ACTIONS durak_24 - 1, durak_36 - 1, durak_54 - 1, read_rules - 1, browse - 1, \
    perevodnoy - 1, custom - 1, options - 1, change_language - 1, resume_game - 1
actions_lo: .lobytes ACTIONS
actions_hi: .hibytes ACTIONS
.assert * - actions_hi = CONTINUE + 1, error
.endproc

; Out: carry set if there is a game or a match to continue. Keeps X.
.proc is_game_unfinished
    lda status
    cmp #STATUS_PLAYING
    rts
    .assert STATUS_BETWEEN > STATUS_PLAYING && STATUS_FINISHED < STATUS_PLAYING, error
.endproc

.proc put_title_sprites
    lda #CELL_SNOW
    jsr put_falling
    lda #ITEM_COLUMN * 8 - 12
    sta pointer_x
    lda item
    clc
    adc #ITEM_ROW
    asl
    asl
    asl
    sta pointer_y
    jmp put_pointer
.endproc

.proc draw_title
    jsr start_screen
    lda #PICTURE_TITLE
    jsr draw_banner
    ldx #3
next_card:
    stx index
    lda rows,x
    tay
    lda cards,x
    pha
    lda columns,x
    tax
    pla
    jsr print_card
    ldx index
    dex
    bpl next_card

    ldx #PANEL_COLUMN
    ldy #ITEM_ROW - 1
    jsr seek
    lda #TILE_PANEL
    ldx #32 - 2 * PANEL_COLUMN
    ldy #FOOTER_ROW + 3 - ITEM_ROW
    jsr draw_frame
    lda #0
next_item:
    sta index
    clc
    adc #ITEM_ROW
    tay
    adc #<(TEXT_MENU_DURAK24 - ITEM_ROW)
    ldx #ITEM_COLUMN
    jsr print_at
    lda index
    clc
    adc #1
    cmp item_count
    bne next_item
    lda training
    clc
    adc #TEXT_TITLE_TRAINING_OFF
    ldy #FOOTER_ROW
    jsr print_centred
    jmp present
; Drawn last to first: a queen beats a jack, and an ace a king
cards:   .byte 42, 38, 51, 47
columns: .byte 2, 1, 28, 27
rows:    .byte 20, 18, 20, 18
.endproc

; Comes back only if there is no unfinished game, or the player gives it up.
.proc confirm_new_game
    jsr is_game_unfinished
    bcc done
    store16 sprite_hook, no_sprites
    ldy #ITEM_ROW - 1
    jsr draw_panel
    centre TEXT_TITLE_REPLACE, ITEM_ROW + 3
    centre TEXT_TITLE_REPLACE_KEYS, ITEM_ROW + 7
    jsr present
    jsr take_presses
next_press:
    jsr wait_press
    on_press BUTTON_B | BUTTON_SELECT, leave_to_title
    tya
    bpl next_press
    .assert BUTTON_A = $80, error
done:
    rts
.endproc

.proc read_rules
    go_to_screen rules_screen
.endproc

.proc browse
    go_to_screen browse_screen
.endproc

.proc custom
    go_to_screen custom_screen
.endproc

.proc options
    go_to_screen options_screen
.endproc

.proc change_language
    lda #1
    sta last_step
    lda option_language
    ldx #LANGUAGES
    jsr step_round
    sta option_language
    jsr save_game
    jsr fade_out
    jsr draw_title
    jsr fade_in
    jmp title_screen::next_press
.endproc

.proc durak_24
    lda #DECK_24
    bpl podkidnoy
.endproc

.proc durak_54
    lda #DECK_54
    bpl podkidnoy
.endproc

.proc durak_36
    lda #DECK_36
    falls_into podkidnoy
.endproc

; In: A = the deck.
.proc podkidnoy
    pha
    jsr confirm_new_game
    ldx #RULE_BYTES - 1
:   lda cartridge_rules,x
    sta rules,x
    dex
    bpl :-
    pla
    sta rule_deck
    bpl seat_three
.endproc

.proc perevodnoy
    jsr confirm_new_game
    ldx #RULE_BYTES - 1
:   lda traditional_rules,x
    sta rules,x
    dex
    bpl :-
    lda #TRANSFER_PLAY
    sta rule_transfer
    falls_into seat_three
.endproc

; The person, and two of the other five characters.
.proc seat_three
    lda #KIND_PAD_1
    sta kinds
    lda option_level
    clc
    adc #KIND_EASY
    sta kinds + 1
    sta kinds + 2
    lda #1
    sta match_length

    lda #(CHARACTERS - 1) * (CHARACTERS - 2)
    jsr whim_below
    ldx #0                      ; X and A become two different steps round from the person's character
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
    jmp start_match

step_from_person:
    clc
    adc option_character
    cmp #CHARACTERS
    bcc :+
    sbc #CHARACTERS
:   rts
.endproc
