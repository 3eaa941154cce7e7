// Draws the page from the state. It runs on every frame and after every event, and changes only what differs.

import { isAtResult, isAtTable, isChoosing, isReviewing, peek, peekList, tableMay } from "./console/machine.js";
import { pickedCard } from "./console/pointing.js";
import { renderDaily, renderDealButtons, renderSending } from "./deals/dialogs.js";
import { all, byId, on, show } from "./dom.js";
import { facts } from "./facts.js";
import { renderHandButtons } from "./narration.js";
import { renderDoor } from "./rooms/door.js";
import { renderLobby } from "./rooms/lobby.js";
import { passingText, renderPhrases, renderRoomBar, voiceOf } from "./rooms/render.js";
import { followMatchWithWakeLock } from "./rooms/wake_lock.js";
import { restore } from "./saves/battery.js";
import { stopOfferingUndo, undoable } from "./saves/earlier.js";
import { renderSaves } from "./saves/render.js";
import { drawWith, state } from "./state.js";
import { cardTitle, word } from "./words.js";

const dialogs = /** @type {HTMLDialogElement[]} */ (all("dialog"));
// What Start does in each phase of a bout
/** @type {Record<string, string>} */
const DECLINING = { more: "end_lead", defend: "take", throw: "pass", pile: "pass" };
const padButtons = all("[data-button]");

// The dialog that is on the screen, if any
export const shownDialog = () => state.dialog ?? (state.visit?.needsLobby ? "lobby" : null);

function renderWords() {
  if (document.body.dataset.language === state.language) return;
  document.documentElement.lang = document.body.dataset.language = state.language;
  for (const element of all("[data-word]")) element.textContent = word(element.dataset.word ?? "");
  for (const element of all("[data-label]")) element.setAttribute("aria-label", word(element.dataset.label ?? ""));
  for (const element of all("button[data-label]")) element.title = word(element.dataset.label ?? "");
}

function renderControls() {
  document.body.classList.toggle("with-pad", state.showsPad);
  for (const [id, isOn] of Object.entries({ mute: state.isMuted, "show-pad": state.showsPad })) {
    if (byId(id).getAttribute("aria-pressed") !== String(isOn)) byId(id).setAttribute("aria-pressed", String(isOn));
  }
  const touched = /** @type {unknown[]} */ ([...state.thumbs.values()]);
  for (const button of padButtons) button.classList.toggle("held", touched.includes(button.dataset.button));
  show("press-hint", { hidden: !isAtTable() || !tableMay("hint"), disabled: !isChoosing() });
  show("press-log", { hidden: !isAtTable() || !tableMay("log"), disabled: !isChoosing() && !tableMay("break_off") });
  show("press-review", { hidden: !isAtResult() || !tableMay("review") });
  const declining = DECLINING[facts.phases[peek("view_phase")]];
  show("press-decline", {
    hidden: !isAtTable() || Boolean(state.visit?.isWatching),
    disabled: !isChoosing() || !declining,
    textContent: word(declining ?? "pass"),
  });
  show("tap-help", {
    hidden: state.showsPad || Boolean(state.visit),
    textContent: word(isAtTable() ? "tap_card" : "tap_anything"),
  });
  show("press-menu", { hidden: !isReviewing() && (!isAtTable() || Boolean(state.visit)) });
  const title = facts.title || word("game");
  show(all("title")[0], {
    textContent: (state.visit?.isMyMove ?? isChoosing()) ? `● ${word("your_move")} · ${title}` : title,
  });
}

const hasCardToPlay = () => isChoosing() && peekList("hand_cards", "hand_size").some((card) => peek("view_ways", card));

function asideText() {
  const card = pickedCard();
  if (card === null)
    return state.visit ? `${passingText(state.visit)} ${hasCardToPlay() ? word("tap_card") : ""}`.trim() : "";
  return word(peek("view_ways", card) ? "tap_again" : "cannot_play", cardTitle(card));
}

function renderNotice() {
  const { notice, visit } = state;
  const isOvertaken = state.save.isOvertaken && !visit;
  const replaced = visit || isOvertaken ? undefined : undoable();
  const loaded = replaced && (replaced.replacedBy ? word("loaded", replaced.replacedBy) : word("loaded_the_rest"));
  const text =
    state.buildFault ||
    (isOvertaken ? word("other_tab") : notice ? word(notice.word, notice.about ?? "") : (loaded ?? ""));
  show("notice", { hidden: !text });
  show("status", { textContent: text });
  show("offer", { hidden: isOvertaken || !notice?.offer, textContent: word(notice?.offer?.word ?? "") });
  show("undo", { hidden: !replaced });
  show("dismiss", { hidden: isOvertaken });
}

function renderDialogs() {
  const shown = shownDialog();
  const { visit, mapping } = state;
  const room = visit?.connection.room;
  if (shown === "door") renderDoor();
  if (shown === "daily") renderDaily();
  if (shown === "sending") renderSending();
  if (shown === "lobby" && visit && room) renderLobby(visit, room);
  if (shown === "phrases" && visit && room) renderPhrases(voiceOf(room, visit.connection.seat));
  if (shown === "more") {
    renderSaves();
    const asked = mapping && word("press_on_gamepad", mapping.length > 1 ? word(mapping.toLowerCase()) : mapping);
    show("mapping", { textContent: mapping === "done" ? word("mapped") : (asked ?? "") });
  }
  for (const dialog of dialogs.filter(({ id, open }) => open && id !== shown)) {
    dialog.close();
    // Otherwise the focus would return to the button that opened the dialog, and Enter would open it again.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }
  dialogs.find(({ id, open }) => !open && id === shown)?.showModal();
}

export function render() {
  renderWords();
  renderControls();
  renderHandButtons();
  renderRoomBar();
  renderDealButtons();
  show("aside", { textContent: asideText(), className: state.visit ? "in-room" : "" });
  renderNotice();
  renderDialogs();
  followMatchWithWakeLock();
}

// Closing the lobby goes back to the table. With no game to go back to, it stays open.
function closeDialog() {
  if (shownDialog() === "lobby" && !state.visit?.dealer.isShown) state.visit?.dealer.show();
  state.dialog = null;
}

export function startRendering() {
  for (const button of all("dialog .close")) on(button, "click", closeDialog);
  for (const dialog of dialogs) {
    on(dialog, "cancel", (event) => {
      event.preventDefault();
      closeDialog();
    });
  }
  on("open-more", "click", () => (state.dialog = "more"));
  on("open-phrases", "click", () => (state.dialog = "phrases"));
  on("offer", "click", () => state.notice?.offer?.act());
  on("undo", "click", () => {
    const replaced = undoable();
    if (replaced) restore(replaced);
  });
  on("dismiss", "click", () => {
    if (!state.notice) stopOfferingUndo();
    Object.assign(state, { notice: null, buildFault: "" });
  });
  /* eslint-disable compat/compat -- the button is hidden where there is no full screen */
  show("full-screen", { hidden: !document.fullscreenEnabled });
  on("full-screen", "click", () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
  /* eslint-enable compat/compat */
  drawWith(render);
  render();
}
