// The battery: in this browser's storage, and in files.

const BATTERY = 0x6000, BATTERY_BYTES = 0x2000;
const SAVE_KEY = "durak-nes-battery";
const MOST_FILE_BYTES = 1 << 20;
const RZIP_HEADER_BYTES = 20;

// What storage held when this tab last read or wrote it. Anything else there is another tab's, and newer.
let ourCopy = null;
let unsaved = false;
let overtaken = false;
// The battery as it was when a room took the console
let soloBattery = null;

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
    if (!refusalTold) tell(word("refusesToStore"));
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

function isWholeSlot(ram, { at, version, checkAt }) {
  const slot = ram.subarray(at), check = slot[checkAt] | slot[checkAt + 1] << 8;
  return hasAt(slot, 0, cartridge.magic) && slot[4] === version && crc(slot.subarray(5, checkAt)) === check;
}

const isWhole = (ram) => cartridge.slots.some((slot) => isWholeSlot(ram, slot));

function storedBattery() {
  overtaken = false;
  withStorage((storage) => (ourCopy = storage.getItem(SAVE_KEY)));
  const firstSave = bytesOf(cartridge.languages[language].firstSave);
  if (ourCopy === null) return firstSave;
  let ram = [];
  try {
    ram = bytesOf(ourCopy);
  } catch {
    // Not base64: it is set aside below.
  }
  if (ram.length === BATTERY_BYTES && (isWhole(ram) || isNewer(ram))) return ram;
  withStorage((storage) => storage.setItem(`${SAVE_KEY}-unreadable`, ourCopy));
  tell(word("unreadable"));
  return firstSave;
}

// For the page's first words, before the cartridge has started. Sequence numbers wrap round.
function storedLanguage() {
  const ram = battery(), profiles = cartridge.slots.filter((slot) => slot.languageAt && isWholeSlot(ram, slot));
  const [newest] = profiles.sort((one, other) => ((ram[other.at + 5] - ram[one.at + 5]) << 24) >> 24);
  return newest && ram[newest.at + newest.languageAt];
}

function setSoloAside() {
  if (unsaved && !soloBattery) storeBattery();
  soloBattery ??= battery();
  // The cartridge starts only once a newer version's save is erased.
  powerOn(isNewer(soloBattery) ? bytesOf(cartridge.languages[language].firstSave) : soloBattery);
  dismiss();
}

function takeUpSolo() {
  checkForOtherTab();
  dismiss();
  powerOn(overtaken ? storedBattery() : soloBattery);
  soloBattery = null;
}

function checkForOtherTab() {
  withStorage((storage) => (overtaken ||= ![ourCopy, null].includes(storage.getItem(SAVE_KEY))));
  if (overtaken && !soloBattery) tell(word("otherTab"));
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

// Plain, padded, gzip or RetroArch's RZIP, as durak_nes/saves/files.py reads them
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
  if (isNewer(ram)) return tell(word("newerSave", file.name));
  if (ram.length < BATTERY_BYTES || !isWhole(ram)) return tell(word("notASave", file.name));
  checkForOtherTab();
  const before = overtaken ? storedBattery() : battery();
  tell(word("loaded", file.name), () => useBattery(before));
  useBattery(ram);
}

addEventListener("storage", (event) => event.key === SAVE_KEY && checkForOtherTab());
// A page that the Back button brings out of the browser's cache has heard no storage events.
addEventListener("pageshow", (event) => event.persisted && checkForOtherTab());
byId("download").addEventListener("click", (event) => {
  checkForOtherTab();
  const newest = overtaken ? localStorage.getItem(SAVE_KEY) : base64Of(soloBattery ?? battery());
  event.target.href = `data:application/octet-stream;base64,${newest}`;
});
byId("load").addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", async ({ target }) => {
  byId("more").close();
  if (target.files.length) await loadFile(target.files[0]);
  target.value = "";
});
