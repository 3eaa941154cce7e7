// One seat's connection to its room. It reconnects by itself, using the seat's token.

import { facts } from "../facts.js";
import { remember, remembered } from "../preferences.js";

// In milliseconds
const FIRST_WAIT = 300;
const LONGEST_WAIT = 5000;
const LONGEST_SILENCE = 6000;
const PING_EVERY = 12000;
// After an error with one of these reasons, there is no seat to reconnect to.
const ENDINGS = ["code", "token", "freed", "damaged"];

// The server's address. A page that it serves may be at its root or at a room's link, so any r/CODE is removed.
export const SERVER = facts.site.isServed
  ? new URL(location.pathname.replace(/r\/[^/]+\/?$/, ""), location.href).href
  : (facts.site.server ?? "");

/** @param {string} code */
export const tokenKey = (code) => `seat ${SERVER}${code}`;

const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * @typedef {object} Listener
 * @property {(message: ServerMessage, isRejoin: boolean) => void} hear
 * @property {(why: Refusal) => void} end The connection won't come back.
 */

export class Connection {
  /** @type {RoomMessage | null} */
  room = null;
  seat = 0;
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
    /**
     * Identifies this client until a welcome brings its token, so that a repeated join gets the same seat.
     * @type {string}
     */
    this.key = remembered(`${tokenKey(code)} key`) ?? newKey();
    if (this.token === null) remember(`${tokenKey(code)} key`, this.key);
    this.open();
  }

  open() {
    this.close();
    const socket = (this.#socket = new WebSocket(`${SERVER.replace(/^http/, "ws")}api/rooms/${this.code}`));
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: "join", name: this.name, token: this.token, key: this.key }));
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
    if (this.token === null) return this.#end({ reason: "unreachable" });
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
      Object.assign(this, { seat: message.seat, token: message.token, isOnline: true });
      remember(tokenKey(this.code), this.token);
      remember(`${tokenKey(this.code)} key`, null);
      this.#wait = FIRST_WAIT;
      this.#isRejoin = true;
    } else if (message.type === "seat") {
      this.seat = message.seat;
    } else if (message.type === "room") {
      // A server of release 2.0.0 has the same protocol number, but sends less than this page needs.
      if (!("owner" in message)) return this.#end({ reason: "version" });
      this.room = message;
    } else if (message.type === "error") {
      if (ENDINGS.includes(message.reason)) remember(tokenKey(this.code), null);
      if (this.token === null || [...ENDINGS, "replaced"].includes(message.reason)) return this.#end(message);
    }
    this.listener.hear(message, this.#isRejoin);
    if (message.type === "state") this.#isRejoin = false;
  }

  /** @param {Refusal} why */
  #end(why) {
    this.close();
    this.listener.end(why);
  }
}
