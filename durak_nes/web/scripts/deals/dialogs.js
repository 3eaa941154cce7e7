// The two dialogs about deals: the deal of the day, and sending a finished game to a friend. Also their links.

import { call, isAsking, isAtResult, pendingCall, poke } from "../console/machine.js";
import { byId, copyField, made, on, show, showChildren } from "../dom.js";
import { facts } from "../facts.js";
import { state } from "../state.js";
import { characterName, word } from "../words.js";
import { dailyCode, finishedCode, inGroups, symbolsOf } from "./codes.js";
import { lastResult, localDate, noteResult, rehearse, streak } from "./daily.js";

/** A link to this page, or "" if it is a file, which a friend couldn't open. @param {string} hash */
function linkTo(hash) {
  if (location.protocol === "file:") return "";
  return `${facts.site.address ?? location.origin + location.pathname}#${hash}`;
}

/** @param {string} date */
const dateInWords = (date) =>
  new Date(date).toLocaleDateString(state.language, {
    day: "numeric",
    month: "long",
    year: "numeric",
    timeZone: "UTC",
  });

/** The result that the dialog tells of: today's, or yesterday's while its last screen is still up. */
function shownResult() {
  const last = lastResult();
  return last && (last.date >= localDate() || finishedCode() === dailyCode(last.date)) ? last : null;
}

/** @param {DailyResult} result */
function fateLines({ fate, wasHelped, hardsFate }) {
  return [
    word(wasHelped ? "your_fate_helped" : "your_fate", word(`fate_${fate}`)),
    word("hards_fate", hardsFate ? word(`fate_${hardsFate}`) : word("still_playing")),
  ];
}

// Runs on every tick. It hands the console a wanted deal once that can take it.
export function serveDeals() {
  if (state.visit) state.deals.wanted = null;
  if (state.deals.wanted && isAsking() && pendingCall() === "none") {
    poke("table_code", ...state.deals.wanted);
    call("code");
    state.deals.wanted = null;
  } else if (isAsking() && pendingCall() !== "code") {
    noteResult();
  }
  if (isAtResult() || state.dialog === "daily") rehearse();
}

export function renderDealButtons() {
  const code = state.visit ? null : finishedCode();
  const last = code && lastResult();
  show("open-daily", { hidden: Boolean(state.visit) });
  show("see-daily", { hidden: !last || code !== dailyCode(last.date) });
  show("open-sending", { hidden: !code || !byId("see-daily").hidden });
}

export function renderDaily() {
  const result = shownResult();
  const date = dateInWords(result?.date ?? localDate());
  const { rivals } = facts.code;
  show("daily-date", { textContent: date });
  show("daily-about", { textContent: word("daily_about", ...rivals.map(characterName)) });
  showChildren("daily-faces", rivals, () => rivals.map((name) => made("img", { src: facts.faces[name], alt: "" })));
  show("daily-streak", { hidden: !streak(), textContent: word("streak", streak()) });
  show("play-daily", { textContent: word(result ? "replay_daily" : "play_daily"), className: result ? "" : "first" });
  show("daily-result", { hidden: !result });
  if (!result) return;
  const lines = [`${facts.title || word("game")}, ${date}`, ...fateLines(result), word("streak", result.streak)];
  show("daily-line", { value: [...lines, linkTo("daily")].join("\n").trim() });
  show("copy-daily", {
    disabled: !result.hardsFate,
    textContent: word(state.deals.hasCopied ? "copied" : "copy_result"),
  });
}

export function renderSending() {
  const { sentCode, hasCopied } = state.deals;
  const link = linkTo(`deal=${sentCode}`);
  show("sent-code", { textContent: inGroups(sentCode) });
  show("sent-link", { value: link || inGroups(sentCode) });
  show("copy-sent", { textContent: word(hasCopied ? "copied" : "copy") });
}

/** @param {"daily" | "sending"} dialog */
function openDialog(dialog) {
  Object.assign(state.deals, { hasCopied: false, sentCode: finishedCode() ?? "" });
  state.dialog = dialog;
}

// The link is then removed from the address, so that a reload doesn't start its game again.
function followLink() {
  const [link, code] = location.hash.match(/^#(?:daily|deal=((?:[\w-]|%20)*))/) ?? [];
  if (!link) return;
  history.replaceState(null, "", location.pathname + location.search);
  if (code === undefined) return openDialog("daily");
  state.deals.wanted = symbolsOf(decodeURIComponent(code));
  if (!state.deals.wanted) state.notice = { word: "not_a_deal" };
}

export function startDeals() {
  for (const id of ["open-daily", "see-daily"]) on(id, "click", () => openDialog("daily"));
  on("open-sending", "click", () => openDialog("sending"));
  on("play-daily", "click", () => {
    state.deals.wanted = symbolsOf(dailyCode(localDate()));
    state.dialog = null;
  });
  on("copy-daily", "click", () => (state.deals.hasCopied = copyField("daily-line")));
  on("copy-sent", "click", () => (state.deals.hasCopied = copyField("sent-link")));
  on(window, "hashchange", followLink);
  followLink();
}
