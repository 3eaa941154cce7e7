// Taps and clicks on the picture. The page asks the cartridge what lies at the pixel, and presses the button it names.

import { state } from "../state.js";
import { HEIGHT, HIDDEN_LINES, WIDTH, call, isAsking, isAtTable, peek, pendingCall, poke } from "./machine.js";
import { buttonOf, tap } from "./pads.js";
import { canvas } from "./picture.js";

// A finger that moves more than this many CSS pixels is sliding, and so chooses nothing.
const SLIP = 10;
// Taps this close together, in the console's pixels and in frames, are one run of taps.
const RUN_PIXELS = 16;
const RUN_FRAMES = 32;
const HOLD_FRAMES = 12;

/** @typedef {{x: number, y: number, isTouch: boolean, chooses: boolean}} Aim */

/** @type {{down: PointerEvent, frame: number, hasSlid: boolean, isHurrying: boolean} | null} */
let finger = null;
/** The next point to ask the cartridge about. @type {Aim | null} */
let nextAim = null;
/** The point that the cartridge is being asked about now. @type {Aim | null} */
let aim = null;
/**
 * The latest tap, and the prompt at which its run began.
 * @type {{x: number, y: number, frame: number, prompt: number} | null}
 */
let lastTap = null;

/**
 * The item that a screen reader has chosen, and the number of the target that is being looked at for it.
 * @type {{item: number, target: number, prompt: number} | null}
 */
let sought = null;

/** Taps the target for this place in the hand, or this way of playing a card. @param {number} item */
export function chooseItem(item) {
  if (isAsking()) sought = { item, target: -1, prompt: peek("prompt_number") };
}

// Goes through the screen's targets, one a frame, and aims at the sought one.
function seekItem() {
  if (!sought || aim || pendingCall() !== "none") return;
  const isAnswered = sought.target >= 0;
  if (sought.prompt !== peek("prompt_number") || (isAnswered && !peek("target_width"))) {
    sought = null;
  } else if (isAnswered && peek("target_item") === sought.item) {
    nextAim = { x: peek("target_left"), y: peek("target_top"), isTouch: false, chooses: true };
    sought = null;
  } else {
    poke("point_x", ++sought.target);
    call("target");
  }
}

// Gives whether the picture has been tapped, and forgets the tap.
export function takeTap() {
  const wasTapped = Boolean(nextAim?.chooses);
  nextAim = null;
  return wasTapped;
}

// The picked card, while the prompt at which it was picked is still open
export function pickedCard() {
  return state.picked && isAsking() && state.picked.prompt === peek("prompt_number") ? state.picked.card : null;
}

// Runs between frames. It acts on the cartridge's answer about the last point, and asks about the next.
export function servePointing() {
  hurryWhileHeld();
  seekItem();
  if (aim && pendingCall() === "point") return;
  if (aim && pendingCall() === "none") heedAnswer(aim);
  // A tap is dropped if a room's call is pending, unless that call only shows a phrase.
  aim = ["none", "say"].includes(pendingCall()) ? nextAim : null;
  nextAim = null;
  if (!aim) return;
  poke("point_x", aim.x);
  poke("point_y", aim.y);
  call("point");
}

/**
 * Acts on the cartridge's answer. A finger's first touch on a small target only picks its card; a second plays it.
 * @param {Aim} answered
 */
function heedAnswer({ isTouch, chooses }) {
  const name = buttonOf(peek("pointed_button"));
  const card = peek("pointed");
  const needsTwoTouches = isTouch && peek("pointed_is_small") > 0;
  if (needsTwoTouches && (!chooses || card !== pickedCard())) state.picked = { card, prompt: peek("prompt_number") };
  else if (name && chooses) tap(name);
}

// A finger that rests on the table while the others move holds B down, which speeds them up.
function hurryWhileHeld() {
  if (!finger || finger.hasSlid) return;
  finger.isHurrying ||= state.frames - finger.frame >= HOLD_FRAMES && isAtTable() && !isAsking();
  if (finger.isHurrying) tap("B");
}

/** A run of taps answers only the prompt at which it began, so a double tap can't answer two. @param {Aim} place */
function tapAt(place) {
  const prompt = peek("prompt_number");
  const isInRun =
    lastTap &&
    state.frames - lastTap.frame < RUN_FRAMES &&
    Math.hypot(place.x - lastTap.x, place.y - lastTap.y) < RUN_PIXELS;
  lastTap = { x: place.x, y: place.y, frame: state.frames, prompt: isInRun && lastTap ? lastTap.prompt : prompt };
  if (lastTap.prompt === prompt) nextAim = place;
}

/** @param {PointerEvent} event @param {boolean} chooses @returns {Aim} */
function aimOf(event, chooses) {
  const { left, top, width } = canvas.getBoundingClientRect();
  const within = (/** @type {number} */ offset, /** @type {number} */ size) =>
    Math.min(Math.max(Math.floor((offset * WIDTH) / width), 0), size - 1);
  const x = within(event.clientX - left, WIDTH);
  return { x, y: within(event.clientY - top, HEIGHT) + HIDDEN_LINES, isTouch: event.pointerType !== "mouse", chooses };
}

export function startPointing() {
  let slidTile = "";
  canvas.addEventListener("pointerdown", (down) => {
    if (down.isPrimary && !down.button) finger = { down, frame: state.frames, hasSlid: false, isHurrying: false };
    slidTile = "";
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!finger || event.pointerId !== finger.down.pointerId) return;
    finger.hasSlid ||= Math.hypot(event.clientX - finger.down.clientX, event.clientY - finger.down.clientY) > SLIP;
    const place = aimOf(event, false);
    const tile = `${place.x >> 3} ${place.y >> 3}`;
    if (finger.hasSlid && tile !== slidTile) [nextAim, slidTile] = [place, tile];
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => {
      if (!finger || event.pointerId !== finger.down.pointerId) return;
      if (type === "pointerup" && !finger.hasSlid && !finger.isHurrying) tapAt(aimOf(finger.down, true));
      finger = null;
    });
  }
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
