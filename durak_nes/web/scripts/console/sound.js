// The console's sound. While the game is silent, the page leaves a phone's own music alone.

import { on } from "../dom.js";
import { remember } from "../preferences.js";
import { state } from "../state.js";
import { SAMPLE_RATE, output, peek } from "./machine.js";

const LEAD_SECONDS = 0.06;

/** @type {AudioContext | null} */
let audio = null;
let queuedUntil = 0;
let isClaimed = false;

// In the cartridge's options, 1 means off.
const isSilent = () => state.isMuted || (peek("option_music") === 1 && peek("option_sound") === 1);

// Queues buffers end to end. An audio worklet is not used, since it can't load from a file or over plain HTTP.
export function playSamples() {
  const samples = output.samples.splice(0);
  if (isSilent()) return releaseSound();
  if (audio?.state !== "running" || !samples.length || queuedUntil >= audio.currentTime + 4 * LEAD_SECONDS) return;
  const buffer = audio.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.copyToChannel(Float32Array.from(samples), 0);
  // Firefox copies the buffer when it is given to a source, so the buffer must be filled first.
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  if (queuedUntil < audio.currentTime) queuedUntil = audio.currentTime + LEAD_SECONDS;
  source.start(queuedUntil);
  queuedUntil += buffer.duration;
}

// A browser lets a page start its sound only in answer to a touch or a key.
function claimSound() {
  if (isSilent()) return;
  isClaimed = true;
  // This session plays in spite of an iPhone's silent switch, and stops the phone's own music.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  audio ??= new AudioContext({ sampleRate: SAMPLE_RATE });
  audio.resume();
}

function releaseSound() {
  if (!isClaimed) return;
  isClaimed = false;
  if (navigator.audioSession) navigator.audioSession.type = "ambient";
  audio?.suspend();
}

export function startSound() {
  for (const type of ["keydown", "pointerup", "gamepadconnected"]) {
    addEventListener(type, ({ target }) => (target instanceof Element && target.closest("#mute")) || claimSound());
  }
  on("mute", "click", () => {
    remember("mute", (state.isMuted = !state.isMuted));
    if (state.isMuted) releaseSound();
    else claimSound();
  });
}
