// A room's messages, written as the mailbox's fields. This only encodes: the server has applied every rule.

import { NONE } from "../console/machine.js";
import { facts } from "../facts.js";
import { plateGlyphs, platesOf } from "./plates.js";

// A move's top two bits say what is done with its card.
const MOVE_KINDS = ["", "transfer ", "show "];
const CARD_BITS = 0x3f;
const PASS = 0xc0;
const DECLINING = ["pass", "take"];

/** @param {string | null} name */
const cardCode = (name) => (name === null ? NONE : facts.cards.indexOf(name));

/** @param {boolean[]} flags The first is bit 0. */
const bitsOf = (flags) => flags.reduce((bits, flag, bit) => bits | (Number(flag) << bit), 0);

/** @param {number} code */
export function moveName(code) {
  return code >= PASS ? DECLINING[code - PASS] : MOVE_KINDS[code >> 6] + facts.cards[code & CARD_BITS];
}

/** @param {string} name */
function moveCode(name) {
  const kind = MOVE_KINDS.indexOf(name.slice(0, name.indexOf(" ") + 1));
  const declining = DECLINING.indexOf(name);
  return declining < 0 ? (kind << 6) | cardCode(name.slice(MOVE_KINDS[kind].length)) : PASS + declining;
}

/** @param {Moment} moment @returns {Snapshot} */
export function viewSnapshot({ state: message, ending }) {
  const { view, transfer_bar: bar } = message;
  const waysOf = (/** @type {string} */ card) =>
    bitsOf([
      ...MOVE_KINDS.map((kind) => view.legal.includes(kind + card)),
      ...message.later_covers.map((cards) => cards.includes(card)),
    ]);
  return {
    table_seats: view.counts.length,
    table_deck: Number(view.rules.deck),
    table_teams: view.rules.teams === "on",
    table_shared: 0,
    table_training: 0,
    table_deal_shown: 0,
    // A watcher looks from behind the first seat, whose hand stays closed.
    view_seat: view.seat ?? 0,
    view_pads: 0b11,
    view_open: view.seat === null ? 0 : 1 << view.seat,
    view_asked: view.legal.length > 0,
    view_trump: cardCode(view.trump),
    view_talon: view.talon,
    view_discarded: view.discard.length,
    view_idle: view.idle,
    view_counts: view.counts,
    view_out: view.counts.map((_, seat) => view.out.includes(seat)),
    view_places: message.places,
    view_mover: message.mover ?? NONE,
    view_phase: facts.phases.indexOf(view.phase),
    view_attacker: view.attacker,
    view_defender: view.defender,
    view_place: view.place ?? view.attacker,
    view_durak: ending?.durak_seat ?? NONE,
    view_epaulettes: ending?.epaulettes ?? 0,
    view_attack_count: view.attacks.length,
    view_attacks: view.attacks.map(cardCode),
    view_cover_count: view.covers.length,
    view_covers: view.covers.map(cardCode),
    view_bar: facts.transferBars.indexOf(bar),
    view_barred_rank: ["none", "off"].includes(bar) ? NONE : cardCode(view.attacks[0]) >> 2,
    view_holders: facts.cards.map((card) => (view.hand.includes(card) ? (view.seat ?? NONE) : NONE)),
    view_ways: facts.cards.map(waysOf),
  };
}

/** @param {GameEvent[]} events @returns {Snapshot} */
export function eventsSnapshot(events) {
  return {
    event_count: events.length,
    event_kinds: events.map(({ event, seat }) => (seat << 4) | facts.events.indexOf(event)),
    event_cards: events.map(({ card }) => cardCode(card)),
  };
}

/** @param {Moment} moment @returns {Snapshot} */
export function seatingSnapshot({ room, ending }) {
  const players = ending?.players ?? room.seats;
  return {
    table_characters: players.map(({ character }) => facts.characters.indexOf(character)),
    table_people: bitsOf(players.map(({ name }) => name !== null)),
    table_names: platesOf(players).flatMap(plateGlyphs),
    table_match: room.match,
    table_losses: (ending ?? room).losses,
    table_match_over: ending?.match_over ?? false,
    table_avenger: NONE,
  };
}

/** @param {boolean} mayStart */
export const rightsOf = (mayStart) =>
  bitsOf(
    facts.rights.map(
      (right) => ["log", "review", "memory", "break_off"].includes(right) || (right === "again" && mayStart),
    ),
  );

/**
 * A page of the log.
 * @param {GameEvent[]} events The whole game's
 * @param {number} number From 1, or 0 for the last
 * @param {StateMessage} latest
 * @returns {Snapshot}
 */
export function boutSnapshot(events, number, latest) {
  /** @type {GameEvent[][]} */
  const bouts = [[]];
  for (const entry of events.filter(({ event }) => !["draw", "lowest", "pass", "out"].includes(event))) {
    if (["pickup", "bito"].includes(bouts[bouts.length - 1].at(-1)?.event ?? "")) bouts.push([]);
    bouts[bouts.length - 1].push(entry);
  }
  const index = (bouts[number - 1] ? number : bouts.length) - 1;
  const count = [bouts.length & 0xff, bouts.length >> 8];
  return {
    ...eventsSnapshot(bouts[index]),
    bout_count: count,
    bout_log_state: 0,
    bout_place: latest.bout_places[index] ?? 0,
  };
}

/** Where the viewer knows each card to be. @param {View} view @returns {Snapshot} */
export function memorySnapshot(view) {
  const { places } = facts;
  /** @type {[number, string[]][]} */
  const lists = [
    [view.seat ?? NONE, view.hand],
    ...view.known.entries(),
    [places.table, [...view.attacks, ...view.covers]],
    [places.discard, view.discard],
    [places.under_talon, [view.trump]],
    [places.unseen, facts.decks[Number(view.rules.deck)]],
  ];
  const placeOf = (/** @type {string} */ card) => lists.find(([, cards]) => cards.includes(card))?.[0] ?? places.absent;
  return { view_holders: facts.cards.map(placeOf) };
}

/**
 * Part of a finished game's record as bytes, from `start` on. Past its end, there are none.
 * @param {GameRecord | undefined} record @param {number} start @returns {Snapshot}
 */
export function recordSnapshot(record, start) {
  const bytes = record ? [...rulesBytes(record.rules), record.leader ?? NONE] : [];
  const moves = record ? [...record.deck.map(cardCode), ...record.moves.map(moveCode)] : [];
  const part = [...bytes, ...moves].slice(start, start + facts.mostEvents);
  return { event_count: part.length, event_cards: part };
}

/** An option that the rules leave out has its first value. @param {Rules} rules */
function rulesBytes(rules) {
  const bytes = Array(facts.ruleBytes).fill(0);
  for (const [name, [byte, shift]] of Object.entries(facts.optionFields))
    bytes[byte] |= Math.max(facts.options[name].indexOf(rules[name]), 0) << shift;
  return bytes;
}
