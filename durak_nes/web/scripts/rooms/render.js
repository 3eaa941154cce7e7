// What the page shows of a room beside the picture, and the list of phrases.

import { button, show, showChildren } from "../dom.js";
import { facts } from "../facts.js";
import { state } from "../state.js";
import { phraseText, troubleText, word } from "../words.js";
import { renderCompany, watcherName } from "./company.js";
import { NO_SEAT, SERVER } from "./connection.js";
import { startButton, waitingText } from "./lobby.js";
import { tellRoom } from "./visit.js";

/** @typedef {import("./visit.js").Visit} Visit */

/** @param {Visit} visit */
function statusText(visit) {
  const { room, seat, isOnline, token, wasWelcomed } = visit.connection;
  const mover = visit.dealer.latest?.state.mover ?? null;
  if (!isOnline || !room) return !isOnline && (token || wasWelcomed) ? word("reconnecting") : "";
  if (room.stage !== "playing") return waitingText(visit, room);
  if (room.seats[seat]?.stood_in) return word("played_by_computer");
  if (mover === null) return "";
  return mover === seat ? word("your_move") : word("their_move", visit.nameOf(mover));
}

/** It is kept apart from the status, or a screen reader would say it every second. @param {Visit} visit */
function clockText({ connection: { room, seat, isOnline }, secondsLeft }) {
  const isRunning = isOnline && room?.stage === "playing" && !room.seats[seat]?.stood_in;
  return isRunning && secondsLeft !== null ? word("countdown", "", secondsLeft) : "";
}

/** What a watcher or a stand-in host needs to know during a game. @param {Visit} visit @param {RoomMessage} room */
function roleText(visit, room) {
  if (visit.awaitsOwnSeat) return word("await_own_seat", visit.nameOf(room.host));
  if (visit.isWatching) return word(room.seats.some(({ name }) => name === null) ? "you_play_next" : "you_watch");
  if (visit.dealer.latest?.state.view.seat === null) return word("you_are_seated");
  const isActing = room.stage === "playing" && room.host === visit.connection.seat && room.owner !== room.host;
  return isActing ? waitingText(visit, room) : "";
}

/** Whose phrases a seat says. A watcher has the first character's. @param {RoomMessage} room @param {number} seat */
export const voiceOf = (room, seat) => room.seats[seat]?.character ?? facts.characters[0];

/** The latest refusal, news or phrase, for a few seconds; or else the player's role. @param {Visit} visit */
export function passingText(visit) {
  const { trouble, news, remark } = visit;
  if (trouble && Date.now() < trouble.until) return troubleText(trouble);
  const { room } = visit.connection;
  if (!room) return "";
  if (news && Date.now() < news.until) return `${news.text} ${roleText(visit, room)}`.trim();
  if (!remark || Date.now() >= remark.until) return roleText(visit, room);
  const watcher = room.watchers.find(({ id }) => id === remark.watcher);
  const seat = remark.seat ?? NO_SEAT;
  const name = watcher ? watcherName(watcher) : visit.nameOf(seat);
  return name && word("says", name, phraseText(voiceOf(room, seat), remark.phrase));
}

export function renderRoomBar() {
  const { visit } = state;
  const room = visit?.connection.room;
  const isUrgent =
    visit && (!visit.connection.isOnline || visit.isMyMove || room?.seats[visit.connection.seat]?.stood_in);
  renderCompany(visit);
  show("friends", { hidden: !SERVER || Boolean(visit) });
  show("open-room", { hidden: !visit });
  show("open-phrases", { hidden: !room });
  show("room-status", { className: isUrgent ? "urgent" : "" });
  show("room-turn", { textContent: visit ? statusText(visit) : "" });
  show("room-clock", { textContent: visit ? clockText(visit) : "" });
  show("next-game", startButton(visit));
}

/** @param {string} character */
export function renderPhrases(character) {
  const say = (/** @type {number} */ phrase) => {
    tellRoom({ type: "say", phrase });
    state.dialog = null;
  };
  showChildren("phrase-list", [state.language, character], () =>
    facts.languages[state.language].phrases[character].flatMap((phrases, occasion) =>
      phrases.map((text, which) => button(text, () => say(occasion * facts.mostPhrases + which))),
    ),
  );
}
