// A stay in a room, from the door to leaving. Meanwhile the console has a copy of the save, which is never stored.

const SIGN_OF_LIFE_SECONDS = 30;
const SILENT_ERRORS = ["turn", "stopping"];

let visit = null;

const spaced = (code) => code.replace(/^\d{4}/, "$&\u00a0");
const troubleText = ({ reason, message }) => words().errors[reason] ?? message;

function showTrouble(error) {
  const line = document.querySelector("dialog[open] .trouble");
  if (line) line.textContent = troubleText(error);
  else aside(troubleText(error));
}

class Visit {
  #deadline = null;

  constructor(code, name) {
    setSoloAside();
    this.connection = new Connection(code, name, this);
    this.host = new Host(this.connection);
  }

  get isMyMove() {
    return Boolean(this.host.latest?.view.legal.length);
  }

  nameOf(seat) {
    const { name, character } = this.connection.room.seats[seat];
    return name || cartridgeText(`${character}.name`);
  }

  hear(message, isRejoin) {
    const { connection, host } = this;
    if (message.type === "welcome") {
      remember("last room", connection.code);
      history.replaceState(null, "", cartridge.site.isServed ? `${SERVER}r/${connection.code}` : `#${connection.code}`);
    } else if (message.type === "room") {
      if (message.stage === "lobby") host.forgetGame();
      this.#setClock(message.seats.find(({ time_left }) => time_left !== null)?.time_left ?? null);
      drawLobby(this);
    } else if (message.type === "state") {
      const isNew = message.turn !== host.latest?.turn;
      if (isNew && (isRejoin || !message.view.history.length)) for (const id of ["door", "lobby"]) byId(id).close();
      host.hearState(message, isRejoin);
      this.#setClock(message.time_left);
    } else if (message.type === "over") {
      host.latest.epaulettes = message.epaulettes;
    } else if (message.type === "say") {
      host.hearPhrase(message.seat, message.phrase);
      aside(word("says", this.nameOf(message.seat), phraseText(connection.room.seats[message.seat].character, message.phrase)));
    } else if (message.type === "error") {
      if (message.reason !== "chatter") host.hearRefusal();
      if (connection.room) drawLobby(this, true);
      if (!SILENT_ERRORS.includes(message.reason)) showTrouble(message);
    }
    this.drawStatus();
  }

  end(error = null) {
    const { code } = this.connection;
    this.connection.close();
    visit = null;
    history.replaceState(null, "", cartridge.site.isServed ? SERVER : location.pathname);
    write(byId("room-status"), "");
    takeUpSolo();
    for (const id of ["lobby", "phrases"]) byId(id).close();
    if (!error) return;
    openDoor(["code", "freed"].includes(error.reason) ? null : code);
    showTrouble(error);
  }

  // Between frames
  serve() {
    this.host.serve();
    const { room } = this.connection;
    if (room && !this.host.isAtTable && (room.stage === "lobby" || this.host.latest)) openDialog("lobby");
  }

  // Any touch or press takes the seat back from a computer, and winds a clock that is running low.
  showLife() {
    const { room, seat } = this.connection;
    if (!room?.seats[seat].stood_in && !(this.isMyMove && this.#secondsLeft < SIGN_OF_LIFE_SECONDS)) return;
    this.connection.send({ type: "here" });
    room.seats[seat].stood_in = false;
    this.#deadline = null;
  }

  drawStatus() {
    const { room, seat, isOnline } = this.connection, mover = this.host.latest?.mover ?? null;
    let text = "";
    if (!isOnline) text = room || this.connection.token ? word("reconnecting") : "";
    else if (room?.seats[seat].stood_in && room.stage === "playing") text = word("standingIn");
    else if (room && room.stage !== "playing") text = room.host === seat ? "" : word("awaited", this.nameOf(room.host));
    else if (mover !== null && this.#deadline !== null) {
      text = word("countdown", mover === seat ? word("yourMove") : this.nameOf(mover), this.#secondsLeft);
    }
    write(byId("room-status"), text);
    byId("room-status").classList.toggle("urgent", !isOnline || this.isMyMove || Boolean(room?.seats[seat].stood_in));
    drawTitle(this.isMyMove);
  }

  get #secondsLeft() {
    return this.#deadline === null ? Infinity : Math.max(Math.ceil((this.#deadline - Date.now()) / 1000), 0);
  }

  #setClock(seconds) {
    this.#deadline = seconds === null ? null : Date.now() + 1000 * seconds;
  }
}

function enter(code) {
  visit?.connection.close();
  remember("name", byId("name").value);
  visit = new Visit(code, byId("name").value);
}

// With a code, it is an invitation, and needs one tap.
function openDoor(code) {
  const last = remembered("last room"), canReturn = !code && Boolean(remembered(tokenKey(last)));
  byId("door-heading").textContent = code ? word("invited", spaced(code)) : word("friends");
  byId("code").value = code ?? "";
  byId("own-room").hidden = byId("typed-code").hidden = Boolean(code);
  byId("join").classList.toggle("first", Boolean(code));
  Object.assign(byId("return"), { hidden: !canReturn, onclick: () => enter(last) });
  if (canReturn) byId("return").textContent = word("backTo", spaced(last));
  document.querySelector("#door .trouble").textContent = "";
  openDialog("door");
}

async function makeRoom() {
  byId("make-room").disabled = true;
  const body = JSON.stringify(remembered("settings") ?? {});
  const answer = await fetch(`${SERVER}api/rooms`, { method: "POST", body })
    .then((response) => response.json())
    .catch(() => ({ reason: "unreachable" }));
  byId("make-room").disabled = false;
  if (!answer.token) return showTrouble(answer);
  remember(tokenKey(answer.code), answer.token);
  enter(answer.code);
}

function followLink() {
  const [, given] = decodeURI(location.pathname + location.hash).match(/(?:\/r\/|#)([\d\s-]+)\/?(?:#.*)?$/) ?? [];
  const code = given?.replace(/\D/g, "");
  if (SERVER && code) (remembered(tokenKey(code)) ? enter : openDoor)(code);
}

byId("name").value = remembered("name") ?? "";
byId("name").maxLength = byId("new-name").maxLength = cartridge.nameLetters;
byId("friends").addEventListener("click", () => openDoor(null));
byId("make-room").addEventListener("click", makeRoom);
byId("door-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const code = byId("code").value.split("/r/").at(-1).replace(/\D/g, "");
  if (code.length !== cartridge.codeDigits) showTrouble({ reason: "digits" });
  else if (visit?.connection.code !== code) enter(code);
});
addEventListener("pointerdown", () => visit?.showLife());
// A phone that wakes can't tell whether its line has died.
for (const [target, type] of [[document, "visibilitychange"], [window, "online"]]) {
  target.addEventListener(type, () => !document.hidden && visit?.connection.token && visit.connection.open());
}
