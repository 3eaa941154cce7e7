; Guessing the hidden cards, and playing a move out as Hard would. The playouts run on the engine itself, so the real
; game is copied aside, and put back after each.

.include "coach/coach.inc"
.include "dealer/mailbox.inc"

; The talon's cards above the trump card
HIDDEN_IN_TALON = LATEST_TALON - 1

.bss
is_guessing: .res 1             ; 1 while the engine holds a guess
; For each contender, a bit for each guess in which it has been played out, and for each in which it escaped
tried:       .res 1 + CHALLENGERS
escaped:     .res 1 + CHALLENGERS

.segment "COACH_RAM"
real_public:  .res PUBLIC_BYTES
real_talon:   .res HIDDEN_IN_TALON
playout_seat: .res 1
is_certain:   .res 1            ; 1 if the hidden cards can lie in only one way
moves_left:   .res 1
has_solved:   .res 1            ; 1 once the playout has tried to solve its ending

; The study's snapshots have no events, and any request first puts the real game back. So the events' lists are free.
real_places = event_kinds
.assert event_cards + MOST_EVENTS - event_kinds >= CARDS, lderror, "real_places must fit the events' lists"
; Listing the moves would overwrite this, so the unseen cards are dealt before that.
unseen_cards = legal

.assert state_room - players = PUBLIC_BYTES, lderror, "PUBLIC_BYTES must cover all that a move can change"

.segment "COACH"
.proc forget_playouts
    lda #0
    fill_bytes tried, 2 * (1 + CHALLENGERS)
    rts
    .assert escaped = tried + 1 + CHALLENGERS, error, "forget_playouts needs escaped to follow tried"
.endproc

; In: the game and its mover's view. Out: is_certain.
.proc begin_playouts
    lda seat
    sta playout_seat
    copy_bytes players, real_public, PUBLIC_BYTES
    copy_bytes places, real_places, CARDS
    jsr find_talon_end
:   lda deck,y
    sta real_talon,x
    dey
    dex
    bpl :-

    jsr count_hidden
    ldy #0
    ldx players
:   lda hidden_counts - 1,x
    beq :+
    iny
:   dex
    bne :--
    cpy #2
    bcs :+
    ldy talon
    cpy #2
    bcs :+
    inx
:   stx is_certain
    rts
.endproc

; Out: Y = the index in `deck` of the card above the trump card, X = the last index of real_talon.
.proc find_talon_end
    ldx rule_deck
    ldy deck_sizes,x
    dey
    dey
    ldx #HIDDEN_IN_TALON - 1
    rts
.endproc

; Puts the real game back, if a playout has replaced it.
.proc end_guessing
    lda is_guessing
    beq done
    copy_bytes real_public, players, PUBLIC_BYTES
    copy_bytes real_places, places, CARDS
    jsr find_talon_end
:   lda real_talon,x
    sta deck,y
    dey
    dex
    bpl :-
    dec is_guessing
done:
    rts
.endproc

; In: A = a move, X = its number among the contenders, Y = a guess. Out: Z clear if the mover escapes after that move.
.proc escapes
    move = scratch
    sta move
    lda is_certain
    beq :+
    ldy #0
:   lda tried,x
    and bit_masks,y
    bne known
    txa
    pha
    lda bit_masks,y
    pha
    lda move
    pha
    tya
    jsr guess_cards
    pla
    jsr play_out
    php
    jsr end_guessing
    plp
    pla
    tay
    pla
    tax
    tya
    bcc :+
    ora escaped,x
    sta escaped,x
:   tya                         ; this comes last, so that a job that is stopped leaves no half result
    ora tried,x
    sta tried,x
    tya
    and escaped,x
    rts
known:
    and escaped,x
    rts
.endproc

; In: A = the guess's number. Shuffles the unseen cards, and deals them to the other hands and then to the talon.
.proc guess_cards
    holder = scratch
    sta stream
    lda #0
    fill_bytes stream + 1, 3
    lda #PLAYER_STREAM
    jsr seed_stream
    lda seat
    jsr build_view
    jsr count_hidden
    jsr shuffle_unseen
    inc is_guessing
    ldx #0
    stx holder
next_card:
    cpx unseen_total
    beq done
    ldy holder
:   cpy players
    beq to_talon
    lda hidden_counts,y
    bne to_hand
    iny
    bne :-
to_hand:
    sty holder
    sec
    sbc #1
    sta hidden_counts,y
    tya
    bpl put
to_talon:
    txa
    ldy rule_deck
    clc
    sbc unseen_total
    clc
    adc deck_sizes,y
    tay
    lda unseen_cards,x
    sta deck,y
    lda #PLACE_TALON
put:
    ldy unseen_cards,x
    sta places,y
    inx
    bne next_card
done:
    rts
.endproc

; Out: unseen_cards, in a random order.
.proc shuffle_unseen
    ldx #0
    ldy #0
list:
    lda seen,y
    cmp #PLACE_UNSEEN
    bne :+
    tya
    sta unseen_cards,x
    inx
:   iny
    cpy #CARDS
    bne list
swap:
    cpx #2
    bcc done
    txa
    jsr stream_below
    tay
    dex
    lda unseen_cards,x
    pha
    lda unseen_cards,y
    sta unseen_cards,x
    pla
    sta unseen_cards,y
    jmp swap
done:
    rts
.endproc

; In: A = the first move. Out: carry set if playout_seat escapes.
.proc play_out
    ldx #MOST_PLAYOUT_MOVES + 1
    stx moves_left
    ldx #0
    stx has_solved
next_move:
    jsr play_move
    ldx playout_seat
    lda phase
    cmp #PHASE_OVER
    beq over
    dec moves_left
    beq safe
    lda rule_teams
    bne :+
    lda out,x
    bne safe
:   lda legal
    ldx legal_count
    dex
    beq next_move
    lda seat
    jsr build_view
    jsr try_solving
    bpl solved
    farcall rank_moves
    lda ranked
    jmp next_move
solved:
    lsr
    rts
over:
    jsr side_of
    eor durak
    cmp #1
    rts
safe:
    sec
    rts
.endproc

; After a try that failed, the next comes at the start of a bout. Out: as solve_playout gives it.
.proc try_solving
    farcall is_searched
    bcs unsolved
    lda has_solved
    beq :+
    lda phase
    bne unsolved
:   lda #1
    sta has_solved
    farcall solve_playout
    rts
unsolved:
    lda #NONE
    rts
    .assert PHASE_LEAD = 0, error, "try_solving needs lead to be the first of PHASES"
.endproc
