// The console's two pads, from the keyboard, the on-screen pad, gamepads and touches on the picture.

import { all, on } from "../dom.js";
import { remember } from "../preferences.js";
import { state } from "../state.js";
import { BUTTONS, connectedGamepads, isDownOn } from "./gamepads.js";
import { nes, peek } from "./machine.js";

/**
 * The pad and the button for each key. Keys go by their physical position, so that a Russian layout works too.
 * @type {Record<string, string>}
 */
const KEYS = {
  KeyX: "1A",
  KeyZ: "1B",
  Backspace: "1SELECT",
  ShiftRight: "1SELECT",
  Enter: "1START",
  NumpadEnter: "1START",
  ArrowUp: "1UP",
  ArrowDown: "1DOWN",
  ArrowLeft: "1LEFT",
  ArrowRight: "1RIGHT",
  KeyM: "2A",
  KeyN: "2B",
  KeyI: "2UP",
  KeyK: "2DOWN",
  KeyJ: "2LEFT",
  KeyL: "2RIGHT",
};
const PAGE_CONTROLS = "main button";
const THUMB_PIXELS = 16;

/** @type {Set<string>} */
const held = new Set();
/** Presses since the last frame, kept so that one shorter than a frame reaches the console. @type {Set<string>} */
const tapped = new Set();

/**
 * Presses a button for one frame on both pads, since a phone has one set of controls for both players.
 * @param {Button} name
 */
export function tap(name) {
  for (const pad of [1, 2]) tapped.add(pad + name);
}

/** @param {number} bits One bit of the console's reading of a pad, or 0 @returns {Button | undefined} */
export const buttonOf = (bits) => BUTTONS[Math.clz32(bits) - 24];

export function releaseKeys() {
  held.clear();
}

/**
 * Passes the buttons on to the console, and gives whether any is down.
 * @param {boolean} isHeard Whether the console gets the buttons
 */
export function readPads(isHeard) {
  const gamepads = connectedGamepads();
  const touched = [...state.thumbs.values()];
  let isAnyDown = false;
  for (const pad of [1, 2]) {
    BUTTONS.forEach((name, number) => {
      const isDown =
        held.has(pad + name) || tapped.has(pad + name) || touched.includes(name) || isDownOn(gamepads[pad - 1], name);
      if (isDown && isHeard) nes.buttonDown(pad, number);
      else nes.buttonUp(pad, number);
      isAnyDown ||= isDown;
    });
  }
  tapped.clear();
  return isAnyDown;
}

/** @param {Event} event @returns {HTMLElement | null} */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(PAGE_CONTROLS) : null);

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (document.querySelector("dialog[open]") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.code === "Escape" && !event.repeat) {
    event.preventDefault();
    tap(buttonOf(peek("back_button")) ?? "SELECT");
  }
  if (!KEYS[event.code] || (controlOf(event) && event.key === "Enter")) return;
  controlOf(event)?.blur();
  event.preventDefault();
  if (event.repeat) return;
  held.add(KEYS[event.code]);
  tapped.add(KEYS[event.code]);
}

/** @param {HTMLElement} part The cross, or the other four buttons @param {PointerEvent} event */
function buttonNear(part, { clientX: x, clientY: y }) {
  const distance = (/** @type {Element} */ button) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
  };
  const [nearest] = [...part.children].sort((one, other) => distance(one) - distance(other));
  // A thumb that slides from Left to Right must not brush Up on the way.
  const { left, top, width, height } = part.getBoundingClientRect();
  const fromHub = Math.max(Math.abs(x - left - width / 2), Math.abs(y - top - height / 2));
  const isMissed = distance(nearest) > THUMB_PIXELS || (part.id === "cross" && fromHub < width / 6);
  return isMissed ? null : /** @type {Button} */ (nearest.getAttribute("data-button"));
}

/** @param {HTMLElement} part @param {PointerEvent} event */
function moveThumb(part, event) {
  const name = buttonNear(part, event);
  if (name && name !== state.thumbs.get(event.pointerId)) tap(name);
  state.thumbs.set(event.pointerId, name);
}

export function startPads() {
  addEventListener("keydown", pressKey);
  addEventListener("keyup", (event) => held.delete(KEYS[event.code]));
  addEventListener("blur", releaseKeys);
  // A clicked button gives up the focus, so that Enter is Start again.
  addEventListener("click", (event) => event.detail && controlOf(event)?.blur());
  for (const part of all(".touch")) {
    on(part, "pointerdown", (event) => {
      part.setPointerCapture(event.pointerId);
      moveThumb(part, event);
    });
    on(part, "pointermove", (event) => state.thumbs.has(event.pointerId) && moveThumb(part, event));
    on(part, "pointerup", (event) => state.thumbs.delete(event.pointerId));
    on(part, "pointercancel", (event) => state.thumbs.delete(event.pointerId));
    on(part, "contextmenu", (event) => event.preventDefault());
  }
  for (const button of all("[data-press]"))
    on(button, "click", () => tap(/** @type {Button} */ (button.dataset.press)));
  // A screen reader or a keyboard clicks a button with no pointer.
  for (const button of all("[data-button]"))
    on(button, "click", (event) => event.detail || tap(/** @type {Button} */ (button.dataset.button)));
  on("show-pad", "click", () => remember("show-pad", (state.showsPad = !state.showsPad)));
}
