// Small values kept in localStorage. If the browser refuses to store one, it is kept in memory until the page closes.

/** @type {Map<string, unknown>} */
const unstored = new Map();

/** @param {string} key @returns {any} */
export function remembered(key) {
  if (unstored.has(key)) return unstored.get(key);
  try {
    return JSON.parse(localStorage.getItem(`durak-nes-${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * A value of null forgets the key. Gives whether the browser stored it.
 * @param {string} key @param {unknown} value
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`durak-nes-${key}`);
    else localStorage.setItem(`durak-nes-${key}`, JSON.stringify(value));
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}
