; Runs any menu that durak_nes/generate/menus.py declares: its cursor, its buttons, and moving to submenus and back.

.include "screens/menus/menus.inc"

.bss
menu:          .res 1
pointed_lines: .res MENU_COUNT  ; for each menu, the line that the cursor was left on, counted from its first
last_step:     .res 1           ; 1 or -1

.segment "MENU_RAM"
shown_lines: .res MOST_LINES
shown_count: .res 1
menu_cursor: .res 1             ; an index into shown_lines
line_number: .res 1
value_before: .res 1            ; the previous value of the setting that has just been changed

.segment "MENUS"
; In: A = a MENU_. There is no fade between two menus that are drawn by the same routine.
.proc open_menu
    ldx #0
    stx holds_still
    ldx menu
    sta menu
    tay
    lda menu_pages_lo,x
    cmp menu_pages_lo,y
    bne new_page
    lda menu_pages_hi,x
    cmp menu_pages_hi,y
    bne new_page
    ldx #$FF
    txs
    jsr draw_menu
    lda #0
    jsr end_runs
    jmp run_menu
new_page:
    go_to_screen menu_screen
.endproc

; In: menu.
.proc menu_screen
    jsr draw_menu
    jsr fade_in
    falls_into run_menu
.endproc

.proc run_menu
next_press:
    wait_for_press menu_hooks
    jsr act_on_press
    jmp next_press
.endproc

.proc draw_menu
    jsr list_lines
    ldx menu
    lda menu_pages_lo,x
    ldy menu_pages_hi,x
    jsr call_routine
    jmp present
.endproc

; Out: shown_lines, shown_count, and menu_cursor.
; The cursor returns to the line that it was left on or, if that is now hidden, to the shown line before it.
.proc list_lines
    lda #0
    sta shown_count
    sta menu_cursor
    ldx menu
    lda menu_firsts,x
    sta line_number
next_line:
    ldx line_number
    lda line_conditions_lo,x
    ldy line_conditions_hi,x
    beq shown
    jsr call_for_line
    bcc skip
shown:
    ldy shown_count
    inc shown_count
    lda line_number
    sta shown_lines,y
    ldx menu
    sec
    sbc menu_firsts,x
    cmp pointed_lines,x
    beq :+
    bcs skip
:   sty menu_cursor
skip:
    inc line_number
    ldx menu
    lda line_number
    cmp menu_firsts + 1,x
    bne next_line
    rts
.endproc

; In: A = a LINE_ of the menu. The cursor will be there.
.proc point_at_line
    ldx menu
    sec
    sbc menu_firsts,x
    sta pointed_lines,x
    rts
.endproc

; In: Y = the presses.
.proc act_on_press
    ldx #1
    tya
    and #BUTTON_UP | BUTTON_LEFT
    beq :+
    ldx #<-1
:   stx last_step
    on_press BUTTON_UP | BUTTON_DOWN, move_cursor
    ldx menu
    lda menu_parents,x
    bmi on_title
    on_press BUTTON_B | BUTTON_SELECT, go_back
    jsr find_line
    lda line_value_counts,x
    beq on_item
    on_press BUTTON_START, start
    jmp change_value
on_item:
    on_press BUTTON_A | BUTTON_START, choose_line
    rts
on_title:
    on_press BUTTON_START, choose_line
    on_press BUTTON_B, switch_training
    tya
    bpl :+
    jsr is_fixed_line
    bcc chosen
    jmp switch_training
chosen:
    jmp choose_line
    .assert BUTTON_A = $80, error, "act_on_press needs A to be bit 7"
:   on_press BUTTON_SELECT, move_cursor
    jmp change_column
.import switch_training
.endproc

; Out: X = the line under the cursor. Keeps Y.
.proc find_line
    ldx menu_cursor
    lda shown_lines,x
    tax
    rts
.endproc

.proc move_cursor
    lda #0
    sta holds_still
    lda menu_cursor
    ldx shown_count
    jsr step_round
    falls_into put_cursor
.endproc

; In: A = one of the shown lines. The pointer moves on the next frame.
; What depends on the cursor is then redrawn: a settings page, or the title's keys.
.proc put_cursor
    sta menu_cursor
    jsr find_line
    jsr point_at_line
    play_effect SONG_SFX_CURSOR
    jsr wait_frame
    ldx menu
    lda menu_headings_hi,x
    bne :+
    jmp redraw_title_keys
:   jmp draw_menu
.endproc

; Moves the cursor to the line in the other column of the same row, if there is one.
.proc change_column
    ldx menu_cursor
    lda line_rows,x
    ldx shown_count
next:
    dex
    bmi done
    cpx menu_cursor
    beq next
    cmp line_rows,x
    bne next
    txa
    jmp put_cursor
done:
    rts
.endproc

.proc go_back
    play_effect SONG_SFX_CANCEL
    ldx menu
    lda menu_parents,x
    jmp open_menu
.endproc

.proc start
    play_effect SONG_SFX_CONFIRM
    ldx menu
    lda menu_start_runs_lo,x
    ldy menu_start_runs_hi,x
    beq go_back
    jsr call_routine
    jmp draw_menu
.endproc

.proc choose_line
    play_effect SONG_SFX_CONFIRM
    jsr find_line
    lda line_submenus,x
    bmi :+
    jmp open_menu
:   jsr run_action
    jmp draw_menu
.endproc

.proc change_value
    play_effect SONG_SFX_PAGE
    jsr find_line
    jsr line_value
    sta value_before
    ldy line_value_counts,x
    pha
    tya
    tax
    pla
    jsr step_round
    tay
    jsr find_line
    tya
    jsr set_line_value
    jsr run_action
    farcall save_profile
    jmp draw_menu
.endproc

; In: X = a line with a variable. Out: A = its value, scratch 2-3 = its address. Keeps X. Clobbers scratch 2-4.
; The value may be only some bits of the variable, which the line's mask picks out.
.proc line_value
    variable = scratch + 2
    mask     = scratch + 4
    lda line_variables_lo,x
    sta variable
    lda line_variables_hi,x
    sta variable + 1
    lda line_masks,x
    sta mask
    ldy #0
    and (variable),y
:   lsr mask
    bcs done
    lsr
    bcc :-
done:
    rts
.endproc

; In: X = a line with a variable, A = its new value, scratch 2-3 = the variable's address.
.proc set_line_value
    variable = scratch + 2
    mask     = scratch + 4
    ldy line_masks,x
    sty mask
:   lsr mask
    bcs shifted
    asl
    bcc :-
shifted:
    ldy #0
    eor (variable),y
    and line_masks,x
    eor (variable),y
    sta (variable),y
    rts
.endproc

.proc run_action
    jsr find_line
    lda line_actions_lo,x
    ldy line_actions_hi,x
    bne call_for_line
    rts
.endproc

; Calls a line's routine. In: A, Y = its address, low and high; X = the line. The routine gets the line's number in A.
.proc call_for_line
    sta far_target
    sty far_target + 1
    lda line_numbers,x
    jmp (far_target)
.endproc

; In: A, Y = its address, low and high.
.proc call_routine
    sta far_target
    sty far_target + 1
    jmp (far_target)
.endproc

; In: A = a value, X = how many there are. Out: A = that value plus last_step, wrapping round. Clobbers scratch 0.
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

menu_hooks: prompt_hooks declare_lines, focus_line

; In: A = one of the shown lines. The host is told its number among all the menus' lines.
.proc focus_line
    ldx #1
    stx holds_still
    jsr put_cursor
    jsr find_line
    sta pointed
    rts
.endproc
