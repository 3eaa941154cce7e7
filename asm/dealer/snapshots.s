; The snapshots that the local dealer writes to the mailbox. Training mode and a shared console differ from an ordinary
; game only in what this file sends.

.include "dealer/dealer.inc"
.import write_code

.macro send field, variable
    lda variable
    sta field
.endmacro

.segment "DEALER"
; Writes the table's settings, the viewer's view and legal moves, and the report without the cards hidden from them.
.proc write_snapshot
    jsr write_table
    jsr write_seats
    jsr write_state
    jsr write_holders
    jsr write_ways
    ldy #0
    sty event_count
    beq compare
next_event:
    jsr add_event
    iny
compare:
    cpy report_length
    bne next_event
    rts
.endproc

; In: Y = an entry of the report, view_open. Keeps Y.
.proc add_event
    lda view_open
    jsr seen_card
    ldx event_count
    sta event_cards,x
    lda report_seats,y
    asl
    asl
    asl
    asl
    ora report_events,y
    sta event_kinds,x
    inc event_count
    rts
.endproc

; Writes the table_ fields.
; The deal number gives away every hand, so it is sent only if the player typed it, or once the game is over.
.proc write_table
    send table_seats, players
    ldx rule_deck
    lda deck_sizes,x
    sta table_deck
    send table_teams, rule_teams
    send table_leg, leg
    send table_hour, leg_hour
    send table_passed, arrival
    jsr find_rung
    sta table_rung
    jsr is_unhelped
    eor #>DEED_NO_HINT
    sta table_helped
    lda #0
    ldx which_game
    cpx #GAME_TRIAL
    bne :+
    ldx dealer                  ; lessons and puzzles are trials too, but need no practice label
    bne :+
    lda #1
:   sta table_practice
    lda leg                     ; Training mode is off in legs, lessons and puzzles
    ora dealer
    cmp #1
    lda training
    bcc :+
    lda #0
:   sta table_training
    .assert DEALER_LOCAL = 0, error, "write_table needs local to be the first of DEALERS"
    send table_match, match_length
    copy_bytes characters, table_characters, MAX_SEATS
    jsr is_hosts_table
    beq named
    lda #0
    sta table_people
    fill_bytes table_names, MAX_SEATS * NAME_WIDTH
named:
    copy_bytes losses, table_losses, MAX_SEATS
    ldx players
    ldy last_durak
    dey
    tya
:   dex
    bmi :+
    cmp characters,x
    bne :-
:   stx table_avenger
    jsr count_people
    cmp #2
    lda #0
    sta table_match_over
    rol
    sta table_shared

    ldx status
    cpx #STATUS_FINISHED
    bne :+
    inc table_match_over
:   lda deal_typed
    and #DEAL_TYPED
    cpx #STATUS_PLAYING
    beq :+
    lda #1
:   jsr is_hosts_table
    bne :+
    lda #0
:   sta table_deal_shown
    tax
    beq withheld
    copy_bytes deal_number, table_deal, 4
    farcall write_code
    rts
withheld:
    fill_bytes table_deal, 4
    fill_bytes table_code, CODE_SYMBOLS
    rts
.endproc

; Out: Z set in the review of a host's game, or in practice from it. The host's names stay, and it has no deal number.
; Keeps A.
.proc is_hosts_table
    ldx dealer
    cpx #DEALER_LESSON
    ldx reviewing
    bcc :+
    ldx #REVIEWING_NONE
:   cpx #REVIEWING_HOSTS
    rts
.endproc

; Writes which hands are face up, and which requests the table may make.
.proc write_seats
    ldx served_seat
    stx view_seat
    ldy kinds,x
    lda kind_pads,y
    sta view_pads
    beq :+
    lda bit_masks,x
:   ldx dealer
    cpx #DEALER_PUZZLE
    bne :+
    lda #%11
:   cpx #DEALER_REVIEW
    bne :+
    ora review_open
:   sta view_open
    lda kind_rights,y
    ldx phase
    cpx #PHASE_OVER
    bne :+
    ldx view_pads
    beq :+
    ldx log_state
    bne :+
    ora #MAY_REVIEW
