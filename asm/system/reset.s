; The header, and everything from power-on to the first black frame.

.include "system/system.inc"

.segment "HEADER"
    .byte "NES", $1A
    .byte PRG_BYTES / $4000, CHR_BYTES / $2000
    .byte $42                   ; mapper 4, with a battery
    .byte $08                   ; NES 2.0
    .byte 0, 0
    .byte $70                   ; 8 KB of battery RAM
    .byte 0
    .byte $02                   ; all regions
    .byte 0, 0, 0

.segment "VECTORS"
    .addr nmi, reset, irq

.bss
region: .res 1

.segment "RESET"
.proc reset
    .assert * >= $E000, lderror, "only the last bank is dependable at power-on"
    sei
    cld
    ldx #$FF
    txs
    lda #$40
    sta APU_FRAME
    inx
    stx PPU_CONTROL
    stx PPU_MASK
    stx APU_SAMPLES
    stx APU_CHANNELS
    stx MMC3_IRQ_OFF
    stx MMC3_IRQ_LATCH
    stx MMC3_MIRRORING          ; vertical: two nametables side by side
    lda #$80
    sta MMC3_RAM
    ldy #SELECT_SPRITES
:   sty MMC3_SELECT
    stx MMC3_BANK
    iny
    cpy #SELECT_DATA + 1
    bne :-

    bit PPU_STATUS
    jsr wait_for_vblank
    txa
:   .repeat 8, page
        sta page * $100,x
    .endrepeat
    inx
    bne :-
    jsr wait_for_vblank
    jmp start_up
.endproc

.proc wait_for_vblank
again:
    bit PPU_STATUS
    bpl again
    .assert >again = >*, lderror, "a loop that crosses a page can hang on Dendy"
    rts
.endproc

; Finds the region by counting the turns of a 12-cycle loop in one frame: $09xx on NTSC, $0Axx on PAL, $0Bxx on Dendy.
.proc measure_region
    ldx #0
    ldy #<-9
    lda frame_count
:   cmp frame_count
    beq :-
    lda frame_count
turn:
    inx
    bne :+
    iny
:   cmp a:frame_count
    beq turn
    .assert >turn = >*, lderror, "crossing a page would change the count"
    tya
    at_most REGION_DENDY
    sta region
    rts
.endproc

.code
.proc start_up
    bit PPU_STATUS
    lda #CONTROL_NMI
    sta PPU_CONTROL
    jsr measure_region
    farcall start_sound
    jsr no_sprites
    jsr stop_job
    store16 frame_watcher, do_nothing
    inc video_on
    cli
    jsr black_out               ; the palette must be black before anything is shown
    inc video_on
    jmp main
.endproc

; Out: Z set if the cartridge has RAM. The test writes to a byte that no version of the save uses.
.proc has_cartridge_ram
    ldx #$A5
    stx PROBE_ADDRESS
    cpx PROBE_ADDRESS
    rts
.endproc
