// The room's own page: who has come, the invitation, the table's settings and the phrases.

const START_WORDS = { lobby: "startMatch", between: "nextGame", finished: "playAgain" };
const LOOPBACK = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;

// Drawing a part again would close a list that is open under the finger, so it waits for a change.
const drawnFrom = new Map();
function redraw(id, facts, draw) {
  if (drawnFrom.get(id) === (facts = JSON.stringify([language, facts]))) return;
  drawnFrom.set(id, facts);
  byId(id).replaceChildren(...draw());
}

const choices = (values, chosen, title) =>
  values.map((value) => made("option", { value: JSON.stringify(value), selected: value === chosen }, title(value)));

// The first tap only asks.
function confirmed(button, act) {
  const text = button.textContent;
  if (text === word("sure")) return act();
  button.textContent = word("sure");
  setTimeout(() => (button.textContent = text), 3000);
}

function drawLobby(visit, afresh = false) {
  const { connection } = visit, { room, seat, code } = connection;
  const isHost = room.host === seat, isOpen = ["lobby", "finished"].includes(room.stage);
  if (afresh) drawnFrom.clear();
  document.querySelector("#lobby .trouble").textContent = "";
  byId("room-code").textContent = spaced(code);
  document.querySelector("#lobby .close").hidden = room.stage === "lobby";
  redraw("seats", [room, seat], () => room.seats.map((_, each) => seatLine(visit, each, isOpen)));
  byId("start").hidden = !isHost || room.stage === "playing";
  byId("start").textContent = word(START_WORDS[room.stage] ?? "startMatch");
  byId("awaited").textContent = isHost || room.stage === "playing" ? "" : word("awaited", visit.nameOf(room.host));
  byId("invitation").hidden = !isOpen;
  drawInvitation(code);
  const settings = Object.fromEntries(["rules", ...Object.keys(cartridge.choices)].map((name) => [name, room[name]]));
  if (isHost) remember("settings", settings);
  redraw("settings", [settings, isHost, isOpen], () => settingLines(connection, isHost, isOpen));
  const taken = room.seats.filter(({ name }, each) => name !== null && each !== seat).map(({ character }) => character);
  const faces = cartridge.characters.filter((character) => !taken.includes(character)), own = room.seats[seat];
  redraw("character", [faces, own.character], () => choices(faces, own.character, (who) => cartridgeText(`${who}.name`)));
  redraw("language", null, () => choices(LANGUAGES, language, (code) => cartridge.languages[code].name));
  if (document.activeElement !== byId("new-name")) byId("new-name").value = own.name;
  byId("character").disabled = byId("new-name").disabled = room.stage === "playing";
}

function seatLine(visit, each, isOpen) {
  const { room, seat } = visit.connection, { name, character, present, stood_in } = room.seats[each];
  const isPerson = name !== null;
  const hasTeams = room.rules.teams === "on";
  const facts = {
    partner: hasTeams && each !== seat && each % 2 === seat % 2,
    yourself: each === seat, host: isPerson && each === room.host, away: isPerson && !present, stoodIn: stood_in,
    open: !isPerson && isOpen, computer: !isPerson && !isOpen, losses: room.match > 1 && room.stage !== "lobby",
  };
  const notes = Object.keys(facts).filter((key) => facts[key]).map((key) => word(key, room.losses[each]));
  const face = made("img", { src: cartridge.faces[character], alt: "", style: `opacity: ${facts.open ? 0.4 : 1}` });
  const free = made("button", { hidden: room.host !== seat || each === seat || !isPerson }, word("free"));
  free.onclick = () => confirmed(free, () => visit.connection.send({ type: "free", seat: each }));
  const sit = made("button", { hidden: !hasTeams || !facts.open }, word("sitHere"));
  sit.onclick = () => visit.connection.send({ type: "sit", seat: each });
  return made("li", {}, face, made("bdi", {}, visit.nameOf(each)), made("small", {}, notes.join(", ")), free, sit);
}

function drawInvitation(code) {
  const base = LOOPBACK.test(new URL(SERVER).hostname) ? cartridge.site.address ?? SERVER : SERVER;
  const link = `${base}r/${code}`, [url, text] = [link, word("invitation")].map(encodeURIComponent);
  if (byId("link").value !== link) byId("qr").src = `${SERVER}api/qr?link=${url}`;
  byId("link").value = link;
  byId("whatsapp").href = `https://wa.me/?text=${text}%20${url}`;
  byId("telegram").href = `https://t.me/share/url?url=${url}&text=${text}`;
}

