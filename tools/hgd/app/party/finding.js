// The party at this site's own address, if this browser has joined one.

/** @typedef {Record<"name" | "csrf" | "log" | "write" | "entries" | "bring" | "take", string>} Party */

const PATIENCE_MS = 4000;

/** @returns {Promise<Party | null>} null too with no connection, or once the party is over */
export async function findParty() {
  const [, address] = /(?:^|; )hgd-party-at="?(\/[\w-]+\/)/.exec(document.cookie) ?? [];
  if (!address) return null;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  return Promise.race([askParty(`${address}travel/me`).catch(() => null), late]);
}

/** @type {(address: string, form?: Record<string, string | Blob>) => Promise<any>} */
export async function askParty(address, form) {
  const body = new FormData();
  for (const [name, value] of Object.entries(form ?? {})) body.set(name, value);
  const request = {
    headers: { Accept: "application/json" },
    ...(form && { method: "POST", body }),
  };
  const answer = await fetch(address, request)
    .then((response) => response.json())
    .catch(() => ({ error: "The party did not answer. Try again." }));
  if (answer.error) throw new RangeError(answer.error);
  return answer;
}
