; Acting out the dealer's events, one at a time.

.include "screens/table/table.inc"

SHOW_FRAMES = 120

.segment "TABLE_RAM"
index: .res 1
actor: .res 1
card:  .res 1
swept: .res 1                   ; the bout has ended in this letter

.segment "TABLE"
.proc act_out_events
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
    jmp calm_down
:   rts
act:
    jump_by_table handlers_lo, handlers_hi
.linecont +
.define HANDLERS drew - 1, lowest - 1, attacked - 1, covered - 1, transferred - 1, showed - 1, \
    passed_up - 1, took - 1, picked_up - 1, bito - 1, went_out - 1
handlers_lo: .lobytes HANDLERS
handlers_hi: .hibytes HANDLERS
.assert * - handlers_hi = EVENT_OUT + 1, error
.endproc

.proc drew
    ldx #TALON_COLUMN
    ldy #BOUT_ROW + 2
    jsr head_for
    lda #CARD_BACK
    jsr leave_from
    dec scene_talon
    lda card
    jsr put_in_hand
    play_effect SONG_SFX_DEAL
    lda option_speed
    cmp #SPEED_FAST
    bne :+
    lda #NONE                   ; at the fast speed, drawn cards are simply there
    sta flying_card
    rts
:   ldx actor
    jsr head_for_hand
    jsr fly_quickly
    jmp land
.endproc

; In: A = a card, or NONE if it is hidden.
.proc put_in_hand
    ldx actor
    tay
    bmi :+
    txa
    sta scene_places,y
:   inc scene_counts,x
    rts
.endproc

; Once the hands are dealt.
.proc turn_trump_up
    lda trump_up
    bne done
    ldx #TALON_COLUMN
    ldy #BOUT_ROW + 2
    jsr head_for
    lda view_trump
    jsr leave_from
    play_effect SONG_SFX_TRUMP
    ldx #TALON_COLUMN
    ldy #BOUT_ROW
    jsr head_for
    jsr fly
    inc trump_up
    jsr land
    lda #40
    jmp pause
done:
    rts
.endproc

.proc lowest
    jsr turn_trump_up
    ldx actor
    lda table_characters,x
    jsr set_name
    load_text TEXT_TABLE_LOWEST
    jsr set_prompt
    lda #SHOW_FRAMES
    falls_into hold_up_card
.endproc

; In: A = for how many frames. Even the fast speed gives half of them, since the card is news.
.proc hold_up_card
    ldx option_speed
    cpx #SPEED_FAST
    bne :+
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

.proc showed
    jsr hush
    play_effect SONG_SFX_TRANSFER
    lda #SHOW_FRAMES / 2
    jsr hold_up_card
    lda #OCCASION_TRANSFER
    jsr speak_gladly
    jmp redraw
.endproc

.proc transferred
    lda #OCCASION_TRANSFER
    jsr speak_gladly
    lda #SONG_SFX_TRANSFER
    bne add_attack
.endproc

.proc attacked
    lda #OCCASION_ATTACK
    ldx scene_attack_count
    beq :+
    lda #OCCASION_THROW
:   jsr maybe_speak
    lda #SONG_SFX_ATTACK
    falls_into add_attack
.endproc

; In: A = the sound of it.
.proc add_attack
    pha
    jsr lift_card
    lda scene_attack_count
    ldy #BOUT_ROW
    jsr head_for_bout
    jsr fly
    ldx scene_attack_count
    lda card
    sta scene_attacks,x
    inc scene_attack_count
    pla
    sta effect_request
    jmp land
.endproc

.proc covered
    lda #OCCASION_BEAT
    jsr maybe_speak
    jsr lift_card
    lda scene_cover_count
    ldy #BOUT_ROW + 2
    jsr head_for_bout
    jsr fly
    ldx scene_cover_count
    lda card
    sta scene_covers,x
    inc scene_cover_count
    play_effect SONG_SFX_BEAT
    jmp land
.endproc

.proc lift_card
    ldx actor
    dec scene_counts,x
    lda card
    jsr head_for_card
    ldx card
    lda #NONE
    sta scene_places,x
    txa
    jsr leave_from
    jmp redraw
.endproc

; Every other time, at random, so that phrases don't wear out. The last speaker is left to be read.
.proc maybe_speak
    tax
    lda #2
    jsr whim_below
    beq :+
    txa
    jmp speak_gladly
:   ldx actor
    lda #MOOD_CALM
    sta moods,x
    rts
.endproc

; In: A = an OCCASION_.
.proc speak_gladly
    ldy #MOOD_GLAD
    falls_into speak
.endproc

; In: A = an OCCASION_, Y = a MOOD_.
.proc speak
    pha
    ldx actor
    tya
    sta moods,x
    pla
    jmp say
.endproc

; A pass shows nothing and takes no time, so a forced one looks like any other.
.proc passed_up
    rts
.endproc

.proc took
    lda #OCCASION_TAKE
    ldy #MOOD_SOUR
    jsr speak
    play_effect SONG_SFX_TAKE
    jsr redraw
    lda #40
    jmp pause
.endproc

.proc picked_up
    lda #24
    jsr rest
next_pair:
    jsr lift_pair
    pha
    ldx scene_attack_count
    lda scene_attacks,x
    jsr put_in_hand
    pla
    bmi :+
    jsr put_in_hand
:   play_effect SONG_SFX_DEAL
    ldx actor
    jsr head_for_hand
    jsr fly_quickly
    lda scene_attack_count
    bne next_pair
    beq table_cleared
.endproc

.proc bito
    lda #30
    jsr rest
    load_text TEXT_TABLE_BITO
    jsr announce
    jsr redraw
    lda #36
    jsr pause
    play_effect SONG_SFX_BITO
next_pair:
    jsr lift_pair
    lda #CARD_BACK
    sta flying_card
    ldx #29
    ldy #BOUT_ROW + 1
    jsr head_for
    jsr fly_quickly
    lda scene_attack_count
    bne next_pair
    falls_into table_cleared
.endproc

.proc table_cleared
    inc swept
    jsr hush
    jmp land
.endproc

; Takes the last pair off the table, as a sprite of its top card. Out: A = its cover, or NONE.
.proc lift_pair
    dec scene_attack_count
    ldx scene_attack_count
    cpx scene_cover_count
    bcs uncovered
    dec scene_cover_count
    lda scene_covers,x
    pha
    pha
    ldy #BOUT_ROW + 2
    bne lift
uncovered:
    lda #NONE
    pha
    lda scene_attacks,x
    pha
    ldy #BOUT_ROW
lift:
    txa
    jsr head_for_bout
    pla
    jsr leave_from
    jsr redraw
    pla
    rts
.endproc

.proc went_out
    ldx actor
    inc scene_out,x
    lda #OCCASION_OUT
    jsr speak_gladly
    play_effect SONG_SFX_OUT
    jsr redraw
    lda #80
    jmp pause
.endproc
