// The names on the table's plates, which are short and have only the cartridge's letters.

import { facts } from "../facts.js";
import { state } from "../state.js";
import { characterName, word } from "../words.js";

/** @param {string} letter @returns {string | undefined} */
function glyphOf(letter) {
  const { glyphs } = facts.languages[state.language];
  return Object.keys(glyphs).find((number) => glyphs[number].includes(letter));
}

/**
 * The first word of which the font can draw any letter. A letter that the font lacks is tried without its accent.
 * @param {string} name
 */
function drawable(name) {
  const words = name.replace(/[^\p{L}\d ]/gu, "").split(" ");
  const drawn = words.map((part) =>
    [...part].flatMap((letter) => [letter, letter.normalize("NFD")[0]].find(glyphOf) ?? []),
  );
  return (drawn.find(({ length }) => length) ?? []).slice(0, facts.nameWidth).join("");
}

/**
 * Each seat's plate, or "" where the table is to show the character's name. A person's plate ends in their seat's
 * number if it would be like another, or if none of their name can be drawn.
 * @param {Player[]} players
 */
export function platesOf(players) {
  const plain = players.map(({ name, character }) => drawable(name || characterName(character)));
  const isLikeAnother = (/** @type {number} */ seat) =>
    plain.some((plate, other) => other !== seat && plate.toLowerCase() === plain[seat].toLowerCase());
  const plates = players.map(({ name }, seat) => (name ? plain[seat] : ""));
  for (const [seat, { name }] of players.entries()) {
    if (!name || (plain[seat] && !isLikeAnother(seat))) continue;
    const start = (plain[seat] || drawable(word("guest"))).slice(0, facts.nameWidth - 1);
    const numbered = [...players, ...players].map((_, step) => `${start}${((seat + step) % 9) + 1}`);
    plates[seat] = numbered.find((plate) => !plates.includes(plate)) ?? start;
  }
  return plates;
}

/** @param {string} plate */
export const plateGlyphs = (plate) =>
  Array.from({ length: facts.nameWidth }, (_, at) => Number((plate[at] && glyphOf(plate[at])) ?? 0));
