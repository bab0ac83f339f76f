// One request to the party, and what is known afterwards.

const PATIENCE_MS = 15_000;
const BYTES_PER_MS = 20; // the slowest upload that is waited for
const NO_ANSWER = "The party did not answer.";

/**
 * With `go`, it was saved. If it `isUnsettled`, another try is worth making. Otherwise it was refused.
 * @typedef {{go?: string, error?: string, fields?: Record<string, string>, isUnsettled?: boolean}} Reply
 */

/** @type {(milliseconds: number, address: string, request?: RequestInit) => Promise<Response>} */
export function fetchWithin(milliseconds, address, request) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), milliseconds);
  return fetch(address, { ...request, signal: patience.signal });
}

/**
 * @param {string} address
 * @param {FormData} body
 * @returns {Promise<Reply>}
 */
export function post(address, body) {
  const bytes = [...body.values()].reduce((sum, it) => sum + (it instanceof Blob ? it.size : 0), 0);
  const request = { method: "POST", body, headers: { Accept: "application/json" } };
  return fetchWithin(PATIENCE_MS + bytes / BYTES_PER_MS, address, request)
    .then(replyIn)
    .catch(() => ({ error: NO_ANSWER, isUnsettled: true }));
}

/**
 * @param {Response} response
 * @returns {Promise<Reply>}
 */
async function replyIn(response) {
  const { status } = response;
  // A proxy answers for the party, and not in JSON, when it is sent far too much.
  if (status === 413) return response.json().catch(() => ({ error: "That is too much to send." }));
  return { ...(await response.json()), isUnsettled: status > 500 || [401, 429].includes(status) };
}

/** @param {Reply} reply */
export const failureOf = ({ error, isUnsettled }) =>
  isUnsettled
    ? `May not have been saved. ${error} Send it again: it counts only once.`
    : `Not saved. ${error}`;

/** @param {string} address */
export function go(address) {
  const isThisPage = address.split("#")[0] === location.pathname + location.search;
  location.assign(address);
  if (isThisPage) location.reload(); // or a #part would only scroll
}
