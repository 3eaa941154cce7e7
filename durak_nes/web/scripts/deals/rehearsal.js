// Hard's turn at a deal, played on a second console that nobody sees.

import { BUTTONS } from "../console/gamepads.js";
import { NONE, isOn, loadCartridge, variablesOf } from "../console/machine.js";
import { bytesOf, facts } from "../facts.js";

// A prompt ignores quicker presses than this.
const PRESS_FRAMES = 40;

/**
 * How the first seat fared in the game that a console has finished: its place, or else "durak" or "draw".
 * @param {(name: string, offset?: number) => number} peek
 * @returns {Fate}
 */
export function fateOf(peek) {
  const places = Array.from({ length: peek("table_seats") }, (_, seat) => peek("view_places", seat));
  if (peek("view_durak") === 0) return "durak";
  const wasLeftIn = !places[0] || (!places.includes(0) && places[0] === Math.max(...places));
  return peek("view_durak") === NONE && wasLeftIn ? "draw" : places[0] === 1 ? "first" : "safe";
}

export class Rehearsal {
  #nes = new jsnes.NES({ emulateSound: false, onFrame() {}, onAudioSample() {}, onBatteryRamWrite() {} });
  #variables = variablesOf(this.#nes);
  #frames = 0;

  /** @param {number[]} symbols The code of a table with no person at it */
  constructor(symbols) {
    this.symbols = symbols;
    loadCartridge(this.#nes, bytesOf(Object.values(facts.languages)[0].firstSave));
  }

  /** Runs some frames. Gives the first seat's fate, or null until the game is over. @param {number} frames */
  run(frames) {
    const { peek, poke } = this.#variables;
    for (let frame = 0; frame < frames; frame++) {
      if (isOn("result", peek)) return fateOf(peek);
      const isAtTable = isOn("table", peek);
      if (!isAtTable && peek("waiting_for_press")) {
        poke("table_code", ...this.symbols);
        poke("host_call", facts.calls.indexOf("code"));
      }
      // B is held to hurry the deal, and A is pressed to skip to the end.
      const buttons = { B: isAtTable, A: isAtTable && ++this.#frames % PRESS_FRAMES === 0 };
      for (const [name, isDown] of Object.entries(buttons))
        this.#nes[isDown ? "buttonDown" : "buttonUp"](1, BUTTONS.indexOf(/** @type {Button} */ (name)));
      this.#nes.frame();
    }
    return null;
  }
}
