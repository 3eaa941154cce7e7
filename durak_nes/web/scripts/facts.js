// What the build has told the page about its cartridge. `play --watch` may replace the contents.

/** @type {Facts} */
export const facts = JSON.parse(document.getElementById("cartridge")?.textContent ?? "");

export const languageCodes = () => Object.keys(facts.languages);

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/** @param {Uint8Array} bytes */
export const base64Of = (bytes) => btoa(String.fromCharCode(...bytes));
