// The deal of the day: today's date, the player's result and streak, and how Hard fared. Only the first finish counts.

import { peek } from "../console/machine.js";
import { facts } from "../facts.js";
import { remember, remembered } from "../preferences.js";
import { dailyCode, finishedCode, symbolsOf } from "./codes.js";
import { Rehearsal, fateOf } from "./rehearsal.js";

const KEY = `daily ${facts.saveName}`.trim();
// Few enough that a phone keeps the seen console at its speed meanwhile
const REHEARSAL_FRAMES = 4;

/** @type {Rehearsal | null} */
let rehearsal = null;

/** The player's own date, some days ago, such as 2027-01-31. @param {number} ago */
export function localDate(ago = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - ago)).toISOString().slice(0, 10);
}

/** The last deal of the day that the player finished. @returns {DailyResult | null} */
export const lastResult = () => remembered(KEY);

// How many days in a row have been played. Today's deal may still be to come.
export function streak() {
  const last = lastResult();
  return last && last.date >= localDate(1) ? last.streak : 0;
}

// Notes a finished deal of the day. Yesterday's counts too, since a game may run past midnight.
export function noteResult() {
  const code = finishedCode();
  const ago = code ? [0, 1].find((days) => dailyCode(localDate(days)) === code) : undefined;
  if (ago === undefined) return;
  const last = lastResult();
  if (last && last.date >= localDate(ago)) return;
  const days = last?.date === localDate(ago + 1) ? last.streak + 1 : 1;
  rehearsal = null;
  remember(KEY, { date: localDate(ago), fate: fateOf(peek), wasHelped: peek("table_helped") > 0, streak: days });
}

// Goes on with Hard's game of the last finished deal, until its fate is known.
export function rehearse() {
  const last = lastResult();
  if (!last || last.hardsFate) return;
  rehearsal ??= new Rehearsal(symbolsOf(dailyCode(last.date, "hard")) ?? []);
  const hardsFate = rehearsal.run(REHEARSAL_FRAMES);
  if (!hardsFate) return;
  rehearsal = null;
  remember(KEY, { ...last, hardsFate });
}
