// Shows one move of the review at a time. The address holds its number, so a reload or a link comes back to it.

const steps = [...document.querySelectorAll("section")];
let shown = 1;

/** @param {number} number The move's number, counted from 1 */
function show(number) {
  shown = Math.min(Math.max(Math.trunc(number) || 1, 1), steps.length);
  steps.forEach((step, index) => (step.hidden = index + 1 !== shown));
  for (const link of document.querySelectorAll("[href]")) {
    link.classList.toggle("here", link.getAttribute("href") === `#${shown}`);
  }
}

/** @param {number} number */
function go(number) {
  show(number);
  // Stepping leaves no trail, so that the browser's Back button leaves the page.
  location.replace(`#${shown}`);
}

/** @type {Record<string, () => number>} */
const BUTTONS = { first: () => 1, back: () => shown - 1, next: () => shown + 1, last: () => steps.length };
/** @type {Record<string, string>} */
const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last" };

for (const [id, target] of Object.entries(BUTTONS)) {
  document.getElementById(id)?.addEventListener("click", () => go(target()));
}
addEventListener("keydown", (event) => {
  if (event.key in KEYS && !(event.altKey || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    go(BUTTONS[KEYS[event.key]]());
  }
});
for (const link of document.querySelectorAll("li a")) {
  // On a phone, the list is below the table.
  link.addEventListener("click", () => document.querySelector("nav")?.scrollIntoView({ block: "nearest" }));
}

const reveal = /** @type {HTMLInputElement} */ (document.getElementById("reveal"));
const followAddress = () => show(Number(location.hash.slice(1)));
const followBox = () => document.body.classList.toggle("revealed", reveal.checked);
addEventListener("hashchange", followAddress);
reveal.addEventListener("change", followBox);
addEventListener("pageshow", followBox);
followAddress();
