// Deals' codes, which durak_nes/ladder/codes.py describes. Only the cartridge reads what is in one.

import { dealer, isAtResult, peek } from "../console/machine.js";
import { facts } from "../facts.js";

/** @param {number[]} symbols */
const textOf = (symbols) =>
  symbols
    .map((symbol) => facts.code.alphabet[symbol])
    .join("")
    .replace(/0+$/, "");

/** All the symbols of a code as a person may write it, or null if it can't be one. @param {string} text */
export function symbolsOf(text) {
  const letters = text.toUpperCase().replace(/[\s-]/g, "").replaceAll("O", "0").replace(/[IL]/g, "1");
  const symbols = [...letters.padEnd(facts.code.symbols, "0")].map((letter) => facts.code.alphabet.indexOf(letter));
  return symbols.length > facts.code.symbols || symbols.includes(-1) ? null : symbols;
}

/** @param {string} code */
export const inGroups = (code) => code.replace(/.{4}(?!$)/g, "$& ");

// The code of the game whose result the console shows, or null
export function finishedCode() {
  if (!isAtResult() || dealer() !== "local" || peek("table_practice") || !peek("table_deal_shown")) return null;
  return textOf(Array.from({ length: facts.code.symbols }, (_, at) => peek("table_code", at)));
}

/**
 * The code of a date's deal. The deal's number is 30 bits that depend on the date alone.
 * @param {string} date Such as 2027-01-31 @param {"person" | "hard"} player Who has the first seat
 */
export function dailyCode(date, player = "person") {
  // MurmurHash3's last step, which spreads each bit of the date over the whole number
  let number = Number(date.replaceAll("-", ""));
  number = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  number = Math.imul(number ^ (number >>> 13), 0xc2b2ae35);
  number ^= number >>> 16;
  const body = facts.code.daily[player].map((symbol, at) => (at < 6 ? (number >>> (5 * at)) & 31 : symbol));
  /** @param {(at: number) => number} weight */
  const check = (weight) => body.reduce((sum, symbol, at) => sum + symbol * weight(at), facts.code.checkStart) % 32;
  return textOf([check(() => 1), check((at) => at + 1), ...body]);
}
