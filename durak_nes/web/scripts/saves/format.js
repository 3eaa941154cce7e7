// What the page needs to read of a battery save. docs/formats.md describes the slots.

import { BATTERY_BYTES } from "../console/machine.js";
import { facts } from "../facts.js";

const VERSION_AT = 4;
const SEQUENCE_AT = 5;

/** @param {Uint8Array} bytes @param {number} at @param {string} text */
export const hasAt = (bytes, at, text) =>
  [...text].every((letter, index) => bytes[at + index] === letter.charCodeAt(0));

/** @param {Uint8Array} bytes */
function crc(bytes) {
  let value = 0xffff;
  for (const byte of bytes) {
    value ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) value = ((value << 1) ^ (value & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return value;
}

/** @param {Uint8Array} ram @param {Slot} slot */
const isSealed = (ram, { at, version }) => hasAt(ram, at, facts.magic) && ram[at + VERSION_AT] === version;

/** @param {Uint8Array} ram @param {Slot} slot */
function isWhole(ram, slot) {
  const end = slot.at + slot.checkAt;
  return isSealed(ram, slot) && crc(ram.subarray(slot.at + SEQUENCE_AT, end)) === (ram[end] | (ram[end + 1] << 8));
}

/**
 * Judges a save. The cartridge removes a slot's signature while writing it, so a slot that has its signature but fails
 * its CRC was damaged later, and not by a power cut.
 * @param {Uint8Array} ram @returns {"whole" | "newer" | "not_a_save" | "game_damaged" | "partly_damaged"}
 */
export function conditionOf(ram) {
  if (facts.slots.some(({ at }) => hasAt(ram, at, facts.magic) && ram[at + VERSION_AT] > facts.version)) return "newer";
  const whole = facts.slots.filter((slot) => isWhole(ram, slot));
  const damaged = facts.slots.filter((slot) => isSealed(ram, slot) && !whole.includes(slot));
  if (ram.length !== BATTERY_BYTES || !whole.length) return "not_a_save";
  if (!damaged.length) return "whole";
  return damaged.some((slot) => slot.holdsGame) && !whole.some((slot) => slot.holdsGame)
    ? "game_damaged"
    : "partly_damaged";
}

/**
 * The bytes of a field of the newest profile, or none if no profile is whole. Sequence numbers wrap round.
 * @param {Uint8Array} ram
 * @param {string} name
 */
function profileField(ram, name) {
  const profiles = facts.slots.filter((slot) => slot.fields[name] && isWhole(ram, slot));
  const [newest] = profiles.sort(
    (one, other) => ((ram[other.at + SEQUENCE_AT] - ram[one.at + SEQUENCE_AT]) << 24) >> 24,
  );
  return newest ? [...ram.subarray(newest.at).subarray(...newest.fields[name])] : [];
}

/**
 * The save's language, as an index into the cartridge's languages.
 * @param {Uint8Array} ram
 * @returns {number | undefined}
 */
export const languageOf = (ram) => profileField(ram, "option_language")[0];

/** The total of games played. Each level's record starts with its own count. @param {Uint8Array} ram */
export function gamesPlayed(ram) {
  const records = profileField(ram, "records");
  return records.reduce((sum, byte, at) => (at % facts.recordBytes ? sum : sum + byte + 256 * records[at + 1]), 0);
}

/** A measure of progress: one point for each game, star, lesson and puzzle. @param {Uint8Array} ram */
export function progressOf(ram) {
  const bits = ["leg_stars", "lessons_done", "puzzles_solved"].flatMap((name) => profileField(ram, name));
  return (
    gamesPlayed(ram) +
    bits
      .map((byte) => byte.toString(2))
      .join("")
      .replaceAll("0", "").length
  );
}
