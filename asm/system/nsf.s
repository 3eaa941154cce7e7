; The sound driver's entry points for an NSF player. The game itself never calls them.
; durak_nes/rom/nsf.py writes a table at NSF_TRACKS. For each track it has the song, the song to follow, and the bank.

.include "system/system.inc"
.import songs
.export nsf_start, nsf_play

NSF_TRACKS     = $C000
NSF_DATA_BANKS = $5FFA

.bss
following: .res 1

.segment "SOUND"
; In: A = the track, X = 1 for PAL.
.proc nsf_start
    stx region
    .assert REGION_PAL = 1, error, "nsf_start needs PAL to be region 1"
    sta following
    asl
    adc following
    tay
    lda NSF_TRACKS,y
    sta music_request
    lda NSF_TRACKS + 1,y
    sta following
    ldx NSF_TRACKS + 2,y
    stx NSF_DATA_BANKS
    inx
    stx NSF_DATA_BANKS + 1
    jmp start_sound
.endproc

; Overrides the song that follows, because an NSF track has only one bank of songs mapped.
.proc nsf_play
    jsr update_sound
    lda following
    sta songs + 1
    rts
.endproc
