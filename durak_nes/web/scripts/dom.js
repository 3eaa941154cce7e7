// Small helpers for the page's elements.

import { redraw } from "./state.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const fieldById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} selector */
export const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * Listens for an event, and draws the page afresh once the handler has changed the state.
 * @template {keyof (HTMLElementEventMap & WindowEventMap & DocumentEventMap)} Type
 * @param {EventTarget | string} target An element may be given by its id.
 * @param {Type} type
 * @param {(event: (HTMLElementEventMap & WindowEventMap & DocumentEventMap)[Type]) => unknown} handler
 */
export function on(target, type, handler) {
  (typeof target === "string" ? byId(target) : target).addEventListener(type, async (event) => {
    const work = handler(/** @type {any} */ (event));
    redraw();
    if (work instanceof Promise) {
      await work;
      redraw();
    }
  });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string | number | boolean>} properties @param {(Node | string)[]} children
 */
export function made(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @param {string} text @param {() => unknown} act @param {Record<string, boolean>} properties */
export function button(text, act, properties = {}) {
  const element = made("button", properties, text);
  on(element, "click", act);
  return element;
}

/**
 * Sets only those properties that differ, since this runs on every frame.
 * @param {Element | string} target @param {Record<string, string | number | boolean>} properties
 */
export function show(target, properties) {
  const element = /** @type {any} */ (typeof target === "string" ? byId(target) : target);
  for (const [name, value] of Object.entries(properties)) if (element[name] !== value) element[name] = value;
}

/** @type {Map<string, string>} */
const drawnFrom = new Map();

/**
 * Rebuilds an element's children only when `basis` has changed, since rebuilding closes any open drop-down list.
 * The children's handlers outlive this call, so they must read `state.visit` and not capture a visit.
 * @param {string} id @param {unknown} basis @param {() => Node[]} children
 */
export function showChildren(id, basis, children) {
  const text = JSON.stringify(basis);
  if (drawnFrom.get(id) === text) return;
  drawnFrom.set(id, text);
  byId(id).replaceChildren(...children());
}

/**
 * Copies a field's text, and gives whether that worked. The newer clipboard is missing on a home network's plain HTTP.
 * @param {string} id
 */
export function copyField(id) {
  fieldById(id).select();
  return document.execCommand("copy");
}
