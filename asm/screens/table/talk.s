; Who says what, and when. A phrase reacts only to something that everyone saw, stays long enough to be read, and is
; never repeated within a game.

.include "screens/table/table.inc"

READING_FRAMES = 100
MOST_FRAMES    = 230
BIG_TAKE       = 6
ACES           = RED_JOKER - 4
; The chance, in eighths, that an ordinary occasion gets a phrase
CHATTINESS     = 6

.bss
; These are outside TABLE_RAM, so that they survive a visit to the log.
times_said:   .res OCCASIONS
first_phrase: .res 1

.segment "TABLE_RAM"
phrase_age: .res 1
; The most notable thing in this bout so far
topic:      .res 1              ; an OCCASION_, or NONE
topic_seat: .res 1
looks_back: .res 1              ; 1 if the last phrase was about a bout that has ended

.segment "TABLE"
; In: carry set at a deal.
.proc start_talk
    lda #NONE
    sta topic
    lda #0
    sta looks_back
    bcc done
    fill_bytes times_said, OCCASIONS
    lda #MOST_PHRASES
    jsr whim_below
    sta first_phrase
    ldx table_avenger
    bmi done
    lda #OCCASION_REVENGE
    jmp propose
done:
    rts
.endproc

; In: A = an EVENT_, before it is acted out; actor, card.
.proc note_event
    ldx actor
    cmp #EVENT_COVER
    beq covering
    cmp #EVENT_DRAW
    beq drawing
    cmp #EVENT_BITO
    beq beaten_off
    cmp #EVENT_PICKUP
    bne done
    lda scene_attack_count
    clc
    adc scene_cover_count
    cmp #BIG_TAKE
    lda #OCCASION_BIG_TAKE
    bcs propose
    lda #NONE                   ; drop any topic about an ace, because the defender takes the ace back
    sta topic
    lda #OCCASION_TAKE
    bne sometimes
covering:
    lda card
    sec
    sbc #ACES
    cmp #4
    bcs done
    lda #OCCASION_ACE
    bne propose
drawing:
    lda card
    cmp view_trump
    bne done
    lda trump_up
    beq done
    lda #OCCASION_LAST_TRUMP
    jsr propose
    jmp talk_of_bout
beaten_off:
    lda topic
    bpl done
    lda #OCCASION_BEAT
    ldy scene_cover_count
    cpy #3
    bcs propose
sometimes:
    pha
    lda #8
    jsr whim_below
    cmp #CHATTINESS
    pla
    bcc propose
done:
    rts
.endproc

; In: A = an OCCASION_, X = the seat.
.proc propose
    sta topic
    stx topic_seat
    rts
.endproc

; Says the bout's topic, if it has one, while its cards are still in view. Out: Z clear if a phrase about it is up.
.proc talk_of_bout
    lda topic
    bmi silent
    jsr is_being_read
    bcc silent
    jsr talk_after_bout
    jsr is_being_read
    bcs silent
    lda #1
    sta looks_back
    rts
silent:
    lda #NONE
    sta topic
    lda #0
    rts
.endproc

; A phrase about the last bout must not hang over the next one's first card.
.proc close_last_bout
    lsr looks_back
    bcc done
    lda speaker
    bmi done
    jsr let_phrase_be_read
    jmp hush
done:
    rts
.endproc

; Between bouts, the next attacker speaks half of the time, unless there is another topic.
.proc talk_after_bout
    lda topic
    ldx topic_seat
    ldy #NONE
    sty topic
    cmp #NONE
    bne speak_if_free
    lda #2
    jsr whim_below
    bne done
    lda #OCCASION_ATTACK
    ldx scene_attacker
    bpl speak_if_free
done:
    rts
.endproc

; In: A = an OCCASION_. The actor says a phrase for it, with a chance of CHATTINESS in 8.
.proc talk_of_event
    pha
    lda #8
    jsr whim_below
    cmp #CHATTINESS
    pla
    ldx actor
    bcc speak_if_free
    rts
.endproc

; In: A = an OCCASION_, X = the seat. The viewer doesn't speak just before a prompt, because the prompt needs the bar.
.proc speak_if_free
    ldy view_phase
    cpy #PHASE_OVER
    beq done
    pha
    lda bit_masks,x
    and table_people
    cmp #1
    pla
    bcs done
    ldy dealer                  ; nobody talks in a review, a lesson or a puzzle
    cpy #DEALER_REVIEW
    bcs done
    jsr is_being_read
    bcc done
    cpx viewer
    bne speak
    ldy view_asked
    beq speak
done:
    rts
.endproc

; Says the occasion's next phrase, if any is left. All seats share one counter for each occasion, and the phrase that it
; starts from differs from game to game.
.proc speak
    lsr looks_back
    stx topic_seat
    tax
    pha
    ldy topic_seat
    lda table_characters,y
    jsr open_phrases
    sta scratch
    pla
    tax
    lda times_said,x
    cmp scratch
    bcs done
    inc times_said,x
    adc first_phrase
    jmp say_numbered
done:
    rts
.endproc

; Answers CALL_SAY: seat say_seat says say_phrase, which is an OCCASION_ times MOST_PHRASES, plus the phrase's index.
; If say_seat is NONE, the phrase on screen is removed.
.proc answer_say
    ldy say_seat
    bpl saying
    lda speaker
    bmi answered
    jsr hush
    jmp show
saying:
    lda say_phrase
    lsr
    lsr
    lsr
    .assert MOST_PHRASES = 8, error, "answer_say needs MOST_PHRASES to be 8"
    tax
    lda table_characters,y
    jsr open_phrases
    sta scratch
    lda topic_seat
    pha
    lda say_seat
    sta topic_seat
    lda say_phrase
    and #MOST_PHRASES - 1
    jsr say_numbered
    pla
    sta topic_seat
show:
    jsr redraw
answered:
    lda host_call
    cmp #CALL_SAY
    bne :+
    lda #CALL_NONE
    sta host_call
:   rts
.endproc

; In: source = an occasion's phrases, scratch = how many; A = which one, modulo that count; topic_seat.
.proc say_numbered
:   sec
    sbc scratch
    bcs :-
    adc scratch
    jsr compose_phrase
    lda #0
    sta phrase_age
    ldx topic_seat
    jmp say
.endproc

; Out: carry clear if a phrase is on screen and the player hasn't had time to read it. Keeps A and X.
.proc is_being_read
    sec
    ldy speech
    beq done
    ldy speaker
    bmi done
    ldy phrase_age
    cpy #READING_FRAMES
done:
    rts
.endproc

; Waits until the phrase on screen has had time to be read. Out: carry set if the balloon is now free.
; When hurried it doesn't wait, and returns with the carry clear if the phrase is still new.
.proc let_phrase_be_read
again:
    jsr is_being_read
    bcs done
    jsr is_hurried
    bcs busy
    jsr wait_frame
    jmp again
busy:
    clc
done:
    rts
.endproc

; Runs every frame. Once a phrase is old, it disappears at the next redraw.
.proc age_phrase
    lda speaker
    bmi done
    lda phrase_age
    cmp #MOST_FRAMES
    bcs :+
    inc phrase_age
done:
    rts
:   jmp hush
.endproc
