; The screens around the table.

.include "screens/screens.inc"

; A line of a list of settings
.struct Setting
    label     .byte
    variable  .addr
    count     .byte             ; of values
    values    .byte             ; the TEXT_ of the first
    help      .byte
    help_each .byte             ; 1 if each value has a help of its own
.endstruct

.macro setting label, variable, count, values, help, help_each
    .byte label
    .addr variable
    .byte count, values, help, help_each
.endmacro

.enum
    MENU_MOVED
    MENU_CHANGED
    MENU_GO
    MENU_BACK
.endenum

LIST_ROW   = 10
VALUE_EDGE = 29                 ; values end just left of this column

; settings.s
.globalzp settings
.global setting_count, setting_cursor, last_step, pointer_x, pointer_y
.global open_settings, draw_settings_page, run_settings, step_round, put_pointer
; title.s
.global confirm_new_game
; custom_seats.s
.global custom_seats_screen
