// Earlier formats, which had one time for a whole record, become edits. Storage is upgraded once.

import { nameKey, newId } from "../../web/scripts/names.js";
import { newKey } from "./people.js";

/** @typedef {import("./edits.js").Fields} Fields */

const FORMAT = 3;

/** @type {Record<string, (old: Fields) => Fields>} */
const FIELDS = {
  kept: ({ changed: _, id, ...writing }) => ({ writing: { ...writing, id: id.split("-")[0] } }),
  comment: ({ changed: _, ...comment }) => ({ comment }),
  sent: ({ changed }) => ({ up_to: changed }),
};

/** @type {(kind: string, old: Fields) => import("./edits.js").Stored} */
export function upgraded(kind, { owner, deleted = false, erased, edits, changed = 1, ...old }) {
  const { id, version: _, ...plain } = old;
  const set = erased ? {} : { ...(FIELDS[kind]?.({ ...old, changed }) ?? plain), deleted };
  // Nothing says whether one copy of an hour or a game had seen another, so the words of both stay.
  const copy = kind === "entry" || kind === "writing" ? changed : Object.keys(edits ?? {}).sort();
  return { id, owner, edits: [{ by: `earlier ${copy}`, at: changed, set }] };
}

/** @type {(people: Fields[]) => Fields[]} Those with one name were one person. */
export function withKeys(people) {
  const keys = new Map(people.map(({ name }) => [nameKey(String(name)), newKey()]));
  return people.map((person) => ({ ...person, keys: [keys.get(nameKey(String(person.name)))] }));
}

/** @param {import("./store.js").Store} store */
export function upgradeStorage(store) {
  if (store.read("format") >= FORMAT) return;
  const nameInFormat1 = store.read("person");
  if (nameInFormat1 && !store.read("first")) {
    const id = newId();
    store.write(`person ${id}`, { id, name: nameInFormat1 });
    store.write("first", id);
  }
  const first = store.read("first") ?? undefined;
  if (first) store.write("current", store.read("current") ?? first);
  for (const kind of ["person", "entry", "writing", "draft", "kept", "comment", "saved", "sent"]) {
    const all = store.keys(`${kind} `).map((key) => store.read(key));
    const old = all.filter((record) => record?.id && !Array.isArray(record.edits));
    for (const record of kind === "person" ? withKeys(old) : old)
      store.write(`${kind} ${record.id}`, upgraded(kind, { owner: first, ...record }));
  }
  upgradeSettings(store);
  if (!store.problem.value) store.write("format", FORMAT);
}

/** @param {import("./store.js").Store} store */
function upgradeSettings(store) {
  for (const key of store.keys("setting:form-")) {
    const { typed, edit } = store.read(key) ?? {};
    if (typed) store.write(key, edit?.aside ?? typed);
    if (edit)
      store.write(key.replace("form-", `edit:${edit.entry.id}:`), { ...typed, from: edit.entry });
  }
  for (const key of store.keys("setting:unticked:")) {
    const owner = key.split(":")[2];
    for (const tick of store.read(key) ?? []) {
      const what = tick.replace(/ on$/, "");
      const id = `${owner} ${what}`;
      store.write(`choice ${id}`, upgraded("choice", { id, owner, what, is_on: false }));
    }
    store.write(key, null);
  }
}
