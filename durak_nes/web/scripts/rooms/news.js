// Who has come, gone or changed partners between two `room` messages.

import { characterName, word } from "../words.js";

/** A person may change their name or their face, but not both at once. @param {RoomSeat} was @param {RoomSeat} now */
const isSamePerson = (was, now) =>
  was.name !== null && now.name !== null && (was.name === now.name || was.character === now.character);

/** Their names, or "" if this person has none. @param {RoomMessage} room @param {RoomSeat | undefined} own */
function partnersOf({ seats, rules }, own) {
  const seat = own && rules.teams === "on" ? seats.findIndex((each) => isSamePerson(each, own)) : -1;
  const partners = seats.filter((_, each) => seat >= 0 && each !== seat && each % 2 === seat % 2);
  return partners.map(({ name, character }) => name || characterName(character)).join(", ");
}

/** @param {RoomSeat} was @param {RoomSeat} now */
function changeOf(was, now) {
  if (now.name === null || now.name !== was.name) return null;
  if (now.stood_in && !was.stood_in) return "is_played_for";
  if (was.present && !now.present) return "has_left";
  return now.present && !now.stood_in && (!was.present || was.stood_in) ? "is_back" : null;
}

/** @param {RoomMessage} before @param {RoomMessage} room @param {import("./visit.js").Visit} visit */
export function newsText(before, room, visit) {
  const { seat } = visit.connection;
  const lines = room.seats.flatMap((now, each) => {
    const change = each !== seat && before.seats[each] && changeOf(before.seats[each], now);
    return change ? word(change, visit.nameOf(each)) : [];
  });
  const hasGone = (/** @type {RoomSeat} */ was) => was.name && !room.seats.some((now) => isSamePerson(was, now));
  lines.push(...before.seats.filter(hasGone).map(({ name }) => word("has_gone", name ?? "")));
  const isNew = (/** @type {RoomSeat} */ now, /** @type {number} */ each) =>
    now.name && each !== seat && !before.seats.some((was) => isSamePerson(was, now));
  lines.push(...room.seats.filter(isNew).map(({ name }) => word("takes_seat", name ?? "")));
  const [oldPartners, partners] = [before, room].map((each) => partnersOf(each, room.seats[seat]));
  if (oldPartners && partners && oldPartners !== partners) lines.push(word("new_partner", partners));
  // A person keeps their face when seats change, so it tells a new host from one who has only moved.
  if (room.host === seat && before.seats[before.host]?.character !== room.seats[seat].character)
    lines.push(word("you_host_now"));
  return lines.join(" ");
}

/**
 * The seat of an absent person with this watcher's name, or -1. It is probably the watcher's own, in another browser.
 * @param {RoomMessage} room @param {Watcher | undefined} watcher
 */
export const formerSeat = (room, watcher) =>
  room.seats.findIndex(({ name, present }) => name === watcher?.name && !present);
