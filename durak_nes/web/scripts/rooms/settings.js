// The lobby's list of the table's settings.

import { made, on } from "../dom.js";
import { facts } from "../facts.js";
import { cartridgeText, word } from "../words.js";
import { tellRoom } from "./visit.js";

// The settings that can change during a match
const ANY_TIME = ["clock", "watching"];

/**
 * The option elements of a drop-down list. Their values are JSON.
 * @template {Choice} Value @param {Value[]} values @param {unknown} chosen @param {(value: Value) => string} title
 */
export function optionsOf(values, chosen, title) {
  return values.map((value) =>
    made("option", { value: JSON.stringify(value), selected: value === chosen }, title(value)),
  );
}

/**
 * The rules with one option changed. If the deck, the players and the teams no longer go together, the nearest seating
 * that has the new value is taken, keeping the deck where it can.
 * @param {Rules} rules @param {string} name @param {Choice} value
 */
function changed(rules, name, value) {
  const distance = (/** @type {Rules} */ { deck, players, teams }) =>
    Math.abs(Number(deck) - Number(rules.deck)) * 100 +
    Math.abs(Number(players) - Number(rules.players)) +
    (teams === rules.teams ? 0 : 10);
  const [nearest] = facts.seatings
    .filter((each) => (each[name] ?? value) === value)
    .sort((one, other) => distance(one) - distance(other));
  return { ...rules, ...nearest, [name]: value };
}

/**
 * Applies a preset. The deck stays as it is, and so does the number of players unless the preset has teams.
 * @param {Rules} rules
 * @param {Rules} preset
 */
const withPreset = (rules, preset) => ({
  ...preset,
  deck: rules.deck,
  players: preset.teams === "on" ? preset.players : rules.players,
});

/** @param {Rules} rules */
const presetLike = (rules) =>
  Object.keys(facts.presets).find((name) =>
    Object.entries(withPreset(rules, facts.presets[name])).every(([option, value]) => rules[option] === value),
  );

/** @param {string} name */
const labelOf = (name) => cartridgeText(`label.${name}`) ?? word(name);

/** @param {string} name @param {Choice} value */
function titleOf(name, value) {
  const [, rung] = String(value).split("rung:");
  const key = `${name === "fill" ? "kind" : name}.${String(value).replace("-", "_")}`;
  return rung ? word("rung", rung) : (cartridgeText(key) ?? word(`${name}_${value}`));
}

/**
 * The game that is about to be played: the nearest preset, and how the rules differ from it.
 * @param {RoomMessage} room
 */
export function tableSummary({ rules, match }) {
  const differences = (/** @type {string} */ preset) =>
    Object.entries(withPreset(rules, facts.presets[preset])).filter(([name, value]) => rules[name] !== value);
  const [nearest] = Object.keys(facts.presets).sort(
    (one, other) => differences(one).length - differences(other).length,
  );
  const told = (/** @type {string} */ name, /** @type {Choice} */ value) => `${labelOf(name)}: ${titleOf(name, value)}`;
  const unusual = differences(nearest);
  const game = [titleOf("preset", nearest), titleOf("deck", rules.deck)];
  return [...game, ...unusual.map(([name]) => told(name, rules[name])), told("match", match)].join(" · ");
}

/** @param {RoomMessage} room @param {boolean} isHost @param {boolean} isOpen Whether no match is under way */
export function settingLines(room, isHost, isOpen) {
  /** @type {(name: string, values: Choice[], chosen: unknown, change: (value: Choice) => object) => HTMLElement} */
  const line = (name, values, chosen, change) => {
    const select = made(
      "select",
      { name, disabled: !isHost || (!isOpen && !ANY_TIME.includes(name)) },
      ...optionsOf(values, chosen, (value) => titleOf(name, value)),
    );
    on(select, "change", () => {
      const value = JSON.parse(select.value);
      // Put the old value back. The list changes only when the server confirms the new one.
      select.value = JSON.stringify(chosen);
      tellRoom({ type: "set", ...change(value) });
    });
    return made("label", {}, made("span", {}, labelOf(name)), select);
  };
  const { rules } = room;
  const ruleLines = Object.entries(facts.options).map(([name, values]) =>
    line(name, values, rules[name], (value) => ({ rules: changed(rules, name, value) })),
  );
  const otherLines = Object.entries(facts.choices).map(([name, values]) =>
    line(name, name === "fill" ? room.fills : values, room[name], (value) => ({ [name]: value })),
  );
  const presets = Object.keys(facts.presets);
  const like = presetLike(rules);
  const presetLine = line("preset", like ? presets : [...presets, "own"], like ?? "own", (name) => ({
    rules: withPreset(rules, facts.presets[String(name)]),
  }));
  return [presetLine, ...ruleLines.slice(0, 2), ...otherLines, ...ruleLines.slice(2)];
}
