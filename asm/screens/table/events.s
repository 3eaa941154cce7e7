; Acting out the dealer's events, one at a time. bout_end.s has those that clear the table.

.include "screens/table/table.inc"

SHOW_FRAMES = 120
NEWS_FRAMES = 28

.segment "TABLE_RAM"
index: .res 1
actor: .res 1
card:  .res 1
swept: .res 1                   ; not 0 if this snapshot ended a bout or dealt cards

.bss
reports_shown: .res 1           ; so that a host can tell when the mailbox has new events to read aloud

.segment "TABLE"
.proc act_out_events
    inc reports_shown
    ldy #0
    sty swept
    beq compare
next_event:
    sty index
    lda event_cards,y
    sta card
    lda event_kinds,y
    lsr
    lsr
    lsr
    lsr
    sta actor
    lda event_kinds,y
    and #EVENT_BITS
    pha
    jsr note_event
    pla
    tax
    jsr act
    ldy index
    iny
compare:
    cpy event_count
    bne next_event
    jsr turn_trump_up
    jsr scene_from_view
    lda swept
    beq :+
    jsr calm_down
:   jsr tell_stand_in
    bcs :+
    lda swept
    beq :+
    jmp talk_after_bout
:   rts
act:
    jump_by_table handlers_lo, handlers_hi
.linecont +
.define HANDLERS drew - 1, lowest - 1, attacked - 1, covered - 1, transferred - 1, showed - 1, \
    do_nothing - 1, took - 1, picked_up - 1, bito - 1, went_out - 1
handlers_lo: .lobytes HANDLERS  ; a pass shows nothing, so a forced pass looks like a chosen one
handlers_hi: .hibytes HANDLERS
.assert * - handlers_hi = EVENT_OUT + 1, error, "act_out_events needs a handler for each of EVENTS"
.endproc

; The table is redrawn only once a seat has drawn all its cards or, during the deal, after each round.
.proc drew
    inc swept
    jsr head_for_talon
    lda #CARD_BACK
    jsr leave_from
    dec scene_talon
    lda card
    jsr put_in_hand
    play_effect SONG_SFX_DEAL
    jsr is_hurried
    bcs arrived                 ; when hurried, drawn cards appear without flying
    ldx actor
    jsr head_for_hand
    jsr fly_quickly
    jsr is_last_of_draw
    bcc arrived
    jsr land
arrived:
    lda #NONE
    sta flying_card
    lda scene_talon
    bne done
    lda trump_up
    beq done
    lda #SONG_ENDGAME
    jmp play_music
done:
    rts
.endproc

; Out: carry set if this is the last card that the seat draws or, during the deal, the last of a round.
.proc is_last_of_draw
    ldy index
    iny
    cpy event_count
    bcs done
    lda trump_up
    bne :+
    ldx actor
    inx
    cpx table_seats
    rts
:   lda event_kinds,y
    eor event_kinds - 1,y
    cmp #1
done:
    rts
.endproc

.proc head_for_talon
    ldx #TALON_COLUMN
    ldy #TALON_ROW
    jmp head_for
.endproc

; In: A = a card, or NONE if it is hidden; actor.
.proc put_in_hand
    ldx actor
    tay
    bmi :+
    txa
    sta scene_places,y
:   inc scene_counts,x
    rts
.endproc

; Turns the trump card up after the deal. With no talon left it is shown for longer, because it then goes into a hand.
.proc turn_trump_up
    lda trump_up
    bne done
    ldx #TALON_COLUMN
    ldy #TALON_ROW + 2
    jsr head_for
    lda view_trump
    jsr leave_from
    play_effect SONG_SFX_TRUMP
    jsr head_for_talon
    jsr fly
    lda scene_talon
    bne :+
    lda #40
    jsr pause
:   inc trump_up
    jsr land
    lda #32
    jmp pause
done:
    rts
.endproc

.proc lowest
    jsr turn_trump_up
    jsr name_actor
    load_text TEXT_TABLE_LOWEST
    jsr set_prompt
    lda #SHOW_FRAMES
    falls_into hold_up_card
