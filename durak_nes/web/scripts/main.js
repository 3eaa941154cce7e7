// The clock that drives everything, and the start.

const FRAME_MILLISECONDS = 1000 / 60.0988;
const MOST_FRAMES_AT_ONCE = 4;

let lastTime = null;
let frames = 0;

function runFrame() {
  visit?.serve();
  servePointing();
  // In a room, no press may reach the title and its saved game.
  const isHeard = !isDialogOpen() && (!visit || cartridge.dealers[peek("dealer")] === "host");
  if (readPads(isHeard)) visit?.showLife();
  nes.frame();
  frames++;
}

// The clock sets the speed, whatever the rates of the display and the sound card.
function tick(now) {
  goOnMapping();
  if (overtaken && !visit) return takeOverAtPress();
  lastTime = Math.max(lastTime ?? now, now - MOST_FRAMES_AT_ONCE * FRAME_MILLISECONDS);
  for (; now - lastTime >= FRAME_MILLISECONDS; lastTime += FRAME_MILLISECONDS) runFrame();
  showPicture();
  playSamples();
  if (unsaved && !visit) storeBattery();
  followConsole();
}

function takeOverAtPress() {
  if (!readPads(false) && !nextAim) return;
  held.clear();
  nextAim = null;
  dismiss();
  powerOn(storedBattery());
}

function followConsole() {
  const spoken = peek("waiting_for_press") && LANGUAGES[peek("language")];
  if (spoken && spoken !== language) speak(spoken);
  const isAsked = isOn("table") && peek("cursor_shown") > 0;
  const shown = {
    "#friends": SERVER && !visit, "#open-room": visit, "#open-phrases": visit?.connection.room, "#load": !visit,
    "[data-press=UP]": isOn("table") && !visit, "[data-press=DOWN]": isOn("table"), "[data-press=SELECT]": isOn("table") && !visit,
  };
  for (const [selector, isShown] of Object.entries(shown)) document.querySelector(selector).toggleAttribute("hidden", !isShown);
  if (visit) visit.drawStatus();
  else drawTitle(isAsked);
}

function drawTitle(isMyMove) {
  const title = cartridge.title || word("game");
  write(document.querySelector("title"), isMyMove ? `● ${word("yourMove")} · ${title}` : title);
}

function animate(now) {
  requestAnimationFrame(animate);
  tick(now);
}

// Only a secure page may have a worker, which keeps a copy for playing offline.
function offerToInstall() {
  if (!cartridge.site.isInstallable || !navigator.serviceWorker || location.protocol === "file:") return;
  const beside = (name) => new URL(name, cartridge.site.isServed ? SERVER : location.href).href;
  document.head.append(
    made("link", { rel: "manifest", href: beside("durak.webmanifest") }),
    made("link", { rel: "apple-touch-icon", href: beside("durak-icon.png") }),
  );
  // A browser that refuses it still plays online.
  navigator.serviceWorker.register(beside("durak-worker.js")).catch(() => {});
}

powerOn(storedBattery());
speak(LANGUAGES[storedLanguage()] ?? language);
fitScreen();
followLink();
offerToInstall();
if (cartridge.site.isWatched) watchBuilds();
requestAnimationFrame(animate);
