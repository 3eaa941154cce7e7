; The bout log, a bout to a page. A page is made by playing the journal again from the deal;
; leaving loads the save, which undoes that.

.include "screens/menus/menus.inc"

FIRST_ROW  = 5
PER_COLUMN = 8
RESULT_ROW = 22

.zeropage
reader: .res 2

.bss
page:      .res 2               ; bouts are counted from 1
last_page: .res 2
bout:      .res 2
entries:   .res 1
index:     .res 1
result:    .res 1               ; a TEXT_

.segment "MENUS"
.proc log_screen
    lda #$FF
    sta page + 1
    jsr replay                  ; no such page: this only counts them
    lda last_page
    sta page
    lda last_page + 1
    sta page + 1
    jsr draw_log
    jsr fade_in
next_press:
    jsr wait_press
    on_press BUTTON_A | BUTTON_B | BUTTON_START | BUTTON_SELECT, resume_game
    on_press BUTTON_LEFT, earlier
    tya
    and #BUTTON_RIGHT
    beq next_press
    jsr is_last_page
    bne later
    lda #0
    sta page
    sta page + 1
later:
    inc page
    bne turned
    inc page + 1
    bne turned
earlier:
    lda page
    bne :+
    dec page + 1
:   dec page
    lda page
    ora page + 1
    bne turned
    lda last_page
    sta page
    lda last_page + 1
    sta page + 1
turned:
    play_effect SONG_SFX_PAGE
    jsr draw_log
    jmp next_press
.endproc

; Out: Z set if it is.
.proc is_last_page
    lda page
    cmp last_page
    bne :+
    lda page + 1
    cmp last_page + 1
:   rts
.endproc

.proc draw_log
    jsr start_screen
    ldy #1
    jsr draw_panel
    lda page
    ldx page + 1
    jsr set_wide_number
    centre TEXT_LOG_HEADING, 3
    lda #TEXT_LOG_OPEN
    sta result
    jsr replay
    lda result
    ldy #RESULT_ROW
    jsr print_centred

    lda #<deal_number
    ldx #>deal_number
    jsr set_deal_number
    lda journal_length + 1
    cmp #>JOURNAL_BYTES
    bne numbered
    jsr is_last_page
    bne numbered
    lda #TEXT_LOG_FULL
    bne :+
numbered:
    lda #TEXT_TABLE_DEAL
:   ldy #RESULT_ROW + 2
    jsr print_centred
    centre TEXT_KEYS_LOG, FOOTER_ROW
    jmp present
.endproc

; Plays the journal up to the end of the bout on the page, and draws that bout's events.
.proc replay
    jsr redeal
    store16 reader, journal
    store16 bout, 1
    sta entries
    bit page + 1
    bpl next_move
    store16 last_page, 1
next_move:
    lda reader
    cmp journal_length
    bne :+
    lda reader + 1
    sbc #>journal
    cmp journal_length + 1
    beq done
:   bit page + 1
    bpl :+
    lda bout
    sta last_page
    lda bout + 1
    sta last_page + 1
:   ldy #0
    lda (reader),y
    jsr apply_move
    inc reader
    bne :+
    inc reader + 1

:   lda bout
    cmp page
    bne elsewhere
    lda bout + 1
    cmp page + 1
    bne elsewhere
    jsr draw_report
    lda attack_count
    bne next_move
done:
    rts
elsewhere:
    lda attack_count
    bne next_move
    inc bout
    bne next_move
    inc bout + 1
    bne next_move
    .assert <journal = 0, lderror, "the journal must start on a page"
.endproc

.proc draw_report
    ldx #0
next_event:
    stx index
    ldy report_events,x
    lda words,y
    beq skip
    pha
    ldy report_seats,x
    lda characters,y
    jsr set_name
    pla
    ldx index
    ldy report_events,x
    cpy #EVENT_PICKUP
    bcs ending
    cpy #EVENT_ATTACK
    bne :+
    ldy entries
    beq :+
    lda #TEXT_LOG_THROW
:   jsr draw_entry
    jmp skip
ending:
    sta result
skip:
    ldx index
    inx
    cpx report_length
    bne next_event
    rts
words:                          ; by event; 0 for those that the log leaves out
    .byte 0, 0, TEXT_LOG_ATTACK, TEXT_LOG_BEATS, TEXT_LOG_TRANSFER, TEXT_LOG_SHOW
    .byte 0, TEXT_LOG_TAKE, TEXT_LOG_PICKUP, TEXT_LOG_BITO, 0
.assert * - words = EVENT_OUT + 1, error
.endproc

; In: A = the verb; the name is set. The card, then the name above the verb.
.proc draw_entry
    pha
    ldx index
    lda report_events,x
    cmp #EVENT_TAKE
    beq :+
    lda report_cards,x
    jsr place_entry
    jsr seek
    ldy #2
    jsr print_card_rows
:   lda #TEXT_LOG_WHO
    jsr place_words
    jsr print_at
    pla
    jsr place_words
    iny
    inc entries
    jmp print_at
place_words:
    jsr place_entry
    .repeat ::CARD_COLUMNS + 1
        inx
    .endrepeat
    rts
.endproc

; Out: X, Y = where the next entry goes. Keeps A.
.proc place_entry
    pha
    ldx #2
    lda entries
    cmp #PER_COLUMN
    bcc :+
    ldx #16
:   and #PER_COLUMN - 1
    asl
    adc #FIRST_ROW
    tay
    pla
    rts
.endproc
