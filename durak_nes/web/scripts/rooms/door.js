// The way into a room: making one, typing its code, or following its link.

import { fieldById, on, show } from "../dom.js";
import { facts } from "../facts.js";
import { remember, remembered } from "../preferences.js";
import { redraw, state } from "../state.js";
import { spacedCode, troubleText, word } from "../words.js";
import { SERVER, tokenKey } from "./connection.js";
import { Visit } from "./visit.js";

/** @param {string} code */
function enter(code) {
  state.visit?.connection.close();
  state.door.trouble = null;
  remember("name", fieldById("name").value);
  state.visit = new Visit(code, fieldById("name").value);
}

/** Opens the dialog for joining. With a code it is an invitation, which one tap accepts. @param {string | null} code */
function openDoor(code) {
  Object.assign(state.door, { invitation: code, trouble: null });
  state.dialog = "door";
}

// The code of the last room, if this browser still has a seat in it
function lastRoom() {
  const code = remembered("last room");
  return code && remembered(tokenKey(code)) ? String(code) : null;
}

async function makeRoom() {
  state.door.isMakingRoom = true;
  const answer = await fetch(`${SERVER}api/rooms`, {
    method: "POST",
    body: JSON.stringify(remembered("settings") ?? {}),
  })
    .then((response) => response.json())
    .catch(() => ({ reason: "unreachable" }));
  state.door.isMakingRoom = false;
  if (!answer.token) return void (state.door.trouble = answer);
  remember(tokenKey(answer.code), answer.token);
  enter(answer.code);
}

/** @param {SubmitEvent} event */
function sitDown(event) {
  event.preventDefault();
  const code =
    state.door.invitation ??
    fieldById("code")
      .value.replace(/^.*\/r\//, "")
      .replace(/\D/g, "");
  if (!code && document.activeElement === fieldById("name")) return makeRoom();
  if (code.length !== facts.codeDigits) state.door.trouble = { reason: "digits" };
  else if (state.visit?.connection.code !== code) enter(code);
}

function followLink() {
  const [, given] = decodeURI(location.pathname + location.hash).match(/(?:\/r\/|#)([\d\s-]+)[^\w#]*(?:#.*)?$/) ?? [];
  const code = given?.replace(/\D/g, "");
  if (!SERVER || !code) return;
  if (remembered(tokenKey(code)) || remembered("watched room") === code) return enter(code);
  openDoor(code);
  checkInvitation(code).then(redraw);
}

/** Says at once if a link leads to no room, before the player has typed a name. @param {string} code */
async function checkInvitation(code) {
  const answer = await fetch(`${SERVER}r/${code}`, { method: "HEAD" }).catch(() => null);
  if (answer?.status === 404 && state.door.invitation === code && !state.visit)
    Object.assign(state.door, { invitation: null, trouble: { reason: "code" } });
}

export function renderDoor() {
  const { invitation, trouble, isMakingRoom } = state.door;
  const last = invitation ? null : lastRoom();
  show("door-heading", { textContent: invitation ? word("invited", spacedCode(invitation)) : word("friends") });
  for (const id of ["own-room", "typed-code"]) show(id, { hidden: Boolean(invitation) });
  show("make-room", { disabled: isMakingRoom });
  show("join", { className: invitation ? "first" : "" });
  show("return", { hidden: !last, textContent: word("back_to", spacedCode(last ?? "")) });
  show("door-trouble", { textContent: troubleText(trouble) });
}

export function startDoor() {
  fieldById("name").value = remembered("name") ?? "";
  fieldById("name").maxLength = facts.nameLetters;
  on("friends", "click", () => openDoor(null));
  on("make-room", "click", makeRoom);
  on("return", "click", () => enter(lastRoom() ?? ""));
  on("door-form", "submit", sitDown);
  addEventListener("pointerdown", () => state.visit?.showLife());
  // A phone that wakes can't tell whether its connection has died.
  const reconnect = () => !document.hidden && state.visit?.connection.wasWelcomed && state.visit.connection.open();
  on(document, "visibilitychange", reconnect);
  on(window, "online", reconnect);
  followLink();
}
