// Browsers may delete what a page stores. Safari does after a week without a visit, and for a page in a frame when it
// quits. So the page asks for lasting storage, and where it gets none, it offers the save as a file.

import { battery, isAtTable } from "../console/machine.js";
import { byId, on } from "../dom.js";
import { facts } from "../facts.js";
import { remember, remembered } from "../preferences.js";
import { redraw, state } from "../state.js";
import { newestSave } from "./battery.js";
import { addressOfSave, download } from "./files.js";
import { progressOf } from "./format.js";
import { SAVE_KEY } from "./storage.js";

// The download is offered again after this many more points of progress.
const OFFER_STEP = 10;
const OFFERED_KEY = `progress at the last offer for ${SAVE_KEY}`;
const isFramed = window.top !== window;

let progress = 0;
/** @type {"unasked" | "asked" | "answered"} */
let request = "unasked";

// A key of [web], in the languages' files: how safe the save is
export function safetyWord() {
  if (state.save.isLasting) return "save_lasts";
  return isFramed ? "save_in_frame" : "save_may_go";
}

export const canInstall = () => facts.site.isInstallable && isSecureContext && !isFramed && !state.save.isLasting;

// Asks for lasting storage, but only once there is some progress to keep, because Firefox prompts the player about it.
export async function noteProgress() {
  progress = progressOf(battery());
  if (!progress || request !== "unasked") return;
  request = "asked";
  heedPromise(await navigator.storage?.persist?.().catch(() => false));
  request = "answered";
}

/**
 * Notes whether the save will last. In a frame it may not, whatever the browser promises.
 * @param {boolean | undefined} isPromised
 */
function heedPromise(isPromised) {
  state.save.isLasting = !isFramed && Boolean(isPromised || navigator.standalone);
  redraw();
}

// Offers the save as a download if enough progress has been made since the last offer. It never interrupts a game.
export function offerDownloadIfDue() {
  if (request !== "answered" || state.save.isLasting || state.notice || state.visit || isAtTable()) return;
  const offeredAt = remembered(OFFERED_KEY);
  if (offeredAt !== null && progress < offeredAt + (isFramed ? 1 : OFFER_STEP)) return;
  remember(OFFERED_KEY, progress);
  const act = () => {
    download(newestSave());
    state.notice = null;
  };
  state.notice = { word: safetyWord(), offer: { word: "download", act } };
}

export async function startLasting() {
  on("download", "click", () => byId("download").setAttribute("href", addressOfSave(newestSave())));
  heedPromise(await navigator.storage?.persisted?.().catch(() => false));
  await noteProgress();
}
