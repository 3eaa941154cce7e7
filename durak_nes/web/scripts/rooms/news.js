// Who has gone or come back between two `room` messages.

import { word } from "../words.js";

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
  const hasGone = (/** @type {RoomSeat} */ { name, character }) =>
    name && !room.seats.some((now) => now.name === name || (now.name !== null && now.character === character));
  lines.push(...before.seats.filter(hasGone).map(({ name }) => word("has_gone", name ?? "")));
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
