; Which puzzle comes next: in a theme, in a run, or among the player's own endings.

.include "tutor/tutor.inc"
.import whim_below
.export count_puzzles, count_solved_puzzles

.bss
puzzle_line:  .res 1            ; a theme, LINE_OF_RUN or LINE_OF_OWN
puzzle_place: .res 1            ; in puzzles_by_theme; or in puzzles_by_grade, where a run's choices begin; or an ending's
puzzle_score: .res 1
best_before:  .res 1            ; the score from which this run is the best
was_complete: .res 1            ; 1 if the theme had no unsolved puzzle when it was chosen
won_trophy:   .res 1            ; as table_trophy, which each new table clears

.segment "TUTOR"
; In: A = a line of the menu, which has at least one puzzle.
.proc begin_puzzles
    sta puzzle_line
    tax
    lda #0
    sta puzzle_place
    sta puzzle_score
    sta was_complete
    cpx #LINE_OF_RUN
    bcc theme
    bne done
    lda #RUN_LIVES
    sta tutor_lives
    ldx best_run
    inx
    stx best_before
done:
    rts
theme:
    ldy theme_starts + 1,x
    dey
    sty puzzle_place
    jsr find_unsolved
    bcc done
    inc was_complete
    jmp skip_puzzle
.endproc

; Out: reader = the puzzle's position; tutor_number, tutor_figure.
.proc load_puzzle
    ldx puzzle_line
    cpx #LINE_OF_RUN
    beq in_run
    bcs own
    lda puzzle_place
    tay
    sec
    sbc theme_starts,x
    sta tutor_figure
    inc tutor_figure
    ldx puzzles_by_theme,y
    jmp chosen
own:
    ldx puzzle_place
    inx
    stx tutor_figure
    lda puzzle_place
    jmp unpack_own_ending
in_run:
    lda puzzle_score
    sta tutor_figure
    lda #RUN_CHOICES
    jsr whim_below
    clc
    adc puzzle_place
    cmp puzzle_count
    bcc :+
    lda puzzle_place
:   tay
    ldx puzzles_by_grade,y
chosen:
    stx tutor_number
    lda puzzles_lo,x
    sta reader
    lda puzzles_hi,x
    sta reader + 1
    rts
.endproc

; Moves to the following puzzle of the theme or of the player's own, solved or not, and round to the first.
.proc skip_puzzle
    inc puzzle_place
    ldx puzzle_line
    cpx #LINE_OF_OWN
    beq wrap_own
    lda puzzle_place
    cmp theme_starts + 1,x
    bcc :+
    lda theme_starts,x
    sta puzzle_place
:   rts
.endproc

; Out: carry set if the player has no endings left.
.proc wrap_own
    jsr count_own_endings
    tay
    cmp puzzle_place
    bne :+
    lda #0
    sta puzzle_place
:   tya
    eor #$FF
    cmp #$FF
    rts
.endproc

; Out: carry set if there is nothing left to play. The theme was then just completed, or a replay of it has ended.
.proc go_on_to_next
    ldx puzzle_line
    cpx #LINE_OF_RUN
    beq in_run
    bcs wrap_own
    lda was_complete
    beq find_unsolved
    inc puzzle_place
    lda puzzle_place
    cmp theme_starts + 1,x
    rts
in_run:
    jsr is_last_of_run
    sta puzzle_place
    rts
.endproc

; Out: A = the run's next place; carry set if that is past the last puzzle.
.proc is_last_of_run
    lda puzzle_place
    clc
    adc #RUN_CHOICES
    cmp puzzle_count
    rts
.endproc

; Moves to the theme's next unsolved puzzle. Out: carry set if it has none.
.proc find_unsolved
    left = scratch + 1
    lda puzzle_line
    jsr count_puzzles
    sta left
next:
    jsr skip_puzzle
    ldy puzzle_place
    jsr is_solved
    bcc done
    dec left
    bne next
done:
    rts
.endproc

; In: Y = a place in puzzles_by_theme. Out: carry set if that puzzle is solved. Keeps Y. Clobbers scratch 0.
.proc is_solved
    lda puzzles_by_theme,y
    jsr find_bit
    and puzzles_solved,x
    cmp #1
    rts
.endproc

; In: A = a line of the menu. Out: A = how many puzzles it has.
.proc count_puzzles
    tax
    cpx #LINE_OF_RUN
    bcc theme
    lda puzzle_count
    cpx #LINE_OF_OWN
    bne :+
    jmp count_own_endings
theme:
    lda theme_starts + 1,x
    sec
    sbc theme_starts,x
:   rts
.endproc

; In: A = a theme. Out: A = how many of its puzzles are solved.
.proc count_solved_puzzles
    total = scratch + 1
    end   = scratch + 2
    tax
    lda theme_starts + 1,x
    sta end
    lda #0
    sta total
    ldy theme_starts,x
next:
    cpy end
    beq done
    jsr is_solved
    bcc :+
    inc total
:   iny
    bne next
done:
    lda total
    rts
.endproc

; Saves that the puzzle was solved without help. Out: carry set if that ends a run.
.proc note_solved
    ldx puzzle_line
    cpx #LINE_OF_OWN
    bne stock
    lda puzzle_place
    jsr drop_own_ending
    jmp save
stock:
    cpx #LINE_OF_RUN
    bne :+
    inc puzzle_score
    inc tutor_figure
    lda puzzle_score
    cmp best_run
    bcc :+
    sta best_run
:   lda tutor_number
    jsr find_bit
    ora puzzles_solved,x
    sta puzzles_solved,x
save:
    farcall award_and_save
    lda table_trophy
    beq :+
    sta won_trophy
:   lda puzzle_line
    cmp #LINE_OF_RUN
    clc
    bne :+
    jmp is_last_of_run
:   rts
.endproc
