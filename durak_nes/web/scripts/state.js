// The page's one state. Other modules change the state, and render.js draws the page from it.

import { languageCodes } from "./facts.js";
import { remembered } from "./preferences.js";

/**
 * @typedef {object} Notice
 * @property {string} word A key of [web], in the languages' files
 * @property {string} [about] What fills its blank
 * @property {{word: string, act: () => void}} [offer] A button beside it
 */

const codes = languageCodes();

/** The cartridge's language for one of the browser's, such as pt-br for pt-BR, or else for pt. @param {string} tag */
const nearestCode = (tag) =>
  codes.find((code) => code === tag.toLowerCase()) ?? codes.find((code) => code.split("-")[0] === tag.split("-")[0]);

export const state = {
  language: navigator.languages.map(nearestCode).find(Boolean) ?? codes[0],
  // How many frames the console has run
  frames: 0,
  isMuted: Boolean(remembered("mute")),
  showsPad: Boolean(remembered("show-pad")),
  /**
   * The dialog that the player has opened.
   * @type {"more" | "door" | "lobby" | "phrases" | "daily" | "sending" | null}
   */
  dialog: null,
  /** @type {Notice | null} */
  notice: null,
  // Under `play --watch`, what is wrong with the sources
  buildFault: "",
  /**
   * The card that a finger has picked out, and the prompt at which it did.
   * @type {{card: number, prompt: number} | null}
   */
  picked: null,
  /** The button under each thumb on the on-screen pad, or null between buttons. @type {Map<number, Button | null>} */
  thumbs: new Map(),
  /** The gamepad's button that is being asked for, or "done". @type {Button | "done" | null} */
  mapping: null,
  /**
   * A button that needs a second tap, and the time at which its first lapses.
   * @type {{id: string, until: number} | null}
   */
  unconfirmed: null,
  door: {
    /** The code of the link that was followed. @type {string | null} */
    invitation: null,
    /** @type {Refusal | null} */
    trouble: null,
    isMakingRoom: false,
  },
  /**
   * Everything about a room belongs to its visit, and so ends with it.
   * @type {import("./rooms/visit.js").Visit | null}
   */
  visit: null,
  deals: {
    /** The symbols of a deal that the console has yet to be given. @type {number[] | null} */
    wanted: null,
    // The code in the dialog that sends a game
    sentCode: "",
    hasCopied: false,
  },
  save: {
    // Another tab has stored a newer save.
    isOvertaken: false,
    // The browser has promised to keep the save.
    isLasting: false,
    /** The saves that were replaced, newest first. @type {import("./saves/earlier.js").EarlierSave[]} */
    earlier: [],
  },
};

let draw = () => {};

/** @param {() => void} render */
export function drawWith(render) {
  draw = render;
}

// The clock draws the page on every frame. This is for a change that must show at once, or while the tab is hidden.
export const redraw = () => draw();