function settingLines(connection, isHost, isOpen) {
  const { room } = connection;
  const line = (name, values, chosen, change) => {
    const label = cartridgeText(`label.${name}`) ?? word(name), section = name === "fill" ? "kind" : name;
    const title = (value) => cartridgeText(`${section}.${String(value).replace("-", "_")}`) ?? word(`${name}_${value}`);
    const disabled = !isHost || (!isOpen && name !== "clock");
    const select = made("select", { name, disabled }, ...choices(values, chosen, title));
    select.onchange = () => connection.send({ type: "set", ...change(JSON.parse(select.value)) });
    return made("label", {}, made("span", {}, label), select);
  };
  const rules = Object.entries(cartridge.options).map(([name, values]) =>
    line(name, values, room.rules[name] ?? values[0], (value) => ({ rules: possible({ ...room.rules, [name]: value }, name) })));
  const others = Object.entries(cartridge.choices).map(([name, values]) =>
    line(name, values, room[name], (value) => ({ [name]: value })));
  const isLike = (preset) => Object.keys(cartridge.options).every((name) =>
    preset[name] === room.rules[name] || name === "deck" || (name === "players" && !preset.teams));
  const presets = Object.keys(cartridge.presets), like = presets.find((name) => isLike(cartridge.presets[name]));
  const preset = line("preset", like ? presets : [...presets, "own"], like ?? "own", (name) => {
    const { players, ...chosen } = cartridge.presets[name] ?? room.rules;
    return { rules: { ...chosen, deck: room.rules.deck, players: chosen.teams ? players : room.rules.players } };
  });
  return [preset, ...rules.slice(0, 2), ...others, ...rules.slice(2)];
}

// Teams need four or six, so the option that wasn't changed gives way.
function possible(rules, changed) {
  if (rules.teams !== "on" || [4, 6].includes(rules.players)) return rules;
  return changed === "teams" ? { ...rules, players: rules.players < 4 ? 4 : 6 } : { ...rules, teams: "off" };
}

// Its number is the occasion's times eight, plus which of its phrases, counted round.
function phraseText(character, number) {
  const phrases = cartridge.languages[language].phrases[character][Math.floor(number / cartridge.mostPhrases)];
  return phrases[(number % cartridge.mostPhrases) % phrases.length];
}

function openPhrases() {
  const { connection } = visit, { character } = connection.room.seats[connection.seat];
  const buttons = cartridge.languages[language].phrases[character].flatMap((phrases, occasion) =>
    phrases.map((text, which) => {
      const onclick = () => {
        connection.send({ type: "say", phrase: occasion * cartridge.mostPhrases + which });
        byId("phrases").close();
      };
      return made("button", { onclick }, text);
    }));
  byId("phrase-list").replaceChildren(...buttons);
  openDialog("phrases");
}

const chosen = (id) => JSON.parse(byId(id).value);
const LOBBY_ACTIONS = {
  "open-room": () => (visit.connection.room ? openDialog("lobby") : visit.end()),
  "open-phrases": openPhrases,
  start: () => visit.connection.send({ type: "start" }),
  "step-out": () => visit.end(),
  "give-up": () => confirmed(byId("give-up"), () => visit.connection.send({ type: "free", seat: visit.connection.seat })),
  copy() {
    // The clipboard's own API is withheld over plain HTTP.
    byId("link").select();
    if (document.execCommand("copy")) byId("copy").textContent = word("copied");
  },
};
for (const [id, act] of Object.entries(LOBBY_ACTIONS)) byId(id).addEventListener("click", act);
byId("character").addEventListener("change", () => visit.connection.send({ type: "choose", character: chosen("character") }));
byId("new-name").addEventListener("change", ({ target: { value: name } }) => {
  remember("name", (byId("name").value = visit.connection.name = name));
  visit.connection.send({ type: "choose", name });
});
byId("language").addEventListener("change", () => {
  speak(chosen("language"));
  for (const name of ["option_language", "language"]) poke(name, LANGUAGES.indexOf(language));
  drawLobby(visit);
  visit.host.sit();
});
// The dialog's own `close` comes a moment late, and a frame in between would open it again.
const backToTable = () => visit && !visit.host.isAtTable && visit.host.sit();
byId("lobby").addEventListener("cancel", backToTable);
document.querySelector("#lobby .close").addEventListener("click", backToTable);
