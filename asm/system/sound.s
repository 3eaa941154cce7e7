; The sound driver, which the NMI handler runs. It has two players, for music and for effects, with four tracks each.
; While an effect has a track for a channel, that track is heard, and the music's track carries on silently.
; durak_nes/generate/music/songs.py describes the data format.

.include "system/system.inc"

.import song_directory, instruments_lo, instruments_hi, instrument_lasts, instrument_vibratos
.import periods_lo, periods_hi, region_periods
.export songs

CHANNELS = 4
TRACKS   = 2 * CHANNELS
MUSIC    = 0                    ; a player's number is the index of its first track
EFFECT   = CHANNELS
TRIANGLE = 2
NOISE    = 3
SILENT   = $30
WAVE_FRAMES = 10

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
ages:        .res TRACKS
; Indexed by player, which is MUSIC or EFFECT
.struct Clock
    tempo    .word
    fraction .word
.endstruct
clocks: .res 2 * .sizeof(Clock)
songs:  .res EFFECT + 2         ; +0: the song's bank; +1: the song that follows it
last_period_hi: .res CHANNELS
wave_step: .res 1
depth:     .res 1               ; the vibrato depth of the current note
.assert .sizeof(Clock) = EFFECT, error, "sound.s needs the effect's clock to follow the music's"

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
    dec wave_step
    bpl :+
    lda #WAVE_FRAMES - 1
    sta wave_step

:   ldx #CHANNELS - 1
next_channel:
    stx track
    ldy option_music
    lda option_sound
    bne :+
    lda places_hi + EFFECT,x
    beq :+
    txa
    ora #EFFECT
    tax
    ldy #0
:   jsr sound_track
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
    ldy #CHANNELS - 1
age:
    lda ages,x
    cmp #$FF
    adc #1
    bcs :+
    sta ages,x
:   inx
    dey
    bpl age

    ldx player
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

.proc follow_with
    sty track
    tya
    asl
    adc track
    tay
    lda song_directory,y
    sta reader
    lda song_directory + 1,y
    sta reader + 1
    lda song_directory + 2,y
    sta songs,x
    jsr open_song_bank
    ldy #SONG_NEXT
    lda (reader),y
    sta songs + 1,x
    lda region
    asl
    tay
    lda (reader),y
    sta clocks + Clock::tempo,x
    iny
    lda (reader),y
    sta clocks + Clock::tempo + 1,x

    ldy #SONG_TRACKS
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
    iny
    inx
    cpy #SONG_TRACKS + 2 * CHANNELS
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
note:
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
    ldy songs + 1,x
    jmp follow_with
.endproc

; In: X = a player. Keeps X and Y.
.proc open_song_bank
    lda #SELECT_DATA
    sta MMC3_SELECT
    lda songs,x
    sta MMC3_BANK
    rts
.endproc

; In: X = a track, track = its channel, Y nonzero to mute it.
.proc sound_track
    tya
    bne silence
    lda places_hi,x
    beq silence
    lda notes,x
    cmp #CODE_REST
    beq silence
    pha
    ldy instruments,x
    lda ages,x
    cmp #VIBRATO_DELAY
    lda #0
    bcc :+
    lda instrument_vibratos,y
:   sta depth
    lda instruments_lo,y
    sta reader
    lda instruments_hi,y
    sta reader + 1
    lda instrument_lasts,y
    cmp ages,x
    bcc :+
    lda ages,x
:   tay
    lda (reader),y
    jsr set_volume
    pla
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
    sta APU_PERIOD_LO + 4 * NOISE
    rts
silence:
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

; In: Y = a pitch, depth. Out: A = its period's low byte, with vibrato. Keeps X and Y.
; The vibrato is skipped where it would change the period's high byte, because writing that byte clicks.
.proc bend_period
    amount = reader
    bend   = reader + 1
    lda depth
    beq straight
    lda periods_hi,y
    sta bend
    lda periods_lo,y
    .repeat 3
        lsr bend
        ror
    .endrepeat
    lsr                         ; a 64th of the period is 27 cents
    lsr
    lsr
    sta amount
    txa
    pha
    ldx wave_step
    lda wave,x
    tax
    lda #0
    cpx #0
    beq scaled
    clc
:   adc amount
    dex
    bne :-
scaled:
    ldx depth
    sta amount
    lda #4                      ; rounds the division by 8 below
    clc
:   adc amount
    dex
    bne :-
    ror
    lsr
    lsr
    sta bend
    pla
    tax
    lda wave_step
    cmp #WAVE_FRAMES / 2
    lda periods_lo,y
    bcs down
    adc bend
    bcs straight
    rts
down:
    sbc bend
    bcc straight
    rts
straight:
    lda periods_lo,y
    rts
wave: .byte 0, 2, 3, 3, 2, 0, 2, 3, 3, 2
.endproc
