// One visit to a room, from joining it to leaving it.

import { facts } from "../facts.js";
import { remember } from "../preferences.js";
import { setSoloAside, takeUpSolo } from "../saves/battery.js";
import { redraw, state } from "../state.js";
import { characterName } from "../words.js";
import { Connection, SERVER } from "./connection.js";
import { RoomDealer } from "./dealer.js";

// A touch restarts the mover's clock once fewer than this many seconds are left.
const LOW_CLOCK_SECONDS = 30;
const REMARK_MILLISECONDS = 5000;
const SIGN_OF_LIFE_MILLISECONDS = 10000;
const SILENT_ERRORS = ["turn", "stopping"];

export class Visit {
  /** The last refusal, until the room next changes. @type {(Refusal & {until: number}) | null} */
  trouble = null;
  /** The last phrase that anyone said. @type {{seat: number, phrase: number, until: number} | null} */
  remark = null;
  hasCopiedLink = false;
  /** When the mover's clock runs out. @type {number | null} */
  #deadline = null;
  #lastSignOfLife = 0;

  /** @param {string} code @param {string} name */
  constructor(code, name) {
    setSoloAside();
    this.connection = new Connection(code, name, this);
    this.dealer = new RoomDealer(this.connection);
  }

  get isMyMove() {
    return Boolean(this.dealer.latest?.state.view.legal.length);
  }

  get mayStart() {
    const { room, seat } = this.connection;
    return Boolean(room && (room.host === seat || room.anyone_may_start));
  }

  // The lobby is shown until there is a game, and whenever the player has left the table.
  get needsLobby() {
    const { room } = this.connection;
    return Boolean(room && !this.dealer.isShown && (room.stage === "lobby" || this.dealer.latest));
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
      history.replaceState(null, "", facts.site.isServed ? `${SERVER}r/${connection.code}` : `#${connection.code}`);
      if (state.dialog === "door") state.dialog = null;
    } else if (message.type === "room") {
      this.#hearRoom(message);
    } else if (message.type === "state" && connection.room) {
      if (!message.view.history.length && message.turn !== dealer.latest?.state.turn) state.dialog = null;
      dealer.hearState({ state: message, room: connection.room }, isRejoin);
      this.#setClock(message.time_left);
    } else if (message.type === "over" && dealer.latest) {
      dealer.latest.ending = message;
    } else if (message.type === "say") {
      dealer.hearPhrase(message.seat, message.phrase);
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
    this.#setClock(room.seats.find(({ time_left }) => time_left !== null)?.time_left ?? null);
    // A player who is looking at the last game's ending stays there, and it keeps the names that it was played under.
    if (room.stage === "lobby" && !dealer.latest?.ending) dealer.forgetGame();
    if (room.stage === "playing" && dealer.latest && !dealer.latest.ending) dealer.latest.room = room;
    if (room.owner === this.connection.seat) remember("settings", settingsOf(room));
  }

  /** @param {Refusal | null} why Null if the player chose to go */
  end(why = null) {
    this.connection.close();
    Object.assign(state, { visit: null, unconfirmed: null, dialog: why ? "door" : null });
    state.door.trouble = why;
    state.door.invitation = !why || ["code", "freed", "damaged"].includes(why.reason) ? null : this.connection.code;
    history.replaceState(null, "", facts.site.isServed ? SERVER : location.pathname);
    takeUpSolo();
    redraw();
  }

  // Runs between frames.
  serve() {
    this.dealer.serve(this.mayStart);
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

/** @param {RoomMessage} room */
export const settingsOf = (room) =>
  Object.fromEntries(["rules", ...Object.keys(facts.choices)].map((name) => [name, room[name]]));

/** Sends a message to the present room, if there is one. @param {{type: string, [key: string]: unknown}} message */
export const tellRoom = (message) => state.visit?.connection.send(message);
