; The ceremony: each epaulette comes slowly down onto one of the durak's shoulders, and lands with a fanfare.

.include "screens/screens.inc"
.export start_ceremony, put_epaulettes

SHOULDER_Y = 76

.segment "MENU_RAM"
hung:   .res 1                  ; how many have landed
height: .res 1                  ; the Y position of the one that is falling
index:  .res 1

.segment "RESULT"
.proc start_ceremony
    lda #0
    sta hung
    sta height
    rts
.endproc

; Runs every frame.
.proc put_epaulettes
    ldx hung
    stx index
    cpx view_epaulettes
    beq next_hung
    ldy height
    jsr put_one
    inc height
    lda height
    cmp #SHOULDER_Y
    bne next_hung
    lda #0
    sta height
    inc hung
    play_effect SONG_SFX_TRUMP
next_hung:
    dec index
    bmi done
    ldx index
    ldy #SHOULDER_Y
    jsr put_one
    jmp next_hung
put_one:
    lda shoulders,x
    tax
    lda #CELL_EPAULETTE
    jmp put_sprite
done:
    rts
shoulders: .byte 88, 152
.assert * - shoulders = MOST_EPAULETTES, error, "put_epaulettes needs a shoulder for each epaulette"
.endproc
