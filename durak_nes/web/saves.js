// The battery: in this browser's storage, and in files.

const BATTERY = 0x6000, BATTERY_BYTES = 0x2000;
const SAVE_KEY = "durak-nes-battery";
const MOST_FILE_BYTES = 1 << 20;
const RZIP_HEADER_BYTES = 20;

// What storage held when this tab last read or wrote it. Anything else there is another tab's, and newer.
let ourCopy = null;
let unsaved = false;
let overtaken = false;

const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
const base64Of = (bytes) => btoa(String.fromCharCode(...bytes));
const battery = () => nes.cpu.mem.slice(BATTERY, BATTERY + BATTERY_BYTES);
const hasAt = (bytes, at, text) => [...text].every((letter, index) => bytes[at + index] === letter.charCodeAt(0));

function noteBatteryWrite(address) {
  unsaved ||= cartridge.savedSpans.some(([start, end]) => start <= address - BATTERY && address - BATTERY < end);
}

// Gives whether it worked.
let refusalTold = false;
function withStorage(use) {
  try {
    use(localStorage);
    return true;
  } catch {
    if (!refusalTold) tell("This browser refuses to store the game. Download the save before you leave.");
    refusalTold = true;
    return false;
  }
}

function crc(bytes) {
  let value = 0xffff;
  for (const byte of bytes) {
    value ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) value = (value << 1 ^ (value & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return value;
}

function isNewer(ram) {
  return cartridge.slots.some(({ at }) => hasAt(ram, at, cartridge.magic) && ram[at + 4] > cartridge.version);
}

function isWhole(ram) {
  return cartridge.slots.some(({ at, version, checkAt }) => {
    const slot = ram.subarray(at), check = slot[checkAt] | slot[checkAt + 1] << 8;
    return hasAt(slot, 0, cartridge.magic) && slot[4] === version && crc(slot.subarray(5, checkAt)) === check;
  });
}

function storedBattery() {
  overtaken = false;
  withStorage((storage) => (ourCopy = storage.getItem(SAVE_KEY)));
  if (ourCopy === null) return [];
  let ram = [];
  try {
    ram = bytesOf(ourCopy);
  } catch {
    // Not base64: it is set aside below.
  }
  if (ram.length === BATTERY_BYTES && (isWhole(ram) || isNewer(ram))) return ram;
  withStorage((storage) => storage.setItem(`${SAVE_KEY}-unreadable`, ourCopy));
  tell("The save in this browser could not be read. It is set aside, and the game starts afresh.");
  return [];
}

function checkForOtherTab() {
  withStorage((storage) => (overtaken ||= ![ourCopy, null].includes(storage.getItem(SAVE_KEY))));
  if (overtaken) tell("The game has gone on in another tab. Press any button to take it up here.");
}

function storeBattery() {
  unsaved = false;
  checkForOtherTab();
  if (overtaken) return;
  const copy = base64Of(battery());
  if (withStorage((storage) => storage.setItem(SAVE_KEY, copy))) ourCopy = copy;
}

async function inflated(bytes, format) {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(format)).getReader();
  let all = [];
  for (let part; all.length < BATTERY_BYTES && (part = (await reader.read()).value); ) {
    all = [...all, ...part.subarray(0, BATTERY_BYTES)];
  }
  return all;
}

// Plain, padded, gzip or RetroArch's RZIP, as game/save_files.py reads them
async function batteryOfFile(file) {
  const data = new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer());
  let ram = data;
  if (hasAt(data, 0, "\x1f\x8b")) ram = await inflated(data, "gzip");
  if (hasAt(data, 0, "#RZIPv\x01#")) {
    ram = [];
    for (let at = RZIP_HEADER_BYTES; at < data.length && ram.length < BATTERY_BYTES; ) {
      const end = at + 4 + new DataView(data.buffer).getUint32(at, true);
      ram = [...ram, ...(await inflated(data.subarray(at + 4, end), "deflate"))];
      at = end;
    }
  }
  return Uint8Array.from(ram.slice(0, BATTERY_BYTES));
}

function useBattery(ram) {
  powerOn(ram);
  storeBattery();
}

async function loadFile(file) {
  const ram = await batteryOfFile(file).catch(() => new Uint8Array());
  if (isNewer(ram)) return tell(`${file.name} is from a newer version of Durak. Nothing has changed.`);
  if (ram.length < BATTERY_BYTES || !isWhole(ram)) return tell(`${file.name} is not a Durak save. Nothing has changed.`);
  checkForOtherTab();
  const before = overtaken ? storedBattery() : battery();
  tell(`Loaded ${file.name}.`, () => useBattery(before));
  useBattery(ram);
}

addEventListener("storage", (event) => event.key === SAVE_KEY && checkForOtherTab());
// A page that the Back button brings out of the browser's cache has heard no storage events.
addEventListener("pageshow", (event) => event.persisted && checkForOtherTab());
document.getElementById("download").addEventListener("click", (event) => {
  checkForOtherTab();
  const newest = overtaken ? localStorage.getItem(SAVE_KEY) : base64Of(battery());
  event.target.href = `data:application/octet-stream;base64,${newest}`;
});
document.getElementById("load").addEventListener("click", () => document.getElementById("file").click());
document.getElementById("file").addEventListener("change", async ({ target }) => {
  if (target.files.length) await loadFile(target.files[0]);
  target.value = "";
  scrollTo(0, 0);
});
