; The title screen, and what its menu lines do.

.include "screens/menus/menus.inc"
.export is_game_unfinished, switch_training, next_language, read_rules, browse_cards, continue_game
.export podkidnoy, perevodnoy, board_train, is_newcomer, has_played, has_languages

.import would_lose_game, give_up_game

ITEM_ROW = BANNER_ROWS + 2
MOST_SPACED_LINES = (FOOTER_ROW - ITEM_ROW) / 2
.assert MOST_TITLE_LINES = FOOTER_ROW - ITEM_ROW, error, "MOST_TITLE_LINES must be the rows that the panel has"

.segment "MENU_RAM"
index: .res 1

.segment "MENUS"
.proc title_screen
    lda #GAME_FREE
    farcall open_game
    lda #0
    sta table_trophy
    lda #MENU_TITLE
    sta menu
    jsr is_game_unfinished
    lda #LINE_TITLE_DURAK36
    bcc :+
    lda #LINE_TITLE_CONTINUE
:   jsr point_at_line
    jmp menu_screen
.endproc

; Out: carry set if there is a game or a match to continue.
.proc is_game_unfinished
    lda status
    cmp #STATUS_PLAYING
    rts
    .assert STATUS_BETWEEN > STATUS_PLAYING && STATUS_FINISHED < STATUS_PLAYING, error, "misordered STATUSES"
.endproc

; Out: carry set if no game or lesson has ever been begun here.
.proc is_newcomer
    lda status
    ora lessons_done
    ora skills_done
    ora leg_stars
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

.proc has_languages
    lda language_count
    cmp #2
    rts
.endproc

.proc put_title_sprites
    lda #CELL_SNOW
    jsr put_falling
    jsr put_offer_bulb
    jmp put_pointer
.endproc

; A bulb blinks beside the line that is offered to newcomers.
.proc put_offer_bulb
    lda frame_count
    and #$20
    beq done
    ldx shown_count
:   dex
    bmi done
    lda shown_lines,x
    cmp #LINE_TITLE_OFFER
    bne :-
    lda line_rows,x
    asl
    asl
    asl
    sbc #4
    tay
    ldx #(ROW_BYTES - 4) * 8 + 2
    lda #CELL_BULB
    jmp put_sprite
done:
    rts
.endproc

.proc draw_title
    set_sprite_hook put_title_sprites
    lda #SONG_TITLE
    jsr play_music
    jsr start_screen
    lda #PICTURE_TITLE
    jsr draw_banner
    ldy #ITEM_ROW - 1
    jsr draw_panel
    lda #0
    sta index
next_item:
    ldx index
    jsr compose_label
    ldx index
    jsr place_item
    jsr print_line_at
    inc index
    lda index
    cmp shown_count
    bne next_item

    ldy #FOOTER_ROW
    lda menu
    cmp #MENU_TITLE
    beq draw_title_keys
    jmp draw_keys
.endproc

; Prints the keys and the Training setting in one row, or in two if a mod's text is too long for one.
.proc draw_title_keys
    load_text TEXT_KEYS_TITLE
    jsr compose
    lda #GLYPH_SPACE
    jsr append_glyph
    jsr append_glyph
    jsr training_text
    jsr append_word
    ldy #FOOTER_ROW
    lda line_length
    cmp #ROW_BYTES - 3
    bcc last_row
    jsr draw_keys
    jsr training_text
    jsr compose
    ldy #FOOTER_ROW + 1
last_row:
    jmp print_centred
training_text:
    lda training
    add_text TEXT_TITLE_TRAINING_OFF
    rts
.endproc

; In: X = one of the shown lines. Out: X, Y = its column and row, which line_columns and line_rows keep.
; The title's lines are laid out in two columns, and a submenu's in one, with an empty row between lines.
; If they don't fit that way, they go in one column with no empty rows.
.proc place_item
    LONE_COLUMN = 8
    column = scratch
    lda #LONE_COLUMN
    sta column
    lda menu
    cmp #MENU_TITLE
    beq on_title
    txa
    ldy shown_count
    cpy #MOST_SPACED_LINES + 1
    bcs close
    bcc spaced
on_title:
    ldy language
    lda title_columns,y
    beq close
    sta column
    lda shown_lines,x
    cmp #LINE_TITLE_BROWSE
    bcs second_column
    lda #TITLE_COLUMN
    sta column
    txa
    bpl spaced
second_column:
    jsr is_game_unfinished      ; the Continue line makes the first column one longer
    txa
    bcc :+
    sbc #1
:   sec
    sbc #LINE_TITLE_BROWSE - LINE_TITLE_DURAK24
spaced:
    ldy #4
    asl
    bcc placed
close:
    ldy #0
    txa
    clc
placed:
    sty line_margin
    adc #ITEM_ROW
    sta line_rows,x
    tay
    lda column
    sta line_columns,x
    tax
    rts
    .assert LINE_TITLE_BROWSE <= MOST_SPACED_LINES, error, "the title's first column has room for five lines"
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

; Out: carry set if there is no unfinished game, or the player gives it up.
.proc confirm_new_game
    jsr is_game_unfinished
    bcs :+
    sec
    rts
:   farcall would_lose_game
    lda #0
    rol
    pha
    jsr no_sprites
    jsr start_screen
    lda #PICTURE_TITLE
    jsr draw_banner
    ldy #ITEM_ROW - 1
    jsr draw_panel
    farcall is_other_journeys
    lda #0
    rol
    add_text TEXT_TITLE_REPLACE
    jsr compose
    ldy #ITEM_ROW + 1
    jsr print_centred
    pla
    beq :+
    centre TEXT_TITLE_COUNTS_AS_LOST, ITEM_ROW + 5
:   centre TEXT_TITLE_REPLACE_KEYS, ITEM_ROW + 8
    jsr present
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

.proc board_train
    go_to_screen map_screen
.endproc

.proc read_rules
    go_to_screen rules_screen
.endproc

.proc browse_cards
    go_to_screen browse_screen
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
    jmp seat_three
.endproc

.proc perevodnoy
    jsr confirm_new_game
    bcs :+
    rts
:   copy_bytes traditional_rules, rules, RULE_BYTES
    lda #TRANSFER_PLAY
    sta rule_transfer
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
