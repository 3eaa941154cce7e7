// The emulated console, and its variables by their names in the assembly.

import { bytesOf, facts } from "../facts.js";

export const WIDTH = 256;
export const HEIGHT = 224;
// A television hides this many lines at the top, and so does the page.
export const HIDDEN_LINES = 8;
export const SAMPLE_RATE = 48000;
export const BATTERY_BYTES = 0x2000;
// The byte that means "no card" or "no seat"
export const NONE = 0xff;
const BATTERY = 0x6000;

// The console's output since the page last collected it
export const output = {
  picture: new ImageData(WIDTH, HEIGHT),
  /** @type {number[]} */
  samples: [],
  hasSaved: false,
};
const pixels = new Uint32Array(output.picture.data.buffer);

export const nes = new jsnes.NES({
  sampleRate: SAMPLE_RATE,
  onFrame(buffer) {
    for (let at = 0; at < pixels.length; at++) pixels[at] = 0xff000000 | buffer[at + HIDDEN_LINES * WIDTH];
  },
  onAudioSample: (left, right) => output.samples.push((left + right) / 2),
  onBatteryRamWrite(address) {
    output.hasSaved ||= facts.savedSpans.some(([start, end]) => start <= address - BATTERY && address - BATTERY < end);
  },
});

/** @param {Emulator} emulator */
export const variablesOf = (emulator) => ({
  /** @param {string} name */
  peek: (name, offset = 0) => emulator.cpu.mem[facts.addresses[name] + offset],
  /** @param {string} name @param {(number | boolean)[]} values */
  poke: (name, ...values) => emulator.cpu.mem.set(values.map(Number), facts.addresses[name]),
});
export const peek = variablesOf(nes).peek;
export const poke = variablesOf(nes).poke;

/** A list in the console's memory, with its length in another variable. @param {string} name @param {string} count */
export const peekList = (name, count) => Array.from({ length: peek(count) }, (_, at) => peek(name, at));

/** Whether a console is on this screen. @param {"table" | "result"} screen */
export const isOn = (screen, read = peek) => facts.screens[screen].every((byte, at) => read("screen", at) === byte);

export const battery = () => nes.cpu.mem.slice(BATTERY, BATTERY + BATTERY_BYTES);
export const isAtTable = () => isOn("table");
export const isAtResult = () => isOn("result");
// It stays true during practice, or a lesson, that began from the review.
export const isReviewing = () => peek("reviewing") > 0;
export const isAsking = () => peek("waiting_for_press") > 0;
// Whether the table is waiting for the player to choose a move
export const isChoosing = () => isAtTable() && peek("cursor_shown") > 0;
export const dealer = () => facts.dealers[peek("dealer")];
export const pendingCall = () => facts.calls[peek("host_call")];

/** @param {string} name One of the mailbox's calls */
export const call = (name) => poke("host_call", facts.calls.indexOf(name));

/** @param {string} right */
export const tableMay = (right) => Boolean(peek("view_rights") & (1 << facts.rights.indexOf(right)));

/** @param {Emulator} emulator @param {Uint8Array} ram */
export function loadCartridge(emulator, ram) {
  emulator.loadROM(bytesOf(facts.rom));
  emulator.cpu.mem.set(ram, BATTERY);
  // The page reads these variables before the cartridge has cleared its RAM, so they are cleared here.
  const variables = variablesOf(emulator);
  variables.poke("screen", 0, 0, 0);
  for (const name of ["waiting_for_press", "dealer", "host_call"]) variables.poke(name, 0);
}

/** @param {Uint8Array} ram */
export function powerOn(ram) {
  loadCartridge(nes, ram);
  nes.ppu.clipToTvSize = false;
  nes.ppu.palTable.curTable = Uint32Array.from(facts.colours);
  nes.ppu.palTable.makeTables();
  nes.ppu.palTable.currentEmph = -1;
  nes.ppu.palTable.setEmphasis(0);
  output.hasSaved = false;
}