:   ora #MAY_SKIP | MAY_LOG | MAY_AGAIN
    ldx which_game
    cpx #GAME_TRIAL
    bne :+
    and #<~(MAY_AGAIN | MAY_REVIEW)
:   sta view_rights

    ldx players
next:
    dex
    bmi done
    ldy kinds,x
    lda kind_pads,y
    bne :+
    lda table_training
    beq :+
    lda view_open
    ora bit_masks,x
    sta view_open
:   lda kind_pads,y
    beq next
    lda out,x
    bne next
    lda view_rights             ; a person is still in the game
    and #<~MAY_SKIP
    sta view_rights
    jmp next
done:
    rts
.endproc

.proc write_state
    send view_trump, trump_card
    send view_talon, talon
    send view_discarded, discarded
    send view_idle, idle
    send view_mover, seat
    send view_phase, phase
    send view_attacker, attacker
    send view_defender, defender
    send view_epaulettes, epaulettes
    jsr find_shown_durak
    stx view_durak
    lda attacker                ; a save from before teams existed has no attack_place
    ldx rule_teams
    beq :+
    lda attack_place
:   sta view_place
    send view_attack_count, attack_count
    send view_cover_count, cover_count
    copy_bytes counts, view_counts, MAX_SEATS
    copy_bytes out, view_out, MAX_SEATS
    copy_bytes out_places, view_places, MAX_SEATS
    copy_bytes attacks, view_attacks, MAX_ATTACKS
    copy_bytes covers, view_covers, MAX_ATTACKS

    lda #BAR_OFF
    ldx phase
    cpx #PHASE_DEFEND
    bne :+
    jsr find_transfer_bar
:   sta view_bar
    ldy #NONE
    cmp #BAR_OFF
    beq :+
    cmp #BAR_NONE
    beq :+
    ldx attacks
    ldy card_ranks,x
:   sty view_barred_rank
    rts
.endproc

.proc write_holders
    ldy #CARDS - 1
next_card:
    lda places,y
    and #PLACE_BITS
    tax
    cpx #MAX_SEATS
    bcs hidden
    lda bit_masks,x
    and view_open
    bne :+
hidden:
    ldx #NONE
:   txa
    sta view_holders,y
    lda #0
    sta view_ways,y
    dey
    bpl next_card
    rts
.endproc

; Writes view_asked and view_ways. A lone person whose only move is to pass is not asked. At a shared console they are
; asked anyway, because an instant pass would show the others that they had nothing to throw in.
.proc write_ways
    lda #0
    sta view_asked
    lda seat
    cmp served_seat
    bne done
    lda view_pads
    beq done
    ldy legal_count
    beq done
    lda table_shared
    bne asked
    lda legal
    cmp #MOVE_PASS
    beq done
asked:
    inc view_asked
next_move:
    lda legal - 1,y
    cmp #MOVE_PASS
    bcs skip
    and #CARD_BITS
    tax
    lda legal - 1,y
    asl                         ; bit 7 marks a show, and bit 6 a transfer
    bcs show
    bmi transfer
    lda #WAY_PLAY
    bne mark
transfer:
    lda #WAY_TRANSFER
    bne mark
show:
    lda #WAY_SHOW
mark:
    ora view_ways,x
    sta view_ways,x
skip:
    dey
    bne next_move
    lda phase
    cmp #PHASE_DEFEND
    beq write_later_covers
done:
    rts
.endproc

; Marks the cards that would beat each open card after the oldest, so that the player can cover them in any order.
.proc write_later_covers
    way = scratch
    lda #WAY_LATER
    sta way
    ldy cover_count
next_attack:
    iny
    cpy attack_count
    bcs done
    ldx attacks,y
    jsr aim_at_card
    ldx #CARDS - 1
next_card:
    lda view_holders,x
    cmp seat
    bne skip
    jsr beats_target
    bcc skip
    lda view_ways,x
    ora way
    sta view_ways,x
skip:
    dex
    bpl next_card
    asl way
    bcc next_attack
done:
    rts
.endproc
