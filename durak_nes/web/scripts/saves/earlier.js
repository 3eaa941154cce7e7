// Saves that were replaced. Each is kept until the player deletes it.

import { remember, remembered } from "../preferences.js";
import { state } from "../state.js";
import { SAVE_KEY, storedSave } from "./storage.js";

/**
 * @typedef {object} EarlierSave
 * @property {string} data In base64, unless the browser's copy was damaged
 * @property {number} time When it was replaced
 * @property {string} [replacedBy] The name of what took its place, for as long as Undo is offered for that
 */

const KEY = `earlier saves of ${SAVE_KEY}`;

// Another tab may have changed the list, so every change reads it first.
export function readEarlier() {
  const list = remembered(KEY);
  state.save.earlier = Array.isArray(list) ? list : [];
  return state.save.earlier;
}

/** Gives whether the browser stored it. @param {EarlierSave[]} list */
function writeEarlier(list) {
  state.save.earlier = list;
  return remember(KEY, list.length ? list : null);
}

/**
 * Adds a save to the list. Gives whether it is now safe to write over the stored save.
 * @param {string} data @param {string} [replacedBy]
 */
export function keepEarlier(data, replacedBy) {
  const before = readEarlier();
  const kept = [{ data, time: Date.now(), replacedBy }, ...before.filter((each) => each.data !== data)];
  if (writeEarlier(kept) || storedSave() === null) return true;
  writeEarlier(before);
  return false;
}

/** @param {EarlierSave} save */
export function forgetEarlier(save) {
  writeEarlier(readEarlier().filter(({ data }) => data !== save.data));
}

export const undoable = () => state.save.earlier.find(({ replacedBy }) => replacedBy !== undefined);

// Withdraws the Undo button. The saves themselves stay in the list.
export function stopOfferingUndo() {
  if (undoable()) writeEarlier(readEarlier().map(({ data, time }) => ({ data, time })));
}
