; The bout log, and the turning of its pages. A bout of many events takes several pages.

.include "screens/menus/log.inc"
.export open_log_if_pressed

.bss
prefers_memory: .res 1          ; 1 if the player last left from the card memory, so that it opens first

.segment "MENU_RAM"
bout:        .res 2             ; counted from 1
first_event: .res 1             ; the first event on the page

.segment "MENUS"
.proc log_screen
    jsr offers_memory
    bcc :+
    lda prefers_memory
    bne to_memory
:   store16 bout, 0
    jsr recall
    copy16 bout_count, bout
    jsr turn_to_last_page
    jsr draw_log
    jsr fade_in
next_press:
    wait_for_press log_hooks
    on_press BUTTON_DOWN, down
    on_press BUTTON_A | BUTTON_B | BUTTON_START | BUTTON_SELECT, leave
    on_press BUTTON_LEFT, earlier
    tya
    and #BUTTON_RIGHT
    beq next_press
    jsr next_page
    jmp paged
earlier:
    jsr previous_page
paged:
    play_effect SONG_SFX_PAGE
    jsr draw_log
    jmp next_press
leave:
    go_to_screen table_screen
down:
    jsr offers_memory
    bcc next_press
    rol prefers_memory
to_memory:
    go_to_screen memory_screen
.endproc

; Out: carry set if the card memory is on offer.
.proc offers_memory
    lda view_phase
    cmp #PHASE_OVER
    beq no
    lda option_memory
    bne no
    lda view_rights
    and #MAY_MEMORY
    cmp #1
    rts
no:
    clc
    rts
.endproc

log_hooks: prompt_hooks declare_log

; Touching the heading's left or right half turns the page.
.proc declare_log
    button_target 64, PLATE_ROW * 8 - 8, 64, 24, BUTTON_LEFT
    button_target 128, PLATE_ROW * 8 - 8, 64, 24, BUTTON_RIGHT
    rts
.endproc

.proc next_page
    lda first_event
    pha
    jsr turn_to_last_page
    pla
    cmp first_event
    beq next_bout
    adc #PER_PAGE
    cmp first_event
    bcs :+
    sta first_event
:   rts
next_bout:
    compare16 bout, bout_count
    bcc :+
    store16 bout, 0
:   inc16 bout
    jmp recall
.endproc

.proc previous_page
    lda first_event
    beq previous_bout
    sec
    sbc #PER_PAGE
    bcs :+
    lda #0
:   sta first_event
    rts
previous_bout:
    lda bout
    bne :+
    dec bout + 1
:   dec bout
    lda bout
    ora bout + 1
    bne :+
    copy16 bout_count, bout
:   jsr recall
    falls_into turn_to_last_page
.endproc

; Out: first_event. The event that ends the bout is printed below the list, so it doesn't count towards a page.
; The last page is always full, so it may repeat some of the page before.
.proc turn_to_last_page
    ldy event_count
    beq found
    dey
    lda event_kinds,y
    and #EVENT_BITS
    cmp #EVENT_PICKUP
    bcc found
    dey
found:
    tya
    sec
    sbc #PER_PAGE - 1
    bpl :+
    lda #0
:   sta first_event
    rts
.endproc

.proc recall
    copy16 bout, request_value
    lda #0
    sta first_event
    lda #REQUEST_BOUT
    jmp ask_dealer
.endproc

; For the wait on a host. Opening the log takes the request back.
.proc open_log_if_pressed
    lda view_pads
    sta pad_mask
    jsr take_presses
    and #BUTTON_DOWN
    bne :+
    rts
:   lda #REQUEST_NONE
    sta request
    sta select_leaves
    go_to_screen log_screen
    .assert REQUEST_NONE = 0, error, "open_log_if_pressed needs none to be the first of REQUESTS"
.endproc
