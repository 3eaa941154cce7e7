// Who is in the room: the list beside the table, the lobby's seats and watchers, and the evening's tally.

import { button, made, show, showChildren } from "../dom.js";
import { facts } from "../facts.js";
import { confirmedBySecondTap, isUnconfirmed } from "../second_tap.js";
import { state } from "../state.js";
import { characterName, word } from "../words.js";
import { formerSeat } from "./news.js";
import { platesOf } from "./plates.js";
import { tellRoom } from "./visit.js";

/** @typedef {import("./visit.js").Visit} Visit */

/** @param {string} character @param {string} className */
const face = (character, className = "") => made("img", { src: facts.faces[character], alt: "", className });

/** @param {Watcher} watcher */
export const watcherName = ({ name }) => name || word("guest");

/** The words for those keys that hold. @param {Record<string, unknown>} notes @param {string | number} blank */
const said = (notes, blank = "") =>
  Object.entries(notes).flatMap(([key, holds]) => (holds ? word(key, typeof holds === "string" ? holds : blank) : []));

/** @param {string} id @param {string} text @param {{type: string, [key: string]: unknown}} message */
const drasticButton = (id, text, message) =>
  button(isUnconfirmed(id) ? word("sure") : text, () => confirmedBySecondTap(id) && tellRoom(message));

/** @param {string} name @param {string[]} notes */
const nameAndNotes = (name, notes) => made("div", {}, made("bdi", {}, name), made("small", {}, notes.join(", ")));

const pendingConfirmation = () => (isUnconfirmed(state.unconfirmed?.id ?? "") ? state.unconfirmed?.id : null);

/** @param {Visit} visit @param {RoomMessage} room @param {number} each A seat */
const isPartner = ({ isWatching, connection: { seat } }, room, each) =>
  room.rules.teams === "on" && !isWatching && each !== seat && each % 2 === seat % 2;

/** Swaps two seats once both have been picked. @param {number} seat */
function pickForSwap(seat) {
  const { visit } = state;
  if (!visit) return;
  const first = visit.swapping;
  visit.swapping = first === null ? seat : null;
  if (first !== null && first !== seat) tellRoom({ type: "swap", seats: [first, seat] });
}

/** @param {Visit} visit @param {RoomMessage} room @param {number} each A seat */
function seatLine(visit, room, each) {
  const { seat } = visit.connection;
  const { name, character, present, stood_in } = room.seats[each];
  const isPerson = name !== null;
  const isHost = room.host === seat;
  const hasTeams = room.rules.teams === "on";
  const plate = platesOf(room.seats)[each];
  const notes = {
    partner: isPartner(visit, room, each),
    yourself: each === seat,
    host: isPerson && each === room.host,
    away: isPerson && !present,
    is_played_by_computer: stood_in,
    open: !isPerson && visit.isOpen,
    computer: !isPerson && !visit.isOpen,
    losses: room.match > 1 && room.stage !== "lobby",
    shown_as: !name?.startsWith(plate) && plate,
  };
  const maySit = visit.isWatching ? room.stage !== "playing" && !(isPerson && present) : hasTeams && notes.open;
  const swapWord = visit.swapping === null ? "swap" : visit.swapping === each ? "cancel" : "swap_with";
  return made(
    "li",
    {},
    face(character, notes.open ? "open" : ""),
    nameAndNotes(visit.nameOf(each), said(notes, room.losses[each])),
    ...(isHost && each !== seat && isPerson
      ? [drasticButton(`free ${each}`, word("free"), { type: "free", seat: each })]
      : []),
    ...(isHost && hasTeams && visit.isOpen ? [button(word(swapWord), () => pickForSwap(each))] : []),
    ...(maySit && !isHost ? [button(word("sit_here"), () => tellRoom({ type: "sit", seat: each }))] : []),
  );
}

/**
 * The host's buttons for seating a watcher. One who has an absent person's name is probably that person, in another
 * browser, and so gets that seat in one tap.
 * @param {Visit} visit @param {RoomMessage} room @param {Watcher} watcher
 */
