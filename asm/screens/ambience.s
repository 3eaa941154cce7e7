; The choice of music, and chance that touches only the show: who sits down, and what they say.

.include "screens/screens.inc"

.export music_playing

.bss
music_playing: .res 1

.code
; In: A = a SONG_. A tune that is already playing goes on.
.proc play_music
    cmp music_playing
    beq :+
    sta music_playing
    sta music_request
:   rts
.endproc

; In: A = a bound. Out: A = a number below it, and Z to match. Keeps X.
.proc whim_below
    tay
    lda whims
    asl
    asl
    sec
    adc whims                   ; so that two whims on one frame differ
    sta whims
    eor whims + 1
    jsr multiply
    tay
    rts
.endproc
