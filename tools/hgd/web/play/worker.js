// Runs playtest/browser_game.py in Pyodide, away from the page, which so never freezes.

/**
 * @typedef {{address: string, version: string, sizes: Record<string, number>}} Python
 * @typedef {{python: Python, sources: Record<string, string>, sourcesVersion: string}} Code
 */

/** @type {Promise<any>} the class BrowserGame */
let browserGame;
/** @type {any} */
let game;

self.onmessage = async ({ data: { code, saved, tap } }) => {
  if (code) browserGame = load(code);
  let open;
  try {
    open = await browserGame;
    if (code) return;
    if (saved) game = open(JSON.stringify(saved));
    else if (tap === undefined) game.move_unasked();
    else game.tap(tap);
    postMessage({ screen: JSON.parse(game.screen()) });
  } catch (error) {
    const lastLine = `${error}`.trim().replace(/^[\s\S]*\n/, "");
    postMessage({ problem: lastLine.replace(/^[\w.]+: /, ""), hasPython: Boolean(open) });
  }
};

/**
 * Python takes seconds to start, and a tenth of that to wake from a snapshot of its memory.
 * Pyodide documents no way as quick, so its version is pinned.
 * @param {Code} code
 */
async function load({ python, sources, sourcesVersion }) {
  const shelf = await shelfOf(python);
  const snapshotUrl = `${python.address}snapshot?${sourcesVersion}`;
  const snapshot = await shelf?.match(snapshotUrl);
  const memory = snapshot?.arrayBuffer(); // read while the rest loads
  const pyodide = await start(python.address, await filesOf(python, shelf), memory);
  for (const [path, text] of Object.entries(sources)) {
    pyodide.FS.mkdirTree(`/game/${path.replace(/\/[^/]+$/, "")}`);
    pyodide.FS.writeFile(`/game/${path}`, text);
  }
  if (!snapshot) {
    // Every game is imported first, so that one snapshot serves them all with nothing to compile.
    const modules = Object.keys(sources).map((path) => path.replace(/(\/__init__)?\.py$/, ""));
    pyodide.runPython("import sys; sys.path.append('/game')");
    pyodide.runPython(`import ${modules.join().replaceAll("/", ".")}`);
    await shelf?.delete(snapshotUrl, { ignoreSearch: true });
    await keep(shelf, snapshotUrl, pyodide.makeMemorySnapshot());
  }
  return pyodide.pyimport("hgd.playtest.browser_game").BrowserGame;
}

/**
 * @param {string} address
 * @param {Record<string, Blob>} files
 * @param {Promise<ArrayBuffer>} [snapshot]
 */
async function start(address, files, snapshot) {
  const imported = (/** @type {string} */ name) =>
    import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  // Pyodide fetches its other files itself, and has no way to be handed them.
  globalThis.fetch = async (url) =>
    new Response(files[`${url}`.slice(address.length)], {
      headers: { "Content-Type": "application/wasm" },
    });
  const [loader, runtime] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(imported));
  return loader.loadPyodide({
    indexURL: address,
    createPyodideModule: runtime.default,
    _loadSnapshot: snapshot,
    _makeSnapshot: !snapshot,
  });
}

/**
 * The cache of this version, once those of others are gone. There is none without HTTPS.
 * @param {Python} python
 */
async function shelfOf({ address, version }) {
  const prefix = `hgd python ${address} `;
  try {
    const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
    for (const name of names) if (name !== prefix + version) await caches.delete(name);
    return await caches.open(prefix + version);
  } catch {
    return undefined;
  }
}

/**
 * @param {Cache | undefined} shelf
 * @param {string} url
 * @param {BodyInit} content
 */
async function keep(shelf, url, content) {
  await shelf?.put(url, new Response(content)).catch(() => {}); // a full phone can still play
}

/**
 * @param {Python} python
 * @param {Cache | undefined} shelf
 * @returns {Promise<Record<string, Blob>>}
 */
async function filesOf({ address, version, sizes }, shelf) {
  const whole = Object.values(sizes).reduce((sum, size) => sum + size);
  let fetched = 0;
  const download = async (/** @type {string} */ name) => {
    const counter = new TransformStream({
      transform(chunk, onward) {
        fetched += chunk.length;
        postMessage({ progress: fetched / whole });
        onward.enqueue(chunk);
      },
    });
    const { body } = await fetch(`${address}${name}?${version}`);
    const blob = await new Response(body?.pipeThrough(counter)).blob();
    if (blob.size !== sizes[name]) throw new Error(`${name} did not arrive whole.`);
    await keep(shelf, address + name, blob);
    return blob;
  };
  const files = Object.keys(sizes).map(async (name) => {
    const kept = await shelf?.match(address + name);
    return [name, await (kept?.blob() ?? download(name))];
  });
  return Object.fromEntries(await Promise.all(files));
}