function givingButtons(visit, room, watcher) {
  return room.seats.flatMap(({ name, present }, seat) => {
    const message = { type: "give", seat, watcher: watcher.id };
    if (present && (seat !== visit.connection.seat || name !== watcher.name)) return [];
    if (name === watcher.name) return button(word("give_back", visit.nameOf(seat)), () => tellRoom(message));
    return drasticButton(`give ${seat} ${watcher.id}`, word("give_seat", visit.nameOf(seat)), message);
  });
}

/** @param {Visit} visit @param {RoomMessage} room @param {Watcher} watcher */
function watcherLine(visit, room, watcher) {
  const notes = { watches: true, yourself: watcher.id === visit.connection.watcher };
  const turnOut = drasticButton(`free watcher ${watcher.id}`, word("free"), { type: "free", watcher: watcher.id });
  const buttons = room.host === visit.connection.seat ? [turnOut, ...givingButtons(visit, room, watcher)] : [];
  return made("li", {}, nameAndNotes(watcherName(watcher), said(notes)), ...buttons);
}

/** @param {Visit} visit @param {RoomMessage} room */
export function renderSeats(visit, room) {
  const basis = [state.language, room, visit.connection.seat, visit.swapping, pendingConfirmation()];
  showChildren("seats", basis, () => room.seats.map((_, each) => seatLine(visit, room, each)));
  showChildren("watchers", basis, () => room.watchers.map((watcher) => watcherLine(visit, room, watcher)));
  show("admit", { hidden: !room.barred || room.host !== visit.connection.seat });
}

/** @param {RoomMessage} room */
export function renderTally({ tally }) {
  show("evening", { hidden: !tally.length });
  const row = (/** @type {TallyLine} */ { name, character, games, duraks, epaulettes }) =>
    made(
      "tr",
      {},
      made("th", {}, made("bdi", {}, name || characterName(character))),
      ...[games, duraks, epaulettes].map((count) => made("td", {}, String(count))),
    );
  showChildren("tally", [state.language, tally], () => [...tally].sort((a, b) => b.duraks - a.duraks).map(row));
}

/** The list beside the table: who is awaited, who is away, and who is watching. @param {Visit | null} visit */
export function renderCompany(visit) {
  const room = visit?.connection.room;
  for (const id of ["company", "onlookers"]) show(id, { hidden: !room });
  if (!visit || !room) return;
  const { seat } = visit.connection;
  const mover = visit.dealer.latest?.state.mover;
  const basis = [state.language, room.seats, room.watchers, room.host, room.rules.teams, seat];
  showChildren("company", [basis, mover], () =>
    room.seats.map(({ name, character, present, stood_in }, each) => {
      const isAway = name !== null && !present;
      const notes = {
        yourself: each === seat,
        partner: isPartner(visit, room, each),
        host: each === room.host && name !== null,
        away: isAway,
        is_played_by_computer: stood_in,
        computer: name === null,
      };
      const className = [each === mover && "mover", (isAway || stood_in) && "away"].filter(Boolean).join(" ");
      const words = said({ ...notes, moves: each === mover }).join(", ");
      return made("li", { className }, face(character), made("bdi", {}, visit.nameOf(each)), made("small", {}, words));
    }),
  );
  showChildren("onlookers", basis, () => {
    const offers = room.watchers.flatMap((watcher) => {
      const own = formerSeat(room, watcher);
      const give = () => tellRoom({ type: "give", seat: own, watcher: watcher.id });
      return own >= 0 && room.host === seat ? button(word("give_back", visit.nameOf(own)), give) : [];
    });
    const names = room.watchers
      .filter((watcher) => formerSeat(room, watcher) < 0)
      .map(
        (watcher) => watcherName(watcher) + (watcher.id === visit.connection.watcher ? ` (${word("yourself")})` : ""),
      );
    return [...(names.length ? [made("bdi", {}, word("watchers", names.join(", ")))] : []), ...offers];
  });
}
