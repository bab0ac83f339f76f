// The header's search button. Every page loads this, so it is small, and the rest comes on a tap.

const button = /** @type {HTMLAnchorElement} */ (document.getElementById("search-button"));
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("search"));

/** @param {Event} event */
function open(event) {
  if (!dialog.showModal) return; // an old phone follows the link to the catalog
  event.preventDefault();
  // Before the wait, or a phone would not bring up its keyboard.
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("input")?.select();
  import("./dialog.js").then(
    ({ start }) => start(dialog),
    () => location.assign(button.href),
  );
}

button.addEventListener("click", open);
addEventListener("keydown", (event) => {
  const isTyping = /** @type {Element} */ (event.target).closest?.("input, textarea, select");
  if (event.key === "/" && !isTyping && !event.ctrlKey && !event.metaKey) open(event);
});

export {};
