; The Play screen's presets, which are named sets of rules. A preset never changes the deck, and only a preset with
; teams changes the number of players.

.include "screens/menus/menus.inc"
.export custom_preset, find_preset, use_preset
.import presets

FIRST_SET = rule_transfer - rules
PLAYERS   = rule_players - rules
TEAMS     = rule_teams - rules

.segment "MENU_RAM"
custom_preset: .res 1           ; PRESETS if the rules match no preset

.segment "MENUS"
; Out: custom_preset.
.proc find_preset
    lda #0
    sta custom_preset
next_preset:
    jsr open_preset
next_rule:
    lda presets,y
    cmp custom_rules,x
    bne unlike
    iny
    inx
    cpx #RULE_BYTES
    bne next_rule
    rts
unlike:
    inc custom_preset
    lda custom_preset
    cmp #PRESETS
    bne next_preset
    rts
.endproc

; Applies custom_preset, which has just been changed. "Your own" can't be chosen, so this skips it.
.proc use_preset
    lda custom_preset
    cmp #PRESETS
    bne :+
    ldx #PRESETS + 1
    jsr step_round
    sta custom_preset
:   jsr open_preset
:   lda presets,y
    sta custom_rules,x
    iny
    inx
    cpx #RULE_BYTES
    bne :-
    rts
.endproc

; Out: X = the first option that custom_preset sets, Y = the offset of its value in `presets`.
.proc open_preset
    lda custom_preset
    ldy #RULE_BYTES
    jsr multiply
    iny
    ldx #<PLAYERS
    lda presets + TEAMS - PLAYERS,y
    bne done
    iny
    inx
done:
    rts
    .assert PLAYERS = 1 && FIRST_SET = 2, lderror, "open_preset needs deck and players to be the first two options"
.endproc
