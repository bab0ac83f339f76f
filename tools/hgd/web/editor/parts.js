// Small things that the editor and the pages around it all need.

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const UNPRINTABLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202d\u202e\ud800-\udfff\ufffe\uffff]/gu;

/**
 * The element that a template marks with `data-part`.
 * @param {ParentNode} root
 * @param {string} name
 */
export const part = (root, name) =>
  /** @type {HTMLElement} */ (root.querySelector(`[data-part="${name}"]`));

/**
 * Copies a box's text, even over plain HTTP, which has no clipboard API.
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @returns {Promise<boolean>} if not, the text is left selected
 */
export async function copyFrom(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    box.focus();
    box.select();
    return document.execCommand("copy");
  }
}

/**
 * The text with its control codes spelled out, so that they cannot act.
 * @param {string} text
 */
export function printable(text) {
  return text.replace(UNPRINTABLE, (char) => {
    const code = char.charCodeAt(0).toString(16).padStart(2, "0");
    return char === "\r" ? "\\r" : `\\${code.length > 2 ? "u" : "x"}${code}`;
  });
}

/**
 * An element for somebody's own words, which may run in either direction.
 * @param {string} tag
 * @param {string} className
 * @param {string} text
 */
export function written(tag, className, text) {
  const made = document.createElement(tag);
  return Object.assign(made, { className, dir: "auto", textContent: printable(text) });
}
