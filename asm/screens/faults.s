; The error screens, which must not touch the cartridge's RAM. The canvas is in that RAM, so they bypass it.

.include "screens/screens.inc"

ERASE_FRAMES = 90

.bss
row:       .res 1
held_for:  .res 1

.segment "MENUS"
.proc no_ram_screen
    lda #FAULT_NO_RAM
    jsr show_fault
:   jsr wait_frame
    jmp :-
.endproc

; The player must hold A and B together, so that a stray press can't erase the save.
.proc newer_save_screen
    lda #FAULT_NEWER_SAVE
    jsr show_fault
released:
    lda #ERASE_FRAMES
    sta held_for
held:
    jsr wait_frame
    lda held_buttons
    cmp #BUTTON_A | BUTTON_B
    bne released
    dec held_for
    bne held
    jmp open_cartridge
.endproc

; In: A = a FAULT_.
.proc show_fault
    clc
    adc #PICTURE_FAULTS
    jsr open_picture
    copy_bytes base_palette, palette, 32
    ldy #0
    lda (source),y
    band 0, 0
    inc bands_ready
    lda #1
    jsr advance_source
    jsr start_runs
next_row:
    lda row
    ldy #ROW_BYTES
    jsr multiply
    ora #>NAMETABLES
    jsr add_upload
    ldy #ROW_BYTES
:   jsr next_of_runs
    sta upload_bytes,x
    inx
    dey
    bne :-
    jsr wait_frame
    inc row
    lda row
    cmp #32
    bne next_row
    jmp fade_in
.endproc
