; The NMI handler, which is the only code that writes to the PPU, and the scanline IRQ handler.
; The IRQ gives each band (a horizontal strip of the screen) its own page (a set of 256 background tiles).

.include "system/system.inc"

.zeropage
frame_count:  .res 1
frame_ready:  .res 1            ; set by the main code once the sprites and uploads are complete
new_sprites:  .res 1            ; not 0 from the first change to `oam` until that frame is shown
video_on:     .res 1            ; 0: only count frames; 1: upload; 2: render too
nametable:    .res 1
upload_count: .res 1
band:         .res 1

.segment "VBLANK"
oam:          .res 256
upload_bytes: .res MOST_UPLOADS * ROW_BYTES

.bss
upload_lo: .res MOST_UPLOADS
upload_hi: .res MOST_UPLOADS
bands_ready: .res 1             ; if set, the NMI copies `wanted` to `live` with the next ready frame
wanted:
band_pages:   .res MOST_BANDS
band_gaps:    .res MOST_BANDS   ; the IRQ latch that ends each band; 0 for the last
splits_exactly: .res 1          ; set if there are two bands, and the second must start just where a row does
live:
live_pages:   .res MOST_BANDS
live_gaps:    .res MOST_BANDS
live_is_exact: .res 1
card_bank:      .res 1          ; the CHR bank of the sprites' second 2 KB, which has the flying card
live_card_bank: .res 1

.macro push_registers
    pha
    txa
    pha
    tya
    pha
.endmacro

.macro send_sprites
    lda #0
    sta OAM_ADDRESS
    lda #>oam
    sta OAM_DMA
.endmacro

; Calls a routine in another bank without changing code_bank, so that the interrupted bank can be restored.
.macro interrupt_call routine
    lda #SELECT_CODE
    sta MMC3_SELECT
    lda #<.bank(routine)
    sta MMC3_BANK
    jsr routine
.endmacro

.code
.proc nmi
    push_registers
    inc frame_count
    lda video_on
    bne :+
    jmp leave_interrupt
:   bit PPU_STATUS
    lda frame_ready
    bne :+
    jsr refresh_sprites
    jmp after_frame
:   send_sprites
    jsr upload_rows
    lda nametable
    ora #CONTROL_NMI
    sta PPU_CONTROL
    lda #0
    sta PPU_SCROLL
    sta PPU_SCROLL
    sta frame_ready
    sta new_sprites
    sta upload_count
    ldx video_on
    dex
    beq :+
    lda #MASK_SHOW
:   sta PPU_MASK

    lda card_bank
    sta live_card_bank
    lda bands_ready
    beq after_frame
    .repeat ::live - ::wanted, index
        lda wanted + index
        sta live + index
    .endrepeat
    dec bands_ready
after_frame:
    jsr start_picture
    jsr read_pads
    jsr run_sound
    lda in_background
    beq leave_interrupt
    jmp leave_background
.endproc

; Runs when the main code hasn't finished the frame. A Dendy's vblank is so long that its sprite memory may decay unless
; it is rewritten every frame. Other consoles skip the transfer if the list of sprites is only half drawn.
.proc refresh_sprites
    lda new_sprites
    beq send
    lda region
    cmp #REGION_DENDY
    bne done
send:
    send_sprites
done:
    rts
.endproc

.proc irq
    push_registers
    inc band
    lda live_is_exact
    bne start_band_exactly
    jsr start_band
    falls_into leave_interrupt
.endproc

.proc leave_interrupt
    lda mapper_select
    ora #SELECT_SPRITES
    sta MMC3_SELECT
    pla
    tay
    pla
    tax
    pla
    rti
.endproc

; The IRQ comes a scanline early, and this waits until the PPU has fetched the next scanline's last tile. The font's
; three banks then change before it fetches any letter of the row below. The first write is 100 cycles into the handler,
; or 94 on a PAL console, whose scanline is shorter. It has about 4 cycles to spare either way.
.proc start_band_exactly
    sta MMC3_IRQ_OFF
    ldx live_pages + 1
    lda page_bank_2,x
    pha
    lda page_bank_3,x
    pha
    ldy page_bank_0,x
    lda page_bank_1,x
    tax
    lda #SELECT_BACKGROUND + 1
    sta MMC3_SELECT
    jsr do_nothing
    .repeat 3
        nop
    .endrepeat
    lda region
    cmp #REGION_PAL
    beq :+
    pha
    pla
:   stx MMC3_BANK
    lda #SELECT_BACKGROUND
    sta MMC3_SELECT
    sty MMC3_BANK
    .repeat 2, later
        lda #SELECT_BACKGROUND + 3 - later
        sta MMC3_SELECT
        pla
        sta MMC3_BANK
    .endrepeat
    jmp leave_interrupt
.endproc

.proc start_picture
    ldx #SELECT_SPRITES
    lda #0
    sta band
    stx MMC3_SELECT
    sta MMC3_BANK
    inx
    ldy live_card_bank
    stx MMC3_SELECT
    sty MMC3_BANK
    lda live_pages
    cmp window_page
    bne start_band
    lda frame_count             ; the train's window is animated by cycling through pages
    lsr
    lsr
    and #WINDOW_PHASES - 1
    clc
    adc window_page
    tay
    bne start_page
.endproc

; The banks switch partway along a scanline, so a band must start on a row whose tiles are the same in both pages.
.proc start_band
    ldx band
    ldy live_pages,x
    falls_into start_page
.endproc

; In: Y = the page.
.proc start_page
    sta MMC3_IRQ_OFF
    ldx band
    lda live_gaps,x
    beq :+
    sta MMC3_IRQ_LATCH
    sta MMC3_IRQ_RELOAD
    sta MMC3_IRQ_ON
:
    .repeat 4, quarter
        lda #SELECT_BACKGROUND + quarter
        sta MMC3_SELECT
        lda .ident(.sprintf("page_bank_%d", quarter)),y
        sta MMC3_BANK
    .endrepeat
    rts
.endproc

.proc upload_rows
    ldy #0
    ldx #0
next_row:
    cpy upload_count
    bne :+
    rts
:   lda upload_hi,y
    sta PPU_ADDRESS
    lda upload_lo,y
    sta PPU_ADDRESS
    .repeat ::ROW_BYTES, column
        lda upload_bytes + column,x
        sta PPU_DATA
    .endrepeat
    txa
    adc #ROW_BYTES              ; the comparison left the carry clear
    tax
    iny
    jmp next_row
.endproc

.proc run_sound
    interrupt_call update_sound
    lda #SELECT_CODE
    sta MMC3_SELECT
    lda code_bank
    sta MMC3_BANK
    lda #SELECT_DATA
    sta MMC3_SELECT
    lda data_bank
    sta MMC3_BANK
    rts
.endproc
