// The connection to a room. It asks for a seat, watches if there is none to be had, and reconnects by itself.

import { facts } from "../facts.js";
import { remember, remembered } from "../preferences.js";

// In milliseconds
const FIRST_WAIT = 300;
const LONGEST_WAIT = 5000;
const LONGEST_SILENCE = 6000;
const PING_EVERY = 12000;
// After an error with one of these reasons, there is no seat to reconnect to.
const ENDINGS = ["code", "token", "freed", "damaged", "barred", "watching"];
// After a refusal with one of these reasons, a newcomer watches instead.
const NO_FREE_SEAT = ["playing", "full"];
// A watcher's `seat`
export const NO_SEAT = -1;

// The server's address. A page that it serves may be at its root or at a room's link, so any r/CODE is removed.
export const SERVER = facts.site.isServed
  ? new URL(location.pathname.replace(/r\/[^/]+\/?$/, ""), location.href).href
  : (facts.site.server ?? "");

/** @param {string} code */
export const tokenKey = (code) => `seat ${SERVER}${code}`;

/**
 * Tells this browser from others, so that a repeated join gets the same seat, and so that a room knows someone whom it
 * has turned out.
 * @returns {string}
 */
function browserKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const key = remembered(`key ${SERVER}`) ?? Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember(`key ${SERVER}`, key);
  return key;
}

/**
 * @typedef {object} Listener
 * @property {(message: ServerMessage, isRejoin: boolean) => void} hear
 * @property {(why: Refusal) => void} end The connection won't come back.
 */

export class Connection {
  /** @type {RoomMessage | null} */
  room = null;
  seat = NO_SEAT;
  /** A watcher's id. @type {number | undefined} */
  watcher;
  wasWelcomed = false;
  #watches = false;
  isOnline = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #wait = FIRST_WAIT;
  /** @type {number | undefined} */
  #timer;
  /** @type {number | undefined} */
  #pinger;
  // True until the first state after a welcome, which has the whole game's events
  #isRejoin = false;

  /** @param {string} code @param {string} name @param {Listener} listener */
  constructor(code, name, listener) {
    this.code = code;
    this.name = name;
    this.listener = listener;
    /** @type {string | null} */
    this.token = remembered(tokenKey(code));
    this.open();
  }

  open() {
    this.close();
    const socket = (this.#socket = new WebSocket(`${SERVER.replace(/^http/, "ws")}api/rooms/${this.code}`));
    const { name, token } = this;
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: "join", name, token, key: browserKey(), watch: this.#watches }));
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#drop();
    this.#timer = setTimeout(() => this.#drop(), LONGEST_SILENCE);
  }

  close() {
    this.#stopTimers();
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.isOnline = false;
  }

  /**
   * Sends a message, and reconnects if no answer comes. A connection can die silently, as when a phone changes
   * networks.
   * @param {{type: string, [key: string]: unknown}} message
   */
  send(message) {
    if (!this.isOnline) return;
    this.#socket?.send(JSON.stringify(message));
    if (message.type !== "here") this.#timer ??= setTimeout(() => this.open(), LONGEST_SILENCE);
  }

  #stopTimers() {
    clearTimeout(this.#timer);
    clearTimeout(this.#pinger);
    this.#timer = undefined;
  }

  #drop() {
    if (this.token === null && !this.wasWelcomed) return this.#end({ reason: "unreachable" });
    this.close();
    this.#timer = setTimeout(() => this.open(), this.#wait * (1 + Math.random()));
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
  }

  /** @param {ServerMessage} message */
  #hear(message) {
    this.#stopTimers();
    this.#pinger = setTimeout(() => this.send({ type: "ping" }), PING_EVERY);
    if (message.type === "welcome") {
      if (message.version !== facts.protocol) return this.#end({ reason: "version" });
      Object.assign(this, { watcher: message.watcher, isOnline: true, wasWelcomed: true });
      this.#takeSeat(message.seat ?? NO_SEAT, message.token);
      this.#wait = FIRST_WAIT;
      this.#isRejoin = true;
    } else if (message.type === "seat") {
      this.#takeSeat(message.seat, message.token ?? this.token);
      this.#isRejoin = true;
    } else if (message.type === "room") {
      // A server of release 2.0.0 has the same protocol number, but sends less than this page needs.
      if (!("watchers" in message)) return this.#end({ reason: "version" });
      this.room = message;
    } else if (message.type === "error") {
      if (ENDINGS.includes(message.reason)) remember(tokenKey(this.code), null);
      const isRefused = this.token === null && !this.isOnline;
      if (isRefused && !this.#watches && NO_FREE_SEAT.includes(message.reason)) {
        this.#watches = true;
        return this.open();
      }
      if (isRefused || [...ENDINGS, "replaced"].includes(message.reason)) return this.#end(message);
    }
    this.listener.hear(message, this.#isRejoin);
    if (message.type === "state") this.#isRejoin = false;
  }

  /** @param {number} seat @param {string | null} token */
  #takeSeat(seat, token) {
    Object.assign(this, { seat, token });
    remember(tokenKey(this.code), token);
  }

  /** @param {Refusal} why */
  #end(why) {
    this.close();
    this.listener.end(why);
  }
}
