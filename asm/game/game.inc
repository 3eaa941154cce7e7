; The engine: the twin of durak_nes/game. It never touches the PPU or the pads.

.include "system/banks.inc"

; state.s
.global rules, rule_deck, rule_players, rule_transfer, rule_throwers
.global rule_lead, rule_throw_order, rule_draw_order, rule_first_limit
.global players, trump_card, talon, discarded, idle, counts, out
.global seat, phase, attacker, defender, last_adder, limit, passed, durak
.global attack_count, cover_count, attacks, covers, shown
.global places, deck, seen, legal, legal_count, rank_on_table
.global report_length, report_events, report_seats, report_cards
.global card_power, card_reach, card_class, cheapest_first, hand_order

; Generated from durak_nes/game/cards.py
.global deck_first_cards, deck_sizes, card_ranks, card_groups, seat_bits
.global trump_tables_lo, trump_tables_hi

; cards.s
.global load_trump_tables, aim_at_card, beats_target
; chance.s
.globalzp stream
.global seed_stream, stream_byte, stream_below, shuffle_deck
; deal.s
.global start_game, draw_card
; legal.s
.global list_legal_moves, mark_table_ranks
; play.s
.global play_move, apply_move, report
; bout.s
.global next_seat, aim, start_bout, ask_thrower, clear_table, count_seats_left
; view.s
.global build_view

; Sets the carry if the card in X is a trump. Clobbers A.
.macro test_trump
    lda card_class,x
    cmp #RANKS
.endmacro
