; The sound driver, which the NMI handler runs. It has two players, for music and for effects, with four tracks each.
; While an effect has a track for a channel, that track is heard, and the music's track carries on silently.
; durak_nes/generate/music/songs.py describes the data format.

.include "system/system.inc"

.import song_directory, volumes_at_levels
.import periods_lo, periods_hi, region_periods
.export songs

CHANNELS = 4
TRACKS   = 2 * CHANNELS
MUSIC    = 0                    ; a player's number is the index of its first track
EFFECT   = CHANNELS
TRIANGLE = 2
NOISE    = 3
SILENT   = $30
LOUDEST  = $F0

; The start of an instrument
.struct Instrument
    frames      .byte
    repeat_from .byte
    bends       .byte
.endstruct

.zeropage
reader: .res 2
player: .res 1
track:  .res 1

.bss
music_request:  .res 1          ; a SONG_, or 0 for no change
effect_request: .res 1
; Indexed by track
places_lo:   .res TRACKS
places_hi:   .res TRACKS        ; 0 when the track is idle
steps_left:  .res TRACKS
lengths:     .res TRACKS
notes:       .res TRACKS
instruments: .res TRACKS
levels:      .res TRACKS        ; times 16
ages:        .res TRACKS        ; the next frame of the note's instrument
; Indexed by player, which is MUSIC or EFFECT
.struct Clock
    tempo    .word
    fraction .word
.endstruct
.struct Song
    bank      .byte
    following .byte
    address   .word
.endstruct
clocks: .res 2 * .sizeof(Clock)
songs:  .res 2 * .sizeof(Song)
last_period_hi: .res CHANNELS
bend:   .res 1                  ; in 512ths of the period; bit 7 is set to shorten it
.assert .sizeof(Clock) = EFFECT && .sizeof(Song) = EFFECT, error, "sound.s indexes clocks and songs by player"

.segment "SOUND"
.proc start_sound
    lda #%1111
    sta APU_CHANNELS
    lda #SILENT
    sta APU_VOLUME
    sta APU_VOLUME + 4
    sta APU_VOLUME + 4 * NOISE
    lda #$80
    sta APU_VOLUME + 4 * TRIANGLE
    lda #$08                    ; unless the sweep units are set like this, they mute low notes
    sta APU_SWEEP
    sta APU_SWEEP + 4
    sta APU_PERIOD_HI + 4 * NOISE
    rts
.endproc

.proc update_sound
    ldx #MUSIC
    lda music_request
    jsr run_player
    ldx #EFFECT
    lda effect_request
    jsr run_player
    lda #0
    sta music_request
    sta effect_request

    ldx #CHANNELS - 1
next_channel:
    stx track
    lda option_sound
    bne music
    lda places_hi + EFFECT,x
    beq music
    jsr age_track               ; the tune goes on unheard
    lda track
    ora #EFFECT
    tax
    bne sound
music:
    lda option_music
    beq sound
    jsr silence_channel
    jmp next
sound:
    jsr sound_track
next:
    ldx track
    dex
    bpl next_channel
    rts
.endproc

; In: X = a player, A = a song to start, or 0.
.proc run_player
    stx player
    tay
    bne start_song
    clc
    lda clocks + Clock::fraction,x
    adc clocks + Clock::tempo,x
    sta clocks + Clock::fraction,x
    lda clocks + Clock::fraction + 1,x
    adc clocks + Clock::tempo + 1,x
    sta clocks + Clock::fraction + 1,x
    bcs step_tracks
    rts
.endproc

; In: Y = a song, or 0 for silence; player.
.proc start_song
    ldx player
    lda #0
    sta clocks + Clock::fraction,x
    sta clocks + Clock::fraction + 1,x
    falls_into follow_with
.endproc

; In: X = player, Y = a song. With bit 7 set, it starts after its introduction.
.proc follow_with
    tya
    pha
    and #$7F
    sta track
    asl
    adc track
    tay
    lda song_directory,y
    sta reader
    sta songs + Song::address,x
    lda song_directory + 1,y
    sta reader + 1
    sta songs + Song::address + 1,x
    lda song_directory + 2,y
    sta songs + Song::bank,x
    jsr open_song_bank
    ldy #SONG_NEXT
    lda (reader),y
    sta songs + Song::following,x
    lda region
    asl
    tay
    lda (reader),y
    sta clocks + Clock::tempo,x
    iny
    lda (reader),y
    sta clocks + Clock::tempo + 1,x

    ldy #SONG_TRACKS
    pla
    bpl next_track
    ldy #SONG_REPEATS
next_track:
    lda (reader),y
    iny
    clc
    adc reader
    sta places_lo,x
    lda (reader),y
    bmi :+                      ; the song has no such track
    adc reader + 1
    bne :++
:   lda #0
:   sta places_hi,x
    lda #1
    sta steps_left,x
    lda #LOUDEST
    sta levels,x
    iny
    inx
    txa
    and #CHANNELS - 1
    bne next_track
    ldx player
    falls_into step_tracks
.endproc

; In: X = player.
.proc step_tracks
    jsr open_song_bank
next_track:
    lda places_hi,x
    beq skip
    dec steps_left,x
    bne skip
    sta reader + 1
    lda places_lo,x
    sta reader
    ldy #0
next_byte:
    lda (reader),y
    bpl note
    iny
    cmp #CODE_INSTRUMENT
    and #$3F
    bcs :+
    adc #1
    sta lengths,x
    bne next_byte
:   sta instruments,x
    bcs next_byte
