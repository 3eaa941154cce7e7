; The pop-up for a card that could beat, transfer or be shown.

.include "screens/table/table.inc"

.segment "TABLE_RAM"
card:   .res 1
offers: .res 3                  ; 0 to beat, 1 to transfer, 2 to show
count:  .res 1
chosen: .res 1
index:  .res 1

.segment "TABLE"
; In: A = a playable card. Out: A = the move, or carry set if the person thought better of it.
.proc choose_way
    sta card
    tay
    lda ways,y
    ldy #0
    sty chosen
    ldx #0
next_way:
    lsr
    bcc :+
    pha
    txa
    sta offers,y
    iny
    pla
:   inx
    cpx #3
    bne next_way
    sty count
    dey
    beq confirmed

    lda #TEXT_PROMPT_CHOOSE
    jsr set_prompt
show:
    play_effect SONG_SFX_CURSOR
    jsr draw_offers
next_press:
    jsr wait_press
    on_press BUTTON_A, close
    on_press BUTTON_B, cancel
    ldx chosen
    on_press BUTTON_RIGHT, right
    tya
    and #BUTTON_LEFT
    beq next_press
    dex
    bpl :+
    ldx count
    dex
:   stx chosen
    jmp show
right:
    inx
    cpx count
    bne :-
    ldx #0
    beq :-
cancel:
    play_effect SONG_SFX_CANCEL
    jsr hush
    sec
    rts
close:
    jsr hush
confirmed:
    ldx chosen
    ldy offers,x
    lda move_kinds,y
    ora card
    clc
    rts
move_kinds: .byte 0, MOVE_TRANSFER, MOVE_SHOW
.endproc

.proc draw_offers
    jsr clear_line
    stx index
next_offer:
    lda #GLYPH_SPACE
    ldx index
    cpx chosen
    bne :+
    lda #GLYPH_POINTER
:   jsr append_glyph
    ldx index
    lda offers,x
    clc
    adc #TEXT_WAY_BEAT
    jsr append_text
    lda #GLYPH_SPACE
    jsr append_glyph
    inc index
    lda index
    cmp count
    bne next_offer
    jsr announce_line
    jmp redraw
.endproc
