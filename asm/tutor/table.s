; Setting up a table for two or three from a stored position.

.include "tutor/tutor.inc"

.bss
tutor_number: .res 1            ; which lesson or puzzle is being played

.segment "TUTOR"
; In: reader = a position, A = the character across the table. Out: A and X = the address after it, low and high.
.proc set_table
    sta characters + 1
    lda #WHO_OLEG
    ldx option_character
    cpx #WHO_OLEG
    bne :+
    lda #WHO_VERA
:   sta characters + 2
    cpx characters + 1
    bne :+
    ldx #WHO_SASHA
:   stx characters
    lda #KIND_PAD_1
    sta kinds
    lda #KIND_HARD
    sta kinds + 1
    sta kinds + 2
    lda #GAME_TRIAL
    sta which_game
    lda #STATUS_PLAYING
    sta status
    lda #0
    sta deal_typed
    sta served_seat
    sta leg
    sta leg_hour
    fill_bytes out_places, MAX_SEATS
    copy_bytes tutor_rules, rules, RULE_BYTES
    jsr read_position
    lda reader
    pha
    lda reader + 1
    pha
    lda attack_place
    jsr start_position
    pla
    tax
    pla
    rts
.endproc

.proc read_position
    holder = scratch + 1
    jsr read_byte
    sta trump_card
    jsr read_byte
    sta attack_place
    jsr read_byte
    sta rule_deck
    jsr read_byte
    sta rule_players
    jsr read_byte
    sta rule_transfer
    jsr read_byte
    sta rule_lead
    ldx #CARDS - 1
    ldy rule_deck
next_place:
    txa
    sec
    sbc deck_first_cards,y
    cmp deck_sizes,y
    lda #PLACE_DISCARD
    bcc :+
    lda #PLACE_ABSENT
:   sta places,x
    dex
    bpl next_place
    inx
next_hand:
    stx holder
    txa
    ora #KNOWN
    jsr read_cards
    ldx holder
    inx
    lda rule_players            ; this is 0 for two players
    cmp holder
    bcs next_hand

    lda #PLACE_TALON
    jsr read_cards
    ldy rule_deck
    ldx deck_sizes,y
    ldy #0
    beq compare
next_card:
    lda legal,y
    dex
    sta deck,x
    iny
compare:
    cpy legal_count
    bne next_card

    lda #PLACE_TABLE
    jsr read_cards
    sty attack_count
    copy_bytes legal, attacks, MAX_ATTACKS
    lda #PLACE_TABLE
    jsr read_cards
    sty cover_count
    copy_bytes legal, covers, MAX_ATTACKS
    rts
.endproc

; Reads a list of cards. It borrows `legal` as a buffer, because no moves have been listed yet.
; In: A = where they go, for `places`. Out: Y and legal_count = how many; legal = the cards.
.proc read_cards
    place = scratch
    sta place
    jsr read_byte
    sta legal_count
    ldy #0
    beq compare
next_card:
    jsr read_byte
    sta legal,y
    tax
    lda place
    sta places,x
    iny
compare:
    cpy legal_count
    bne next_card
    rts
.endproc

; Out: A. Keeps Y. Clobbers scratch 4-5.
.proc read_byte
    ldx #0
    lda (reader,x)
    inc16 reader
    rts
.endproc

; In: A = a legal move.
.proc make_move
    jsr play_move
    farcall note_places
    rts
.endproc

; In: A = the MAY_ bits for view_rights.
.proc send_snapshot
    pha
    farcall write_snapshot
    pla
    sta view_rights
    lda #NONE
    sta table_avenger
    rts
.endproc