level:
    iny
    lda (reader),y
    sta levels,x
    iny
    bne next_byte
note:
    cmp #CODE_LEVEL
    beq level
    cmp #CODE_END
    beq ended
    bcc pitch
    iny
    sbc #CODE_END + 1 - LATER_INSTRUMENTS
    bcs :-
pitch:
    sta notes,x
    lda #0
    sta ages,x
    lda lengths,x
    sta steps_left,x
    tya
    sec
    adc reader
    sta places_lo,x
    bcc skip
    inc places_hi,x
skip:
    inx
    txa
    and #CHANNELS - 1
    bne next_track
    rts
ended:
    ldx player
    ldy songs + Song::following,x
    jmp follow_with
.endproc

; In: X = a player. Keeps X and Y.
.proc open_song_bank
    lda #SELECT_DATA
    sta MMC3_SELECT
    lda songs + Song::bank,x
    sta MMC3_BANK
    rts
.endproc

; Moves a track's note on by a frame. In: X = the track. Keeps X.
; Out: carry clear if it is silent; otherwise reader = its instrument, and Y = this frame.
.proc age_track
    lda places_hi,x
    beq silent
    lda notes,x
    cmp #CODE_REST
    beq silent
    lda instruments,x
    asl
    pha
    txa
    and #EFFECT
    tay
    lda #SELECT_DATA
    sta MMC3_SELECT
    lda songs + Song::bank,y
    sta MMC3_BANK
    sty player
    lda songs + Song::address,y
    adc #SONG_INSTRUMENTS
    sta reader
    lda songs + Song::address + 1,y
    adc #0
    sta reader + 1
    pla
    tay
    iny
    lda (reader),y
    pha
    dey
    lda (reader),y
    ldy player
    adc songs + Song::address,y
    sta reader
    pla
    adc songs + Song::address + 1,y
    sta reader + 1

    lda ages,x
    ldy #Instrument::frames
    cmp (reader),y
    bcc :+
    ldy #Instrument::repeat_from
    lda (reader),y
    sta ages,x
:   inc ages,x
    tay
    sec
    rts
silent:
    clc
    rts
.endproc

; In: X = a track, track = its channel.
.proc sound_track
    frame  = player
    frames = bend
    jsr age_track
    bcc silence_channel
    sty frame
    ldy #Instrument::frames
    lda (reader),y
    sta frames
    ldy #Instrument::bends
    lda (reader),y
    pha
    lda #.sizeof(Instrument)
    jsr skip_bytes
    lda (reader),y
    and #$0F
    ora levels,x
    tay
    lda volumes_at_levels,y
    ldy frame
    eor (reader),y              ; the duty is the instrument's, and the volume the table's
    and #$0F
    eor (reader),y
    tay
    lda notes,x
    pha
    tya
    jsr set_volume
    pla
    tay
    pla
    beq straight
    tya
    pha
    lda frames
    jsr skip_bytes
    pla
    clc
    adc (reader),y
    pha
    lda frames
    jsr skip_bytes
    lda (reader),y
    sta bend
    pla
    jmp set_pitch
straight:
    sta bend
    tya
    jmp set_pitch

; Adds A to reader. Out: Y = the frame.
skip_bytes:
    clc
    adc reader
    sta reader
    bcc :+
    inc reader + 1
:   ldy frame
    rts
.endproc

; In: track = the channel.
.proc silence_channel
    lda #SILENT
    falls_into set_volume
.endproc

; In: A = duty and volume, track = the channel. Out: X = the offset of its registers.
.proc set_volume
    tay
    lda track
    asl
    asl
    tax
    tya
    cpx #4 * TRIANGLE
    bne write
    and #$0F
    beq :+
    lda #$7F
:   ora #$80
write:
    sta APU_VOLUME,x
    rts
.endproc

; In: A = a pitch, bend, track = the channel, X = the offset of its registers.
.proc set_pitch
    cpx #4 * NOISE
    beq noise
    ldy region
    clc
    adc region_periods,y
    cpx #4 * TRIANGLE
    bne :+
    adc #12 - 1                 ; the triangle sounds an octave below a pulse of the same period
:   tay
    jsr bend_period
    sta APU_PERIOD_LO,x
    lda periods_hi,y
    ora #$08
    ldy track
    cmp last_period_hi,y
    beq :+                      ; rewriting the period's high byte would click
    sta last_period_hi,y
    sta APU_PERIOD_HI,x
:   rts
noise:
    and #$0F
    sta APU_PERIOD_LO + 4 * NOISE
    rts
.endproc

; In: Y = a pitch, bend. Out: A = its period's low byte, bent. Keeps X and Y.
; A bend stops short of changing the period's high byte, because writing that byte clicks.
.proc bend_period
    eighth = reader
    parts  = reader + 1
    lda bend
    bne :+
    lda periods_lo,y
    rts
:   lda periods_hi,y
    sta parts
    lda periods_lo,y
    .repeat 3
        lsr parts
        ror
    .endrepeat
    sta eighth
    lda bend
    sta parts
    lda #0
    .repeat 4                   ; an eighth of the period, times the bend's four bits, over 16
        lsr parts
        bcc :+
        clc
        adc eighth
:       ror
    .endrepeat
    lsr
    lsr
    adc #0
    sta parts
    lda periods_lo,y
    bit bend
    bmi shorten
    adc parts
    bcc :+
    lda #$FF
:   rts
shorten:
    sec
    sbc parts
    bcs :+
    lda #0
:   rts
.endproc
