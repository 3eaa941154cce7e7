// The games that have ended in this browser's latest room, kept so that they can be reviewed or downloaded.

import { remember, remembered } from "../preferences.js";

const MOST_GAMES = 30;

/** @typedef {Moment & {number: number, ending: OverMessage}} PastGame */

/** @param {string} code @returns {PastGame[]} */
export function pastGames(code) {
  const kept = remembered("past games");
  return kept?.code === code ? kept.games : [];
}

/**
 * Gives the list with this game in it. A game that is there already, as after a reload, is not added again.
 * @param {string} code @param {PastGame[]} games @param {Moment} moment @param {OverMessage} ending
 */
export function withGame(code, games, { state, room }, ending) {
  if (games.some((game) => String(game.ending.record.deck) === String(ending.record.deck))) return games;
  const number = (games.at(-1)?.number ?? 0) + 1;
  const bare = { ...state, events: [], view: { ...state.view, history: [] } };
  const longer = [...games, { number, state: bare, room, ending }].slice(-MOST_GAMES);
  remember("past games", { code, games: longer });
  return longer;
}
