// Under `durak-nes play --watch`, each new ROM takes the old one's place, in the same game.

import { battery, call, dealer, isAtTable, nes, output, peek, poke, powerOn } from "./console/machine.js";
import { facts, languageCodes } from "./facts.js";
import { redraw, state } from "./state.js";

const RETRY_MILLISECONDS = 1000;
const MOST_BOOT_FRAMES = 120;

/** @param {Omit<Facts, "site">} rebuilt */
function swapCartridge(rebuilt) {
  const game = peek("which_game");
  const ram = battery();
  const wasPlaying = isAtTable() && dealer() === "local" && facts.games[game] !== "trial";
  Object.assign(facts, rebuilt);
  if (!languageCodes().includes(state.language)) [state.language] = languageCodes();
  powerOn(ram);
  if (!wasPlaying) return;
  for (let frame = 0; frame < MOST_BOOT_FRAMES && !peek("screen", 1); frame++) nes.frame();
  output.samples.length = 0;
  poke("request_value", game);
  call("resume");
}

export async function watchBuilds() {
  for (let number = -1; ;) {
    try {
      const news = await (await fetch(`builds?after=${number}`)).json();
      number = news.number;
      if (news.cartridge.rom !== facts.rom) swapCartridge(news.cartridge);
      state.buildFault = news.fault;
      redraw();
    } catch {
      number = -1;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}
