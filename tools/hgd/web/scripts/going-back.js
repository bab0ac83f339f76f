// When Back brings a page out of its cache, Safari empties the fields that have autocomplete off.

export function keepFieldsOnBack() {
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) return;
    const fields = document.querySelectorAll("[autocomplete=off]");
    for (const field of fields) field.removeAttribute("autocomplete");
    const restore = () => {
      for (const field of fields) field.setAttribute("autocomplete", "off");
    };
    addEventListener("pageshow", restore, { once: true });
  });
}
