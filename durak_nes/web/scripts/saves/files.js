// Save files as emulators write them: plain, padded, gzip or RetroArch's RZIP. durak_nes/saves/files.py reads the same.

import { BATTERY_BYTES } from "../console/machine.js";
import { made } from "../dom.js";
import { hasAt } from "./format.js";

const MOST_FILE_BYTES = 1 << 20;
const RZIP_HEADER_BYTES = 20;

/** @param {Uint8Array<ArrayBuffer>} bytes @param {CompressionFormat} format */
async function inflated(bytes, format) {
  // eslint-disable-next-line compat/compat -- batteryOfFile checks for it
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(format)).getReader();
  /** @type {number[]} */
  const whole = [];
  while (whole.length < BATTERY_BYTES) {
    const { value } = await reader.read();
    if (!value) break;
    whole.push(...value.subarray(0, BATTERY_BYTES));
  }
  return whole;
}

/** Unpacks RZIP, in which each chunk is preceded by its length. @param {Uint8Array<ArrayBuffer>} data */
async function fromRzip(data) {
  const ram = [];
  for (let at = RZIP_HEADER_BYTES; at < data.length && ram.length < BATTERY_BYTES;) {
    const end = at + 4 + new DataView(data.buffer).getUint32(at, true);
    ram.push(...(await inflated(data.subarray(at + 4, end), "deflate")));
    at = end;
  }
  return ram;
}

/** Gives no bytes for a file that can't be unpacked, and null if this browser can unpack nothing. @param {File} file */
export async function batteryOfFile(file) {
  const data = new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer());
  const isGzip = hasAt(data, 0, "\x1f\x8b");
  if (!isGzip && !hasAt(data, 0, "#RZIPv\x01#")) return data.slice(0, BATTERY_BYTES);
  if (!("DecompressionStream" in window)) return null;
  const ram = await (isGzip ? inflated(data, "gzip") : fromRzip(data)).catch(() => []);
  return Uint8Array.from(ram.slice(0, BATTERY_BYTES));
}

/** @param {string} base64 */
export const addressOfSave = (base64) => `data:application/octet-stream;base64,${base64}`;

/** @param {string} base64 */
export function download(base64) {
  made("a", { href: addressOfSave(base64), download: "durak.sav" }).click();
}
