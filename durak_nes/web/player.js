// The console: its picture, its sound and its pads.

const FRAME_MILLISECONDS = 1000 / 60.0988;
const MOST_FRAMES_AT_ONCE = 4;
const SAMPLE_RATE = 48000;
const SOUND_LEAD_SECONDS = 0.06;
const HIDDEN_LINES = 8;
const BUTTONS = ["A", "B", "SELECT", "START", "UP", "DOWN", "LEFT", "RIGHT"];
// By the key's place, so that a Russian layout works too
const KEYS = {
  KeyX: "1A", KeyZ: "1B", Backspace: "1SELECT", ShiftRight: "1SELECT", Enter: "1START",
  ArrowUp: "1UP", ArrowDown: "1DOWN", ArrowLeft: "1LEFT", ArrowRight: "1RIGHT",
  KeyM: "2A", KeyN: "2B", KeyI: "2UP", KeyK: "2DOWN", KeyJ: "2LEFT", KeyL: "2RIGHT",
};
const GAMEPAD_BUTTONS = { A: 0, B: 1, SELECT: 8, START: 9, UP: 12, DOWN: 13, LEFT: 14, RIGHT: 15 };
const GAMEPAD_AXES = { LEFT: [0, -1], RIGHT: [0, 1], UP: [1, -1], DOWN: [1, 1] };
const PAGE_CONTROLS = ":is(footer, #notice) :is(a, button, summary)";

const cartridge = JSON.parse(document.getElementById("cartridge").textContent);
const canvas = document.getElementById("screen");
const picture = new ImageData(canvas.width, canvas.height);
const pixels = new Uint32Array(picture.data.buffer);
const held = new Set();
// A tap shorter than a frame must still reach the console.
const tapped = new Set();
let samples = [];
let audio = null;
let soundEnds = 0;
let lastTime = null;
let frames = 0;

const nes = new jsnes.NES({
  sampleRate: SAMPLE_RATE,
  onFrame(buffer) {
    for (let at = 0; at < pixels.length; at++) pixels[at] = 0xff000000 | buffer[at + HIDDEN_LINES * canvas.width];
  },
  onAudioSample: (left, right) => samples.push((left + right) / 2),
  onBatteryRamWrite: noteBatteryWrite,
});

function powerOn(ram) {
  nes.loadROM(bytesOf(cartridge.rom));
  nes.ppu.clipToTvSize = false;
  nes.ppu.palTable.curTable = Uint32Array.from(cartridge.colours);
  nes.ppu.palTable.makeTables();
  nes.ppu.palTable.currentEmph = -1;
  nes.ppu.palTable.setEmphasis(0);
  nes.cpu.mem.set(ram, BATTERY);
  unsaved = false;
}

function isOnGamepad(gamepad, name) {
  const [axis, sign] = GAMEPAD_AXES[name] ?? [0, 0];
  return gamepad && (gamepad.buttons[GAMEPAD_BUTTONS[name]]?.pressed || gamepad.axes[axis] * sign > 0.5);
}

function readPads() {
  const gamepads = [...(navigator.getGamepads?.() ?? [])].filter(Boolean);
  for (const pad of [1, 2]) {
    BUTTONS.forEach((name, button) => {
      const down = held.has(pad + name) || tapped.has(pad + name) || isOnGamepad(gamepads[pad - 1], name);
      (down ? nes.buttonDown : nes.buttonUp)(pad, button);
    });
  }
  tapped.clear();
}

// Buffers are queued end to end. An audio worklet would not load from a file.
function playSamples() {
  if (audio?.state === "running" && samples.length && soundEnds < audio.currentTime + 4 * SOUND_LEAD_SECONDS) {
    const buffer = audio.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(Float32Array.from(samples), 0);
    // Firefox copies a buffer as it is given, so it is filled first.
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    if (soundEnds < audio.currentTime) soundEnds = audio.currentTime + SOUND_LEAD_SECONDS;
    source.start(soundEnds);
    soundEnds += buffer.duration;
  }
  samples = [];
}

// The clock sets the speed, whatever the rates of the display and the sound card.
function tick(now) {
  if (overtaken) return takeOverAtPress();
  lastTime = Math.max(lastTime ?? now, now - MOST_FRAMES_AT_ONCE * FRAME_MILLISECONDS);
  for (; now - lastTime >= FRAME_MILLISECONDS; lastTime += FRAME_MILLISECONDS) {
    readPads();
    nes.frame();
    frames++;
  }
  canvas.getContext("2d").putImageData(picture, 0, 0);
  playSamples();
  if (unsaved) storeBattery();
}

function takeOverAtPress() {
  const gamepads = [...(navigator.getGamepads?.() ?? [])];
  if (!tapped.size && !gamepads.some((gamepad) => gamepad?.buttons.some((button) => button.pressed))) return;
  tapped.clear();
  held.clear();
  dismiss();
  powerOn(storedBattery());
}

function animate(now) {
  tick(now);
  requestAnimationFrame(animate);
}

// A whole number of the display's own pixels to each of the console's
function fitScreen() {
  const room = document.getElementById("television");
  const most = Math.min(room.clientWidth / canvas.width, room.clientHeight / canvas.height);
  const scale = Math.max(1, Math.floor(most * devicePixelRatio)) / devicePixelRatio;
  canvas.style.width = `${canvas.width * scale}px`;
  canvas.style.height = `${canvas.height * scale}px`;
}

function wakeSound() {
  audio ??= new AudioContext({ sampleRate: SAMPLE_RATE });
  audio.resume();
}

function press(name) {
  held.add(name);
  tapped.add(name);
}

addEventListener("keydown", (event) => {
  if (!KEYS[event.code] || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.closest?.(PAGE_CONTROLS)) {
    if (event.code === "Enter") return;
    event.target.blur();
  }
  event.preventDefault();
  press(KEYS[event.code]);
});
// After a click, Enter is Start again.
addEventListener("click", (event) => event.detail && event.target.closest?.(PAGE_CONTROLS)?.blur());
addEventListener("keyup", (event) => held.delete(KEYS[event.code]));
addEventListener("blur", () => held.clear());
addEventListener("resize", fitScreen);
for (const type of ["keydown", "pointerup", "gamepadconnected"]) addEventListener(type, wakeSound);
for (const button of document.querySelectorAll("[data-button]")) {
  // A phone has one pad, so it answers for whichever the game asks.
  const names = [1, 2].map((pad) => pad + button.dataset.button);
  button.addEventListener("pointerdown", () => {
    names.forEach(press);
    button.classList.add("held");
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
    button.addEventListener(type, () => {
      for (const name of names) held.delete(name);
      button.classList.remove("held");
    });
  }
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}

powerOn(storedBattery());
fitScreen();
requestAnimationFrame(animate);
