; The choice of music, and "whims": random numbers for cosmetic choices, such as who sits down and what they say.

.include "screens/screens.inc"

.export music_playing

.bss
music_playing: .res 1

.code
; In: A = a SONG_. If that tune is already playing, it is not restarted.
.proc play_music
    cmp music_playing
    beq :+
    sta music_playing
    sta music_request
:   rts
.endproc

; In: A = a bound. Out: A = a random number below it, and Z to match. Keeps X.
.proc whim_below
    tay
    lda whims
    asl
    asl
    sec
    adc whims                   ; advance the state, so that two calls in one frame differ
    sta whims
    eor whims + 1
    jsr multiply
    tay
    rts
.endproc
