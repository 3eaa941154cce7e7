// The room's own page: who has come, the invitation, the table's settings, and the player's own name and face.

import { button, byId, copyField, fieldById, made, on, show, showChildren } from "../dom.js";
import { facts, languageCodes } from "../facts.js";
import { remember } from "../preferences.js";
import { confirmedBySecondTap, isUnconfirmed } from "../second_tap.js";
import { state } from "../state.js";
import { characterName, spacedCode, troubleText, word } from "../words.js";
import { renderSeats, renderTally } from "./company.js";
import { SERVER } from "./connection.js";
import { optionsOf, settingLines, tableSummary } from "./settings.js";
import { settingsOf, speak, tellRoom } from "./visit.js";

/** @typedef {import("./visit.js").Visit} Visit */

const START_WORDS = {
  lobby: "start_match",
  playing: "start_match",
  between: "next_game",
  finished: "play_again",
};
const LOOPBACK = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;

/** @param {Visit} visit */
function renderInvitation(visit) {
  const base = LOOPBACK.test(new URL(SERVER).hostname) ? (facts.site.address ?? SERVER) : SERVER;
  const link = `${base}r/${visit.connection.code}`;
  const [url, text] = [link, word("invitation")].map(encodeURIComponent);
  if (fieldById("link").value !== link) show("qr", { src: `${SERVER}api/qr?link=${url}` });
  show("link", { value: link });
  show("copy", { textContent: word(visit.hasCopiedLink ? "copied" : "copy") });
  show("whatsapp", { href: `https://wa.me/?text=${text}%20${url}` });
  show("telegram", { href: `https://t.me/share/url?url=${url}&text=${text}` });
}

/** @param {RoomMessage} room @param {number} seat */
function renderOwnSeat(room, seat) {
  const { language } = state;
  const own = room.seats[seat];
  const taken = room.seats.filter(({ name }, each) => name !== null && each !== seat).map(({ character }) => character);
  const faces = facts.characters.filter((character) => !taken.includes(character));
  showChildren("character", [language, faces, own.character], () => optionsOf(faces, own.character, characterName));
  if (document.activeElement !== byId("new-name")) show("new-name", { value: own.name ?? "" });
  for (const id of ["character", "new-name"]) show(id, { disabled: room.stage === "playing" });
}

/** A line for each finished game, with its review and its record. @param {Visit} visit @param {boolean} mayReview */
function renderPastGames({ pastGames, connection: { code } }, mayReview) {
  const line = (/** @type {import("./past_games.js").PastGame} */ game) => {
    const href = `data:application/json,${encodeURIComponent(`${JSON.stringify(game.ending.record)}\n`)}`;
    const review = () => {
      state.visit?.dealer.review(game);
      state.dialog = null;
    };
    return made(
      "li",
      {},
      made("div", {}, word("game_number", game.number)),
      button(word("review"), review, { disabled: !mayReview }),
      made("a", { href, download: `durak-${code}-${game.number}.json` }, word("as_file")),
    );
  };
  showChildren("records", [state.language, code, pastGames.at(-1)?.number, mayReview], () => pastGames.map(line));
}

/** @param {Visit} visit @param {RoomMessage} room */
export function renderLobby(visit, room) {
  const { seat, code } = visit.connection;
  const isHost = room.host === seat;
  const { isOpen } = visit;
  const isWaiting = room.stage !== "playing";
  show("room-code", { textContent: spacedCode(code) });
  show("lobby-trouble", { textContent: troubleText(visit.trouble) });
  show("close-lobby", { hidden: !visit.dealer.latest });
  renderSeats(visit, room);
  renderTally(room);
  renderPastGames(visit, isWaiting);
  show("table-summary", { textContent: tableSummary(room) });
  show("start", startButton(visit));
  show("stop", { hidden: !isHost || isOpen, textContent: word(isUnconfirmed("stop") ? "sure" : "stop") });
  show("awaited", { textContent: isWaiting ? waitingText(visit, room) : "" });
  show("invitation", { hidden: !isOpen && !room.watching });
  renderInvitation(visit);
  showChildren("settings", [state.language, settingsOf(room), isHost, isOpen], () =>
    settingLines(room, isHost, isOpen),
  );
  showChildren("language", state.language, () =>
    optionsOf(languageCodes(), state.language, (each) => facts.languages[each].name),
  );
  for (const id of ["own-seat", "give-up"]) show(id, { hidden: visit.isWatching });
  if (room.seats[seat]) renderOwnSeat(room, seat);
  show("give-up", { textContent: word(isUnconfirmed("give up") ? "sure" : "give_up") });
}

/** The properties of a button that starts the next game. @param {Visit | null} visit */
export function startButton(visit) {
  const stage = visit?.connection.room?.stage ?? "lobby";
  const text = word(START_WORDS[stage]);
  return {
    hidden: !visit?.mayStart || stage === "playing",
    disabled: Boolean(visit?.endingSeconds),
    textContent: visit?.endingSeconds ? word("in_seconds", text, visit.endingSeconds) : text,
  };
}

/** The line that says who can start the next game. @param {Visit} visit @param {RoomMessage} room */
export function waitingText(visit, room) {
  const { seat } = visit.connection;
  if (room.host === seat)
    return room.owner === seat || room.owner === null
      ? word("you_host")
      : word("acting_host", visit.nameOf(room.owner));
  return word(room.anyone_may_start && !visit.isWatching ? "anyone_starts" : "awaited", visit.nameOf(room.host));
}

/** @param {string} code */
function chooseLanguage(code) {
  remember("room language", code);
  speak(code);
  state.dialog = "lobby";
  state.visit?.dealer.show();
}

export function startLobby() {
  const chosen = (/** @type {string} */ id) => JSON.parse(fieldById(id).value);
  fieldById("new-name").maxLength = facts.nameLetters;
  on("open-room", "click", () => (state.visit?.connection.room ? (state.dialog = "lobby") : state.visit?.end()));
  for (const id of ["start", "next-game"]) on(id, "click", () => tellRoom({ type: "start" }));
  on("step-out", "click", () => state.visit?.end());
  on("give-up", "click", () => {
    if (!state.visit || !confirmedBySecondTap("give up")) return;
    state.visit.hasAskedToLeave = true;
    tellRoom({ type: "free", seat: state.visit.connection.seat });
  });
  on("stop", "click", () => confirmedBySecondTap("stop") && tellRoom({ type: "stop" }));
  on("admit", "click", () => tellRoom({ type: "admit" }));
  on("copy", "click", () => {
    if (state.visit) state.visit.hasCopiedLink = copyField("link");
  });
  on("character", "change", () => tellRoom({ type: "choose", character: chosen("character") }));
  on("language", "change", () => chooseLanguage(chosen("language")));
  on("new-name", "change", () => {
    const name = fieldById("new-name").value;
    remember("name", (fieldById("name").value = name));
    if (state.visit) state.visit.connection.name = name;
    tellRoom({ type: "choose", name });
  });
}
