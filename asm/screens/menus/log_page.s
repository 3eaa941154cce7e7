; A page of the log, drawn from the events that the dealer recalls.

.include "screens/menus/log.inc"

TRUMP_COLUMN = 27
NAME_COLUMN = 3
VERB_COLUMN = 10

.segment "MENU_RAM"
index:       .res 1
row:         .res 1
covered:     .res 1
attacked:    .res 1
attacks:     .res MAX_ATTACKS
partner_rows: .res 1            ; a bit for each row of the page that has a move by the viewer's team

.segment "MENUS"
.proc draw_log
    set_sprite_hook put_log_sprites
    jsr start_screen
    lda #0
    sta partner_rows
    jsr draw_tabletop_in_company
    jsr offers_memory
    load_text TEXT_KEYS_LOG
    bcc :+
    load_text TEXT_KEYS_LOG_MEMORY
:   jsr compose
    ldy #FOOTER_ROW
    jsr print_centred
    lda bout_log_state
    cmp #LOG_LOST
    bne :+
    centre TEXT_LOG_LOST, FIRST_ROW + 4
    jmp present
:   lda bout
    ldx bout + 1
    jsr set_wide_number
    load_text TEXT_LOG_HEADING
    jsr compose
    jsr print_heading
    jsr lay_out_bout
    jsr draw_trump_card
    ldy #RESULT_ROW
    jsr soften_row
    jsr draw_events
    jsr draw_footnote
    jmp present
.endproc

; The bout's cards lie on the tabletop in the order in which they were played.
.proc lay_out_bout
    jsr clear_line
    ldy #NONE
next_event:
    iny
    cpy event_count
    beq done
    lda event_kinds,y
    and #EVENT_BITS
    cmp #EVENT_SHOW
    bcs next_event
    lda event_cards,y
    jsr append_glyph
    cpx #MOST_LAID - 1
    bne next_event
done:
    jmp lay_out_cards
.endproc

.proc draw_trump_card
    jsr clear_line
    lda view_trump
    jsr append_card
    ldx #TRUMP_COLUMN - 1
    ldy #PLATE_ROW
    jmp print_plate
.endproc

.proc draw_footnote
    lda bout_log_state
    beq number
    compare16 bout, bout_count
    bcc number
    centre TEXT_LOG_FULL, RESULT_ROW + 2
    rts
number:
    jsr tell_stand_in
    bcs done
    lda table_deal_shown
    beq done
    lda #<table_deal
    ldx #>table_deal
    jsr set_deal_number
    centre TEXT_TABLE_DEAL, RESULT_ROW + 2
done:
    rts
    .assert LOG_WHOLE = 0, error, "draw_footnote needs whole to be the first of LOG_STATES"
.endproc

; Prints who played for a partner who was out as the bout began, preferring the defender's stand-in to the attacker's.
; Out: carry set if it printed one.
.proc tell_stand_in
    lda table_teams
    beq no
    ldy #NONE
next_event:
    iny
    cpy event_count
    beq attacker
    lda event_kinds,y
    and #EVENT_BITS
    cmp #EVENT_ATTACK
    beq next_event
    cmp #EVENT_PASS
    beq next_event
    ldx bout_place
    inx
    cpx table_seats
    bne :+
    ldx #0
:   lda #1
    jsr tell_if_other
    bcs done
attacker:
    lda event_count
    beq no
    ldy #0
    ldx bout_place
    tya
tell_if_other:                  ; A = 0 (attack) or 1 (defence), X = the place, Y = an event by its player
    sta index
    jsr seat_of_event
    sta row
    cpx row
    beq no
    lda row
    ldy index
    jsr compose_stand_in
    ldy #RESULT_ROW + 2
    jsr print_centred
    sec
done:
    rts
no:
    clc
    rts
.endproc

; In: Y = an event. Out: A = its seat. Keeps X and Y.
.proc seat_of_event
    lda event_kinds,y
    lsr
    lsr
    lsr
    lsr
    rts
.endproc

; In: A = an event's position on the page; index. Keeps A.
.proc flag_partner
    tax
    ldy index
    jsr seat_of_event
    eor view_seat
    eor #1
    and table_teams
    beq :+
    lda bits,x
    ora partner_rows
    sta partner_rows
