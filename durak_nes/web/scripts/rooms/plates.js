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
  return (drawn.find(({ length }) => length) ?? []).join("");
}

/**
 * Each seat's plate, or "" where the table is to show the character's name. A person's plate that would be like another
 * shows both ends of their name. If that doesn't help, or if none of the name can be drawn, it ends in a number.
 * @param {Player[]} players
 */
export function platesOf(players) {
  // The table never shortens a name to less than this.
  const width = facts.plateWidths[players.length];
  const names = players.map(({ name, character }) => drawable(name || characterName(character)));
  const isAlike = (/** @type {string[]} */ texts, /** @type {number} */ seat) => {
    const starts = texts.map((text) => text.slice(0, width).toLowerCase());
    return starts.some((start, other) => other !== seat && start === starts[seat]);
  };
  const plates = names.map((name, seat) =>
    players[seat].name && name.length > width && isAlike(names, seat)
      ? `${name.slice(0, width - 3)}…${name.slice(-2)}`
      : name.slice(0, facts.nameWidth),
  );
  const needsNumber = players.map(({ name }, seat) => name && (!plates[seat] || isAlike(plates, seat)));
  for (const seat of players.keys()) {
    if (!needsNumber[seat]) continue;
    const start = (names[seat] || drawable(word("guest"))).slice(0, width - 1);
    const numbered = Array.from({ length: 9 }, (_, step) => `${start}${((seat + step) % 9) + 1}`);
    plates[seat] = numbered.find((plate) => !plates.some((other) => other.startsWith(plate))) ?? start;
  }
  return plates.map((plate, seat) => (players[seat].name ? plate : ""));
}

/** @param {string} plate */
export const plateGlyphs = (plate) =>
  Array.from({ length: facts.nameWidth }, (_, at) => Number((plate[at] && glyphOf(plate[at])) ?? 0));
