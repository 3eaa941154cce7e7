; The game's variables. A computer player may read only the PUBLIC and VIEW segments, and the table may read none of
; them; the tests enforce both. PUBLIC and HIDDEN are saved, so the linker checks them against
; durak_nes/saves/format.py.

.include "game/game.inc"

.segment "PUBLIC"
; The rules, as durak_nes/game/stored_options.py lays them out. The first options have a byte each, which holds the
; index of the option's value. The later ones share bytes, and are read with the macro load_rule.
rules:
rule_deck:        .res 1
rule_players:     .res 1
rule_transfer:    .res 1
rule_throwers:    .res 1
rule_lead:        .res 1
rule_throw_order: .res 1
rule_draw_order:  .res 1
rule_first_limit: .res 1
rule_first_transfer: .res 1
rule_teams:       .res 1
                  .res RULE_BYTES - (* - rules)
players:      .res 1
trump_card:   .res 1
talon:        .res 1
discarded:    .res 1            ; how many cards
idle:         .res 1
counts:       .res MAX_SEATS
out:          .res MAX_SEATS
seat:         .res 1
phase:        .res 1
attacker:     .res 1
defender:     .res 1
last_adder:   .res 1
limit:        .res 1
passed:       .res 1            ; a bit for each seat that has passed
durak:        .res 1            ; a seat, or with teams 0 or 1; or NONE
attack_count: .res 1
cover_count:  .res 1
attacks:      .res MAX_ATTACKS
covers:       .res MAX_ATTACKS
shown:        .res 2            ; the trumps shown in this bout, or NONE; a rank has at most two
attack_place: .res 1            ; the place that attacks; it matters only with teams
epaulettes:   .res 1
state_room:   .res STATE_ROOM
help_taken:   .res 1            ; the dealer's, and saved here because the session has no byte left

.segment "HIDDEN"
places: .res CARDS              ; where each card is: a seat or a PLACE_, plus the KNOWN bit
deck:   .res CARDS

.segment "VIEW"
seen:          .res CARDS       ; where each card is, as far as one seat knows
legal:         .res CARDS
legal_count:   .res 1
rank_on_table: .res RANKS
; These depend on the trump card. load_trump_tables copies them as one block, so their order matters.
card_power:     .res CARDS
card_reach:     .res CARDS
card_class:     .res CARDS

.segment "VIEW_ZP": zeropage
cheapest_first: .res 2          ; points at a list of the cards, cheapest first

.segment "REPORT"
; The report: the events of the last deal or move, including hidden cards
report_length: .res 1
report_events: .res MOST_EVENTS
report_seats:  .res MOST_EVENTS
report_cards:  .res MOST_EVENTS
