// A button that does something drastic first asks "Are you sure?", and acts on a second tap.

import { state } from "./state.js";

// A second tap that comes sooner than this is ignored, so that a double tap can't confirm.
const LEAST_MILLISECONDS = 400;
const MOST_MILLISECONDS = 4000;

/** @param {string} id */
export const isUnconfirmed = (id) => state.unconfirmed?.id === id && Date.now() < state.unconfirmed.until;

/** Call it on each tap. Gives whether to act now. @param {string} id */
export function confirmedBySecondTap(id) {
  if (!state.unconfirmed || !isUnconfirmed(id)) state.unconfirmed = { id, until: Date.now() + MOST_MILLISECONDS };
  if (state.unconfirmed.until - Date.now() > MOST_MILLISECONDS - LEAST_MILLISECONDS) return false;
  state.unconfirmed = null;
  return true;
}
