; What a save holds besides the engine's state. durak_nes/game/saves.py has the same layout, and the link checks it.

.include "system/system.inc"

.segment "PROFILE"
saved:
option_level:      .res 1
option_language:   .res 1
option_speed:      .res 1
option_music:      .res 1       ; 0 is on
option_sound:      .res 1       ; 0 is on
option_character:  .res 1
training:          .res 1
custom_rules:      .res RULE_BYTES
custom_match:      .res 1       ; 0, 1 or 2: a match to 1, 3 or 5
custom_kinds:      .res MAX_SEATS
custom_characters: .res MAX_SEATS
records:           .res LEVELS * RECORD_BYTES

.segment "SESSION"
status:         .res 1
deal_number:    .res 4
leader:         .res 1          ; a seat, or NONE for the holder of the lowest trump
kinds:          .res MAX_SEATS  ; who plays each seat: a KIND_
characters:     .res MAX_SEATS
match_length:   .res 1
losses:         .res MAX_SEATS
journal_length: .res 2
journal_check:  .res 2
players_stream: .res 8
