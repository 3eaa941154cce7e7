// One seat's line to its room. It comes back by itself, with the seat's token.

const FIRST_WAIT = 300, LONGEST_WAIT = 5000, SILENT_MILLISECONDS = 6000, PING_MILLISECONDS = 12000;
// After these there is no seat to come back to.
const ENDINGS = ["code", "token", "freed"];

// A page that the server gives may be at its root, or at a room's link.
const SERVER = cartridge.site.isServed ? new URL(location.pathname.replace(/r\/[^/]+\/?$/, ""), location).href : cartridge.site.server;
const tokenKey = (code) => `seat ${SERVER}${code}`;
const newKey = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

class Connection {
  room = null;
  seat = null;
  isOnline = false;
  #socket = null;
  #wait = FIRST_WAIT;
  #timer = null;
  #pinger = null;
  #isRejoin = false;

  // `listener` has hear(message, isRejoin), and end(error) for when the line won't come back.
  constructor(code, name, listener) {
    Object.assign(this, { code, name, listener, token: remembered(tokenKey(code)) ?? null });
    // It stands for the token until a welcome arrives, so a second try gets the first one's seat.
    this.key = remembered(`${tokenKey(code)} key`) ?? newKey();
    if (this.token === null) remember(`${tokenKey(code)} key`, this.key);
    this.open();
  }

  open() {
    this.close();
    const socket = (this.#socket = new WebSocket(`${SERVER.replace(/^http/, "ws")}api/rooms/${this.code}`));
    socket.onopen = () => socket.send(JSON.stringify({ type: "join", name: this.name, token: this.token, key: this.key }));
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#drop();
    this.#timer = setTimeout(() => this.#drop(), SILENT_MILLISECONDS);
  }

  close() {
    clearTimeout(this.#timer);
    clearTimeout(this.#pinger);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = this.#timer = null;
    this.isOnline = false;
  }

  // A line can die without a word, as when a phone changes networks. So an unanswered message opens a new one.
  send(message) {
    if (!this.isOnline) return;
    this.#socket.send(JSON.stringify(message));
    if (message.type !== "here") this.#timer ??= setTimeout(() => this.open(), SILENT_MILLISECONDS);
  }

  #drop() {
    this.close();
    if (this.token === null) return this.listener.end({ reason: "unreachable" });
    this.#timer = setTimeout(() => this.open(), this.#wait * (1 + Math.random()));
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
  }

  #hear(message) {
    clearTimeout(this.#timer);
    clearTimeout(this.#pinger);
    this.#timer = null;
    this.#pinger = setTimeout(() => this.send({ type: "ping" }), PING_MILLISECONDS);
    if (message.type === "welcome") {
      if (message.version !== cartridge.protocol) return this.#end({ reason: "version" });
      Object.assign(this, { seat: message.seat, token: message.token, isOnline: true });
      remember(tokenKey(this.code), this.token);
      remember(`${tokenKey(this.code)} key`, null);
      this.#wait = FIRST_WAIT;
      this.#isRejoin = true;
    } else if (message.type === "seat") {
      this.seat = message.seat;
    } else if (message.type === "room") {
      this.room = message;
    } else if (message.type === "error") {
      if (ENDINGS.includes(message.reason)) remember(tokenKey(this.code), null);
      if (this.token === null || [...ENDINGS, "replaced"].includes(message.reason)) return this.#end(message);
    }
    this.listener.hear(message, this.#isRejoin);
    if (message.type === "state") this.#isRejoin = false;
  }

  #end(error) {
    this.close();
    this.listener.end(error);
  }
}
