// Serves the console's table through the mailbox, from the states that a room sends.

// A table that is further behind than this, as after a spell in a hidden tab, opens afresh.
const MOST_UNSHOWN = 12;
const PHRASE_FRAMES = 200, RETRY_FRAMES = 60;

class Host {
  // The newest state, those that the table has yet to get, and the game's events so far
  latest = null;
  #unshown = [];
  #events = [];
  // "wanted", "called", "seated", or null once the player has left the table
  #sitting = null;
  #opening = [];
  #sent = null;
  #refusedAt = null;
  #phrases = [];
  #saidAt = null;

  constructor(connection) {
    this.connection = connection;
  }

  get isAtTable() {
    return this.#sitting !== null;
  }

  sit() {
    if (this.latest) this.#sitting = "wanted";
  }

  forgetGame() {
    if (this.latest) call("leave");
    this.latest = this.#sitting = null;
  }

  hearState(state, isRejoin) {
    const isDeal = !state.view.history.length;
    if (isRejoin && state.turn === this.latest?.turn && state.mover !== null) {
      if (this.#sent) this.connection.send(this.#sent);
      return;
    }
    this.#events = isRejoin || isDeal ? state.events : [...this.#events, ...state.events];
    this.latest = state;
    this.#opening = isDeal ? state.events : [];
    this.#unshown.push(state);
    if (isRejoin || isDeal || (this.isAtTable && this.#unshown.length > MOST_UNSHOWN)) this.sit();
  }

  hearRefusal() {
    if (this.#sent) this.#refusedAt = frames;
  }

  hearPhrase(seat, phrase) {
    this.#phrases.push({ seat, phrase, frame: frames });
  }

  // Between frames
  serve() {
    const isSeated = cartridge.dealers[peek("dealer")] === "host", request = cartridge.requests[peek("request")];
    // A call made before the console has started is lost, and so is made again.
    if (this.#sitting === "wanted" || (this.#sitting === "called" && !isSeated)) {
      this.#sitting = "called";
      return call("sit");
    }
    if (this.#sitting === "called" && request === "open" && pendingCall() !== "sit") this.#sitting = "seated";
    if (this.#sitting !== "seated") return;
    if (!isSeated) return void (this.#sitting = null);
    // The console would draw a phrase from half of one letter and half of the next.
    const isSaying = pendingCall() === "say" && request === "next";
    const letter = !isSaying && this.#answer(request, peek("request_value") | (peek("request_value", 1) << 8));
    if (letter) {
      for (const [name, value] of Object.entries(letter)) poke(name, ...[value].flat());
      poke("request", 0);
      this.#sent = this.#refusedAt = null;
      if (pendingCall() === "news") call("none");
    } else if (isOn("table") && (request === "next" || peek("waiting_for_press"))) {
      if (this.#unshown.length && request === "none") call("news");
      else if (pendingCall() === "none") this.#passOnPhrase();
    }
  }

  #answer(request, value) {
    const { room } = this.connection, next = request === "open" ? this.latest : this.#unshown[0];
    if (request === "none") return null;
    if (request === "bout") return boutLetter(this.#events, value, this.latest.view.counts.length);
    // The last letter has the epaulettes and the match's score, which come just after the last state.
    if (next?.mover === null && (next.epaulettes === undefined || room.stage === "playing")) return null;
    if (request === "open") {
      this.#unshown = [];
      return this.#letter(next, this.#opening.splice(0));
    }
    if (next && request !== "again") return this.#letter(this.#unshown.shift(), next.events);
    if (this.#refusedAt !== null) return frames - this.#refusedAt < RETRY_FRAMES ? null : this.#letter(this.latest, []);
    if (request === "next") return this.latest.view.legal.length ? this.#letter(this.latest, []) : null;
    const asking = request === "again" ? { type: "start" } : { type: "move", turn: this.latest.turn, move: moveName(value & 0xff) };
    if (!this.#sent) this.connection.send((this.#sent = asking));
    return null;
  }

  // Only the last letter may ask for a move.
  #letter(state, events) {
    const { room, seat } = this.connection, places = placesIn(this.#events, state.view.counts.length);
    const asking = this.#unshown.length ? { view_asked: 0 } : {};
    return { ...seatingLetter(room, seat), ...viewLetter(state, places), ...eventsLetter(events), ...asking };
  }

  #passOnPhrase() {
    const age = frames - (this.#saidAt ?? -Infinity);
    this.#phrases = this.#phrases.filter(({ frame }) => frames - frame < 2 * PHRASE_FRAMES);
    const next = age > PHRASE_FRAMES / 2 && this.#phrases.shift();
    if (!next && (this.#saidAt === null || age < PHRASE_FRAMES)) return;
    poke("say_seat", next ? next.seat : NONE);
    poke("say_phrase", next ? next.phrase : 0);
    this.#saidAt = next ? frames : null;
    call("say");
  }
}
