// Building the page from text that is never read as HTML.

/** @typedef {Node | string | false | null | undefined | 0} Child Empty ones are left out. */

/**
 * An element that the page's template is known to have.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [_type] such as HTMLFormElement, for the type checker
 */
export const byId = (id, _type) => /** @type {T} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} [onclick]
 */
export const button = (label, onclick) =>
  element("button", { type: "button", className: "button small", onclick }, label);

/**
 * A form's control. A group of radio buttons has a `value` too.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export const field = (form, name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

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
