// What a screen reader is told: each move as the table shows it, and the hand. It also gets a button for each card.

import { NONE, isAsking, isAtResult, isAtTable, isChoosing, peek, peekList } from "./console/machine.js";
import { chooseItem } from "./console/pointing.js";
import { button, byId, made, show, showChildren } from "./dom.js";
import { facts } from "./facts.js";
import { state } from "./state.js";
import { cartridgeText, characterName, spokenCard, word } from "./words.js";

const LINES_KEPT = 30;
// The cartridge's text for each event. One without a {name} follows the name, and the card follows it.
/** @type {Record<string, string>} */
const EVENT_TEXTS = {
  lowest: "table.lowest",
  attack: "log.attack",
  cover: "log.beats",
  transfer: "log.transfer",
  show: "log.show",
  pass: "log.pass",
  take: "log.take",
  pickup: "log.pickup",
  bito: "log.bito",
  out: "news.out",
};
const WAYS = ["beat", "transfer", "show"];

const told = { report: 0, seat: 0, wasChoosing: false, wasAtResult: false, hand: "" };

/** @param {number} seat */
const characterAt = (seat) => facts.characters[peek("table_characters", seat)] ?? "conductor";

/** @param {number} seat */
const nameOf = (seat) => state.visit?.dealer.nameOf(seat) || characterName(characterAt(seat));

/** @param {string} key @param {number} seat */
function about(key, seat) {
  const gender = facts.languages[state.language].genders[characterAt(seat)];
  const text = (cartridgeText(key) ?? "").replace(/\{name: ?(.*?)\}/gi, (_, forms) => forms.split("|")[gender]);
  return /\{name\}/i.test(text) ? text.replace(/\{name\}/i, () => nameOf(seat)) : `${nameOf(seat)} ${text}`;
}

/** @param {number[]} cards */
const listed = (cards) => cards.map(spokenCard).join(", ");

/** @param {string} text */
function say(text) {
  const log = byId("spoken");
  log.append(made("p", {}, text));
  if (log.children.length > LINES_KEPT) log.firstChild?.remove();
}

function sayEvents() {
  peekList("event_kinds", "event_count").forEach((kind, index) => {
    const key = EVENT_TEXTS[facts.events[kind & 0x0f]];
    const card = peek("event_cards", index);
    if (key) say(about(key, kind >> 4) + (card === NONE ? "" : `: ${spokenCard(card)}`));
  });
}

function sayTurn() {
  const open = peekList("view_attacks", "view_attack_count").slice(peek("view_cover_count"));
  const hand = `${word("hand")}: ${listed(peekList("hand_cards", "hand_size"))}`;
  const parts = [word("your_move"), open.length ? word("on_table", listed(open)) : "", hand === told.hand ? "" : hand];
  if (!told.hand) parts.push(word("trumps", spokenCard(peek("view_trump"))));
  told.hand = hand;
  say(parts.filter(Boolean).join(". "));
}

function sayResult() {
  const durak = peek("view_durak");
  told.hand = "";
  if (durak === NONE) say(cartridgeText("over.draw") ?? "");
  else say(about(peek("table_teams") ? "over.team_durak" : "over.durak", durak));
}

// Runs after every frame, since the mailbox holds a move's events only while the table shows them.
export function narrate() {
  const isResultShown = isAtResult();
  // When friends share a phone, the next one must not find the last one's hand among the lines.
  if (isAtTable() && told.seat !== peek("view_seat")) {
    byId("spoken").replaceChildren();
    Object.assign(told, { seat: peek("view_seat"), hand: "" });
  }
  if (told.report !== peek("reports_shown") && isAtTable()) sayEvents();
  if (isChoosing() && !told.wasChoosing) sayTurn();
  if (isResultShown && !told.wasAtResult) sayResult();
  Object.assign(told, { report: peek("reports_shown"), wasChoosing: isChoosing(), wasAtResult: isResultShown });
}

/** A way to play a card. Those after WAYS keep it for a later open card. @param {number} offer */
function offerText(offer) {
  const later = peek("view_attacks", peek("view_cover_count") + 1 + offer - WAYS.length);
  return offer < WAYS.length ? (cartridgeText(`way.${WAYS[offer]}`) ?? "") : word("hold_for", spokenCard(later));
}

export function renderHandButtons() {
  const isOffering = isAtTable() && peek("is_choosing_way") > 0;
  const items = isOffering ? peekList("offers", "offer_count") : isAtTable() ? peekList("hand_cards", "hand_size") : [];
  const hadFocus = byId("hand").contains(document.activeElement);
  show("hand", { hidden: !isAtTable(), tabIndex: -1 });
  showChildren("hand", [state.language, isOffering, items], () =>
    items.map((item, place) => button((isOffering ? offerText : spokenCard)(item), () => chooseItem(place))),
  );
  // The button that had the focus may be gone. Otherwise a screen reader would go back to the top of the page.
  if (hadFocus && !byId("hand").contains(document.activeElement)) byId("hand").focus();
  const mayChoose = isAsking() && isChoosing();
  items.forEach((item, place) => {
    const isOpen = isOffering || (mayChoose && peek("view_ways", item) > 0);
    const element = byId("hand").children[place];
    if (element.getAttribute("aria-disabled") !== String(!isOpen))
      element.setAttribute("aria-disabled", String(!isOpen));
  });
}
