; The console: frames, the background, pads and sound. It knows nothing of the game or its screens.

.ifndef SYSTEM_SYSTEM_INC
SYSTEM_SYSTEM_INC = 1

.include "system/banks.inc"
.include "system/hardware.inc"

MOST_BANDS   = 6
MOST_UPLOADS = 4                ; rows of 32 bytes in one vblank
ROW_BYTES    = 32

; reset.s
.global reset, region, has_cartridge_ram

; interrupts.s
.globalzp frame_count, frame_ready, new_sprites, video_on, upload_count, nametable
.global nmi, irq, leave_interrupt, oam, upload_bytes, upload_lo, upload_hi
.global band_pages, band_gaps, bands_ready, splits_exactly, card_bank

; frames.s
.globalzp oam_next, frame_watcher
.global wait_frame, wait_frames, finish_frame, draw_sprites, hook_sprites, no_sprites, do_nothing
.global entropy, whims

; fades.s
.global fade_in, fade_out, black_out, palette, refresh_palette, change_screen

; background.s
.globalzp in_background
.global start_job, stop_job, wait_for_job, run_background, leave_background, credit_job, job_owed, job_running, wakes_prompt

; picture.s
.global canvas, present, queue_hidden_rows, forget_picture, add_upload

; pads.s
.globalzp pad_mask, held_buttons, pressed, stale_buttons, blind_frames
.global read_pads, take_presses, end_runs

; sound.s, in its own bank
.global start_sound, update_sound, music_request, effect_request

; main.s, where the reset leads
.global main

; saves/progress.s
.global count_stars, count_prizes, count_solved, find_bit, find_lesson_bit

; Generated
.global table_tune_count, leg_count, prize_stars, window_page
.global page_bank_0, page_bank_1, page_bank_2, page_bank_3, crc_lo, crc_hi
.include "profile_fields.inc"

; Fades out, resets the stack, stops the background job, and jumps to a screen in any bank.
.macro go_to_screen screen
    far_address screen
    jmp change_screen
.endmacro

; Sets the sprite hook: the routine, in any bank, that draws each frame's sprites. Keeps Y.
.macro set_sprite_hook routine
    far_address routine
    jsr hook_sprites
.endmacro

; Keeps X and Y.
.macro play_effect effect
    lda #effect
    sta effect_request
.endmacro

.endif
