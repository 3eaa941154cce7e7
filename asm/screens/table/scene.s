; The scene: the state of the table as the player has seen it so far, and the code that draws it.

.include "screens/table/table.inc"

DRAWING_FRAMES = 2
CROWDED_HAND   = 10

.segment "TABLE_RAM"
scene:
scene_counts:       .res MAX_SEATS
scene_out:          .res MAX_SEATS
moods:              .res MAX_SEATS
scene_attacks:      .res MAX_ATTACKS
scene_covers:       .res MAX_ATTACKS
scene_attack_count: .res 1
scene_cover_count:  .res 1
scene_idle:         .res 1
scene_discards:     .res 1          ; not 0 once any card has been discarded
trump_up:           .res 1
bout_passers:       .res 1          ; a bit for each seat that has passed for the whole bout
skipping:           .res 1
skip_offered:       .res 1
review_strip:       .res 1          ; the STRIP_ that the review wants
SCENE_ZEROED = * - scene
scene_talon:    .res 1
scene_attacker: .res 1          ; these three are seats or NONE
scene_defender: .res 1
scene_turn:     .res 1
scene_phase:    .res 1
scene_open:     .res 1          ; a bit for each seat whose cards the dealer shows
scene_places:   .res CARDS      ; for each card, the seat that is seen to hold it, or NONE
viewer:         .res 1          ; the seat at the bottom
started_at:     .res 1
strip:          .res 1          ; a STRIP_
rival_is_large: .res 1          ; 1 if the one rival's cards are drawn whole, where the balloon would be
hand_open:      .res 1          ; the viewer has asked to see the hand, or is alone at the console

.segment "TABLE"
; The table before the deal.
.proc clear_scene
    lda #0
    sta cursor_shown
    sta hand_size
    sta hint_shown
    sta cursor_is_unplaced
    sta is_choosing_way
    ldx #SCENE_ZEROED - 1
:   sta scene,x
    dex
    bpl :-
    .assert MOOD_CALM = 0, error, "clear_scene needs calm to be the first of MOODS"
    stx scene_attacker
    stx scene_defender
    stx scene_turn
    stx ponderer
    stx flying_card
    stx browsed_card
    stx told_place
    txa
    fill_bytes scene_places, CARDS
    lda #CELL_HAND
    sta cursor_cell
    lda table_hour
    sta room_hour
    lda table_people            ; the page with people's name plates has only the first set of backs
    cmp #1
    lda option_back
    bcc :+
    lda #0
:   sta backs
    lda table_deck
    sta scene_talon
    lda #PHASE_LEAD
    sta scene_phase
    ldx view_trump
    lda hand_orders_lo,x
    ldy hand_orders_hi,x
    ldx option_sort
    beq :+
    lda #<rank_order
    ldy #>rank_order
:   sta hand_order
    sty hand_order + 1
    jsr release_covers
    jsr hush
    falls_into turn_to_viewer
.endproc

; Moves view_seat to the bottom of the screen. At a shared console, its hand starts face down.
.proc turn_to_viewer
    lda view_seat
    sta viewer
    lda #NONE
    sta browsed_card
    lda view_open
    sta scene_open
    lda table_shared
    eor #1
    sta hand_open
    rts
.endproc

; Sets the scene to the state in the dealer's snapshot, with no animation.
.proc scene_from_view
    lda view_seat
    cmp viewer
    beq :+
    jsr turn_to_viewer
:   copy_bytes view_holders, scene_places, CARDS
    copy_bytes view_counts, scene_counts, MAX_SEATS
    copy_bytes view_out, scene_out, MAX_SEATS
    copy_bytes view_attacks, scene_attacks, MAX_ATTACKS
    copy_bytes view_covers, scene_covers, MAX_ATTACKS
    lda view_attack_count
    sta scene_attack_count
    lda view_cover_count
    sta scene_cover_count
    lda view_discarded
    sta scene_discards
    lda view_talon
    sta scene_talon
    jsr take_up_lecture
    lda #1
    sta trump_up
    lda view_idle
    sta scene_idle
    ldx view_attacker
    ldy view_defender
    lda view_phase
    sta scene_phase
    cmp #PHASE_OVER
    bne :+
    ldx #NONE
    ldy #NONE
    stx scene_turn
:   stx scene_attacker
    sty scene_defender
    rts
.endproc

; Between bouts, everyone is calm but those who are out, who stay glad.
.proc calm_down
    ldx #MAX_SEATS - 1
:   lda scene_out,x
    sta moods,x
    dex
    bpl :-
    rts
    .assert MOOD_GLAD = 1, error, "calm_down needs glad to be the second of MOODS"
.endproc

; In: X = a seat. Out: carry set if its cards are to be shown. Keeps X and Y.
.proc is_face_up
    lda bit_masks,x
    and scene_open
    cmp #1
    bcc done
    cpx viewer
    sec
    bne done
    lda hand_open
    lsr
