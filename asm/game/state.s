; The game's variables. A computer player may read PUBLIC and VIEW, and the tests hold it to that.

.include "game/game.inc"

.segment "PUBLIC"
; Each option is the index of its value, as bytes(Rules) gives them.
rules:
rule_deck:        .res 1
rule_players:     .res 1
rule_transfer:    .res 1
rule_throwers:    .res 1
rule_lead:        .res 1
rule_throw_order: .res 1
rule_draw_order:  .res 1
rule_first_limit: .res 1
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
passed:       .res 1            ; a bit a seat
durak:        .res 1            ; a seat or NONE
attack_count: .res 1
cover_count:  .res 1
attacks:      .res MAX_ATTACKS
covers:       .res MAX_ATTACKS
shown:        .res 2            ; cards or NONE: a rank has at most two trumps

.segment "HIDDEN"
places: .res CARDS              ; a seat or a PLACE_, plus KNOWN
deck:   .res CARDS

.segment "VIEW"
seen:          .res CARDS       ; the places, as far as the seat to move knows them
legal:         .res CARDS
legal_count:   .res 1
rank_on_table: .res RANKS
; The tables of this game's trumps, in the order in which they are generated
card_power:     .res CARDS
card_reach:     .res CARDS
card_class:     .res CARDS
cheapest_first: .res CARDS
hand_order:     .res CARDS

.bss
; What the last deal or move did, for the screens to animate
report_length: .res 1
report_events: .res MOST_EVENTS
report_seats:  .res MOST_EVENTS
report_cards:  .res MOST_EVENTS
