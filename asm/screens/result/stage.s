; The stage under a game's outcome. It shows each thing that the game won in turn, with its picture, and then rests on
; the last, or on a match's score. Left and Right go through them again, and on to the deal's code.

.include "screens/result/result.inc"

FIRST_FRAMES = 70
SHOW_FRAMES  = 140
PIPS_ROW     = REWARD_ROW - 2
MOST_PIPS    = 24

; A show is its kind times 32, plus which star, trophy or prize it is.
.enum
    SHOW_SCORE
    SHOW_PRAISE
    SHOW_CODE
    SHOW_STAR
    SHOW_TROPHY
    SHOW_PRIZE
    SHOW_RUNG
    SHOW_RATING
.endenum
WHICH_BITS = 31

.segment "MENU_RAM"
shows:       .res 3 + TROPHIES + PRIZES + 5
show_count:  .res 1
played:      .res 1             ; how many of them come by themselves
shown:       .res 1             ; the one on the stage, or NONE before the first
countdown:   .res 1             ; the frames until the next, or 0 if the stage is at rest
which:       .res 1
stage_cell:  .res 1             ; the CELL_ that is the picture, or NONE
stage_card:  .res 1             ; the card that is the picture, or NONE
picture_left: .res 1            ; in pixels
own_felt:    .res 1

.segment "RESULT"
.proc list_shows
    lda palette + 1
    sta own_felt
    lda #0
    sta show_count
    sta shown
    lda table_match
    cmp #2
    bcc :+
    lda #SHOW_SCORE << 5
    jsr add_show
:   lda view_durak
    bpl :+
    jsr add_praise
:   lda dealer
    ora table_practice
    bne :+
    jsr list_winnings
:   lda show_count
    bne :+
    jsr add_praise
:   lda show_count
    sta played
    lda dealer
    bne :+
    lda table_deal_shown
    beq :+
    lda #SHOW_CODE << 5
    jsr add_show
:   lda #SHOW_FRAMES
    ldx shows
    cpx #SHOW_STAR << 5
    bcc :+
    dec shown                   ; the outcome stands alone for a moment
    lda #FIRST_FRAMES
:   sta countdown
    rts
add_praise:
    lda #SHOW_PRAISE << 5
    jmp add_show
    .assert DEALER_LOCAL = 0, error, "list_shows needs local to be the first of DEALERS"
.endproc

.proc list_winnings
    ldy #0
next_star:
    lda bit_masks,y
    and won_stars
    beq :+
    tya
    ora #SHOW_STAR << 5
    jsr add_show
:   iny
    cpy #3
    bne next_star
    ldy #0
next_trophy:
    tya
    jsr find_bit
    and won_trophies,x
    beq :+
    tya
    ora #SHOW_TROPHY << 5
    jsr add_show
:   iny
    cpy #TROPHIES
    bne next_trophy
    lda won_stars
    beq :+
    jsr list_prizes
:   lda won_rung
    beq :+
    lda #SHOW_RUNG << 5
    jsr add_show
:   lda rating_note
    beq done
    lda #SHOW_RATING << 5
    bne add_show
done:
    rts
.endproc

.proc list_prizes
    jsr count_stars
    jsr count_prizes
    sta which
    lda stars_before
    jsr count_prizes
    tay
    bpl compare
next_prize:
    tya
    ora #SHOW_PRIZE << 5
    jsr add_show
    iny
compare:
    cpy which
    bcc next_prize
    rts
.endproc

; In: A = a show. Keeps Y.
.proc add_show
    ldx show_count
    sta shows,x
    inc show_count
    rts
.endproc

; The countdown has ended: brings on the next show.
.proc run_stage
    ldx shown
    inx
    cpx played
    bcs rest
    stx shown
    lda #SHOW_FRAMES
    sta countdown
    play_effect SONG_SFX_TRUMP
    bne draw_stage
rest:
    lda shows
    bne done
    sta shown
    beq draw_stage
done:
    rts
    .assert SHOW_SCORE = 0, error, "run_stage needs the score to be 0"
.endproc

; In: Y = Left or Right. The stage then stays as the player leaves it.
.proc step_stage
    lda #0
    sta countdown
    sta wakes_prompt
    lda shown
    bpl :+
    ldy #BUTTON_RIGHT
:   ldx show_count
    jsr step_sideways
    sta shown
    falls_into draw_stage
.endproc

.proc draw_stage
    ldx #ROW_BYTES - 5
    lda #GLYPH_SPACE
:   .repeat ::FOOTER_ROW - ::PIPS_ROW, row
        sta canvas + (PIPS_ROW + row) * ROW_BYTES + 2,x
    .endrepeat
    dex
    bpl :-
    stx stage_cell
    stx stage_card
    sta prop_width
    copy_bytes base_palette + 16, palette + 16, 16
    lda own_felt
    sta palette + 1
    ldx shown
    bmi :+
    jsr draw_show
    jsr draw_pips
:   jsr forget_picture          ; a show may bring colours of its own
    jmp present
.endproc

; In: X = one of the shows.
.proc draw_show
    lda shows,x
    and #WHICH_BITS
    sta which
    lda shows,x
    .repeat 5
        lsr
    .endrepeat
    tax
    jump_by_table painters_lo, painters_hi
.linecont +
.define PAINTERS draw_score - 1, draw_praise - 1, draw_code - 1, draw_star - 1, draw_trophy - 1, draw_prize - 1, \
    draw_rung - 1, draw_rating - 1
painters_lo: .lobytes PAINTERS
painters_hi: .hibytes PAINTERS
.endproc

; A dot for each show, and a pointer that says to press Right.
.proc draw_pips
    jsr clear_line
    ldx show_count
    cpx #2
    bcc done
    ldy #0
next_pip:
    lda #TILE_SWATCHES + 3
    cpy shown
    bne :+
    lda #TILE_SWATCHES
:   jsr append_glyph
    iny
    cpy #MOST_PIPS
    beq :+
    cpy show_count
    bne next_pip
:   lda #GLYPH_POINTER
    jsr append_glyph
    lda #ROW_BYTES
    sec
    sbc line_length
    lsr
    tax
    ldy #PIPS_ROW
    jmp print_line_at
done:
    rts
.endproc

; The stage's left third goes back, and the rest of it goes on.
.proc declare_stage
    lda show_count
    cmp #2
    bcc done
    button_target 0, PIPS_ROW * 8, 88, FOOTER_TOP - PIPS_ROW * 8, BUTTON_LEFT
    button_target 88, PIPS_ROW * 8, FULL_WIDTH - 88, FOOTER_TOP - PIPS_ROW * 8, BUTTON_RIGHT
done:
    rts
.endproc

; Runs every frame, and so also keeps the stage's time.
.proc put_stage_sprites
    lda countdown
    beq :+
    dec countdown
    bne :+
    inc wakes_prompt
:   jsr put_prop
    lda stage_card
    bmi :+
    ldx picture_left
    ldy #PICTURE_TOP
    jmp put_card_sprite
:   lda stage_cell
    bmi done
    jsr use_icons
    lda picture_left
    ora #4
    tax
    lda stage_cell
    ldy #PICTURE_TOP + 12
    jmp put_sprite
done:
    rts
.endproc
