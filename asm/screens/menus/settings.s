; A list of settings under the room, with a line of help for the one under the pointer.

.include "screens/menus/menus.inc"

HEADING_ROW  = 8
HELP_ROW     = 23
LABEL_COLUMN = 3

.zeropage
settings: .res 2                ; the list
variable: .res 2

.bss
setting_count:  .res 1
setting_cursor: .res 1
last_step:      .res 1          ; 1 or -1
pointer_x:      .res 1
pointer_y:      .res 1
index:          .res 1

.segment "MENUS"
; In: settings, A = how many.
.proc open_settings
    sta setting_count
    lda #0
    sta setting_cursor
    store16 sprite_hook, put_pointer
    jmp aim_pointer
.endproc

.proc put_pointer
    lda frame_count
    lsr
    lsr
    lsr
    lsr
    lda pointer_x
    adc #0
    tax
    ldy pointer_y
    lda #CELL_POINTER
    jmp put_sprite
.endproc

; In: A = the heading, X = the footer.
.proc draw_settings_page
    pha
    txa
    pha
    jsr start_screen
    jsr draw_room
    ldy #HEADING_ROW - 1
    jsr draw_panel
    pla
    ldy #FOOTER_ROW
    jsr print_centred
    pla
    ldy #HEADING_ROW
    jsr print_centred
    falls_into draw_settings
.endproc

.proc draw_settings
    lda #0
    sta index
next:
    lda index
    lsr
    clc
    adc #1
    jsr set_number              ; the seats' list has two lines a seat
    lda index
    jsr open_setting
    pha
    lda (settings),y
    pha
    jsr row_of_index
    pla
    ldx #LABEL_COLUMN
    jsr print_at

    lda index
    jsr open_setting
    pla
    .repeat Setting::values
        iny
    .endrepeat
    clc
    adc (settings),y
    jsr compose
    lda #VALUE_EDGE
    sec
    sbc line_length
    tax
    jsr row_of_index
    jsr seek
    jsr print_line
    inc index
    lda index
    cmp setting_count
    bne next

    lda setting_cursor
    jsr open_setting
    tax
    tya
    clc
    adc #Setting::help_each
    tay
    lda (settings),y
    beq :+
    txa
:   dey
    adc (settings),y
    ldy #HELP_ROW
    jmp print_centred

row_of_index:
    lda index
    clc
    adc #LIST_ROW
    tay
    rts
.endproc

; In: A = which setting. Out: Y = its offset in the list, variable, A = its value.
.proc open_setting
    ldy #.sizeof(Setting)
    jsr multiply
    iny
    lda (settings),y
    sta variable
    iny
    lda (settings),y
    sta variable + 1
    dey
    dey
    ldx #0
    lda (variable,x)
    rts
.endproc

; Waits for a press and acts on it. Out: A = a MENU_, and Z to match.
.proc run_settings
    jsr wait_press
    on_press BUTTON_START, go
    on_press BUTTON_B | BUTTON_SELECT, back
    ldx #1
    tya
    and #BUTTON_UP | BUTTON_LEFT
    beq :+
    ldx #<-1
:   stx last_step
    on_press BUTTON_UP | BUTTON_DOWN, move

    lda setting_cursor
    jsr open_setting
    pha
    .repeat Setting::count
        iny
    .endrepeat
    lda (settings),y
    tax
    pla
    jsr step_round
    ldx #0
    sta (variable,x)
    play_effect SONG_SFX_PAGE
    lda #MENU_CHANGED
    rts
move:
    lda setting_cursor
    ldx setting_count
    jsr step_round
    sta setting_cursor
    play_effect SONG_SFX_CURSOR
    jsr aim_pointer
    jsr wait_frame
    lda #MENU_MOVED
    rts
go:
    play_effect SONG_SFX_CONFIRM
    lda #MENU_GO
    rts
back:
    play_effect SONG_SFX_CANCEL
    lda #MENU_BACK
    rts
.endproc

; In: A = a value, X = how many there are. Out: A = the one that last_step leads to.
.proc step_round
    stx scratch
    clc
    adc last_step
    bpl :+
    dex
    txa
:   cmp scratch
    bcc :+
    lda #0
:   rts
.endproc

.proc aim_pointer
    lda #LABEL_COLUMN * 8 - 10
    sta pointer_x
    lda setting_cursor
    clc
    adc #LIST_ROW
    asl
    asl
    asl
    sta pointer_y
    rts
.endproc
