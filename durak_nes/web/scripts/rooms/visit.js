// One visit to a room, from joining it to leaving it.

import { poke } from "../console/machine.js";
import { facts, languageCodes } from "../facts.js";
import { remember, remembered } from "../preferences.js";
import { setSoloAside, takeUpSolo } from "../saves/battery.js";
import { redraw, state } from "../state.js";
import { characterName } from "../words.js";
import { Connection, NO_SEAT, SERVER } from "./connection.js";
import { RoomDealer } from "./dealer.js";
import { formerSeat, newsText } from "./news.js";
import { pastGames, withGame } from "./past_games.js";

// A touch restarts the mover's clock once fewer than this many seconds are left.
const LOW_CLOCK_SECONDS = 30;
const REMARK_MILLISECONDS = 5000;
const SIGN_OF_LIFE_MILLISECONDS = 10000;
// Nobody can deal again sooner than this after a game, so that everyone sees who the durak is.
const ENDING_MILLISECONDS = 6000;
const SILENT_ERRORS = ["turn", "stopping"];

export class Visit {
  /** The last refusal, until the room next changes. @type {(Refusal & {until: number}) | null} */
  trouble = null;
  /**
   * The last phrase that anyone said.
   * @type {{seat: number | null, watcher?: number, phrase: number, until: number} | null}
   */
  remark = null;
  /** The seat that the host has picked, to swap with another. @type {number | null} */
  swapping = null;
  /**
   * Who has just come or gone. Its text has the last two pieces of news, if they came close together.
   * @type {{text: string, latest: string, until: number} | null}
   */
  news = null;
  /** @type {RoomMessage | null} */
  #lastRoom = null;
  hasAskedToLeave = false;
  #endedAt = 0;
  hasCopiedLink = false;
  /** When the mover's clock runs out. @type {number | null} */
  #deadline = null;
  #lastSignOfLife = 0;

  /** @param {string} code @param {string} name */
  constructor(code, name) {
    setSoloAside();
    if (languageCodes().includes(remembered("room language"))) speak(remembered("room language"));
    this.connection = new Connection(code, name, this);
    this.dealer = new RoomDealer(this.connection);
    this.pastGames = pastGames(code);
  }

  get isMyMove() {
    return Boolean(this.dealer.latest?.state.view.legal.length);
  }

  get isWatching() {
    return this.connection.seat === NO_SEAT;
  }

  // Whether no match is under way
  get isOpen() {
    return ["lobby", "finished"].includes(this.connection.room?.stage ?? "");
  }

