; The shelf keeps the progress of journeys and puzzle sets that this cartridge doesn't have, such as a mod's.
; durak_nes/saves/shelf.py describes an entry.
;
; The profile holds the progress of one journey and one puzzle set, with their ids. At power-on, if an id is not this
; cartridge's, that progress goes onto the shelf and this cartridge's own comes off it. The profile is saved last, so a
; power cut only makes the exchange start again.

.include "saves/saves.inc"
.include "system/system.inc"

.export open_progress
.import own_progress_ids, progress_id_ats, progress_ats, progress_sizes, progress_trophies, leg_prints_lo, leg_prints_hi

; When an entry must be overwritten, the one worth least is chosen. An ordinary entry is worth WORTH_LEAST, plus one for
; each bit that is set in its progress.
WORTH_SAME  = 0                 ; an older copy of the progress that is being shelved
WORTH_FREE  = 1
WORTH_LEAST = 2
WORTH_KEPT  = $FF

.segment "DEALER_RAM"
kind:         .res 1            ; twice a PROGRESS_, so that it indexes the ids
entry:        .res 1            ; an offset into the shelf
best_entry:   .res 1
best_worth:   .res 1
is_inherited: .res 1

.segment "DEALER"
.proc open_progress
    jsr is_from_this_mod
    lda #0
    rol
    sta is_inherited
    lda #2 * PROGRESS_JOURNEY
    jsr exchange_progress
    lda #2 * PROGRESS_PUZZLES
    jsr exchange_progress
    lda is_inherited
    beq done
    copy16 journey_id, leg_journey_id
    jmp save_game
done:
    rts
.endproc

; Out: carry set if the loaded game is a leg of a journey other than this cartridge's. Keeps X and Y.
.proc is_other_journeys
    lda leg
    beq no
    lda leg_journey_id
    cmp journey_id
    bne yes
    lda leg_journey_id + 1
    cmp journey_id + 1
    bne yes
no:
    clc
    rts
yes:
    sec
    rts
.endproc

; Release 2.0.0 stored no ids, so all its saves seem to belong to the stock journey. Such a save was made on this mod if
; its saved journey game has the seats and rules of this mod's leg, and those differ from the stock leg's.
; Out: carry set if it was.
.proc is_from_this_mod
    lda journey_id
    ora journey_id + 1
    bne no
    lda #GAME_JOURNEY
    jsr load_game
    lda leg_journey_id
    ora leg_journey_id + 1
    bne no
    ldx leg
    dex
    cpx leg_count
    bcs no
    lda leg_prints_lo,x
    ora leg_prints_hi,x
    beq no
    jsr start_check
    ldy #<(kinds - game_fields)
    lda #<(losses - game_fields)
    jsr check_game_fields
    ldy #<(leg_hour - game_fields)
    lda #<(deeds - game_fields)
    jsr check_game_fields
    ldy #<(rules - game_fields)
    lda #<(players - game_fields)
    jsr check_game_fields
    ldx leg
    lda check
    cmp leg_prints_lo - 1,x
    bne no
    lda check + 1
    cmp leg_prints_hi - 1,x
    bne no
    rts                         ; the comparison left the carry set
no:
    clc
    rts
.endproc

; Adds a range of the game's fields to the CRC. In: Y = the first offset, A = the offset after the last.
.proc check_game_fields
    end = scratch
    sta end
:   lda game_fields,y
    jsr add_to_check
    iny
    cpy end
    bne :-
    rts
.endproc

; In: A = twice a PROGRESS_.
.proc exchange_progress
    sta kind
    tax
    ldy progress_id_ats,x
    lda profile_fields,y
    cmp own_progress_ids,x
    bne exchange
    lda profile_fields + 1,y
    cmp own_progress_ids + 1,x
    bne exchange
    rts
exchange:
    jsr choose_entry
    jsr shelve_progress
    ldx kind
    ldy progress_id_ats,x
    lda own_progress_ids,x
    sta profile_fields,y
    lda own_progress_ids + 1,x
    sta profile_fields + 1,y
    jsr take_progress
    jmp save_profile
.endproc

; Out: entry = the shelf's entry that is worth least.
.proc choose_entry
    lda #WORTH_KEPT
    sta best_worth
    lda #0
next:
    sta entry
    jsr find_worth
    cmp best_worth
    bcs :+
    sta best_worth
    lda entry
    sta best_entry
:   jsr step_entry
    bne next
    lda best_entry
    sta entry
    rts
.endproc

; In: entry. Out: A = its worth. The stock game's progress and this cartridge's own are never overwritten.
.proc find_worth
    count = scratch
    jsr is_entry_whole
    bne free
    jsr is_entry_in_profile
    bne on_shelf_alone
    cpx kind
    bne free
    lda #WORTH_SAME
    rts
