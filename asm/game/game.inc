; The engine: the twin of durak_nes/game. It never touches the PPU or the pads.

.ifndef GAME_GAME_INC
GAME_GAME_INC = 1

.include "system/banks.inc"

; state.s
.global rules, rule_deck, rule_players, rule_transfer, rule_throwers
.global rule_lead, rule_throw_order, rule_draw_order, rule_first_limit, rule_first_transfer, rule_teams
.global players, trump_card, talon, discarded, idle, counts, out
.global seat, phase, attacker, defender, last_adder, limit, passed, durak
.global attack_count, cover_count, attacks, covers, shown, attack_place, epaulettes, state_room, help_taken
.global places, deck, seen, legal, legal_count, rank_on_table
.global report_length, report_events, report_seats, report_cards
.global card_power, card_reach, card_class
.globalzp cheapest_first

; Generated from durak_nes/game/cards.py
.global deck_first_cards, deck_sizes, card_ranks, card_groups, bit_masks
.global trump_tables_lo, trump_tables_hi

; beating.s
.global load_trump_tables, aim_at_card, beats_target
; chance.s
.globalzp stream
.global seed_stream, stream_byte, stream_below, shuffle_deck
; deal.s
.global start_game, draw_card, take_up_rules
; position.s
.global start_position
; legal.s
.global list_legal_moves, mark_table_ranks, find_transfer_bar
; play.s
.global play_move, apply_move, report
; bout.s
.global aim, start_bout, next_thrower, ask_thrower, clear_table
; sides.s
.global next_seat, count_seats_left, player_of, find_defended_place, find_next_defender, side_of
; view.s
.global build_view, seen_card

; Loads a rule's value into A, to compare with a constant such as SPADES_OWN. Z is set for the option's first value.
.macro load_rule option
    lda rules + .ident(.sprintf("rule_%s_byte", .string(option)))
    and #.ident(.sprintf("rule_%s_mask", .string(option)))
.endmacro

; Sets the carry if the card in X is a trump. Clobbers A.
.macro test_trump
    lda card_class,x
    cmp #RANKS
.endmacro

.endif
