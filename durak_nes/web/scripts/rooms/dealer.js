// The cartridge's dealer in a room. It answers the table's requests through the mailbox, from the server's states.

import {
  NONE,
  call,
  dealer,
  isAsking,
  isAtResult,
  isAtTable,
  isReviewing,
  peek,
  pendingCall,
  poke,
} from "../console/machine.js";
import { tap } from "../console/pads.js";
import { facts } from "../facts.js";
import { state } from "../state.js";
import {
  boutSnapshot,
  eventsSnapshot,
  memorySnapshot,
  moveName,
  recordSnapshot,
  rightsOf,
  seatingSnapshot,
  viewSnapshot,
} from "./snapshots.js";

// If the table is more than this many states behind, as after time in a hidden tab, it reopens at the latest one.
const MOST_UNSHOWN = 12;
const PHRASE_FRAMES = 200;
const RETRY_FRAMES = 60;

const requestValue = () => peek("request_value") | (peek("request_value", 1) << 8);

/** Answers the table's request. @param {Snapshot} snapshot */
function write(snapshot) {
  for (const [name, value] of Object.entries(snapshot)) poke(name, ...[value].flat());
  poke("request", 0);
}

export class RoomDealer {
  /** @type {Moment | null} */
  latest = null;
  /** An earlier game that the player is reviewing. @type {Moment | null} */
  #recalled = null;
  #opensReview = false;
  /** The states that the table has not been given yet. @type {Moment[]} */
  #unshown = [];
  /** All of the game's events so far. @type {GameEvent[]} */
  #events = [];
  /** The deal's events, kept until they are given to the table to animate. @type {GameEvent[]} */
  #dealing = [];
  /** How far the console is from showing this dealer's table. @type {"away" | "wanted" | "called" | "seated"} */
  #seating = "away";
  /**
   * The player's move or start, until the server has answered it.
   * @type {{type: string, [key: string]: unknown} | null}
   */
  #sent = null;
  /** @type {number | null} */
  #refusedAt = null;
  /** @type {{seat: number, phrase: number, frame: number}[]} */
  #phrases = [];
  /** @type {number | null} */
  #saidAt = null;

  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
  }

  // Whether the console shows this room's game, or is on its way to it
  get isShown() {
    return this.#seating !== "away";
  }

  get shownGame() {
    return this.#recalled ?? this.latest;
  }

  /** The name under which a seat plays the shown game, if it is a person's. @param {number} seat */
  nameOf(seat) {
    return (this.shownGame?.ending?.players ?? this.shownGame?.room.seats)?.[seat]?.name;
  }

  show() {
    this.#recalled = null;
    if (this.latest) this.#seating = "wanted";
  }

  /** Opens a finished game's review, until the player leaves it or there is a new deal. @param {Moment} game */
  review(game) {
    this.#recalled = game;
    this.#opensReview = true;
    this.#seating = "wanted";
  }

  forgetGame() {
    if (this.isShown) call("leave");
    this.latest = this.#recalled = null;
    this.#seating = "away";
  }

  /** @param {Moment} moment @param {boolean} isRejoin */
  hearState(moment, isRejoin) {
    const { turn, mover, view, events } = moment.state;
    const isDeal = !view.history.length;
    if (isRejoin && turn === this.latest?.state.turn && view.seat === this.latest.state.view.seat) {
      if (this.#sent && mover !== null) this.connection.send(this.#sent);
      else if (this.#sent) this.#refusedAt = state.frames;
      return;
    }
    this.#events = isRejoin || isDeal ? events : [...this.#events, ...events];
    this.latest = moment;
    this.#dealing = isDeal ? events : [];
    this.#unshown.push(moment);
    if (isRejoin || isDeal || (this.isShown && this.#unshown.length > MOST_UNSHOWN)) this.show();
  }

  hearRefusal() {
    if (this.#sent) this.#refusedAt = state.frames;
  }

  /** @param {number} seat @param {number} phrase */
  hearPhrase(seat, phrase) {
    this.#phrases.push({ seat, phrase, frame: state.frames });
  }

  /**
   * Answers the table's request, if it can. Call it between frames.
   * @param {boolean} mayStart Whether this seat may start the next game
   * @param {boolean} isEndingFresh Whether a start must wait, so that the others can see the last game's end
   */
  serve(mayStart, isEndingFresh) {
    const isOurs = dealer() === "host";
    const request = facts.requests[peek("request")];
    // A call made before the console has started is lost, and so is made again.
    if (this.#seating === "wanted" || (this.#seating === "called" && !isOurs)) {
      this.#seating = "called";
      return call("sit");
    }
    if (this.#seating === "called" && request === "open" && pendingCall() !== "sit") this.#seating = "seated";
    // The cartridge reviews a game by itself, and is ours only while it fetches the record.
    if (this.#seating === "seated" && !isOurs && !isReviewing()) this.#seating = "away";
    if (this.#seating === "away") this.#recalled = null;
    if (this.#recalled) return this.#serveRecalled(this.#recalled, isOurs ? request : "none");
    if (this.#seating !== "seated" || !this.latest || !isOurs) return;
    poke("view_rights", rightsOf(mayStart));
    // While a phrase is pending, hold the answer back, or the console would draw from a half-written snapshot.
    const isSaying = pendingCall() === "say" && request === "next";
    const mustWait = isSaying || (isEndingFresh && request === "again");
    const snapshot = mustWait || request === "none" ? null : this.#answer(request, this.latest);
    if (snapshot) {
      write(snapshot);
      this.#sent = this.#refusedAt = null;
      if (pendingCall() === "news") call("none");
    } else if (isAtTable() && (request === "next" || isAsking())) {
      if (this.#unshown.length && request === "none") call("news");
      else if (pendingCall() === "none") this.#passOnPhrase();
    }
  }

  /** @param {Moment} game @param {string} request */
  #serveRecalled(game, request) {
    if (this.#seating !== "seated") return;
    if (isReviewing()) this.#opensReview = false;
    else if (this.#opensReview && isAtResult() && state.frames % 2) tap("DOWN");
    if (request === "record") write(recordSnapshot(game.ending?.record, requestValue()));
    else if (request !== "none") {
      const view_rights = 1 << facts.rights.indexOf("review");
      write({ ...seatingSnapshot(game), ...viewSnapshot(game), ...eventsSnapshot([]), view_rights });
    }
  }

  /** The answer to a request, or null if it is not ready yet. @param {string} request @param {Moment} latest */
  #answer(request, latest) {
    const value = requestValue();
    if (request === "bout") return boutSnapshot(this.#events, value, latest.state);
    if (request === "memory") return memorySnapshot(latest.state.view);
    if (request === "record") return recordSnapshot(latest.ending?.record, value);
    const next = request === "open" ? latest : this.#unshown.at(0);
    if (next?.state.mover === null && !next.ending) return null;
    if (next && request !== "again") {
      this.#unshown = request === "open" ? [] : this.#unshown.slice(1);
      return this.#snapshot(next, request === "open" ? this.#dealing.splice(0) : next.state.events);
    }
    if (this.#refusedAt !== null)
      return state.frames - this.#refusedAt < RETRY_FRAMES ? null : this.#snapshot(latest, []);
    if (request === "next") return latest.state.view.legal.length ? this.#snapshot(latest, []) : null;
    const move = { type: "move", turn: latest.state.turn, move: moveName(value & 0xff) };
    if (!this.#sent) this.connection.send((this.#sent = request === "again" ? { type: "start" } : move));
    return null;
  }

  /**
   * The snapshot for a state. It asks for a move only if no newer state is waiting.
   * @param {Moment} moment
   * @param {GameEvent[]} events
   */
  #snapshot(moment, events) {
    const snapshot = { ...seatingSnapshot(moment), ...viewSnapshot(moment), ...eventsSnapshot(events) };
    return this.#unshown.length ? { ...snapshot, view_asked: 0 } : snapshot;
  }

  // Shows the next phrase once the present one has had half its time. With no next one, it removes the present one when
  // its time is up.
  #passOnPhrase() {
    const age = state.frames - (this.#saidAt ?? -Infinity);
    this.#phrases = this.#phrases.filter(({ frame }) => state.frames - frame < 2 * PHRASE_FRAMES);
    const next = age > PHRASE_FRAMES / 2 ? this.#phrases.shift() : undefined;
    if (!next && (this.#saidAt === null || age < PHRASE_FRAMES)) return;
    poke("say_seat", next?.seat ?? NONE);
    poke("say_phrase", next?.phrase ?? 0);
    this.#saidAt = next ? state.frames : null;
    call("say");
  }
}
