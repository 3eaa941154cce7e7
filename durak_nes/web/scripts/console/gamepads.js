// Reads gamepads, and lets the player map one whose buttons are not in the standard layout.

import { on } from "../dom.js";
import { remember, remembered } from "../preferences.js";
import { state } from "../state.js";

/**
 * A gamepad's button, or an axis near a value.
 * @typedef {{button: number} | {axis: number, value: number, slack?: number}} Control
 * @typedef {Partial<Record<Button, Control[]>>} GamepadMap
 */

/** The buttons, in the order in which the console reads them from a pad. @type {Button[]} */
export const BUTTONS = ["A", "B", "SELECT", "START", "UP", "DOWN", "LEFT", "RIGHT"];
/** @type {GamepadMap} */
const STANDARD_MAP = {
  A: [{ button: 0 }],
  B: [{ button: 1 }],
  SELECT: [{ button: 8 }],
  START: [{ button: 9 }],
  UP: [{ button: 12 }, { axis: 1, value: -1 }],
  DOWN: [{ button: 13 }, { axis: 1, value: 1 }],
  LEFT: [{ button: 14 }, { axis: 0, value: -1 }],
  RIGHT: [{ button: 15 }, { axis: 0, value: 1 }],
};
// How far an axis may be from a control's value and still count. A hat (a D-pad reported as one axis) has a value for
// each direction, so it needs less slack. It can be recognised because it rests outside a stick's range.
const STICK_SLACK = 0.5;
const HAT_SLACK = 0.1;

/** The player's own mappings, by the gamepad's id. @type {Map<string, GamepadMap>} */
const maps = new Map(Object.entries(remembered("gamepads") ?? {}));
/**
 * The mapping under way: the buttons so far, each gamepad's axes at rest, and the control that is being held.
 * @type {{map: GamepadMap, rests: Record<string, number[]>, id?: string, held?: Control}}
 */
let draft = { map: {}, rests: {} };

export const connectedGamepads = () => [...(navigator.getGamepads?.() ?? [])].filter((gamepad) => gamepad !== null);

/** @param {Gamepad | undefined} gamepad @param {Button} name */
export function isDownOn(gamepad, name) {
  return Boolean(
    gamepad &&
    (maps.get(gamepad.id) ?? STANDARD_MAP)[name]?.some((control) =>
      "button" in control
        ? gamepad.buttons[control.button]?.pressed
        : Math.abs(gamepad.axes[control.axis] - control.value) < (control.slack ?? STICK_SLACK),
    ),
  );
}

/** @param {Gamepad} gamepad @param {number[]} rest @returns {Control | null} */
function controlInUse(gamepad, rest) {
  const button = gamepad.buttons.findIndex(({ pressed }) => pressed);
  if (button >= 0) return { button };
  const axis = gamepad.axes.findIndex((value, each) => Math.abs(value - rest[each]) > STICK_SLACK);
  if (axis < 0) return null;
  const value = gamepad.axes[axis];
  return Math.abs(rest[axis]) > 1 ? { axis, value, slack: HAT_SLACK } : { axis, value: Math.sign(value - rest[axis]) };
}

// Runs on every frame. A control is assigned to the button being asked for once the player releases it.
export function goOnMapping() {
  if (state.dialog !== "more") state.mapping = null;
  const name = state.mapping;
  if (name === null || name === "done") return;
  for (const gamepad of connectedGamepads().filter(({ id }) => id === (draft.id ?? id))) {
    const control = controlInUse(gamepad, (draft.rests[gamepad.id] ??= [...gamepad.axes]));
    if (control) {
      Object.assign(draft, { id: gamepad.id, held: draft.held ?? control });
      return;
    }
    if (draft.held) {
      draft.map[name] = [draft.held];
      delete draft.held;
      state.mapping = BUTTONS.at(BUTTONS.indexOf(name) + 1) ?? "done";
      if (state.mapping === "done") remember("gamepads", Object.fromEntries(maps.set(gamepad.id, draft.map)));
      return;
    }
  }
}

export function startGamepads() {
  on("map-gamepad", "click", () => {
    draft = { map: {}, rests: {} };
    state.mapping = BUTTONS[0];
  });
}
