// Who the current person is to the archive, which knows people by their keys.

import { isSameName } from "../../web/scripts/names.js";
import { computed, effect, signal } from "../drawing.js";
import { catalog, device } from "../screen.js";

/** @type {{value: Record<string, string>}} by key */
const hashes = signal({});
effect(() => {
  const missing = device.people.current()?.keys.filter((key) => !(key in hashes.value));
  for (const key of missing ?? [])
    hashOf(key)
      .catch(() => "") // it needs HTTPS
      .then((hash) => (hashes.value = { ...hashes.value, [key]: hash }));
});

/** @param {string} key */
async function hashOf(key) {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(key));
  return [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Their key that the archive knows, with its name there. */
export const known = computed(() => {
  for (const key of device.people.current()?.keys ?? [])
    for (const [name, theirs] of Object.entries(catalog.value.people))
      if (theirs.includes(hashes.value[key])) return { key, name };
  return null;
});

const claim = () => `is-me:${device.people.current()?.id}`;

/** A name in the archive that is like theirs, and that they have yet to say is theirs. */
export const namesake = computed(() => {
  const isHashed = device.people.current()?.keys.every((key) => key in hashes.value);
  const name = Object.keys(catalog.value.people).find((it) => isSameName(it, device.name()));
  return isHashed && !known.value && device.setting(claim()) !== name ? name : undefined;
});

export const claimName = () => device.setSetting(claim(), namesake.value);

/** The name whose games in the archive are theirs. It is empty while another's key holds it. */
export const creditedName = computed(() => {
  const isAnothers = namesake.value && catalog.value.people[namesake.value].length > 0;
  return isAnothers ? "" : (known.value?.name ?? device.name());
});
