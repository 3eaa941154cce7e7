; The table's whole interface to its dealer: the mailbox's fields, and ask_dealer. docs/mailbox.md describes them.

.ifndef DEALER_MAILBOX_INC
DEALER_MAILBOX_INC = 1

.include "system/banks.inc"
.include "mailbox_fields.inc"

; An entry of event_kinds is an EVENT_ plus its seat times 16.
EVENT_BITS = $0F

.global ask_dealer

.endif
