// The console: its memory, its picture and its sound.

const WIDTH = 256, HEIGHT = 224, HIDDEN_LINES = 8;
const SAMPLE_RATE = 48000;
const SOUND_LEAD_SECONDS = 0.06;
// From this many of the display's pixels to one of the console's, uneven widths can't be seen.
const FINE_SCALE = 4;
const NONE = 0xff;

const canvas = byId("screen");
const picture = new ImageData(WIDTH, HEIGHT);
const pixels = new Uint32Array(picture.data.buffer);
const unscaled = made("canvas", { width: WIDTH, height: HEIGHT });
let samples = [];
let audio = null;
let soundEnds = 0;
let isMuted = false;

const nes = new jsnes.NES({
  sampleRate: SAMPLE_RATE,
  onFrame(buffer) {
    for (let at = 0; at < pixels.length; at++) pixels[at] = 0xff000000 | buffer[at + HIDDEN_LINES * WIDTH];
  },
  onAudioSample: (left, right) => samples.push((left + right) / 2),
  onBatteryRamWrite: (address) => noteBatteryWrite(address),
});

const peek = (name, offset = 0) => nes.cpu.mem[cartridge.addresses[name] + offset];
const poke = (name, ...bytes) => nes.cpu.mem.set(bytes, cartridge.addresses[name]);
const isOn = (screen) => cartridge.screens[screen].every((byte, offset) => peek("screen", offset) === byte);
const pendingCall = () => cartridge.calls[peek("host_call")];
const call = (name) => poke("host_call", cartridge.calls.indexOf(name));

function powerOn(ram) {
  nes.loadROM(bytesOf(cartridge.rom));
  nes.ppu.clipToTvSize = false;
  nes.ppu.palTable.curTable = Uint32Array.from(cartridge.colours);
  nes.ppu.palTable.makeTables();
  nes.ppu.palTable.currentEmph = -1;
  nes.ppu.palTable.setEmphasis(0);
  nes.cpu.mem.set(ram, BATTERY);
  poke("screen", 0, 0, 0);
  poke("waiting_for_press", 0);
  poke("dealer", 0);
  unsaved = false;
}

function showPicture() {
  unscaled.getContext("2d").putImageData(picture, 0, 0);
  const pen = canvas.getContext("2d");
  pen.imageSmoothingEnabled = false;
  pen.drawImage(unscaled, 0, 0, canvas.width, canvas.height);
}

// A small picture is enlarged by a whole number and then eased down, so its pixels are both sharp and even.
function fitScreen() {
  const room = byId("television").getBoundingClientRect();
  const scale = Math.min(room.width / WIDTH, room.height / HEIGHT), isFine = scale * devicePixelRatio >= FINE_SCALE;
  const multiple = isFine ? 1 : Math.max(Math.ceil(scale * devicePixelRatio), 1);
  Object.assign(canvas, { width: WIDTH * multiple, height: HEIGHT * multiple });
  canvas.style.cssText = `width: ${WIDTH * scale}px; height: ${HEIGHT * scale}px`;
  canvas.style.imageRendering = isFine ? "pixelated" : "auto";
  showPicture();
}

// Buffers are queued end to end. An audio worklet would load neither from a file nor over plain HTTP.
function playSamples() {
  const isHeard = !isMuted && audio?.state === "running";
  if (isHeard && samples.length && soundEnds < audio.currentTime + 4 * SOUND_LEAD_SECONDS) {
    const buffer = audio.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(Float32Array.from(samples), 0);
    // Firefox copies a buffer as it is given, so it is filled first.
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    if (soundEnds < audio.currentTime) soundEnds = audio.currentTime + SOUND_LEAD_SECONDS;
    source.start(soundEnds);
    soundEnds += buffer.duration;
  }
  samples = [];
}

function wakeSound() {
  // Or else an iPhone's silent switch mutes the game.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  audio ??= new AudioContext({ sampleRate: SAMPLE_RATE });
  audio.resume();
}

for (const type of ["keydown", "pointerup", "gamepadconnected"]) addEventListener(type, wakeSound);
makeSwitch("mute", false, (isOn) => (isMuted = isOn));
new ResizeObserver(fitScreen).observe(byId("television"));
byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
