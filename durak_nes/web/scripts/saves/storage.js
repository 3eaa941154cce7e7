// Where this cartridge's save lies in the browser's storage.
//
// All of itch.io's games share one origin, so each cartridge has a key of its own. The stock game's is the one key that
// releases 1.0.0 and 2.0.0 used for every cartridge.

import { facts } from "../facts.js";

const STOCK_KEY = "durak-nes-battery";
// A copy of what the stock key held when a release after 2.0.0 first ran here. Any cartridge may have written that
// save.
const INHERITED_KEY = `${STOCK_KEY}-inherited`;

// Under `play --watch` the page uses the stock key: the mod changes all the time, and has an origin to itself anyway.
const name = facts.site.isWatched ? "" : facts.saveName;
export const SAVE_KEY = name ? `${STOCK_KEY} ${name}` : STOCK_KEY;

/** Gives undefined if the browser refuses. @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

// The stored save in base64, or null if there is none
export const storedSave = () => withStorage((storage) => storage.getItem(SAVE_KEY)) ?? null;

/** Gives whether it worked. @param {string} base64 */
export const storeSave = (base64) => Boolean(withStorage((storage) => (storage.setItem(SAVE_KEY, base64), true)));

// The first time that a mod's page runs, it takes a copy of the save that every page used to share.
export function inheritSave() {
  withStorage((storage) => {
    const inherited = storage.getItem(INHERITED_KEY) ?? storage.getItem(STOCK_KEY) ?? "";
    storage.setItem(INHERITED_KEY, inherited);
    if (name && inherited && storage.getItem(SAVE_KEY) === null) storage.setItem(SAVE_KEY, inherited);
  });
}
