// Small things that the editor and the pages around it all need.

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
