// The room's own page: who has come, the invitation, the table's settings, and the player's own name and face.

import { poke } from "../console/machine.js";
import { button, byId, copyField, fieldById, made, on, show, showChildren } from "../dom.js";
import { facts, languageCodes } from "../facts.js";
import { remember } from "../preferences.js";
import { confirmedBySecondTap, isUnconfirmed } from "../second_tap.js";
import { state } from "../state.js";
import { characterName, spacedCode, troubleText, word } from "../words.js";
import { SERVER } from "./connection.js";
import { optionsOf, settingLines } from "./settings.js";
import { settingsOf, tellRoom } from "./visit.js";

/** @typedef {import("./visit.js").Visit} Visit */

export const START_WORDS = { lobby: "startMatch", playing: "startMatch", between: "nextGame", finished: "playAgain" };
const LOOPBACK = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;

/** @param {Visit} visit @param {RoomMessage} room @param {number} each A seat @param {boolean} isOpen */
function seatLine(visit, room, each, isOpen) {
  const { seat } = visit.connection;
  const { name, character, present, stood_in } = room.seats[each];
  const isPerson = name !== null;
  const hasTeams = room.rules.teams === "on";
  const notes = {
    partner: hasTeams && each !== seat && each % 2 === seat % 2,
    yourself: each === seat,
    host: isPerson && each === room.host,
    away: isPerson && !present,
    isPlayedByComputer: stood_in,
    open: !isPerson && isOpen,
    computer: !isPerson && !isOpen,
    losses: room.match > 1 && room.stage !== "lobby",
  };
  const said = Object.entries(notes).flatMap(([key, holds]) => (holds ? word(key, room.losses[each]) : []));
  const free = () => confirmedBySecondTap(`free ${each}`) && tellRoom({ type: "free", seat: each });
  return made(
    "li",
    {},
    made("img", { src: facts.faces[character], alt: "", className: notes.open ? "open" : "" }),
    made("bdi", {}, visit.nameOf(each)),
    made("small", {}, said.join(", ")),
    button(word(isUnconfirmed(`free ${each}`) ? "sure" : "free"), free, {
      hidden: room.host !== seat || each === seat || !isPerson,
    }),
    button(word("sitHere"), () => tellRoom({ type: "sit", seat: each }), { hidden: !hasTeams || !notes.open }),
  );
}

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
  showChildren("language", language, () => optionsOf(languageCodes(), language, (code) => facts.languages[code].name));
  if (document.activeElement !== byId("new-name")) show("new-name", { value: own.name ?? "" });
  for (const id of ["character", "new-name"]) show(id, { disabled: room.stage === "playing" });
}

/** @param {Visit} visit @param {RoomMessage} room */
export function renderLobby(visit, room) {
  const { seat, code } = visit.connection;
  const isHost = room.host === seat;
  const isOpen = ["lobby", "finished"].includes(room.stage);
  const isWaiting = room.stage !== "playing";
  const unconfirmed = room.seats.map((_, each) => isUnconfirmed(`free ${each}`));
  show("room-code", { textContent: spacedCode(code) });
  show("lobby-trouble", { textContent: troubleText(visit.trouble) });
  show("close-lobby", { hidden: !visit.dealer.latest });
  showChildren("seats", [state.language, room, seat, unconfirmed], () =>
    room.seats.map((_, each) => seatLine(visit, room, each, isOpen)),
  );
  show("start", { hidden: !visit.mayStart || !isWaiting, textContent: word(START_WORDS[room.stage]) });
  show("awaited", { textContent: isWaiting ? waitingText(visit, room) : "" });
  show("invitation", { hidden: !isOpen });
  renderInvitation(visit);
  showChildren("settings", [state.language, settingsOf(room), isHost, isOpen], () =>
    settingLines(room, isHost, isOpen),
  );
  if (room.seats[seat]) renderOwnSeat(room, seat);
  show("give-up", { textContent: word(isUnconfirmed("give up") ? "sure" : "giveUp") });
}

/** The line that says who can start the next game. @param {Visit} visit @param {RoomMessage} room */
export function waitingText(visit, room) {
  const { seat } = visit.connection;
  if (room.host === seat)
    return room.owner === seat || room.owner === null ? "" : word("actingHost", visit.nameOf(room.owner));
  return word(room.anyone_may_start ? "anyoneStarts" : "awaited", visit.nameOf(room.host));
}

/** @param {string} code */
function chooseLanguage(code) {
  state.language = code;
  for (const name of ["option_language", "language"]) poke(name, languageCodes().indexOf(code));
  state.dialog = "lobby";
  state.visit?.dealer.show();
}

export function startLobby() {
  const chosen = (/** @type {string} */ id) => JSON.parse(fieldById(id).value);
  fieldById("new-name").maxLength = facts.nameLetters;
  on("open-room", "click", () => (state.visit?.connection.room ? (state.dialog = "lobby") : state.visit?.end()));
  for (const id of ["start", "next-game"]) on(id, "click", () => tellRoom({ type: "start" }));
  on("step-out", "click", () => state.visit?.end());
  on(
    "give-up",
    "click",
    () => confirmedBySecondTap("give up") && tellRoom({ type: "free", seat: state.visit?.connection.seat }),
  );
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
