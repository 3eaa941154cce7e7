; Saves in battery RAM: the twin of durak_nes/saves. This code lives in the dealer's bank.

.ifndef SAVES_SAVES_INC
SAVES_SAVES_INC = 1

.include "game/game.inc"
.include "profile_fields.inc"
.include "session_fields.inc"

; The routines of slots.s and journal.s share these.
slot   = scratch                ; 2 bytes each
fields = scratch + 2
check  = scratch + 4

; slots.s
.global point_at_slot, is_whole, newer_slot, unseal_slot, seal_slot, read_slot, write_slot, start_check, add_to_check
.global has_newer_save, erase_newer_save, write_label
; profile.s
.global open_saves, save_profile
; shelf.s
.global is_other_journeys

; games.s
.global load_game, reload_game, save_game
; journal.s
.global move_number, journal_side, journal_room, fork_at, fork_gap
.global open_journal, clear_journal, add_to_journal, read_move, is_journal_whole, check_first_moves
; version_1.s
.global migrate_version_1

; Generated
.global profile_fields, game_fields, default_profile, profile_sources, game_sources
.global slots_lo, slots_hi, slot_versions, slot_check_ats, crc_lo, crc_hi

.endif