free:
    lda #WORTH_FREE
    rts
on_shelf_alone:
    lda SHELF_ADDRESS + ENTRY_ID,y
    ora SHELF_ADDRESS + ENTRY_ID + 1,y
    beq kept
    lda SHELF_ADDRESS + ENTRY_ID,y
    cmp own_progress_ids,x
    bne count_bits
    lda SHELF_ADDRESS + ENTRY_ID + 1,y
    cmp own_progress_ids + 1,x
    bne count_bits
kept:
    lda #WORTH_KEPT
    rts
count_bits:
    lda #WORTH_LEAST
    sta count
    lda progress_sizes,x
    tax
next_byte:
    lda SHELF_ADDRESS + ENTRY_PROGRESS,y
next_bit:
    lsr
    bcc :+
    inc count
    bcs next_bit
:   bne next_bit
    iny
    dex
    bne next_byte
    lda count
    rts
.endproc

; In: an undamaged entry. Out: Z set if the profile has that same journey or puzzle set; X = its kind, Y = entry.
.proc is_entry_in_profile
    ldy entry
    ldx SHELF_ADDRESS + ENTRY_KIND,y
    txa
    pha
    lda progress_id_ats,x
    tax
    lda profile_fields,x
    eor SHELF_ADDRESS + ENTRY_ID,y
    sta scratch
    lda profile_fields + 1,x
    eor SHELF_ADDRESS + ENTRY_ID + 1,y
    ora scratch
    sta scratch
    pla
    tax
    lda scratch
    rts
.endproc

; Copies the profile's progress of this kind into the entry.
.proc shelve_progress
    ldx kind
    ldy entry
    txa
    sta SHELF_ADDRESS + ENTRY_KIND,y
    lda trophies + PROGRESS_TROPHY_BYTE
    and progress_trophies,x
    sta SHELF_ADDRESS + ENTRY_TROPHIES,y
    lda progress_id_ats,x
    tax
    lda profile_fields,x
    sta SHELF_ADDRESS + ENTRY_ID,y
    lda profile_fields + 1,x
    sta SHELF_ADDRESS + ENTRY_ID + 1,y
    jsr start_copy
:   lda profile_fields,x
    sta SHELF_ADDRESS + ENTRY_PROGRESS,y
    jsr step_copy
    bne :-
    jsr check_entry
    lda check
    sta SHELF_ADDRESS,y
    lda check + 1
    sta SHELF_ADDRESS + 1,y
    rts
.endproc

; Fills the profile from the shelf's entry for its new id. With no entry, the progress starts from nothing.
.proc take_progress
    lda #0
next:
    sta entry
    jsr is_entry_whole
    bne skip
    jsr is_entry_in_profile
    bne skip
    cpx kind
    beq found
skip:
    jsr step_entry
    bne next
    lda is_inherited
    bne done
    jsr set_trophies
    jsr start_copy
:   lda #0
    sta profile_fields,x
    jsr step_copy
    bne :-
done:
    rts
found:
    lda SHELF_ADDRESS + ENTRY_TROPHIES,y
    jsr set_trophies
    jsr start_copy
:   lda SHELF_ADDRESS + ENTRY_PROGRESS,y
    sta profile_fields,x
    jsr step_copy
    bne :-
    rts
.endproc

; In: A = the trophies that go with this kind of progress. The others stay as they are.
.proc set_trophies
    ldx kind
    eor trophies + PROGRESS_TROPHY_BYTE
    and progress_trophies,x
    eor trophies + PROGRESS_TROPHY_BYTE
    sta trophies + PROGRESS_TROPHY_BYTE
    rts
.endproc

; Out: X = the offset of this kind of progress in the profile, Y = entry, scratch 0 = its size.
.proc start_copy
    ldy kind
    lda progress_sizes,y
    sta scratch
    ldx progress_ats,y
    ldy entry
    rts
.endproc

; Out: Z set after the last byte.
.proc step_copy
    inx
    iny
    dec scratch
    rts
.endproc

; Out: A = the entry after `entry`; Z set if there is none.
.proc step_entry
    lda entry
    clc
    adc #ENTRY_BYTES
    cmp #SHELF_BYTES
    rts
.endproc

; In: entry. Out: Z set if its CRC is right.
.proc is_entry_whole
    jsr check_entry
    lda SHELF_ADDRESS,y
    cmp check
    bne done
    lda SHELF_ADDRESS + 1,y
    cmp check + 1
done:
    rts
.endproc

; In: entry. Out: check = its CRC, Y = the offset in the shelf at which the CRC is stored.
.proc check_entry
    left = scratch
    lda #ENTRY_CHECK
    sta left
    jsr start_check
    ldy entry
:   lda SHELF_ADDRESS,y
    jsr add_to_check
    iny
    dec left
    bne :-
    rts
.endproc
