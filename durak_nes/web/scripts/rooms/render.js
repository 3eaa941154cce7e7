// What the page shows of a room beside the picture, and the list of phrases.

import { button, show, showChildren } from "../dom.js";
import { facts } from "../facts.js";
import { state } from "../state.js";
import { phraseText, troubleText, word } from "../words.js";
import { SERVER } from "./connection.js";
import { START_WORDS, waitingText } from "./lobby.js";
import { tellRoom } from "./visit.js";

/** @typedef {import("./visit.js").Visit} Visit */

/** @param {Visit} visit */
function statusText(visit) {
  const { room, seat, isOnline, token } = visit.connection;
  const mover = visit.dealer.latest?.state.mover ?? null;
  if (!isOnline || !room) return !isOnline && token ? word("reconnecting") : "";
  if (room.stage !== "playing") return waitingText(visit, room);
  if (room.seats[seat].stood_in) return word("playedByComputer");
  if (mover === null || visit.secondsLeft === null) return "";
  return word("countdown", mover === seat ? word("yourMove") : visit.nameOf(mover), visit.secondsLeft);
}

/** The text of the latest refusal or phrase, for a few seconds after it came. @param {Visit} visit */
export function passingText(visit) {
  const { trouble, remark } = visit;
  if (trouble && Date.now() < trouble.until) return troubleText(trouble);
  const speaker = remark && Date.now() < remark.until && visit.connection.room?.seats[remark.seat];
  return remark && speaker ? word("says", visit.nameOf(remark.seat), phraseText(speaker.character, remark.phrase)) : "";
}

export function renderRoomBar() {
  const { visit } = state;
  const room = visit?.connection.room;
  const isUrgent =
    visit && (!visit.connection.isOnline || visit.isMyMove || room?.seats[visit.connection.seat]?.stood_in);
  show("friends", { hidden: !SERVER || Boolean(visit) });
  show("open-room", { hidden: !visit });
  show("open-phrases", { hidden: !room });
  show("room-status", { textContent: visit ? statusText(visit) : "", className: isUrgent ? "urgent" : "" });
  show("next-game", {
    hidden: !visit?.mayStart || room?.stage === "playing",
    textContent: word(START_WORDS[room?.stage ?? "lobby"]),
  });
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
