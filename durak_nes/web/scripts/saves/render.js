// The part of the ☰ dialog that is about saves.

import { button, made, show, showChildren } from "../dom.js";
import { confirmedBySecondTap, isUnconfirmed } from "../second_tap.js";
import { state } from "../state.js";
import { word } from "../words.js";
import { ramOf, restore } from "./battery.js";
import { forgetEarlier } from "./earlier.js";
import { download } from "./files.js";
import { conditionOf, gamesPlayed } from "./format.js";
import { canInstall, safetyWord } from "./lasting.js";

/** @param {import("./earlier.js").EarlierSave} save */
function earlierLine(save) {
  const ram = ramOf(save.data);
  const isUsable = !["newer", "not_a_save"].includes(conditionOf(ram));
  const when = new Date(save.time).toLocaleString(state.language, { dateStyle: "medium", timeStyle: "short" });
  const id = `delete ${save.time}`;
  return made(
    "li",
    { className: "row" },
    made("small", {}, `${when}, ${isUsable ? word("games_played", gamesPlayed(ram)) : word("cannot_read")}`),
    button(word("restore"), () => restore(save), { hidden: !isUsable || Boolean(state.visit) }),
    button(word("as_file"), () => download(save.data), { hidden: !ram.length }),
    button(word(isUnconfirmed(id) ? "sure" : "delete"), () => confirmedBySecondTap(id) && forgetEarlier(save)),
  );
}

export function renderSaves() {
  const { earlier } = state.save;
  show("safety", { textContent: `${word(safetyWord())} ${canInstall() ? word("install_to_keep") : ""}` });
  show("load", { hidden: Boolean(state.visit) });
  show("earlier", { hidden: !earlier.length });
  const basis = [
    state.language,
    Boolean(state.visit),
    earlier.map(({ time }) => [time, isUnconfirmed(`delete ${time}`)]),
  ];
  showChildren("earlier-list", basis, () => earlier.map(earlierLine));
}
