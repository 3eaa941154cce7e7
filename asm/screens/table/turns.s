; The game's loop at the table: ask the seat, play its move, act it out.

.include "screens/table/table.inc"
.import choose_move

.segment "TABLE"
; A game that has just been dealt.
.proc deal_screen
    jsr clear_scene
    lda #<deal_number
    ldx #>deal_number
    jsr set_deal_number
    lda #TEXT_TABLE_DEAL
    jsr open_table
    jsr animate_report
    jmp take_turns
.endproc

; A game that goes on.
.proc table_screen
    jsr clear_scene
    jsr scene_from_engine
    jsr calm_down
    lda #TEXT_TABLE_WAIT
    jsr open_table
    falls_into take_turns
.endproc

.proc take_turns
next_turn:
    jsr ask_seat
    jsr commit_move
    lda skipping
    bne catch_up
    jsr animate_report
    jmp played
catch_up:
    lda attack_count
    bne played
    jsr scene_from_engine
    jsr redraw
played:
    lda phase
    cmp #PHASE_OVER
    bne next_turn

    ldx durak
    bmi :+
    lda #MOOD_SOUR
    sta moods,x
:   jsr redraw
    lda #60
    jsr pause
    go_to_screen game_over_screen
.endproc

; In: A = the first prompt.
.proc open_table
    jsr set_prompt
    lda deal_number
    ldy #TABLE_TUNES
    jsr multiply
    clc
    adc #SONG_TABLE1
    jsr play_music
    jsr start_screen
    store16 sprite_hook, put_table_sprites
    jsr redraw
    jsr fade_in
    lda #BUTTON_SELECT
    sta select_leaves
    rts
.endproc

; The one door for every seat's moves: a new kind of seat needs only an entry here. Out: A = a legal move.
.proc ask_seat
    ldy seat
    ldx kinds,y
    jump_by_table askers_lo, askers_hi
.define ASKERS ask_person - 1, ask_person - 1, ask_computer - 1, ask_computer - 1, ask_computer - 1
askers_lo: .lobytes ASKERS
askers_hi: .hibytes ASKERS
.assert * - askers_hi = KIND_HARD + 1, error
.endproc

; A thrower is shown to be at its turn only once it has chosen a card, so that no pass can be told from a forced one.
.proc ask_computer
    jsr offer_skip
    lda phase
    beq in_the_open
    cmp #PHASE_DEFEND
    bne quietly
in_the_open:
    jsr show_thinking
    jsr decide
    bne dwell
quietly:
    jsr decide
    beq done
    pha
    jsr show_thinking
    pla
dwell:
    ldx skipping
    bne done
    pha
    lda #30
    jsr pause
    pla
done:
    rts
.endproc

; Out: A = the move; Z set if it is a pass.
.proc decide
    ldx seat
    lda kinds,x
    cmp #KIND_NORMAL
    beq as_character
    lda #PROFILE_EASY
    bcc ask
    lda #PLAYER_HARD
    bne ask
as_character:
    lda characters,x
    adc #PROFILE_SASHA - 1
ask:
    jsr think
    pha
    ldx #7
:   lda stream,x
    sta players_stream,x
    dex
    bpl :-
    pla
    cmp #MOVE_PASS
    rts
.endproc

; In: A = who decides. Out: A = the move for the seat at its turn. It draws on a copy of the players' stream.
.proc think
    pha
    jsr build_view
    ldx #7
:   lda players_stream,x
    sta stream,x
    dex
    bpl :-
    pla
    inc thinking
    farcall choose_move
    ldx #0
    stx thinking
    rts
.endproc

.proc show_thinking
    lda skipping
    bne done
    ldx seat
    stx scene_turn
    lda #MOOD_THINKING
    sta moods,x
    jsr is_anyone_playing
    lda #TEXT_TABLE_WAIT
    bcs :+
    lda #TEXT_TABLE_SKIP
:   jsr set_prompt
    jmp redraw
done:
    rts
.endproc

; Presses count only once the prompt has offered the skip.
.proc offer_skip
    jsr is_anyone_playing
    bcs done
    lda #3
    sta pad_mask
    lda pressed
    ora pressed + 1
    and #BUTTON_SELECT
    bne done
    jsr take_presses
    and #BUTTON_A | BUTTON_B | BUTTON_START
    beq offered
    ldx skip_offered
    beq offered
    stx skipping
    jsr hush
offered:
    lda #1
    sta skip_offered
done:
    rts
.endproc

; Out: carry set if a person is still in the game.
.proc is_anyone_playing
    ldx players
next:
    dex
    bmi nobody
    lda out,x
    bne next
    lda #KIND_EASY - 1
    cmp kinds,x
    bcc next
    rts
nobody:
    clc
    rts
.endproc
