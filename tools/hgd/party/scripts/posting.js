// One request to the organiser's computer, and what is known afterwards.

const PATIENCE_MS = 15_000;
const BYTES_PER_MS = 20; // the slowest upload that is waited for

/**
 * With no `go`, it failed. If it is `lost`, it may have been saved all the same.
 * @typedef {{go?: string, error?: string, fields?: Record<string, string>, lost?: boolean}} Reply
 */

/**
 * @param {string} address
 * @param {FormData} body
 * @returns {Promise<Reply>}
 */
export async function post(address, body) {
  let bytes = 0;
  body.forEach((value) => {
    if (value instanceof Blob) bytes += value.size;
  });
  try {
    const response = await fetch(address, {
      method: "POST",
      body,
      headers: { Accept: "application/json" },
      signal: AbortSignal.timeout(PATIENCE_MS + Math.round(bytes / BYTES_PER_MS)),
    });
    // Far past the limit, the server answers before the party sees it, and not in JSON.
    const tooMuch = { error: "That is too much to send at once." };
    return await response.json().catch((problem) => {
      if (response.status === 413) return tooMuch;
      throw problem;
    });
  } catch {
    const error = "The organiser's computer did not answer. Check the Wi-Fi, and send it again.";
    return { error, lost: true };
  }
}

/** @param {Reply} reply */
export const failureOf = ({ error, lost }) =>
  lost ? `May not have been saved. ${error} It will count only once.` : `Not saved. ${error}`;
