// The console's picture, fitted to the room that the page has for it.

import { byId, made } from "../dom.js";
import { HEIGHT, WIDTH, output } from "./machine.js";

// At this many display pixels to one console pixel, or more, pixels of uneven width are not noticeable.
const FINE_SCALE = 4;

export const canvas = /** @type {HTMLCanvasElement} */ (byId("screen"));
const unscaled = made("canvas", { width: WIDTH, height: HEIGHT });

/** @param {HTMLCanvasElement} surface */
const penOf = (surface) => /** @type {CanvasRenderingContext2D} */ (surface.getContext("2d"));

export function showPicture() {
  penOf(unscaled).putImageData(output.picture, 0, 0);
  const pen = penOf(canvas);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(unscaled, 0, 0, canvas.width, canvas.height);
}

// A small picture is scaled up by a whole number and then smoothly down, so that its pixels are both sharp and even.
function fitPicture() {
  const room = byId("television").getBoundingClientRect();
  const scale = Math.min(room.width / WIDTH, room.height / HEIGHT);
  const isFine = scale * devicePixelRatio >= FINE_SCALE;
  const multiple = isFine ? 1 : Math.max(Math.ceil(scale * devicePixelRatio), 1);
  Object.assign(canvas, { width: WIDTH * multiple, height: HEIGHT * multiple });
  canvas.style.cssText = `width: ${WIDTH * scale}px; height: ${HEIGHT * scale}px`;
  canvas.style.imageRendering = isFine ? "pixelated" : "auto";
  showPicture();
}

export function startPicture() {
  new ResizeObserver(fitPicture).observe(byId("television"));
  fitPicture();
}