done:
    rts
.endproc

; Draws and shows the scene, padded to a number of frames that depends only on the scene. Interrupts come a few cycles
; sooner or later depending on the hidden cards that the background job reads. Without the padding, that could delay a
; picture by a frame, and so leak information.
.proc redraw
    lda frame_count
    sta started_at
    jsr draw_scene
    ldx #DRAWING_FRAMES
    lda hand_size
    cmp #CROWDED_HAND
    bcs crowded
    ldy viewer
    lda bit_masks,y
    cmp scene_open
    beq :+
crowded:
    inx
:   txa
    clc
    adc started_at
    sta started_at
wait:
    lda frame_count
    sec
    sbc started_at
    bpl done
    jsr finish_frame
    jmp wait
done:
    jmp present
.endproc

.proc draw_scene
    jsr clear_canvas
    jsr draw_room
    jsr choose_layout
    jsr set_bands
    jsr draw_seats
    jsr draw_speech
    jsr draw_talon
    jsr draw_bout
    jsr draw_own_seat
    jmp draw_bar
.endproc

; Out: strip, rival_is_large. If there is a strip, it is blanked.
.proc choose_layout
    lda #0
    sta rival_is_large
    lda table_tutored
    ora hint_shown
    ora review_strip
    sta strip
    beq no_strip
    farcall blank_strip
    rts
no_strip:
    lda dealer
    cmp #DEALER_PUZZLE
    bne :+
    lda is_choosing_way
    bne :+
    inc rival_is_large
:   rts
    .assert STRIP_WORDS = 1, error, "choose_layout needs STRIP_WORDS to be 1"
.endproc

; Sets the bands below the room. From the top, they hold the names and card backs; the balloon, with its dark letters;
; the bout; and the viewer's hand, face and name. draw_bar sets the last band, which holds the bar.
.proc set_bands
    ldx strip
    lda rival_is_large
    beq :+
    ldx #STRIP_GRAPH + 1
:   lda first_gaps,x
    sta band_gaps + 1
    eor #$FF
    clc
    adc #(BOUT_ROW - EDGE_ROW) * 8 - 1
    sta band_gaps + 2
    ldy second_pages,x
    lda first_pages,x
    cmp #PAGE_SEATS
    bne :+
    ldx table_people            ; people's names need letters, which replace the face-up cards' tiles
    beq :+
    lda #PAGE_PLATES
:   jsr backs_page
    sta band_pages + 1
    tya
    jsr backs_page
    sta band_pages + 2
    lda #PAGE_BOUT
    jsr backs_page
    band 3, (LINE_IN(BOUT_ROW)), LINE_IN(GAP_ROW)
    ldx viewer
    lda moods,x
    cmp #MOOD_THINKING
    bcc :+
    lda #MOOD_CALM
    clc
:   .repeat ::MOOD_THINKING     ; each character has a page for every mood before that one
        adc table_characters,x
    .endrepeat
    adc #PAGE_HAND
    jsr language_page
    band 4, (LINE_IN(GAP_ROW)), LINE_IN(BAR_ROW)
    rts
backs_page:
    cmp #PAGE_SEATS
    bcc :+
    clc
    .repeat ::BACK_PAGES
        adc backs
    .endrepeat
:   jmp language_page
; The two bands above the bout, for each STRIP_, and then for a rival's large cards
first_pages:  .byte PAGE_SEATS, PAGE_MENU, PAGE_MENU, PAGE_MENU, PAGE_SEATS
second_pages: .byte PAGE_SPEECH, PAGE_BOUT, PAGE_BOUT, PAGE_GRAPH, PAGE_BOUT
.define GAP_UNTIL(row) (((row) - EDGE_ROW) * 8 - 1)
first_gaps:
    .byte GAP_UNTIL(BALLOON_ROW - 1), GAP_UNTIL(BOUT_ROW - 1), GAP_UNTIL(BOUT_ROW - 1)
    .byte GAP_UNTIL(BACKS_ROW), GAP_UNTIL(BACKS_ROW)
.endproc

; In: A = a seat, X = the first of two columns, Y = row. A seat that is out gets stars.
.proc draw_seat_count
    jsr seek
    tax
    lda scene_counts,x
    ldy scene_out,x
    beq draw_count
    lda #GLYPH_OUT
    sta (pen),y
    dey
    sta (pen),y
    rts
.endproc

; In: pen, A = a number of cards.
.proc draw_count
    ldy #GLYPH_CARDS
    falls_into draw_digits
.endproc

; In: pen, A = a number below 100, Y = the glyph to draw instead of a leading zero.
.proc draw_digits
    sty scratch
    ldx #GLYPH_0 - 1
    sec
:   inx
    sbc #10
    bcs :-
    adc #10 + GLYPH_0
    ldy #1
    sta (pen),y
    txa
    cmp #GLYPH_0
    bne :+
    lda scratch
:   dey
    sta (pen),y
    rts
.endproc
