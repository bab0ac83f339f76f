// The header's search button. Every page loads this, so it is small, and the rest comes on a tap.

const button = /** @type {HTMLAnchorElement} */ (document.getElementById("search-button"));
const dialog = /** @type {HTMLElement} */ (document.getElementById("search"));
const box = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));

/** @param {Event} event */
function open(event) {
  event.preventDefault();
  // Before the wait, or a phone would not bring up its keyboard.
  dialog.hidden = false;
  box.focus();
  box.select();
  import("./dialog.js").then(
    ({ start }) => start(dialog),
    () => location.assign(button.href),
  );
}

function close() {
  dialog.hidden = true;
  button.focus();
}

button.addEventListener("click", open);
dialog.addEventListener("click", ({ target }) => {
  if (/** @type {Element} */ (target).matches("#search, .close")) close();
});
dialog.addEventListener("submit", (event) => event.preventDefault());
addEventListener("focusin", ({ target }) => {
  if (!dialog.hidden && !dialog.contains(/** @type {Node} */ (target))) box.focus();
});
addEventListener("keydown", (event) => {
  const isTyping = /** @type {Element} */ (event.target).closest?.("input, textarea, select");
  if (event.key === "/" && !isTyping && !event.ctrlKey && !event.metaKey) open(event);
  if (event.key === "Escape" && !dialog.hidden) close();
});

export {};
