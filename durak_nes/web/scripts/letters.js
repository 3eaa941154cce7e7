// A room's messages as the mailbox's fields: the twin of durak_nes/dealer/mailbox.py.

const cardCode = (name) => (name === null ? NONE : cartridge.cards.indexOf(name));
const bitsOf = (numbers) => numbers.reduce((bits, number) => bits | (1 << number), 0);
const MOVE_KINDS = ["", "transfer ", "show "], PASS = 0xc0, CARD_BITS = 0x3f;

function moveName(code) {
  return code >= PASS ? ["pass", "take"][code - PASS] : MOVE_KINDS[code >> 6] + cartridge.cards[code & CARD_BITS];
}

function waysOf(view) {
  const later = view.phase === "defend" && view.legal.length ? view.attacks.slice(view.covers.length + 1) : [];
  const beaters = cartridge.beaters[cartridge.beatersByTrump[cardCode(view.trump)]];
  return cartridge.cards.map((card, code) => {
    const ways = MOVE_KINDS.map((kind) => view.legal.includes(kind + card));
    ways.push(...later.map((attack) => view.hand.includes(card) && beaters[cardCode(attack)].includes(code)));
    return ways.reduce((bits, isWay, bit) => bits | (isWay << bit), 0);
  });
}

function transferBar({ rules, phase, attacks, covers, counts, defender, out, place, discard }) {
  if (phase !== "defend" || rules.transfer === "off") return "off";
  if (rules.first_transfer === "no" && !discard.length) return "too_soon";
  if (covers.length) return "too_late";
  const step = rules.teams === "on" ? 2 : 1;
  let next = place ?? defender;
  do next = (next + step) % rules.players;
  while (out.includes(next));
  return counts[next] > attacks.length ? "none" : counts[next] === attacks.length ? "show_only" : "no_room";
}

function viewLetter({ view, mover, epaulettes = 0 }, places) {
  const seats = [...view.counts.keys()], bar = transferBar(view);
  const left = seats.filter((seat) => !view.out.includes(seat)), hasTeams = view.rules.teams === "on";
  const sidesLeft = new Set(left.map((seat) => (hasTeams ? seat % 2 : seat))).size;
  return {
    table_seats: seats.length, table_deck: view.rules.deck, table_shared: 0, table_training: 0, table_deal_shown: 0,
    view_seat: view.seat, view_pads: 0b11, view_open: 1 << view.seat, view_asked: view.legal.length > 0,
    view_trump: cardCode(view.trump), view_talon: view.talon, view_discarded: view.discard.length, view_idle: view.idle,
    view_counts: view.counts, view_out: seats.map((seat) => view.out.includes(seat)), view_places: places,
    view_mover: mover ?? NONE, view_phase: cartridge.phases.indexOf(view.phase),
    view_attacker: view.attacker, view_defender: view.defender, view_durak: sidesLeft === 1 ? left[0] : NONE,
    table_teams: hasTeams, view_place: view.place ?? view.attacker, view_epaulettes: epaulettes,
    view_attack_count: view.attacks.length, view_attacks: view.attacks.map(cardCode),
    view_cover_count: view.covers.length, view_covers: view.covers.map(cardCode),
    view_bar: cartridge.transferBars.indexOf(bar),
    view_barred_rank: ["none", "off"].includes(bar) ? NONE : cardCode(view.attacks[0]) >> 2,
    view_holders: cartridge.cards.map((card) => (view.hand.includes(card) ? view.seat : NONE)),
    view_ways: waysOf(view),
  };
}

function eventsLetter(events) {
  return {
    event_count: events.length,
    event_kinds: events.map(({ event, seat }) => (seat << 4) | cartridge.events.indexOf(event)),
    event_cards: events.map(({ card }) => cardCode(card)),
  };
}

// The first letters that the font can draw, of the first word that has any. One that it lacks is tried without its accent.
function nameGlyphs(name) {
  const { glyphs } = cartridge.languages[language];
  const numberOf = (letter) => Object.keys(glyphs).find((number) => glyphs[number].includes(letter));
  const drawn = (part) => [...part].map((letter) => numberOf(letter) ?? numberOf(letter.normalize("NFD")[0])).filter(Boolean);
  const numbers = (name ?? "").replace(/[^\p{L}\d ]/gu, "").split(" ").map(drawn).find(({ length }) => length) ?? [];
  return Array.from({ length: cartridge.nameWidth }, (_, at) => Number(numbers[at] ?? 0));
}

function seatingLetter({ seats, host, match, losses, stage }, ownSeat) {
  const rights = ["log", ...(host === ownSeat ? ["again"] : [])];
  return {
    table_characters: seats.map(({ character }) => cartridge.characters.indexOf(character)),
    table_people: bitsOf([...seats.keys()].filter((seat) => seats[seat].name !== null)),
    table_names: seats.flatMap(({ name }) => nameGlyphs(name)),
    table_match: match, table_losses: losses, table_match_over: stage === "finished", table_avenger: NONE,
    view_rights: bitsOf(rights.map((right) => cartridge.rights.indexOf(right))),
  };
}

// Seats that get out after the same bout share a place.
function placesIn(events, players) {
  const places = Array(players).fill(0);
  let place = 1;
  for (const { event, seat } of events) {
    if (event === "out") places[seat] = place;
    else place = places.filter(Boolean).length + 1;
  }
  return places;
}

// With teams, the attack moves round the places by so many after each of these events.
const PLACE_STEPS = { transfer: 1, show: 1, bito: 1, pickup: 2 };

function boutLetter(events, number, seats) {
  const bouts = [[]];
  for (const entry of events.filter(({ event }) => !["draw", "lowest", "pass", "out"].includes(event))) {
    if (["pickup", "bito"].includes(bouts.at(-1).at(-1)?.event)) bouts.push([]);
    bouts.at(-1).push(entry);
  }
  const count = [bouts.length & 0xff, bouts.length >> 8];
  const index = (bouts[number - 1] ? number : bouts.length) - 1;
  const place = bouts.slice(0, index).flat().reduce((sum, { event }) => sum + (PLACE_STEPS[event] ?? 0), bouts[0][0]?.seat ?? 0);
  return { ...eventsLetter(bouts[index]), bout_count: count, bout_log_state: 0, bout_place: place % seats };
}
