// Runs the console at its own speed, whatever the rates of the display and the sound card.

import { goOnMapping } from "./console/gamepads.js";
import { dealer, isAsking, isReviewing, nes, peek } from "./console/machine.js";
import { readPads, releaseKeys } from "./console/pads.js";
import { showPicture } from "./console/picture.js";
import { servePointing, takeTap } from "./console/pointing.js";
import { playSamples } from "./console/sound.js";
import { serveDeals } from "./deals/dialogs.js";
import { languageCodes } from "./facts.js";
import { narrate } from "./narration.js";
import { render, shownDialog } from "./render.js";
import { notePlay, powerOnWithStoredSave, storeBatteryIfSaved } from "./saves/battery.js";
import { noteProgress, offerDownloadIfDue } from "./saves/lasting.js";
import { state } from "./state.js";

const FRAME_MILLISECONDS = 1000 / 60.0988;
const MOST_FRAMES_AT_ONCE = 4;

/** @type {number | null} */
let lastTime = null;

function runFrame() {
  const { visit } = state;
  visit?.serve();
  servePointing();
  // In a room, no press may reach the title and its saved game.
  const isHeard = !shownDialog() && (!visit || dealer() === "host" || isReviewing());
  if (readPads(isHeard)) {
    state.picked = null;
    notePlay();
    visit?.showLife();
  }
  nes.frame();
  state.frames++;
  narrate();
}

// The console is paused while another tab has a newer save. Any press or tap restarts it here with that save.
function takeOverAtPress() {
  if (!readPads(false) && !takeTap()) return;
  releaseKeys();
  powerOnWithStoredSave();
}

/** @param {number} now In milliseconds @param {boolean} isSeen Whether to show the picture */
export function tick(now, isSeen = true) {
  goOnMapping();
  if (state.save.isOvertaken && !state.visit) {
    takeOverAtPress();
    return render();
  }
  lastTime = Math.max(lastTime ?? now, now - MOST_FRAMES_AT_ONCE * FRAME_MILLISECONDS);
  for (; now - lastTime >= FRAME_MILLISECONDS; lastTime += FRAME_MILLISECONDS) runFrame();
  if (isSeen) showPicture();
  playSamples();
  if (storeBatteryIfSaved()) noteProgress();
  serveDeals();
  if (isAsking()) {
    state.language = languageCodes()[peek("language")] ?? state.language;
    offerDownloadIfDue();
  }
  render();
}

/** @param {number} now */
export function animate(now) {
  requestAnimationFrame(animate);
  tick(now);
}
