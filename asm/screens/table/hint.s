; The hint: the move that the dealer advises, and its reason. Nothing in the game changes.

.include "screens/table/table.inc"

.segment "TABLE_RAM"
hinted_move: .res 1             ; the move hinted at this prompt, or NONE

.segment "TABLE"
.proc show_hint
    jsr release_covers
    ask REQUEST_HINT
    lda hint_move
    sta hinted_move
    jsr place_of_move
    stx cursor
    lda hint_move
    jsr describe
    jsr set_prompt
    lda #CELL_BULB
    sta cursor_cell
    lda #1
    sta hint_shown
    play_effect SONG_SFX_HINT
    jsr redraw
    jmp take_presses
.endproc

; In: A = a move. Out: A, X = the TEXT_ that describes it.
.proc describe
    cmp #MOVE_TRANSFER
    bcs special
    lda scene_phase
    add_text TEXT_HINT_LEAD - PHASE_LEAD
    rts
special:
    ldy #TEXT_HINT_TRANSFER - TEXT_HINT_LEAD
    cmp #MOVE_SHOW
    bcc found
    iny
    cmp #MOVE_PASS
    bcc found
    iny
    cmp #MOVE_TAKE
    bcc found
    iny
found:
    tya
    add_text TEXT_HINT_LEAD
    rts
    .assert TEXT_HINT_SHOW = TEXT_HINT_TRANSFER + 1 && TEXT_HINT_TAKE = TEXT_HINT_PASS + 1, error, "misordered hints"
.endproc
