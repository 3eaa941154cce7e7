// Taps and clicks on the picture. The cartridge says what lies at a pixel, and a prompt names its own button.

const TILE = 8, COLUMNS = 32;
const FOOTER_ROW = 26, FIRST_PROMPT_ROW = 24, HAND_TOP = 19 * TILE;
const MOST_SIDE_BY_SIDE = 6;
const SLIP_PIXELS = 10, DOUBLE_TAP_FRAMES = 24;
const ARROWS = { "←": "LEFT", "→": "RIGHT", "↑": "UP", "↓": "DOWN" };
const BUTTON_WORDS = /START|SELECT|(?<![\p{L}\d])[AB](?![\p{L}\d])|[←→↑↓]/gu;

let finger = null;
// What the console is to be asked about, and what it is being asked about
let nextAim = null, aim = null;
let selectedCard = null;
let lastTap = null;

function textIn(row) {
  const { glyphs } = cartridge.languages[language];
  return Array.from({ length: COLUMNS }, (_, column) => glyphs[peek("picture", row * COLUMNS + column)]?.[0] ?? " ").join("");
}

function promptsIn(row) {
  return [...textIn(row).matchAll(BUTTON_WORDS)].map(({ 0: name, index }) => ({ button: ARROWS[name] ?? name, index }));
}

// Each button's words run on to the next button.
function promptAt({ x, y }) {
  const row = y >= (FOOTER_ROW - 0.5) * TILE ? FOOTER_ROW : FIRST_PROMPT_ROW;
  if (y < (row - 0.5) * TILE || (row !== FOOTER_ROW && isOn("table"))) return null;
  const prompts = promptsIn(row);
  return (prompts.findLast(({ index }) => (index - 1) * TILE <= x) ?? prompts[0])?.button;
}

// A menu's arrow scrolls it: the cursor goes to the line beside the arrow, and then past it.
function scrollingAt({ x, y }) {
  for (let row = Math.floor(y / TILE) - 1; isOn("menu") && row <= y / TILE + 1 && row < FIRST_PROMPT_ROW; row++) {
    const arrow = promptsIn(row).find(({ button, index }) => /UP|DOWN/.test(button) && Math.abs((index + 0.5) * TILE - x) < 20);
    if (arrow) return { x: WIDTH / 2, y: (row + (arrow.button === "UP" ? 2 : -1)) * TILE + 4, button: arrow.button };
  }
  return null;
}

function pressFor(place, button) {
  if (!button) return;
  tap(button);
  lastTap = { ...place, button, frame: frames };
  selectedCard = null;
}

function tapAt(place) {
  // Pointing would end the run of presses. Sent as a press, a double tap can't answer the next prompt.
  const isDouble = lastTap && frames - lastTap.frame < DOUBLE_TAP_FRAMES && Math.hypot(place.x - lastTap.x, place.y - lastTap.y) < TILE;
  if (isDouble) pressFor(place, lastTap.button);
  else nextAim = { ...place, target: scrollingAt(place), chooses: true };
}

const isCrowded = ({ y, isTouch }) => isTouch && y >= HAND_TOP && isOn("table") && peek("hand_size") > MOST_SIDE_BY_SIDE;

function servePointing() {
  if (!peek("cursor_shown")) selectedCard = null;
  if (aim && pendingCall() === "point") return;
  if (aim && pendingCall() === "none") heedAnswer(aim);
  [aim, nextAim] = [nextAim, null];
  if (!aim) return;
  if (peek("waiting_for_press") && !peek("blind_frames") && ["none", "say"].includes(pendingCall())) {
    poke("point_x", (aim.target ?? aim).x);
    poke("point_y", (aim.target ?? aim).y);
    return call("point");
  }
  if (aim.chooses) pressFor(aim, promptAt(aim));
  aim = null;
}

// In a crowded hand a touch only picks a card out, and a second touch on that same card plays it.
function heedAnswer(place) {
  const pointed = peek("pointed"), button = BUTTONS[Math.clz32(peek("pointed_button")) - 24];
  if (place.target) return tap(place.target.button);
  if (!button) return place.chooses && pressFor(place, promptAt(place));
  if (place.chooses && (!isCrowded(place) || pointed === selectedCard)) return pressFor(place, button);
  selectedCard = pointed;
  aside(pointed < cartridge.cards.length ? word("tapAgain", cardTitle(pointed)) : "");
}

function cardTitle(card) {
  const [, rank, suit] = cartridge.cards[card].match(/^(\w+?)([CDHS])$/) ?? [];
  if (!rank) return cartridgeText(`browse.${cartridge.cards[card].replace("-", "_")}`);
  return `${cartridgeText(`rank.${rank.toLowerCase()}`)} ${"♣♦♥♠"["CDHS".indexOf(suit)]}`;
}

function placeOf(event) {
  const { left, top, width } = canvas.getBoundingClientRect();
  const within = (offset, size) => Math.min(Math.max(Math.floor((offset * WIDTH) / width), 0), size - 1);
  const x = within(event.clientX - left, WIDTH), y = within(event.clientY - top, HEIGHT) + HIDDEN_LINES;
  return { x, y, isTouch: event.pointerType !== "mouse" };
}

canvas.addEventListener("pointerdown", (event) => event.isPrimary && !event.button && (finger = { event, hasSlid: false }));
canvas.addEventListener("pointermove", (event) => {
  if (event.pointerId !== finger?.event.pointerId) return;
  finger.hasSlid ||= Math.hypot(event.clientX - finger.event.clientX, event.clientY - finger.event.clientY) > SLIP_PIXELS;
  const place = placeOf(event), column = Math.floor(place.x / TILE);
  if (finger.hasSlid && column !== finger.column && isCrowded(place)) [nextAim, finger.column] = [place, column];
});
addEventListener("pointerup", (event) => {
  if (event.pointerId !== finger?.event.pointerId) return;
  if (!finger.hasSlid) tapAt(placeOf(finger.event));
  finger = null;
});
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
