; Start-up, from the first black frame to the title. Also the two ways to leave any screen: Select, and a host's call.

.include "screens/screens.inc"
.import has_newer_save, erase_newer_save, open_saves, open_progress, open_game, status

.zeropage
select_leaves: .res 1           ; BUTTON_SELECT if Select leaves this screen at any moment, or else 0

.code
; Nothing may be written to the cartridge's RAM until the save in it is known to be ours.
.proc main
    jsr has_cartridge_ram
    beq :+
    go_to_screen no_ram_screen
:   farcall has_newer_save
    bcc open_cartridge
    go_to_screen newer_save_screen
.endproc

.proc open_cartridge
    farcall erase_newer_save
    farcall open_saves
    farcall open_progress
    jsr forget_picture
    lda option_language
    cmp language_count          ; the save may be from a mod with more languages
    bcc :+
    lda #0
    sta option_language
:   sta language
    store16 frame_watcher, watch_frame
    falls_into leave_to_title
.endproc

.proc leave_to_title
    lda #DEALER_LOCAL
    jsr start_afresh_with
    go_to_screen title_screen
.endproc

.proc watch_frame
    lda pressed
    ora pressed + 1
    and select_leaves
    bne leave_game
    lda host_call
    cmp #CALL_SIT
    beq sit
    cmp #CALL_LEAVE
    beq leave
    cmp #CALL_RESUME
    beq resume
    cmp #CALL_CODE
    beq shared
    ldx waiting_for_press
    bne done
    jmp answer_between_prompts
done:
    rts
sit:
    lda #DEALER_HOST
    jsr start_afresh_with
    lda #CALL_NONE
    sta host_call
    go_to_screen table_screen
leave:
    lda #CALL_NONE
    sta host_call
    jmp leave_to_title
resume:
    jsr deal_locally
    go_to_screen resume_screen
shared:
    jsr deal_locally
    go_to_screen shared_game_screen
deal_locally:
    lda #CALL_NONE
    sta host_call
    lda #DEALER_LOCAL
    jmp start_afresh_with
.endproc

; Returns to the screen on which the current game was chosen.
.proc leave_game
    lda reviewing
    beq :+
    jsr drop_prompt
    sta select_leaves
    go_to_screen replay_screen
:   ldy dealer
    cpy #DEALER_LESSON
    bcs :+
    lda table_leg
    bne :+
    lda table_rung
    beq title
    lda #DEALER_LOCAL
    jsr change_dealer
    go_to_screen ladder_screen
title:
    jmp leave_to_title
:   lda #DEALER_LOCAL
    jsr change_dealer
    cpy #DEALER_LESSON
    beq lessons
    bcs puzzles
    go_to_screen map_screen
lessons:
    go_to_screen lessons_screen
puzzles:
    go_to_screen puzzles_screen
    .assert DEALER_REVIEW < DEALER_LESSON && DEALER_LESSON < DEALER_PUZZLE, error, "DEALERS must end lesson, puzzle"
.endproc

; In: A = a DEALER_. Like change_dealer, but any review is left too.
.proc start_afresh_with
    ldx #REVIEWING_NONE
    stx reviewing
    falls_into change_dealer
.endproc

; In: A = a DEALER_. Keeps Y. Any open request to the dealer, or prompt to the player, is dropped.
.proc change_dealer
    sta dealer
    lda #0
    sta request
    sta select_leaves
    fill_bytes table_leg, <(tutor_card + 1 - table_leg)
    jmp drop_prompt
.endproc

; In: request_value = the saved game to resume, GAME_FREE or GAME_JOURNEY.
.proc resume_screen
    lda request_value
    and #GAME_JOURNEY
    farcall open_game
    lda status
    bne :+
    jmp leave_to_title
:   go_to_screen table_screen
.endproc
