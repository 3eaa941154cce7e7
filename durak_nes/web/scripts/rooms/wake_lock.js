// Keeps a phone's screen on during a room's match. It needs HTTPS, and ends whenever the tab is hidden.

import { state } from "../state.js";

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

export function followMatchWithWakeLock() {
  const isWanted = !document.hidden && ["playing", "between"].includes(state.visit?.connection.room?.stage ?? "");
  if (isWanted && !lock && "wakeLock" in navigator) lock = navigator.wakeLock.request("screen").catch(() => null);
  if (!isWanted && lock) {
    lock.then((held) => held?.release());
    lock = null;
  }
}
