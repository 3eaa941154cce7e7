// The console's battery, kept in the browser's storage. No save is written over before a copy of it is safe.

import { battery, output, powerOn } from "../console/machine.js";
import { byId, fieldById, on } from "../dom.js";
import { base64Of, bytesOf, facts } from "../facts.js";
import { state } from "../state.js";
import { forgetEarlier, keepEarlier, readEarlier, stopOfferingUndo } from "./earlier.js";
import { batteryOfFile } from "./files.js";
import { conditionOf } from "./format.js";
import { SAVE_KEY, inheritSave, storeSave, storedSave } from "./storage.js";

/**
 * What storage held when this tab last read or wrote it. If it now holds something else, another tab has saved.
 * @type {string | null}
 */
let ourCopy = null;
/** The player's own save, set aside while they are in a room. @type {Uint8Array | null} */
let soloBattery = null;
// True if the stored save is damaged or too new, and no backup of it could be made. It must then not be written over.
let isStorageHeld = false;
let hasToldOfRefusal = false;
// Undo is withdrawn only by a save made after the player has pressed something, since the cartridge also saves at
// power-on.
let hasBeenPlayed = false;

const firstSave = () => bytesOf(facts.languages[state.language].firstSave);

/** Gives no bytes for text that is not base64. @param {string} data */
export function ramOf(data) {
  try {
    return bytesOf(data);
  } catch {
    return new Uint8Array();
  }
}

function storedBattery() {
  state.save.isOvertaken = false;
  ourCopy = storedSave();
  if (ourCopy === null) return firstSave();
  const ram = ramOf(ourCopy);
  const condition = conditionOf(ram);
  if (condition === "whole") return ram;
  if (condition === "newer") {
    // The cartridge will ask whether to erase the save. A copy is kept, whatever the player answers.
    isStorageHeld = !keepEarlier(ourCopy);
    state.notice = { word: "stored_is_newer", offer: { word: "start_afresh", act: () => replaceSave(firstSave()) } };
    return ram;
  }
  isStorageHeld = !keepEarlier(ourCopy);
  state.notice = { word: condition === "not_a_save" ? "unreadable" : "stored_is_damaged" };
  return condition === "not_a_save" ? firstSave() : ram;
}

export function powerOnWithStoredSave() {
  powerOn(storedBattery());
}

function checkForOtherTab() {
  state.save.isOvertaken ||= ![ourCopy, null].includes(storedSave());
}

export function notePlay() {
  hasBeenPlayed = true;
}

// Stores the battery if the cartridge has saved since the last time, and gives whether it had.
export function storeBatteryIfSaved() {
  if (!output.hasSaved || soloBattery) return false;
  if (hasBeenPlayed) stopOfferingUndo();
  storeBattery();
  return true;
}

function storeBattery() {
  output.hasSaved = false;
  checkForOtherTab();
  if (state.save.isOvertaken) return;
  const copy = base64Of(battery());
  if (!isStorageHeld && storeSave(copy)) ourCopy = copy;
  else if (!hasToldOfRefusal) [state.notice, hasToldOfRefusal] = [{ word: "refuses_to_store" }, true];
}

// In base64: the newest save, whichever tab made it
export function newestSave() {
  checkForOtherTab();
  return (state.save.isOvertaken && storedSave()) || base64Of(soloBattery ?? battery());
}

// In a room the console runs on a copy of the save, which is never stored.
export function setSoloAside() {
  storeBatteryIfSaved();
  soloBattery ??= battery();
  // The cartridge would not start with a newer version's save.
  powerOn(conditionOf(soloBattery) === "newer" ? firstSave() : soloBattery);
  state.notice = null;
}

export function takeUpSolo() {
  checkForOtherTab();
  powerOn(state.save.isOvertaken || !soloBattery ? storedBattery() : soloBattery);
  soloBattery = null;
}

/**
 * Backs up the present save, and restarts the console with a new one. Gives false if there was no room for the backup.
 * @param {Uint8Array} ram @param {string} [name] With a name, Undo is offered.
 */
function replaceSave(ram, name) {
  if (!keepEarlier(newestSave(), name)) {
    state.notice = { word: "no_room_for_copy" };
    return false;
  }
  [ourCopy, isStorageHeld, hasBeenPlayed] = [storedSave(), false, false];
  state.save.isOvertaken = false;
  state.notice = null;
  powerOn(ram);
  storeBattery();
  return true;
}

/**
 * Restores an earlier save. The present one joins the list of earlier saves.
 * @param {import("./earlier.js").EarlierSave} save
 */
export function restore(save) {
  state.dialog = null;
  if (replaceSave(ramOf(save.data)) && storedSave() === save.data) forgetEarlier(save);
}

/** @param {File} file */
async function loadFile(file) {
  const ram = await batteryOfFile(file);
  if (state.visit) return;
  const condition = ram ? conditionOf(ram) : "cannot_unpack";
  if (ram && condition === "whole") return void replaceSave(ram, file.name);
  state.notice = { word: condition, about: file.name };
  if (ram && condition.endsWith("_damaged"))
    state.notice.offer = { word: "load_the_rest", act: () => replaceSave(ram, "") };
}

export function startBattery() {
  inheritSave();
  readEarlier();
  powerOnWithStoredSave();
  on(window, "storage", ({ key }) => (key === SAVE_KEY ? checkForOtherTab() : readEarlier()));
  // A page that the Back button brings out of the browser's cache has heard no storage events.
  on(window, "pageshow", ({ persisted }) => persisted && checkForOtherTab());
  on("load", "click", () => byId("file").click());
  on("file", "change", async () => {
    const [file] = fieldById("file").files ?? [];
    state.dialog = null;
    if (file) await loadFile(file);
    fieldById("file").value = "";
  });
}
