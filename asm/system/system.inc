; The console: frames, pads, sound and saves.

.include "system/banks.inc"
.include "system/hardware.inc"

MOST_BANDS   = 4
MOST_UPLOADS = 4                ; rows of 32 bytes in one vblank
ROW_BYTES    = 32

; reset.s
.global reset, region

; interrupts.s
.globalzp frame_count, frame_ready, video_on, thinking, upload_count, nametable
.global nmi, irq, oam, upload_bytes, upload_lo, upload_hi
.global band_pages, band_gaps, bands_ready, sprite_banks

; frames.s
.globalzp oam_next, sprite_hook, select_leaves
.global wait_frame, wait_frames, finish_frame, draw_sprites, fade_in, fade_out, black_out, palette, entropy
.global refresh_palette, change_screen, leave_to_title, no_sprites

; picture.s
.global canvas, present, queue_hidden_rows, forget_picture, add_upload

; pads.s
.globalzp pad_mask, held_buttons, pressed, listening
.global read_pads, take_presses, wait_press

; sound.s, in its own bank
.global start_sound, update_sound, music_request, effect_request

; profile.s
.global saved, option_level, option_language, option_speed, option_music, option_sound, option_character
.global training, custom_rules, custom_match, custom_kinds, custom_characters, records
.global status, deal_number, leader, kinds, characters, match_length, losses
.global journal_length, journal_check, players_stream

; save.s
.global journal, save_game, load_save, open_saves, clear_journal, add_to_journal

; Generated
.global page_bank_0, page_bank_1, page_bank_2, page_bank_3
.global default_profile, crc_lo, crc_hi

; The screens that the system starts
.global title_screen, no_ram_screen

; Fades out, forgets the stack, and runs a screen in any bank.
.macro go_to_screen screen
    store16 far_target, screen
    lda #<.bank(screen)
    jmp change_screen
.endmacro

; Keeps X and Y.
.macro play_effect effect
    lda #effect
    sta effect_request
.endmacro
