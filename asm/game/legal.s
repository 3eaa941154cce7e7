; The legal moves, in rising order of their codes.

.include "game/game.inc"

.code
; Out: legal, legal_count, rank_on_table. Clobbers scratch 0-1.
.proc list_legal_moves
    jsr mark_table_ranks
    lda #0
    sta legal_count
    lda phase
    cmp #PHASE_OVER
    beq done
    cmp #PHASE_DEFEND
    beq list_defences

    ldx #0
next_card:
    jsr is_held
    bne skip
    lda phase
    beq allowed                 ; any card may be led
    ldy card_ranks,x
    lda rank_on_table,y
    bne allowed
    cpx #RED_JOKER
    bcc skip
    lda phase
    cmp #PHASE_MORE
    beq skip
allowed:
    txa
    jsr add_move
skip:
    inx
    cpx #CARDS
    bne next_card

    lda phase
    beq done
    lda #MOVE_PASS
    jmp add_move
done:
    rts
    .assert PHASE_LEAD = 0, error, "list_legal_moves needs lead to be the first of PHASES"
.endproc

.proc list_defences
    ldy cover_count
    ldx attacks,y
    jsr aim_at_card
    ldx #0
next_card:
    jsr is_held
    bne skip
    jsr beats_target
    bcc skip
    txa
    jsr add_move
skip:
    inx
    cpx #CARDS
    bne next_card

    jsr find_transfer_bar
    cmp #BAR_SHOW_ONLY
    beq shows
    bcs take
    lda #MOVE_TRANSFER
    jsr list_transfers
shows:
    lda rule_transfer
    cmp #TRANSFER_SHOW
    bne take
    lda #MOVE_SHOW
    jsr list_transfers
take:
    lda #MOVE_TAKE
    falls_into add_move
.endproc

; In: A = a move. Keeps X.
.proc add_move
    ldy legal_count
    sta legal,y
    inc legal_count
    rts
.endproc

; Out: A = a BAR_, which says why the defender may not transfer; BAR_NONE if it may.
.proc find_transfer_bar
    ldy #BAR_OFF
    lda rule_transfer
    beq found
    ldy #BAR_TOO_SOON
    lda discarded
    bne :+
    lda rule_first_transfer
    bne found
:   ldy #BAR_TOO_LATE
    lda cover_count
    bne found
    jsr find_next_defender
    ldy #BAR_NO_ROOM
    lda counts,x
    cmp attack_count
    bcc found
    ldy #BAR_SHOW_ONLY
    cmp attack_count
    beq found
    ldy #BAR_NONE
found:
    tya
    rts
    .assert BAR_NONE = 0 && BAR_SHOW_ONLY = 1, error, "the rest must bar shows too"
.endproc

; In: A = MOVE_TRANSFER or MOVE_SHOW. Lists that move for each card of the attack's rank that can make it.
.proc list_transfers
    kind = scratch
    sta kind
    lda attacks
    and #<~3
    tax
next_card:
    jsr is_held
    bne skip
    bit kind
    bpl allowed
    test_trump
    bcc skip
    cpx shown
    beq skip
    cpx shown + 1
    beq skip
allowed:
    txa
    ora kind
    jsr add_move
skip:
    inx
    cpx #CARDS
    beq done
    txa
    and #3
    bne next_card
done:
    rts
    .assert MOVE_SHOW = $80, error, "list_transfers needs SHOW to be a move's top bit"
.endproc

; In: X = a card. Out: Z set if the seat to move holds it.
.proc is_held
    lda places,x
    and #PLACE_BITS
    cmp seat
    rts
.endproc

; Out: rank_on_table = how many cards of each rank lie on the table.
.proc mark_table_ranks
    lda #0
    ldx #RANKS - 1
:   sta rank_on_table,x
    dex
    bpl :-
    ldy attack_count
next_pair:
    dey
    bmi done
    lda attacks,y
    jsr count_card
    cpy cover_count
    bcs next_pair
    lda covers,y
    jsr count_card
    jmp next_pair
count_card:
    lsr
    lsr
    tax
    inc rank_on_table,x
done:
    rts
.endproc
