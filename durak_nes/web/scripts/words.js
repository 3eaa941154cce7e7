// The page's words and the cartridge's, in the state's language.

import { facts } from "./facts.js";
import { state } from "./state.js";

/** The page's text for a key, with each {} filled in turn. @param {string} key @param {(string | number)[]} blanks */
export function word(key, ...blanks) {
  return (cartridgeText(`web.${key}`) ?? key).replace(/\{\}/g, () => String(blanks.shift()));
}

/** @param {Refusal | null} refusal */
export function troubleText(refusal) {
  return refusal ? (cartridgeText(`web.refusal.${refusal.reason}`) ?? refusal.message ?? "") : "";
}

/** @param {string} key @returns {string | undefined} */
export const cartridgeText = (key) => facts.languages[state.language].texts[key];

/** @param {string} character */
export const characterName = (character) => cartridgeText(`${character}.name`) ?? character;

/** @param {number} card */
export function cardTitle(card) {
  const [, rank, suit] = facts.cards[card].match(/^(\w+?)([CDHS])$/) ?? [];
  if (!rank) return cartridgeText(`browse.${facts.cards[card].replace("-", "_")}`) ?? "";
  return `${cartridgeText(`rank.${rank.toLowerCase()}`)} ${"♣♦♥♠"["CDHS".indexOf(suit)]}`;
}

/** A card in words alone, for a screen reader. @param {number} card */
export function spokenCard(card) {
  const [, rank, suit] = facts.cards[card].match(/^(\w+?)([CDHS])$/) ?? [];
  const pattern = cartridgeText(`browse.${["clubs", "diamonds", "hearts", "spades"]["CDHS".indexOf(suit)]}`);
  return pattern?.replace(/\{rank\}/i, () => cartridgeText(`rank.${rank.toLowerCase()}`) ?? "") ?? cardTitle(card);
}

/**
 * A phrase's text. Its number is its occasion's index times `mostPhrases`, plus its index within that occasion.
 * @param {string} character
 * @param {number} number
 */
export function phraseText(character, number) {
  const phrases = facts.languages[state.language].phrases[character][Math.floor(number / facts.mostPhrases)];
  return phrases[(number % facts.mostPhrases) % phrases.length];
}

/** @param {string} code */
export const spacedCode = (code) => code.replace(/^\d{4}/, "$&\u00a0");
