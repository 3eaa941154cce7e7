// Starts the page.

import { animate } from "./clock.js";
import { startGamepads } from "./console/gamepads.js";
import { battery } from "./console/machine.js";
import { startPads } from "./console/pads.js";
import { startPicture } from "./console/picture.js";
import { startPointing } from "./console/pointing.js";
import { startSound } from "./console/sound.js";
import { startDeals } from "./deals/dialogs.js";
import { made } from "./dom.js";
import { facts, languageCodes } from "./facts.js";
import { startRendering } from "./render.js";
import { SERVER } from "./rooms/connection.js";
import { startDoor } from "./rooms/door.js";
import { startLobby } from "./rooms/lobby.js";
import { startBattery } from "./saves/battery.js";
import { languageOf } from "./saves/format.js";
import { startLasting } from "./saves/lasting.js";
import { state } from "./state.js";
import { watchBuilds } from "./watch.js";

// Makes the page installable. Only a secure page may have the service worker that keeps a copy for playing offline.
function offerToInstall() {
  if (!facts.site.isInstallable || !navigator.serviceWorker || location.protocol === "file:") return;
  const beside = (/** @type {string} */ name) => new URL(name, facts.site.isServed ? SERVER : location.href).href;
  document.head.append(
    made("link", { rel: "manifest", href: beside("durak.webmanifest") }),
    made("link", { rel: "apple-touch-icon", href: beside("durak-icon.png") }),
  );
  // If the browser refuses the worker, the page still works online.
  navigator.serviceWorker.register(beside("durak-worker.js")).catch(() => {});
}

function start() {
  startBattery();
  state.language = languageCodes()[languageOf(battery()) ?? -1] ?? state.language;
  for (const startPart of [
    startPicture,
    startSound,
    startPads,
    startGamepads,
    startPointing,
    startLobby,
    startDoor,
    startDeals,
  ])
    startPart();
  startRendering();
  startLasting();
  offerToInstall();
  if (facts.site.isWatched) watchBuilds();
  requestAnimationFrame(animate);
}

// The page needs both features, which Safari has had since 15.4. page.html shows a message to older browsers.
export const isSupported = "HTMLDialogElement" in window && "at" in Array.prototype;
if (isSupported) start();
