; The pop-up that asks how to play a card that has several uses: to beat, to transfer, to show, or to hold as the cover
; for a later open card (see held.s).

.include "screens/table/table.inc"

; An offer is one choice in the pop-up, numbered like its WAY_ bit:
; 0 to beat, 1 to transfer, 2 to show, and FIRST_HOLD or more to hold.
FIRST_HOLD  = 3
MOST_OFFERS = 4

.segment "TABLE_RAM"
chosen_card: .res 1
offers:      .res MOST_OFFERS
offer_ends:  .res MOST_OFFERS   ; where each offer's text ends in the balloon's line
offer_count: .res 1
chosen:      .res 1
is_choosing_way: .res 1         ; 1 while the pop-up is open
index:       .res 1

.segment "TABLE"
move_kinds: .byte 0, MOVE_TRANSFER, MOVE_SHOW

; In: A = a card that can be played in at least one way. Out: A = the move, with the carry clear.
; Or else the carry is set, and A = the attack to hold the card on, or NONE if the player cancelled.
.proc choose_way
    sta chosen_card
    jsr list_offers
    ldx offer_count
    dex
    bne :+
    jmp confirmed
:   inc is_choosing_way
    load_text TEXT_PROMPT_CHOOSE
    jsr set_prompt
    lda #0
    jsr end_runs
show:
    play_effect SONG_SFX_CURSOR
    jsr draw_offers
next_press:
    wait_for_press offer_hooks
    on_press BUTTON_A, close
    on_press BUTTON_B, cancel
    ldx chosen
    on_press BUTTON_RIGHT, right
    tya
    and #BUTTON_LEFT
    beq next_press
    dex
    bpl :+
    ldx offer_count
    dex
:   stx chosen
    jmp show
right:
    inx
    cpx offer_count
    bne :-
    ldx #0
    beq :-
cancel:
    play_effect SONG_SFX_CANCEL
    jsr hush
    sta is_choosing_way
    lda #NONE
    sec
    rts
close:
    jsr hush
    sta is_choosing_way
confirmed:
    ldx chosen
    lda offers,x
    cmp #FIRST_HOLD
    bcc offered_move
    sbc #FIRST_HOLD - 1
    clc
    adc scene_cover_count
    sec
    rts
.endproc

; In: A = an offer that isn't a hold. Out: A = its move, carry clear. Keeps X.
.proc offered_move
    tay
    lda move_kinds,y
    ora chosen_card
    clc
    rts
.endproc

; Lists the card's offers. If one of them is the hinted move, it starts out selected.
.proc list_offers
    ways = scratch
    ldy chosen_card
    lda view_ways,y
    sta ways
    ldx #0
    stx offer_count
    stx chosen
next_way:
    lsr ways
    bcc :+
    txa
    jsr offered_move
    cmp hinted_move
    bne not_hinted
    lda offer_count
    sta chosen
not_hinted:
    txa
    jsr add_offer
:   inx
    cpx #FIRST_HOLD
    bne next_way
    falls_into offer_hold
.endproc

; Offers to hold the card on a later open card that it beats. If the card also beats the oldest open card, the offer is
; made only if no other card beats the later one, and some other card beats the oldest.
.proc offer_hold
    needed = scratch
    covers = scratch + 1
    ldy chosen_card
    lda view_ways,y
    and #<-WAY_LATER
    sta needed
    lda view_ways,y
    lsr
    bcc offer
    lda #0
    sta covers
    ldx hand_size
next_card:
    dex
    bmi weighed
    ldy hand_cards,x
    cpy chosen_card
    beq next_card
    lda view_ways,y
    ora covers
    sta covers
    jmp next_card
weighed:
    lda covers
    eor #$FF
    and needed
    sta needed
    lsr covers
    bcc done
offer:
    lda needed
    beq done
    jsr find_target
    tya
    sec
    sbc scene_cover_count
    adc #FIRST_HOLD - 1 - 1
    bne add_offer
done:
    rts
.endproc

; In: A = an offer. Keeps X.
.proc add_offer
    ldy offer_count
    sta offers,y
    inc offer_count
    rts
.endproc

; Appends an offer's label. If any offer is a hold, each cover is labelled with the card that it would beat.
.proc append_offer
    ldx index
    lda offers,x
    beq cover
    cmp #FIRST_HOLD
    bcc by_word
    sbc #FIRST_HOLD - 1
    bne by_card
cover:
    ldx offer_count
    ldy offers - 1,x
    cpy #FIRST_HOLD
    bcs by_card
by_word:
    add_text TEXT_WAY_BEAT
    jmp append_text
by_card:
    clc
    adc scene_cover_count
    tax
    lda scene_attacks,x
    jmp append_card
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
    jsr append_offer
    lda #GLYPH_SPACE
    jsr append_glyph
    ldx index
    lda line_length
    sta offer_ends,x
    inc index
    lda index
    cmp offer_count
    bne next_offer
    jsr announce_line
    jmp redraw
.endproc

offer_hooks: prompt_hooks declare_offers, focus_offer, answer_offer_call

.proc declare_offers
    start = scratch
    offer = scratch + 1
    target_shape 0, 3 * 8, BUTTON_A
    lda #0
    sta start
    sta offer
next:
    ldy offer
    lda offer_ends,y
    sec
    sbc start
    tiles_to_pixels
    sta candidate_width
    lda balloon_column
    sec                         ; one more, for the balloon's edge
    adc start
    tiles_to_pixels
    tax
    lda offer_ends,y
    sta start
    tya
    ldy #BALLOON_ROW * 8
    jsr add_target
    inc offer
    lda offer
    cmp offer_count
    bne next
    rts
.endproc

; In: X = an offer. Selects it, and reports its move to the host in `pointed`.
.proc focus_offer
    stx chosen
    lda offers,x
    cmp #FIRST_HOLD
    bcc :+
    lda #0
:   jsr offered_move
    sta pointed
    jmp draw_offers
.endproc

; In: A = a host's call. CALL_SAY is left pending, because the pop-up is using the balloon.
.proc answer_offer_call
    cmp #CALL_SAY
    beq :+
    jmp answer_call
:   rts
.endproc
