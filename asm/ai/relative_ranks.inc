; What the features of relative_ranks.s and move_relative_ranks.s share.

; A card's traits
IS_HELD      = $80
IS_TOP       = $40              ; held, and no card outside beats it in its suit
IS_STRONG    = $20              ; a trump or a joker
IS_OUTSIDE   = $10
IS_RIVALS    = $08
IS_OPPONENTS = $04
IS_UNSEEN    = $02
IS_LAID      = $01

; How the hand would meet a card, as an index into known_throws and unseen_throws
.enum
    IN_SUIT
    TRUMPED
    UNBEATEN
    WAYS
.endenum

; sets.s
.global traits, subject, suit_start, extra_rank, first_found, known_throws, unseen_throws, strong_left
.global unseen_count, opponents_known, strong_outside, cheapest_strong
.global mark_traits, aim_at_suit, count_above, count_below, count_unguarded, count_in_rank
.global is_under, next_matching, sort_throws
; seating.s
.global partners, partners_cards, opponents_unknown, waiting, after_defender, company, drawn_before, drawn_after
.global survey_seats
; relative_ranks.s
.global add_digit, add_crossed_row, are_spades_untrumpable

; Generated
.global eras, digit_lasts, digit_steps_lo, digit_steps_hi

; Makes A the next digit of the feature whose row is being worked out. Keeps scratch.
.macro digit name
    ldy #.ident(.concat("DIGIT_", .string(name)))
    jsr add_digit
.endmacro

; Adds the stage of the game as the feature's last digit, and then adds the feature's row.
.macro staged_row name
    lda stage
    digit .ident(.concat(.string(name), "_STAGE"))
    crossed_row name
.endmacro

; Adds the row that the feature's digits have picked. Keeps scratch.
.macro crossed_row name
    lda #<.ident(.concat("ROW_", .string(name)))
    ldx #>.ident(.concat("ROW_", .string(name)))
    jsr add_crossed_row
.endmacro

; Out: A = how many cards with one of these traits the routine finds.
.macro count routine, wanted
    lda #wanted
    jsr routine
.endmacro