.endproc

; Shows the actor's card to everyone. In: A = for how many frames.
; Hurrying only halves that time, because the player needs to see the card.
.proc hold_up_card
    jsr is_hurried
    bcc :+
    lsr
:   pha
    ldx actor
    stx scene_turn
    lda card
    jsr head_for_card
    lda card
    jsr leave_from
    jsr redraw
    pla
    jsr wait_frames
    jmp land
.endproc

.proc name_actor
    ldx actor
    jmp name_seat
.endproc

; In: A, X = a TEXT_, which may name the actor. The text goes in the balloon. It goes in the bar instead if a phrase is
; still using the balloon, or if the name has a glyph that the balloon's page lacks.
.proc tell_news
    pha
    txa
    pha
    jsr let_phrase_be_read
    php
    jsr name_actor
    plp
    bcc in_the_bar
    jsr has_rare_glyph
    bcs in_the_bar
    pla
    tax
    pla
    jmp announce
in_the_bar:
    pla
    tax
    pla
    jmp set_prompt
.endproc

.proc showed
    jsr announce_transfer
    play_effect SONG_SFX_TRANSFER
    lda #SHOW_FRAMES / 2
    jsr hold_up_card
    jmp after_transfer
.endproc

.proc transferred
    jsr announce_transfer
    lda #SONG_SFX_TRANSFER
    jsr add_attack
    lda #NEWS_FRAMES
    jsr pause
    falls_into after_transfer
.endproc

.proc after_transfer
    lda #OCCASION_TRANSFER
    jmp talk_of_event
.endproc

.proc announce_transfer
    jsr release_covers
    lda #MOOD_GLAD
    jsr set_mood
    load_text TEXT_NEWS_TRANSFER
    jmp tell_news
.endproc

; In: A = a MOOD_ for the actor.
.proc set_mood
    ldx actor
    sta moods,x
    rts
.endproc

.proc attacked
    jsr close_last_bout
    lda scene_attack_count
    beq :+
    lda #MOOD_GLAD
:   jsr set_mood
    .assert MOOD_CALM = 0, error, "attacked needs calm to be the first of MOODS"
    lda scene_phase
    cmp #PHASE_PILE
    bne :+
    lda #OCCASION_THROW
    jsr talk_of_event
:   lda #SONG_SFX_ATTACK
    falls_into add_attack
.endproc

; In: A = the sound effect to play when the card lands.
.proc add_attack
    pha
    jsr lift_card
    ldx scene_attack_count
    txa
    inx
    jsr head_for_attack
    jsr fly
    ldx scene_attack_count
    lda card
    sta scene_attacks,x
    inc scene_attack_count
    pla
    sta effect_request
    jmp land
.endproc

; A held cover (see held.s) is already on the table, so it doesn't fly there again.
.proc covered
    lda #MOOD_CALM
    jsr set_mood
    lda speaker
    bpl :+
    jsr hush
:   lda card
    jsr find_held
    bmi flying
    lda #NONE
    sta held_covers,y
    jsr leave_hand
    jmp lay
flying:
    jsr lift_card
    lda scene_cover_count
    jsr head_for_cover
    jsr fly
    play_effect SONG_SFX_BEAT
lay:
    ldx scene_cover_count
    lda card
    sta scene_covers,x
    inc scene_cover_count
    jmp land
.endproc

.proc lift_card
    ldx actor
    lda card
    jsr head_for_card
    lda card
    jsr leave_from
    jsr leave_hand
    jmp redraw
.endproc

.proc leave_hand
    ldx actor
    dec scene_counts,x
    ldx card
    lda #NONE
    sta scene_places,x
    rts
.endproc

.proc took
    jsr release_covers
    lda #MOOD_SOUR
    jsr set_mood
    load_text TEXT_NEWS_TAKE
    jsr tell_news
    play_effect SONG_SFX_TAKE
    jsr land
    lda #NEWS_FRAMES
    jmp pause
.endproc