:   txa
    rts
bits: .byte $01, $02, $04, $08, $10
.endproc

.proc put_log_sprites
    rows = scratch + 6
    top  = scratch + 7
    ldx #TRUMP_COLUMN * 8
    ldy #PLATE_ROW * 8 - 10
    lda #CELL_CROWN
    jsr put_sprite
    lda partner_rows
    sta rows
    lda #FIRST_ROW * 8 - 4
next_row:
    sta top
    lsr rows
    bcc :+
    tay
    ldx #8
    lda #CELL_FLAG
    jsr put_sprite
:   lda top
    clc
    adc #16
    ldx rows
    bne next_row
    rts
.endproc

.proc draw_events
    ldx #0
    stx covered
    stx attacked
    beq compare
next_event:
    stx index
    ldy index
    jsr seat_of_event
    tax
    jsr name_seat
    ldx index
    lda event_kinds,x
    and #EVENT_BITS
    cmp #EVENT_PICKUP
    bcs ending
    txa
    sec
    sbc first_event
    bcc follow
    cmp #PER_PAGE
    bcs more
    jsr flag_partner
    asl
    adc #FIRST_ROW
    sta row
    jsr draw_event
follow:
    jsr follow_table
    ldx index
    inx
compare:
    cpx event_count
    bne next_event
    load_text TEXT_LOG_OPEN
    jmp tell
more:
    load_text TEXT_LOG_MORE
    jmp tell
ending:
    add_text TEXT_LOG_PICKUP - EVENT_PICKUP
tell:
    jsr compose
    ldy #RESULT_ROW
    jmp print_centred
    .assert TEXT_LOG_BITO = TEXT_LOG_PICKUP + 1 && EVENT_BITO = EVENT_PICKUP + 1, error, "bito must follow pickup"
.endproc

; Records the attack cards in order, so that each cover can be shown with the card that it beat.
.proc follow_table
    ldx index
    lda event_kinds,x
    and #EVENT_BITS
    cmp #EVENT_COVER
    bne :+
    inc covered
    rts
:   cmp #EVENT_SHOW
    bcs done
    lda event_cards,x
    ldy attacked
    sta attacks,y
    inc attacked
done:
    rts
.endproc

; In: index, row, and {name}. A cover reads "Nina beats 7 with 9", where each card is shown as its rank and suit.
.proc draw_event
    load_text TEXT_LOG_WHO
    jsr compose
    ldx #NAME_COLUMN
    ldy row
    jsr print_line_at
    lda line_length
    pha
    ldx index
    lda event_kinds,x
    and #EVENT_BITS
    tay
    cpy #EVENT_ATTACK
    bne :+
    lda attacked
    beq :+
    ldy #EVENT_TAKE + 1
:   lda verbs_lo - EVENT_ATTACK,y
    ldx verbs_hi - EVENT_ATTACK,y
    jsr compose
    ldx index
    lda event_kinds,x
    and #EVENT_BITS
    cmp #EVENT_COVER
    bne :+
    ldx covered
    lda attacks,x
    jsr append_spaced_card
    load_text TEXT_LOG_WITH
    jsr append_word
:   ldx index
    lda event_cards,x
    bmi :+
    jsr append_spaced_card
:   pla                         ; a long name pushes the rest aside
    clc
    adc #NAME_COLUMN + 1
    cmp #VERB_COLUMN
    bcs :+
    lda #VERB_COLUMN
:   tax
    ldy row
    jmp print_line_at
.linecont +
.define VERBS TEXT_LOG_ATTACK, TEXT_LOG_BEATS, TEXT_LOG_TRANSFER, TEXT_LOG_SHOW, TEXT_LOG_PASS, TEXT_LOG_TAKE, \
    TEXT_LOG_THROW
verbs_lo: .lobytes VERBS
verbs_hi: .hibytes VERBS
.assert * - verbs_hi = EVENT_TAKE + 2 - EVENT_ATTACK, error, "needs verbs for attack to take, and for a throw-in"
.endproc

; In: A = a card.
.proc append_spaced_card
    pha
    lda #GLYPH_SPACE
    jsr append_glyph
    pla
    jmp append_card
.endproc
