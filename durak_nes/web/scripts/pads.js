// The console's pads, from the keyboard and the on-screen pad.

const BUTTONS = ["A", "B", "SELECT", "START", "UP", "DOWN", "LEFT", "RIGHT"];
// By the key's place, so that a Russian layout works too
const KEYS = {
  KeyX: "1A", KeyZ: "1B", Backspace: "1SELECT", ShiftRight: "1SELECT", Enter: "1START", NumpadEnter: "1START",
  ArrowUp: "1UP", ArrowDown: "1DOWN", ArrowLeft: "1LEFT", ArrowRight: "1RIGHT",
  KeyM: "2A", KeyN: "2B", KeyI: "2UP", KeyK: "2DOWN", KeyJ: "2LEFT", KeyL: "2RIGHT",
};
const PAGE_CONTROLS = ":is(nav, #notice) button";
const THUMB_PIXELS = 16;

const held = new Set();
// A tap shorter than a frame must still reach the console.
const tapped = new Set();
// The on-screen button under each thumb, or null between buttons
const thumbs = new Map();

// A phone has one pad, so it answers for whichever the game asks.
function tap(name) {
  for (const pad of [1, 2]) tapped.add(pad + name);
}

// Gives whether any button is down.
function readPads(isHeard) {
  const gamepads = connectedGamepads(), touched = [...thumbs.values()].map((button) => button?.dataset.button);
  let isAnyDown = false;
  for (const pad of [1, 2]) {
    BUTTONS.forEach((name, button) => {
      const down = held.has(pad + name) || tapped.has(pad + name) || touched.includes(name) ||
        isOnGamepad(gamepads[pad - 1], name);
      (down && isHeard ? nes.buttonDown : nes.buttonUp)(pad, button);
      isAnyDown ||= down;
    });
  }
  tapped.clear();
  return isAnyDown;
}

addEventListener("keydown", (event) => {
  if (isDialogOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
  // B goes back only where the screen says so. At the table it would play a card.
  if (event.code === "Escape" && !event.repeat) {
    event.preventDefault();
    tap(promptsIn(FOOTER_ROW).some(({ button }) => button === "B") ? "B" : "SELECT");
  }
  if (!KEYS[event.code]) return;
  if (event.target.closest?.(PAGE_CONTROLS)) {
    if (event.key === "Enter") return;
    event.target.blur();
  }
  event.preventDefault();
  if (event.repeat) return;
  held.add(KEYS[event.code]);
  tapped.add(KEYS[event.code]);
});
// After a click, Enter is Start again.
addEventListener("click", (event) => event.detail && event.target.closest?.(PAGE_CONTROLS)?.blur());
addEventListener("keyup", (event) => held.delete(KEYS[event.code]));
addEventListener("blur", () => held.clear());

function buttonNear(part, { clientX: x, clientY: y }) {
  const distance = (button) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
  };
  const [nearest] = [...part.children].sort((one, other) => distance(one) - distance(other));
  // A thumb that slides from Left to Right must not brush Up on the way.
  const { left, top, width, height } = part.getBoundingClientRect();
  const isAtHub = part.id === "cross" && Math.max(Math.abs(x - left - width / 2), Math.abs(y - top - height / 2)) < width / 6;
  return distance(nearest) <= THUMB_PIXELS && !isAtHub ? nearest : null;
}

function moveThumb(id, button) {
  if (button && button !== thumbs.get(id)) tap(button.dataset.button);
  if (button === undefined) thumbs.delete(id);
  else thumbs.set(id, button);
  for (const each of document.querySelectorAll("[data-button]")) {
    each.classList.toggle("held", [...thumbs.values()].includes(each));
  }
}

for (const part of document.querySelectorAll(".touch")) {
  part.addEventListener("pointerdown", (event) => {
    part.setPointerCapture(event.pointerId);
    moveThumb(event.pointerId, buttonNear(part, event));
  });
  part.addEventListener("pointermove", (event) => {
    if (thumbs.has(event.pointerId)) moveThumb(event.pointerId, buttonNear(part, event));
  });
  for (const type of ["pointerup", "pointercancel"]) part.addEventListener(type, (event) => moveThumb(event.pointerId));
  part.addEventListener("contextmenu", (event) => event.preventDefault());
}
for (const button of document.querySelectorAll("[data-press]")) {
  button.addEventListener("click", () => tap(button.dataset.press));
}
makeSwitch("show-pad", matchMedia("(pointer: coarse)").matches, (isOn) => document.body.classList.toggle("with-pad", isOn));
