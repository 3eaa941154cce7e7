; The pop-up for a card that could beat, transfer or be shown.

.include "screens/table/table.inc"

.segment "TABLE_RAM"
card:   .res 1
offers: .res 3                  ; 0 to beat, 1 to transfer, 2 to show
offer_ends: .res 3              ; within the balloon's line
count:  .res 1
chosen: .res 1
index:  .res 1

.segment "TABLE"
move_kinds: .byte 0, MOVE_TRANSFER, MOVE_SHOW

; In: A = a playable card. Out: A = the move, or carry set if the person thought better of it.
.proc choose_way
    sta card
    tay
    lda view_ways,y
    ldy #0
    sty chosen
    ldx #0
next_way:
    lsr
    bcc :+
    pha
    txa
    sta offers,y
    lda move_kinds,x            ; it opens on the hint's way
    ora card
    cmp hinted_move
    bne not_hinted
    sty chosen
not_hinted:
    iny
    pla
:   inx
    cpx #3
    bne next_way
    sty count
    dey
    bne :+
    jmp confirmed

:   load_text TEXT_PROMPT_CHOOSE
    jsr set_prompt
    lda #0
    jsr end_runs
show:
    play_effect SONG_SFX_CURSOR
    jsr draw_offers
next_press:
    wait_for_press_or answer_offer_call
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
    add_text TEXT_WAY_BEAT
    jsr append_text
    lda #GLYPH_SPACE
    jsr append_glyph
    ldx index
    lda line_length
    sta offer_ends,x
    inc index
    lda index
    cmp count
    bne next_offer
    jsr announce_line
    jmp redraw
.endproc

; In: A = a host's call.
.proc answer_offer_call
    cmp #CALL_POINT
    beq :+
    jmp answer_call
:   lda point_y
    sec
    sbc #BALLOON_ROW * 8
    cmp #3 * 8
    bcs nothing
    lda point_x
    lsr
    lsr
    lsr
    clc                         ; one more, for the balloon's edge
    sbc balloon_column
    ldx #0
next_offer:
    cmp offer_ends,x
    bcc found
    inx
    cpx count
    bne next_offer
nothing:
    jmp point_at_nothing
found:
    stx chosen
    jsr draw_offers
    ldx chosen
    ldy offers,x
    lda move_kinds,y
    ora card
    ldx #BUTTON_A
    jmp answer_pointing
.endproc