  // For how many more seconds friends may be watching the last game's end
  get endingSeconds() {
    const friends = this.connection.room?.seats.filter(({ present }) => present).length ?? 0;
    return friends > 1 ? Math.max(Math.ceil((this.#endedAt + ENDING_MILLISECONDS - Date.now()) / 1000), 0) : 0;
  }

  get mayStart() {
    const { room, seat } = this.connection;
    return Boolean(room && !this.isWatching && (room.host === seat || room.anyone_may_start));
  }

  // The lobby is shown until there is a game, and whenever the player has left the table.
  get needsLobby() {
    const { room } = this.connection;
    return Boolean(room && !this.dealer.isShown && (room.stage !== "playing" || this.dealer.latest));
  }

  get secondsLeft() {
    return this.#deadline === null ? null : Math.max(Math.ceil((this.#deadline - Date.now()) / 1000), 0);
  }

  /** @param {number} seat */
  nameOf(seat) {
    const holder = this.connection.room?.seats[seat];
    return holder ? holder.name || characterName(holder.character) : "";
  }

  /** @param {ServerMessage} message @param {boolean} isRejoin */
  hear(message, isRejoin) {
    const { connection, dealer } = this;
    if (message.type === "welcome") {
      remember("last room", connection.code);
      remember("watched room", this.isWatching ? connection.code : null);
      history.replaceState(null, "", facts.site.isServed ? `${SERVER}r/${connection.code}` : `#${connection.code}`);
      if (state.dialog === "door") state.dialog = null;
    } else if (message.type === "room") {
      this.#hearRoom(message);
    } else if (message.type === "state" && connection.room) {
      if (!message.view.history.length && message.turn !== dealer.latest?.state.turn) state.dialog = this.news = null;
      dealer.hearState({ state: message, room: connection.room }, isRejoin);
      this.#setClock(message.time_left);
    } else if (message.type === "over" && dealer.latest) {
      dealer.latest.ending = message;
      const games = withGame(connection.code, this.pastGames, dealer.latest, message);
      if (games !== this.pastGames) this.#endedAt = Date.now();
      this.pastGames = games;
    } else if (message.type === "say") {
      if (message.seat !== null) dealer.hearPhrase(message.seat, message.phrase);
      this.remark = { ...message, until: Date.now() + REMARK_MILLISECONDS };
    } else if (message.type === "error") {
      if (message.reason !== "chatter") dealer.hearRefusal();
      if (!SILENT_ERRORS.includes(message.reason))
        this.trouble = { ...message, until: Date.now() + REMARK_MILLISECONDS };
    }
    redraw();
  }

  /** @param {RoomMessage} room */
  #hearRoom(room) {
    const { dealer } = this;
    this.trouble = null;
    const text = this.#lastRoom && newsText(this.#lastRoom, room, this);
    const earlier = this.news && Date.now() < this.news.until ? this.news.latest : "";
    if (text) this.news = { text: `${earlier} ${text}`.trim(), latest: text, until: Date.now() + REMARK_MILLISECONDS };
    this.#lastRoom = room;
    this.#setClock(room.seats.find(({ time_left }) => time_left !== null)?.time_left ?? null);
    // A player who is looking at the last game's ending stays there, and it keeps the names that it was played under.
    if (room.stage === "lobby" && !dealer.shownGame?.ending) dealer.forgetGame();
    if (room.stage === "playing" && dealer.latest && !dealer.latest.ending) dealer.latest.room = room;
    if (room.owner === this.connection.seat) remember("settings", settingsOf(room));
    if (!this.isOpen) this.swapping = null;
    if (this.isWatching && room.stage !== "playing" && !this.awaitsOwnSeat) {
      const seat = room.seats.findIndex(({ name }) => name === null);
      if (seat >= 0) this.connection.send({ type: "sit", seat });
    }
  }

  // Whether this watcher has an absent person's name, and so has probably come from another browser
  get awaitsOwnSeat() {
    const { room, watcher } = this.connection;
    const own = room?.watchers.find(({ id }) => id === watcher);
    return Boolean(room && formerSeat(room, own) >= 0);
  }

  /** @param {Refusal | null} why Null if the player chose to go */
  end(why = null) {
    if (this.hasAskedToLeave && why?.reason === "freed") why = null;
    this.connection.close();
    remember("watched room", null);
    Object.assign(state, { visit: null, unconfirmed: null, dialog: why ? "door" : null });
    state.door.trouble = why;
    state.door.invitation =
      !why || ["code", "freed", "damaged", "barred"].includes(why.reason) ? null : this.connection.code;
    history.replaceState(null, "", facts.site.isServed ? SERVER : location.pathname);
    takeUpSolo();
    redraw();
  }

  // Runs between frames.
  serve() {
    this.dealer.serve(this.mayStart, this.endingSeconds > 0);
    if (this.connection.room?.stage === "lobby" && !this.dealer.isShown) this.dealer.forgetGame();
  }

  // Called at any touch or press, to tell the server that the player is here. That takes the seat back from a computer,
  // restarts a low clock, or shows that the host has not gone.
  showLife() {
    const { room, seat } = this.connection;
    if (!room?.seats[seat]) return;
    const isLow = this.isMyMove && (this.secondsLeft ?? Infinity) < LOW_CLOCK_SECONDS;
    const isAwaitedHost = room.stage !== "playing" && room.host === seat;
    const wait = room.seats[seat].stood_in || isLow ? 500 : isAwaitedHost ? SIGN_OF_LIFE_MILLISECONDS : Infinity;
    if (Date.now() - this.#lastSignOfLife < wait) return;
    this.#lastSignOfLife = Date.now();
    this.connection.send({ type: "here" });
  }

  /** @param {number | null} seconds */
  #setClock(seconds) {
    this.#deadline = seconds === null ? null : Date.now() + 1000 * seconds;
  }
}

/** Sets the language of the page, and of the console until the visit ends. @param {string} code */
export function speak(code) {
  state.language = code;
  for (const name of ["option_language", "language"]) poke(name, languageCodes().indexOf(code));
}

/** @param {RoomMessage} room */
export const settingsOf = (room) =>
  Object.fromEntries(["rules", ...Object.keys(facts.choices)].map((name) => [name, room[name]]));

/** Sends a message to the present room, if there is one. @param {{type: string, [key: string]: unknown}} message */
export const tellRoom = (message) => state.visit?.connection.send(message);
