; The two books: the Rules, and Browse all cards.

.include "screens/menus/menus.inc"

BIG_CARD_ROW    = 6
BIG_CARD_COLUMN = 12
BIG_CARD_ROWS   = 12

.segment "MENU_RAM"
page: .res 1

.segment "MENUS"
.proc rules_screen
    lda #0
    sta page
    jsr draw_rules
    jsr fade_in
next_press:
    lda #BUTTON_LEFT
    ldy language
    ldx book_lengths,y
    jsr turn_page
    jsr draw_rules
    jmp next_press
.endproc

.proc browse_screen
    lda #0
    sta page
    jsr draw_big_card
    jsr fade_in
next_press:
    lda #BUTTON_LEFT | BUTTON_B
    ldx #CARDS
    jsr turn_page
    jsr draw_big_card
    jmp next_press
.endproc

; In: A = the buttons that turn back, X = how many pages. Select or Start leaves the book.
.proc turn_page
    sta last_step
    txa
    pha
next_press:
    wait_for_press hooks
    on_press BUTTON_SELECT | BUTTON_START, leave
    tya
    and #BUTTON_A | BUTTON_B | BUTTON_LEFT | BUTTON_RIGHT
    beq next_press
    ldx #1
    and last_step
    beq :+
    ldx #<-1
:   stx last_step
    pla
    tax
    lda page
    jsr step_round
    sta page
    play_effect SONG_SFX_PAGE
    rts
leave:
    go_to_screen menu_screen
hooks:
    prompt_hooks declare
declare:                        ; the left third of the page turns back, and the rest turns forward
    button_target 0, 0, 84, FOOTER_TOP - 4, BUTTON_LEFT
    button_target 84, 0, FULL_WIDTH - 84, FOOTER_TOP - 4, BUTTON_RIGHT
    rts
.endproc

; Nina reads the rules out.
.proc draw_rules
    jsr start_screen
    jsr draw_room
    ldy #EDGE_ROW + 1
    jsr draw_panel
    ldy #EDGE_ROW + 2
    jsr soften_row
    lda #MOOD_GLAD
    sta portrait_mood
    lda #WHO_NINA
    ldx #8
    ldy #PORTRAIT_ROW
    jsr draw_portrait
    jsr open_rules_page
    ldy #1
    lda (source),y
    jsr set_number
    centre TEXT_KEYS_RULES, FOOTER_ROW
    jsr open_rules_page
    ldy #0
    lda (source),y
    band 1, 0
    lda #2
next_run:
    jsr advance_source
    ldy #1
    lda (source),y
    tax
    dey
    lda (source),y
    bmi done
    tay
    jsr seek
    ldy #2
    lda (source),y
    beq text
    tax
    lda #3
    jsr advance_source
    ldy #1
    jsr copy_rectangle
    lda #0
    beq next_run
text:
    jsr clear_line
    iny
    jsr append_source
    tya
    pha
    jsr print_line
    pla
    bne next_run
done:
    jmp present
.endproc

; Out: source = the page's data: its page of tiles, its topic, and its runs. See durak_nes/generate/text/book.py.
.proc open_rules_page
    lda page
    clc
    adc #PICTURE_RULES
    jmp open_picture
.endproc

.proc draw_big_card
    ldy page
    iny
    tya
    jsr set_number
    jsr start_screen
    ldy #1
    jsr draw_panel
    centre TEXT_KEYS_BROWSE, FOOTER_ROW
    centre TEXT_MENU_BROWSE, 3
    centre TEXT_BROWSE_COUNT, BIG_CARD_ROW + BIG_CARD_ROWS + 4
    lda band_pages
    pha
    band 0, 0, LINE_IN(BIG_CARD_ROW - 1)
    pla
    band 2, 0
    lda page
    clc
    adc #PICTURE_CARDS
    ldx #BIG_CARD_COLUMN
    ldy #BIG_CARD_ROW
    jsr draw_picture
    band 1, LINE_IN(BIG_CARD_ROW - 1), LINE_IN(BIG_CARD_ROW + BIG_CARD_ROWS)

    lda page
    cmp #RED_JOKER
    bcc with_suit
    add_text TEXT_BROWSE_RED_JOKER - RED_JOKER
    jmp name
with_suit:
    lsr
    lsr
    add_text TEXT_RANK_2
    jsr set_word
    lda page
    and #3
    add_text TEXT_BROWSE_CLUBS
name:
    jsr compose
    ldy #BIG_CARD_ROW + BIG_CARD_ROWS + 2
    jsr print_centred
    jmp present
.endproc
