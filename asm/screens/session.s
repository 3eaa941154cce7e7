; A game as the cartridge keeps it: who sits where, the deal, the match, and a save after every move.

.include "screens/screens.inc"

.bss
next_deal_number: .res 4
chosen_deal_bits: .res 1        ; %1111 if the next game must use that number, a bit for each byte

.code
; In: rules, kinds, characters, match_length.
.proc start_match
    lda #0
    ldx #MAX_SEATS - 1
:   sta losses,x
    dex
    bpl :-
    stx leader
    bmi deal
.endproc

; The next game of the match, or a new match at the same table.
.proc start_next_game
    lda status
    cmp #STATUS_BETWEEN
    bne start_match
    ldx durak
    bmi :+
    inx
    cpx players
    bne :+
    ldx #0
:   stx leader
    falls_into deal
.endproc

.proc deal
    ldx #3
next_byte:
    lda entropy,x
    lsr chosen_deal_bits
    bcc :+
    lda next_deal_number,x
:   sta deal_number,x
    dex
    bpl next_byte

    jsr redeal
    lda #PLAYER_STREAM
    jsr seed_from_deal
    ldx #7
:   lda stream,x
    sta players_stream,x
    dex
    bpl :-
    jsr clear_journal
    lda #STATUS_PLAYING
    sta status
    jsr save_game
    go_to_screen deal_screen
.endproc

; Puts the engine at the start of the game that deal_number and leader describe.
.proc redeal
    jsr load_deal_number
    jsr shuffle_deck
    lda leader
    jmp start_game
.endproc

.proc seed_from_deal
    pha
    jsr load_deal_number
    pla
    jmp seed_stream
.endproc

.proc load_deal_number
    ldx #3
:   lda deal_number,x
    sta stream,x
    dex
    bpl :-
    rts
.endproc

; Goes back to the saved game, wherever it stands.
.proc resume_game
    jsr load_save
    jsr load_trump_tables
    jsr list_legal_moves
    lda status
    cmp #STATUS_PLAYING
    bne :+
    go_to_screen table_screen
:   go_to_screen game_over_screen
.endproc

; In: A = a legal move, from any kind of seat. Plays it and saves.
.proc commit_move
    pha
    jsr add_to_journal
    pla
    jsr play_move
    lda phase
    cmp #PHASE_OVER
    bne :+
    jsr score_match
    jsr keep_record
:   jmp save_game
.endproc

.proc score_match
    ldy #STATUS_FINISHED
    ldx durak
    bmi drawn
    inc losses,x
    lda losses,x
    cmp match_length
    beq done
    bne goes_on
drawn:
    lda match_length
    cmp #1
    beq done
goes_on:
    ldy #STATUS_BETWEEN
done:
    sty status
    rts
.endproc

; A lone person's game counts under the level of the strongest computer: played, lost, drawn.
.proc keep_record
    person = scratch
    jsr count_people
    cmp #1
    bne done
    sty person
    ldx players
    lda #KIND_EASY
:   cmp kinds - 1,x
    bcs :+
    lda kinds - 1,x
:   dex
    bne :--
    sec
    sbc #KIND_EASY
    ldy #RECORD_BYTES
    jsr multiply
    tya
    tax
    lda records,x
    cmp #<MOST_RECORDED
    lda records + 1,x
    sbc #>MOST_RECORDED
    bcs done
    jsr count_one
    lda durak
    bmi drawn
    cmp person
    beq count_one
done:
    rts
drawn:
    inx
    inx
count_one:
    inc records,x
    bne :+
    inc records + 1,x
:   inx
    inx
    rts
.endproc

; Out: A = how many seats are people's, Y = the first of them, or 0.
.proc count_people
    people = scratch + 7
    ldy #0
    sty people
    ldx players
next:
    dex
    bmi done
    lda kinds,x
    cmp #KIND_EASY
    bcs next
    inc people
    txa
    tay
    bcc next
done:
    lda people
    rts
.endproc
