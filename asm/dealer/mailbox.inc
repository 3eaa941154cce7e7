; The table's whole interface to its dealer: the mailbox's fields, and ask_dealer. docs/mailbox.md describes them.

.ifndef DEALER_MAILBOX_INC
DEALER_MAILBOX_INC = 1

.include "system/banks.inc"
.include "mailbox_fields.inc"

; An entry of event_kinds is an EVENT_ plus its seat times 16.
EVENT_BITS = $0F

.global ask_dealer

; Loads a text's 16-bit number into A (low) and X (high), as the text routines expect it. Keeps Y.
.macro load_text text
    lda #<(text)
    ldx #>(text)
.endmacro

; Like load_text, for the text whose number is `first` plus A. Keeps Y.
.macro add_text first
    .local done
    ldx #>(first)
    clc
    adc #<(first)
    bcc done
    inx
done:
.endmacro

.endif
